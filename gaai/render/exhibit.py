"""Any exhibit as HTML: a titled figure, with its controls and what it sounds like."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from gaai.exhibits import (
    Bars,
    Circle,
    Clock,
    Diagram,
    Diagrams,
    Exhibit,
    Instrument,
    Mark,
    Sheet,
    Staff,
    Step,
    Table,
    Voices,
)
from gaai.figures.circles import circle_of_fifths, pitch_clock
from gaai.figures.diagram import chord_diagram
from gaai.figures.fretboard import fretboard
from gaai.figures.keyboard import keyboard
from gaai.figures.notation import notation
from gaai.figures.sound import score
from gaai.figures.svg import Element, described, is_root, name_of
from gaai.figures.voices import voice_lines
from gaai.prose import VERDICT_NAMES, VERDICT_SYMBOLS
from gaai.render.controls import copy_button, play_button, scroller, verdict_symbol
from gaai.render.exhibit_tables import bar_chart, table
from gaai.render.markup import Content, Markup, classes, escape, join, opening, tag
from gaai.theory.chord_scales import Verdict

# Past these, a figure scrolls in a box of its own rather than push the rest of the answer out of reach.
_MOST_STEPS = 24
_MOST_CHORDS = 12
_MOST_KEYS = 36


def exhibit(value: Exhibit, root: str = "") -> Markup:
    """A titled figure. `root` is the relative address of the site's root, for links."""
    sounds = score(value) if isinstance(value, Staff | Voices | Diagrams | Instrument) else ()
    play = play_button(value.title) if sounds else None
    copy = copy_button(value.title) if isinstance(value, Sheet) else None
    return tag(
        "figure",
        tag("figcaption", tag("span", value.title), play, copy),
        _body(value, root),
        class_=f"gaai-figure gaai-figure--{type(value).__name__.lower()}",
        data_gaai_sound=_json(sounds) if sounds else None,
    )


def _body(value: Exhibit, root: str) -> Content:
    match value:
        case Staff():
            return _staff(value)
        case Instrument():
            return _instrument(value)
        case Diagrams():
            return _diagrams(value)
        case Voices():
            return _voices(value)
        case Circle():
            return _svg(circle_of_fifths(value.keys))
        case Clock():
            return _svg(pitch_clock(value.pitch_classes))
        case Bars():
            return bar_chart(value)
        case Table():
            return table(value, root)
        case Sheet():
            return _sheet(value)
        case _:
            assert_never(value)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _svg(drawing: Element) -> Markup:
    return Markup(_drawn(drawing))


def _drawn(node: Element | str) -> str:
    if isinstance(node, str):
        return escape(node)
    return f"{opening(node.name, node.attributes)}{''.join(map(_drawn, node.children))}</{node.name}>"


def _sheet(sheet: Sheet) -> Markup:
    """A single line may wrap. Several may be chords over their words, which must stay lined up."""
    style = classes("gaai-sheet", None if "\n" in sheet.text.strip() else "gaai-sheet--line")
    return scroller(tag("pre", tag("samp", sheet.text), class_=style), sheet.title)


def _staff(staff: Staff) -> Markup:
    """The steps in words, which the browser sets out along the staff once it has drawn one."""
    steps = [
        tag(
            "li",
            tag("span", _step_label(step), class_="gaai-step__label"),
            tag("span", _note_names(step.marks), class_="gaai-step__notes"),
            class_="gaai-step",
            data_step=index,
        )
        for index, step in enumerate(staff.steps)
    ]
    written = notation(staff)
    listing = tag("ol", steps, class_="gaai-steps", style=f"--staves:{len(written.clefs)}")
    drawn = tag("div", listing, class_="gaai-staff", data_gaai_staff=_json(written))
    marks = [mark for step in staff.steps for mark in step.marks]
    return join(scroller(drawn, staff.title) if len(steps) > _MOST_STEPS else drawn, _legend(marks))


def _step_label(step: Step) -> str:
    """A lone note's name is printed below it, so it isn't repeated above."""
    return "" if [step.label] == [name_of(mark) for mark in step.marks] else step.label


