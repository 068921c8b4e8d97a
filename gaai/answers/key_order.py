"""The order of the sharps and flats, and of the keys round the circle of fifths."""

from dataclasses import replace

from gaai.answer import Answer, Exhibits
from gaai.answers import answers
from gaai.answers.key_cards import guises_of, key_answer
from gaai.answers.keys import facts, with_signature
from gaai.exhibits import Circle
from gaai.prose import ordinal, show, signature_phrase, spaced
from gaai.requests.key_order import FirstAccidentals, LastAccidental, NextAccidental, NthAccidental, RoundTheCircle
from gaai.requests.keys import Aspect, KeyFacts, KeyWithSignature
from gaai.theory.keys import MOST_ACCIDENTALS, is_theoretical, key_with, simplest
from gaai.theory.notes import Note


@answers(RoundTheCircle)
def round_the_circle(asked: RoundTheCircle) -> Answer:
    key = asked.key
    goal = key_with(key.signature + asked.fifths, key.mode)
    if is_theoretical(goal) or abs(asked.fifths) > 1:
        goal = simplest(goal)
    place = {1: "One step clockwise from", -1: "One step anticlockwise from"}.get(asked.fifths, "Opposite")
    headline = f"{place} {show(key)} on the circle of fifths is {show(goal)}, with {signature_phrase(goal.signature)}."
    circle = Circle(f"{show(goal)} and {show(key)} on the circle of fifths", (goal, key))
    answer = key_answer(goal, headline, Aspect.SIGNATURE)
    return replace(answer, value=goal, also=guises_of(goal), exhibits=lambda: Exhibits([circle]))


@answers(LastAccidental)
def last_accidental(asked: LastAccidental) -> Answer:
    key = asked.key
    answer = facts(KeyFacts(key, (Aspect.SIGNATURE,)))
    if not key.accidentals:
        return answer
    last, sign = key.accidentals[-1], "sharp" if key.signature > 0 else "flat"
    headline = f"The last {sign} of {show(key)} is {show(last)}: it has {spaced(key.accidentals)}."
    return replace(answer, headline=headline, value=last, also=())


@answers(NthAccidental)
def nth_accidental(asked: NthAccidental) -> Answer:
    key = asked.key or key_with(asked.sign * MOST_ACCIDENTALS)
    place = f"{ordinal(asked.number)} {'sharp' if asked.sign > 0 else 'flat'}"
    if asked.number > key.signature * asked.sign:
        answer = facts(KeyFacts(key, (Aspect.SIGNATURE,)))
        return replace(answer, headline=f"There is no {place}. {answer.headline}", value=None, also=())
    note = key.accidentals[asked.number - 1]
    if asked.key is None:
        return _in_order(note, f"The {place} is {show(note)}")
    headline = f"The {place} of {show(key)} is {show(note)}: it has {spaced(key.accidentals)}."
    return replace(key_answer(key, headline, Aspect.SIGNATURE, note=note), value=note)


@answers(FirstAccidentals)
def first_accidentals(asked: FirstAccidentals) -> Answer:
    key = key_with(asked.signature.count)
    answer = with_signature(KeyWithSignature(asked.signature))
    if not 0 < abs(key.signature) <= MOST_ACCIDENTALS:
        return answer
    headline = f"The first {signature_phrase(key.signature)}: {spaced(key.accidentals)}, as in {show(key)}."
    return replace(answer, headline=headline, value=key.accidentals, also=())


@answers(NextAccidental)
def next_accidental(asked: NextAccidental) -> Answer:
    note, order = asked.note, _order_of(asked.note)
    sign, side = "sharp" if note.accidental > 0 else "flat", "after" if asked.step > 0 else "before"
    place = order.index(note) + asked.step
    if not 0 <= place < len(order):
        return replace(_in_order(note, f"No {sign} comes {side} {show(note)}"), value=None)
    return _in_order(order[place], f"The {sign} {side} {show(note)} is {show(order[place])}")


def _order_of(note: Note) -> tuple[Note, ...]:
    return key_with(note.accidental * MOST_ACCIDENTALS).accidentals


def _in_order(note: Note, opening: str) -> Answer:
    """The working is in the first key that has the note in its signature."""
    order = _order_of(note)
    key = key_with(note.accidental * (order.index(note) + 1))
    answer = key_answer(key, f"{opening}: the order is {spaced(order)}.", Aspect.SIGNATURE)
    return replace(answer, value=note, facts={"note": note, "accidentals": order})
