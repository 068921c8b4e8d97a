import pytest

from gaai.theory.chords import Chord
from gaai.theory.omissions import essential_degrees


@pytest.mark.parametrize(
    ("symbol", "due"),
    [
        ("C", "1 3 5"),
        ("C5", "1 5"),
        ("C7", "1 3 b7"),
        ("Cm7b5", "1 b3 b5 b7"),
        ("C6/9", "1 3 6 9"),
        ("C9#11", "1 3 b7 9 #11"),
        ("Cm11", "1 b3 b7 11"),
        ("Cm13", "1 b3 b7 13"),
        ("C13b9", "1 3 b7 b9 13"),
        ("C7alt", "1 3 b7 b5|#5 b9|#9"),
    ],
)
def test_essential_degrees(symbol, due):
    groups = essential_degrees(Chord.parse(symbol).degrees)
    assert " ".join("|".join(degree.degree for degree in group) for group in groups) == due
