"""The textbook's verdict on each degree of a plain chord, beside what soloists do with it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from gaai.solos.counts import Degree, Habit, counts
from gaai.theory.chord_scales import Verdict, judge_all
from gaai.theory.chords import chord_on
from gaai.theory.intervals import Interval
from gaai.theory.notes import Note


def advice(verdict: Verdict) -> Habit:
    """What a verdict tells a player: stay on a chord tone or a tension, and pass through the rest."""
    return Habit.HELD if verdict in (Verdict.CHORD_TONE, Verdict.TENSION) else Habit.PASSED


class Finding(NamedTuple):
    degree: Interval
    verdict: Verdict
    habit: Habit
    counts: Degree

    @property
    def disagrees(self) -> bool:
        return self.habit not in (Habit.UNCLEAR, advice(self.verdict))


@cache
def findings(suffix: str) -> tuple[Finding, ...]:
    """By semitones above the root of a plain chord, or none if too little was played over it."""
    family = counts().families.get(suffix)
    if family is None or not family.is_enough:
        return ()
    return tuple(
        Finding(judgement.degree, judgement.verdict, family.habit(semitones), family.degrees[semitones])
        for semitones, judgement in enumerate(judge_all(chord_on(Note("C"), suffix)))
    )
