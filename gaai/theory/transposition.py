"""How to spell a shift that is given only in semitones."""

from collections.abc import Sequence

from gaai.theory.chords import Chord
from gaai.theory.intervals import Interval, spanning
from gaai.theory.notes import Note
from gaai.theory.qualities import alteration_of

# On the line of fifths the notes of C major centre on D.
_CENTRE = Note("D").fifths


def sharpness(value: Chord | Note) -> float:
    """Roughly the signature of the keys that a note, or a chord's triad, belongs to: negative for flats."""
    if isinstance(value, Note):
        return value.fifths - _CENTRE
    fifths_to_third = -3 if alteration_of(value.degrees, 3) == -1 else 4
    return value.root.fifths + (fifths_to_third + 1) / 3 - _CENTRE


def simplest_interval(values: Sequence[Chord | Note], semitones: int) -> Interval:
    """The interval of that size which leaves these chords or notes in the key with the fewest accidentals.

    For a negative number of semitones it is the interval to subtract. Octaves keep the spelling; ties go to flats.

    >>> str(simplest_interval([Chord.parse("G")], 1)), str(simplest_interval([Chord.parse("Bb")], 1))
    ('m2', 'A1')
    """
    size, direction = abs(semitones), -1 if semitones < 0 else 1
    usual_steps = round(size * 7 / 12)
    if not values or size % 12 == 0:
        return spanning(usual_steps, size)
    # Music tends to open at home, so the first value counts for as much as all of them together.
    start = (sharpness(values[0]) + sum(map(sharpness, values)) / len(values)) / 2

    def accidentals(steps: int) -> tuple[float, float]:
        end = start + direction * (7 * size - 12 * steps)
        return round(abs(end), 6), end

    return spanning(min(range(max(usual_steps - 2, 0), usual_steps + 3), key=accidentals), size)


def shifted(chords: Sequence[Chord], semitones: int) -> tuple[Chord, ...]:
    """The chords moved up, or down, by one interval, into the simplest key."""
    interval = simplest_interval(chords, semitones)
    return tuple(chord - interval if semitones < 0 else chord + interval for chord in chords)