def _note_names(marks: Sequence[Mark]) -> Iterator[Markup]:
    """A lone note has its degree under it. In a chord only the notes that stand out do, and only they have a shape."""
    for mark in marks:
        stands_out = len(marks) == 1 or mark.verdict not in (None, Verdict.CHORD_TONE)
        symbol = VERDICT_SYMBOLS[mark.verdict] if mark.verdict and stands_out else ""
        degree = mark.label if stands_out else ""
        seen = tag(
            "span", name_of(mark), tag("small", symbol, degree) if symbol or degree else None, aria_hidden="true"
        )
        style = classes("gaai-note", mark.verdict and f"gaai-{mark.verdict}")
        yield tag("span", seen, class_=style, role="img", aria_label=described(mark))


def _voices(voices: Voices) -> Markup:
    rows = tag("div", map(_svg, voice_lines(voices.steps)), class_="gaai-rows")
    marks = [mark for step in voices.steps for mark in step.marks]
    return join(
        scroller(rows, voices.title) if len(voices.steps) > _MOST_CHORDS else rows,
        _legend(marks, _root_key(marks), tag("span", "Numbers are semitones.")),
    )


def _root_key(marks: Sequence[Mark]) -> Markup | None:
    if not any(is_root(mark) and not mark.verdict for mark in marks):
        return None
    return tag("span", tag("span", "●", class_="gaai-symbol gaai-root"), "root")


def _legend(marks: Sequence[Mark], *more: Markup | None) -> Markup | None:
    """What the colours and shapes in a figure mean."""
    present = {mark.verdict for mark in marks}
    entries = [tag("span", verdict_symbol(each), VERDICT_NAMES[each]) for each in Verdict if each in present]
    return tag("div", entries, more, class_="gaai-legend", aria_hidden="true") if entries or more else None


def _choice(preference: str, value: str, label: str) -> Markup:
    """A button that sets one of the reader's preferences, for every figure on the site."""
    return tag(
        "button", label, type="button", name=preference, value=value, class_="gaai-choice", data_gaai_prefer=True
    )


def _keyboard(instrument: Instrument) -> str:
    pitches = [mark.note.midi for mark in instrument.marks]
    keys = _svg(keyboard(instrument.marks))
    return scroller(keys, instrument.title) if pitches and max(pitches) - min(pitches) > _MOST_KEYS else keys


def _instrument(instrument: Instrument) -> Markup:
    marks = instrument.marks
    instruments = (_choice("instrument", "keyboard", "Keyboard"), _choice("instrument", "fretboard", "Fretboard"))
    names = {name_of(mark): mark.label for mark in marks if mark.label}
    key = tag(
        "div", (tag("span", f"{label} = ", tag("b", name)) for name, label in names.items()), class_="gaai-legend"
    )
    return join(
        tag("div", _keyboard(instrument), class_="gaai-on-keyboard"),
        tag("div", _svg(fretboard(marks)), key if names else None, class_="gaai-on-fretboard"),
        _legend(marks),
        tag(
            "div",
            tag("span", instruments, class_="gaai-choices", role="group", aria_label="Instrument"),
            tag("span", _choice("hand", "left", "Left-handed"), class_="gaai-choices gaai-on-fretboard"),
            class_="gaai-preferences gaai-needs-script",
        ),
    )


def _diagrams(diagrams: Diagrams) -> Markup:
    shapes = [
        tag("li", tag("button", _diagram(diagram), type="button", class_="gaai-shape", data_step=index))
        for index, diagram in enumerate(diagrams.diagrams)
    ]
    listing = tag("ol" if diagrams.path else "ul", shapes, class_="gaai-shapes")
    hand = tag("span", _choice("hand", "left", "Left-handed"), class_="gaai-choices")
    marks = [mark for diagram in diagrams.diagrams for mark in diagram.marks if mark]
    return join(
        scroller(listing, diagrams.title) if len(shapes) > _MOST_CHORDS else listing,
        _legend(marks, _root_key(marks), tag("span", "Fingers are in the dots, degrees underneath.")),
        tag("div", hand, tag("span", "Tap a shape to strum it."), class_="gaai-preferences gaai-needs-script"),
    )


@lru_cache(maxsize=256)
def _diagram(diagram: Diagram) -> Markup:
    capo = tag("small", f" capo {diagram.capo}") if diagram.capo else None
    return join(tag("span", diagram.label, capo), _svg(chord_diagram(diagram)))
