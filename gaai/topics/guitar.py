"""Shapes for a chord in any tuning, the notes of a tuning, and the note at a fret."""

from collections.abc import Iterator

from gaai.answer import Answer, Exhibits
from gaai.exhibits import Diagrams, Instrument, Mark, Staff
from gaai.prose import capital, counted, listed, show, signs, spaced
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.values import Number, Semitones, String
from gaai.reading.words import Words
from gaai.theory.chords import Chord
from gaai.theory.guitar.constraints import Constraint
from gaai.theory.guitar.hand import LAST_FRET, Shape
from gaai.theory.guitar.paths import smoothest_path
from gaai.theory.guitar.shapes import left_out, notes_of, shapes_for
from gaai.theory.guitar.tunings import FEWEST_STRINGS, MOST_STRINGS, STANDARD, Tuning, lowered, spelled_out
from gaai.theory.instruments import Transposer
from gaai.theory.notes import Note, at_midi, spellings
from gaai.topics.common import CHORDS, DOWN, GUITAR, NOTES, UP, plain, verdict_on
from gaai.topics.fretboard import NO_CAPO, PATH_COST, TUNING, diagram, diagrams
from gaai.topics.showing import one_by_one, spelled
from gaai.topics.unanswered import clarify

PLAYING = Words(
    "how (do|can|would|should) (i|you|u|we) (play|finger|fret|hold|make|do|grab|voice), how to (play|finger|fret|hold), way[s] (to|of) (play|playing|finger|grab|fret|hold), "
    "shape[s], voicing[s], fingering[s], grip[s], diagram[s], tab[s], chord (box|chart), (put|place) my fingers, fingers go, "
    "guitar, fretboard, neck, frets, position[s], (easy|easier|easiest|simple|simpler) (way|version), barre, bar chord, shell, drop (2|3|two|three), drop2, drop3"
)
STYLE = Words(
    {
        "no barre": "(no|without|avoid|avoiding|not|non|can not|cannot) [a|the|do|play|using|any|having to] (barre|barres|bar|barring|barred) [chord|chords], barreless",
        "barre": "barre[d] [chord], bar chord, barring",
        "open": "open [position], cowboy",
        "movable": "movable, moveable, closed, no open strings",
        "shell": "shell[s]",
        "drop 2": "drop (2|two), drop - 2, drop2",
        "drop 3": "drop (3|three), drop - 3, drop3",
        "triad": "triad[s], three note",
    }
)
STRINGS = Words(
    {
        "1 2 3": "(top|high|highest|upper|first) (3|three) strings",
        "1 2 3 4": "(top|high|highest|upper|first) (4|four) strings",
        "2 3 4 5": "middle (4|four) strings",
        "4 5 6": "(bottom|low|lowest) (3|three) strings",
    }
)
HIGH = Words("(up|higher up|high up|further up|high on|higher on) the neck, higher up")
TUNED = Words("tuning[s], tune[d], open strings, strings")
_OTHER_INSTRUMENTS = Words(
    "piano, keyboard, on keys, banjo, violin, fiddle, sax, saxophone, trumpet, organ, harp, flute, accordion, on bass"
)
_ASIDES = Words(
    "standard, low to high, easy, easier, easiest, beginner, jazz[y], near, around, chord[s], play, string, slide, fret, root"
)

CHORD = Slot[Chord]("chord", (Chord,), samples=("Bbmaj7", "F#m"))
NEAR_FRET = Slot[Number](
    "fret", (Number,), after=Words("fret, position, near, around"), before=Words("fret, position"), marked=True, least=0
)
SPELLED = Slot[Note](
    "strings",
    (Note,),
    after=Words("tun(ing|ed) [is|to|as], in"),
    before=Words("tuning"),
    many=True,
    marked=True,
    least=0,
)
SHIFT = Slot[Semitones]("distance", (Semitones,), least=0)
STRING = Slot[String]("string", (String,), samples=("A string",))
NOTE = Slot[Note]("note", (Note,), samples=("C",))


