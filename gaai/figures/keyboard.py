"""Notes on a piano keyboard: each name on its key, and its degree at the key's end."""

from collections.abc import Sequence

from gaai.exhibits import Mark
from gaai.figures.svg import Element, described, drawing, element, marker, name_of, text
from gaai.theory.intervals import MAJOR_SCALE_SEMITONES

_WHITE_WIDTH, _WHITE_LENGTH = 28, 104
_BLACK_WIDTH, _BLACK_LENGTH = 18, 62
_MARGIN = 20
_FEWEST_SEMITONES = 16
# Black keys come in groups that start at C and at F. A keyboard cut anywhere else is hard to recognise.
_GROUP_STARTS = (0, 5)
_MIDDLE_C = 60


def keyboard(marks: Sequence[Mark]) -> Element:
    keys = _span([mark.note.midi for mark in marks])
    whites = [midi for midi in keys if _is_white(midi)]
    centres = {midi: 1 + _WHITE_WIDTH * index + _WHITE_WIDTH // 2 for index, midi in enumerate(whites)}
    centres |= {midi: centres[midi - 1] + _WHITE_WIDTH // 2 for midi in keys if not _is_white(midi)}
    on_keys = {mark.note.midi: (step, mark) for step, mark in reversed(list(enumerate(marks)))}
    parts = [_key(midi, x, on_keys[midi][1] if midi in on_keys else None) for midi, x in centres.items()]
    for midi, (step, mark) in sorted(on_keys.items()):
        white, x = _is_white(midi), centres[midi]
        end = _MARGIN + (_WHITE_LENGTH if white else _BLACK_LENGTH)
        parts.append(marker(x, end - 17, mark, name_of(mark), data_step=step))
        if mark.label:
            parts.append(text(x, end + 11 if white else _MARGIN - 10, mark.label, "gaai-degree"))
    description = f"On a keyboard: {', '.join(map(described, marks))}."
    return drawing("keyboard", description, 2 + _WHITE_WIDTH * len(whites), _WHITE_LENGTH + 2 * _MARGIN, *parts)


def _is_white(midi: int) -> bool:
    return midi % 12 in MAJOR_SCALE_SEMITONES


def _span(pitches: Sequence[int]) -> range:
    """The fewest whole groups of keys that hold the pitches."""
    low = min(pitches, default=_MIDDLE_C)
    while low % 12 not in _GROUP_STARTS:
        low -= 1
    end = max([*pitches, low + _FEWEST_SEMITONES]) + 1
    while end % 12 not in _GROUP_STARTS:
        end += 1
    return range(low, end)


def _key(midi: int, centre: int, mark: Mark | None) -> Element:
    white = _is_white(midi)
    width, length = (_WHITE_WIDTH, _WHITE_LENGTH) if white else (_BLACK_WIDTH, _BLACK_LENGTH)
    style = "gaai-white" if white else "gaai-black"
    if mark:
        style += f" gaai-pressed gaai-{mark.verdict or 'root'}"
    return element("rect", x=centre - width // 2, y=_MARGIN, width=width, height=length, rx=3, class_=style)
