"""What is in a chord."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits
from gaai.exhibits import Instrument, Staff, Step
from gaai.prose import capital, listed, show, spaced
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.values import Degree, Figures, Quality
from gaai.reading.words import Words
from gaai.theory.chords import Chord, family, tone
from gaai.theory.harmony.tones import guide_tones
from gaai.theory.intervals import Interval, formula_of, number_name
from gaai.theory.notes import Note
from gaai.theory.qualities import CHORD_TYPES
from gaai.theory.scales import Scale
from gaai.topics.common import DEFINE, NOTES, PIANO, plain, verdict_on
from gaai.topics.showing import chord_marks, kind_of, one_by_one, spelled
from gaai.topics.unanswered import clarify

PART = Words(
    {
        "formula": "formula, intervals, degrees, structure",
        "bass": "[in the] bass [note], (lowest|bottom) note, bassist, bass player, left hand",
        "guide tones": "guide tones",
        "inversions": "inversions",
        "inversion": "(what|which) inversion",
    }
)
INVERSION = Words(
    {"0": "root position", "1": "(first|1st) inversion", "2": "(second|2nd) inversion", "3": "(third|3rd) inversion"}
)
CHORD_WORD = Words(
    "chord, chord (tones|notes), triad, arpeggio, arpeggiate, symbol, (on|in) (a|the|my) (chart|sheet|lead sheet)"
)
_PLAYING = Words("play, voice, finger, make, form, keys, press")

CHORD = Slot[Chord]("chord", (Chord,), after=Words("in, of, for, chord, spell"), samples=("Cmaj7", "F#m7b5"))
SEVERAL = Slot[Chord]("chords", (Chord,), least=2, many=True, samples=("Dm7 G7",))
KIND = Slot[Quality]("kind_of_chord", (Quality,), samples=("m7b5",))
TONES = Slot[Degree]("degree", (Degree,), before=Words("of, in, for, on, note, degree"), many=True, samples=("third",))
FORMULA = Slot[Figures]("formula", (Figures,), samples=("1 b3 5 b7",))
ROOT = Slot[Note]("root", (Note,), after=Words("on, from, root [is]"), marked=True, least=0)
CLAIM = Slot[Note]("claim", (Note,), least=0)
_POSITIONS = ("root position", "first inversion", "second inversion", "third inversion")


def answer(query: Query) -> Answer | None:
    root = query.get(ROOT)
    chord = query.get(CHORD) or Chord(root or Note("C"), query[KIND].degrees)
    if not query.get(CHORD) and not root:
        if len(query.skipped()) > 1 and not (query.says(NOTES) or query.says(PART)):
            return None
        return _in_general(chord)
    if position := query.meaning(INVERSION):
        return _inverted(chord, int(position))
    part = query.meaning(PART)
    is_bare = query.could_be(CHORD, Note) and query.get(CHORD) is not None and not query.says(CHORD_WORD)
    key = Assumption(f"Read {show(chord.root)} as a chord.", "the key", f"notes in the key of {chord.root}")
    return replace(chord_answer(chord, _sentence(part, chord)), assumptions=[key] if is_bare else [])


def _sentence(part: str, chord: Chord) -> str:
    name, bass = show(chord), chord.bass or chord.root
    place = chord.notes.index(bass) if bass in chord.notes[:4] else None
    if part == "bass":
        return f"The bass of {name} is {show(bass)}, under {spaced(chord.notes)}."
    if part == "formula":
        return f"{name} is {spaced(chord.degrees)}: {spaced(chord.notes)}."
    if part == "guide tones" and guide_tones(chord):
        return f"The guide tones of {name} are {listed(guide_tones(chord))}."
    if part == "inversion" and place is not None:
        return f"{name} is in {_POSITIONS[place]}: {spaced(chord.notes)}, with {show(bass)} in the bass."
    if part == "inversions":
        inversions = (
            f"{show(replace(chord, bass=note))} ({position})"
            for note, position in zip(chord.notes[1:], _POSITIONS[1:], strict=False)
        )
        return f"{show(replace(chord, bass=None))} is {spaced(chord.notes)}, and inverts to {listed(inversions)}."
    return f"{name} is {spaced(chord.notes)}" + (f", with {show(bass)} in the bass." if chord.bass else ".")


def _inverted(chord: Chord, position: int) -> Answer:
    if position >= len(chord.notes):
        return clarify(
            f"{show(chord)} has only {len(chord.notes)} notes, so it has no {_POSITIONS[position]}.",
            f"inversions of {chord}",
        )
    notes = chord.notes[position:] + chord.notes[:position]
    inverted = replace(chord, bass=notes[0] if position else None)
    return chord_answer(
        inverted, f"{show(chord)} in {_POSITIONS[position]} is {spaced(notes)}, written {show(inverted)}."
    )


def several(query: Query) -> Answer | None:
    chords = list(dict.fromkeys(query.all(SEVERAL)))
    if query.could_be(SEVERAL, Note) or not query.is_one_list(SEVERAL):
        return None
    return Answer(
        read=listed(chords),
        headline=" ".join(_sentence(query.meaning(PART), chord) for chord in chords),
        facts={"chords": chords},
        explanation=[f"{show(chord)} is {kind_of(chord)}: {spaced(chord.degrees)}." for chord in chords],
        suggestions=[f"voice leading {plain(chords[:8])}"] * (len(chords) > 1),
    )


def one_tone(query: Query) -> Answer | None:
    if (not query.is_marked(TONES) and query.skipped()) or (query.get(CLAIM) is not None and not query.is_polar):
        return None
    chord = query[CHORD]
    sentences, notes = zip(*(_tone(degree, chord) for degree in query.all(TONES)), strict=True)
    result = chord_answer(chord, " ".join(sentences))
    claim = query.get(CLAIM)
    is_there = all(note in chord.notes for note in notes) if query.asks_if_so else None
    holds = claim.in_octave(None) == notes[0] if claim else is_there
    return replace(
        result, headline=verdict_on(holds, result.headline), facts={**result.facts, "note": notes[0], "holds": holds}
    )


def _tone(degree: Degree, chord: Chord) -> tuple[str, Note]:
    number = degree.interval.number
    name = ("root" if number == 1 else number_name(number)) if degree.open or number == 1 else show(degree.interval)
    own = (
        tone(chord, number)
        if degree.open
        else next((note for note in chord.notes if note == chord.root + degree.interval), None)
    )
    if own:
        return f"The {name} of {show(chord)} is {show(own)}.", own
    note = chord.root + degree.interval
    if degree.open and number in (3, 7):
        lower = chord.root + Interval(number, -1)
        return (
            f"{show(chord)} has no {name}: a major {name} would be {show(note)}, and a minor one {show(lower)}.",
            note,
        )
    return f"The {name} of {show(chord)} is {show(note)}, which is not in the chord itself.", note


def _in_general(chord: Chord) -> Answer:
    example = chord_answer(chord, "")
    on_a = replace(chord, root=Note("A"))
    return replace(
        example,
        read=kind_of(chord),
        headline=f"{capital(kind_of(chord))} is {spaced(chord.degrees)}: on C, {spaced(chord.notes)}.",
        facts={"formula": formula_of(chord.degrees)},
        assumptions=[
            Assumption("No root was named, so the example is on C.", show(on_a), f"notes in the chord {on_a}")
        ],
    )


def of_formula(query: Query) -> Answer | None:
    formula = " ".join(query[FORMULA].items)
    found = next((kind for kind in CHORD_TYPES.values() if formula_of(kind.degrees) == formula), None)
    return _in_general(Chord(Note("C"), found.degrees)) if found else None


def chord_answer(chord: Chord, headline: str) -> Answer:
    return Answer(
        read=f"{show(chord)}, {kind_of(chord)}",
        headline=headline,
        facts={
            "chord": chord,
            "root": chord.root,
            "bass": chord.bass,
            "notes": chord.notes,
            "formula": formula_of(chord.degrees),
        },
        explanation=list(_working(chord)),
        suggestions=[f"how do I play {chord}", f"what can I play over {chord}"],
        exhibits=partial(_exhibits, chord),
    )


def _working(chord: Chord) -> Iterator[str]:
    major = Scale(chord.root, "major")
    yield (
        f"{capital(kind_of(chord))} has the degrees {spaced(chord.degrees)}, counted along the major scale of its "
        f"root, {spaced(major.notes)}."
    )
    yield f"Each degree keeps its own letter, which gives {spelled(chord)}."
    if chord.bass:
        yield (
            f"The note after the slash goes in the bass. {show(chord.bass)} is "
            f"{'a chord tone, so this is an inversion' if chord.bass in chord.notes else 'added beneath the chord'}."
        )
    if Interval(13) in chord.degrees and Interval(3) in chord.degrees and not tone(chord, 11):
        yield "The 11 is left out, as it would rub against the major third."
    if Interval(11) in chord.degrees and family(chord) == "7" and not tone(chord, 3):
        yield "The third is left out, as the 11 would rub against it."


def _exhibits(chord: Chord) -> Exhibits:
    marks = chord_marks(chord)
    staff = Staff(f"{show(chord)}: note by note, then together", (*one_by_one(marks), Step(marks, show(chord))))
    return Exhibits([staff, Instrument(show(chord), marks)])


_MAY = (
    Words("double (flat|flats|sharp|sharps), (with|any) (sharps|flats|accidentals)"),
    CHORD_WORD,
    PART,
    INVERSION,
    PIANO,
    DEFINE,
)

TOPIC = Topic(
    "chord",
    "The notes of a chord",
    "reference/chords/",
    (
        Frame(answer, "notes in the chord {chord}", (CHORD,), needs=(NOTES,), may=_MAY, prior=-0.5),
        Frame(answer, "notes in the chord {chord}", (CHORD,), needs=(PART,), may=(NOTES, *_MAY), prior=-1.6),
        Frame(
            answer, "notes in the chord {chord}", (CHORD,), needs=(INVERSION,), may=(NOTES, _PLAYING, *_MAY), prior=-1.2
        ),
        Frame(answer, "notes in the chord {chord}", (CHORD,), needs=(PIANO,), may=(NOTES, _PLAYING, *_MAY), prior=-1.7),
        Frame(answer, "notes in the chord {chord}", (CHORD,), needs=(DEFINE,), may=(NOTES, *_MAY), spare=2, prior=-4.3),
        Frame(
            answer,
            "notes in the chord {chord}",
            (CHORD,),
            needs=(Words("mean[s], stand[s] for"),),
            may=(NOTES, *_MAY),
            prior=-2.1,
        ),
        Frame(answer, "notes in the chord {chord}", (CHORD,), may=(NOTES, *_MAY), spare=0, prior=-0.4),
        Frame(several, "notes in {chords}", (SEVERAL,), needs=(NOTES,), may=_MAY, prior=-2.7),
        Frame(
            one_tone,
            "the {degree} of {chord}",
            (TONES, CHORD, CLAIM),
            may=(CHORD_WORD, NOTES, DEFINE, Words("note, there")),
            prior=0.3,
        ),
        Frame(answer, "formula for {kind_of_chord}", (KIND, ROOT), may=(NOTES, _PLAYING, *_MAY), prior=-0.2),
        Frame(of_formula, "what chord is {formula}", (FORMULA,), may=(CHORD_WORD, PART), prior=-0.2),
    ),
    (
        "notes in Bbm7b5",
        "what's the third of F#",
        "what does D/F# mean",
        "spell B seven flat nine",
        "G7 in second inversion",
        "formula for a 13 chord",
    ),
)
