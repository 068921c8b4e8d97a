"""The terms that the checker defines, which are also the glossary page."""

from pathlib import Path
from typing import NamedTuple


class Entry(NamedTuple):
    term: str
    definition: str
    detail: str
    # A question that shows the idea at work.
    example: str
    # Other ways to say it, as patterns.
    aliases: str = ""
    # As a heading, where a first capital is not enough.
    title: str = ""


def _entry(block: str) -> Entry:
    heading, *lines = block.splitlines()
    return Entry(heading.strip("[]"), **dict(line.split(" = ", 1) for line in lines))


_BLOCKS = Path(__file__).with_suffix(".txt").read_text("utf-8").strip().split("\n\n")[1:]
GLOSSARY = {entry.term: entry for entry in map(_entry, _BLOCKS)}
