"""What a row of numerals most likely means, where the same signs are used in several ways."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import (
    DOMINANT_SEVENTH,
    MAJOR,
    MINOR,
    ROMAN,
    Numeral,
    chord_of,
    diatonic_chord,
    numeral_of,
)
from gaai.theory.harmony.tones import is_diminished
from gaai.theory.intervals import Interval
from gaai.theory.keys import WRITTEN_KEYS, Key
from gaai.theory.qualities import CHORD_TYPES

_NASHVILLE = re.compile(r"([b#]?)([1-7])((?:\D|7$).*?)??(?:/([b#]?[1-7]))?")
_SIXTH = Interval(6)


def nashville(text: str, key: Key) -> Numeral:
    """A Nashville number. A plain one is the key's own chord, and a slash gives the degree in the bass.

    >>> [str(chord_of(nashville(text, Key.parse("C")), Key.parse("C"))) for text in ("6", "4/6", "b7", "2-7", "57")]
    ['Am', 'F/A', 'Bb', 'Dm7', 'G7']
    """
    match = _NASHVILLE.fullmatch(text)
    if not match:
        raise ValueError(f"{text!r} is not a Nashville number: write 1 to 7 and any quality, as in 6m or 4/6.")
    sign, number, suffix, bass = match.groups()
    numeral = Numeral.parse(f"{sign}{ROMAN[int(number) - 1]}{suffix or ''}")
    if not sign and not suffix:
        numeral = as_the_key_has_it(numeral, key)
    return replace(numeral, over=Interval.parse(bass)) if bass else numeral


def as_the_key_has_it(numeral: Numeral, key: Key, sevenths: bool = False) -> Numeral:
    """The key's own chord on a numeral's degree, in the same inversion."""
    chord = diatonic_chord(numeral.number, key, sevenths or numeral.has_seventh)
    # In minor the diminished chord is on the raised seventh, and it is the usual one to invert.
    if key.mode == "minor" and numeral.number == 7 and (numeral.inversion or numeral.has_minor_third):
        chord = diatonic_chord(7, key.parallel, sevenths or numeral.has_seventh)
    return replace(
        numeral, degrees=chord.degrees, seventh_from_key=chord.degrees == DOMINANT_SEVENTH and bool(numeral.inversion)
    )


def keys_where(chord: Chord, numeral: Numeral) -> list[Key]:
    """The keys that have a chord on a numeral's degree as one of their own or, failing any, as a chromatic one.

    >>> sorted(map(str, keys_where(Chord.parse("E7"), Numeral.parse("V"))))
    ['A major', 'A minor']
    """
    named = [key for key in WRITTEN_KEYS if chord_of(numeral, key).root == chord.root]
    if _is_more_than_a_degree(numeral):
        return [key for key in named if chord_of(numeral, key) == chord]
    own = [key for key in named if chord in (*key.triads, *key.sevenths) or _is_its_dominant(chord, key)]
    return own or [key for key in named if chord_of(numeral, key) == chord]


def _is_its_dominant(chord: Chord, key: Key) -> bool:
    return chord.root == key.notes[4] and chord.degrees in (MAJOR, DOMINANT_SEVENTH)


def with_sevenths(numeral: Numeral, key: Key) -> Numeral:
    """A triad of the key with its seventh, and an applied dominant with a minor one. Any other chord as it is."""
    if numeral.has_seventh or numeral.name or numeral.alteration or numeral.over:
        return numeral
    if numeral.of:
        is_dominant = (numeral.number, numeral.degrees) == (5, MAJOR)
        return inverted(replace(numeral, degrees=DOMINANT_SEVENTH), numeral.inversion) if is_dominant else numeral
    is_own = as_the_key_has_it(numeral, key).degrees == numeral.degrees
    return as_the_key_has_it(numeral, key, sevenths=True) if is_own else numeral


def takes_figures(numeral: Numeral) -> bool:
    """Figures count thirds from the root, so they suit only triads and sevenths."""
    return not numeral.over and [degree.number for degree in numeral.degrees] in ([1, 3, 5], [1, 3, 5, 7])


def inverted(numeral: Numeral, inversion: int) -> Numeral:
    if not takes_figures(numeral) or (inversion == 3 and not numeral.has_seventh):
        raise ValueError(f"{numeral} has no such inversion: figures are for triads and seventh chords.")
    is_unmarked = numeral.degrees == DOMINANT_SEVENTH and (numeral.seventh_from_key or numeral.number == 5)
    name = "" if numeral.name == "Cad" else numeral.name
    turned = replace(numeral, inversion=inversion, name=name, seventh_from_key=is_unmarked and inversion > 0)
    return turned if inversion else replace(turned, lettered=False)


def resolution_of(numeral: Numeral, key: Key) -> tuple[Numeral, ...]:
    """Where a chord with a strong pull usually goes, or nothing for any other.

    >>> [" ".join(map(str, resolution_of(Numeral.parse(text), Key.parse("Cm")))) for text in ("V42", "V7/V", "Ger65")]
    ['i6', 'V', 'i64 V']
    """
    tonic, five = numeral_of(key.triads[0], key), Numeral(5)
    if numeral.name == "Ger":
        return replace(tonic, inversion=2), five
    if numeral.name or (numeral.number, numeral.alteration, numeral.of) == (2, -1, None):
        return (five,)
    is_leading = numeral.number == 7 and is_diminished(chord_of(numeral, key))
    is_dominant = numeral.number == 5 and not numeral.has_minor_third
    if numeral.alteration or not (is_leading or is_dominant):
        return ()
    # The fourth degree in the bass falls to the third, and the sixth to the fifth.
    inversion = {(5, 3): 1, (7, 2): 1, (7, 3): 2}.get((numeral.number, numeral.inversion), 0)
    if is_leading and numeral.figures == "65":
        inversion = 1
    return (replace(numeral.of or tonic, inversion=inversion),)


def with_added_sixth(numeral: Numeral) -> Numeral:
    """The jazz reading of a 6, if the numeral has one."""
    if not may_add_a_sixth(numeral):
        return numeral
    return replace(numeral, degrees=(*numeral.degrees, _SIXTH), inversion=0)


def as_first_inversion(numeral: Numeral) -> Numeral:
    """The classical reading of an added sixth, if the numeral has one."""
    is_sixth = numeral.degrees in (CHORD_TYPES["6"].degrees, CHORD_TYPES["m6"].degrees) and not numeral.over
    return replace(numeral, degrees=numeral.degrees[:3], inversion=1) if is_sixth else numeral


def may_add_a_sixth(numeral: Numeral) -> bool:
    return numeral.inversion == 1 and numeral.degrees in (MAJOR, MINOR) and not (numeral.name or numeral.lettered)


def is_jazz(numerals: Sequence[Numeral]) -> bool:
    """Some chord besides a dominant has a seventh or more, and no figures are used but 6."""
    has_figures = any(each.name or (each.inversion and not may_add_a_sixth(each)) for each in numerals)
    has_colour = any(each.has_seventh and (each.number not in (5, 7) or len(each.degrees) > 4) for each in numerals)
    return not has_figures and (has_colour or any(each.substitute for each in numerals))


def lacks_its_circle(numeral: Numeral, key: Key) -> bool:
    """A small ii or vii where the key's chord is diminished. Few write the sign."""
    is_plain = not numeral.alteration and numeral.of is None
    is_minor = numeral.degrees == MINOR or (numeral.inversion > 0 and numeral.degrees == CHORD_TYPES["m7"].degrees)
    return is_plain and is_minor and is_diminished(chord_of(as_the_key_has_it(numeral, key), key))


