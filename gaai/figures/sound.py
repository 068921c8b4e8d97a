"""What a figure sounds like: which pitches, when, and for how long. The browser only follows this."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from gaai.exhibits import Diagrams, Instrument, Mark, Staff, Step, Voices

# In seconds.
RUN_NOTE = 0.36
LONE_NOTE = 0.75
CHORD = 1.3
LAST_RING = 1.8
CHORD_SPREAD = 0.012
STRUM_SPREAD = 0.045
# This many single notes in a row are a melody, and go faster than the two notes of an interval.
SHORTEST_RUN = 4


class Sound(NamedTuple):
    """MIDI pitches that start at a time, each `spread` later than the last, and end together after `hold`."""

    at: float
    hold: float
    spread: float
    pitches: tuple[int, ...]


def score(figure: Staff | Voices | Diagrams | Instrument) -> tuple[Sound, ...]:
    """One sound for each step, shape or note of a figure, in order."""
    if isinstance(figure, Diagrams):
        strums = [_pitches(diagram.marks) for diagram in figure.diagrams]
        return _timed(strums, [CHORD if figure.path else LAST_RING] * len(strums), STRUM_SPREAD)
    steps = [Step((mark,)) for mark in figure.marks] if isinstance(figure, Instrument) else figure.steps
    chords = [tuple(sorted(set(_pitches(step.marks)))) for step in steps]
    return _timed(chords, _lengths(chords), CHORD_SPREAD)


def _pitches(marks: Iterable[Mark | None]) -> tuple[int, ...]:
    return tuple([mark.note.midi for mark in marks if mark])


def _lengths(chords: Sequence[tuple[int, ...]]) -> list[float]:
    """Chords are given time to be heard. Single notes move along, and rest on the last of their run."""
    lengths: list[float] = []
    for single, group in groupby(chords, key=lambda pitches: len(pitches) == 1):
        count = len(list(group))
        if single:
            lengths += [RUN_NOTE if count >= SHORTEST_RUN else LONE_NOTE] * (count - 1) + [LONE_NOTE]
        else:
            lengths += [CHORD] * count
    return lengths


def _timed(chords: Sequence[tuple[int, ...]], lengths: Sequence[float], spread: float) -> tuple[Sound, ...]:
    starts = accumulate(lengths, initial=0.0)
    holds = [*lengths[:-1], LAST_RING]
    return tuple(
        Sound(round(at, 2), hold, spread, pitches) for pitches, at, hold in zip(chords, starts, holds, strict=False)
    )