def _tuning(query: Query) -> Tuning | Answer:
    strings, shift = query.all(SPELLED), query.get(SHIFT)
    if strings and not FEWEST_STRINGS <= len(strings) <= MOST_STRINGS:
        return clarify(
            f"A tuning has {FEWEST_STRINGS} to {MOST_STRINGS} strings, and I read {spaced(strings)}. Name them all, low to high.",
            "notes of DADGAD tuning",
        )
    tuning = spelled_out(strings) if strings else query.get(TUNING) or STANDARD
    if shift and not 0 <= shift.count <= 12:
        return clarify("Strings can't be retuned by more than an octave.")
    if shift:
        return lowered(tuning, -shift.count if query.says(UP) and not query.says(DOWN) else shift.count)
    words = query.sentence.line.words
    if "tuning" in words and not (strings or query.get(TUNING) or ("guitar" in words and not query.get(CHORD))):
        chord = query.get(CHORD)
        return clarify(
            "Which tuning? Name it, or spell its strings from low to high.",
            *(f"{chord or 'notes'} in {name} tuning" for name in TUNING.samples),
        )
    return tuning


def _tuning_name(tuning: Tuning) -> str:
    return f"{signs(tuning.name) if tuning.name else spaced(note.in_octave(None) for note in tuning.strings)} tuning"


def _constraint(query: Query) -> Constraint:
    near, strings = query.get(NEAR_FRET), query.meaning(STRINGS)
    style = query.meaning(STYLE) or ("open" if query.typed(CHORD).lower().startswith("open") else "")
    fret = min(near.value, LAST_FRET) if near else 8 if query.says(HIGH) else None
    return Constraint(style, fret, frozenset(map(int, strings.split())) if strings else None)


def _wish(constraint: Constraint) -> str:
    style = {"no barre": "without a barre", "open": "in open position", "barre": "as a barre chord", "": ""}.get(
        constraint.style, f"as a {constraint.style} voicing"
    )
    place = f"near fret {constraint.near_fret}" if constraint.near_fret is not None else ""
    strings = f"on strings {listed(map(str, sorted(constraint.strings)))}" if constraint.strings else ""
    return "".join(f" {part}" for part in (style, place, strings) if part)


def shapes(query: Query) -> Answer | None:
    if Transposer in query.sentence.kinds and not query.says(GUITAR):
        return None
    chord, tuning, constraint = query[CHORD], _tuning(query), _constraint(query)
    if isinstance(tuning, Answer):
        return tuning
    within = shapes_for(chord, tuning, constraint)
    found = within or shapes_for(chord, tuning)
    where, wish = f" in {_tuning_name(tuning)}" * (tuning != STANDARD), _wish(constraint)
    if not found:
        headline = f"No shape for {show(chord)}{where} is within one hand's reach."
    elif within:
        headline = f"Play {show(chord)}{wish}{where} as {found[0]}, from the low string up."
    else:
        headline = f"There is no shape for {show(chord)}{wish}{where}. Otherwise, play {found[0]}."
    unmet = [f"Only “{constraint.style}” was applied, not “{style}”." for style in query.meanings(STYLE)[1:]]
    drawn = tuple(diagram(chord, shape.frets, shape.fingers, tuning) for shape in found)
    return Answer(
        read=f"{show(chord)} ({spelled(chord)}){wish}, {_tuning_name(tuning)}",
        headline=headline,
        facts={"chord": chord, "tuning": _open_strings(tuning), "shapes": found},
        explanation=[*(_working(chord, found[0], tuning) if found else ()), *unmet],
        suggestions=[
            f"how do I play {chord} near fret {5 if constraint.near_fret != 5 else 8}",
            f"notes in the chord {chord}",
        ],
        exhibits=lambda: Exhibits(
            [Diagrams(f"{show(chord)}, easiest first", drawn[:3])] * bool(drawn),
            [Diagrams("More shapes", drawn[3:])] * (len(drawn) > 3),
        ),
    )


def _open_strings(tuning: Tuning) -> list[Note]:
    return [note.in_octave(None) for note in tuning.strings]


