"""What an engraver must be told about a staff: the clefs, the signature, and the sign before each note."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gaai.exhibits import Staff, Step
from gaai.theory.keys import MOST_ACCIDENTALS, Key, key_with
from gaai.theory.notes import Note

# Accidentals in SMuFL, the encoding of music fonts, which has the triple signs that VexFlow has no names for.
GLYPHS = {-3: "\ue266", -2: "\ue264", -1: "\ue260", 0: "\ue261", 1: "\ue262", 2: "\ue263", 3: "\ue265"}
# A lone staff takes notes as far as its third ledger line towards the other.
_LOWEST_IN_TREBLE = Note("F", 0, 3).midi
_HIGHEST_IN_BASS = Note("G", 0, 4).midi
_MIDDLE_C = Note("C", 0, 4).midi


class Head(NamedTuple):
    """A note head: its line or space, as VexFlow names them, and the accidental printed before it, if any."""

    clef: str
    place: str
    sign: str
    verdict: str | None


class Signature(NamedTuple):
    """The major key whose signature has signs in the same places, and the signs to put there."""

    like: str
    signs: tuple[str, ...]


class Notation(NamedTuple):
    clefs: tuple[str, ...]
    signature: Signature
    steps: tuple[tuple[Head, ...], ...]


def notation(staff: Staff) -> Notation:
    key = staff.key or key_with(0)
    clefs = _clefs([_height(mark.note) for step in staff.steps for mark in step.marks])
    written = max(-MOST_ACCIDENTALS, min(key.signature, MOST_ACCIDENTALS))
    signature = Signature(str(key_with(written).tonic), tuple(glyph(note.accidental) for note in key.accidentals))
    return Notation(clefs, signature, tuple(_heads(staff.steps, key, clefs)))


def glyph(accidental: int) -> str:
    """The sign for so many sharps or flats. Past three it takes several, the smallest first."""
    if accidental in GLYPHS:
        return GLYPHS[accidental]
    double = 2 if accidental > 0 else -2
    return glyph(accidental - double) + GLYPHS[double]


def _height(note: Note) -> int:
    """Where the head sits, which goes by the letter alone: B#3 is below Cb4."""
    return note.midi - note.accidental


def _clefs(heights: Sequence[int]) -> tuple[str, ...]:
    if min(heights, default=_MIDDLE_C) >= _LOWEST_IN_TREBLE:
        return ("treble",)
    return ("bass",) if max(heights) <= _HIGHEST_IN_BASS else ("treble", "bass")


def _heads(steps: Sequence[Step], key: Key, clefs: tuple[str, ...]) -> Iterator[tuple[Head, ...]]:
    """Print a sign wherever a reader could otherwise doubt the note, wherever the lines happen to break.

    That is, when the note differs from the signature, from the last note in its place, or from a note of its
    letter in this step or in the last step to have one.
    """
    in_signature = {note.letter: note.accidental for note in key.notes}
    in_place: dict[str, set[int]] = {}
    of_letter: dict[str, set[int]] = {}
    for step in steps:
        marks = sorted({mark.note: mark for mark in step.marks}.values(), key=lambda mark: _height(mark.note))
        places: dict[str, set[int]] = {}
        letters: dict[str, set[int]] = {}
        for mark in marks:
            places.setdefault(_place(mark.note), set()).add(mark.note.accidental)
            letters.setdefault(mark.note.letter, set()).add(mark.note.accidental)
        heads = []
        for mark in marks:
            note, place = mark.note, _place(mark.note)
            readings = {in_signature[note.letter], *in_place.get(place, ()), *of_letter.get(note.letter, ())}
            sign = glyph(note.accidental) if len(readings | letters[note.letter]) > 1 else ""
            heads.append(Head(clefs[0 if _height(note) >= _MIDDLE_C else -1], place, sign, mark.verdict))
        in_place |= places
        of_letter |= letters
        yield tuple(heads)


def _place(note: Note) -> str:
    return f"{note.letter}/{note.octave}"
