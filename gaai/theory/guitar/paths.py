"""One shape for each chord of a progression, chosen so that the whole is smoothest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from gaai.theory.chords import Chord
from gaai.theory.guitar.shapes import UNCONSTRAINED, Constraint, Shape, shapes_for
from gaai.theory.guitar.tunings import STANDARD, Tuning
from gaai.theory.paths import cheapest_path

# Each chord's best shapes, among which the path chooses.
CANDIDATES = 5
# A string that starts or stops sounding counts as a move of so many frets.
STRING_CHANGE = 2
# A point of a shape's score counts as so many frets, so that an odd shape is not chosen just for being near.
SCORE_WEIGHT = 2


@dataclass(frozen=True, slots=True)
class Path:
    """A shape for each chord, or None for one that has no shape at all, which the path steps over.

    The cost is the motion plus `SCORE_WEIGHT` times each shape's score. The `unmet` chords have no shape within the
    constraint, so they take one from outside it.
    """

    shapes: tuple[Shape | None, ...]
    cost: float
    motion: int
    unmet: tuple[Chord, ...]


def motion(first: Shape, second: Shape) -> int:
    """The frets that the strings' notes move, in all, from one shape to the next."""
    total = 0
    for start, end in zip(first.frets, second.frets, strict=True):
        if start != end:
            total += STRING_CHANGE if start is None or end is None else abs(end - start)
    return total


def smoothest_path(chords: Sequence[Chord], tuning: Tuning = STANDARD, constraint: Constraint = UNCONSTRAINED) -> Path:
    """The cheapest of all the ways to give each chord one of its best `CANDIDATES` shapes.

    >>> [str(shape) for shape in smoothest_path([Chord.parse("Am"), Chord.parse("C")]).shapes]
    ['x-0-2-2-1-0', 'x-3-2-0-1-0']
    """
    within = {chord: shapes_for(chord, tuning, constraint, CANDIDATES) for chord in dict.fromkeys(chords)}
    choices = {chord: found or shapes_for(chord, tuning, limit=CANDIDATES) for chord, found in within.items()}
    layers = [choices[chord] for chord in chords]
    cost, chosen = cheapest_path([layer for layer in layers if layer], motion, lambda shape: SCORE_WEIGHT * shape.score)
    in_order = iter(chosen)
    return Path(
        shapes=tuple(next(in_order) if layer else None for layer in layers),
        cost=cost,
        motion=sum(map(motion, chosen, chosen[1:])),
        unmet=tuple(chord for chord, found in within.items() if choices[chord] and not found),
    )
