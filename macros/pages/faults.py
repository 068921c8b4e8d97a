"""The audited chatbot's faults, each with the lines of the model that commit it."""

import ast
import inspect
from importlib import import_module
from textwrap import dedent

from gaai.audit import chatbot
from gaai.audit.chatbot import outside_notes
from gaai.audit.chatbot.vocabulary import Refusal
from gaai.audit.faults import FAULTS, anchor
from gaai.prose import show
from gaai.render.markup import tag
from gaai.theory.chords import Chord
from gaai.theory.notes import Note

__all__ = ["chatbot_chord", "faults"]


def chatbot_chord(symbol: str) -> str:
    """The chord that the outside-notes skill takes a symbol for."""
    reply = outside_notes.answer(f"F over {symbol}")
    if isinstance(reply, Refusal):
        raise ValueError(f"The chatbot reads no chord in {symbol!r}.")
    qualities = {quality.name: quality for quality in outside_notes.QUALITIES.values()}
    return show(Chord(Note.parse(reply.root), qualities.get(reply.quality, qualities["major"]).formula))


def faults(module: str, *names: str) -> str:
    """Some faults of one module of `gaai.audit.chatbot`. Comparisons link to them here."""
    source = inspect.getsource(import_module(f"{chatbot.__name__}.{module}"))
    return "\n\n".join(_fault(name, f"gaai/audit/chatbot/{module}.py", excerpt(source, name)) for name in names)


def excerpt(source: str, fault: str) -> str:
    """A fault's comment, and the statement that follows it."""
    lines = source.splitlines()
    marked = [number for number, line in enumerate(lines) if f"# Fault: {fault}." in line]
    if not marked:
        raise ValueError(f"No comment in this module marks the fault {fault!r}.")
    statements = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt))
    statement = min((node for node in statements if node.lineno > marked[0]), key=lambda node: node.lineno)
    return dedent("\n".join([lines[marked[0]], *lines[statement.lineno - 1 : statement.end_lineno]]))


def _fault(name: str, path: str, code: str) -> str:
    comment, statement = code.split("\n", 1)
    summary = tag("summary", tag("b", name), " ", FAULTS[name])
    cause = tag("p", comment.partition(". ")[2], " In ", tag("code", path), ":")
    return (
        f'<details class="gaai-fault" id="{anchor(name)}" markdown="1">{summary}\n\n'
        f"{cause}\n\n```python\n{statement}\n```\n\n</details>"
    )
