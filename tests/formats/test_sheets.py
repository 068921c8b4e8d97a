import re
import unicodedata

import pytest

from gaai import Interval, Key, Song
from gaai.formats.errors import SongError
from gaai.formats.reading import read_song
from tests.formats.samples import CHORDS, LYRICS, SAMPLES, lyrics, symbols

TONE = Interval.parse("M2")
VERSE = "G       C      D\nBread is on the sill\n"
AS_SAVED = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "no-break spaces": lambda text: re.sub("(?<=[^>\n ])  +", lambda gap: "\u00a0" * len(gap[0]), text),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "typeset signs": lambda text: text.replace("F#", "F♯"),
}


@pytest.mark.parametrize("saved", AS_SAVED)
@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_song_however_it_was_saved(name, saved):
    text = AS_SAVED[saved](SAMPLES[name])
    song = Song.parse(text)
    assert (song.format, song.title, song.key, song.capo) == (name, "Café on Mill Lane", Key.parse("G"), 2)
    assert (symbols(song), lyrics(song), str(song)) == (CHORDS, LYRICS, text)
    assert [section.name for section in song.sections] == ["Intro", "Verse 1", "Chorus"]
    assert song.playing_order[:5] == (0, 1, 0, 1, 2)
    assert [change.lyric for change in song.changes[3:5]] == ["Bread is ", "on the caf"]
    assert symbols(song + TONE) == "A F#m7 D A E/G# F#m D E7 D E7 A"


@pytest.mark.parametrize(
    ("line", "moved"),
    [
        ("[Guitar Solo] Em C G D", "[Guitar Solo] F#m D A E"),
        ("Harmonica break: Em C", "Harmonica break: F#m D"),
        ("Outro G D Em", "Outro A E F#m"),
        ("SOLO (over G C G D)", "SOLO (over A D A E)"),
        ("Em  C  G  hold", "F#m D  A  hold"),
        ("G C D (let it ring, a bit longer)", "A D E (let it ring, a bit longer)"),
        ("G   C   <- palm mute", "A   D   <- palm mute"),
        ("G↓ C↓↑ D*", "A↓ D↓↑ E*"),
        ("G -> C -> D...", "A -> D -> E..."),
        ("G-C-D/F#-G", "A-D-E/G#-A"),
        ("G, C, D x2", "A, D, E x2"),
        ("Gx2 C(x3) D", "Ax2 D(x3) E"),
        ("G/// C/// D/ /", "A/// D/// E/ /"),
        ("G---C---D---", "A---D---E---"),
        ("G-------", "A-------"),
        ("A-7 D-7 G-7", "B-7 E-7 A-7"),
        ("C  /B  Am  /G", "D  /C# Bm  /A"),
        ("(D)", "(E)"),
        ("A", "B"),
        ("Am", "Bm"),
        ("G (Am) [C] D7(b9)", "A (Bm) [D] E7(b9)"),
        ("C7 (b9)   A minor", "D7 (b9)   B minor"),
        ("am f c g", "bm g d a"),
        ("C      G     g f (bass notes)", "D      A     a g (bass notes)"),
        ("End on G7", "End on A7"),
        ("G hold", "A hold"),
        ("Am hold", "Bm hold"),
        ("G riff C", "A riff D"),
        ("G, then C, then D", "A, then D, then E"),
        ("Bb7M  Gm7(9)  C7/9  D°", "C7M   Am7(9)  D7/9  E°"),
        ("**G**    **C**", "**A**    **D**"),
        ("G    C    D7(xx0212)", "A    D    E7(xx0212)"),
        ("[ch]G[/ch]  [ch]Em[/ch]  [ch]C[/ch]", "[ch]A[/ch]  [ch]F#m[/ch] [ch]D[/ch]"),
        ("A: | C / / / | Am / G / |", "A: | D / / / | Bm / A / |"),
        ("[B] | C | G |", "[B] | D | A |"),
        ("B  |: C | G :|", "B  |: D | A :|"),
        ("A | D | E", "B | E | F#"),
        ("|C|G7|Am|", "|D|A7|Bm|"),
        ("3/4 | C | G | Fine", "3/4 | D | A | Fine"),
        ("G   C  (b c d)  D", "A   D  (c# d e) E"),
        ("Bb#11 D4", "C(#11) E4"),
        ("С   G   Аm", "D   A   Bm"),
        ("Chorus (key change to Bb)", "Chorus (key change to C)"),
        ("Key: B flat major", "Key: C major"),
        ("Capo 3 (sounds in Bb)", "Capo 3 (sounds in C)"),
        ("Key: A (G shapes)", "Key: B (A shapes)"),
    ],
)
def test_every_chord_on_a_line_moves(line, moved):
    song = Song.parse(f"{VERSE}\n{line}\n") + TONE
    assert (str(song).splitlines()[-1], song.doubts) == (moved, ())


