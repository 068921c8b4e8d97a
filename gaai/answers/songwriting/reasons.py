"""Why each device works."""

from gaai.prose import listed, numeral_name, show
from gaai.theory.chords import bass_of
from gaai.theory.harmony.numerals import numeral_of
from gaai.theory.harmony.tones import shared_notes
from gaai.theory.keys import Key
from gaai.theory.songwriting.ideas import Device, Idea

_REASONS = {
    Device.RISING_DIMINISHED: "{new} lifts the bass by a semitone into {goal}",
    Device.STEPWISE_BASS: "{new} fills the gap in the bass, which walks {bass}",
    Device.CHROMATIC_SLIDE: "{new} slides down a semitone into {goal}, with every voice in step",
    Device.DOMINANT: "{new} is the dominant of {goal}, and pulls straight to it",
    Device.TWO_FIVE: "{new} are a ii–V that aims at {goal}",
    Device.TRITONE: "{new} is the tritone substitute for the dominant, and slides down a semitone to {goal}",
    Device.MINOR_FOUR: "{new} lowers the third, which then sinks another semitone into {goal}",
    Device.PIVOT: "{first} is a pivot chord, {was} in {key} and {becomes} in {new_key}; then {last}, the new dominant, "
    "settles it",
    Device.BORROWED_PIVOT: "{first} is a pivot chord borrowed from a parallel key, {was} in {key} and {becomes} in "
    "{new_key}; then {last}, the new dominant, settles it",
    Device.SHARED_DOMINANT: "{new} is the dominant of both keys, so it can resolve to either",
    Device.COMMON_TONE: "go directly, holding {kept} as a common tone",
    Device.DIRECT: "go directly, at the start of a section, where the jolt is the point",
    Device.BORROWING: "it borrows {new} from {parallel}",
    Device.PARALLEL_KEY: "it moves to {parallel}, on the same tonic",
    Device.RELATIVE_START: "the same loop starts on {opening}, so {relative} sounds like home",
    Device.MORE_MINOR: "major chords give way to minor ones from the same key",
    Device.MORE_MAJOR: "minor chords give way to major ones from the same key",
    Device.NEAPOLITAN: "{new} stands a semitone above the tonic and presses down on it, as in Phrygian",
    Device.MAJOR_FOUR: "{new} has Dorian's raised sixth, a gleam of major in a minor key",
    Device.MAJOR_TWO: "{new} has Lydian's raised fourth",
    Device.ADDED_NINTHS: "added ninths colour the chords without changing their jobs",
    Device.SEVENTHS: "each chord takes its seventh",
    Device.EXTENSIONS: "ninths and thirteenths go on top of the sevenths",
    Device.APPROACHES: "chords are approached from a fifth above, by a secondary dominant or a ii",
    Device.TRITONES: "tritone substitutes replace the dominants, so the bass slides by semitones",
    Device.DOMINANTS: "each added chord is the dominant of the next, and pulls to it",
    Device.SOFT_SEVENTHS: (
        "major and minor sevenths blur the chords, and the dominant is left plain so that nothing presses on"
    ),
    Device.PASSING_CHORDS: "each added chord fills a gap in the bass",
    Device.TRIADS: "each chord keeps its root, third and fifth, which are what do its job",
    Device.INVERSIONS: "{new} lets the bass move by step",
}


def reason(idea: Idea, key: Key, new_key: Key | None = None) -> str:
    """A clause, with no capital or stop."""
    chords, new = idea.chords, idea.new or idea.chords
    return _REASONS[idea.device].format(
        new=listed(new[:4]),
        first=show(new[0]),
        last=show(new[-1]),
        opening=show(chords[0]),
        goal=show(chords[-1]),
        bass="–".join(show(bass_of(chord)) for chord in chords[:3]),
        kept=listed(shared_notes(chords[0], chords[-1])),
        key=show(key),
        parallel=show(key.parallel),
        relative=show(key.relative),
        new_key=show(new_key or key),
        was=numeral_name(numeral_of(new[0], key)),
        becomes=numeral_name(numeral_of(new[0], new_key or key)),
    )
