"""What a chord does in its key, in sentences."""

from gaai.prose import listed, numeral_name, show
from gaai.theory.chords import Chord
from gaai.theory.harmony.analysis import Function, Role
from gaai.theory.harmony.modes import Tonality
from gaai.theory.harmony.tones import is_diminished, shared_notes
from gaai.theory.keys import DEGREE_NAMES
from gaai.theory.notes import Note, pitch_classes, semitones_above

_NAMES = {
    Role.DIATONIC: "one of the key's own chords",
    Role.MODAL: "one of the chords that give the mode its sound",
    Role.MINOR_DOMINANT: "the minor key's dominant, made major by the leading tone",
    Role.SECONDARY_DOMINANT: "a secondary dominant",
    Role.RELATED_TWO: "the ii of a secondary ii–V",
    Role.SECONDARY_LEADING_TONE: "a secondary leading-tone chord",
    Role.TRITONE_SUBSTITUTE: "a tritone substitute",
    Role.BACKDOOR: "the backdoor dominant",
    Role.BORROWED: "borrowed from {parallel}",
    Role.MELODIC_MINOR: "a chord of melodic minor",
    Role.PICARDY: "the tonic made major, a Picardy third",
    Role.NEAPOLITAN: "the Neapolitan chord",
    Role.BLUES: "a blues seventh",
    Role.PASSING_DIMINISHED: "a passing diminished chord",
    Role.COMMON_TONE_DIMINISHED: "a common-tone diminished chord",
    Role.PASSING_TONIC: "a passing tonic",
    Role.CHROMATIC: "a chromatic chord, there for its colour",
}
_HOW = {
    Role.MODAL: "It has the note that sets the mode apart from plain {key}.",
    Role.MINOR_DOMINANT: "The raised note lies a semitone below the tonic and pulls to it.",
    Role.SECONDARY_DOMINANT: "It is the V of {target}, and its third leans up a semitone to that root.",
    Role.RELATED_TWO: "With the dominant after it, it aims at {target}.",
    Role.SECONDARY_LEADING_TONE: "Its root lies a semitone below that of {target}, and rises to it.",
    Role.TRITONE_SUBSTITUTE: (
        "It has the third and seventh of the dominant of {target}, and its root slides down a semitone."
    ),
    Role.BACKDOOR: "It reaches the tonic from a tone below, with notes from {parallel}.",
    Role.BORROWED: "The two keys share a tonic, so the chord changes the colour without leaving home.",
    Role.NEAPOLITAN: "It stands a semitone above the tonic, and usually leads to the dominant.",
    Role.PASSING_TONIC: "Its own dominant leads to it, so for a moment it sounds like home.",
    Role.BLUES: "In a blues the flat seventh is colour, and needn't resolve.",
    Role.PASSING_DIMINISHED: "It carries the bass by a semitone to {target}.",
    Role.COMMON_TONE_DIMINISHED: "It keeps the root of {target} while its other notes slide in by step.",
}
_JOBS = (*DEGREE_NAMES[:-1], "leading-tone chord")
# The function of each of the key's own chords whose name doesn't give it.
_FUNCTIONS = {
    "supertonic": "which leads to the dominant",
    "mediant": "which can stand in for the tonic",
    "submediant": "which can stand in for the tonic",
    "leading-tone chord": "which acts as a dominant",
}


def role_name(function: Function) -> str:
    if function.role is Role.MINOR_DOMINANT and is_diminished(function.chord):
        return "the leading-tone chord of the minor key"
    return _NAMES[function.role].format(parallel=show(function.key.parallel))


def job_name(function: Function) -> str:
    """Tonic, dominant and so on for the key's own chords, and the role of any other."""
    if function.role not in (Role.DIATONIC, Role.MINOR_DOMINANT):
        return role_name(function)
    is_subtonic = function.numeral.number == 7 and not is_diminished(function.chord)
    if is_subtonic:
        return "the subtonic"
    name = _JOBS[function.numeral.number - 1]
    return f"the {name}, {_FUNCTIONS[name]}" if name in _FUNCTIONS else f"the {name}"


def standing(function: Function) -> str:
    """`E7 is V7/vi, a secondary dominant`."""
    return f"{show(function.chord)} is {numeral_name(function.numeral)}, {role_name(function)}"


def how_it_works(function: Function) -> str:
    target = show(function.target) if function.target else "the next chord"
    foreign = f"It brings in {listed(function.foreign)} from outside the key. " if function.foreign else ""
    how = _HOW.get(function.role, "").format(
        target=target, key=show(function.key), parallel=show(function.key.parallel)
    )
    if function.role is Role.MODAL and Tonality(function.key.parallel).holds(function.chord):
        how += f" It can also be heard as borrowed from {show(function.key.parallel)}."
    return f"{foreign}{how}".strip()


def how_it_joins(chord: Chord, following: Chord) -> str:
    """What makes a change smooth where no key explains it: notes that stay, and notes that move by a semitone."""
    kept = shared_notes(chord, following)
    arriving = [note for note in following.notes if note.pitch_class not in pitch_classes(chord.notes)]
    leaving = [note for note in chord.notes if note.pitch_class not in pitch_classes(following.notes)]
    slides = [f"{show(old)} to {show(new)}" for old in leaving for new in arriving if _are_neighbours(old, new)]
    links = []
    if kept:
        links.append(f"keeps {listed(kept)}")
    if slides:
        links.append(f"moves by a semitone from {listed(slides)}")
    return f"The change from {show(chord)} to {show(following)} {', and '.join(links)}." if links else ""


def _are_neighbours(note: Note, other: Note) -> bool:
    return 1 in (semitones_above(note, other), semitones_above(other, note))


def in_full(function: Function) -> str:
    alias = f" It is also written {numeral_name(function.alias)}." if function.alias else ""
    return f"{standing(function)}. {how_it_works(function)}".strip() + alias
