"""The outside-notes skill: whether a note over a chord is a chord tone, a tension or an avoid note."""

import re
from typing import NamedTuple

from gaai.audit.chatbot.vocabulary import (
    FLAT_NAMES,
    NOTE,
    SHARP_NAMES,
    Quality,
    Refusal,
    by_suffix,
    mentions,
    pitch_of,
    pitches_of,
)
from gaai.theory.intervals import Interval

EXAMPLES = (
    "why does F sound outside over Cmaj7",
    "why does that note clash over the chord",
    "is F an avoid note over Cmaj7",
    "what is F over G7",
    "why does the b9 sound so tense over C7",
    "is A a chord tone or a tension over Cmaj7",
    "why does Bb sound outside over C major",
    "is F# an avoid note or a tension over Cmaj7",
    "why does F clash over a Cmaj7 chord",
    "why does the note clash over this chord",
)
QUALITIES = by_suffix(
    {
        "major": "|maj|M",
        "minor": "m|min",
        "diminished": "dim",
        "augmented": "aug|+",
        "sus2": "sus2",
        "sus4": "sus4|sus",
        "dominant 7": "7",
        "minor 7": "m7|min7",
        "major 7": "maj7|M7",
        "half-diminished": "m7b5|min7b5|ø|ø7",
        "diminished 7": "dim7|°7",
        "major 6": "6|maj6",
        "minor 6": "m6|min6",
        "dominant 9": "9",
        "major 9": "maj9",
        "minor 9": "m9|min9",
        "dominant 11": "11",
        "major 11": "maj11",
        "minor 11": "m11|min11",
        "dominant 13": "13",
        "major 13": "maj13",
        "minor 13": "m13|min13",
        "power": "5",
        "add9": "add9",
        "dominant 7 flat 5": "7b5",
        "dominant 7 sharp 5": "7#5|7+5",
        "dominant 7 flat 9": "7b9",
        "dominant 7 sharp 9": "7#9",
        "altered dominant": "7alt|alt",
    }
)
_DEGREES = ("1", "b9", "9", "#9", "3", "11", "#11", "5", "b13", "13", "b7", "7")
_FLAT_ROOTS = frozenset(map(pitch_of, ("F", "Bb", "Eb", "Ab", "Db", "Gb")))
_COMPLAINTS = (
    *("outside", "avoid", "tension", "clash", "dissonant", "dissonance", "sound bad", "sounds bad"),
    *("sound off", "sounds off", "sound wrong", "chord tone", "why does"),
)

# Fault: suffix-cut-short. The suffix ends at the first thing not listed here, and the rest goes unseen.
_SUFFIX = r"(?:maj|min|dim|aug|sus|add|alt|[mø°Δ+#b0-9])*"
# Fault: word-as-root. Case is ignored and no word boundary is asked for, so "dominant" starts with a D.
# Fault: on-top-of-unread. The gate accepts "on top of", but here a chord must come straight after "on".
_CHORD = re.compile(rf"\b(?:over|against|on)\s+(?:(?:a|an|the)\s+)?({NOTE})({_SUFFIX})", re.IGNORECASE)
# Fault: note-lowercase-unread. Unlike the chord, the note is matched with its case.
# Fault: degree-unread. Only a letter will do, so "the b9" and "the 11" are no notes.
# Fault: unicode-accidental-unread. NOTE is [A-G][#b]?, and nothing objects to a ♯ or ♭ after it.
_NOTE = re.compile(rf"\b{NOTE}(?![A-Za-z0-9#])")


class Reply(NamedTuple):
    note: str
    root: str
    quality: str
    chord_notes: tuple[str, ...]
    verdict: str
    role: str
    clash: str | None = None
    advice: str | None = None


def accepts(question: str) -> bool:
    placed = mentions(question, "over", "against", "on top of", " on ")
    return placed and mentions(question, *_COMPLAINTS) and chord_in(question) is not None


def chord_in(question: str) -> re.Match[str] | None:
    return _CHORD.search(question)


def answer(question: str) -> Reply | Refusal:
    chord = chord_in(question)
    if not chord or not (notes := _NOTE.findall(question[: chord.start()])):
        return Refusal("no-pair")
    root, suffix = chord[1].capitalize(), chord[2] if chord[2] in ("M", "M7") else chord[2].lower()
    # Fault: unknown-is-major. A suffix that isn't listed keeps its name and gets a major triad's notes.
    quality = QUALITIES.get(suffix) or Quality(suffix, QUALITIES[""].formula)
    return _judge(notes[-1], root, quality)


def _judge(note: str, root: str, quality: Quality) -> Reply:
    read = (note, root, quality.name, _spell(root, quality))
    tones = {degree.semitones % 12: _role(degree) for degree in quality.formula}
    above = (pitch_of(note) - pitch_of(root)) % 12
    if above in tones:
        return Reply(*read, "chord tone", tones[above])
    # Fault: scale-blind. No scale is consulted: whatever isn't just above a chord tone is a tension.
    if not (clash := tones.get(above - 1)):
        return Reply(*read, "tension", _DEGREES[above], advice="sustain")
    # Fault: altered-called-avoid. The exception for dominants reaches the advice, but not the verdict.
    return Reply(*read, "avoid", _DEGREES[above], clash, "resolve" if "dominant" in quality.name else "pass")


def _role(degree: Interval) -> str:
    return "root" if degree.number == 1 else degree.name


def _spell(root: str, quality: Quality) -> tuple[str, ...]:
    flat = mentions(quality.name, "minor", "diminished") or pitch_of(root) in _FLAT_ROOTS
    # Fault: twelve-name-spelling. By now a note is a number, and all that is left to choose is a row of names.
    return tuple((FLAT_NAMES if flat else SHARP_NAMES)[pitch] for pitch in pitches_of(root, quality))
