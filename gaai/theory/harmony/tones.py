"""Which of a chord's notes matter: to its place in a key, and to a soloist."""

from functools import lru_cache

from gaai.theory.chords import Chord, chord_on, family, is_dominant, tone
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.qualities import alteration_of


def is_major(chord: Chord) -> bool:
    return alteration_of(chord.degrees, 3) == 0


def is_minor(chord: Chord) -> bool:
    """A minor third, and no diminished fifth."""
    return alteration_of(chord.degrees, 3) == -1 and not is_diminished(chord)


def is_diminished(chord: Chord) -> bool:
    return family(chord) in ("dim", "dim7", "m7b5")


def plain_triad(chord: Chord) -> Chord:
    """The diminished or minor triad that it extends, or else the major one on its root."""
    if is_diminished(chord):
        return chord_on(chord.root, "dim")
    return chord_on(chord.root, "m" if is_minor(chord) else "")


@lru_cache(maxsize=1024)
def core(chord: Chord) -> frozenset[int]:
    """The pitch classes that place a chord in a key: root, third, fifth and seventh.

    Extensions and a dominant's altered fifth are colour: G7b9#5 belongs to C major as G7 does.
    """
    numbers = (1, 3, 7) if is_dominant(chord) and Interval(5) not in chord.degrees else (1, 3, 5, 7)
    return frozenset(note.pitch_class for number in numbers if (note := tone(chord, number)))


def shared_notes(first: Chord, second: Chord) -> list[Note]:
    """As the first chord spells them."""
    return [note for note in first.notes if note.pitch_class in pitch_classes(second.notes)]


def guide_tones(chord: Chord) -> tuple[Note, ...]:
    """The third and the seventh, or what stands in for them: a suspension, a sixth. A triad has only its third.

    >>> [" ".join(map(str, guide_tones(Chord.parse(symbol)))) for symbol in ("G13", "G7sus4", "C6", "Am", "E5")]
    ['B F', 'C F', 'E A', 'C', '']
    """
    third = tone(chord, 3) or tone(chord, 4) or tone(chord, 11) or tone(chord, 2)
    seventh = tone(chord, 7) or tone(chord, 6)
    return tuple(note for note in (third, seventh) if note)


def key_on(chord: Chord) -> Key:
    """The key whose tonic chord it would be."""
    return Key(chord.root, "minor" if is_minor(chord) else "major")
