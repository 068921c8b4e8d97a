import random

import pytest

from gaai.theory.chords import Chord, chord_on, sounding
from gaai.theory.naming import names_for
from gaai.theory.notes import Note, pitch_classes, spellings
from gaai.theory.qualities import CHORD_TYPES


def names(text, spelled=True):
    notes = [Note.parse(name) for name in text.split()]
    return [str(chord) for chord in names_for(notes, bass=notes[0], spelled=spelled)]


@pytest.mark.parametrize(
    ("notes", "due"),
    [
        ("E G C", "C/E"),
        ("C E A", "Am/C"),
        ("C E G A", "C6"),
        ("A C E G", "Am7"),
        ("B D F A", "Bm7b5"),
        ("D F A B", "Dm6"),
        ("A Bb D F", "Bbmaj7/A"),
        ("F# A C# G#", "F#madd9"),
        ("G C D", "Gsus4"),
        ("C D G", "Csus2"),
        ("C E Bb", "C7"),
        ("G F B E", "G13"),
        ("D C E G", "C/D"),
        ("C4 G4 C5", "C5"),
        ("Gb Bb Db", "Gb"),
        ("C E G Bb Eb", "C7#9"),
    ],
)
def test_the_name_that_players_use_comes_first(notes, due):
    assert names(notes)[0] == due


def test_the_other_usual_name_follows():
    assert "C6/A" in names("A C E G")


def test_spelling_finds_the_root_of_a_symmetric_chord():
    assert names("G Bb C# E")[0] == "C#dim7/G"
    assert names("G Bb C# E", spelled=False)[0] == "Gdim7"
    assert names("C Eb Gb A")[0] == "Cdim7"


@pytest.mark.parametrize(("notes", "due"), [("G# C D#", "Ab"), ("Db E Ab", "C#m"), ("Gb D A", "D/F#")])
def test_unspelled_notes_take_the_usual_spelling(notes, due):
    assert names(notes, spelled=False)[0] == due


def test_without_a_bass_there_is_no_slash():
    assert names_for([Note("E"), Note("G"), Note("C")], bass=None, spelled=True)[0] == Chord.parse("C")


@pytest.mark.parametrize("notes", ["C", "C C", "C E", "C Db D"])
def test_some_notes_make_no_chord(notes):
    assert names(notes) == []


@pytest.mark.parametrize("suffix", CHORD_TYPES)
def test_every_basic_type_is_among_the_names_of_its_notes(suffix):
    for root in map(Note.parse, ("C", "F#", "Bb")):
        chord = chord_on(root, suffix)
        assert chord in names_for(chord.notes, bass=root, spelled=True)


@pytest.mark.parametrize("spelled", [True, False])
def test_any_name_holds_every_note_and_reads_back(spelled):
    rng = random.Random(4)
    named = 0
    for _ in range(300):
        notes = [spellings(pitch)[0] for pitch in rng.sample(range(12), rng.randint(2, 7))]
        for chord in names_for(notes, bass=notes[0], spelled=spelled):
            named += 1
            assert pitch_classes(notes) <= pitch_classes(sounding(chord))
            assert (chord.bass or chord.root).pitch_class == notes[0].pitch_class
            assert Chord.parse(str(chord)) == chord
    assert named > 300


def test_a_root_that_is_not_played_is_a_last_resort():
    assert names("F# C F")[0] == "D7#9/F#"
    assert "C9/E" not in names("E G Bb D")
