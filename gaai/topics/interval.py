"""Intervals: between two notes, up or down from one, and by themselves."""

from dataclasses import replace
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits
from gaai.exhibits import Instrument, Mark, Staff, Step
from gaai.prose import a, capital, counted, listed, show
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.values import Degree, Number, Semitones
from gaai.reading.words import Words
from gaai.theory.chords import Chord
from gaai.theory.intervals import USUAL_INTERVALS, Interval, can_be_perfect, number_name, spanning
from gaai.theory.notes import LETTERS, Note, at_midi
from gaai.theory.transposition import simplest_interval
from gaai.topics.common import DEFINE, DOWN, GUITAR, IN_KEY, NOT, UP, verdict_on
from gaai.topics.showing import one_by_one
from gaai.topics.unanswered import clarify

INTERVAL = Words("interval[s], distance, how far, apart, gap, leap, jump, how (big|wide|large), size")
COUNT = Words("semitone[s], (half|whole) (steps|tones), frets, steps, how many tones")
INVERT = Words("invert[ed|s|ing], inversion, inverse, flip[ped], upside down, complement")
NAMING = Words(
    "call[ed], name[d], between, to, and, from, kind of, quality, note[s], what note, land, get, go[ing], melodic, "
    "harmonic, compound, simple"
)
_SIDE = Words("(lower|bottom|upper|top|higher) [note], (on|at) [the] (top|bottom)")
# "E is a third above what?" asks for the note below.
_OF_WHAT = Words("(above|below|under|over|of|from|than) (what|which)")
_FALLING = Words("down, below, under, beneath, downward[s], descending, falling, lower than")

START = Slot[Note](
    "first_note",
    (Note,),
    after=Words(
        "from, between, above, below, under, beneath, (higher|lower) than, (lower|bottom) [note] [is], "
        "start[ing] (on|at)"
    ),
    before=Words("(on|at) [the] bottom"),
    samples=("C", "E"),
)
END = Slot[Note](
    "second_note",
    (Note,),
    after=Words("to, →, (upper|top|higher) [note] [is]"),
    before=Words("(on|at) [the] top"),
    samples=("G#", "Bb"),
)
CLAIMED = Slot[Interval | Semitones | Degree]("claim", (Interval, Semitones, Degree), least=0, many=True)
SIZE = Slot[Interval | Semitones | Degree](
    "interval", (Interval, Semitones, Degree), samples=("major third", "perfect fifth")
)
NAMED = Slot[Interval | Semitones]("interval", (Interval, Semitones), samples=("major third", "perfect fifth"))
OTHER = Slot[Interval | Semitones | Number]("claim", (Interval, Semitones, Number), least=0)
SIZE_CLAIM = Slot[Semitones]("claim", (Semitones,), samples=("7 semitones",))
FROM = replace(START, name="note", after=Words("from, above, below, under, beneath, than, on, over, of"))
_MOST_SEMITONES = 48


def between(query: Query) -> Answer | None:
    start, end = query[START], query[END]
    has_octaves = start.octave is not None and end.octave is not None
    if not has_octaves and (start.octave is not None or end.octave is not None):
        is_chord = query.could_be(START, Chord) and query.could_be(END, Chord) and not query.says(INTERVAL)
        return None if is_chord else clarify("Give both notes an octave, or neither.", f"{start.name} to {end.name}")
    falls = (
        (end.octave, LETTERS.index(end.letter)) < (start.octave, LETTERS.index(start.letter))
        if has_octaves
        else query.says(_FALLING)
    )
    interval = start - end if falls else end - start
    claims = query.all(CLAIMED)
    is_claim = len(claims) == 1 and query.is_polar and not query.says(NOT)
    holds = _is_same(claims[0], interval, query) if is_claim else None
    way = " down" if falls else ""
    assumptions = []
    if not (has_octaves or falls or claims):
        assumptions.append(Assumption("Measured upward from the first note.", "downward", f"{start} down to {end}"))
    if (
        not (query.says(INTERVAL) or query.says(COUNT) or claims)
        and query.could_be(START, Chord)
        and query.could_be(END, Chord)
    ):
        assumptions.append(Assumption("Read as notes, not chords.", "as chords", f"voice leading {start} to {end}"))
    headline = f"{show(start)}{way} to {show(end)} is {a(interval.name)} ({counted(interval.semitones, 'semitone')})."
    headline += f" {_inversion_sentence(interval)}" * query.says(INVERT)
    return replace(
        _answer(start, end, interval, falls, holds), headline=verdict_on(holds, headline), assumptions=assumptions
    )


def _is_same(claim: Interval | Semitones | Degree | Number, interval: Interval, query: Query) -> bool:
    if isinstance(claim, Semitones | Number):
        return (claim.count if isinstance(claim, Semitones) else claim.value) == interval.semitones
    if isinstance(claim, Degree):
        return (
            claim.interval.simple.number == interval.simple.number
            if claim.open
            else claim.interval.simple == interval.simple
        )
    return (
        interval.semitones == 6
        if "tritone" in query.sentence.line.words and claim == Interval(4, 1)
        else claim == interval
    )


