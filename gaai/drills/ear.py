"""The drills by ear. Spelling can't be heard, so any name for the right sound is right."""

from functools import partial
from operator import attrgetter

from gaai.drills import kinds, mistakes
from gaai.drills.harmony import over, some_note_over, verdicts_over
from gaai.drills.material import ROOTS, SEVENTHS, TRIADS, chord_types, intervals, is_plain, played, some_chord, some_key
from gaai.drills.question import Draw, Drill, Level, Question, Steps, in_turn, together
from gaai.prose import show
from gaai.requests.chords import SpellChord
from gaai.requests.intervals import IntervalBetween
from gaai.requests.key_notes import InKey
from gaai.requests.note_over_chord import NoteOverChord
from gaai.requests.numerals import SpellNumerals
from gaai.requests.values import Degree, Quality
from gaai.theory.chord_scales import Verdict
from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import Numeral, chord_of
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import Note, at_midi, rising

_CADENCES = {"major": "I IV V I", "minor": "i iv V i"}
_EVERY_SIZE = "m2 M2 m3 M3 P4 A4 P5 m6 M6 m7 M7 P8"


def _numerals(text: str) -> tuple[Numeral, ...]:
    return tuple(map(Numeral.parse, text.split()))


def _interval(size: Interval, draw: Draw) -> Question:
    low = at_midi(draw.chance.pick([each for each in ROOTS if is_plain([each + size])]), 55)
    way = draw.chance.pick(("falling", "together")) if draw.level == 3 else "rising"

    def sound(interval: Interval) -> Steps:
        if way == "falling":
            return in_turn([low + size, low + size - interval])
        return in_turn([low, low + interval]) if way == "rising" else (together([low, low + interval]),)

    return Question(
        "Which interval do you hear?",
        IntervalBetween(low, low + size),
        kinds.INTERVAL,
        taps=tuple(name.replace("augmented fourth", "tritone") for name in draw.skills),
        by_ear=True,
        sound=sound,
        essence=attrgetter("semitones"),
        mistake=mistakes.of_heard_interval,
        explainer="intervals/#intervals-by-ear",
    )


def _chord(suffix: str, draw: Draw) -> Question:
    chord = some_chord(suffix, draw)

    def sound(quality: Quality) -> Steps:
        notes = rising(Chord(chord.root, quality.degrees).notes, 53)
        return (together(notes), *in_turn(notes), together(notes))

    return Question(
        "What kind of chord do you hear?",
        SpellChord(chord),
        kinds.QUALITY,
        taps=tuple(draw.skills),
        by_ear=True,
        sound=sound,
        asked_for=lambda _: Quality(chord.degrees),
        mistake=mistakes.of_quality,
        explainer="chords-and-their-symbols/#chords-by-ear",
    )


def _degrees(mode: str, numbers: str) -> dict[str, tuple[str, int]]:
    return {f"degree {number} in {mode}": (mode, int(number)) for number in numbers.split()}


def _note_on(degree: Degree, key: Key) -> Note:
    """A bare number is whichever note the key has there."""
    return key.notes[degree.interval.simple.number - 1] if degree.open else key.tonic + degree.interval


def _degree(skill: tuple[str, int], draw: Draw) -> Question:
    mode, number = skill
    key = some_key(mode, draw)
    note = key.notes[number - 1]
    cadence = played(chord_of(each, key) for each in _numerals(_CADENCES[mode]))
    tonic = at_midi(key.tonic, 58)
    return Question(
        f"You hear a cadence in a {mode} key, then one note. Which degree is it?",
        InKey((note,), key),
        kinds.DEGREE,
        taps=tuple(str(each) for _, each in draw.skills.values()),
        by_ear=True,
        sound=lambda degree: (*cadence, *in_turn([at_midi(_note_on(degree, key), tonic.midi)])),
        asked_for=lambda _: Degree(Interval(number), open=True),
        essence=lambda degree: _note_on(degree, key).pitch_class,
        mistake=lambda given, _: _of_degree(_note_on(given, key), note, key),
        explainer="scales-and-keys/#scale-degree",
    )


