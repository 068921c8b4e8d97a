"""Every place for some notes on a guitar's first twelve frets, seen as in tablature: the low string at the bottom."""

from collections.abc import Iterator, Sequence
from functools import cache

from gaai.exhibits import Mark
from gaai.figures.svg import Element, described, element, fluid_drawing, marker, name_of, percent, placed, text
from gaai.theory.guitar.tunings import STANDARD
from gaai.theory.notes import at_midi

STRINGS = STANDARD.strings
FRETS = 12
_INLAYS = (3, 5, 7, 9, 12)
_STRING_GAP = 26
_TOP = 17
_BOTTOM = _TOP + _STRING_GAP * (len(STRINGS) - 1)
_EDGE = 11


def fretboard(marks: Sequence[Mark]) -> Element:
    by_pitch: dict[int, Mark] = {}
    steps: dict[int, list[str]] = {}
    for step, mark in enumerate(marks):
        by_pitch.setdefault(mark.note.pitch_class, mark)
        steps.setdefault(mark.note.pitch_class, []).append(str(step))
    markers = []
    for string, open_note in enumerate(STRINGS):
        for fret, midi in enumerate(range(open_note.midi, open_note.midi + FRETS + 1)):
            if found := by_pitch.get(midi % 12):
                here = Mark(at_midi(found.note, midi), found.label, found.verdict)
                label, heard = here.label or name_of(here), " ".join(steps[midi % 12])
                markers.append(marker(_across(fret + 0.5), _height(string), here, label, data_step=heard))
    places = "; ".join(
        f"{described(mark)} at fret {(pitch - STRINGS[0].pitch_class) % 12}" for pitch, mark in by_pitch.items()
    )
    description = f"On a guitar in standard tuning, up to fret {FRETS}. On the low E string: {places}."
    return fluid_drawing("fretboard", description, _BOTTOM + 34, *_neck(), *markers)


def _across(frets: float) -> str:
    """The open strings have a column of their own, before the nut."""
    return percent(frets / (FRETS + 1))


def _height(string: int) -> int:
    return _BOTTOM - _STRING_GAP * string


@cache
def _neck() -> tuple[Element, ...]:
    top, bottom = _TOP - _EDGE, _BOTTOM + _EDGE
    wood = element("rect", x=_across(1), y=top, width=_across(FRETS), height=bottom - top, class_="gaai-wood")
    wires = (
        element("line", x1=x, x2=x, y1=top, y2=bottom, class_="gaai-fret" if fret else "gaai-nut")
        for fret, x in enumerate(map(_across, range(1, FRETS + 2)))
    )
    strings = (
        element("line", x1=_across(0.5), x2="100%", y1=y, y2=y, stroke_width=(20 - 2 * string) / 10, class_="gaai-wire")
        for string, y in enumerate(map(_height, range(len(STRINGS))))
    )
    return (wood, *_inlays(), *wires, *strings)


def _inlays() -> Iterator[Element]:
    middle = (_TOP + _BOTTOM) // 2
    for fret in _INLAYS:
        x = _across(fret + 0.5)
        for y in (middle - _STRING_GAP, middle + _STRING_GAP) if fret == 12 else (middle,):
            yield element("circle", cx=x, cy=y, r=4, class_="gaai-inlay")
        yield placed(x, _BOTTOM + 25, text(0, 0, str(fret), "gaai-degree"))
