"""How a numeral is worked out, in steps that a reader could redo."""

from collections.abc import Iterator, Sequence

from gaai.answers.showing import kind_of
from gaai.exhibits import Mark, Staff, Step
from gaai.prose import listed, numeral_name, ordinal, show
from gaai.requests.chords import POSITIONS
from gaai.theory.chords import Chord, bass_of
from gaai.theory.harmony.numerals import (
    AUGMENTED_SIXTHS,
    BRITISH_LETTERS,
    Numeral,
    chord_of,
    key_counted_from,
    voicing_of,
)
from gaai.theory.intervals import Interval, number_name
from gaai.theory.keys import Key
from gaai.theory.notes import Note, rising

NAMES = {
    "It": "Italian sixth",
    "Fr": "French sixth",
    "Ger": "German sixth",
    "N": "Neapolitan sixth",
    "Cad": "cadential six-four",
}
MEMBERS = ("root", "third", "fifth", "seventh")


def title(numeral: Numeral) -> str:
    """`German sixth (Ger65)`, or `V65 chord`."""
    if numeral == Numeral(2, -1):
        return "Neapolitan chord (♭II)"
    return f"{NAMES[numeral.name]} ({numeral_name(numeral)})" if numeral.name else f"{numeral_name(numeral)} chord"


def above_the_bass(notes: Sequence[Note]) -> str:
    """`a third, a fifth and a sixth`."""
    return listed(f"a {number_name(number)}" for number in sorted({(note - notes[0]).number for note in notes[1:]}))


def working(numeral: Numeral, key: Key) -> Iterator[str]:
    chord, local = chord_of(numeral, key), key_counted_from(numeral, key)
    if numeral.of:
        yield (
            f"The slash is read “of”. {numeral_name(numeral.of)} in {show(key)} is {show(chord_of(numeral.of, key))}, "
            f"so count as if the key were {show(local)}."
        )
    if numeral.name in AUGMENTED_SIXTHS:
        yield from _augmented_sixth(numeral, chord, local)
        return
    yield _root(numeral, chord, local)
    if numeral.inversion:
        yield _inversion(numeral, chord, key)
    elif numeral.over:
        yield f"The number after the slash is the degree in the bass: {show(bass_of(chord))}."
    if remark := _use(numeral, chord, local):
        yield remark


def _root(numeral: Numeral, chord: Chord, key: Key) -> str:
    own = key.notes[numeral.number - 1]
    start = f"The {ordinal(numeral.number)} degree of {show(key)} is {show(own)}"
    if numeral.substitute:
        start += f", and its substitute is a tritone away, on {show(chord.root)}"
    elif chord.root != own:
        start += f", here {'raised' if chord.root.accidental > own.accidental else 'lowered'} to {show(chord.root)}"
    case = "Small letters mean a minor third" if numeral.has_minor_third else "Capitals mean a major third"
    seventh = ""
    if numeral.has_seventh:
        seventh = f" Its seventh, {show(chord.notes[min(3, len(chord.notes) - 1)])}, is a seventh above the root."
    return f"{start}. {case}, and on it stands {kind_of(chord)}.{seventh if len(chord.notes) == 4 else ''}"


def _inversion(numeral: Numeral, chord: Chord, key: Key) -> str:
    letter = BRITISH_LETTERS[numeral.inversion]
    figures = "/".join(numeral.figures)
    sign = f"The letter {letter}, like the figures {figures}," if numeral.lettered else figures
    return (
        f"{sign} means {POSITIONS[numeral.inversion]}: the {MEMBERS[numeral.inversion]}, {show(bass_of(chord))}, is "
        f"in the bass, with {above_the_bass(voicing_of(numeral, key))} above it."
    )


def _augmented_sixth(numeral: Numeral, chord: Chord, key: Key) -> Iterator[str]:
    raised, fifth = key.tonic + Interval(4, 1), key.notes[4]
    extra = {
        "It": "The Italian sixth adds only the tonic.",
        "Fr": "The French sixth adds the tonic and the second degree.",
        "Ger": "The German sixth adds the tonic and the minor third above it.",
    }
    yield (
        f"{show(chord.root)} lies a semitone above the dominant, {show(fifth)}, and {show(raised)} a semitone below. "
        f"They make an augmented sixth, which opens outwards to an octave on {show(fifth)}. {extra[numeral.name]}"
    )
    sound = Chord(chord.root, chord.degrees)
    yield f"It sounds like {show(sound)}, but is spelled with {show(raised)}, because that note rises."


def _use(numeral: Numeral, chord: Chord, key: Key) -> str:
    if (numeral.number, numeral.alteration, numeral.has_minor_third, numeral.has_seventh) == (2, -1, False, False):
        return "The Neapolitan leads to V, and is usually in first inversion, so that its bass rises a step."
    if numeral.number == 1 and numeral.figures == "64":
        return "Just before V it is the cadential six-four: the bass stays, and the sixth and fourth fall by step."
    foreign = [note for note in chord.notes if note not in key.notes]
    if not foreign or numeral.of or numeral.substitute:
        return ""
    if key.mode == "minor" and numeral.number in (5, 7) and foreign == [key.tonic + Interval(7)]:
        return f"In minor the seventh degree is raised to {show(foreign[0])}, to make a leading tone."
    own = f"The key's own chord on that degree is {show(key.triads[numeral.number - 1])}."
    is_borrowed = set(chord.notes) <= set(key.parallel.notes)
    return f"{own} This one is borrowed from {show(key.parallel)}." if is_borrowed else own


def notes_step(notes: Sequence[Note], label: str) -> Step:
    return Step(tuple(map(Mark, rising(notes))), label)


def numerals_staff(name: str, numerals: Sequence[Numeral], key: Key) -> Staff:
    return Staff(name, tuple(notes_step(voicing_of(each, key), numeral_name(each)) for each in numerals), key)