def _of_degree(given: Note, due: Note, key: Key) -> str:
    if due in key.triads[0].notes:
        feel = "It was a note of the tonic chord, and sounds at rest"
    else:
        feel = "It was not a note of the tonic chord, and wants to move"
    return f"That would be {show(given)}. {feel}. Sing from it down to the tonic, counting the steps."


def _progressions(*progressions: str) -> dict[str, str]:
    return {each: each for each in progressions}


def _progression(text: str, draw: Draw) -> Question:
    numerals = _numerals(text)
    key = some_key("minor" if numerals[0].has_minor_third else "major", draw)
    return Question(
        "Four chords start from the tonic. What are their numerals?",
        SpellNumerals(numerals, key),
        kinds.NUMERALS,
        taps=tuple(draw.skills),
        by_ear=True,
        sound=lambda each: played(chord_of(numeral, key) for numeral in each[:8]),
        asked_for=lambda _: numerals,
        essence=lambda each: tuple(chord_of(numeral, key) for numeral in each),
        mistake=partial(mistakes.of_progression, key=key),
        explainer="cadences-and-progressions/#progression",
    )


def _side(skill: tuple[str, Verdict], draw: Draw) -> Question:
    chord, judgement = some_note_over(skill, draw)
    return Question(
        "You hear a chord, then a note over it. Is the note inside the chord’s usual scales, or outside?",
        NoteOverChord(judgement.note, chord),
        kinds.SIDE,
        taps=("inside", "outside"),
        by_ear=True,
        sound=lambda _: (*played([chord]), *over(chord, judgement.note)),
        asked_for=lambda answer: "outside" if answer.facts["verdict"] is Verdict.OUTSIDE else "inside",
        mistake=partial(mistakes.of_side, verdict=judgement.verdict),
        explainer="blues-and-jazz/#outside",
    )


# An avoid note is in the scale and yet clashes, so it would be no fair question.
_HELD_OR_OUTSIDE = (Verdict.CHORD_TONE, Verdict.TENSION, Verdict.OUTSIDE)

INTERVALS = Drill(
    _interval,
    (
        Level("Thirds, fifth and octave", intervals("m3 M3 P5 P8")),
        Level("Every size, rising", intervals(_EVERY_SIZE)),
        Level("Falling, or together", intervals(_EVERY_SIZE)),
    ),
    ("intervals",),
)
CHORDS = Drill(
    _chord,
    (
        Level("Major or minor", chord_types("", "m")),
        Level("Every triad", chord_types(*TRIADS)),
        Level("Sevenths", chord_types(*SEVENTHS)),
    ),
    ("chords-and-their-symbols",),
)
DEGREES = Drill(
    _degree,
    (
        Level("The tonic chord", _degrees("major", "1 3 5")),
        Level("Major keys", _degrees("major", "1 2 3 4 5 6 7")),
        Level("Minor keys", _degrees("minor", "1 2 3 4 5 6 7")),
    ),
    ("scales-and-keys",),
)
PROGRESSIONS = Drill(
    _progression,
    (
        Level("I, IV and V", _progressions("I IV V I", "I V IV I", "I IV I V", "I V I IV")),
        Level(
            "With minor chords",
            _progressions("I V vi IV", "I vi IV V", "I vi ii V", "I ii V I", "I iii IV V", "I IV V vi"),
        ),
        Level("Minor keys", _progressions("i iv V i", "i VII VI V", "i VI III VII", "i iv v i", "i VI iv V")),
    ),
    ("cadences-and-progressions",),
)
OUTSIDE = Drill(
    _side,
    (
        Level("Chord tone or outside", verdicts_over(("maj7",), (Verdict.CHORD_TONE, Verdict.OUTSIDE))),
        Level("Tensions too", verdicts_over(("maj7",), _HELD_OR_OUTSIDE)),
        Level("Minor and dominant chords", verdicts_over(("m7", "7"), _HELD_OR_OUTSIDE)),
    ),
    ("blues-and-jazz",),
)
