"""Share a sentence's spans among a frame's slots."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gaai.reading import ranking
from gaai.reading.frames import CLAIMING, Slot
from gaai.reading.sentence import Item
from gaai.reading.spans import Reading
from gaai.requests.values import Degree, Figures, Number, Quality, ScaleType, Semitones
from gaai.theory.chords import Chord, family
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import Note
from gaai.theory.qualities import CHORD_TYPES
from gaai.theory.scales import FEWEST_IN_A_SCALE, Scale

# A slot considers only its best few spans, which keeps the search constant in a long question.
_RIVALS = 3
# Numbers stand in so many roles that they need role words wherever there is any doubt.
_NUMBERS = (Number, Degree, Figures)


class Filling(NamedTuple):
    slot: Slot[object]
    item: Item
    reading: Reading
    marked: bool
    score: float
    # The role words that mark it.
    role: Sequence[int] = ()


class Sharing(NamedTuple):
    filled: dict[Slot[object], list[Filling]]
    left: list[Item]
    score: float


class _Fate(NamedTuple):
    """What becomes of a span: it fills a slot or, with no filling, is a cue, is skipped or is left over."""

    score: float
    filling: Filling | None = None


_CUE, _SKIPPED, _LEFT = _Fate(ranking.SPAN_AS_CUE), _Fate(0.0), _Fate(ranking.LEFT_OVER)


def share(slots: Collection[Slot[object]], items: Sequence[Item], cues: Collection[int]) -> Sharing:
    """Give the single slots their best spans; each other span goes to the list that suits it, or is left over."""
    lists = [slot for slot in slots if slot.many]
    fates = [_fate(item, lists, cues) for item in items]
    for index, filling in _best_singles([slot for slot in slots if not slot.many], items, fates):
        fates[index] = _Fate(filling.score, filling)
    filled: dict[Slot[object], list[Filling]] = {}
    left, total = [], 0.0
    for index, fate in enumerate(fates):
        if fate.filling:
            earlier = filled.setdefault(fate.filling.slot, [])
            is_scattered = earlier and not (items[index].is_linked and earlier[-1].item is items[index - 1])
            total += fate.score + (ranking.SCATTERED if is_scattered else 0)
            earlier.append(fate.filling)
        elif fate is _LEFT:
            left.append(items[index])
    left = _unsaid(left, filled) if left and filled else left
    return Sharing(filled, left, total + ranking.LEFT_OVER * len(left))


def _fate(item: Item, lists: Sequence[Slot[object]], cues: Collection[int]) -> _Fate:
    is_cue = not item.span.rooted and not item.is_implied and all(at in cues for at in item.tokens)
    fate = _CUE if is_cue else _SKIPPED if item.span.soft else _LEFT
    for slot in lists:
        filling = _filling(slot, item)
        if filling and filling.score > fate.score and (filling.marked or not item.span.soft or slot.excluded):
            fate = _Fate(filling.score, filling)
    return fate


def _filling(slot: Slot[object], item: Item) -> Filling | None:
    span = item.span
    best = span.likeliest(slot.accepts)
    if not best or (slot.excluded and not item.is_negated) or (slot.after is CLAIMING and span.is_worked_out):
        return None
    is_in_a_row = Chord in span.readings and 2 < item.company <= FEWEST_IN_A_SCALE
    if is_in_a_row and isinstance(best.value, Scale) and not slot.many:
        # The A minor of "A minor C G" is one of the chords, where a longer row may spell the scale.
        return None
    if item.is_implied:
        return _implied(slot, item, best)
    role = _role(slot, item)
    marked = bool(role) or slot.excluded
    if not marked and (slot.marked or span.soft) and _needs_a_role(slot, item, best):
        return None
    # A long row of bare letters is no less likely to be chords than a short one.
    cost = best.cost * min(1, _RIVALS / item.company) if slot.many else best.cost
    score = ranking.FILLED_SOFTLY - cost / 2 if span.soft else ranking.FILLED - cost
    if marked:
        score += ranking.ROLE / item.company if slot.many else ranking.ROLE
    elif slot.marked:
        score += ranking.UNMARKED
    if item.company > 2 and not slot.many:
        score += ranking.TAKEN_FROM_A_LIST
    if slot.after is CLAIMING:
        score += ranking.CLAIMED
    return Filling(slot, item, best, marked, score, role)


def _implied(slot: Slot[object], item: Item, reading: Reading) -> Filling | None:
    """A value with no words of its own can be what a question is about, but no detail of it."""
    return Filling(slot, item, reading, True, ranking.FILLED - reading.cost) if slot.least else None


def _role(slot: Slot[object], item: Item) -> Sequence[int]:
    leads, tails = (item.list_leads, item.list_tails) if slot.many else (item.leads, item.tails)
    is_led = slot.after in leads and (slot.many or not item.opens_a_row)
    before = leads[slot.after] if slot.after and is_led else ()
    return (*before, *tails.get(slot.before, ())) if slot.before else before


def _needs_a_role(slot: Slot[object], item: Item, reading: Reading) -> bool:
    """Without its role words, a marked slot takes only what could be nothing else."""
    readings = item.span.readings
    is_a_chord = (Chord in readings or Quality in readings) and Chord not in slot.kinds
    return isinstance(reading.value, _NUMBERS) or (slot.marked and (Note in readings or is_a_chord or item.span.soft))


def _best_singles(
    slots: Sequence[Slot[object]], items: Sequence[Item], fates: Sequence[_Fate]
) -> list[tuple[int, Filling]]:
    """The way to give each slot one span, or none, that gains most over those spans' other fates."""
    options: list[list[tuple[float, int, Filling | None]]] = []
    for slot in slots:
        rivals: list[tuple[float, int, Filling | None]] = [
            (filling.score - fates[index].score, index, filling)
            for index, item in enumerate(items)
            if (filling := _filling(slot, item))
        ]
        if len(rivals) > _RIVALS:
            rivals = sorted(rivals, key=lambda rival: -rival[0])[:_RIVALS]
        if rivals:
            options.append([*rivals, (ranking.MISSING if slot.least else 0, -1, None)])
    best = max(product(*options), key=_gain) if options else ()
    return [(index, filling) for _, index, filling in best if filling]


