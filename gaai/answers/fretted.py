"""What the answers about fretted instruments share: names, facts and diagrams."""

from collections.abc import Iterable, Sequence

from gaai.answers.showing import degree_mark
from gaai.exhibits import Diagram, Diagrams
from gaai.prose import capital, first_few, ordinal, show, signs, spaced
from gaai.theory.chords import Chord, bass_of
from gaai.theory.guitar import paths
from gaai.theory.guitar.constraints import UNCONSTRAINED, Constraint
from gaai.theory.guitar.fretted import FRETTED, GUITAR, Fretted, Place
from gaai.theory.guitar.hand import Frets, Shape
from gaai.theory.guitar.shapes import notes_of
from gaai.theory.guitar.tunings import lowered
from gaai.theory.intervals import formula_of
from gaai.theory.notes import Note
from gaai.theory.scales import Scale

_MOST_IN_A_HEADLINE = 8
HANDBOOK = "handbook/guitar-and-other-instruments/#"
PATH_COST = (
    f"Of each chord's best {paths.CANDIDATES} shapes, the path takes those that move the fewest frets in all, "
    f"counting {paths.STRING_CHANGE} for a string that starts or stops and adding {paths.SCORE_WEIGHT} times each "
    "shape's difficulty."
)


def open_strings(instrument: Fretted) -> list[Note]:
    return [note.in_octave(None) for note in instrument.strings]


def neck_facts(instrument: Fretted) -> dict[str, object]:
    return {"instrument": instrument.name, "tuning": open_strings(instrument)}


def played_facts(played: Scale | Chord) -> dict[str, object]:
    if isinstance(played, Scale):
        return {"tonic": played.tonic, "scale": played.name, "notes": played.notes}
    facts = {"chord": played, "root": played.root, "bass": bass_of(played), "notes": played.notes}
    return {**facts, "formula": formula_of(played.degrees)}


def where(instrument: Fretted) -> str:
    """` on bass`, ` in drop D tuning`, or nothing for a guitar in standard tuning."""
    if instrument == GUITAR:
        return ""
    if FRETTED.get(instrument.name) == instrument:
        return f" on {instrument.name}"
    is_guitar = instrument.name == GUITAR.name
    name = signs(instrument.tuning.name) if is_guitar and instrument.tuning.name else spaced(open_strings(instrument))
    return (
        f" on {instrument.name} in {name} tuning"
        if instrument.name in FRETTED and not is_guitar
        else f" in {name} tuning"
    )


def string_name(instrument: Fretted, string: int) -> str:
    """`A`, `low E`, or `fourth (D)` where three strings have one name."""
    opened = instrument.strings[string]
    name = signs(opened.name)
    if instrument.nut(string):
        return f"short {name}"
    long = (note for each, note in enumerate(instrument.strings) if not instrument.nut(each))
    alike = sorted(note.midi for note in long if note.pitch_class == opened.pitch_class)
    if len(alike) == 1:
        return name
    if len(set(alike)) == len(alike) == 2:
        return f"{'low' if opened.midi == alike[0] else 'high'} {name}"
    return f"{ordinal(instrument.number_of(string))} ({name})"


def place_name(instrument: Fretted, place: Place) -> str:
    string = f"{string_name(instrument, place.string)} string"
    return f"fret {place.fret} of the {string}" if place.fret else f"the open {string}"


def each_once(items: Iterable[str]) -> str:
    """For a headline: each item once, and not too many."""
    return first_few(list(dict.fromkeys(items)), _MOST_IN_A_HEADLINE, "; ")


def diagram(
    chord: Chord, frets: Frets, fingers: tuple[int, ...], instrument: Fretted, capo: int = 0, label: str = ""
) -> Diagram:
    """`chord` is the one that sounds, capo and all."""
    notes = notes_of(frets, behind_capo(instrument, capo), chord)
    marks = tuple(degree_mark(note, chord) if note else None for note in notes)
    return Diagram(label or show(chord), frets, fingers, marks, capo)


def behind_capo(instrument: Fretted, capo: int) -> Fretted:
    return instrument.tuned(lowered(instrument.tuning, -capo)) if capo else instrument


def diagrams(chords: Sequence[Chord], shapes: Sequence[Shape | None], instrument: Fretted) -> tuple[Diagram, ...]:
    pairs = [(chord, shape) for chord, shape in zip(chords, shapes, strict=True) if shape]
    drawn = {(chord, shape): diagram(chord, shape.frets, shape.fingers, instrument) for chord, shape in set(pairs)}
    return tuple(drawn[pair] for pair in pairs)


def path_diagrams(
    chords: Sequence[Chord], instrument: Fretted = GUITAR, constraint: Constraint = UNCONSTRAINED
) -> Diagrams:
    path = paths.smoothest_path(chords, instrument, constraint)
    shapeless = dict.fromkeys(chord for chord, shape in zip(chords, path.shapes, strict=True) if not shape)
    lacking = "".join(f"; no shape for {show(chord)}" for chord in shapeless)
    title = f"{capital(instrument.name)} shapes that move smoothly: {path.motion} frets of motion{lacking}"
    return Diagrams(title, diagrams(chords, path.shapes, instrument), path=True, chords=tuple(chords))
