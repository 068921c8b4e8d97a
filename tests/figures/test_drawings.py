"""Each drawing is read back from its geometry, as a reader would read it."""

import random
from itertools import combinations
from math import atan2, tau

import pytest

from gaai import Key
from gaai.exhibits import Mark, Step
from gaai.figures.circles import circle_of_fifths, pitch_clock
from gaai.figures.diagram import Barre, barres, chord_diagram
from gaai.figures.fretboard import fretboard
from gaai.figures.keyboard import keyboard
from gaai.figures.svg import marker
from gaai.figures.voices import depths, voice_lines
from gaai.prose import show
from gaai.theory.chord_scales import Verdict
from gaai.theory.keys import key_with
from gaai.theory.notes import at_midi, spellings
from tests.figures.samples import GUITAR, descendants, diagram, marks, steps, words


def hour(node, drawing):
    centre = drawing.attributes["width"] / 2
    return round(atan2(node.attributes["x"] - centre, centre - node.attributes["y"]) / tau * 12) % 12


def test_each_verdict_has_a_shape_of_its_own():
    outlines = {marker(0, 0, *marks("C4", "", verdict), "").children[0].attributes["d"] for verdict in Verdict}
    assert len(outlines) == len(Verdict)


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        ("C4 Eb4 F#4", "F# G G# A A# B C C# D D# E F F# G G# A A# B"),
        ("Cb4 B#3 E3 G#4", "D# E F F# G G# A A# B C C# D D# E F F# G G# A A#"),
    ],
)
def test_keyboard_markers_sit_on_their_keys(names, keys):
    drawn = keyboard(marks(names))
    rects = {
        each.attributes["x"] + each.attributes["width"] // 2: each for each in descendants(drawn) if each.name == "rect"
    }
    assert ["black" in rects[x].attributes["class_"] for x in sorted(rects)] == ["#" in key for key in keys.split()]
    key_at = dict(zip(sorted(rects), marks(keys), strict=True))
    found = {
        words(each)[0]: key_at[each.attributes["x"]].note.pitch_class for each in descendants(drawn, "gaai-marker")
    }
    assert found == {show(mark.note.in_octave(None)): mark.note.pitch_class for mark in marks(names)}


def test_the_fretboard_shows_every_place_for_a_note_and_no_other():
    markers = list(descendants(fretboard(marks("B#3 Gb4")), "gaai-marker"))
    low_to_high = sorted({each.attributes["y"] for each in markers}, reverse=True)
    found = {}
    for each in markers:
        string, fret = low_to_high.index(each.attributes["y"]), int(float(each.attributes["x"][:-1]) / 100 * 13)
        found[string, fret] = words(each)[0]
        assert each.attributes["data_midi"] == GUITAR[string] + fret
    names = {0: "B♯", 6: "G♭"}
    places = {(string, fret): (GUITAR[string] + fret) % 12 for string in range(6) for fret in range(13)}
    assert found == {place: names[pitch] for place, pitch in places.items() if pitch in names}


def test_one_finger_on_several_strings_is_a_barre():
    assert barres(diagram("x-3-5-5-5-3", "013331")) == [Barre(1, 3, 1, 5), Barre(3, 5, 2, 4)]
    assert barres(diagram("x-0-2-2-2-0", "001230")) == []


@pytest.mark.parametrize(
    ("shape", "capo", "edge", "number", "rows"),
    [
        ("x-3-2-0-1-0", 0, ["gaai-nut"], [], [2, 1, 0]),
        ("x-3-2-0-1-0", 4, ["gaai-capo"], ["4"], [2, 1, 0]),
        ("x-7-9-0-12-x", 0, [], ["7"], [0, 2, 5]),
        ("x-7-9-0-8-x", 2, [], ["9"], [0, 2, 1]),
    ],
)
def test_a_diagram_says_where_on_the_neck_it_is(shape, capo, edge, number, rows):
    drawn = chord_diagram(diagram(shape, "032010", capo))
    assert [style for style in ("gaai-nut", "gaai-capo") if any(descendants(drawn, style))] == edge
    assert [words(each)[0] for each in descendants(drawn, "gaai-position")] == number
    dots = list(descendants(drawn, "gaai-marker"))
    assert [words(dot) for dot in dots] == [["3"], ["2"], ["1"]]
    heights = [dot.attributes["y"] for dot in dots]
    assert [(y - min(heights)) / 26 for y in heights] == rows
    assert max(heights) < drawn.attributes["height"]


