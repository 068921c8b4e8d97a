"""The degrees of a key: their names, their notes and the chords on them."""

from dataclasses import replace

from gaai.answer import Answer, clarify
from gaai.answers import answers
from gaai.answers.chord_cards import chord_answer
from gaai.answers.key_cards import guises_of, in_any_key, key_answer
from gaai.answers.showing import kind_of, spelled
from gaai.prose import a, capital, listed, ordinal, show
from gaai.requests.key_degrees import BetweenDegrees, DegreeName, Guise, NamedDegree, WhoseDegree
from gaai.requests.keys import Aspect
from gaai.requests.values import Degree, Number
from gaai.theory.chords import Chord, chord_on
from gaai.theory.harmony.numerals import diatonic_chord
from gaai.theory.intervals import Interval
from gaai.theory.keys import DEGREE_NAMES, Key, key_with
from gaai.theory.notes import Note

_RAISED = "In minor the seventh is raised, so that it lies a semitone below the tonic."


@answers(NamedDegree)
def named_degree(asked: NamedDegree) -> Answer:
    key, name = asked.key, asked.name
    number, note = _degree(key, name)
    chord = _chord_on_degree(key, number, note, sevenths=asked.guise is Guise.SEVENTH)
    own_key = Key(note, "major" if key.triads[number - 1].suffix == "" else "minor")
    if asked.guise is Guise.KEY:
        answer = key_answer(key, f"The {name} key of {show(key)} is {show(own_key)}.", Aspect.RELATED, note=note)
        return replace(answer, value=own_key, also=guises_of(own_key))
    if asked.guise is not Guise.NOTE:
        headline = f"The {name} {asked.guise.removesuffix(' chord')} of {show(key)} is {show(chord)}: {spelled(chord)}."
        return replace(key_answer(key, headline, Aspect.TRIADS, note=note, chord=chord), value=chord)
    change = "" if note in key.notes else "lowered " if name == "subtonic" else "raised "
    headline = f"The {name} of {show(key)} is {show(note)}, its {change}{ordinal(number)} degree."
    answer = key_answer(key, headline, Aspect.NOTES, note=note)
    raised = [_RAISED] if change == "raised " else []
    return replace(
        answer,
        value=note,
        also=(chord, own_key, _chord_on_degree(key, number, note, sevenths=True)),
        explanation=[*answer.explanation, *raised, f"The chord on it is {show(chord)}: {spelled(chord)}."],
    )


def _degree(key: Key, name: str) -> tuple[int, Note]:
    """The leading tone and the subtonic lie a semitone and a tone below the tonic, in either mode."""
    if name in ("leading tone", "subtonic"):
        return 7, key.tonic + Interval(7, -1 if name == "subtonic" else 0)
    return DEGREE_NAMES.index(name) + 1, key.notes[DEGREE_NAMES.index(name)]


@answers(DegreeName)
def degree_name(asked: DegreeName) -> Answer:
    name, note = DEGREE_NAMES[asked.number - 1], key_with(0).notes[asked.number - 1]
    lowered = ", or the subtonic where it lies a whole tone below the tonic" if asked.number == 7 else ""
    headline = (
        f"The {ordinal(asked.number)} scale degree, {asked.number}, is the {name}{lowered}: {show(note)} in C major."
    )
    also = (Number(asked.number), Degree(Interval(asked.number), open=True))
    answer = in_any_key("major", headline, Aspect.NOTES)
    return replace(answer, value=name, also=also, facts={"degree": asked.number, "name": name})


@answers(BetweenDegrees)
def between_degrees(asked: BetweenDegrees) -> Answer:
    key = key_with(0, asked.mode)
    (_, low), (_, high) = _degree(key, asked.low), _degree(key, asked.high)
    interval = high - low
    headline = (
        f"In a {asked.mode} key, the {asked.low} up to the {asked.high} is {a(interval.name)}: "
        f"{show(low)} to {show(high)} in {show(key)}."
    )
    return replace(in_any_key(asked.mode, headline, Aspect.NOTES), value=interval, facts={"interval": interval})


def _chord_on_degree(key: Key, number: int, root: Note, *, sevenths: bool) -> Chord:
    chord = diatonic_chord(number, key, sevenths)
    if chord.root == root:
        return chord
    if root == key.tonic + Interval(7):
        return chord_on(root, "dim7" if sevenths else "dim")
    return chord_on(root, "7" if sevenths else "")


@answers(WhoseDegree)
def whose_degree(asked: WhoseDegree) -> Answer:
    note, number = asked.note.in_octave(None), asked.number
    if asked.kind:
        return _whose_tone(note, number, asked.kind.degrees)
    major = Key(note - Interval(number))
    minor = Key(note - Interval(number, -1), "minor") if number in (3, 6) else major.parallel
    keys = [key for key in (major, minor) if asked.mode in (None, key.mode)]
    if asked.of_a_chord and number == 7:
        owners: list[Key | Chord] = [chord_on(major.tonic, "maj7"), chord_on(note - Interval(7, -1), "7")]
    else:
        owners = [key.triads[0] if asked.of_a_chord and number in (1, 3, 5) else key for key in keys]
    place = _member(number) if asked.of_a_chord else f"{DEGREE_NAMES[number - 1]}, or {ordinal(number)} degree,"
    answer = key_answer(keys[0], f"{show(note)} is the {place} of {listed(map(_in_full, owners))}.", Aspect.NOTES)
    return replace(answer, value=owners[0], also=owners[1:])


def _whose_tone(note: Note, number: int, degrees: tuple[Interval, ...]) -> Answer:
    degree = next((each for each in degrees if each.number == number), None)
    if degree is None:
        return clarify(f"{capital(kind_of(Chord(note, degrees)))} has no {ordinal(number)}.")
    chord = Chord(note - degree, degrees)
    headline = f"{show(note)} is the {_member(number)} of {_in_full(chord)}."
    return replace(chord_answer(chord, headline), topic="chord", value=chord)


def _member(number: int) -> str:
    return "root" if number == 1 else ordinal(number)


def _in_full(owner: Key | Chord) -> str:
    """A bare letter would pass for a note."""
    return f"{show(owner)} major" if isinstance(owner, Chord) and not owner.suffix else show(owner)
