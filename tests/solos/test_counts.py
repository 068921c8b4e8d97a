from pathlib import Path

import pytest

from gaai.solos.__main__ import RESAMPLES, WRONG_KEY, as_json
from gaai.solos.counts import FEWEST_HELD_TO_TEST, TABLE_PATH, Estimate, Habit, counts
from gaai.solos.findings import findings


def test_the_table_is_as_the_command_writes_it():
    assert (counts().left_out, counts().resamples) == (WRONG_KEY, RESAMPLES)
    assert Path(TABLE_PATH).read_text() == as_json(counts())


@pytest.mark.parametrize("family", [each for each in counts().families.values() if each.is_enough])
def test_shares_follow_from_counts_and_lie_within_their_ranges(family):
    for degree in family.degrees:
        assert degree.share.value == pytest.approx(100 * degree.played / family.notes, abs=1e-3)
        assert degree.held_share.value == pytest.approx(100 * degree.held / family.held, abs=1e-3)
        assert degree.held_within <= degree.held <= degree.played >= sum(degree.next)
        assert all(each.low <= each.value <= each.high for each in degree if isinstance(each, Estimate))


@pytest.mark.parametrize(
    ("low", "high", "held", "habit"),
    [
        (0.2, 0.6, FEWEST_HELD_TO_TEST, Habit.PASSED),
        (0.6, 0.8, FEWEST_HELD_TO_TEST, Habit.UNCLEAR),
        (0.7, 1.2, FEWEST_HELD_TO_TEST, Habit.HELD),
        (0.7, 1.2, FEWEST_HELD_TO_TEST - 1, Habit.UNCLEAR),
    ],
)
def test_a_habit_needs_enough_notes_and_a_whole_range_to_one_side(low, high, held, habit):
    family = counts().families["7"]
    degree = family.degrees[0]._replace(held=held, hold=Estimate((low + high) / 2, low, high))
    assert family._replace(degrees=(degree,)).habit(0) is habit


def test_thin_or_missing_families_have_no_findings():
    assert (len(findings("maj7")), findings("dim7"), findings("5")) == (12, (), ())
