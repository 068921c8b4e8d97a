import pytest

from gaai.theory.chords import Chord
from gaai.theory.guitar.capo import HIGHEST_USEFUL_FRET, ranked_capos, shapes_to_play, sounding_chords
from gaai.theory.guitar.shapes import notes_of
from gaai.theory.guitar.tunings import STANDARD, TUNINGS
from gaai.theory.notes import pitch_classes


def chords(text):
    return tuple(Chord.parse(name) for name in text.split())


@pytest.mark.parametrize(
    ("shapes", "fret", "heard"),
    [
        ("G Am Em C", 3, "Bb Cm Gm Eb"),
        ("G C D7", 1, "Ab Db Eb7"),
        ("C#m7", 1, "Dm7"),
        ("C G/B Am F", 4, "E B/D# C#m A"),
        ("Em", 7, "Bm"),
        ("D", 0, "D"),
    ],
)
def test_both_ways(shapes, fret, heard):
    assert sounding_chords(chords(shapes), fret) == chords(heard)
    assert shapes_to_play(chords(heard), fret) == chords(shapes)


@pytest.mark.parametrize(
    ("song", "fret"),
    [("G D Em C", 0), ("C G Am F", 0), ("Bb F/A Gm Eb", 3), ("Ab Eb Fm Db", 1), ("B F# G#m E", 4), ("Cm Fm G7", 3)],
)
def test_the_fret_that_guitarists_choose(song, fret):
    assert ranked_capos(chords(song))[0].fret == fret


def test_the_shapes_sound_the_song_at_every_fret():
    song = chords("Eb Bb/D Cm Ab Eb")
    capos = ranked_capos(song)
    assert sorted(capo.fret for capo in capos) == list(range(HIGHEST_USEFUL_FRET + 1))
    for capo in capos:
        for chord, shape in zip(song, capo.shapes, strict=True):
            frets = [None if fret is None else fret + capo.fret for fret in shape.frets]
            assert pitch_classes(filter(None, notes_of(frets, STANDARD))) == pitch_classes(chord.notes)


def test_a_chord_with_no_shape_is_marked():
    assert ranked_capos(chords("C G13b9#11"), TUNINGS["ukulele"])[0].shapes[1] is None


def test_no_song_has_no_capo():
    assert ranked_capos([]) == ()
