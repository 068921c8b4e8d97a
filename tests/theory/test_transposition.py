import pytest

from gaai.theory.chords import Chord
from gaai.theory.keys import Key, key_with
from gaai.theory.notes import Note
from gaai.theory.transposition import shifted, simplest_interval


@pytest.mark.parametrize(
    ("chords", "semitones", "due"),
    [
        ("E B C#m A", -2, "D A Bm G"),
        ("C G/B Am F", 1, "Db Ab/C Bbm Gb"),
        ("Am Dm E", -1, "G#m C#m D#"),
        ("Dm Gm A7", 1, "Ebm Abm Bb7"),
        ("F C G", 1, "Gb Db Ab"),
        ("Bb7", 2, "C7"),
        ("C#7 F#", 12, "C#7 F#"),
        ("Cb", 0, "Cb"),
    ],
)
def test_lands_in_the_usual_key(chords, semitones, due):
    assert " ".join(map(str, shifted([Chord.parse(name) for name in chords.split()], semitones))) == due


@pytest.mark.parametrize("mode", ["major", "minor"])
@pytest.mark.parametrize("signature", range(-7, 8))
def test_a_key_never_lands_beyond_six_accidentals(signature, mode):
    triads = key_with(signature, mode).triads
    for semitones in (*range(-11, 0), *range(1, 12)):
        assert abs(Key(shifted(triads, semitones)[0].root, mode).signature) <= 6


@pytest.mark.parametrize("semitones", range(-25, 26))
def test_the_interval_has_the_size_asked_for(semitones):
    for values in ([], [Note.parse("Fb")], [Note.parse("B#3")], [Chord.parse("Ebm")]):
        assert simplest_interval(values, semitones).semitones == abs(semitones)


def test_single_notes_take_their_commonest_names():
    names = [str(Note("C") + simplest_interval([Note("C")], semitones)) for semitones in range(12)]
    assert " ".join(names) == "C C# D Eb E F F# G Ab A Bb B"
