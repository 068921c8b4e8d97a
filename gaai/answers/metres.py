"""Time signatures: what each means, and which fits a bar."""

from dataclasses import replace
from fractions import Fraction

from gaai.answer import Answer, Exhibits, Offer, clarify
from gaai.answers import answers
from gaai.answers.rhythm_cards import beat_sentence, by_both_names, length_of, rhythm_staff, working_for
from gaai.prose import a, listed
from gaai.requests.metres import Counterpart, DescribeMetre, MetreHolding, MetresOfKind, Rescaled
from gaai.requests.rhythm import Length, Metre, Notes
from gaai.theory.rhythm import (
    NoteValue,
    bar_length,
    beat_of,
    beats_in,
    counterpart,
    is_compound,
    kind_of_metre,
    time_of,
)
from gaai.theory.songs import Time

_USUAL_BEATS = (NoteValue(Fraction(1)), NoteValue(Fraction(2)), NoteValue(Fraction(1, 2)))


@answers(MetreHolding)
def metre_holding(asked: MetreHolding) -> Answer:
    """Notes of one value are the beats or their divisions. Mixed ones give only the bar's length."""
    total, subject = length_of(asked.notes), listed(map(str, asked.notes))
    first, *others = asked.notes
    own = None if others or first.count == 1 else time_of(first.count or 1, first.value)
    times = [own] if own and own.beats <= 12 and own.unit <= 16 and own.beats != 8 else _usual_times(total)
    if not times:
        return clarify(f"No usual time signature has a bar of {subject}.")
    named = " or ".join(f"{time}, which is {' '.join(kind_of_metre(time))}" for time in times)
    return Answer(
        headline=f"A bar of {subject} is in {named.replace(' or ', ', or ')}.",
        value=Metre(times[0]),
        also=[Metre(time) for time in times[1:]],
        facts={"time": str(times[0]), "crotchets": float(total)},
        explanation=[*working_for(asked.notes), *(beat_sentence(time, ()) for time in times)],
        exhibits=lambda: rhythm_staff(f"{subject} in {times[0]}", asked.notes, times[0]),
    )


def _regular_times() -> list[Time]:
    beats = (*_USUAL_BEATS, *(replace(beat, dots=1) for beat in _USUAL_BEATS))
    return [time for beat in beats for count in (2, 3, 4) if (time := time_of(count, beat))]


def _usual_times(total: Fraction) -> list[Time]:
    irregular = [Time(beats, unit) for beats in (5, 7) for unit in (4, 8)]
    return [time for time in (*_regular_times(), *irregular) if bar_length(time) == total]


@answers(MetresOfKind)
def metres_of_kind(asked: MetresOfKind) -> Answer:
    times = [time for time in _regular_times() if set(asked.kind.split()) <= set(kind_of_metre(time))]
    return Answer(
        headline=f"The usual signatures of {asked.kind} time are {listed(map(str, times))}.",
        value=Metre(times[0]) if " " in asked.kind else None,
        also=[Metre(time) for time in times],
        facts={"times": list(map(str, times))},
        explanation=[
            "A simple beat divides in two and a compound beat in three. Duple, triple and quadruple count the beats.",
            beat_sentence(times[0], ()),
        ],
        exhibits=lambda: _counted_out(times[0]),
    )


@answers(Counterpart)
def other_division(asked: Counterpart) -> Answer:
    time, other = asked.metre.time, counterpart(asked.metre.time)
    if other is None or beats_in(time) > 4:
        return clarify(f"{time} is not usually rewritten in simple or compound time.", DescribeMetre(asked.metre))
    rewriting = (
        "Each beat loses its dot, groups of three become triplets, and duplets lose their sign."
        if is_compound(time)
        else "Each beat gains a dot, triplets lose their sign, and groups of two become duplets."
    )
    return Answer(
        headline=f"In {kind_of_metre(other)[0]} time, {time} becomes {other}: {beats_in(time)} {beat_of(other)} beats.",
        value=Metre(other),
        facts={"time": str(other)},
        explanation=[beat_sentence(time, ()), rewriting],
        exhibits=lambda: _counted_out(other),
    )


@answers(Rescaled)
def rescaled(asked: Rescaled) -> Answer:
    time = asked.metre.time
    other = Time(time.beats, time.unit // 2 if asked.is_doubled else time.unit * 2)
    return Answer(
        headline=f"In notes of {'twice' if asked.is_doubled else 'half'} the value, {time} becomes {other}.",
        value=Metre(other),
        facts={"time": str(other)},
        explanation=[
            "A bar holds as many notes as before, so only the lower number changes.",
            beat_sentence(other, ()),
        ],
        exhibits=lambda: _counted_out(other),
    )


@answers(DescribeMetre)
def describe_metre(asked: DescribeMetre) -> Answer:
    time, beat, kind = asked.metre.time, beat_of(asked.metre.time), kind_of_metre(asked.metre.time)
    written = NoteValue(Fraction(4, time.unit))
    if kind == ("irregular",):
        pattern = f"{time.beats} {written}s in each bar, felt in unequal groups of two and three"
    else:
        division = "three" if is_compound(time) else "two"
        pattern = f"{beats_in(time)} beats in each bar, each {a(by_both_names(beat))} that divides in {division}"
    return Answer(
        headline=f"{time} is {' '.join(kind)} time: {pattern}.",
        value=" ".join(kind),
        also=kind,
        facts={"time": str(time), "beats": beats_in(time), "beat": str(beat), "kind": " ".join(kind)},
        explanation=[
            f"The lower number names a note, the {written}, and the upper says that a bar holds {time.beats} of them.",
            beat_sentence(time, ()),
        ],
        suggestions=[Offer("Eighth notes in a bar", Length(unit=NoteValue(Fraction(1, 2)), metre=asked.metre))],
        exhibits=lambda: _counted_out(time),
    )


def _counted_out(time: Time) -> Exhibits:
    beat = beat_of(time)
    beats = Notes(beat, beats_in(time))
    if kind_of_metre(time) == ("irregular",):
        return rhythm_staff(f"a bar of {time}", [beats], time)
    part = NoteValue(beat.plain / 2)
    parts = Notes(part, int(bar_length(time) / part.length))
    return rhythm_staff(f"{time}: its beats, then how they divide", [beats, parts], time)
