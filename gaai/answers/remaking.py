"""A chord with another quality, or with one more note."""

from dataclasses import replace

from gaai.answer import Answer, Assumption, Exhibits, clarify
from gaai.answers import answers
from gaai.answers.chord_cards import chord_answer
from gaai.answers.showing import chord_staff, spelled
from gaai.prose import listed, show
from gaai.requests.chords import SpellChord
from gaai.requests.remaking import AddTone, Remake
from gaai.requests.values import Degree
from gaai.theory.chords import Chord, tone
from gaai.theory.intervals import Interval
from gaai.theory.remaking import remade, with_added, with_triad

_SEVENTH = 7


@answers(Remake)
def remake(asked: Remake) -> Answer:
    chord, kind = asked.chord, asked.kind.degrees
    result = remade(chord, kind)
    if result == chord:
        return replace(chord_answer(chord, f"{show(chord)} is that already: {spelled(chord)}."), value=chord)
    if not _has_a_name(result):
        return _nameless(chord)
    headline = f"{show(chord)} becomes {show(result)} ({spelled(result)}): {_changes(chord, result)}."
    answer = _changed(chord, result, headline)
    if len(kind) == 3 and (other := with_triad(chord, kind)) != result and _has_a_name(other):
        remark = Assumption("The seventh changes with the chord.", show(other), SpellChord(other))
        return replace(answer, assumptions=[remark])
    return answer


def _changes(chord: Chord, result: Chord) -> str:
    gone = {note.letter: note for note in chord.notes if note not in result.notes}
    new = {note.letter: note for note in result.notes if note not in chord.notes}
    moved = [f"{show(note)} moves to {show(new[letter])}" for letter, note in gone.items() if letter in new]
    dropped = [f"{show(note)} goes" for letter, note in gone.items() if letter not in new]
    return listed([*moved, *dropped, *(f"{show(note)} comes in" for letter, note in new.items() if letter not in gone)])


@answers(AddTone)
def add_tone(asked: AddTone) -> Answer:
    """A plain seventh is the minor one, as a bare 7 in a symbol is."""
    chord, degree = asked.chord, asked.degree.interval
    is_a_plain_seventh = asked.degree.open and degree.number == _SEVENTH
    own = tone(chord, degree.number) if asked.degree.open else None
    note = own or chord.root + (Interval(_SEVENTH, -1) if is_a_plain_seventh else degree)
    if note in chord.notes:
        return replace(chord_answer(chord, f"{show(chord)} has {show(note)} already: {spelled(chord)}."), value=chord)
    result = with_added(chord, replace(note - chord.root, number=degree.number))
    if not _has_a_name(result):
        return _nameless(chord)
    answer = _changed(chord, result, f"Adding {show(note)} to {show(chord)} makes {show(result)}: {spelled(result)}.")
    major = Assumption("Took the minor seventh.", "the major seventh", replace(asked, degree=Degree(degree)))
    return replace(answer, assumptions=[major] if is_a_plain_seventh else [])


def _has_a_name(chord: Chord) -> bool:
    try:
        return Chord.parse(str(chord)) == chord
    except ValueError:
        return False


def _nameless(chord: Chord) -> Answer:
    return clarify(f"That turns {show(chord)} into no chord that has a usual name.", SpellChord(chord))


def _changed(chord: Chord, result: Chord, headline: str) -> Answer:
    return replace(
        chord_answer(result, headline),
        value=result,
        exhibits=lambda: Exhibits([chord_staff("Before and after", (chord, result))]),
    )
