"""The interval between two notes, the note at an interval from one, and intervals by themselves."""

from dataclasses import replace

from gaai.answer import Answer, Assumption, Sameness, clarify
from gaai.answers import answers
from gaai.answers.interval_cards import interval_answer
from gaai.prose import a, capital, counted, listed, show
from gaai.requests.base import typed
from gaai.requests.intervals import (
    ComparePitches,
    CompareSizes,
    Inflect,
    IntervalBetween,
    IntervalSize,
    InvertInterval,
    NoteAt,
    NotesBetween,
    Unit,
)
from gaai.requests.values import Degree, Direction, Semitones, Stack
from gaai.theory.intervals import Interval, number_name, stacked, usual_interval
from gaai.theory.keys import Key
from gaai.theory.notes import LETTERS, Note, at_midi, plainest_spellings, semitones_above, shorter_way
from gaai.theory.transposition import simplest_interval

_MOST_SEMITONES = 48
_TOO_FAR = f"That is further than I go: the limit is {_MOST_SEMITONES} semitones."


@answers(IntervalBetween)
def between(asked: IntervalBetween) -> Answer:
    start, end = asked.start, asked.end
    if start.octave is None or end.octave is None:
        falls = asked.direction is Direction.DOWN
    else:
        falls = (end.octave, LETTERS.index(end.letter)) < (start.octave, LETTERS.index(start.letter))
    interval = start - end if falls else end - start
    if start == end and start.octave is None and asked.direction:
        # From C up to C is the next C.
        interval = Interval(8)
    way = " down" if falls else ""
    headline = f"{show(start)}{way} to {show(end)} is {a(interval.name)} ({_size(interval, asked.unit)})."
    assumptions = []
    if asked.key:
        assumptions.append(Assumption(f"The key, {show(asked.key)}, makes no difference to an interval's name."))
    if start.octave is None and asked.direction is None:
        downward = replace(asked, direction=Direction.DOWN)
        assumptions.append(Assumption("Measured upward from the first note.", "downward", downward))
    return replace(interval_answer(start, interval, falls, headline), assumptions=assumptions)


def _size(interval: Interval, unit: Unit | None) -> str:
    semitones = counted(interval.semitones, "semitone")
    if unit is Unit.TONES:
        return f"{semitones}, or {interval.semitones / 2:g} in whole steps"
    if unit is Unit.OCTAVES:
        return f"{semitones}, or {_in_octaves(interval.semitones)}"
    return semitones


def _in_octaves(semitones: int) -> str:
    octaves, rest = divmod(semitones, 12)
    if octaves < 1:
        return "less than an octave"
    return f"{counted(octaves, 'octave')} and {counted(rest, 'semitone')}" if rest else counted(octaves, "octave")


@answers(NoteAt)
def note_at(asked: NoteAt) -> Answer:
    start, size, key, falls = asked.start, asked.size, asked.key, asked.direction is Direction.DOWN
    if _is_too_far(size):
        return clarify(_TOO_FAR)
    if isinstance(size, Semitones):
        interval = _spelling_of(start, size.count, falls)
    elif not isinstance(size, Degree):
        interval = _named(size)
    elif key:
        interval = _within(key, start, size.interval, falls)
    else:
        number = size.interval.number
        offers = (replace(asked, size=Interval(number, change)) for change in (0, -1))
        return clarify(f"Which {number_name(number)}: major or minor? They are a semitone apart.", *offers)
    end = start - interval if falls else start + interval
    name = typed(interval if isinstance(size, Degree) else size)
    distance = f"{name} {'below' if falls else 'above'} {show(start)}"
    headline = f"{capital(distance)} is {show(end)}."
    assumptions = []
    if key and isinstance(size, Degree):
        headline = f"In {show(key)}, the key's own note is {show(end)}, {distance}."
    elif key:
        assumptions.append(Assumption(f"The key, {show(key)}, makes no difference to a named interval."))
    if asked.direction is None:
        assumptions.append(Assumption("Measured upward.", "downward", replace(asked, direction=Direction.DOWN)))
    answer = interval_answer(start, interval, falls, headline)
    return replace(answer, value=end, any_spelling=isinstance(size, Semitones), assumptions=assumptions)


