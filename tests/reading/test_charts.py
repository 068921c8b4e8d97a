import pytest

from gaai import ask
from gaai.exhibits import Sheet

SONG = """\
My Song in G

[Verse 1]
G        D/F#      Em
A day like any other day
    C           D7
Am I a fool to be so bad

Chorus:
C    D7    G   N.C.
Add a line, a key to my heart"""


def chords(text):
    answer = ask(text)
    assert answer.status == "answered", answer.headline
    return " ".join(answer.to_dict()["facts"]["chords"])


def sheet(text):
    return next(each.text for each in ask(text).exhibits().shown if isinstance(each, Sheet))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\u2028"])
def test_lyrics_labels_and_the_title_are_left_aside(line_end):
    assert chords(SONG.replace("\n", line_end)) == "G D/F# Em C D7 C D7 G"


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("| C | % | F G7 | % |", "C C F G7 F G7"),
        ("|: Dm7 | G7 :| x2\n|1. C | N.C. :|2. C6 ||", "Dm7 G7 C C6"),
        ("A: | C / / / | Am / G / |\nB: | F | G |", "C Am G F G"),
        ("{title: A Song}\n{key: G}\n[G]Be a [D/F#]bad [Em]boy\n[C]add a line", "G D/F# Em C"),
        ("Intro: G D Em C (x2)\nVerse: G D C", "G D Em C G D C"),
        ("Capo 2\nTuning: E A D G B E\n\nG  C  D\nla la la", "G C D"),
        ("C-G-Am-F", "C G Am F"),
        ("A-7-D7/F#-G", "Am7 D7/F# G"),
        ("C/G/Am/F", "C G Am F"),
    ],
)
def test_layouts(text, due):
    assert chords(text) == due


def test_an_unreadable_chord_is_pointed_at():
    answer = ask(SONG.replace("Em", "Emaj8"))
    assert answer.status == "clarify"
    assert "Emaj8" in answer.headline
    assert "line 4" in answer.explanation[0]


def test_a_key_line_is_the_readers_own_key():
    assert str(ask("Key: Em\nG D Em C\nG D C").facts["key"]) == "E minor"


@pytest.mark.parametrize("question", ["transpose to Bb\n{}", "{}\n\ntranspose to Bb", "up three semitones please:\n{}"])
def test_a_transposed_sheet_keeps_its_lyrics_and_columns(question):
    due = SONG.replace("G        D/F#      Em", "Bb       F/A       Gm")
    due = due.replace("    C           D7", "    Eb          F7").replace("C    D7    G   N.C.", "Eb   F7    Bb  N.C.")
    assert sheet(question.format(SONG)) == due


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("transpose | A-7(b5) | D7(b9) | G-7 | % | up a whole step", "| B-7(b5) | E7(b9) | A-7 | % |"),
        ("transpose to A\n{key: G}\n[G]Be a [D/F#]bad [Em]boy", "{key: A}\n[A]Be a [E/G#]bad [F#m]boy"),
        ("transpose B♭Δ7 E♭7 up a fourth", "E♭Δ7 A♭7"),
    ],
)
def test_a_transposed_sheet_keeps_its_style(text, due):
    assert sheet(text) == due


def test_the_best_capo_gives_the_sheet_back_in_shapes():
    assert sheet("best capo\nBb      F/A  Gm   Eb\nsome words go here") == "G       D/F# Em   C\nsome words go here"
