import pytest

from gaai import Chord, Key
from gaai.theory.chord_scales import judge_all, scale_in_key, usual_scales


@pytest.mark.parametrize(
    ("symbol", "verdicts"),
    [
        ("maj7", "cotocatcotoc"),
        ("m7", "catcotocatco"),
        ("7", "ctttcatcttco"),
        ("m7b5", "catcotcotoco"),
        ("dim7", "cotcotcotcot"),
    ],
)
def test_the_published_verdicts_hold_on_any_root(symbol, verdicts):
    for root in ("C", "F#", "Bb"):
        assert "".join(each.verdict[0] for each in judge_all(Chord.parse(root + symbol))) == verdicts


@pytest.mark.parametrize(
    ("symbol", "scales"),
    [
        ("C7#9", ("altered", "half-whole diminished")),
        ("C7#5", ("altered", "whole tone")),
        ("C13#11", ("lydian dominant",)),
        ("C6/9", ("ionian", "lydian", "mixolydian")),
        ("Cmaj7#5", ("lydian augmented",)),
        ("C/Bb", ("mixolydian",)),
        ("C7sus4b9", ("phrygian", "phrygian dominant")),
        ("Cmaj7b9", ()),
    ],
)
def test_a_chord_keeps_the_scales_that_hold_it(symbol, scales):
    assert usual_scales(Chord.parse(symbol)) == scales


@pytest.mark.parametrize(
    ("symbol", "key", "scale"),
    [
        ("A7", "C", "mixolydian b13"),
        ("E7", "Am", "phrygian dominant"),
        ("Cmaj7", "G", "lydian"),
        ("D7", "C", "mixolydian"),
        ("G7alt", "C", None),
    ],
)
def test_a_key_gives_one_scale(symbol, key, scale):
    assert scale_in_key(Chord.parse(symbol), Key.parse(key)) == scale
