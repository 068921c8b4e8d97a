"""From notes to the table: count each solo, then resample whole solos, since a solo's notes aren't independent."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from gaai.solos.counts import CONFIDENCE, Degree, Estimate, Family
from gaai.theory.notes import Note

# Each family's plain chord: its quality as the database writes it, and its suffix here.
PLAIN_CHORDS = {
    **{"j7": "maj7", "-7": "m7", "7": "7", "m7b5": "m7b5", "o7": "dim7"},
    **{"": "", "-": "m", "-6": "m6", "-j7": "mMaj7", "sus": "sus4", "o": "dim", "+": "aug"},
}
HELD_BEATS = 1
_CHORD = re.compile(r"([A-G][b#]?)(.*)")


class Played(NamedTuple):
    """A note of a solo. Its length, and the time until its chord changes, are in beats."""

    solo: int
    phrase: int
    pitch: int
    beats: float
    chord: str
    to_change: float


class Tally(NamedTuple):
    """Counts over one chord, each by semitones above the root. `next[a][b]` is how often b follows a."""

    played: list[int]
    held: list[int]
    held_within: list[int]
    next: list[list[int]]


def tally(notes: Iterable[Played]) -> dict[str, dict[int, Tally]]:
    """For each plain chord, the counts of each solo that has it. The notes come in playing order."""
    tallies: dict[str, dict[int, Tally]] = {suffix: {} for suffix in PLAIN_CHORDS.values()}
    for note, after in pairwise([*notes, None]):
        if note is None or not (chord := _CHORD.fullmatch(note.chord)) or chord[2] not in PLAIN_CHORDS:
            continue
        root, by_solo = Note.parse(chord[1]).pitch_class, tallies[PLAIN_CHORDS[chord[2]]]
        if note.solo not in by_solo:
            by_solo[note.solo] = Tally([0] * 12, [0] * 12, [0] * 12, [[0] * 12 for _ in range(12)])
        counts, degree = by_solo[note.solo], (note.pitch - root) % 12
        counts.played[degree] += 1
        counts.held[degree] += note.beats >= HELD_BEATS
        counts.held_within[degree] += HELD_BEATS <= note.beats <= note.to_change
        if after and (after.solo, after.phrase, after.chord) == (note.solo, note.phrase, note.chord):
            counts.next[degree][(after.pitch - root) % 12] += 1
    return tallies


def summarise(suffix: str, solos: Sequence[Tally], resamples: int, random: Callable[[], float]) -> Family:
    """Add up the solos, and find how far each figure moves when as many are drawn again, with replacement."""
    nexts = [_total(solo.next[degree] for solo in solos) for degree in range(12)]
    usual = [row.index(max(row)) for row in nexts]
    rows = [_row(solo, usual) for solo in solos]
    whole = _total(rows)
    drawn = [_figures(_total(rows[int(random() * len(rows))] for _ in rows)) for _ in range(resamples)]
    degrees = []
    for degree, figures in enumerate(_figures(whole)):
        estimates = (_estimate(value, [each[degree][place] for each in drawn]) for place, value in enumerate(figures))
        played, held, within = whole[degree::12][:3]
        degrees.append(Degree(played, held, within, tuple(nexts[degree]), *estimates))
    return Family(suffix, len(solos), tuple(degrees))


def _row(solo: Tally, usual: Sequence[int]) -> list[int]:
    """A solo's counts end to end, twelve of each kind, so that solos add up quickly."""
    to_usual = (row[degree] for row, degree in zip(solo.next, usual, strict=True))
    return [*solo.played, *solo.held, *solo.held_within, *to_usual, *map(sum, solo.next)]


def _total(rows: Iterable[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _figures(row: Sequence[int]) -> list[tuple[float, ...]]:
    """For each degree, the figures of a `Degree` in their order."""
    played, held, within, to_usual, to_any = (row[start : start + 12] for start in range(0, len(row), 12))
    shares = ([_ratio(100 * count, sum(counts)) for count in counts] for counts in (played, held, within))
    return [
        (share, held_share, _ratio(held_share, share), _ratio(within_share, share), _ratio(100 * usual, moves))
        for share, held_share, within_share, usual, moves in zip(*shares, to_usual, to_any, strict=True)
    ]


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _estimate(value: float, resampled: Sequence[float]) -> Estimate:
    ordered, tail = sorted(resampled), round((1 - CONFIDENCE) / 2 * len(resampled))
    return Estimate(round(value, 4), round(ordered[tail], 3), round(ordered[-1 - tail], 3))
