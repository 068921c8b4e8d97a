"""Try a frame on a sentence: fill its slots, see what is left over, and score the whole."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from gaai.reading.frames import Frame, Slot
from gaai.reading.sentence import Item, Sentence
from gaai.reading.spans import Reading
from gaai.reading.values import Degree, Figures, Number, Quality, ScaleType
from gaai.theory.chords import Chord, family
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import Note
from gaai.theory.qualities import CHORD_TYPES
from gaai.theory.scales import Scale

# The whole ranking. A reading's own cost comes off its slot.
NEEDED_CUE = 3.0
OTHER_CUE = 1.0
CUE_WORD = 0.11
FILLED = 2.0
ROLE = 1.5
IN_ORDER = 0.02
TAKEN_FROM_A_LIST = -0.7
UNMARKED = -0.5
SCATTERED = -1.3
MISSING = -2.5
LEFT_SPAN = -3.0
LEFT_WORD = -2.5
UNTOLD_WORD = -1.2
# An incomplete match must lead a complete one with a cue of its own by this much.
CLOSE = 1.0
# Below this a match explains too little to be worth completing.
FAR_FETCHED = -3.5

# A slot considers only its best few spans, which keeps the search constant in a long question.
_RIVALS = 3
# A span whose words are a cue ("tritone" in "tritone sub") is that cue, unless a slot wants it badly.
_CUE_SPAN = FILLED + 0.1
# These stand in so many roles that a marked slot never takes one without its role words.
_COMMON = (Number, Degree, Figures)


class Filling(NamedTuple):
    item: Item
    reading: Reading
    marked: bool
    score: float


@dataclass(slots=True, eq=False)
class Match:
    frame: Frame
    score: float
    filled: dict[Slot[object], list[Filling]]
    missing: tuple[Slot[object], ...]
    left_spans: tuple[Item, ...]
    # As bits: the words that can't be skipped but weren't used, the needed cues, those in slots, and all that were used.
    left_words: int
    needed: int
    in_slots: int
    used: int

    @property
    def is_complete(self) -> bool:
        return not (self.missing or self.left_spans or self.left_words)


def _filling(slot: Slot[object], item: Item) -> Filling | None:
    readings = item.span.readings
    best: Reading | None = None
    for kind in slot.kinds:
        if (reading := readings.get(kind)) and (best is None or reading.cost < best.cost):
            best = reading
    if best is None:
        return None
    leads, tails = (item.list_leads, item.list_tails) if slot.many else (item.leads, item.tails)
    marked = (slot.after in leads and (slot.many or not item.opens_a_row)) or slot.before in tails
    if slot.marked and not marked and _could_be_else(item, slot, type(best.value)):
        return None
    if item.span.soft and not marked and type(best.value) in _COMMON:
        return None
    # A long row of bare letters is no less likely to be chords than a short one.
    cost = best.cost * _RIVALS / item.company if slot.many and item.company > _RIVALS else best.cost
    score = (OTHER_CUE + cost / 2 if item.span.soft else FILLED) - cost
    if marked:
        score += ROLE / item.company if slot.many else ROLE
    elif slot.marked:
        score += UNMARKED
    if item.company > 2 and not slot.many:
        score += TAKEN_FROM_A_LIST
    return Filling(item, best, marked, score)


def _could_be_else(item: Item, slot: Slot[object], kind: type) -> bool:
    readings = item.span.readings
    return Note in readings or (Chord in readings and Chord not in slot.kinds) or item.span.soft or kind in _COMMON


def match(frame: Frame, sentence: Sentence) -> Match | None:
    """None if the frame plainly isn't meant."""
    said = sentence.said
    needed = roles = 0
    for words in frame.needs:
        needed |= said[words]
    cues = needed
    for words in frame.may:
        cues |= said.get(words, 0)
    for words in frame.roles:
        roles |= said.get(words, 0)
    covers = [said[words] for words in frame.vocabulary & said.keys()]
    filled, left, score = _assigned(frame.slots, sentence.items, covers)
    if any(slot.many and len(filled.get(slot, ())) < slot.least for slot in frame.slots) and any(
        not slot.least for slot in filled
    ):
        # A list that is too short has first claim on what an optional slot took.
        filled, left, score = _assigned([slot for slot in frame.slots if slot.least], sentence.items, covers)
    in_slots = 0
    for fillings in filled.values():
        for filling in fillings:
            in_slots |= filling.item.mask
    free = ~in_slots
    missing = tuple([slot for slot in frame.slots if len(filled.get(slot, ())) < slot.least])
    if not all(said[words] & free for words in frame.needs) or (missing and not frame.needs):
        return None
    used = in_slots | cues | roles
    if frame.spare is not None:
        skipped = sentence.substance & ~used & sentence.in_play(in_slots | needed)
        if missing or left or skipped.bit_count() > frame.spare:
            return None
    if frame.unless and (barred := said.get(frame.unless)) and barred & free & sentence.around(in_slots | needed):
        return None
    if not frame.needs and len(filled) > 1 and not (cues | roles) & free and sentence.substance & ~used:
        # Nothing ties the slots together, and other words may be the real question.
        return None
    left_words = sentence.loaded & ~used
    left_words = left_words and left_words & sentence.in_play(in_slots | needed)
    score += frame.prior + NEEDED_CUE * bool(frame.needs) + OTHER_CUE * max(len(frame.needs) - 1, 0)
    counted = needed
    for words in frame.may:
        if said.get(words, 0) & free & ~counted:
            score += OTHER_CUE
            counted |= said[words]
    score += UNTOLD_WORD * (sentence.telling & ~used).bit_count()
    score += CUE_WORD * (cues & free).bit_count() + MISSING * len(missing) + LEFT_WORD * left_words.bit_count()
    return Match(frame, round(score, 3), filled, missing, tuple(left), left_words, needed, in_slots, used)