def from_a_note(query: Query) -> Answer | None:
    start, size, falls = query[FROM], query[SIZE], query.says(DOWN) != query.says(_OF_WHAT)
    way = "below" if falls else "above"
    has_way = query.says(DOWN) or query.says(UP) or query.says(_OF_WHAT)
    is_both_ways = query.says(DOWN) and query.says(UP) and not query.says(_OF_WHAT)
    if is_both_ways or not (has_way or query.is_marked(FROM)):
        return None
    if isinstance(size, Semitones):
        if not 0 <= size.count <= _MOST_SEMITONES:
            return clarify(f"That is further than I go: the limit is {_MOST_SEMITONES} semitones.")
        interval = _spelling_of(start, size.count, falls)
    elif key := query.get(IN_KEY):
        letter = (start - Interval(_number(size)) if falls else start + Interval(_number(size))).letter
        own = next(note for note in key.notes if note.letter == letter)
        diatonic = replace(start.in_octave(None) - own if falls else own - start.in_octave(None), number=_number(size))
        interval = diatonic if query.could_be(SIZE, Number) else size if isinstance(size, Interval) else size.interval
    elif isinstance(size, Degree) and size.open and not can_be_perfect(size.interval.number):
        name = number_name(size.interval.number)
        offers = (f"{quality} {name} {way} {start}" for quality in ("major", "minor"))
        return clarify(f"Which {name}: major or minor? They are a semitone apart.", *offers)
    else:
        interval = size.interval if isinstance(size, Degree) else size
    end = start - interval if falls else start + interval
    named = counted(size.count, "semitone") if isinstance(size, Semitones) else a(interval.name)
    return replace(
        _answer(start, end, interval, falls),
        read=f"{named} {way} {show(start)}",
        headline=f"{capital(named)} {way} {show(start)} is {show(end)}.",
        assumptions=[] if has_way else [Assumption("Measured upward.", "downward", f"{interval.name} below {start}")],
    )


def _number(size: Interval | Degree) -> int:
    return (size if isinstance(size, Interval) else size.interval).number


def _spelling_of(start: Note, semitones: int, falls: bool) -> Interval:
    """The usual interval of that size, unless it would land on a name that few use, such as F♭."""
    usual = _usual(semitones)
    end = start - usual if falls else start + usual
    return usual if -6 <= end.fifths <= 10 else simplest_interval([start], -semitones if falls else semitones)


def _usual(semitones: int) -> Interval:
    octaves, within = divmod(semitones, 12)
    return spanning(USUAL_INTERVALS[within].number - 1 + 7 * octaves, semitones)


def by_itself(query: Query) -> Answer | None:
    named, other = query[NAMED], query.get(OTHER) or query.get(SIZE_CLAIM)
    if isinstance(named, Semitones) and not 0 <= named.count <= _MOST_SEMITONES:
        return None
    if isinstance(other, Interval) and isinstance(named, Interval) and not query.says(INVERT):
        return None
    interval = _usual(named.count) if isinstance(named, Semitones) else named
    is_tritone = interval.semitones == 6 and (isinstance(named, Semitones) or "tritone" in query.typed(NAMED).lower())
    name = "a tritone (an augmented fourth or a diminished fifth)" if is_tritone else a(interval.name)
    holds = None if other is None else _is_same(other, interval.inversion if query.says(INVERT) else interval, query)
    example = Note("C") + interval
    size = counted(interval.semitones, "semitone")
    if query.says(INVERT):
        headline = _inversion_sentence(interval)
    elif isinstance(named, Semitones):
        headline = f"{capital(size)} is usually {name}, as from C up to {show(example)}."
    else:
        headline = f"{capital(name)} is {size}, as from C up to {show(example)}."
    answer = _answer(Note("C"), example, interval, False, holds)
    facts = {name: fact for name, fact in answer.facts.items() if name not in ("from", "to")}
    return replace(answer, read=name, headline=verdict_on(holds, headline), facts=facts)


def _inversion_sentence(interval: Interval) -> str:
    return f"{capital(a(interval.name))} inverts to {a(interval.inversion.name)}."


def _answer(start: Note, end: Note, interval: Interval, falls: bool, holds: bool | None = None) -> Answer:
    low, high = (end, start) if falls else (start, end)
    return Answer(
        read=f"{show(start)} {'down' if falls else 'up'} to {show(end)}",
        headline="",
        facts={
            "from": start,
            "to": end,
            "interval": interval,
            "semitones": interval.semitones,
            "inversion": interval.inversion,
            "holds": holds,
        },
        explanation=_working(low, high, interval),
        suggestions=[
            f"interval from {high.name} to {low.name}",
            f"{interval.name} above {'E' if low.letter == 'D' else 'D'}",
        ][: 1 + (len(interval.quality) < 3 and interval.number < 16)],
        exhibits=partial(_exhibits, low, interval, falls),
    )


