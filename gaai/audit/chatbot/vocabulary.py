"""What the skills share: names for pitches, keys and chord qualities, and the way they refuse."""

from typing import NamedTuple

from gaai.theory.intervals import Interval, degrees
from gaai.theory.notes import Note

NOTE = "[A-G][#b]?"
SHARP_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
FLAT_NAMES = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")
USUAL_NAMES = frozenset(SHARP_NAMES + FLAT_NAMES)
# From seven flats to seven sharps.
TONICS = {
    "major": ("Cb", "Gb", "Db", "Ab", "Eb", "Bb", "F", "C", "G", "D", "A", "E", "B", "F#", "C#"),
    "minor": ("Ab", "Eb", "Bb", "F", "C", "G", "D", "A", "E", "B", "F#", "C#", "G#", "D#", "A#"),
}
OTHER_MODE = {"major": "minor", "minor": "major"}


class Refusal(NamedTuple):
    """Why a skill gave no answer, and what it had read by then."""

    reason: str
    read: str | None = None


class Quality(NamedTuple):
    name: str
    formula: tuple[Interval, ...]


FORMULAS = {
    "major": "1 3 5",
    "minor": "1 b3 5",
    "diminished": "1 b3 b5",
    "augmented": "1 3 #5",
    "sus2": "1 2 5",
    "sus4": "1 4 5",
    "dominant 7": "1 3 5 b7",
    "minor 7": "1 b3 5 b7",
    "major 7": "1 3 5 7",
    "half-diminished": "1 b3 b5 b7",
    "diminished 7": "1 b3 b5 bb7",
    "major 6": "1 3 5 6",
    "minor 6": "1 b3 5 6",
    "dominant 9": "1 3 5 b7 9",
    "major 9": "1 3 5 7 9",
    "minor 9": "1 b3 5 b7 9",
    "power": "1 5",
    "add9": "1 3 5 9",
    "dominant 7 flat 5": "1 3 b5 b7",
    "dominant 7 sharp 5": "1 3 #5 b7",
    "dominant 7 flat 9": "1 3 5 b7 b9",
    "dominant 7 sharp 9": "1 3 5 b7 #9",
    "altered dominant": "1 3 b5 #5 b7 b9 #9",
}
# Fault: eleventh-stacked. Each chord is the one before plus a third, so the 3 and the 11 end up together.
FORMULAS |= {
    f"{kind} {height}": f"{FORMULAS[f'{kind} 9']} {stacked}"
    for kind in ("dominant", "major", "minor")
    for height, stacked in ((11, "11"), (13, "11 13"))
}


def by_suffix(suffixes: dict[str, str]) -> dict[str, Quality]:
    """A skill's look-up table, from each quality's suffixes written with `|` between them."""
    return {
        suffix: Quality(name, degrees(FORMULAS[name]))
        for name, written in suffixes.items()
        for suffix in written.split("|")
    }


def pitch_of(name: str) -> int:
    return Note.parse(name).pitch_class


def pitches_of(root: str, quality: Quality) -> tuple[int, ...]:
    start = pitch_of(root)
    return tuple((start + degree.semitones) % 12 for degree in quality.formula)


def mentions(question: str, *keywords: str) -> bool:
    return any(keyword in question.lower() for keyword in keywords)
