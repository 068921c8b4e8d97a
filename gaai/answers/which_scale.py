"""A scale found from its notes, steps, formula or altered degrees."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from gaai.answer import Answer, Offer, clarify
from gaai.answers import answers
from gaai.answers.scale_cards import scale_answer
from gaai.prose import capital, listed, ordinal, scale_name, show, signs, spaced
from gaai.requests.scales import Aspect, ScaleFacts
from gaai.requests.values import Degree, ScaleType
from gaai.requests.which_scale import ScaleOfFormula, ScaleOfNotes, ScaleOfSteps, ScalesHolding, ScaleWith
from gaai.theory.chord_scales import CATALOGUE
from gaai.theory.intervals import Interval, degrees
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.scales import FORMULAS, MODES, SEMITONES, Scale

_MOST_LISTED = 6
_NO_SCALE = "No scale that I know holds all of those notes."
_PLAINEST_FIRST = tuple(dict.fromkeys(("major", "natural minor", *CATALOGUE, *FORMULAS)))


@answers(ScaleOfNotes)
def of_notes(asked: ScaleOfNotes) -> Answer:
    notes = [note.in_octave(None) for note in asked.notes]
    pitches = pitch_classes(notes)
    for scale in (Scale(notes[0], name) for name in _PLAINEST_FIRST):
        if pitch_classes(scale.notes) == pitches:
            headline = f"Starting on {show(notes[0])}, those notes are {show(scale)}."
            return replace(scale_answer(scale, True, headline), value=scale)
    if scales := _holding(notes):
        return clarify("Several scales hold those notes, and none has just them.", *map(ScaleFacts, scales))
    return clarify(_NO_SCALE)


@answers(ScalesHolding)
def holding(asked: ScalesHolding) -> Answer:
    notes = list(dict.fromkeys(note.in_octave(None) for note in asked.notes))
    scales = _holding(notes)
    if not scales:
        return Answer(headline=_NO_SCALE, facts={"scales": []})
    more = f", among {len(scales)} that start on one of them" if len(scales) > _MOST_LISTED else ""
    return Answer(
        headline=f"{listed(notes)} are in {listed(scales[:_MOST_LISTED])}{more}.",
        facts={"scales": scales},
        explanation=[f"{show(scale)} is {spaced(scale.notes)}." for scale in scales[:_MOST_LISTED]],
        suggestions=[Offer(show(scale), ScaleFacts(scale)) for scale in scales[:3]],
    )


def _holding(notes: Sequence[Note]) -> list[Scale]:
    """The usual scales on any of these notes that hold them all, smallest first."""
    scales = (Scale(tonic, name) for tonic in dict.fromkeys(notes) for name in CATALOGUE)
    fitting = (scale for scale in scales if pitch_classes(notes) <= pitch_classes(scale.notes))
    return sorted(fitting, key=lambda scale: len(scale.notes))


@answers(ScaleOfFormula)
def of_formula(asked: ScaleOfFormula) -> Answer:
    formula = " ".join(asked.formula.items)
    try:
        wanted = {degree.semitones % 12 for degree in degrees(formula)}
    except ValueError:
        return clarify(f"{signs(formula)} is not a row of degrees, such as 1 2 ♭3 4 5.")
    name = next((name for name in _PLAINEST_FIRST if SEMITONES[name] == wanted), None)
    if name is None:
        return _with_one_more(formula, wanted)
    answer = scale_answer(Scale(Note("C"), name), False, f"{signs(formula)} is {scale_name(name)}.")
    return replace(answer, value=ScaleType(name))


@answers(ScaleOfSteps)
def of_steps(asked: ScaleOfSteps) -> Answer:
    *above, total = accumulate(asked.steps.sizes, initial=0)
    if total != 12:
        return clarify(f"{asked.steps} adds up to {total} semitones, and a scale's steps must make 12.")
    name = next((name for name in _PLAINEST_FIRST if SEMITONES[name] == set(above)), None)
    if name is None:
        return clarify(f"I know no name for a scale with the steps {asked.steps}.")
    answer = scale_answer(Scale(Note("C"), name), False, f"{asked.steps} is the step pattern of {scale_name(name)}.")
    return replace(answer, value=ScaleType(name))


def _with_one_more(formula: str, wanted: set[int]) -> Answer:
    """A scale that has no name may be a known one with a note added."""
    for name in _PLAINEST_FIRST:
        if len(SEMITONES[name]) == len(wanted) - 1 > 4 and SEMITONES[name] < wanted:
            added = [degree for degree in degrees(formula) if degree.semitones % 12 not in SEMITONES[name]]
            headline = f"{signs(formula)} is {scale_name(name)} with an added {listed(added)}."
            return scale_answer(Scale(Note("C"), name), False, headline)
    return clarify(f"I know no name for a scale with the degrees {signs(formula)}.")


def _from_base(mark: Interval, base: ScaleType) -> Interval:
    """A raised sixth in minor is the natural one."""
    is_undone = Interval(mark.number, -mark.alteration) in FORMULAS[base.name]
    return Interval(mark.number) if is_undone else mark


def _as_changed(mark: Interval, given: Degree) -> Interval | str:
    if mark.alteration == given.interval.alteration:
        return given.interval
    return f"{ordinal(mark.number)} {'raised' if given.interval.alteration > 0 else 'lowered'}"


@answers(ScaleWith)
def with_degrees(asked: ScaleWith) -> Answer:
    names, headline = _changed(asked.base, asked.marks) if asked.base else _having(asked.marks)
    if not names:
        every = ScaleFacts(ScaleType("major"), (Aspect.MODES,))
        return clarify(f"I know no scale like that, with {listed(each.interval for each in asked.marks)}.", every)
    return replace(scale_answer(Scale(Note("C"), names[0]), False, headline, scales=names), value=ScaleType(names[0]))


def _changed(base: ScaleType, given: Sequence[Degree]) -> tuple[list[str], str]:
    """The one scale that the changes make of another, if it has a name."""
    marks = [_from_base(degree.interval.simple, base) for degree in given]
    kept = [degree for degree in FORMULAS[base.name] if degree.number not in {mark.number for mark in marks}]
    wanted = {degree.semitones % 12 for degree in (*kept, *marks)}
    names = [name for name in _PLAINEST_FIRST if SEMITONES[name] == wanted][:1]
    changes = listed(map(_as_changed, marks, given))
    return names, f"{capital(scale_name(base.name))} with the {changes} is {listed(map(scale_name, names))}."


def _having(given: Sequence[Degree]) -> tuple[list[str], str]:
    """The modes that have these degrees, or else any scales, led by one that alters no others."""
    marks, described = {degree.interval.simple for degree in given}, listed(degree.interval for degree in given)
    having = [name for name in CATALOGUE if marks <= set(FORMULAS[name])]
    names = [name for name in having if name in MODES["major"]] or having
    exact = [name for name in names if {degree for degree in FORMULAS[name] if degree.alteration} == marks]
    if len(names) == 1 or not exact:
        verb = "has" if len(names) == 1 else "have"
        return names, f"{capital(listed(map(scale_name, names)))} {verb} the {described}."
    others = [name for name in names if name != exact[0]]
    also = f"{listed(map(scale_name, others))} {'alters' if len(others) == 1 else 'alter'} more notes besides"
    return [exact[0], *others], f"{capital(scale_name(exact[0]))} has just the {described}; {also}."
