"""Musical values as readers see them, and small helpers for sentences. Facts stay ASCII; prose uses ♯ and ♭."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gaai.theory.chord_scales import Verdict
from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import Numeral
from gaai.theory.intervals import Interval, number_name
from gaai.theory.keys import Key
from gaai.theory.notes import Note
from gaai.theory.scales import MODES, Scale

VERDICT_NAMES = {
    Verdict.CHORD_TONE: "chord tone",
    Verdict.TENSION: "tension",
    Verdict.AVOID: "avoid note",
    Verdict.OUTSIDE: "outside",
}
# A verdict is never shown by colour alone.
VERDICT_SYMBOLS = {Verdict.CHORD_TONE: "●", Verdict.TENSION: "◆", Verdict.AVOID: "▲", Verdict.OUTSIDE: "✕"}
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
MOST_IN_A_HEADLINE = 12
_PROPER_NOUNS = {*MODES["major"], "hungarian", "neapolitan", "persian", "prometheus"}
_FLATS = re.compile(r"(?<=[A-G])b+(?![a-z])|(?<=[A-G])b+(?=m|dim|aug|sus|add)|(?<!su)b+(?=[0-9IViv])")

_NAMES = re.compile(r"\b(?:[A-G]|b+(?=[0-9IViv])|[IViv]+(?=[0-9°ø/]))\S*|#")

Shown = Note | Chord | Key | Scale | Interval


def signs(text: str) -> str:
    """Typeset the accidentals in ASCII names: notes, chords, degrees or numerals. Not for sentences."""
    return (
        _FLATS.sub(lambda flats: "♭" * len(flats[0]), text).replace("#", "♯") if "b" in text else text.replace("#", "♯")
    )


def scale_name(name: str) -> str:
    """`lydian b7` as `Lydian ♭7`."""
    return signs(name.capitalize() if name.split()[0] in _PROPER_NOUNS else name)


@lru_cache(maxsize=2048)
def show(value: Shown) -> str:
    """A value's name in prose. An interval is shown as a degree; its long name is `interval.name`."""
    if isinstance(value, Scale):
        return f"{signs(str(value.tonic))} {scale_name(value.name)}"
    return signs(value.degree if isinstance(value, Interval) else str(value))


def numeral_name(numeral: Numeral) -> str:
    return signs(str(numeral))


def spaced(values: Iterable[Shown]) -> str:
    return " ".join(map(show, values))


def listed(items: Iterable[str | Shown], conjunction: str = "and") -> str:
    """`A, B and C`."""
    words = [item if isinstance(item, str) else show(item) for item in items]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """`1 semitone`, `3 semitones`."""
    return f"{number:,} {noun}{'' if abs(number) == 1 else 's'}".replace("-", "−", number < 0)


def signature_phrase(count: int) -> str:
    """`3 sharps`, or for a negative count `2 flats`."""
    return counted(abs(count), "sharp" if count > 0 else "flat") if count else "no sharps or flats"


def ordinal(number: int) -> str:
    """`first`, `second`: a place in a scale, where an interval would be a unison or an octave."""
    return {1: "first", 8: "eighth"}.get(number) or number_name(number)


def a(noun: str) -> str:
    """The noun with its article: `a tension`, `an avoid note`."""
    return f"{'an' if noun[0].lower() in 'aeio' else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def typeset(sentence: str) -> str:
    """Typeset the accidentals in a sentence, leaving its English alone.

    >>> typeset("Above Ab, the b9 of Bbm7b5 and bVII")
    'Above A♭, the ♭9 of B♭m7♭5 and ♭VII'
    """
    return _NAMES.sub(lambda name: signs(name[0]), sentence)


def first_few(words: Sequence[str], most: int = MOST_IN_A_HEADLINE, joint: str = " ") -> str:
    """
    >>> first_few(["C", "F", "G"], 2, ", ")
    'C, F, and so on'
    """
    shown = joint.join(words[:most])
    return f"{shown}{joint}and so on" if len(words) > most else shown


def some_of(words: Sequence[str], most: int) -> str:
    """
    >>> some_of(["C", "F"], 2), some_of(["C", "F", "G"], 2)
    ('C and F', 'C, F, and so on')
    """
    return listed(words) if len(words) <= most else first_few(words, most, ", ")