def _within(key: Key, start: Note, interval: Interval, falls: bool) -> Interval:
    """The interval of that number which lands on a note of the key."""
    letter = (start - interval if falls else start + interval).letter
    own, plain = next(note for note in key.notes if note.letter == letter), start.in_octave(None)
    return replace(plain - own if falls else own - plain, number=interval.number)


def _spelling_of(start: Note, semitones: int, falls: bool) -> Interval:
    """The usual interval of that size, unless it would land on a name that few use, such as F♭."""
    usual = usual_interval(semitones)
    end = start - usual if falls else start + usual
    return usual if -6 <= end.fifths <= 10 else simplest_interval([start], -semitones if falls else semitones)


@answers(NotesBetween)
def notes_between(asked: NotesBetween) -> Answer:
    start, end = asked.start, asked.end
    if start.octave is not None and end.octave is not None and end.midi < start.midi:
        start, end = end, start
    gap = end.midi - start.midi if start.octave is not None else semitones_above(start, end) or 12
    if gap > 12:
        return clarify("Those are over an octave apart, so every note lies between them.", IntervalBetween(start, end))
    spellings = [plainest_spellings((start.pitch_class + step) % 12) for step in range(1, gap)]
    names = listed("/".join(map(show, each)) for each in spellings)
    way = f"Going up from {show(start)} to {show(end)}"
    headline = f"{way}, you pass {names}." if spellings else f"There is no note between {show(start)} and {show(end)}."
    notes = tuple(each[0] for each in spellings)
    answer = between(IntervalBetween(start, end, Direction.UP))
    return replace(
        answer,
        headline=headline,
        value=notes[0] if len(notes) == 1 else None,
        any_spelling=True,
        facts={**answer.facts, "notes": notes},
        explanation=[f"{answer.headline} Each semitone is one key of a piano, or one fret."],
    )


@answers(Inflect)
def inflect(asked: Inflect) -> Answer:
    note, falls, size = asked.note, asked.semitones < 0, Interval(1, abs(asked.semitones))
    result = note - size if falls else note + size
    verb = f"{'doubly ' if size.alteration > 1 else ''}{'flattened' if falls else 'sharpened'}"
    plain = plainest_spellings(result.pitch_class)
    twin = "" if result.in_octave(None) in plain else f", the same pitch as {show(plain[0])}"
    answer = interval_answer(note, size, falls, f"{show(note)} {verb} is {show(result)}{twin}.")
    reason = f"It moves {'down' if falls else 'up'} {counted(size.alteration, 'semitone')}, and keeps its letter."
    return replace(answer, value=result, explanation=[reason])


@answers(IntervalSize)
def size_of(asked: IntervalSize) -> Answer:
    if _is_too_far(asked.size):
        return clarify(_TOO_FAR)
    interval = _named(asked.size)
    name = "a tritone (an augmented fourth or a diminished fifth)" if interval.semitones == 6 else a(interval.name)
    start = _example_start(interval)
    size, example = _size(interval, asked.unit), f"as from {show(start)} up to {show(start + interval)}"
    if isinstance(asked.size, Semitones):
        headline = f"{size}{',' if asked.unit else ''} is usually {name}, {example}."
        return replace(_in_general(interval, headline), any_spelling=True)
    if isinstance(asked.size, Stack):
        answer = _in_general(interval, f"{capital(typed(asked.size))} is {name}: {size}, {example}.")
        parts = " + ".join(str(part.semitones) for part in asked.size.parts)
        return replace(answer, explanation=[f"In semitones, {parts} = {interval.semitones}.", *answer.explanation])
    return _in_general(interval, f"{capital(name)} is {size}, {example}.")


def _is_too_far(size: Interval | Semitones | Stack | Degree) -> bool:
    if isinstance(size, Stack):
        return stacked(size.parts).semitones > _MOST_SEMITONES
    return isinstance(size, Semitones) and not 0 <= size.count <= _MOST_SEMITONES


def _named(size: Interval | Semitones | Stack) -> Interval:
    if isinstance(size, Stack):
        return stacked(size.parts)
    return usual_interval(size.count) if isinstance(size, Semitones) else size


