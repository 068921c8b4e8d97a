import random

import pytest

from gaai.theory.chords import Chord, chord_on
from gaai.theory.harmony.regions import scale_regions
from gaai.theory.keys import Key
from gaai.theory.notes import note_at_fifths, pitch_classes

C_MAJOR = Key.parse("C major")


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("C Am F G7", "C", {0: "C major"}),
        ("Am F C G", "Am", {0: "A natural minor"}),
        ("Am Dm E7 Am", "Am", {0: "A harmonic minor"}),
        ("Am G F E7", "Am", {0: "A natural minor", 3: "A harmonic minor"}),
        ("Cmaj7 Am7 D7 Gmaj7 Dm7 G7", "C", {0: "G major", 4: "C major"}),
        ("Fmaj7 Am7 D7 Gmaj7", "C", {0: "C major", 1: "G major"}),
        ("Dm7 G7alt Cmaj7", "C", {0: "C major", 1: "Ab melodic minor", 2: "C major"}),
        ("G13b9#11", "C", {0: "G half-whole diminished"}),
        ("Cmaj7 C7b9add9", "C", {0: "C major", 1: "None"}),
    ],
)
def test_where_the_scale_changes(text, key, expected):
    regions = scale_regions([Chord.parse(symbol) for symbol in text.split()], Key.parse(key))
    assert {region.start: str(region.scale) for region in regions} == expected


def fewest_runs(chords):
    """Taking the longest run that one scale covers, again and again, gives the fewest."""
    if not chords:
        return 0
    longest = max(size for size in range(1, len(chords) + 1) if len(scale_regions(chords[:size], C_MAJOR)) == 1)
    return 1 + fewest_runs(chords[longest:])


def test_regions_are_fewest_cover_every_chord_and_hold_every_note():
    rng = random.Random(3)
    for _ in range(30):
        chords = [chord_on(note_at_fifths(rng.randint(-2, 4)), rng.choice(["", "m", "7", "m7"])) for _ in range(6)]
        regions = scale_regions(chords, C_MAJOR)
        assert [chord for region in regions for chord in region.chords] == chords
        assert len(regions) == fewest_runs(chords)
        for region in regions:
            assert all(pitch_classes(chord.notes) <= pitch_classes(region.scale.notes) for chord in region.chords)
