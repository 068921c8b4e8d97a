"""A chorale on a grand staff, with its faults on the notes concerned."""

from collections.abc import Collection, Sequence

from gaai.answers.chorales.wording import WORDINGS, place
from gaai.exhibits import Mark, Staff, Step, Table
from gaai.prose import capital, listed, numeral_name, show
from gaai.theory.clefs import Clef
from gaai.theory.part_writing.chorale import Chorale, Voice
from gaai.theory.part_writing.faults import Fault, Rule
from gaai.theory.part_writing.harmonies import Harmony

_CLEFS = {Voice.BASS: Clef.BASS, Voice.TENOR: Clef.BASS, Voice.ALTO: Clef.TREBLE, Voice.SOPRANO: Clef.TREBLE}


def grand_staff(title: str, chorale: Chorale, faults: Sequence[Fault] = ()) -> Staff:
    marked = _marked(faults)
    steps = tuple(
        Step(_marks(chorale, at, range(len(chorale.voices)), marked), _label(harmony))
        for at, harmony in enumerate(chorale.harmonies)
    )
    return Staff(title, steps, chorale.key, Clef.GRAND)


def fault_alone(chorale: Chorale, fault: Fault) -> Staff:
    """Only the voices and chords of one fault, which is how to hear it."""
    voices = listed(chorale.voices[voice] for voice in sorted(fault.voices))
    steps = tuple(Step(_marks(chorale, at, sorted(fault.voices), {}), f"{at + 1}") for at in fault.chords)
    return Staff(f"The {voices} alone: {_name(fault)}", steps, chorale.key, Clef.GRAND)


def parts_table(chorale: Chorale) -> Table:
    rows = [(capital(voice), *map(show, chorale.part(voice))) for voice in reversed(chorale.voices)]
    labels = [_label(harmony) or f"{number}" for number, harmony in enumerate(chorale.harmonies, 1)]
    return Table("Voice by voice", ("Voice", *labels), rows)


def _label(harmony: Harmony | None) -> str:
    return numeral_name(harmony.numeral) if harmony else ""


def _name(fault: Fault) -> str:
    return f"{WORDINGS[fault.rule].name}, {place(fault)}"


def _marked(faults: Sequence[Fault]) -> dict[tuple[int, int], str]:
    """A note shows one fault: the gravest, unless that would leave another with no note at all."""
    marked: dict[tuple[int, int], str] = {}
    for fault in faults:
        name = _name(fault) if fault.is_error else f"{_name(fault)} (taste)"
        places = [(at, voice) for at in fault.chords for voice in fault.voices]
        if fault.rule is Rule.FALSE_RELATION:
            places = list(zip(fault.chords, fault.voices, strict=True))
        if free := [each for each in places if each not in marked]:
            marked |= dict.fromkeys(free, name)
        else:
            marked[places[-1]] += f"; {name}"
    return marked


def _marks(chorale: Chorale, at: int, voices: Collection[int], marked: dict[tuple[int, int], str]) -> tuple[Mark, ...]:
    return tuple(
        Mark(chorale.chords[at][voice], fault=marked.get((at, voice), ""), clef=_CLEFS[chorale.voices[voice]])
        for voice in voices
    )
