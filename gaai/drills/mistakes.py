"""What a wrong answer shows about how it was reached. Each function takes the attempt, then what was due."""

from collections.abc import Sequence

from gaai.answers.chorales.wording import WORDINGS
from gaai.drills.kinds import fault_name, quality_name
from gaai.prose import VERDICT_NAMES, a, capital, counted, listed, numeral_name, show, signature_phrase, signs, spaced
from gaai.requests.values import Inversion, Quality
from gaai.theory.chord_scales import Verdict
from gaai.theory.chords import Chord, bass_of, sounding
from gaai.theory.clefs import Clef
from gaai.theory.harmony.numerals import Numeral, chord_of
from gaai.theory.intervals import Interval, number_name
from gaai.theory.keys import Key, key_with
from gaai.theory.notes import Note, letters_from, pitch_classes, shorter_way
from gaai.theory.part_writing.faults import Rule
from gaai.theory.scales import MODES, Scale
from gaai.theory.staves import BOTTOM_LINES, note_at, place_of

_VERDICT_MEANINGS = {
    Verdict.CHORD_TONE: "belongs to the chord itself",
    Verdict.TENSION: "is in a usual scale for the chord, and can be held",
    Verdict.AVOID: "is in a usual scale for the chord, but rubs if it is held",
    Verdict.OUTSIDE: "is in none of the chord’s usual scales",
}
_NEAR_SCALES = ("major", "natural minor", "harmonic minor", "melodic minor", *MODES["major"])


def off_by(semitones: int) -> str:
    return f"{counted(abs(semitones), 'semitone')} too {'high' if semitones > 0 else 'low'}"


def of_pitch(given: Note, due: Note) -> str:
    return f"That is {off_by(shorter_way(due.pitch_class, given.pitch_class))}."


def of_note(given: Note, due: Note) -> str:
    if given.pitch_class == due.pitch_class:
        return f"That is the right sound, wrongly spelled: it needs the letter {due.letter}."
    if given.letter == due.letter:
        return f"The letter is right, but it is {off_by(given.accidental - due.accidental)}."
    return of_pitch(given, due)


def on_staff(given: Note, due: Note, *, clef: Clef) -> str:
    if given.letter == due.letter or given.pitch_class == due.pitch_class:
        return of_note(given, due)
    place = place_of(due, clef)
    for other in (Clef.TREBLE, Clef.BASS):
        if note_at(place, other).letter == given.letter:
            return f"That is how it would read in the {other} clef, but this is the {clef} clef."
    return f"The lines and spaces are miscounted. Start from the bottom line, {BOTTOM_LINES[clef].letter}."


def of_fret(given: int, due: int, *, open_string: Note) -> str:
    off = off_by(shorter_way(due % 12, given % 12))
    return f"That is {off}. Count up from the open {signs(open_string.name)}, a semitone to a fret."


def of_interval(given: Interval, due: Interval, *, low: Note) -> str:
    letters = " ".join(letters_from(low, due.number))
    count = f"{letters} is {due.number} letters, so it is {a(number_name(due.number))}"
    if given.semitones == due.semitones:
        return f"That is the right sound, wrongly spelled: {count}."
    if given.number == due.number:
        return f"The number is right, but that has {counted(given.semitones, 'semitone')} and this has {due.semitones}."
    if given == due.inversion:
        return "That is the inversion, which you get by counting up from the higher note."
    if given.number == due.number - 1:
        return f"The letters are miscounted: both ends count. {count}."
    return f"The letters are miscounted: {count}."


def of_built_note(given: Note, due: Note, *, start: Note, size: Interval) -> str:
    if given.pitch_class == due.pitch_class or given.letter == due.letter:
        return of_note(given, due)
    if given in (start + size, start - size):
        return "That is the right interval in the wrong direction."
    span = f"{a(number_name(size.number))} spans {size.number} letters, both ends included"
    return f"The letters are miscounted: {span}, so it needs the letter {due.letter}."


def of_heard_interval(given: Interval, due: Interval) -> str:
    gap = given.semitones - due.semitones
    size = f"{counted(abs(gap), 'semitone')} too {'wide' if gap > 0 else 'narrow'}"
    if given.semitones + due.semitones == 12:
        return f"That is its inversion, which is easily taken for it, and is {size}."
    return f"That is {size}."


def of_key(given: Key, due: Key) -> str:
    """For the key that a signature stands for."""
    if given == due.relative:
        return f"That is the relative {given.mode}: it has this signature too, but the {due.mode} key was asked for."
    has = f"{show(given)} has {signature_phrase(given.signature)}"
    if given.mode != due.mode:
        return f"The {due.mode} key was asked for, and {has}."
    if given.tonic.pitch_class == due.tonic.pitch_class:
        return f"That is the right sound, wrongly spelled: {has}."
    if given.tonic == due.relative.tonic:
        return f"That is the tonic of the {due.relative.mode} key with this signature. {has}."
    return f"{has}, and this is {signature_phrase(due.signature)}."


def of_relative(given: Key, due: Key) -> str:
    start = due.relative
    if given == start.parallel:
        return "That is the parallel key, which keeps the tonic. The relative key keeps the signature."
    if given.mode != due.mode:
        return f"The relative of a {start.mode} key is {due.mode}."
    if given.tonic in (start.tonic + Interval(3, -1), start.tonic - Interval(3, -1)):
        return "That is a minor third the wrong way. The relative minor lies below its major."
    if given.tonic.pitch_class == due.tonic.pitch_class:
        return f"That is the right sound, wrongly spelled: {show(given.tonic)} is not a note of {show(start)}."
    has, needs = signature_phrase(given.signature), signature_phrase(start.signature)
    return f"Relative keys share a signature, but that has {has} and {show(start)} has {needs}."


