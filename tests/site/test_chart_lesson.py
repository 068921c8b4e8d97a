"""The lesson "From chart to fretboard": its figures, and the claims that its prose makes about them."""

import json
import re
from html import unescape
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import gaai
from gaai.theory.chords import Chord
from gaai.theory.guitar.paths import smoothest_path
from gaai.theory.guitar.shapes import notes_of, shapes_for
from gaai.theory.harmony.voicings import continuous_voices
from macros.pages import chart

LESSON = "lessons/chart-to-fretboard/"
JAZZ = "Am7b5 D7b9 Gm7"


def chords(symbols):
    return [Chord.parse(symbol) for symbol in symbols.split()]


def names(notes):
    return " ".join(str(note.in_octave(None)) for note in notes)


@pytest.fixture(scope="module")
def html(site_dir):
    return (site_dir / LESSON / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("symbols", "lines"),
    [(JAZZ, ["G F# F", "C C Bb"]), ("Dm7 G7 Cmaj7", ["C B B", "F F E"]), ("Bm7 E7 Amaj7", ["A G# G#", "D D C#"])],
)
def test_guide_tones_make_two_lines_that_hold_or_fall_a_step(symbols, lines):
    found = list(zip(*chart.guide_lines(chords(symbols)), strict=True))
    assert [names(line) for line in found] == lines
    assert {start.midi - end.midi for line in found for start, end in pairwise(line)} <= {0, 1, 2}


def test_a_chart_that_a_figure_cannot_use_fails_the_build():
    with pytest.raises(ValueError, match="two guide tones, which C doesn't"):
        chart.chart_guide_lines("Dm7 G7 C")
    with pytest.raises(ValueError, match="Cmaj8"):
        chart.chart_numerals("Dm7 G7 Cmaj8", "numerals")


def test_the_d_g_and_b_strings_carry_the_upper_voices_over_an_alternating_root():
    song = chords(JAZZ)
    shapes = smoothest_path(song).shapes
    strings = [notes_of(shape.frets, chord=chord)[2:5] for shape, chord in zip(shapes, song, strict=True)]
    on_strings = {names(line) for line in zip(*strings, strict=True)}
    in_voices = {names(line) for line in list(zip(*continuous_voices(song).voicings, strict=True))[1:]}
    assert on_strings == in_voices == {"G F# F", "C C Bb", "Eb Eb D"}
    assert [shape.frets[0] is None for shape in shapes] == [False, True, False]


def test_the_first_shapes_start_at_the_nut_and_move_further():
    assert shapes_for(Chord.parse("Am7b5"))[0].is_open
    assert chart.chart_motion(JAZZ, smooth=False) > chart.chart_motion(JAZZ)


def test_the_loop_is_a_close_race_and_the_cadence_is_not():
    assert gaai.ask("analyse Am F C G").assumptions
    assert not gaai.ask(f"analyse {JAZZ}").assumptions


def test_the_bass_walks_down_the_scale(html):
    sound = re.search(r'data-gaai-sound="([^"]+)"><figcaption><span>The bass note', html)[1]
    assert [step[-1] for step in json.loads(unescape(sound))][:7] == [[60], [59], [57], [55], [53], [52], [50]]


def test_the_exercises_expect_the_textbook_answers(html):
    assert re.findall(r'data-expected="([^"]+)"', html) == ["E minor", "B", "C♯ G", "C/E", "3", "C♯m"]


def test_every_question_on_the_page_is_answered(html):
    questions = {unescape(each) for each in re.findall(r'data-gaai-ask="([^"]+)"', html)}
    assert len(questions) > 20
    assert [question for question in questions if gaai.ask(question).status != "answered"] == []


def test_the_tables_fit_a_phone_and_a_capo_s_row_shows_its_shapes(phone):
    phone.goto(LESSON)
    overflow = "boxes => boxes.map(box => box.scrollWidth - box.clientWidth)"
    assert set(phone.locator("html, .gaai-table__box").evaluate_all(overflow)) == {0}
    capos = phone.locator('[data-table="chart/capos"]')
    expect(capos.locator("tbody tr").first.locator("> *")).to_contain_text(["3", "G", "9 of 9"])
    capos.get_by_role("link", name="1", exact=True).tap()
    expect(phone.locator("[data-gaai-answer] .gaai-card__headline")).to_contain_text("A E/G♯ F♯m")
