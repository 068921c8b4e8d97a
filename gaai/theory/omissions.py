"""The tones that players leave out of a chord without changing its name."""

from gaai.theory.intervals import Interval
from gaai.theory.qualities import Degrees

FIFTH = Interval(5)


def optional_degrees(chord: Degrees) -> Degrees:
    """The perfect fifth of a chord bigger than a triad, and a seventh chord's natural 9 or 11 under a higher tone.

    >>> from gaai.theory.intervals import degrees, formula_of
    >>> formula_of(optional_degrees(degrees("1 3 5 b7 9 13")))
    '5 9'
    """
    optional = [FIFTH] if len(chord) > 3 else []
    if any(degree.number == 7 for degree in chord):
        highest = max((degree.number for degree in chord if not degree.alteration), default=1)
        optional += [Interval(number) for number in (9, 11) if number < highest]
    return tuple(degree for degree in chord if degree in optional)


def essential_degrees(chord: Degrees) -> tuple[Degrees, ...]:
    """Groups of degrees, one of each of which must sound.

    Most groups have one member, but either of an altered dominant's fifths will do, and either of its ninths.
    """
    optional = optional_degrees(chord)
    pairs = [(Interval(number, -1), Interval(number, 1)) for number in (5, 9)]
    either = pairs if all(degree in chord for pair in pairs for degree in pair) else []
    alone = [(degree,) for degree in chord if degree not in optional and not any(degree in pair for pair in either)]
    return (*alone, *either)
