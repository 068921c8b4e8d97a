"""Roman numerals, counted from the key's own scale: natural minor in a minor key."""

from __future__ import annotations

import re
from dataclasses import dataclass

from gaai.theory.chord_scales import semitones_above
from gaai.theory.chords import Chord, chord_on
from gaai.theory.harmony.tones import is_diminished
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.qualities import CHORD_TYPES, Degrees, alteration_of, suffix_of
from gaai.theory.signs import accidental_sign, accidental_size
from gaai.theory.symbols import plain_symbol

ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII")

_HEAD = r"(?i:(sub)\s?)?(#{0,2}|b{0,2})(VII|VI|V|IV|III|II|I|vii|vi|v|iv|iii|ii|i)"
_NUMERAL = re.compile(rf"{_HEAD}((?:6/9|[^/])*)")
_OF = re.compile(rf"\s*/\s*(?={_HEAD})")
_MOST_LINKS = 4
# A lower-case numeral is minor, unless its suffix speaks for the third itself.
_OWN_THIRD = re.compile(r"m(?!aj|a7)|[-°oø0+h5]|dim|aug|[0-9]*sus")
_FIGURED_BASS = re.compile(r"[°oø]?(?:64|65|63|43|42|53)")
_PRINTED = ((r"^m(\d+)b5", r"ø\1"), ("^dim", "°"), ("^aug", "+"), ("^mMaj", "maj"), ("^m(?!aj)", ""))
# The degrees on which natural minor is flat of major.
_MINOR_DEGREES = (3, 6, 7)
_TRITONE = Interval(5, -1)


@dataclass(frozen=True, slots=True, repr=False)
class Numeral:
    """A chord by its place in a key: a degree as written, a quality, and perhaps the chord that it is counted from.

    >>> [str(Numeral.parse(text)) for text in ("IIm7", "ii-7b5", "viio", "♭VII", "V7/V", "subV7")]
    ['ii7', 'iiø7', 'vii°', 'bVII', 'V7/V', 'subV7']
    """

    number: int
    alteration: int = 0
    degrees: Degrees = CHORD_TYPES[""].degrees
    of: Numeral | None = None
    # The chord a tritone away stands in for the one named.
    substitute: bool = False

    @classmethod
    def parse(cls, text: str) -> Numeral:
        """Read a numeral in the classical or the jazz style. A 6 is an added sixth, as in a chord symbol."""
        plain = plain_symbol(text.strip())
        cuts = list(_OF.finditer(plain))
        if len(cuts) >= _MOST_LINKS:
            raise ValueError(f"{text!r} chains more than {_MOST_LINKS} numerals.")
        own, target = (plain[: cuts[0].start()], plain[cuts[0].end() :]) if cuts else (plain, "")
        match = _NUMERAL.fullmatch(own)
        if not match:
            raise ValueError(f"{text!r} is not a numeral: write I to VII and any quality, as in ii7, bVII or V7/V.")
        substitute, signs, roman, suffix = match.groups()
        degrees = _quality(text, roman, suffix)
        of = cls.parse(target) if target else None
        return cls(ROMAN.index(roman.upper()) + 1, accidental_size(signs), degrees, of, bool(substitute))

    @property
    def has_minor_third(self) -> bool:
        return alteration_of(self.degrees, 3) == -1

    def __str__(self) -> str:
        roman, suffix = ROMAN[self.number - 1], suffix_of(self.degrees)
        for pattern, printed in _PRINTED:
            suffix = re.sub(pattern, printed, suffix)
        own = accidental_sign(self.alteration) + (roman.lower() if self.has_minor_third else roman) + suffix
        return "sub" * self.substitute + own + (f"/{self.of}" if self.of else "")

    def __repr__(self) -> str:
        return f"Numeral.parse({str(self)!r})"


def _quality(text: str, roman: str, suffix: str) -> Degrees:
    if _FIGURED_BASS.fullmatch(suffix):
        raise ValueError(f"{text!r} gives an inversion in figured bass: write the numeral without it, as in I or V7.")
    minor = "m" if roman.islower() and not _OWN_THIRD.match(suffix) else ""
    try:
        # The natural sign keeps an opening flat or sharp from joining the root.
        return Chord.parse(f"C♮{minor}{suffix}").degrees
    except ValueError:
        raise ValueError(f"{text!r} is not a numeral: {suffix!r} after {roman} is no chord quality.") from None


def chord_of(numeral: Numeral, key: Key) -> Chord:
    """The chord that a numeral names.

    In minor, vii° is on the leading tone, and bIII, bVI and bVII are read as many players mean them: III, VI and VII.

    >>> [str(chord_of(Numeral.parse(text), Key.parse("A minor"))) for text in ("VII", "bVII", "vii°", "V7/V", "subV7")]
    ['G', 'G', 'G#dim', 'B7', 'Bb7']
    """
    if numeral.of:
        key = Key(chord_of(numeral.of, key).root, "minor" if numeral.of.has_minor_third else "major")
    chord = Chord(key.notes[numeral.number - 1], numeral.degrees)
    alteration = numeral.alteration
    if key.mode == "minor" and numeral.number in _MINOR_DEGREES and alteration < 0:
        alteration += 1
    elif key.mode == "minor" and numeral.number == 7 and not alteration and is_diminished(chord):
        alteration = 1
    chord += Interval(1, alteration)
    return chord + _TRITONE if numeral.substitute else chord


def numeral_of(chord: Chord, key: Key) -> Numeral:
    """The plain numeral of a chord, whatever its function. A root is taken by its sound: A# in F major is IV.

    >>> [str(numeral_of(Chord.parse(text), Key.parse("C major"))) for text in ("D7", "G#", "G#dim7", "C/E")]
    ['II7', 'bVI', '#v°7', 'I']
    """
    number, alteration = _place(chord, key)
    if key.mode == "minor" and number == 7 and is_diminished(chord):
        alteration -= 1
    return Numeral(number, alteration, chord.degrees)


def _place(chord: Chord, key: Key) -> tuple[int, int]:
    """The degree of the key that a root is on, or a semitone from."""
    places = {semitones_above(note, chord.root): number for number, note in enumerate(key.notes, 1)}
    if 0 in places:
        return places[0], 0
    raised, lowered = (places[1], 1), (places[11], -1)
    # Minor raises its third, sixth and seventh; major chords are otherwise borrowed from the flat side.
    if key.mode == "minor" and raised[0] in _MINOR_DEGREES:
        return raised
    written_sharp = chord.root.fifths > key.tonic.fifths
    return raised if written_sharp and (raised[0] == 4 or alteration_of(chord.degrees, 3) == -1) else lowered


def diatonic_chord(number: int, key: Key, sevenths: bool = False) -> Chord:
    """The key's chord on a degree from 1 to 7, as meant by "2 5 1". In minor the five is major.

    >>> [str(diatonic_chord(number, Key.parse("C minor"), sevenths=True)) for number in (2, 5, 1)]
    ['Dm7b5', 'G7', 'Cm7']
    """
    if not 1 <= number <= len(ROMAN):
        raise ValueError(f"A key has degrees 1 to 7, so it has no {number}.")
    if number == 5:
        return chord_on(key.notes[4], "7" if sevenths else "")
    return (key.sevenths if sevenths else key.triads)[number - 1]
