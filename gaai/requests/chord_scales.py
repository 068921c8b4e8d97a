"""Questions about what to play over a chord."""

from enum import StrEnum

from gaai.requests.base import Request, worded
from gaai.requests.note_over_chord import Context, over, within
from gaai.requests.values import Quality
from gaai.theory.chords import Chord


class Wanted(StrEnum):
    SCALES = "scales"
    TENSIONS = "tensions"
    UPPER_TRIADS = "upper structure triads"
    ARPEGGIOS = "arpeggios"
    AVOID = "avoid notes"
    OUTSIDE = "outside notes"
    WORST = "harshest notes"
    WRONG_SCALES = "scales to avoid"


def _over(chord: Chord | Quality, context: Context | None = None) -> str:
    return over(chord, context) if isinstance(chord, Chord) else worded("over", chord, within(context))


class WhatToPlay(Request):
    topic = "chord_scales"
    chord: Chord | Quality
    wanted: tuple[Wanted, ...] = (Wanted.SCALES,)
    context: Context | None = None

    def question(self) -> str:
        asked = "what can I play" if self.wanted == (Wanted.SCALES,) else " and ".join(self.wanted)
        return f"{asked} {_over(self.chord, self.context)}"


class WhatSoloistsPlay(Request):
    topic = "chord_scales"
    chord: Chord | Quality

    def question(self) -> str:
        return f"what do people really play {_over(self.chord)}"