@pytest.mark.parametrize(
    "line",
    [
        "A little light is on for me",
        "Am I home before the snow?",
        "Go, go, go",
        "Ah Ah Ah",
        "La La La",
        "Do you know a bad bee",
        "E la luna sale",
        "Em teu olhar",
        "Hm hm hm",
        "A man",
        "A - men",
        "A.M. radio",
        "E|3 2 0|\nB|0 0 1|",
        "Mary: A day will come",
        "[A]\n| N.C. |",
        "[Verse A]",
        "Part B",
        "D D U U D U",
        "Strum: D  DU  D-U",
        "Strumming:\nD D D D",
        "Tuning: D A D G A D",
        "Standard tuning (E A D G B E)",
        "E A D G B E",
        "Original key: Bb",
        "Flow: V1 C B C",
        "Cadd9 x32033",
        "G: 3-2-0-0-0-3    D: x-x-0-2-3-2",
        "F = 2010",
        "G       C\n320003  x32010",
        "e|--0--|\nB|-1-3-|\nG|2----|\nD|-----| x2",
        "G-----5--7---\nD--5h7-------\nA------------",
        "https://example.org/A/B/C",
        "--------",
    ],
)
def test_a_line_with_no_chords_stays(line):
    song = Song.parse(f"{VERSE}\n{line}\n")
    assert symbols(song) == "G C D"
    assert str(song + TONE).endswith(f"\n\n{line}\n")


@pytest.mark.parametrize(
    ("line", "doubted"),
    [
        ("This version goes from F to Fm at the very end.", ["F", "Fm"]),
        ("Minuet in G", ["G"]),
        ("Emaj8  Cmaj8", ["Emaj8", "Cmaj8"]),
        ("G (Cmja) D", ["Cmja"]),
    ],
)
def test_what_looks_like_a_chord_and_stays_is_pointed_at(line, doubted):
    song = Song.parse(f"{VERSE}\n{line}")
    assert [(doubt.text, doubt.line) for doubt in song.doubts] == [(text, 4) for text in doubted]


@pytest.mark.parametrize(
    ("line", "typed", "repaired"),
    [
        ("G   Emaj8   C", "Emaj8", "G   Emaj7   C"),
        ("G   Cmja7   D", "Cmja7", "G   Cmaj7   D"),
        ("| Em | xyz | C |", "xyz", "| Em | (xyz) | C |"),
        ("[G]Oats in [D}barn", "[D}", "[G]Oats in [D]barn"),
        ("[G]Oats in [Dmaj8]barn", "Dmaj8", "[G]Oats in [Dmaj7]barn"),
        ("C G a F", "a", "C G Am F"),
        ("E A B7 H7 E B", "H7", "E A B7 B7 E B"),
    ],
)
def test_a_repair_keeps_the_whole_sheet(line, typed, repaired):
    verse = VERSE if "H" not in line else "E    A    B\nBread is on the sill\n"
    with pytest.raises(SongError, match=re.escape(f"“{typed}” on line 3")) as raised:
        Song.parse(f"{verse}{line}\nand on it goes")
    assert raised.value.choices[0].text == f"{verse}{repaired}\nand on it goes"
    assert all(Song.parse(choice.text) for choice in raised.value.choices)


@pytest.mark.parametrize(
    ("text", "chords", "order"),
    [
        ("| C | % | F G7 | % |", "C C F G7 F G7", "0123"),
        ("| C | G |\n| %% | F |", "C G C G F", "01234"),
        ("|: Dm7 | G7 |\n|1. C | N.C. :|2. C6 ||", "Dm7 G7 C C6", "0123014"),
        ("| C | G | x3\n| F |", "C G F", "0101012"),
        ("| C |: G :| x3", "C G", "0111"),
        ("| C | G | Fine\n| F | D.C. al Fine", "C G F", "01201"),
        ("[Chorus]\nC G\n[Verse]\nF Am\n[Chorus]", "C G F Am", "012301"),
        ("{soc}\n[C]la [G]la\n{eoc}\n[F]lo\n{chorus}", "C G F", "01201"),
        ("{soc}\n[C]la [G]la\n{eoc}\n{transpose: 2}\n[F]lo\n{chorus}", "C G G D A", "01234"),
    ],
)
def test_repeats(text, chords, order):
    song = Song.parse(text)
    assert (symbols(song), "".join(map(str, song.playing_order))) == (chords, order)


