"""Cadences: the short chord patterns that point at a tonic."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from gaai.theory.chord_scales import semitones_above
from gaai.theory.chords import Chord, family, is_dominant
from gaai.theory.harmony.tones import is_diminished, is_major, is_minor

# A key by sound alone: its tonic's pitch class, and its mode.
Centre = tuple[int, str]

_TONE, _FOURTH, _MINOR_SIXTH = 2, 5, 8


class CadenceKind(StrEnum):
    """In the full and half cadences the dominant follows IV, II7 or bVI, rather than the mode's own ii."""

    TWO_FIVE_ONE = "two_five_one"
    TWO_FIVE = "two_five"
    FULL = "full"
    HALF = "half"
    PERFECT = "perfect"
    PLAGAL = "plagal"
    # bVI, bVII and the tonic: major chords rising by whole tones.
    AEOLIAN = "aeolian"


class Cadence(NamedTuple):
    kind: CadenceKind
    chords: tuple[Chord, ...]


def modes_as_tonic(chord: Chord) -> tuple[str, ...]:
    """The modes whose tonic chord this could be. Without a third it could be either."""
    if is_diminished(chord):
        return ()
    if family(chord) in ("5", "sus4"):
        return ("major", "minor")
    return ("minor",) if is_minor(chord) else ("major",)


def falls_a_fifth(first: Chord, second: Chord) -> bool:
    return semitones_above(first.root, second.root) == _FOURTH


def changes(chords: Sequence[Chord]) -> list[tuple[Chord, Chord]]:
    """Each pair of neighbours whose roots differ."""
    return [pair for pair in pairwise(chords) if pair[0].root.pitch_class != pair[1].root.pitch_class]


def find_cadences(chords: Sequence[Chord]) -> dict[Centre, list[Cadence]]:
    """Every cadence, under the key that it points at."""
    found: dict[Centre, list[Cadence]] = {}
    for centre, cadence in (*_through_the_dominant(chords), *_plagal(chords), *_aeolian(chords)):
        found.setdefault(centre, []).append(cadence)
    return found


def _through_the_dominant(chords: Sequence[Chord]) -> Iterator[tuple[Centre, Cadence]]:
    for arrival, departure in pairwise([None, *changes(chords), None]):
        # A chord may change colour while its root stays, as in Dm7 Gsus4 G7 C.
        before, arriving = arrival or (None, None)
        leaving, after = departure or (None, None)
        if (five := leaving or arriving) is None:
            continue
        tonic = (five.root.pitch_class + _FOURTH) % 12
        for mode in ("major", "minor"):
            approach = (before,) if before and arriving and _prepares(before, arriving, tonic) else ()
            lands = after and _can_be_five(five) and falls_a_fifth(five, after) and mode in modes_as_tonic(after)
            landing = (after,) if after and lands else ()
            if approach or landing:
                five_heard = arriving if arriving and not landing else five
                kind = _kind(approach, bool(landing), tonic, mode)
                yield (tonic, mode), Cadence(kind, (*approach, five_heard, *landing))


def _can_be_five(chord: Chord) -> bool:
    return family(chord) in ("", "7", "sus4", "aug", "5")


def _prepares(before: Chord, five: Chord, tonic: int) -> bool:
    """A major triad on II doesn't count: G C F is V I IV far more often than II V I."""
    degree = (before.root.pitch_class - tonic) % 12
    return _can_be_five(five) and (degree in (_FOURTH, _MINOR_SIXTH) or (degree == _TONE and family(before) != ""))


def _kind(approach: tuple[Chord, ...], lands: bool, tonic: int, mode: str) -> CadenceKind:
    if not approach:
        return CadenceKind.PERFECT
    fits_mode = is_minor if mode == "major" else is_diminished
    if (approach[0].root.pitch_class - tonic) % 12 == _TONE and fits_mode(approach[0]):
        return CadenceKind.TWO_FIVE_ONE if lands else CadenceKind.TWO_FIVE
    return CadenceKind.FULL if lands else CadenceKind.HALF


def _plagal(chords: Sequence[Chord]) -> Iterator[tuple[Centre, Cadence]]:
    """IV to I, as a return: the first time that G follows C, it is more likely V than I."""
    heard = set()
    for four, one in changes(chords):
        heard.add(four.root.pitch_class)
        if falls_a_fifth(one, four) and one.root.pitch_class in heard:
            for mode in modes_as_tonic(one):
                yield (one.root.pitch_class, mode), Cadence(CadenceKind.PLAGAL, (four, one))


def _aeolian(chords: Sequence[Chord]) -> Iterator[tuple[Centre, Cadence]]:
    for (six, seven), (_, one) in pairwise(changes(chords)):
        rises = semitones_above(six.root, seven.root) == semitones_above(seven.root, one.root) == _TONE
        if rises and is_major(six) and is_major(seven):
            for mode in modes_as_tonic(one):
                yield (one.root.pitch_class, mode), Cadence(CadenceKind.AEOLIAN, (six, seven, one))


def is_two_five(first: Chord, second: Chord) -> bool:
    """A chord with a minor third, then a dominant seventh a fifth below."""
    has_minor_third = is_minor(first) or family(first) in ("dim", "m7b5")
    return has_minor_third and is_dominant(second) and falls_a_fifth(first, second)


def leads_to(first: Chord, second: Chord) -> bool:
    """Whether the first chord is a dominant of the second, with or without a seventh."""
    return (is_dominant(first) or (is_major(first) and family(first) != "maj7")) and falls_a_fifth(first, second)


def following(chords: Sequence[Chord]) -> list[int | None]:
    """For each chord, the index of the next one on another root."""
    indices: list[int | None] = [None] * len(chords)
    for index in reversed(range(len(chords) - 1)):
        moves = chords[index].root.pitch_class != chords[index + 1].root.pitch_class
        indices[index] = index + 1 if moves else indices[index + 1]
    return indices
