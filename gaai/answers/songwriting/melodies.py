"""A melody's key, and chords for it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from gaai.answer import Answer, Assumption, Exhibits, Offer
from gaai.answers import answers
from gaai.answers.showing import as_melody
from gaai.exhibits import Mark, Staff, Step, Table
from gaai.prose import first_few, listed, show, some_of, spaced
from gaai.requests.progression import Analyse
from gaai.requests.songwriting import Harmonise, KeyOfMelody
from gaai.theory.chords import Chord
from gaai.theory.keys import WRITTEN_KEYS, Key
from gaai.theory.notes import Note, pitch_classes, rising
from gaai.theory.songs import song_of
from gaai.theory.songwriting.melodies import CLOSE, SPARE, chords_holding, harmonised, key_of_melody

# As MIDI numbers: where a melody with no octaves starts, and its chords.
_MELODY, _BACKING = 60, 43
_MOST_RUNS, _MOST_RIVALS = 12, 4


@answers(KeyOfMelody)
def key_of(asked: KeyOfMelody) -> Answer:
    notes = asked.notes
    key, names = key_of_melody(notes), dict.fromkeys(note.in_octave(None) for note in notes)
    others = [each for each in WRITTEN_KEYS if each != key and set(names) <= set(each.notes)]
    explanation = ["A melody's key is the one whose tonic chord it dwells on, and above all ends on."]
    if outside := [note for note in names if note not in key.notes]:
        explanation.append(f"It has {listed(outside)} from outside the signature of {show(key)}.")
    named = some_of([*map(show, others)], _MOST_RIVALS)
    rivals = f" Its notes also fit {named}." if others else ""
    return Answer(
        headline=f"The melody is most likely in {show(key)}.{rivals}",
        value=key,
        facts={"notes": notes, "key": key},
        explanation=explanation,
        suggestions=[Offer("Chords for it", Harmonise(notes, key))],
        exhibits=lambda: Exhibits([_staff("With likely chords", notes, harmonised(notes, key, SPARE), key)]),
    )


@answers(Harmonise)
def harmonise(asked: Harmonise) -> Answer:
    notes = asked.notes
    key = asked.key or key_of_melody(notes)
    close, spare = (harmonised(notes, key, change) for change in (CLOSE, SPARE))
    changes = [chord for chord, _ in groupby(close)]
    explanation = [
        f"Put {_runs(notes, close)}. Each has its melody notes in it, "
        "and the key's three primary chords are tried first."
    ]
    if spare != close:
        pairs = zip(notes, spare, strict=True)
        passing = dict.fromkeys(note for note, chord in pairs if note.pitch_class not in pitch_classes(chord.notes))
        letting = f", letting {listed(passing)} pass between chord notes" if passing else ""
        explanation.append(f"With fewer changes: {_runs(notes, spare)}{letting}.")
    explanation.append(
        "Rhythm decides between them: notes that are long, or on the beat, most need to be in the chord."
    )
    other = replace(asked, key=key.relative)
    return Answer(
        headline=f"In {show(key)}, try {_row(changes) if len(notes) > 1 else _choices(notes[0], key)}.",
        value=tuple(changes),
        facts={"notes": notes, "key": key, "chords": close, "result": changes},
        explanation=explanation,
        assumptions=[] if asked.key else [Assumption(f"Took the key as {show(key)}.", show(key.relative), other)],
        suggestions=[Offer("Analyse these chords", Analyse(song_of(changes), key))] if len(changes) > 1 else [],
        exhibits=lambda: _exhibits(notes, key, close, spare),
    )


def _row(changes: Sequence[Chord]) -> str:
    chords = first_few([show(chord) for chord in changes], _MOST_RUNS)
    return f"the chords {chords}" if len(changes) > 1 else f"the chord {chords} throughout"


def _choices(note: Note, key: Key) -> str:
    return f"{listed(chords_holding(note, key), 'or')} under {show(note)}"


def _runs(notes: Sequence[Note], chords: Sequence[Chord]) -> str:
    runs = groupby(zip(chords, notes, strict=True), key=lambda pair: pair[0])
    return first_few(
        [f"{show(chord)} under {spaced(note for _, note in run)}" for chord, run in runs], _MOST_RUNS, ", "
    )


def _staff(title: str, notes: Sequence[Note], chords: Sequence[Chord], key: Key) -> Staff:
    placed = notes if all(note.octave is not None for note in notes) else as_melody(notes, _MELODY)
    steps = []
    for note, chord, last in zip(placed, chords, [None, *chords], strict=False):
        step = Step((Mark(note),))
        # A staff leaves out a label that only repeats its note's name.
        label = f"{show(chord)} maj" if str(chord) == note.name else show(chord)
        steps.append(step if chord == last else replace(step, label=label, backing=rising(chord.notes, _BACKING)))
    return Staff(title, tuple(steps), key)


def _exhibits(notes: Sequence[Note], key: Key, close: Sequence[Chord], spare: Sequence[Chord]) -> Exhibits:
    staves = [_staff("The melody with its chords", notes, close, key)]
    if spare != close:
        staves.append(_staff("With fewer changes", notes, spare, key))
    names = dict.fromkeys(note.in_octave(None) for note in notes)
    rows = tuple((show(note), listed(chords_holding(note, key), "or")) for note in names)
    return Exhibits([*staves, Table("Other choices", ("Note", "Chords that have it"), rows)])
