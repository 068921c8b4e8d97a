import random

import pytest

from gaai.theory.guitar.hand import fingering, least_effort


def shape(text):
    return fingering([None if fret == "x" else int(fret) for fret in text])


@pytest.mark.parametrize(
    ("frets", "fingers"),
    [
        ("x32010", "032010"),
        ("x02220", "001230"),
        ("320003", "210003"),
        ("022100", "023100"),
        ("xx0232", "000132"),
        ("022000", "023000"),
        ("xx0231", "000231"),
        ("320001", "320001"),
        ("320002", "320001"),
        ("x32310", "032410"),
        ("x21202", "021304"),
        ("xx0211", "000211"),
        ("133211", "134211"),
        ("x24432", "013421"),
        ("x13331", "012341"),
        ("x35353", "013141"),
        ("x32333", "021333"),
        ("x2323x", "013240"),
        ("3x443x", "103420"),
        ("355xxx", "134000"),
        ("000000", "000000"),
    ],
)
def test_the_fingering_that_is_taught(frets, fingers):
    assert "".join(map(str, shape(frets).fingers)) == fingers


@pytest.mark.parametrize("frets", ["xxxxxx", "1xxxx9", "12345x", "133210"])
def test_unplayable(frets):
    assert shape(frets) is None


@pytest.mark.parametrize("frets", [[25, 25, 25, None], [-1, 0, 0, 0]])
def test_off_the_neck(frets):
    assert fingering(frets) is None


def test_what_a_shape_says_of_itself():
    barred, opened = shape("x57765"), shape("x32010")
    assert (str(barred), barred.has_barre, barred.position, barred.is_open) == ("x-5-7-7-6-5", True, 5, False)
    assert (opened.has_barre, opened.position, opened.is_open) == (False, 1, True)


def test_difficulty_rises_as_a_beginner_finds_it():
    costs = [shape(frets).difficulty for frets in ("022000", "x32010", "133211", "x65343")]
    assert costs == sorted(set(costs))


def test_any_fingering_can_be_held():
    rng = random.Random(5)
    candidates = ([rng.choice([None, 0, 2, 2, 3, 4, 5]) for _ in range(6)] for _ in range(2000))
    held = [found for found in map(fingering, candidates) if found and any(found.frets)]
    assert len(held) > 1000
    for found in held:
        assert [bool(finger) for finger in found.fingers] == [bool(fret) for fret in found.frets]
        assert least_effort(found.frets) <= found.difficulty
        places = sorted({pair for pair in zip(found.fingers, found.frets, strict=True) if pair[0]})
        assert len(places) == len(dict(places)), "a finger is on two frets"
        assert [fret for _, fret in places] == sorted(fret for _, fret in places), "fingers cross"
        for finger, fret in places:
            strings = [string for string, used in enumerate(found.fingers) if used == finger]
            assert all(under is None or under >= fret for under in found.frets[strings[0] : strings[-1]])
