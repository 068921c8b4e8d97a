"""The interval skill: the name and size of the interval between two notes."""

import re
from typing import NamedTuple

from gaai.audit.chatbot.vocabulary import NOTE, Refusal, mentions, pitch_of
from gaai.theory.intervals import MAJOR_SCALE_SEMITONES, NUMBER_NAMES, QUALITY_NAMES
from gaai.theory.notes import LETTERS

EXAMPLES = (
    "What is the interval between C and G?",
    "Distance from F# to D",
    "Interval from C to E",
    "How many semitones from A to E?",
    "What's the interval between D and Bb?",
    "What's a perfect fifth?",
    "What is a major sixth?",
    "Define a minor third",
    "Minor third up from D",
    "Perfect fourth above C",
    "Major sixth above G",
    "augmented fourth definition",
    "semitones in a major sixth",
)

# Fault: trailing-sharp-dropped. No word boundary follows "G#", so the match backs up to "G", where one does.
# Fault: unicode-accidental-unread. NOTE is [A-G][#b]?, which has neither ♯ nor ♭.
_TWO_NOTES = re.compile(rf"\b({NOTE})\s*(?:to|and)\s+({NOTE})\b", re.IGNORECASE)
_PERFECT = {-2: "dd", -1: "d", 0: "P", 1: "A", 2: "AA"}
_IMPERFECT = {-3: "dd", -2: "d", -1: "m", 0: "M", 1: "A", 2: "AA"}


class Reply(NamedTuple):
    first: str
    second: str
    interval: str
    name: str
    semitones: int


def accepts(question: str) -> bool:
    return mentions(question, "interval", "distance") and _TWO_NOTES.search(question) is not None


def answer(question: str) -> Reply | Refusal:
    # Fault: two-notes-required. There is no other way in, so "a third above D" has none.
    if not (notes := _TWO_NOTES.search(question)):
        return Refusal("no-notes")
    return measure(notes[1].capitalize(), notes[2].capitalize())


def measure(first: str, second: str) -> Reply:
    steps = (LETTERS.index(second[0]) - LETTERS.index(first[0])) % 7
    reference = MAJOR_SCALE_SEMITONES[steps]
    qualities = _PERFECT if steps in (0, 3, 4) else _IMPERFECT
    offset = (pitch_of(second) - pitch_of(first)) % 12 - reference
    # Fault: quality-defaulted. From C to Cb the offset is 11, not -1, and the default hides it.
    if offset not in qualities:
        offset = 0
    quality = qualities[offset]
    # Fault: quality-abbreviated. AA and dd have no long name, and fall through as they are.
    name = f"{QUALITY_NAMES.get(quality, quality)} {NUMBER_NAMES[steps]}"
    return Reply(first, second, f"{quality}{steps + 1}", name, reference + offset)
