"""Each fault in a teacher's words: what it is, where, and why it is a rule."""

from collections.abc import Sequence
from typing import NamedTuple

from gaai.prose import a, capital, listed, numeral_name, show, signs, spaced
from gaai.theory.part_writing.chorale import RANGES, Chorale
from gaai.theory.part_writing.faults import Fault, Rule
from gaai.theory.part_writing.harmonies import Harmony
from gaai.theory.part_writing.mending import Mend


class Wording(NamedTuple):
    name: str
    # A clause, with places for the facts that `_facts` gives.
    what: str
    why: str
    # Why it may pass, where it is a matter of taste.
    excuse: str = ""


_PAIR = "between {voices}, {before} to {after}"
_CONTRARY = "Turning one voice the other way hides little: the ear still hears one perfect interval after another."
_DIRECT = (
    "The outer voices are the easiest to follow, and when both move one way into a perfect interval the ear fills in "
    "the leap and hears parallels. It is allowed if the soprano moves by step."
)
WORDINGS = {
    Rule.WRONG_NOTE: Wording(
        "wrong note",
        "a wrong note: the {voices} has {before}, which is not in {numeral} ({members})",
        "Every voice should sing a note of the chord that is named. A forgotten accidental is the usual cause.",
    ),
    Rule.WRONG_BASS: Wording(
        "wrong inversion",
        "the wrong inversion: the bass has {before}, where {numeral} has {bass}",
        "A numeral's figures say which note is lowest. With none, it is the root.",
    ),
    Rule.PARALLEL_FIFTHS: Wording(
        "parallel fifths",
        f"parallel fifths {_PAIR}",
        "A perfect fifth blends so well that two voices moving in fifths sound like one thick voice, and the style "
        "depends on hearing every part.",
        "Composers allowed these when the German sixth goes straight to V. A cadential six-four between avoids them.",
    ),
    Rule.PARALLEL_OCTAVES: Wording(
        "parallel octaves",
        f"parallel octaves {_PAIR}",
        "Two voices that move in octaves or unisons sing the same line, so for that moment a part is lost.",
    ),
    Rule.CONTRARY_FIFTHS: Wording("consecutive fifths", f"consecutive fifths by contrary motion {_PAIR}", _CONTRARY),
    Rule.CONTRARY_OCTAVES: Wording(
        "consecutive octaves",
        f"consecutive octaves by contrary motion {_PAIR}",
        _CONTRARY,
        "Between the outer voices at a final cadence they are common in real music.",
    ),
    Rule.DOUBLED_LEADING_TONE: Wording(
        "doubled leading tone",
        "a doubled leading tone, {note}, in {voices}",
        "The leading tone wants to rise a semitone. If both voices do so they make octaves, and if one doesn't it is "
        "left hanging.",
    ),
    Rule.DOUBLED_SEVENTH: Wording(
        "doubled seventh",
        "a doubled seventh, {note}, in {voices}",
        "A seventh has to fall by step, and two voices doing so would make octaves.",
    ),
    Rule.UNRESOLVED_LEADING_TONE: Wording(
        "unresolved leading tone",
        "an unresolved leading tone: the {voices}'s {before} {goes} to {after} instead of rising a semitone",
        "The leading tone is what points a dominant at its goal, and in an outer voice everyone hears where it goes.",
        "An inner voice hides it, though the usual licence is only to fall to the next chord's fifth.",
    ),
    Rule.UNRESOLVED_SEVENTH: Wording(
        "unresolved seventh",
        "an unresolved seventh: the {voices}'s {before} {goes} to {after} instead of falling by step",
        "A chord's seventh is a dissonance, and it settles by falling one step in the same voice.",
    ),
    Rule.UNRESOLVED_SIX_FOUR: Wording(
        "unresolved six-four",
        "an unresolved six-four: the {voices}'s {before} {goes} to {after} instead of falling by step",
        "In a cadential six-four the fourth above the bass is a dissonance that delays the leading tone.",
    ),
    Rule.MISSING_THIRD: Wording(
        "missing third",
        "a missing third: {numeral} has no {missing}",
        "The third makes a chord major or minor, and without it the chord sounds hollow. Only a fifth may be left out.",
    ),
    Rule.MISSING_NOTE: Wording(
        "missing note",
        "a missing note: {numeral} has no {missing}",
        "Only a perfect fifth may be left out. Without any other note it is a different chord.",
    ),
    Rule.CROSSING: Wording(
        "crossed voices",
        "crossed voices: the {lower}'s {low} is above the {upper}'s {high}",
        "The ear follows voices by their height, so when two cross it mistakes one for the other.",
    ),
    Rule.SPACING: Wording(
        "wide spacing",
        "wide spacing: more than an octave between {voices}, {before}",
        "Upper voices more than an octave apart stop blending. Only the bass may lie further from its neighbour.",
    ),
    Rule.RANGE: Wording(
        "out of range",
        "a note out of range: the {voices} has {before}, and sings from {compass}",
        "The parts are for ordinary choral singers.",
        "It is only just outside, and books differ by a note or two.",
    ),
    Rule.DIRECT_FIFTHS: Wording("direct fifths", f"direct (hidden) fifths {_PAIR}", _DIRECT),
    Rule.DIRECT_OCTAVES: Wording("direct octaves", f"direct (hidden) octaves {_PAIR}", _DIRECT),
    Rule.AUGMENTED_INTERVAL: Wording(
        "augmented interval",
        "an awkward leap: the {voices} {goes} {interval}, {before} to {after}",
        "Augmented intervals are hard to pitch, and break the line. In minor, come to the leading tone from above.",
        "Within one chord it is easier to sing.",
    ),
    Rule.AWKWARD_LEAP: Wording(
        "awkward leap",
        "an awkward leap: the {voices} {goes} {interval}, {before} to {after}",
        "A seventh, or anything wider than an octave, is hard to sing and is not heard as one line.",
        "This one can be sung, if the voice then turns back by step.",
    ),
    Rule.MISSPELLING: Wording(
        "misspelt note",
        "a misspelt note: the {voices} has {before}, but {numeral} is spelled {members}",
        "A chord is spelled in thirds, and the spelling tells the singer where the note is going.",
    ),
    Rule.OVERLAP: Wording(
        "overlap",
        f"an overlap {_PAIR}",
        "One voice moves past the note that its neighbour has just sung, so the ear may join the wrong notes.",
        "Bach does it often, and many teachers allow it between tenor and bass.",
    ),
    Rule.FALSE_RELATION: Wording(
        "false relation",
        "a false relation: the {lower}'s {low}, then the {upper}'s {later}",
        "A chromatic change is smoothest when one voice sings both notes.",
        "Composers use it for its sting.",
    ),
}