def is_caseless(numerals: Sequence[Numeral], key: Key) -> bool:
    """In "II V I", "ii v i" and the British "Ib IIb V", the case says nothing, so the key gives the qualities."""
    if any(map(_is_more_than_a_degree, numerals)):
        return False
    are_capitals = not any(each.has_minor_third for each in numerals)
    if are_capitals and any(each.lettered for each in numerals):
        return True
    if len(numerals) < 2 or any(each.degrees not in (MAJOR, MINOR) for each in numerals):
        return False
    if all(each.has_minor_third for each in numerals):
        return key.mode == "major" and any(each.number in (1, 4, 5) for each in numerals)
    return are_capitals and [each.number for each in numerals][-3:] == [2, 5, 1]


def as_usually_meant(numerals: Sequence[Numeral], key: Key, classical: bool = False) -> tuple[Numeral, ...]:
    """Each numeral in the light of the others. In `classical` work a 6 is an inversion, and a 7 the key's own note.

    >>> rows = ("ii7 V7 I6", "I ii6 V7", "II V I", "Ib IIb V")
    >>> [" ".join(map(str, as_usually_meant([*map(Numeral.parse, row.split())], Key.parse("C")))) for row in rows]
    ['ii7 V7 Iadd6', 'I ii6 V7', 'ii V I', 'Ib iib V']
    """
    if is_caseless(numerals, key):
        return tuple(as_the_key_has_it(each, key) for each in numerals)
    if _is_the_major_formula(numerals, key):
        numerals = [as_the_key_has_it(each, key) if each.number == 1 else each for each in numerals]
    meant = [as_the_key_has_it(each, key) if lacks_its_circle(each, key) else each for each in numerals]
    if classical:
        return tuple(_with_the_keys_seventh(each, key) for each in meant)
    return tuple(map(with_added_sixth, meant) if is_jazz(numerals) else meant)


def _is_the_major_formula(numerals: Sequence[Numeral], key: Key) -> bool:
    """Players say "ii V I in C minor" without recasing it, and mean no Picardy third."""
    numbers = [each.number for each in numerals if not _is_more_than_a_degree(each)]
    return numbers == [2, 5, 1] and len(numerals) == len(numbers) and lacks_its_circle(numerals[0], key)


def _is_more_than_a_degree(numeral: Numeral) -> bool:
    """It is altered, applied or named."""
    return bool(numeral.alteration or numeral.of or numeral.name)


def _with_the_keys_seventh(numeral: Numeral, key: Key) -> Numeral:
    if not numeral.has_seventh or numeral.inversion or _is_more_than_a_degree(numeral):
        return numeral
    own = as_the_key_has_it(numeral, key)
    is_unmarked = numeral.degrees in (DOMINANT_SEVENTH, CHORD_TYPES["m7"].degrees)
    return own if is_unmarked and own.has_minor_third == numeral.has_minor_third else numeral