def _working(chord: Chord, shape: Shape, tuning: Tuning) -> Iterator[str]:
    notes = list(filter(None, notes_of(shape.frets, tuning, chord)))
    lowest = min(notes, key=lambda note: note.midi).in_octave(None)
    fingers = " ".join(
        "x" if fret is None else str(finger) for fret, finger in zip(shape.frets, shape.fingers, strict=True)
    )
    yield f"{shape} sounds {spaced(note.in_octave(None) for note in notes)}. A number is a fret, 0 an open string and x a silent one."
    yield f"The fingers are {fingers}, where 1 is the index{', and one finger lies across several strings' * shape.has_barre}."
    if missing := left_out(shape.frets, tuning, chord):
        yield f"It leaves out {listed(missing)}, which the chord can spare."
    if lowest.pitch_class != (chord.bass or chord.root).pitch_class:
        yield f"Its lowest note is {show(lowest)}, so it is an inversion."


def path(query: Query) -> Answer:
    chords, tuning, constraint = query.all(CHORDS), _tuning(query), _constraint(query)
    if isinstance(tuning, Answer):
        return tuning
    found = smoothest_path(chords, tuning, constraint)
    pairs = list(
        dict.fromkeys(
            f"{show(chord)} {shape or 'has no shape'}" for chord, shape in zip(chords, found.shapes, strict=True)
        )
    )
    unmet = f" There is no shape{_wish(constraint)} for {listed(found.unmet)}." if found.unmet else ""
    return Answer(
        read=f"{spaced(chords)}{_wish(constraint)}, {_tuning_name(tuning)}",
        headline=f"Play {'; '.join(pairs[:8])}{'; and so on' * (len(pairs) > 8)}.{unmet}",
        facts={
            "chords": chords,
            "tuning": _open_strings(tuning),
            "shapes": [shape or "none" for shape in found.shapes],
        },
        explanation=[f"These shapes move {counted(found.motion, 'fret')} in all.", PATH_COST],
        suggestions=[f"best capo for {plain(chords)}", f"analyse {plain(chords)}"],
        exhibits=lambda: Exhibits(
            [Diagrams("One shape for each chord", diagrams(chords, found.shapes, tuning), path=True)]
        ),
    )


def of_tuning(query: Query) -> Answer | None:
    tuning = _tuning(query)
    if isinstance(tuning, Answer):
        return tuning
    if not (query.get(TUNING) or query.get(SHIFT) or query.all(SPELLED) or query.says(GUITAR)):
        return None
    marks = [Mark(note) for note in tuning.strings]
    return Answer(
        read=_tuning_name(tuning),
        headline=f"{capital(_tuning_name(tuning)) if tuning.name else 'That tuning'} is {spaced(_open_strings(tuning))}, from the low string up.",
        facts={"tuning": _open_strings(tuning)},
        explanation=[f"With octaves, where C4 is middle C: {spaced(tuning.strings)}.", *_retuning(tuning)],
        suggestions=[f"how do I play {root} in {plain(_open_strings(tuning))} tuning" for root in ("G", "D")],
        exhibits=lambda: Exhibits([Staff("The open strings", one_by_one(marks))]),
    )


def _retuning(tuning: Tuning) -> list[str]:
    if len(tuning.strings) != len(STANDARD.strings) or tuning == STANDARD or tuning.pitches == STANDARD.pitches:
        return []
    changes = [
        f"string {len(tuning.strings) - place} {'down' if new.midi < old.midi else 'up'} {counted(abs(new.midi - old.midi), 'semitone')}"
        for place, (old, new) in enumerate(zip(STANDARD.strings, tuning.strings, strict=True))
        if old.midi != new.midi
    ]
    return [f"From standard tuning, take {listed(changes)}. String 1 is the thinnest."]


def _open_string(string: String, tuning: Tuning) -> Note | None:
    if string.note is None:
        return tuning.strings[-string.number] if 0 < string.number <= len(tuning.strings) else None
    named = [note for note in tuning.strings if note.pitch_class == string.note.pitch_class]
    return named[-1 if string.high else 0] if named else None


