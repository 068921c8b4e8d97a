"""A progression or a chart: its key and numerals, what one chord does in a key, and numerals back to chords."""

from collections.abc import Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Exhibits
from gaai.prose import listed, show, signs, spaced
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.words import Words
from gaai.theory.chords import Chord, sounding
from gaai.theory.harmony.analysis import analyse
from gaai.theory.harmony.key_finding import KeyGuess, blues_tonics, is_close, rank_keys
from gaai.theory.harmony.numerals import Numeral, diatonic_chord
from gaai.theory.keys import Key
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.scales import Scale
from gaai.theory.transposition import shifted
from gaai.topics.common import CHORDS, GUITAR, IN_KEY, MODE, NOT, PIANO, STYLE, names_mode, plain, verdict_on
from gaai.topics.progression.analysis import analysis
from gaai.topics.progression.numerals import NAMED, NUMERALS, WITH_SEVENTHS, chords_meant
from gaai.topics.progression.reasons import how_it_works, role_name
from gaai.topics.showing import chord_staff, spelled
from gaai.topics.unanswered import clarify

ASKED = Words(
    {
        "key": (
            "(what|which|find|guess|work out|figure out|tell me|know|name|identify) [is] [the] [home] key, "
            "key (is|am|are|of this|for this), key (?|please), tonic, tonal cent(er|re), tonality, home (chord|note)"
        ),
        "numerals": "[roman] numeral[s], roman, numbers, degrees",
        "nashville": "nashville [numbers|number system], number (system|chart)",
        "scales": "scale[s], mode[s], solo[ing], improvis(e|ing), (play|jam|blow) over",
        "guide tones": "guide tone[s], (3rds|thirds) and (7ths|sevenths)",
        "": (
            "analy(s|z)(e|is|ing), harmonically, going on, function[s|ally], (chord progression|progression), "
            "break down, make sense, happening, explain"
        ),
    }
)
WORKS = Words(
    "work[s], fit[s], doing, do, function, role, sound[s], belong[s], come[s] from, borrowed, secondary [dominant], "
    "diatonic, why, use, in, what is"
)
_USE = Words("borrowed, secondary, work[s], use, ok")
_ACROSS = Words("over, on, against, with, across")
_WHY = Words("why, how come")
_IS_IN = Words("diatonic, belong[s], (is|are) (it|they|that|this|these) [all] in, fit[s], all in")
_ASIDES = Words(
    "chords, changes, song, chart, key, whole thing, one scale, single scale, one, each, loop, vamp, sequence, same"
)
_ODD_ONE = Slot[Chord](
    "chord", (Chord,), after=Words("(why|how) (does|is) [the], what is [the], where does [the]"), marked=True, least=0
)

ONE_CHORD = Slot[Chord]("chord", (Chord,), samples=("Fm", "E7"))
OF_KEY = replace(IN_KEY, marked=False)
OVER_ALL = Slot[Scale](
    "scale", (Scale,), before=Words("[work|fit] (over|on|against|with)"), samples=("A minor pentatonic",)
)


def of_chords(query: Query) -> Answer | None:
    chords, key = query.all(CHORDS), query.get(IN_KEY)
    asked = [each for each in query.meanings(ASKED) if each]
    odd = query.get(_ODD_ONE)
    if len(chords) == 2 and not query.is_one_list(CHORDS) and "key" not in asked:
        return None
    if odd and odd not in chords:
        chords = [
            chord
            for _, chord in sorted(
                [*zip(query.places(CHORDS), chords, strict=True), (query.places(_ODD_ONE)[0], odd)],
                key=lambda pair: pair[0],
            )
        ]
        odd = None
    if key and not names_mode(query, IN_KEY):
        key = next(guess.key for guess in rank_keys(chords) if guess.key.tonic.pitch_class == key.tonic.pitch_class)
        key = replace(query[IN_KEY], mode=key.mode)
    if key and not asked and query.asks_if_so:
        return _claimed_key(query, chords, key)
    if (
        key
        and not query.says(ASKED)
        and not odd
        and (doubt := _doubted_key(chords, key, names_mode(query, IN_KEY)))
        and not query.says(_WHY)
    ):
        return doubt
    result = analysis(chords, key, asked[-1] if asked and asked[-1] != "key" else "")
    if odd:
        home = key or rank_keys(chords)[0].key
        function = next(each for each in analyse(chords, home) if each.chord == odd)
        result = replace(
            result,
            headline=f"In {show(home)}, {show(odd)} is {signs(str(function.numeral))}, {role_name(function, home)}.",
        )
    if (chart := query.sentence.chart) and chart.capo and isinstance(found := result.facts["key"], Key):
        sounding_key = replace(found, tonic=shifted(found.triads[:1], chart.capo)[0].root)
        result = replace(result, headline=f"{result.headline} With the capo, it sounds in {show(sounding_key)}.")
    if (
        not query.sentence.chart
        and query.could_be(CHORDS, Note)
        and not (query.says(ASKED) or query.says(_ASIDES) or key)
        and len(chords) < 7
    ):
        other = Assumption("Read as chords, not notes.", "as notes", f"what chord is {plain(chords)}")
        result = replace(result, assumptions=[*result.assumptions, other])
    return result


