"""Tempo, and time by the clock."""

from fractions import Fraction

from gaai.answer import Answer, Assumption
from gaai.answers import answers
from gaai.answers.rhythm_cards import amount_of, length_of, rhythm_staff
from gaai.prose import a, listed
from gaai.requests.rhythm import Notes
from gaai.requests.tempo import Duration
from gaai.theory.rhythm import (
    bar_length,
    beat_of,
    beats_in,
)
from gaai.theory.songs import COMMON_TIME

_A_FEW_SECONDS = 5


@answers(Duration)
def duration(asked: Duration) -> Answer:
    time = asked.metre.time if asked.metre else COMMON_TIME
    beat = beat_of(time)
    total = length_of(asked.notes) or asked.bars * bar_length(time) or beat.length
    one_beat = 60 / asked.tempo.per_minute
    seconds = float(total / beat.length) * one_beat
    subject = listed(map(str, asked.notes)) or (
        f"{amount_of(Fraction(asked.bars), 'bar')} of {time}" if asked.bars else "one beat"
    )
    needs_a_metre = not asked.metre and bool(asked.notes or asked.bars)
    return Answer(
        headline=f"At {asked.tempo}, the length of {subject} is {_time_phrase(seconds)}.",
        facts={"seconds": round(seconds, 4)},
        explanation=[
            f"A minute has 60 seconds, so a beat lasts 60 ÷ {asked.tempo.per_minute:g} = {one_beat:.4g} seconds.",
            *(
                [f"That is {amount_of(total / beat.length, 'beat')}, with {a(str(beat))} as the beat."]
                if total != beat.length
                else []
            ),
        ],
        assumptions=[Assumption("Counted in 4/4.")] if needs_a_metre else [],
        exhibits=lambda: rhythm_staff(
            f"a bar at {asked.tempo}", [Notes(beat, beats_in(time))], time, asked.tempo.per_minute * float(beat.length)
        ),
    )


def _time_phrase(seconds: float) -> str:
    if seconds >= 60:
        return f"{seconds:.1f} seconds ({int(seconds // 60)} min {round(seconds % 60)} s)".replace(".0 ", " ")
    precisely = f" ({seconds * 1000:,.0f} ms)" if seconds < _A_FEW_SECONDS else ""
    return f"{round(seconds, 3):g} second{'' if seconds == 1 else 's'}{precisely}"