@pytest.mark.parametrize(
    ("text", "beats"),
    [("| C G | F |", [2, 2, 4]), ("| C / / G |", [3, 1]), ("| C F G |", [2, 1, 1]), ("Time: 6/8\n| C G |", [3, 3])],
)
def test_chords_share_their_bar(text, beats):
    assert [change.beats for change in Song.parse(text).changes] == beats


@pytest.mark.parametrize(
    ("text", "names", "chords", "moved"),
    [
        ("G  Hm  H7  Em\nWind im Feld", "German", "G Bm B7 Em", "A  C#m C#7 F#m\nWind im Feld"),
        ("[F]Wind [B]im [Hdim]Feld [Es]ja", "German", "F Bb Bdim Eb", "[G]Wind [C]im [Cisdim]Feld [F]ja"),
        ("G   h   a   D/Fis", "German", "G Bm Am D/F#", "A   cis h   E/Gis"),
        ("{key: Do}\n[Do]Luna [Sol7]mar [Lam]azul", "solfège", "C G7 Am", "{key: Re}\n[Re]Luna [La7]mar [Sim]azul"),
        ("DO    SOL/SI  LAm\nLa luna e il mare", "solfège", "C G/B Am", "RE    LA/DO#  SIm\nLa luna e il mare"),
        ("Do   Rém  Sib   Fa\nla la la la", "solfège", "C Dm Bb F", "Ré   Mim  Do    Sol\nla la la la"),
        ("C    G    Am   F\nDo Re Mi\nC    G", "letters", "C G Am F C G", "D    A    Bm   G\nDo Re Mi\nD    A"),
    ],
)
def test_a_sheet_comes_back_in_its_own_names(text, names, chords, moved):
    song = Song.parse(text)
    assert (song.names, symbols(song), str(song + TONE)) == (names, chords, moved)


@pytest.mark.parametrize(
    ("text", "chords"),
    [
        ("{meta: key D}\n[*Coda]Row [D]the [*G]boat [A]home", "D A"),
        ("{c: Intro: G D}\n{comment: Play it in G}\n[C]la", "G D C"),
        ("{sot}\ne|--[3]--|\nB|--0----|\n{eot}\n{start_of_ly}\nc4 [d] e\n{end_of_ly}\n[C]la [G]la", "C G"),
        ("{define: G base-fret 1 frets 3 2 0 0 0 3}\n#[A]\n[C]la [G]la", "C G"),
        ("{sog}\nA || G7 . | % . | C~D . ||  twice\n|S dn . up . |\n{eog}", "G7 G7 C D"),
        ("(G)Row the (C)boat\n(D)gently home", "G C D"),
        ("Row (G) the boat (C) gently\nall the (D) way home", "G C D"),
        ("[G]A [C]day\n[Am]Am [D]I", "G C Am D"),
        ("Chords used: G C D\n\nG    C\nRow the boat", "G C"),
    ],
)
def test_only_chords_are_read(text, chords):
    assert symbols(Song.parse(text)) == chords


@pytest.mark.parametrize(
    ("heading", "key", "capo"),
    [
        ("Capo III", None, 3),
        ("Capo on 2nd fret", None, 2),
        ("No capo", None, 0),
        ("Key: Em", "E minor", 0),
        ("Key of G\nCapo: 4", "G major", 4),
        ("Key: Bb\nCapo 3", "G major", 3),
        ("Mill Lane (demo). Bpm: 92. Key: A. Capo @ 2.", "G major", 2),
        ("The key is a little high", None, 0),
    ],
)
def test_the_key_is_the_one_that_the_chords_are_written_in(heading, key, capo):
    song = Song.parse(f"{heading}\n\n{VERSE}")
    assert (song.key and str(song.key), song.capo) == (key, capo)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("C G\n" * 1001, "2,000 chords"),
        ("C G\n" + " " * 64_000, "64,000 characters"),
        ("only some words", "no chords"),
        ("<song><lyrics>.G C</song>", "XML is broken"),
    ],
    ids=range(4),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_song(text)


def test_a_capo_that_no_neck_has_room_for_is_reported():
    song = Song.parse(f"Capo 14\n{VERSE}")
    assert (song.capo, [doubt.text for doubt in song.doubts]) == (0, ["14"])