def _doubted_key(chords: list[Chord], key: Key, has_mode: bool) -> Answer | None:
    """ "G Em C D in A" more likely asks to move the chords than to analyse them in a key that they don't fit."""
    guesses = rank_keys(chords)
    named = _guess_of(guesses, key)
    if guesses[0].fitting < len(chords) or named.on_tonic or named.fitting >= len(chords) * (0.5 if has_mode else 1):
        return None
    offers = (f"transpose {plain(chords)} to {key.tonic}", f"analyse {plain(chords)} in {key}")
    return clarify(
        f"Those chords are in {show(guesses[0].key)}. Shall I move them to {show(key.tonic)}, or analyse them there?",
        *offers,
    )


def _guess_of(guesses: Sequence[KeyGuess], key: Key) -> KeyGuess:
    return next(
        each for each in guesses if (each.key.tonic.pitch_class, each.key.mode) == (key.tonic.pitch_class, key.mode)
    )


def _claimed_key(query: Query, chords: list[Chord], key: Key) -> Answer:
    guesses = rank_keys(chords)
    claimed = _guess_of(guesses, key)
    holds = is_close(guesses[0], claimed) or (claimed.fitting == claimed.length and query.says(_IS_IN))
    result = analysis(chords, key if holds else None)
    return replace(result, headline=verdict_on(holds, result.headline), facts={**result.facts, "holds": holds})


def of_one_chord(query: Query) -> Answer:
    chord, key = query[ONE_CHORD], query[IN_KEY]
    (function,) = analyse([chord], key)
    is_claim = query.asks_if_so and not query.says(NOT)
    holds = not function.foreign if is_claim and not query.says(_USE) else None
    home = diatonic_chord(1, key) if chord.root != key.tonic else diatonic_chord(5, key)
    phrase = [home, chord, function.target or home]
    result = analysis([chord], key)
    return replace(
        result,
        read=f"{show(chord)} ({spelled(chord)}) in {show(key)}",
        headline=verdict_on(
            holds, f"In {show(key)}, {show(chord)} is {signs(str(function.numeral))}, {role_name(function, key)}."
        ),
        facts={**result.facts, "chord": chord, "holds": holds},
        explanation=[
            f"{show(key)} is {spaced(key.notes)}, and {show(chord)} is {spelled(chord)}.",
            how_it_works(function, key) or "All its notes are in the key.",
            *([f"Over it, play {show(Scale(chord.root, function.scale))}."] if function.scale else []),
        ],
        suggestions=[f"analyse {plain(phrase)} in {key}", f"chords in {key}"],
        exhibits=lambda: Exhibits([chord_staff(f"{show(chord)} in context", phrase, key)]),
    )