def leader(matches: Sequence[Match], sentence: Sentence) -> Match:
    """The best match. An incomplete one gives way to a complete one that explains its cue, or can do without it."""
    best = matches[0]
    cue = best.needed & sentence.substance
    for other in matches if not best.is_complete else ():
        is_close = other.needed and other.score > best.score - CLOSE
        can_do_without = (is_close or len(other.filled) > 1) and not cue & sentence.telling & ~other.used
        if other.is_complete and other.in_slots and (other.used & cue == cue or can_do_without):
            return other
    return best


def _assigned(
    slots: Sequence[Slot[object]], items: Sequence[Item], covers: Sequence[int]
) -> tuple[dict[Slot[object], list[Filling]], list[Item], float]:
    """Give the single slots their best spans; each other span goes to the list that suits it, or is left over."""
    lists = [slot for slot in slots if slot.many]
    # What becomes of each span that no single slot takes.
    otherwise: list[tuple[float, Slot[object] | None, Filling | None]] = []
    for item in items:
        is_cue = not item.span.rooted and any(not item.mask & ~cover for cover in covers)
        best: tuple[float, Slot[object] | None, Filling | None]
        best = (_CUE_SPAN if is_cue else 0.0 if item.span.soft else LEFT_SPAN, None, None)
        for slot in lists:
            if (
                (filling := _filling(slot, item))
                and filling.score > best[0]
                and not (item.span.soft and not filling.marked)
            ):
                best = (filling.score, slot, filling)
        otherwise.append(best)
    singles = [slot for slot in slots if not slot.many]
    taken = _best_singles(singles, items, [score for score, _, _ in otherwise])
    filled: dict[Slot[object], list[Filling]] = {}
    unused, total = [], 0.0
    for index, item in enumerate(items):
        score, slot_taking, filling = taken.get(index) or otherwise[index]
        if slot_taking and filling:
            if slot_taking in filled and not (item.is_linked and filled[slot_taking][-1].item is items[index - 1]):
                total += SCATTERED
            filled.setdefault(slot_taking, []).append(filling)
            total += score
        elif score < 0:
            unused.append(item)
    # Saying the same thing twice leaves nothing unread.
    said = (
        {each for fillings in filled.values() for filling in fillings for each in _descriptions(filling.reading.value)}
        if unused
        else set()
    )
    left = [item for item in unused if said.isdisjoint(reading.value for reading in item.span.readings.values())]
    return filled, left, total + LEFT_SPAN * len(left)


def _descriptions(value: object) -> Iterator[object]:
    """A value, and the words that would only describe it: "the G5 power chord", "a third, a minor third"."""
    yield value
    if isinstance(value, Interval):
        yield from (Degree(value), Degree(Interval(value.number), open=True))
    elif isinstance(value, Chord):
        yield from (Quality(value.degrees), Quality(CHORD_TYPES[family(value)].degrees))
    elif isinstance(value, Key | Scale):
        yield ScaleType((value.scale if isinstance(value, Key) else value).name)


def _best_singles(
    slots: Sequence[Slot[object]], items: Sequence[Item], otherwise: Sequence[float]
) -> dict[int, tuple[float, Slot[object], Filling]]:
    options: list[list[tuple[float, int, Slot[object], Filling | None]]] = []
    for slot in slots:
        rivals: list[tuple[float, int, Slot[object], Filling | None]] = [
            (filling.score - otherwise[index], index, slot, filling)
            for index, item in enumerate(items)
            if (filling := _filling(slot, item))
        ]
        if len(rivals) > _RIVALS:
            rivals = sorted(rivals, key=lambda rival: -rival[0])[:_RIVALS]
        if rivals:
            options.append([*rivals, (MISSING * slot.least, -1, slot, None)])
    best: tuple[tuple[float, int, Slot[object], Filling | None], ...] = ()
    highest = float("-inf")
    for choice in product(*options):
        gain, last, seen = 0.0, -1, set()
        for score, index, _, _ in choice:
            if index in seen:
                break
            gain += score + IN_ORDER * (index > last)
            if index >= 0:
                last = index
                seen.add(index)
        else:
            if gain > highest:
                best, highest = choice, gain
    return {index: (filling.score, slot, filling) for _, index, slot, filling in best if filling}