def on_a_string(query: Query) -> Answer | None:
    tuning, fret, wanted = query.get(TUNING) or STANDARD, query.get(NEAR_FRET), query.get(NOTE)
    opened = _open_string(query[STRING], tuning)
    if opened is None:
        return clarify(f"{capital(_tuning_name(tuning))} has no such string: it is {spaced(_open_strings(tuning))}.")
    if fret is None and wanted is None:
        return None
    place = fret.value if fret else (wanted or opened).pitch_class - opened.pitch_class
    place = place if fret else place % 12
    if place > LAST_FRET:
        return clarify(f"A guitar has no more than {LAST_FRET} frets.")
    names = [note for note in spellings((opened.pitch_class + place) % 12) if abs(note.accidental) < 2]
    names = names[:1] if not names[0].accidental else names
    holds = wanted.pitch_class == names[0].pitch_class if wanted and fret else None
    note = at_midi(names[0], opened.midi + place)
    return Answer(
        read=f"fret {place} of the {show(opened.in_octave(None))} string",
        headline=verdict_on(
            holds, f"Fret {place} of the {show(opened.in_octave(None))} string is {listed(names, 'or')}."
        ),
        facts={"note": names[0], "fret": place, "tuning": _open_strings(tuning), "holds": holds},
        explanation=[f"Each fret is a semitone, and {show(opened)} up {counted(place, 'semitone')} is {show(note)}."],
        exhibits=lambda: Exhibits([Instrument(show(note), (Mark(note),))]),
    )


_HOW = (TUNING.optional, NEAR_FRET, SPELLED, SHIFT)
_MAY = (NO_CAPO, STYLE, STRINGS, HIGH, TUNED, DOWN, UP, _ASIDES)

TOPIC = Topic(
    "guitar",
    "Guitar shapes and tunings",
    "lessons/chart-to-fretboard/",
    (
        Frame(
            shapes,
            "how do I play {chord}",
            (CHORD, *_HOW),
            needs=(PLAYING,),
            may=_MAY,
            unless=_OTHER_INSTRUMENTS,
            prior=-0.6,
        ),
        Frame(shapes, "{chord} in {tuning}", (CHORD, TUNING, NEAR_FRET, SHIFT), may=_MAY, unless=PLAYING, prior=0.2),
        Frame(
            shapes,
            "how do I play {chord}",
            (CHORD, NEAR_FRET, SPELLED, SHIFT),
            needs=(Words("tuning, tuned, fret, open, movable, moveable"),),
            may=_MAY,
            unless=PLAYING,
            prior=-2,
        ),
        Frame(
            path,
            "shapes for {chords}",
            (CHORDS, *_HOW),
            needs=(PLAYING,),
            may=_MAY,
            unless=_OTHER_INSTRUMENTS,
            prior=-1.4,
        ),
        Frame(
            path, "shapes for {chords} in {tuning}", (CHORDS, TUNING, NEAR_FRET), may=_MAY, unless=PLAYING, prior=-0.7
        ),
        Frame(
            of_tuning,
            "notes of {tuning} tuning",
            (TUNING.optional, SPELLED, SHIFT),
            needs=(TUNED,),
            may=(NOTES, GUITAR, DOWN, UP, _ASIDES),
            unless=Words("gauge[s], (best|good|new) strings, thick, heavy, heavier"),
            prior=-1,
        ),
        Frame(
            of_tuning,
            "notes of {tuning} tuning",
            (TUNING, SHIFT),
            may=(NOTES, GUITAR, DOWN, _ASIDES),
            unless=TUNED,
            prior=0.1,
        ),
        Frame(
            on_a_string,
            "what note is fret 5 of the {string}",
            (STRING, NEAR_FRET, NOTE.optional, TUNING.optional),
            may=(NOTES, GUITAR, Words("(what|which) fret, where, fret")),
            prior=1.5,
        ),
    ),
    (
        "how do I play Bbmaj7",
        "Cadd9 in DADGAD",
        "notes of open G tuning",
        "Dm7 drop 2 voicing near fret 5",
        "F without a barre",
        "shell voicings for Dm7 G7 Cmaj7",
    ),
)
