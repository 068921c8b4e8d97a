"""Move chords, notes or a whole sheet by an interval, to a key, or for a transposing instrument."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits
from gaai.exhibits import Exhibit, Mark, Sheet, Staff, Table
from gaai.prose import a, counted, show, spaced
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.values import Degree, Number, Semitones
from gaai.reading.words import Words
from gaai.theory.chords import Chord, chord_on
from gaai.theory.harmony.key_finding import is_close, rank_keys
from gaai.theory.instruments import Transposer
from gaai.theory.intervals import Interval, can_be_perfect, number_name
from gaai.theory.keys import Key
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.scales import Scale
from gaai.theory.transposition import simplest_interval
from gaai.topics.common import DOWN, GUITAR, NOTES, PIANO, UP, names_mode, plain
from gaai.topics.sheet import Place, rewritten
from gaai.topics.showing import as_melody, chord_staff, one_by_one
from gaai.topics.unanswered import clarify

TRANSPOSE = Words(
    "transpos(e|ed|es|ing|ition), (change|changing|switch|new|different) [the] key, key change, into"
    " (another|my|her|his|our|the singer is|a better) key, modulate, rekey"
)
MOVE = Words(
    "move[d], shift[ed], put, change, convert, take, bring, drop, raise, lower, bump, switch, (need|needs|want|wants)"
    " (it|them|this|that), rewrite, redo, same (thing|chords|progression|song), become[s], would"
    " (that|it|they|those|these) be, instead [of], (do|play|sing) it in, do it, play it, make (it|this) (lower|higher)"
)
CONCERT = Words(
    "concert [pitch|key], sounding [pitch], piano, "
    "(guitar|guitarist|band|pianist|keyboard) (is|are|plays|playing|says|called)"
)
WRITTEN = Words("written, (i|we) (play|read|finger|am playing|am reading), my, fingered, reading, reads")
WHAT_SOUNDS = Words(
    "what (is|are) (that|this|it|those|they) (in|at|on) (concert|piano|guitar), (in|to|into|at) concert, "
    "what concert, concert (pitch|key) (is|of|for|?), sound[s] (as|like|at), "
    "(does|do|will|would) (it|that|they) [actually] sound, sound[s|ing], comes out, hear[s], what is [the] concert, "
    "(on|for) [the] (piano|guitar)"
)
_ASIDES = Words("chords, melody, song, key, chart, progression, by, all, everything, riff, line, tune, written, tuning")

Moved = Chord | Note | Key | Scale
MUSIC = Slot[Moved]("chords", (Chord, Note), many=True, samples=("C Am F G",))
ANYTHING = replace(MUSIC, kinds=(Chord, Note, Key, Scale))
SOURCE = Slot[Key](
    "first_key",
    (Key,),
    after=Words(
        "instead of, from [the key of], [is|are|was|written|currently|originally] in [the key of], key [of|is|:]"
    ),
    marked=True,
    least=0,
)
TARGET = Slot[Key](
    "key",
    (Key,),
    after=Words("(to|into|in|→) [the key of], (it|them|this|that|these) in [the key of]"),
    marked=True,
    samples=("Eb", "G", "A"),
)
DISTANCE = Slot[Interval | Semitones | Degree | Number](
    "interval",
    (Interval, Semitones, Degree, Number),
    after=Words("up, down, by, +"),
    before=Words("up, down, higher, lower"),
    samples=("a whole step", "a minor third"),
)
HORN = Slot[Transposer]("instrument", (Transposer,), samples=("alto sax", "trumpet"))
OTHER_HORN = Slot[Transposer]("second_instrument", (Transposer,), least=0)
# "Up a tone to D" names the key as well as the distance.
ARRIVAL = replace(TARGET, after=Words("to, into"))
_MOST_SEMITONES = 36
_MOST_IN_A_HEADLINE = 16


def by_interval(query: Query) -> Answer | None:
    distance, music = query[DISTANCE], query.all(ANYTHING)
    falls, rises = query.says(DOWN), query.says(UP)
    if isinstance(distance, Degree | Number) and query.typed(DISTANCE).isdecimal():
        distance = Semitones(int(query.typed(DISTANCE)))
    if isinstance(distance, Semitones) and query.typed(DISTANCE)[0] in "+-−–":
        falls, rises, distance = distance.count < 0, distance.count > 0, Semitones(abs(distance.count))
    if not (falls or rises or query.says(TRANSPOSE)):
        return None
    if falls and rises:
        return clarify(
            "Up or down? The question says both.",
            *(f"transpose {plain(music)} {way} {query.typed(DISTANCE)}" for way in ("up", "down")),
        )
    if isinstance(distance, Semitones):
        if not 0 <= distance.count <= _MOST_SEMITONES:
            return clarify(f"That is further than I transpose: the limit is {_MOST_SEMITONES} semitones.")
        interval = simplest_interval([_anchor(each) for each in music], -distance.count if falls else distance.count)
        size = counted(distance.count, "semitone")
    elif isinstance(distance, Number):
        return None
    elif isinstance(distance, Degree) and distance.open and not can_be_perfect(distance.interval.number):
        name = number_name(distance.interval.number)
        return clarify(
            f"Which {name}: major or minor?",
            *(f"transpose {plain(music)} {'down' if falls else 'up'} a {kind} {name}" for kind in ("major", "minor")),
        )
    else:
        interval = distance.interval if isinstance(distance, Degree) else distance
        size = a(interval.name)
    upward = (
        []
        if falls or rises
        else [Assumption("Took it as upward.", "downward", f"transpose {plain(music)} down {size}")]
    )
    return _answer(query, ANYTHING, interval, falls, f"{'down' if falls else 'up'} {size}", upward)


def _anchor(value: Moved) -> Chord | Note:
    return value.triads[0] if isinstance(value, Key) else value.tonic if isinstance(value, Scale) else value


def to_key(query: Query) -> Answer | None:
    goal = ARRIVAL if query.get(ARRIVAL) else TARGET
    music, target, source = query.all(MUSIC), query[goal], query.get(SOURCE)
    if source and not (query.says(TRANSPOSE) or query.says(MOVE)) and query.places(goal) < query.places(SOURCE):
        return None
    chords = [each for each in _as_meant(query, MUSIC) if isinstance(each, Chord)]
    # "They want it in D, and I have it in G" says both keys the same way round, so the chords tell which is which.
    if (
        source
        and len(chords) > 2
        and "to" not in query.sentence.line.words
        and rank_keys(chords)[0].key.tonic == target.tonic
    ):
        source, target = target, source
    assumptions = []
    if source is None:
        if len(chords) < len(music):
            return clarify(
                "Which key are those notes in now?",
                f"transpose the notes {plain(music)} from {_anchor(music[0])} to {target}",
            )
        guesses = rank_keys(chords)
        source = guesses[0].key
        # Am F C G "to G major" is moved as C major, which has the same notes.
        relative = next(
            guess
            for guess in guesses
            if guess.key.mode != source.mode and guess.key.tonic.pitch_class == source.relative.tonic.pitch_class
        )
        if names_mode(query, goal) and source.mode != target.mode and is_close(guesses[0], relative):
            source = source.relative
        other = guesses[1].key if guesses[1].key != source else guesses[0].key
        assumptions.append(
            Assumption(
                f"Took the key to be {show(source)}.",
                f"from {show(other)}",
                f"transpose {plain(chords)} from {other} to {target.tonic}",
            )
        )
    elif not names_mode(query, SOURCE) and names_mode(query, goal):
        source = replace(source, mode=target.mode)
    if names_mode(query, goal) and source.mode != target.mode:
        offers = (f"transpose {plain(music)} from {source} to {key}" for key in (target.relative, target.parallel))
        return clarify(
            f"Transposing keeps the mode, and {show(source)} is {source.mode}. Which {source.mode} key do you want?",
            *offers,
        )
    rise = target.tonic - source.tonic
    if rise == Interval(1):
        unmoved = _answer(query, MUSIC, rise, False, f"to {show(source)}", assumptions)
        return replace(unmoved, headline=f"That is in {show(source)} already, so nothing moves.", explanation=[])
    falls = rise.semitones > 6
    interval = source.tonic - target.tonic if falls else rise
    return _answer(
        query, MUSIC, interval, falls, f"from {show(source)} to {show(replace(target, mode=source.mode))}", assumptions
    )


def up_to_key(query: Query) -> Answer | None:
    """ "Up a tone to D" says the same thing twice, unless it is a slip."""
    if _arrives(query):
        return to_key(query)
    music, way = plain(query.all(MUSIC)), "down" if query.says(DOWN) else "up"
    return clarify(
        f"That distance doesn't lead to {show(query[ARRIVAL].tonic)}. Which do you want?",
        f"transpose {music} {way} {query.typed(DISTANCE)}",
        f"transpose {music} to {query[ARRIVAL].tonic}",
    )


def _has_one_goal(query: Query) -> bool:
    """In "C to G to Am" the word only joins the chords."""
    words = query.sentence.line.words
    return (len(query.all(MUSIC)) > 1 and words.count("to") + words.count("into") == 1) or _arrives(query)


def _arrives(query: Query) -> bool:
    """The music may be in its key as found, or in that of its first chord."""
    music, distance = query.all(MUSIC), query[DISTANCE]
    if isinstance(distance, Degree | Number):
        return True
    chords = [each for each in music if isinstance(each, Chord)]
    first = _anchor(music[0])
    tonics = [
        first.root if isinstance(first, Chord) else first,
        *(guess.key.tonic for guess in (rank_keys(chords)[:2] if chords else ())),
    ]
    size = distance.count if isinstance(distance, Semitones) else distance.semitones
    start = (query[ARRIVAL].tonic.pitch_class + (size if query.says(DOWN) else -size)) % 12
    return start in pitch_classes([source.tonic] if (source := query.get(SOURCE)) else tonics)


def for_instrument(query: Query) -> Answer | None:
    horn, second = query[HORN], query.get(OTHER_HORN)
    if second and second != horn:
        rise = (Note("C") + second.written_above) - (Note("C") + horn.written_above)
        return _answer(
            query,
            ANYTHING,
            rise,
            False,
            f"from {horn.name} to {second.name}",
            [],
            _horn_sentence(horn),
            _horn_sentence(second),
        )
    is_concert = query.is_marked(_CONCERT_MUSIC) or not (
        query.says(WHAT_SOUNDS) or (query.says(WRITTEN) and query.says(CONCERT))
    )
    music = query.all(_CONCERT_MUSIC)
    is_asked = any(map(query.says, (CONCERT, WHAT_SOUNDS, TRANSPOSE))) or (
        query.says(_READS) and len(query.skipped()) < 4
    )
    if (
        not is_asked
        or query.says(_TECHNIQUE)
        or (query.says(NOTES) and not query.says(_NOTE_WORDS) and not query.says(CONCERT))
    ):
        return None
    other = (
        f"written {plain(music)} on {_horn_name(horn)} in concert pitch"
        if is_concert
        else f"concert {plain(music)} on {_horn_name(horn)}"
    )
    assumption = Assumption(
        f"Took {spaced(music[:4])} as {'concert' if is_concert else 'written'} pitch.", "the other way", other
    )
    how = f"written for {_horn_name(horn, show)}" if is_concert else f"from {_horn_name(horn, show)} to concert pitch"
    return _answer(query, _CONCERT_MUSIC, horn.written_above, not is_concert, how, [assumption], _horn_sentence(horn))


def _horn_name(horn: Transposer, spell: Callable[[Note], str] = str) -> str:
    return f"{spell(horn.pitch)} {horn.name}" if horn.pitch != Note("C") else horn.name


def _horn_sentence(horn: Transposer) -> str:
    if horn.written_above == Interval(1):
        return f"The {horn.name} sounds as written."
    return (
        f"When the {horn.name} reads C, a concert {show(horn.pitch)} sounds. So its part is written "
        f"{a(horn.written_above.name)} above the sound."
    )


def _as_meant(query: Query, slot: Slot[Moved]) -> list[Moved]:
    """Bare letters are chords, unless they are called notes or stand alone."""
    music = query.all(slot)
    are_notes = (
        query.could_be(slot, Note)
        and not query.sentence.chart
        and (len(music) == 1 or query.says(_NOTE_WORDS) or slot is _CONCERT_MUSIC)
    )
    if are_notes and not any(isinstance(each, Chord) and each.suffix for each in music):
        return [each.root if isinstance(each, Chord) else each for each in music]
    return [chord_on(each) if isinstance(each, Note) and each.octave is None else each for each in music]


def _moved(value: Moved, interval: Interval, falls: bool) -> Moved:
    if isinstance(value, Key | Scale):
        return replace(value, tonic=value.tonic - interval if falls else value.tonic + interval)
    return value - interval if falls else value + interval


def _answer(
    query: Query,
    slot: Slot[Moved],
    interval: Interval,
    falls: bool,
    how: str,
    assumptions: Sequence[Assumption],
    *working: str,
) -> Answer:
    music = _as_meant(query, slot)
    result = [_moved(each, interval, falls) for each in music]
    chords = [each for each in result if isinstance(each, Chord)]
    way = "down" if falls else "up"
    places: dict[Place, Moved] = dict(zip(query.places(slot), result, strict=True))
    if (source := query.get(SOURCE)) and query.sentence.chart:
        places[query.places(SOURCE)[0]] = _moved(source, interval, falls)
    is_long = len(result) > _MOST_IN_A_HEADLINE
    before, after = (
        spaced(list(dict.fromkeys(each))[:_MOST_IN_A_HEADLINE] if is_long else each) for each in (music, result)
    )
    summary = f"{before} become{'s' * (len(result) == 1)} {after}"
    first, landed = _anchor(music[0]), _anchor(result[0])
    is_remote = any(abs(root.accidental) > 1 for each in result for root in [_root(each)])
    return Answer(
        read=f"{spaced(music)}, {how}",
        headline=f"{how[0].upper()}{how[1:]}, {'throughout the sheet ' * is_long}{summary}.",
        facts={
            "result": result,
            "interval": interval,
            "key": next((each for each in result if isinstance(each, Key)), None),
        },
        explanation=[
            *working,
            (
                f"Everything moves {way} {a(interval.name)}: {counted(interval.number - 1, 'letter')} and "
                f"{counted(interval.semitones, 'semitone')}, so {show(_root(first))} becomes {show(_root(landed))}."
            ),
            *["Each chord keeps its quality, and a slash bass moves with it."] * bool(chords),
            *[f"For simpler names, ask for {counted(interval.semitones, 'semitone')} instead."] * is_remote,
        ],
        assumptions=assumptions,
        suggestions=(
            [f"best capo for {plain(chords)}", f"analyse {plain(chords)}"]
            if len(chords) > 1
            else [f"how do I play {each}" for each in chords]
        ),
        exhibits=partial(_exhibits, query, places, music, result),
    )


def _root(value: Moved) -> Note:
    anchor = _anchor(value)
    return anchor.root if isinstance(anchor, Chord) else anchor


def _exhibits(query: Query, places: dict[Place, Moved], music: Sequence[Moved], result: Sequence[Moved]) -> Exhibits:
    pairs = tuple(dict.fromkeys((show(before), show(after)) for before, after in zip(music, result, strict=True)))
    table = Table("Before and after", ("Was", "Now"), pairs)
    chords = [each for each in result if isinstance(each, Chord)]
    notes = [each for each in result if isinstance(each, Note)]
    placed = notes if all(note.octave is not None for note in notes) else as_melody(notes, 60)
    staff = (
        chord_staff("The new chords", dict.fromkeys(chords))
        if chords
        else Staff("The new notes", one_by_one(map(Mark, placed)))
    )
    staves: list[Exhibit] = [staff] if staff.steps else []
    if len(result) == 1:
        return Exhibits(staves)
    sheet = Sheet(
        "Transposed", rewritten(query, {place: each for place, each in places.items() if not isinstance(each, Scale)})
    )
    return Exhibits([sheet], [table, *staves])


_EITHER_WAY = Words("up, down, higher, lower, raise[d], lowered, drop[ped]")
_NOTE_WORDS = Words("note[s], melody, riff, lick, line")
_TECHNIQUE = Words("fingering[s] (for|of|chart), range, altissimo, embouchure, out of tune")
_READS = Words(
    "what (do|should|would|will|does|note do|notes do|key do|key am|key is|key should) (i|we|he|she|they|that|it), "
    "written, write, read, finger, for, part"
)
_CONCERT_MUSIC = replace(
    ANYTHING,
    after=Words(
        "concert [pitch|key] [of|is], sounding, "
        "(band|piano|guitar|guitarist|pianist|song|tune|chart) (is|are|plays|says|is playing) [in|on]"
    ),
    before=Words("concert"),
)
_MAY = (MOVE, UP, DOWN, NOTES, _NOTE_WORDS, _ASIDES, GUITAR, PIANO)
_BY, _TO = "transpose {chords} up {interval}", "transpose {chords} to {key}"

TOPIC = Topic(
    "transpose",
    "Transposing",
    "lessons/chart-to-fretboard/",
    (
        Frame(by_interval, _BY, (ANYTHING, DISTANCE, SOURCE), needs=(TRANSPOSE,), may=_MAY, prior=-0.1),
        Frame(
            by_interval, _BY, (ANYTHING, DISTANCE, SOURCE), needs=(_EITHER_WAY,), may=_MAY, unless=TRANSPOSE, prior=-4.2
        ),
        Frame(by_interval, _BY, (ANYTHING, DISTANCE), may=_MAY, spare=0, prior=-2),
        Frame(to_key, _TO, (MUSIC, SOURCE, TARGET), needs=(TRANSPOSE,), may=_MAY),
        Frame(to_key, _TO, (MUSIC, SOURCE, TARGET), needs=(MOVE,), may=_MAY, unless=TRANSPOSE, prior=-2),
        Frame(
            to_key,
            _TO,
            (MUSIC, SOURCE, TARGET),
            needs=(Words("(to|into) [the] key of"),),
            may=_MAY,
            unless=TRANSPOSE,
            prior=-0.2,
        ),
        Frame(to_key, _TO, (MUSIC, SOURCE, TARGET), needs=(Words("from"),), may=_MAY, unless=TRANSPOSE, prior=-3.5),
        Frame(
            up_to_key,
            _TO,
            (MUSIC, SOURCE, ARRIVAL, DISTANCE),
            needs=(_EITHER_WAY,),
            may=_MAY,
            unless=TRANSPOSE,
            prior=-3,
        ),
        Frame(
            up_to_key,
            _TO,
            (MUSIC, SOURCE, ARRIVAL, DISTANCE),
            needs=(TRANSPOSE, _EITHER_WAY),
            may=_MAY,
            when=_has_one_goal,
        ),
        Frame(
            for_instrument,
            "concert {chords} on {instrument}",
            (_CONCERT_MUSIC, HORN, OTHER_HORN),
            may=(_TECHNIQUE, TRANSPOSE, CONCERT, WRITTEN, WHAT_SOUNDS, _READS, NOTES, _NOTE_WORDS, _ASIDES),
            prior=0.5,
        ),
        Frame(
            for_instrument,
            "concert {chords} on {instrument}",
            (_CONCERT_MUSIC, HORN),
            needs=(Words("concert"),),
            may=(TRANSPOSE, CONCERT, WRITTEN, WHAT_SOUNDS, _READS, _NOTE_WORDS),
            prior=-3,
        ),
    ),
    ("transpose C Am F G to Eb", "Bb7 up a major third", "concert A on tenor sax", "move G D/F# Em C from G to Bb"),
)