def _gain(choice: Sequence[tuple[float, int, Filling | None]]) -> float:
    gains, places, in_order = [], [-1], 0
    for gain, index, filling in choice:
        gains.append(gain)
        if filling:
            if index in places:
                return float("-inf")
            in_order += index > places[-1]
            places.append(index)
    return sum(gains) + ranking.IN_ORDER * in_order


def _unsaid(left: list[Item], filled: dict[Slot[object], list[Filling]]) -> list[Item]:
    """Saying the same thing twice leaves nothing unread."""
    kinds = {kind for item in left for kind in item.span.readings}
    values = [filling.reading.value for fillings in filled.values() for filling in fillings]
    said = {value for value in values if type(value) in kinds}
    # A key may be named by its tonic, and again in full.
    tonics = (each.reading.value for slot in filled if Key in slot.kinds for each in filled[slot])
    said.update(Key(tonic) for tonic in tonics if isinstance(tonic, Note) and tonic.octave is None)
    if not kinds.isdisjoint((Degree, Semitones, Quality, ScaleType)):
        said.update(each for value in values for each in _descriptions(value))
    return [
        item for item in left if item.asks_more or said.isdisjoint(each.value for each in item.span.readings.values())
    ]


def _descriptions(value: object) -> Iterator[object]:
    """What would only describe a value: "the G5 power chord", "a third, a minor third"."""
    if isinstance(value, Interval):
        yield from (Degree(value), Degree(Interval(value.number), open=True), Semitones(value.semitones))
    elif isinstance(value, Chord):
        yield from (Quality(value.degrees), Quality(CHORD_TYPES[family(value)].degrees))
    elif isinstance(value, Key | Scale):
        yield ScaleType((value.scale if isinstance(value, Key) else value).name)
