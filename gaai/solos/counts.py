"""The table of counts, and what may be claimed from it."""

from __future__ import annotations

import json
import os.path
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

# By os.path, because pathlib would be several more modules for the browser to load.
TABLE_PATH = os.path.join(os.path.dirname(__file__), "counts.json")  # noqa: PTH118, PTH120
CREDIT = (
    "Contains information from the Weimar Jazz Database, made available under the Open Database License (ODbL) 1.0."
)
# Below either of these, nothing is claimed of a chord.
FEWEST_HELD, FEWEST_SOLOS = 200, 30
# Below this its shares are given, but are too coarse to set against the textbook.
FEWEST_HELD_TO_TEST = 500
# A degree is passed through if it is held less than this often, as a fraction of the rate for all notes.
PASSING = 2 / 3
# The share of the resamples that a range takes in.
CONFIDENCE = 0.95


class Habit(StrEnum):
    """What soloists do with a degree. It is unclear unless the whole range of its hold is to one side of `PASSING`."""

    HELD = "held"
    PASSED = "passed"
    UNCLEAR = "unclear"


class Estimate(NamedTuple):
    """A figure, and the range of its values when whole solos are resampled."""

    value: float
    low: float
    high: float


class Degree(NamedTuple):
    """One pitch over a chord. Shares are percentages.

    Its `hold` is its share of the held notes over its share of all notes: 1 if it is held as readily as the average
    note. `hold_within` counts only held notes that end before the chord does, and so can't belong to the next one.
    """

    played: int
    held: int
    held_within: int
    # How often each pitch comes next, by semitones above the root.
    next: tuple[int, ...]
    share: Estimate
    held_share: Estimate
    hold: Estimate
    hold_within: Estimate
    # The share of the commonest next pitch.
    next_share: Estimate

    @property
    def held_across(self) -> int:
        """Held notes that ring on past the end of the chord."""
        return self.held - self.held_within

    @property
    def usual_next(self) -> int:
        return self.next.index(max(self.next))


class Family(NamedTuple):
    """The notes played over one plain chord, with its degrees by semitones above the root."""

    suffix: str
    solos: int
    degrees: tuple[Degree, ...]

    @property
    def notes(self) -> int:
        return sum(degree.played for degree in self.degrees)

    @property
    def held(self) -> int:
        return sum(degree.held for degree in self.degrees)

    @property
    def is_enough(self) -> bool:
        return self.held >= FEWEST_HELD and self.solos >= FEWEST_SOLOS

    @property
    def can_test(self) -> bool:
        return self.is_enough and self.held >= FEWEST_HELD_TO_TEST

    def habit(self, semitones: int) -> Habit:
        hold = self.degrees[semitones].hold
        if not self.can_test or hold.low <= PASSING <= hold.high:
            return Habit.UNCLEAR
        return Habit.PASSED if hold.high < PASSING else Habit.HELD


class Counts(NamedTuple):
    # The solos with a note over any chord that is counted.
    solos: int
    left_out: tuple[int, ...]
    resamples: int
    families: dict[str, Family]


def read_counts(text: str) -> Counts:
    table = json.loads(text)
    families = {
        suffix: Family(suffix, family["solos"], tuple(map(_degree, family["degrees"])))
        for suffix, family in table["families"].items()
    }
    return Counts(table["solos"], tuple(table["left_out"]), table["resamples"], families)


def _degree(row: dict[str, Any]) -> Degree:
    estimates = (Estimate(*row[name]) for name in ("share", "held_share", "hold", "hold_within", "next_share"))
    return Degree(row["played"], row["held"], row["held_within"], tuple(row["next"]), *estimates)


@cache
def counts() -> Counts:
    with open(TABLE_PATH, encoding="utf-8") as file:  # noqa: PTH123
        return read_counts(file.read())