def described(fault: Fault, chorale: Chorale, harmonies: Sequence[Harmony | None]) -> str:
    """`parallel fifths between bass and tenor, C3–G3 to D3–A3 (chords 1–2)`."""
    clause = WORDINGS[fault.rule].what.format_map(_facts(fault, chorale, harmonies[fault.chords[0]]))
    return f"{clause} ({place(fault)})"


def place(fault: Fault) -> str:
    first, last = fault.chords[0] + 1, fault.chords[-1] + 1
    return f"chord {first}" if first == last else f"chords {first}–{last}"


def _facts(fault: Fault, chorale: Chorale, harmony: Harmony | None) -> dict[str, str]:
    voices = [chorale.voices[voice] for voice in fault.voices]
    before, after = (
        [chorale.chords[at][voice] for voice in fault.voices] for at in (fault.chords[0], fault.chords[-1])
    )
    facts = {
        "voices": listed(voices),
        "lower": voices[0],
        "upper": voices[-1],
        "before": "–".join(map(show, before)),
        "after": "–".join(map(show, after)),
        "low": show(before[0]),
        "high": show(before[-1]),
        "later": show(after[-1]),
        "note": signs(before[0].name),
        "goes": "rises" if after[0].midi > before[0].midi else "falls",
        "interval": a((after[0] - before[0]).name),
        "compass": " to ".join(map(show, RANGES[voices[0]])),
    }
    if harmony:
        absent = harmony.needed - {note.pitch_class for note in before}
        facts |= {
            "numeral": numeral_name(harmony.numeral),
            "members": spaced(harmony.notes),
            "bass": show(harmony.notes[0]),
            "missing": listed((note for note in harmony.notes if note.pitch_class in absent), "or"),
        }
    return facts


def reason(fault: Fault) -> str:
    wording = WORDINGS[fault.rule]
    return wording.why if fault.is_error else f"{wording.why} {wording.excuse}"


def instructions(mend: Mend) -> str:
    """`In chord 2, give the tenor D4 for A3.`"""
    sentences = []
    for at in dict.fromkeys(edit.chord for edit in mend.edits):
        changes = (
            f"the {mend.chorale.voices[edit.voice]} {show(edit.new)} for {show(edit.old)}"
            for edit in mend.edits
            if edit.chord == at
        )
        sentences.append(f"in chord {at + 1}, give {listed(changes)}")
    return "; ".join(sentences) + "."


def numerals_of(harmonies: Sequence[Harmony | None]) -> list[str]:
    return [str(harmony.numeral) if harmony else "?" for harmony in harmonies]


def sentence(clause: str) -> str:
    return f"{capital(clause)}."
