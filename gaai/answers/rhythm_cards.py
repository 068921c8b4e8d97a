"""The working and the staves that the answers about rhythm share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from gaai.answer import Assumption, Exhibits
from gaai.exhibits import Mark, Staff, Step
from gaai.prose import NUMBER_WORDS, a, capital
from gaai.requests.rhythm import InAMetre, Metre, Notes
from gaai.theory.notes import Note
from gaai.theory.rhythm import TUPLETS, NoteValue, bar_length, beat_of, beats_in, is_compound
from gaai.theory.songs import Time

_PITCH = Mark(Note("B", octave=4))
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾", "1/3": "⅓", "2/3": "⅔", "1/8": "⅛"}
_TEMPO = 80
_MOST_DRAWN = 32
_SHORTEST_DRAWN = Fraction(1, 8)


def _number(amount: Fraction) -> str:
    """`1½`, `3`, `5/8`."""
    whole, part = divmod(amount, 1)
    if not part:
        return str(whole)
    sign = _FRACTIONS.get(str(part))
    return f"{whole or ''}{sign}" if sign else f"{whole or ''} {part}".strip()


def amount_of(amount: Fraction, noun: str) -> str:
    return f"{_number(amount)} {noun}{'' if 0 < amount <= 1 else 's'}"


def length_of(notes: Sequence[Notes]) -> Fraction:
    return sum((each.value.length * (each.count or 1) for each in notes), Fraction(0))


def named_like(value: NoteValue, notes: Sequence[Notes]) -> NoteValue:
    """Named as the reader names them."""
    return replace(value, is_british=any(each.value.is_british for each in notes))


def working_for(notes: Sequence[Notes]) -> Iterator[str]:
    for value in dict.fromkeys(each.value for each in notes):
        crotchet = str(named_like(NoteValue(Fraction(1)), notes))
        sentence = f"{capital(a(str(value)))} lasts {amount_of(value.length, crotchet)}"
        if value.dots:
            sentence += ": a dot adds half the note's value" + (
                ", and each further dot half as much again" if value.dots > 1 else ""
            )
        if value.tuplet:
            count, in_place_of = TUPLETS[value.tuplet]
            sentence += f": {NUMBER_WORDS[count]} of them take the time of {NUMBER_WORDS[in_place_of]}"
        yield f"{sentence}."


def _are_drawable(notes: Sequence[Notes]) -> bool:
    values = [each.value for each in notes]
    are_plain = all(value.plain >= _SHORTEST_DRAWN and value.tuplet in ("", "triplet") for value in values)
    are_few = sum(each.count or 1 for each in notes) <= _MOST_DRAWN
    return are_plain and are_few and not all(value.is_rest for value in values)


def rhythm_staff(title: str, notes: Sequence[Notes], time: Time | None = None, tempo: float = _TEMPO) -> Exhibits:
    if not _are_drawable(notes):
        return Exhibits()
    values = [each.value for each in notes for _ in range(each.count or 1)]
    steps = tuple(Step(() if value.is_rest else (_PITCH,), beats=value.length) for value in values)
    return Exhibits([Staff(capital(title), steps, time=time, tempo=tempo, is_a_rhythm=True)])


def tied_staff(notes: Sequence[Notes], time: Time) -> Exhibits:
    """One sound, begun so late in its bar that the bar line falls after its first note."""
    if not _are_drawable(notes) or any(each.value.is_rest or each.value.tuplet for each in notes):
        return Exhibits()
    step, pickup = Step((_PITCH,), beats=length_of(notes)), notes[0].value.length % bar_length(time)
    title = "One sound, tied across a bar line"
    return Exhibits([Staff(title, (step,), time=time, pickup=pickup, tempo=_TEMPO, is_a_rhythm=True)])


def by_both_names(value: NoteValue) -> str:
    return f"{value.name(british=False)} ({value.name(british=True)})"


def beat_sentence(time: Time, notes: Sequence[Notes]) -> str:
    beat, written = named_like(beat_of(time), notes), named_like(NoteValue(Fraction(4, time.unit)), notes)
    if not is_compound(time):
        return f"In {time} the beat is {a(str(beat))}, and there are {time.beats} to a bar."
    counted_slowly = f", which makes this {_number(length_of(notes) / written.length)}" if notes else ""
    return (
        f"In {time} the beat is {a(str(beat))}, {beats_in(time)} to a bar. At a slow tempo players count the "
        f"{time.beats} {written}s instead{counted_slowly}."
    )


def assumed_metre(asked: InAMetre) -> list[Assumption]:
    return [] if asked.metre else [Assumption("Counted in 4/4.", "in 6/8", replace(asked, metre=Metre(Time(6, 8))))]
