"""Least motion from one chord to the next, over every doubling."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gaai.theory.chords import Chord, sounding
from gaai.theory.notes import Note, shorter_way


class Move(NamedTuple):
    start: Note
    end: Note

    @property
    def semitones(self) -> int:
        """Positive for a voice that rises."""
        return shorter_way(self.start.pitch_class, self.end.pitch_class)


@dataclass(frozen=True, slots=True)
class Leading:
    """One least-motion pairing, in the order of the first chord's notes, and how many pairings do as well."""

    moves: tuple[Move, ...]
    total: int
    ties: int


def least_motion(first: Chord, second: Chord) -> Leading:
    """Pair the notes so that none is dropped and the voices move the fewest semitones in all.

    The smaller chord doubles any of its notes. Of tied pairings, the one with the smallest leaps is returned.
    """
    starts, ends = sounding(first), sounding(second)
    start_pitches, end_pitches = ([note.pitch_class for note in notes] for notes in (starts, ends))
    if len(starts) >= len(ends):
        total, ties, targets = _cover(start_pitches, end_pitches)
        pairs = list(enumerate(targets))
    else:
        total, ties, targets = _cover(end_pitches, start_pitches)
        pairs = sorted((start, end) for end, start in enumerate(targets))
    return Leading(tuple(Move(starts[start], ends[end]) for start, end in pairs), total, ties)


def _cover(larger: Sequence[int], smaller: Sequence[int]) -> tuple[int, int, tuple[int, ...]]:
    """Send each pitch of the larger chord to one of the smaller, reaching them all.

    Dynamic programming over the set of pitches reached so far, held as bits. Each set keeps its least motion,
    the number of ways to achieve it, and the way whose squared leaps are least.
    """
    best: dict[int, tuple[int, int, int, tuple[int, ...]]] = {0: (0, 1, 0, ())}
    spare = len(larger) - len(smaller)
    for placed, pitch in enumerate(larger):
        steps = [(index, 1 << index, abs(shorter_way(pitch, target))) for index, target in enumerate(smaller)]
        following: dict[int, tuple[int, int, int, tuple[int, ...]]] = {}
        for reached, (total, ways, leaps, targets) in best.items():
            may_double = placed - reached.bit_count() < spare
            for index, bit, size in steps:
                if reached & bit and not may_double:
                    continue
                known = following.get(reached | bit)
                if known is None or total + size < known[0]:
                    following[reached | bit] = (total + size, ways, leaps + size * size, (*targets, index))
                elif total + size == known[0]:
                    smoothest = min(known[2:], (leaps + size * size, (*targets, index)))
                    following[reached | bit] = (known[0], known[1] + ways, *smoothest)
        best = following
    total, ways, _, targets = best[(1 << len(smaller)) - 1]
    return total, ways, targets
