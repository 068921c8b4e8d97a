"""Name a chord from its notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Exhibits, clarify
from gaai.answers import answers
from gaai.answers.showing import degree_mark, kind_of, position_of
from gaai.exhibits import NoteMap, Staff, Step
from gaai.prose import listed, numeral_name, show, spaced
from gaai.requests.chords import POSITIONS
from gaai.requests.intervals import IntervalBetween
from gaai.requests.naming import NameChord
from gaai.requests.sets import DescribeSet
from gaai.theory.chord_scales import Verdict
from gaai.theory.chords import Chord
from gaai.theory.harmony.analysis import analyse
from gaai.theory.naming import names_for
from gaai.theory.notes import Note, pitch_classes, rising

_MOST_ALTERNATIVES = 3


@answers(NameChord)
def of_notes(asked: NameChord) -> Answer:
    has_octaves = asked.notes[0].octave is not None
    heard = sorted(asked.notes, key=lambda note: note.midi) if has_octaves else asked.notes
    notes = list(dict.fromkeys(note.in_octave(None) for note in filter(None, (asked.bass, *heard))))
    names = names_for(notes, bass=notes[0], spelled=True)
    if not names:
        other = IntervalBetween(notes[0], notes[-1]) if len(notes) <= 2 else DescribeSet(tuple(notes))
        return clarify(f"I know no usual chord name for {spaced(notes)}.", other)
    if asked.part == "inversion":
        # Only its spelling tells which inversion of a symmetrical chord this is.
        as_spelled = (names[0].degrees, set(notes))
        names = tuple(sorted(names, key=lambda name: (name.degrees, set(name.notes)) != as_spelled))
    answer, best = named(names, rising(notes, 55), spaced(notes)), names[0]
    headline, position = answer.headline.removesuffix("."), position_of(best)
    if position is not None and (position or asked.part == "inversion"):
        headline += f" in {POSITIONS[position]}"
    if asked.key:
        headline += f": {numeral_name(analyse([best], asked.key)[0].numeral)} in {show(asked.key)}"
    if asked.part == "root":
        headline += f", with the root {show(best.root)}"
    is_told = asked.bass or has_octaves
    lowest = [] if is_told else [Assumption(f"Took the first note, {show(notes[0])}, as the lowest.")]
    return replace(answer, headline=f"{headline}.", assumptions=lowest)


def named(names: Sequence[Chord], placed: Sequence[Note], subject: str) -> Answer:
    """The best of some names for notes that have octaves. `subject` opens the headline."""
    best, others = names[0], names[1 : 1 + _MOST_ALTERNATIVES]
    marks = tuple(degree_mark(note, best, Verdict.CHORD_TONE) for note in placed)
    roles = dict.fromkeys(
        f"{show(mark.note.in_octave(None))} is the {'root' if mark.label == '1' else mark.label}" for mark in marks
    )
    return Answer(
        headline=f"{subject} is {show(best)}, {kind_of(best)}.",
        value=best,
        also=(*names, *(replace(name, bass=None) for name in names), position_of(best)),
        facts={"chord": best, "alternatives": others, "notes": best.notes},
        explanation=[f"Counted from {show(best.root)}: {listed(roles)}.", *_remarks(best, others, placed)],
        suggestions=[f"what can I play over {best}", f"how do I play {best}"],
        exhibits=lambda: Exhibits(
            [
                Staff(f"{show(best)}, as voiced", (Step(marks, show(best)),)),
                NoteMap(f"The notes of {show(best)}", marks),
            ]
        ),
    )


def _remarks(best: Chord, others: Sequence[Chord], placed: Sequence[Note]) -> Iterator[str]:
    plain = [note.in_octave(None) for note in placed]
    if misspelled := [note for note in plain if note not in (*best.notes, best.bass)]:
        yield f"{show(best)} is properly spelled {spaced(best.notes)}, so {listed(misspelled)} is taken by its sound."
    if best.bass:
        yield f"The lowest note, {show(best.bass)}, is not the root, so it goes after the slash."
    if missing := [note for note in best.notes if note.pitch_class not in pitch_classes(placed)]:
        yield f"It leaves out {listed(missing)}, which the chord can spare."
    if others:
        yield f"The same pitches are also {listed(others, 'or')}. The bass and the key decide."