def _example_start(interval: Interval) -> Note:
    return Note("C", octave=4 if interval.number >= 8 else None)


def _in_general(interval: Interval, headline: str) -> Answer:
    answer = interval_answer(_example_start(interval), interval, False, headline)
    return replace(answer, facts={**answer.facts, "from": None, "to": None})


@answers(InvertInterval)
def invert(asked: InvertInterval) -> Answer:
    interval = asked.interval
    headline = f"{capital(a(interval.name))} inverts to {a(interval.inversion.name)}."
    return replace(_in_general(interval, headline), value=interval.inversion)


@answers(CompareSizes)
def compare_sizes(asked: CompareSizes) -> Answer:
    if _is_too_far(asked.first) or _is_too_far(asked.second):
        return clarify(_TOO_FAR)
    first, second = _named(asked.first), _named(asked.second)
    gap = first.semitones - second.semitones
    headline = _compared(asked, first, second)
    is_so = {"bigger": gap > 0, "smaller": gap < 0}.get(asked.relation, gap == 0)
    reaches = [
        f"From C, {a(each.name)} reaches {show(Note('C') + each)}, which counts {counted(each.number, 'letter')}."
        for each in (first, second)
    ]
    return replace(_in_general(first, headline), value=None, is_so=Sameness.of(is_so), explanation=reaches)


def _compared(asked: CompareSizes, first: Interval, second: Interval) -> str:
    low, high = sorted((first, second), key=lambda each: each.semitones)
    gap, size = high.semitones - low.semitones, counted(low.semitones, "semitone")
    if first == second:
        return f"Both are {a(first.name)}: {size}, or the {show(first)} of a scale or a chord."
    if gap == 0:
        return f"{capital(a(first.name))} and {a(second.name)} are both {size}, spelled differently."
    if gap == 12 and first.simple == second.simple:
        return f"{capital(a(high.name))} is {a(low.name)} plus an octave, so both reach a note of the same name."
    relation = "smaller" if asked.relation == "smaller" else "bigger"
    winner, other = sorted(
        (asked.first, asked.second), key=lambda each: _named(each).semitones, reverse=relation == "bigger"
    )
    return (
        f"The {_with_its_step(winner)} is {relation}, by {counted(gap, 'semitone')}: it has "
        f"{_named(winner).semitones}, and {a(_with_its_step(other))} {_named(other).semitones}."
    )


def _with_its_step(size: Interval | Semitones) -> str:
    """Those who ask of half and whole steps may not know them as seconds."""
    step = {Semitones(1): "half step", Semitones(2): "whole step"}.get(size) if isinstance(size, Semitones) else None
    return f"{step} ({_named(size).name})" if step else _named(size).name


@answers(ComparePitches)
def compare_pitches(asked: ComparePitches) -> Answer:
    """Without octaves, the two are taken as near each other as they can be."""
    first, second = asked.first, asked.second
    has_octaves = first.octave is not None and second.octave is not None
    gap = first.midi - second.midi if has_octaves else shorter_way(second.pitch_class, first.pitch_class)
    low, high = (second, first) if gap > 0 else (first, second)
    distance = "an octave" if abs(gap) == 12 else counted(abs(gap), "semitone")
    if gap == 0:
        headline = f"{show(first)} and {show(second)} are the same pitch."
    elif asked.direction is Direction.UP:
        headline = f"{show(high)} is higher than {show(low)}, by {distance}."
    else:
        headline = f"{show(low)} is lower than {show(high)}, by {distance}."
    bottom = low if has_octaves else at_midi(low, 60)
    answer = interval_answer(bottom, at_midi(high, bottom.midi + abs(gap)) - bottom, False, headline)
    return replace(
        answer,
        value=None,
        is_so=Sameness.of(gap > 0 if asked.direction is Direction.UP else gap < 0),
        explanation=["Octave numbers change at C, and belong to the letter: B♯3 sounds as C4, middle C."],
        assumptions=[] if has_octaves else [Assumption("With no octaves, took the two as near as they can be.")],
    )