def of_numerals(query: Query) -> Answer | None:
    key = query[OF_KEY]
    numerals = [each for each in query.all(NUMERALS) if isinstance(each, Numeral)]
    has_minor_tonic = any(each.number == 1 and each.has_minor_third for each in numerals) and not all(
        each.has_minor_third for each in numerals
    )
    if (query.meaning(MODE) == "minor" or has_minor_tonic) and not names_mode(query, OF_KEY):
        key = key.parallel
    chords = chords_meant(query, key)
    if len(chords) < 2:
        return None
    if query.meaning(NAMED).startswith("i "):
        key = replace(key, mode="minor")
    asked = [each for each in query.meanings(ASKED) if each in ("scales", "guide tones")]
    result = analysis(chords, key, asked[0] if asked else "")
    written = " ".join(signs(str(each.numeral)) for each in analyse(chords, key))
    fuller = chords_meant(query, key, sevenths=True)
    return replace(
        result,
        read=f"{written} in {show(key)}",
        headline=f"In {show(key)}, {written} is {spaced(chords)}." + f" {result.headline}" * bool(asked),
        explanation=[
            *[f"With sevenths, as jazz players take it: {spaced(fuller)}."] * (fuller != chords),
            *result.explanation,
        ],
    )


def scale_over_all(query: Query) -> Answer | None:
    if not query.says(_ACROSS):
        return None
    chords, scale = query.all(CHORDS), query[OVER_ALL]
    own = pitch_classes(scale.notes)
    clashes = {
        chord: rubbing
        for chord in dict.fromkeys(chords)
        if (
            rubbing := [
                note
                for note in sounding(chord)
                if note.pitch_class not in own and any(other.letter == note.letter for other in scale.notes)
            ]
        )
    }
    faults = "; ".join(f"{show(chord)} has {listed(notes)}" for chord, notes in list(clashes.items())[:6])
    headline = (
        f"{show(scale)} needs care where a chord changes one of its notes: {faults}."
        if clashes
        else f"{show(scale)} fits all of {spaced(list(dict.fromkeys(chords))[:12])}: no chord contradicts its notes."
    )
    if clashes and scale.name in ("minor pentatonic", "blues") and scale.tonic.pitch_class in blues_tonics(chords):
        headline = (
            f"{show(scale)} works over this blues: its minor third against the chords' major ones is the sound of the "
            "style."
        )
    result = analysis(chords, query.get(IN_KEY))
    return replace(
        result,
        read=f"{show(scale)} over {spaced(chords)}",
        headline=headline,
        suggestions=[f"{scale} scale over the chord {chord}" for chord in list(clashes or dict.fromkeys(chords))[:3]],
    )


_MAY = (_WHY, _ASIDES, WORKS, _IS_IN, STYLE, GUITAR, PIANO, Words("major or minor"))

TOPIC = Topic(
    "progression",
    "Progressions and charts",
    "lessons/chart-to-fretboard/",
    (
        Frame(of_chords, "analyse {chords}", (CHORDS, IN_KEY.optional, _ODD_ONE), needs=(ASKED,), may=_MAY),
        Frame(of_chords, "analyse {chords}", (CHORDS, IN_KEY.optional, _ODD_ONE), may=_MAY, unless=ASKED, prior=-0.6),
        Frame(
            of_one_chord,
            "why does {chord} work in {key}",
            (ONE_CHORD, IN_KEY),
            may=(WORKS, ASKED, NOT, _USE, Words("key")),
            prior=-0.9,
        ),
        Frame(
            of_one_chord,
            "why does {chord} work in {key}",
            (ONE_CHORD, IN_KEY),
            needs=(_WHY, Words("work[s], fit[s], sound[s] (good|great|right|so good)")),
            may=(WORKS, ASKED),
            prior=-1,
        ),
        Frame(
            of_numerals,
            "{numerals} in {key}",
            (NUMERALS, OF_KEY),
            may=(ASKED, WITH_SEVENTHS, MODE, NAMED, *_MAY),
            prior=0.1,
        ),
        Frame(
            of_numerals,
            "twelve bar blues in {key}",
            (OF_KEY,),
            needs=(NAMED,),
            may=(ASKED, WITH_SEVENTHS, MODE, *_MAY),
            prior=0.2,
        ),
        Frame(
            scale_over_all,
            "{scale} over {chords}",
            (OVER_ALL, CHORDS, IN_KEY.optional),
            may=(_ACROSS, ASKED, *_MAY),
            prior=1.5,
        ),
    ),
    (
        "what key is G C D Em G in",
        "| A-7(b5) | D7(b9) | G-7 |",
        "analyse C A7 Dm G7",
        "ii-V-I in Bb",
        "why does Fm work in C major",
        "one scale for Dm7 G7 Cmaj7 Cm7 F7 Bbmaj7?",
    ),
)
