"""The facts, working and figures that every answer about one chord has."""

from collections.abc import Iterator
from functools import partial

from gaai.answer import Answer, Exhibits, Suggestion
from gaai.answers.showing import chord_marks, kind_of, one_by_one, spelled
from gaai.exhibits import NoteMap, Staff, Step
from gaai.prose import capital, show, spaced
from gaai.theory.chords import Chord, family, tone
from gaai.theory.intervals import Interval, formula_of
from gaai.theory.scales import Scale


def other_topics(chord: Chord) -> list[Suggestion]:
    return [f"how do I play {chord}", f"what can I play over {chord}"]


def omits_the_eleventh(chord: Chord) -> bool:
    is_a_thirteenth = Interval(13) in chord.degrees and tone(chord, 7) is not None
    return is_a_thirteenth and Interval(3) in chord.degrees and not tone(chord, 11)


def chord_answer(chord: Chord, headline: str, **more_facts: object) -> Answer:
    facts = {"chord": chord, "root": chord.root, "bass": chord.bass, "notes": chord.notes}
    return Answer(
        headline=headline,
        facts={**facts, "formula": formula_of(chord.degrees), **more_facts},
        explanation=list(_working(chord)),
        suggestions=other_topics(chord),
        exhibits=partial(_exhibits, chord),
    )


def _working(chord: Chord) -> Iterator[str]:
    yield (
        f"{capital(kind_of(chord))} has the degrees {spaced(chord.degrees)}, counted along the major scale of its "
        f"root, {spaced(Scale(chord.root, 'major').notes)}."
    )
    yield f"Each degree keeps its own letter, which gives {spelled(chord)}."
    if chord.bass:
        standing = "a chord tone, so this is an inversion" if chord.bass in chord.notes else "added beneath the chord"
        yield f"The note after the slash goes in the bass. {show(chord.bass)} is {standing}."
    if omits_the_eleventh(chord):
        yield "The 11 is left out, as it would rub against the major third."
    if Interval(11) in chord.degrees and family(chord) == "7" and not tone(chord, 3):
        yield "The third is left out, as the 11 would rub against it."


def _exhibits(chord: Chord) -> Exhibits:
    marks = chord_marks(chord)
    staff = Staff(f"{show(chord)}: note by note, then together", (*one_by_one(marks), Step(marks, show(chord))))
    return Exhibits([staff, NoteMap(show(chord), marks)])
