import random

import pytest

from gaai.theory.chords import Chord, chord_on
from gaai.theory.harmony.cadences import CadenceKind
from gaai.theory.harmony.key_finding import is_close, rank_keys
from gaai.theory.intervals import Interval
from gaai.theory.keys import WRITTEN_KEYS, Key
from gaai.theory.notes import note_at_fifths

# Everyday progressions, model-labelled.
EVERYDAY = {
    "G": (
        "G Em C G D, G D/F# Em C C D7 G, G C D, G G D Am C, G D Em C, G C G D, G Cadd9 Dsus4 G, "
        "C D G, Am D G, G B C Cm, G F C G, G7 C7 D7"
    ),
    "A": "A F#m Bm D E, A7 D7 E7, A7 A7 A7 A7 D7 D7 A7 A7 E7 D7 A7 E7, A5 D5 E5",
    "C": (
        "C E7 Am F, Dm7 G7, C G Am F, C F G, C Am F G, C Am Dm G, C A7 Dm G7, Am Dm G C, F G C, F G7 C, "
        "Dm G C, G7 C, C F, C G, C G7, C, Cmaj7, C Am, C F Fm C, C C7 F Fm, C E F Fm, C Bb F C, C Ab Bb C, "
        "C D F C, C7 F7 C7 C7 F7 F7 C7 C7 G7 F7 C7 G7, Em7 A7 Dm7 G7 Cmaj7, Em7 Am7 Dm7 G7, E7 A7 D7 G7 C, "
        "Dm7 Db7 Cmaj7, Fm7 Bb7 Cmaj7, Cmaj7 C#dim7 Dm7 G7, Dm7 G7 Cmaj7 A7, Dm7 G7 Cmaj7 Fmaj7, "
        "Dm7 G7 Cmaj7 Am7, Dm7 G7 Em7 A7 Dm7 G7 Cmaj7, C G Am Em F C F G, C Em F G, C Dm Em F, "
        "F G Em Am Dm G C, Fmaj7 G7 Em7 Am7 Dm7 G7 Cmaj7, Cmaj7 Ebmaj7 Abmaj7 Dbmaj7, C D7 G7 C, C D7 Dm7 G7, "
        "Am7 Dm7 G7 Cmaj7, Cmaj7 Fmaj7, Cmaj7 Am7 Dm7 G7, Cmaj7 Dm7 Em7 Fmaj7, Dm G7, C G Dm F, C F Am G, "
        "Dm7 G7 C6, F C G Am F G C"
    ),
    "Cm": "Dm7b5 G7 Cm7, Dm7b5 G7, Cm Ab Eb Bb, Cm Fm G7",
    "F": (
        "Fmaj7 Dm7 Gm7 C7, F G7 C7 F, F Dm Gm7 C7 F, F7 Bb7 F7 Cm7 F7 Bb7 Bdim7 F7 D7 Gm7 C7 F7 D7 Gm7 C7, "
        "Gm7 C7 Fmaj7 Bbmaj7"
    ),
    "Am": (
        "Am Dm E7 Am, Am F C G, Am G F E, Am G F G, Am Dm Em, E7 Am, Am E7, Am Dm, Am, "
        "Am7 Dm7 Am7 Am7 Dm7 Dm7 Am7 Am7 F7 E7 Am7 E7, Am C D F Am C E E, Am F G, Am F Dm E, Am G C F, "
        "Am AmMaj7 Am7 Am6, Am Bb E7 Am, Am Em G D Am, Bm7b5 E7, Bm7b5 E7 Am"
    ),
    "Eb": "Eb Cm Ab Bb7 Eb",
    "Dm": "Dm C Bb A, Em7b5 A7b9 Dm7 Dm7, Dm Gm A7, Dm Bb C Dm",
    "D": "Em7 A7 Dmaj7, D A Bm G, D C G D, Dsus4 D Dsus2 D, D G A7 D",
    "Gm": "Am7b5 D7b9 Gm7",
    "Em": "Em C G D, Em D C B7, Am7 D7 Gmaj7 Cmaj7 F#m7b5 B7 Em, E5 G5 A5, E5 C5 D5 E5, Em Am B7",
    "E": "E D A E, E7 A7 E7 B7 A7 E7, E A B7, E G A E",
    "Bm": "Bm F# A E G D Em F#",
    "Bb": "Bb6 G7 Cm7 F7",
}


def chords(text):
    return [Chord.parse(symbol) for symbol in text.split()]


@pytest.mark.parametrize(("key", "text"), [(key, text) for key, all_ in EVERYDAY.items() for text in all_.split(", ")])
def test_everyday_progressions(key, text):
    assert rank_keys(chords(text))[0].key == Key.parse(key)


@pytest.mark.parametrize("key", WRITTEN_KEYS, ids=str)
def test_an_unresolved_two_five_is_spelled_as_its_chords_are(key):
    assert rank_keys([key.sevenths[1], chord_on(key.notes[4], "7")])[0].key == key


def test_transposing_the_chords_transposes_the_whole_ranking():
    rng = random.Random(1)
    suffixes = ["", "m", "7", "m7", "maj7", "m7b5", "dim7", "5", "sus4"]
    for _ in range(40):
        song = [chord_on(note_at_fifths(rng.randint(-4, 5)), rng.choice(suffixes)) for _ in range(rng.randint(1, 10))]
        up = Interval.parse(rng.choice(["m2", "M2", "m3", "A4", "P5", "M7"]))
        expected = [(Key(guess.key.tonic + up, guess.key.mode), guess.score) for guess in rank_keys(song)]
        assert [(guess.key, guess.score) for guess in rank_keys([chord + up for chord in song])] == expected


def test_the_evidence_can_be_counted_by_hand():
    best = rank_keys(chords("C A7 Dm7 G7 C F Fm C F#"))[0]
    assert (best.length, best.fitting, best.colouring, best.on_tonic) == (9, 6, 2, 3)
    assert (best.starts_on_tonic, best.ends_on_tonic, best.resolves_last, best.blues) == (True, False, True, False)
    assert best.cadences == (
        (CadenceKind.TWO_FIVE_ONE, tuple(chords("Dm7 G7 C"))),
        (CadenceKind.PLAGAL, tuple(chords("Fm C"))),
    )


@pytest.mark.parametrize(("text", "key"), [("F G Am", "Am"), ("Ab Bb C", "C")])
def test_an_aeolian_cadence_outweighs_the_first_chord(text, key):
    best = rank_keys(chords(text))[0]
    assert (best.key, best.cadences) == (Key.parse(key), ((CadenceKind.AEOLIAN, tuple(chords(text))),))


def test_a_closing_turnaround_is_not_the_ending():
    assert rank_keys(chords("Fmaj7 G7 C6 Dm7 G7"))[0].ends_on_tonic


@pytest.mark.parametrize(("text", "blues"), [("A7 D7 A7 E7", True), ("A A7 D7 A E7 A", False), ("A7 D E", False)])
def test_a_blues_needs_sevenths_on_one_and_four(text, blues):
    assert next(guess for guess in rank_keys(chords(text)) if guess.key == Key.parse("A")).blues == blues


@pytest.mark.parametrize(
    ("text", "other"), [("Am F C G", "C"), ("C D Em G", "G"), ("Dm7 G7 Cmaj7", None), ("C F G C", None)]
)
def test_only_a_real_rival_is_close(text, other):
    best, runner_up = rank_keys(chords(text))[:2]
    assert (runner_up.key if is_close(best, runner_up) else None) == (other and Key.parse(other))


def test_no_chords_have_no_key():
    with pytest.raises(ValueError, match="without chords"):
        rank_keys([])
