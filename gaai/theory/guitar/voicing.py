"""What a shape must sound to be a given chord, and how usual a voicing of it is.

Sets of pitch classes are held as bits. Oddness is in the same points as a shape's difficulty.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from gaai.theory.chords import Chord
from gaai.theory.intervals import Interval
from gaai.theory.omissions import FIFTH, essential_degrees

_MISSING_TONE = 1
_DOUBLED_COLOUR = 1.5
_UNISON = 3
_CROSSED_STRINGS = 5
# A colour turns to mud below D3, or within a fourth of the bass.
_MUDDY_BELOW = 50
_CLEAR_OF_BASS = 6
_MUD = 2
_SEMITONE_ON_TOP = 2
# A colour a semitone or a minor ninth over another, as when a 13 is voiced below the seventh.
_CLASH = 3
_WIDE_GAP = 2


class Recipe(NamedTuple):
    """A chord as sound alone, so that F# and Gb are searched once."""

    root: int
    slash: int | None
    allowed: int
    needed: int
    # Further sets, one pitch of each of which must sound.
    choices: tuple[int, ...]
    # Tones that are missed if absent: all but the fifth of an extended chord.
    wanted: int
    # Everything but the root, third and fifth.
    colours: int

    @property
    def fewest_notes(self) -> int:
        return self.needed.bit_count() + len(self.choices)


@lru_cache(maxsize=512)
def recipe_for(chord: Chord, strings: int) -> Recipe:
    """What to play of a chord. With too few strings for its essential tones, the root is left to the band."""
    root = chord.root.pitch_class

    def bits(degrees: Iterable[Interval]) -> int:
        return sum({1 << (root + degree.semitones) % 12 for degree in degrees})

    slash = chord.bass.pitch_class if chord.bass else None
    bass = 0 if slash is None else 1 << slash
    groups = essential_degrees(chord.degrees)
    needed = bits(group[0] for group in groups if len(group) == 1) | bass
    choices = tuple(bits(group) for group in groups if not bits(group) & needed)
    if needed.bit_count() + len(choices) > strings and len(groups) > 3:
        needed = needed & ~(1 << root) | bass
    wanted = bits(degree for degree in chord.degrees if degree != FIFTH or len(chord.degrees) <= 4)
    colours = bits(degree for degree in chord.degrees if degree.number not in (1, 3, 5))
    return Recipe(root, slash, bits(chord.degrees), needed, choices, wanted, colours)


def missing_oddness(heard: int, recipe: Recipe) -> float:
    return _MISSING_TONE * (recipe.wanted & ~heard).bit_count()


def voicing_oddness(pitches: Sequence[int], recipe: Recipe, reentrant: bool) -> float:
    """Points against the pitches of a shape, given string by string."""
    oddness: float = 0
    heard = 0
    muddy_below = 0 if reentrant else max(_MUDDY_BELOW, pitches[0] + _CLEAR_OF_BASS)
    for pitch in pitches:
        bit = 1 << pitch % 12
        if bit & recipe.colours and heard:
            oddness += _DOUBLED_COLOUR * bool(bit & heard) + _MUD * (pitch < muddy_below)
            if recipe.colours >> (pitch - 1) % 12 & 1 and (pitch - 1 in pitches or pitch - 13 in pitches):
                oddness += _CLASH
        heard |= bit
    oddness += missing_oddness(heard, recipe)
    if reentrant:
        return oddness
    for lower, upper in pairwise(pitches):
        if upper <= lower:
            oddness += _UNISON if upper == lower else _CROSSED_STRINGS
        elif upper - lower > 9 and lower != pitches[0]:
            oddness += _WIDE_GAP
    return oddness + _SEMITONE_ON_TOP * (pitches[-1] - pitches[-2] == 1)