@pytest.mark.parametrize("strings", range(4, 9))
def test_a_diagram_has_any_number_of_strings(strings):
    drawn = chord_diagram(diagram("-".join("0" * strings), "0" * strings, strings=range(40, 40 + strings)))
    across = {each.attributes["cx"] for each in descendants(drawn, "gaai-open")}
    assert len(across) == strings
    assert max(across) < drawn.attributes["width"]


def test_a_diagram_in_words():
    assert chord_diagram(diagram("x-0-2-2-2-x", "001110", capo=3)).attributes["aria_label"] == (
        "From the low string: muted; open, C; fret 5 with finger 1, G; fret 5 with finger 1, C; "
        "fret 5 with finger 1, E; muted. Finger 1 bars fret 5."
    )


def test_voices_are_marked_with_their_motion():
    [row] = voice_lines(steps("D4 F4 C5 | D4 G4 B4", "X"))
    assert [words(each)[0] for each in descendants(row, "gaai-motion")] == ["+2", "−1"]
    [held] = descendants(row, "gaai-held")
    assert held.attributes["y1"] == held.attributes["y2"]
    assert row.attributes["aria_label"] == "X to X: D stays, F rises 2 semitones to G, C falls 1 semitone to B."


@pytest.mark.parametrize("count", range(1, 20))
def test_rows_of_voices_draw_every_change_once(count):
    rows = voice_lines(steps("|".join(["C4"] * count)))
    shown = [[band.attributes["data_step"] for band in descendants(row, "gaai-band")] for row in rows]
    assert [0, *(step for row in shown for step in row[1:])] == list(range(count))
    assert sum(len(list(descendants(row, "gaai-held"))) for row in rows) == count - 1
    assert max(map(len, shown)) <= 5


def test_higher_voices_are_drawn_higher_and_never_touch():
    chance = random.Random(1)
    for _ in range(100):
        chords = [chance.sample(range(55, 75), 5) for _ in range(4)]
        depth = depths([Step(tuple(Mark(at_midi(spellings(p % 12)[0], p)) for p in chord)) for chord in chords])
        assert all(depth[low] > depth[high] for low, high in combinations(sorted(depth), 2))
        assert all(abs(depth[a] - depth[b]) > 22 for chord in chords for a, b in combinations(chord, 2))


def test_the_usual_circle_of_fifths():
    drawn = circle_of_fifths([Key.parse("C major")])
    names = [wedge.children[1] for wedge in descendants(drawn, "gaai-wedge")]
    clockwise = " ".join(words(name)[0] for name in sorted(names, key=lambda name: hour(name, drawn)))
    assert clockwise == "C Am G Em D Bm A F♯m E C♯m B G♯m F♯ D♯m D♭ B♭m A♭ Fm E♭ Cm B♭ Gm F Dm"


@pytest.mark.parametrize("signature", range(-14, 15))
def test_any_key_is_picked_out_at_its_hour_under_its_own_name(signature):
    key = key_with(signature)
    drawn = circle_of_fifths([key, key.relative])
    [first], [second] = descendants(drawn, "gaai-first"), descendants(drawn, "gaai-picked")
    assert (words(first), words(second)) == ([show(key.tonic)], [show(key.relative.tonic) + "m"])
    assert hour(first.children[1], drawn) == hour(second.children[1], drawn) == 7 * key.tonic.pitch_class % 12


def test_keys_that_sound_alike_share_a_place():
    [first] = descendants(circle_of_fifths([Key.parse("G# major"), Key.parse("Ab major")]), "gaai-first")
    assert words(first) == ["G♯", "A♭"]


def test_the_clock_picks_out_its_pitch_classes():
    drawn = pitch_clock((10, 0, 4))
    labels = [each.children[1] for each in descendants(drawn, "gaai-first")]
    assert [(hour(label, drawn), words(label)) for label in labels] == [(0, ["0"]), (4, ["4"]), (10, ["10"])]
