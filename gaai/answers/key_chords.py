"""Chords picked out by their kind, or by a note that they hold."""

from collections.abc import Sequence
from dataclasses import replace

from gaai.answer import Answer, Exhibits
from gaai.answers import answers
from gaai.answers.key_cards import in_any_key, key_answer
from gaai.answers.showing import chord_staff, kind_of, spelled
from gaai.prose import capital, listed, numeral_name, show
from gaai.requests.key_chords import ChordsHolding, ChordsInAnyKey, SomeChords
from gaai.requests.keys import Aspect
from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import numeral_of
from gaai.theory.keys import (
    key_with,
)
from gaai.theory.notes import Note
from gaai.theory.qualities import CHORD_TYPES

_TRIADS, _SEVENTHS = ("", "m", "dim", "aug"), ("maj7", "7", "m7", "m7b5", "dim7")


@answers(ChordsInAnyKey)
def chords_in_any_key(asked: ChordsInAnyKey) -> Answer:
    key, degrees = key_with(0, asked.mode), asked.kind.degrees
    chords = [chord for chord in (*key.triads, *key.sevenths) if chord.degrees == degrees]
    numerals = [numeral_name(numeral_of(chord, key)) for chord in chords]
    scale = "a major key" if asked.mode == "major" else "natural minor"
    kind = kind_of(Chord(key.tonic, degrees)).split(" ", 1)[1]
    found = f"{listed(numerals)}, which are {listed(chords)} in {show(key)}" if chords else "none"
    answer = in_any_key(asked.mode, f"The {kind}s of {scale}: {found}.", Aspect.TRIADS)
    return replace(answer, facts={"numerals": [numeral_of(chord, key) for chord in chords]})


@answers(SomeChords)
def some_chords(asked: SomeChords) -> Answer:
    key, notes, kind = asked.key, asked.holding, asked.kind
    chords = key.sevenths if asked.sevenths or (kind and len(kind.degrees) > 3) else key.triads
    if notes:
        fitting = [chord for chord in chords if _holds(chord, notes)]
        trait = f"{'lack' if asked.negated else 'contain'} {listed(notes)}"
    else:
        degrees = kind.degrees if kind else ()
        fitting = [chord for chord in chords if chord.degrees[: len(degrees)] == degrees]
        trait = f"are {'not ' if asked.negated else ''}{kind_of(Chord(key.tonic, degrees)).split(' ', 1)[1]}s"
    found = tuple(chord for chord in chords if (chord in fitting) != asked.negated)
    headline = (
        f"The chords of {show(key)} that {trait}: {listed(found)}." if found else f"No chords of {show(key)} {trait}."
    )
    return replace(key_answer(key, headline, Aspect.TRIADS, chords=found), value=found)


def _holds(chord: Chord, notes: Sequence[Note]) -> bool:
    return all(note.in_octave(None) in chord.notes for note in notes)


@answers(ChordsHolding)
def chords_holding(asked: ChordsHolding) -> Answer:
    first, noun = asked.holding[0].in_octave(None), "seventh chords" if asked.sevenths else "triads"
    kinds = [CHORD_TYPES[suffix].degrees for suffix in (_SEVENTHS if asked.sevenths else _TRIADS)]
    chords = (Chord(first - degree, degrees) for degrees in kinds for degree in degrees)
    found = tuple(chord for chord in chords if _holds(chord, asked.holding) and abs(chord.root.accidental) < 2)
    return Answer(
        headline=f"The {noun} that contain {listed(asked.holding)}: {listed(found) or 'none of the usual kinds'}.",
        value=found,
        facts={"chords": found},
        explanation=[f"Take {show(first)} as each note of each kind of chord in turn, keeping its spelling."]
        + [f"{show(chord)} is {spelled(chord)}." for chord in found],
        exhibits=lambda: Exhibits([chord_staff(capital(noun), found)] if found else []),
    )