def _working(low: Note, high: Note, interval: Interval) -> list[str]:
    first, number = LETTERS.index(low.letter), number_name(interval.number)
    letters = " ".join(LETTERS[(first + step) % 7] for step in range(min(interval.number, 15))) + " and so on" * (
        interval.number > 15
    )
    plain = Interval(interval.number)
    steps = [
        (
            f"The letters give the number. Counting both ends, {letters} is {counted(interval.number, 'letter')}: "
            f"{'a' if number == 'unison' else a(number).split()[0]} {number}."
        ),
        f"The semitones give the quality. {show(low)} up to {show(high)} is {counted(interval.semitones, 'semitone')}",
    ]
    change = (
        f"{counted(abs(interval.alteration), 'semitone')} {'wider' if interval.alteration > 0 else 'narrower'} than"
    )
    steps[1] += (
        f", {change if interval.alteration else 'the size of'} {a(plain.name)}"
        + f", so it is {interval.name.rpartition(' ')[0]}." * bool(interval.alteration)
        + "." * (not interval.alteration)
    )
    if interval.number == 1 and interval.alteration < 0:
        steps.append(
            "That reads the second note as just below the first. Taken upward, it is "
            f"{a(Interval(8, interval.alteration).name)}."
        )
    elif interval.semitones == 6:
        steps.append("Six semitones is a tritone: half an octave, and the same size when inverted.")
    elif interval.semitones >= 0 and (usual := _usual(interval.semitones)) != interval:
        steps.append(f"It sounds the same as {a(usual.name)}, but the spelling decides the name.")
    if interval.number > 8:
        steps.append(
            f"It is a compound interval: {a(interval.simple.name)} plus "
            f"{listed([counted((interval.number - 1) // 7, 'octave')])}."
        )
    return [
        *steps,
        f"Turned upside down it is {a(interval.inversion.name)}: the numbers add up to nine, and the quality flips.",
    ]


def _exhibits(low: Note, interval: Interval, falls: bool) -> Exhibits:
    bottom = low if low.octave is not None else at_midi(low, 57)
    marks = (Mark(bottom, "1"), Mark(bottom + interval, show(interval)))
    steps = (*one_by_one(marks[::-1] if falls else marks), Step(marks, "together"))
    return Exhibits(
        [Staff(f"{capital(a(interval.name))}: melodic, then harmonic", steps)],
        [Instrument(capital(interval.name), marks)],
    )


_PAIR = (START, END, CLAIMED)
_MAY = (NOT, NAMING, UP, DOWN, _FALLING, _SIDE, INVERT, GUITAR)
_TEMPLATE = "interval from {first_note} to {second_note}"

TOPIC = Topic(
    "interval",
    "Intervals",
    "lessons/intervals-and-keys/",
    (
        Frame(between, _TEMPLATE, _PAIR, needs=(INTERVAL,), may=(COUNT, *_MAY)),
        Frame(between, _TEMPLATE, _PAIR, needs=(COUNT,), may=_MAY, unless=INTERVAL, prior=-0.5),
        Frame(between, _TEMPLATE, _PAIR, may=(INTERVAL, COUNT, *_MAY), prior=-0.5),
        Frame(
            from_a_note,
            "{interval} above {note}",
            (SIZE, FROM, IN_KEY.optional),
            may=(_OF_WHAT, UP, DOWN, INTERVAL, NAMING, GUITAR),
            prior=0.6,
        ),
        Frame(
            from_a_note,
            "{interval} above {note}",
            (SIZE, FROM),
            needs=(Words("(above|below|from) (that|this|it)"),),
            prior=-2,
        ),
        Frame(
            by_itself,
            "what is a {interval}",
            (NAMED, OTHER),
            may=(
                DEFINE,
                INTERVAL,
                COUNT,
                INVERT,
                GUITAR,
                Words(
                    "how many, sound[s] like, example, call[ed], name, same, equal, become[s], get, turn, make[s], "
                    "up, when"
                ),
            ),
            spare=0,
            prior=0.4,
        ),
        Frame(
            by_itself,
            "what is a {interval}",
            (NAMED, OTHER),
            needs=(COUNT,),
            may=(DEFINE, INTERVAL, GUITAR, UP),
            prior=-0.7,
        ),
        Frame(
            by_itself,
            "what is a {interval}",
            (NAMED, OTHER),
            needs=(INTERVAL,),
            may=(DEFINE, COUNT, GUITAR),
            prior=-1.2,
        ),
        Frame(by_itself, "what is a {interval}", (NAMED,), needs=(DEFINE,), may=(INTERVAL, COUNT), prior=-2.3),
        Frame(
            by_itself,
            "is a {interval} {claim}",
            (NAMED, SIZE_CLAIM),
            may=(COUNT, INTERVAL, Words("is, equal[s], right")),
            spare=3,
        ),
        Frame(by_itself, "invert a {interval}", (NAMED, OTHER), needs=(INVERT,), may=(INTERVAL, COUNT, DEFINE, DOWN)),
    ),
    (
        "What is the interval from C to F♯?",
        "major third below C",
        "what's a tritone",
        "invert a minor sixth",
        "is E to G# a minor third?",
    ),
)
