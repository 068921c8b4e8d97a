"""How far one scale will go: a progression cut into the fewest runs that each fit one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gaai.theory.chord_scales import semitones_above, usual_scales
from gaai.theory.chords import Chord, is_dominant, sounding, tone
from gaai.theory.harmony.cadences import falls_a_fifth, is_two_five
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key, is_theoretical, simplest
from gaai.theory.notes import pitch_classes, respelled
from gaai.theory.paths import cheapest_path
from gaai.theory.scales import SEMITONES, Scale

# The plainest first, each with the number of its different transpositions.
PARENTS = {"major": 12, "harmonic minor": 12, "melodic minor": 12, "half-whole diminished": 3, "whole tone": 2}

# A tonic's pitch class and a scale's name.
_Parent = tuple[int, str]

_PITCHES = {
    (tonic, name): frozenset((tonic + step) % 12 for step in SEMITONES[name])
    for name, transpositions in PARENTS.items()
    for tonic in range(transpositions)
}
# More than the strangeness of any one choice of scale.
_MOST_STRANGENESS = 20


@dataclass(frozen=True, slots=True)
class Region:
    """Neighbouring chords, the index of the first, and a scale with all their notes, if any parent scale has."""

    start: int
    chords: tuple[Chord, ...]
    scale: Scale | None


class _Choice(NamedTuple):
    parent: _Parent | None
    strangeness: int
    # What it costs to change scale on this chord.
    change: int


def scale_regions(chords: Sequence[Chord], key: Key) -> tuple[Region, ...]:
    """The fewest runs that each fit one parent scale.

    Of the ways to have so few, it takes one that keeps a ii–V–I together and prefers plain scales close to the key.

    >>> chords = [*map(Chord.parse, "Dm7 G7 Cmaj7 Cm7 F7 Bbmaj7".split())]
    >>> [(region.start, str(region.scale)) for region in scale_regions(chords, Key.parse("C major"))]
    [(0, 'C major'), (3, 'Bb major')]
    """
    own = pitch_classes(key.notes)
    rank = {name: place for place, name in enumerate(PARENTS)}
    strangeness = {parent: rank[parent[1]] + 2 * len(pitches - own) for parent, pitches in _PITCHES.items()}
    change = 2 * _MOST_STRANGENESS * len(chords)
    layers = []
    for before, chord in zip([None, *chords], chords, strict=False):
        cost = change + _MOST_STRANGENESS * (before is not None and _belong_together(before, chord))
        choices = [_Choice(parent, strangeness[parent], cost) for parent in _parents(chord)]
        layers.append(choices or [_Choice(None, 0, cost)])
    _, path = cheapest_path(layers, lambda a, b: 0 if a.parent == b.parent else b.change, lambda a: a.strangeness)
    regions, start = [], 0
    for parent, choices_made in groupby(path, key=lambda choice: choice.parent):
        run = tuple(chords[start : start + len(list(choices_made))])
        regions.append(Region(start, run, _spelled(parent, run, key) if parent else None))
        start += len(run)
    return tuple(regions)


def _belong_together(first: Chord, second: Chord) -> bool:
    return is_two_five(first, second) or (is_dominant(first) and falls_a_fifth(first, second))


@lru_cache(maxsize=1024)
def _parents(chord: Chord) -> list[_Parent]:
    """The parents with all the chord's notes or, failing that, with all but its perfect fifth."""
    notes = pitch_classes(sounding(chord))
    without_fifth = notes - {(chord.root + Interval(5)).pitch_class}
    usual = [SEMITONES[name] for name in usual_scales(chord)]
    holding = [
        parent for parent, pitches in _PITCHES.items() if without_fifth <= pitches and _suits(parent, chord, usual)
    ]
    return [parent for parent in holding if notes <= _PITCHES[parent]] or holding


def _suits(parent: _Parent, chord: Chord, usual: Sequence[frozenset[int]]) -> bool:
    """Rule out accidents of spelling: nobody hears Dm7 as a chord of the diminished scale, though it has the notes."""
    root, pitches = chord.root.pitch_class, _PITCHES[parent]
    steps = sorted((pitch - root) % 12 for pitch in pitches)
    if frozenset(steps) in usual:
        return True
    third = tone(chord, 3)
    return len(steps) == 7 and (third is None or steps[2] == semitones_above(chord.root, third))


def _spelled(parent: _Parent, run: Sequence[Chord], key: Key) -> Scale:
    tonic, name = parent
    if _PITCHES[parent] == pitch_classes(key.notes):
        return key.scale
    root = run[0].root
    if PARENTS[name] == 12:
        in_key = (note for note in key.notes if note.pitch_class == tonic)
        home = Key(next(in_key, respelled(tonic, root.fifths)), "major" if name == "major" else "minor")
        return Scale((simplest(home) if is_theoretical(home) else home).tonic, name)
    # A symmetrical scale has no one tonic, so it is named from the first chord.
    steps = {(pitch - root.pitch_class) % 12 for pitch in _PITCHES[parent]}
    return Scale(root, name if steps == SEMITONES[name] else "whole-half diminished")