def of_signature(given: int, due: int, *, key: Key) -> str:
    if given == key.parallel.signature:
        return f"That is the signature of the parallel key, {show(key.parallel)}."
    if given == -due:
        return "The number is right, but sharps and flats are swapped."
    return f"That is the signature of {show(key_with(given, key.mode))}."


def of_notes(given: Sequence[Note], due: Sequence[Note]) -> str:
    strays = [note for note in dict.fromkeys(given) if note not in due]
    missing = [note for note in due if note not in given]
    if pitch_classes(given) == pitch_classes(due) and missing:
        return f"Those are the right sounds, wrongly spelled: write {listed(missing)} for {listed(strays)}."
    if strays and missing:
        return f"You have {listed(strays)} where it has {listed(missing)}."
    return f"You have left out {listed(missing)}." if missing else f"Leave out {listed(strays)}."


def of_scale(given: Sequence[Note], due: Sequence[Note]) -> str:
    taken_for = next((name for name in _NEAR_SCALES if set(Scale(due[0], name).notes) == set(given)), None)
    difference = of_notes(given, due)
    return f"Those are the notes of {show(Scale(due[0], taken_for))}. {difference}" if taken_for else difference


def of_guide_tones(given: Sequence[Note], due: Sequence[Note], *, chord: Chord) -> str:
    if any(note in chord.notes and note not in due for note in given):
        return f"Guide tones are only the third and the seventh. {of_notes(given, due)}"
    return of_notes(given, due)


def of_chord(given: Chord, due: Chord) -> str:
    bass = bass_of(due)
    if (given.root, given.degrees) == (due.root, due.degrees):
        position = Inversion(due.notes.index(bass))
        return f"The chord is right, but not the inversion: {show(bass)} is in the bass, so it is in {position}."
    holds = f"{show(given)} is {spaced(sounding(given))}"
    if pitch_classes(sounding(given)) == pitch_classes(due.notes):
        return f"That has the right sounds, but another spelling or bass: {holds}."
    if given.root == due.root:
        return f"The root is right, but not the quality: {holds}."
    if given.root == bass:
        return f"The lowest note is not the root here: {holds}. Stack the notes in thirds to find the root."
    return f"The root is wrong: {holds}. Stack the notes in thirds to find it."


def of_numeral(given: Numeral, due: Numeral, *, key: Key) -> str:
    meant, chord = chord_of(given, key), chord_of(due, key)
    if meant.root == chord.root and meant.degrees != chord.degrees:
        return f"{of_chord(meant, chord)} Capitals are major, small letters minor, and ° diminished."
    return of_chord(meant, chord)


def of_progression(given: Sequence[Numeral], due: Sequence[Numeral], *, key: Key) -> str:
    if len(given) != len(due):
        return f"There were {len(due)} chords."
    at = next(at for at in range(len(due)) if chord_of(given[at], key) != chord_of(due[at], key))
    one, other = given[at], due[at]
    shared = [note for note in chord_of(other, key).notes if note in chord_of(one, key).notes]
    advice = f"They share {listed(shared)}, so listen to the bass." if shared else "Listen to where the bass goes."
    if chord_of(one, key).root == chord_of(other, key).root:
        advice = "They have the same root, so listen to the notes above it."
    return f"Chord {at + 1} was {numeral_name(other)}, not {numeral_name(one)}. {advice}"


def of_quality(given: Quality, due: Quality) -> str:
    own = [each for each in given.degrees if each not in due.degrees]
    heard = [each for each in due.degrees if each not in given.degrees]
    name = capital(a(quality_name(given)))
    if own and heard:
        return f"{name} has {listed(own)} where this had {listed(heard)}."
    return f"{name} has {listed(own)} too." if own else f"{name} lacks the {listed(heard)} that this had."


def of_verdict(given: Verdict, due: Verdict) -> str:
    name = "An outside note" if given is Verdict.OUTSIDE else capital(a(VERDICT_NAMES[given]))
    return f"{name} {_VERDICT_MEANINGS[given]}. This one {_VERDICT_MEANINGS[due]}."


def of_side(given: str, due: str, *, verdict: Verdict) -> str:
    return f"The note {_VERDICT_MEANINGS[verdict]}."


def of_resolution(given: Note, due: Note, *, note: Note, chord: Chord) -> str:
    if given.pitch_class == due.pitch_class:
        return of_note(given, due)
    if given.pitch_class not in pitch_classes(chord.notes):
        return f"That is not a note of {show(chord)}, which is {spaced(chord.notes)}."
    return f"That is a chord tone, but {show(note)} rubs against the one a semitone below it, and falls there."


def of_fault(given: Rule | str, due: Rule | str) -> str:
    if not isinstance(due, Rule):
        return "These two chords break no rule."
    if {given, due} == {Rule.PARALLEL_FIFTHS, Rule.PARALLEL_OCTAVES}:
        return f"Two voices do move in parallel, but look at the interval between them: these are {fault_name(due)}."
    return f"The fault is “{WORDINGS[due].name}”."
