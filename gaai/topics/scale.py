"""Scales and modes: their notes, formulas, modes and chords, and naming one from its notes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from gaai.answer import Answer, Assumption
from gaai.prose import capital, listed, ordinal, scale_name, show, signs, spaced
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.values import Degree, Figures, ScaleType
from gaai.reading.words import Words
from gaai.theory.chord_scales import CATALOGUE
from gaai.theory.chords import Chord
from gaai.theory.keys import Key, stacked_thirds
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.scales import FORMULAS, MODE_OF_KEY, MODES, Scale, parent_of
from gaai.topics.common import DEFINE, GUITAR, NOTES, PIANO, verdict_on
from gaai.topics.fretboard import NEAR_FRET
from gaai.topics.key.facts import signature_phrase
from gaai.topics.showing import scale_exhibits
from gaai.topics.unanswered import clarify

ASKED = Words(
    {
        "formula": (
            "formula[e|s], [scale] degrees, intervals, pattern, (whole|half) steps, steps, tones and semitones, "
            "structure, flattened, lowered, raised, sharpened, altered notes, (is|are) (flat|sharp), characteristic"
        ),
        "modes": "modes",
        "chords": "chords, triads, harmoni(s|z)(e|ed), (7th|seventh) chords, sevenths",
        "parent": (
            "parent [scale|key|major] [scale], mode of, come[s] from, derived, [key] signature, sharps, flats, "
            "accidentals, (what|which) [major] (key|scale) [is|does], relative major, same notes"
        ),
    }
)
MODES_OF_MAJOR = Words(
    "(church|greek|seven|7|diatonic|major) modes, [all] the modes, modes in order, order of [the] modes"
)
WHICH_SCALE = Words(
    "(what|which) (scale|mode)[s], name (this|the|that) (scale|mode), (scale|mode) is (this|that|it), identify"
)
_ASIDES = Words(
    "up, ascending, going up, one octave, play, position[s], box, shape[s], fingering, frets, order, scale, mode, "
    "start[s|ing] (on|from), built on, begin[s|ning] on"
)
_FALLING = Words("descending, (going|coming|way) down, down")
_NTH_MODE = Words("mode")

SCALE = Slot[Scale]("scale", (Scale,), samples=("D dorian", "A harmonic minor"))
KIND = Slot[ScaleType]("scale", (ScaleType,), samples=("dorian", "harmonic minor"))
TONIC = Slot[Note](
    "tonic", (Note,), after=Words("on, from, in, at, of, [in the] key of, (root|tonic) [is]"), marked=True, least=0
)
TONIC_KEY = Slot[Key]("key", (Key,), after=Words("in, key of"), marked=True, least=0)
NTH = Slot[Degree](
    "degree",
    (Degree,),
    before=Words("note, [scale] degree, mode, of, in"),
    after=Words("degree, mode"),
    marked=True,
    least=0,
)
MEMBER = Slot[Note]("note", (Note,), least=0)
ROW = Slot[Note](
    "notes", (Note,), after=Words("for, over, on, with, fits"), least=3, many=True, samples=("D E F G A B C",)
)
FORMULA = Slot[Figures]("formula", (Figures,), samples=("1 2 b3 4 5 6 b7",))
_STEP_NAMES = {1: "S", 2: "T", 3: "T+S"}


def answer(query: Query) -> Answer | None:
    scale, rooted = _scale_meant(query)
    if (
        not rooted
        and query.typed(KIND).lower() in ("major", "minor")
        and not (query.says(ASKED) or query.says(_NTH_MODE))
    ):
        return None
    name = show(scale) if rooted else capital(scale_name(scale.name))
    if query.get(TONIC_KEY) and query.typed(KIND).lower() in ("major", "minor"):
        return None
    is_only_a_key = (
        query.get(SCALE) and query.could_be(SCALE, Chord) and not any(map(query.says, (ASKED, NOTES, _ASIDES)))
    )
    if is_only_a_key and query.skipped() and not (query.get(NTH) or query.get(MEMBER)):
        return None
    asked = query.meanings(ASKED) or ["notes" if rooted else "formula"]
    nth, member = query.get(NTH), query.get(MEMBER)
    result = scale_answer(scale, rooted, " ".join(_sentence(each, scale, name, rooted) for each in asked))
    if fret := query.get(NEAR_FRET):
        result = replace(
            result, assumptions=[Assumption(f"The fretboard figure shows the whole neck, not just fret {fret.value}.")]
        )
    if nth:
        return _nth(query, nth, scale, result)
    if member:
        return _member(query, member.in_octave(None), scale, result) if rooted else None
    if query.says(_FALLING) and rooted:
        falling = Scale(scale.tonic, "natural minor") if scale.name == "melodic minor" else scale
        down = (
            f"Coming down{', as classical players do,' * (falling != scale)} it is "
            f"{spaced((scale.tonic, *falling.notes[::-1]))}."
        )
        return replace(result, headline=f"{result.headline} {down}")
    return result


def _scale_meant(query: Query) -> tuple[Scale, bool]:
    if scale := query.get(SCALE):
        return scale, True
    key, name = query.get(TONIC_KEY), query[KIND].name
    tonic = query.get(TONIC) or (key and key.tonic)
    if key and key.mode == "minor" and "major" not in query.typed(KIND).lower():
        name = name.replace("major pentatonic", "minor pentatonic")
    return Scale(tonic or Note("C"), name), bool(tonic)


def _sentence(aspect: str, scale: Scale, name: str, rooted: bool) -> str:
    if aspect == "modes" and (modes := _modes(scale)):
        return (
            f"The modes of {name if rooted else scale_name(scale.name)} are "
            f"{listed(map(show, modes) if rooted else (scale_name(mode.name) for mode in modes))}."
        )
    if (
        aspect == "chords"
        and len({note.letter for note in scale.notes}) == len(scale.notes) == 7
        and (chords := _chords(scale))
    ):
        return f"The chords of {show(scale)} are {chords[0]}; with sevenths, {chords[1]}."
    if aspect == "parent" and (parent := _parent(scale)):
        signature = f", with {signature_phrase(Key(parent[0].tonic).signature)}" * (
            parent[0].name == "major" and rooted
        )
        return (
            f"{name} is the {ordinal(parent[1] + 1)} mode of "
            f"{show(parent[0]) if rooted else scale_name(parent[0].name)}{signature}."
        )
    lack = {"modes": "no named modes", "chords": "no plain set of seven chords", "parent": "no parent scale"}.get(
        aspect
    )
    content = spaced(scale.notes) if rooted and aspect != "formula" else signs(scale.formula)
    return f"{name} {f'has {lack}. It ' if lack else ''}is {content}."


def _chords(scale: Scale) -> list[str]:
    try:
        return [listed(stacked_thirds(scale, size)) for size in (3, 4)]
    except ValueError:
        return []


def _parent(scale: Scale) -> tuple[Scale, int] | None:
    found = parent_of(scale.name)
    return found and (Scale(scale.tonic - FORMULAS[found[0]][found[1]], found[0]), found[1])


@lru_cache(maxsize=256)
def _modes(scale: Scale) -> tuple[Scale, ...]:
    found = parent_of(scale.name)
    names = MODES[found[0]][found[1] :] + MODES[found[0]][: found[1]] if found else ()
    return tuple(Scale(note, name) for note, name in zip(scale.notes, names, strict=False))


def _nth(query: Query, nth: Degree, scale: Scale, result: Answer) -> Answer | None:
    number, rooted = nth.interval.number, "tonic" in result.facts
    place = ordinal(number)
    of = show(scale) if rooted else scale_name(scale.name)
    if query.says(_NTH_MODE):
        if number > len(modes := _modes(scale)):
            return clarify(f"I know no {place} mode of {of}.", f"modes of {scale.name}")
        mode = modes[number - 1]
        answer = scale_answer(
            mode, rooted, f"The {place} mode of {of} is {show(mode) if rooted else scale_name(mode.name)}."
        )
        return replace(answer, facts={**answer.facts, "modes": result.facts["modes"]})
    if not nth.open or not rooted:
        return None
    is_seven = len(scale.notes) == 7
    if number > len(scale.notes) and not is_seven:
        return clarify(f"{of} has only {len(scale.notes)} notes.", f"notes of {scale}")
    note = scale.notes[(number - 1) % len(scale.notes)]
    claim = query.get(MEMBER)
    holds = claim.in_octave(None) == note if claim else None
    headline = verdict_on(holds, f"The {place} note of {of} is {show(note)}.")
    return replace(result, headline=headline, facts={**result.facts, "note": note, "holds": holds})


def _member(query: Query, note: Note, scale: Scale, result: Answer) -> Answer:
    twin = next((own for own in scale.notes if own.pitch_class == note.pitch_class), None)
    holds = twin is not None if query.is_polar else None
    degree = twin and FORMULAS[scale.name][scale.notes.index(twin)]
    place = f"is the {show(degree)} of" if degree else "is not in"
    spelling = f", spelled {show(twin)}," if twin and twin != note else ""
    headline = verdict_on(holds, f"{show(note)}{spelling} {place} {show(scale)}: {spaced(scale.notes)}.")
    return replace(result, headline=headline, facts={**result.facts, "holds": holds})


def modes_of_major(_: Query) -> Answer:
    scale = Scale(Note("C"), "major")
    return scale_answer(scale, False, _sentence("modes", scale, "", False))


def from_notes(query: Query) -> Answer | None:
    if query.could_be(ROW, Chord) and query.is_marked(ROW):
        return None
    notes = [note.in_octave(None) for note in query.all(ROW)]
    pitches = pitch_classes(notes)
    names = dict.fromkeys(("major", "natural minor", *CATALOGUE, *FORMULAS))
    exact = [scale for name in names if pitch_classes((scale := Scale(notes[0], name)).notes) == pitches]
    if exact:
        return replace(
            scale_answer(exact[0], True, f"Starting on {show(notes[0])}, those notes are {show(exact[0])}."),
            read=spaced(notes),
        )
    holding = [
        scale
        for tonic in dict.fromkeys(notes)
        for name in CATALOGUE
        if pitches <= pitch_classes((scale := Scale(tonic, name)).notes)
    ]
    offers = [
        f"notes of {scale}"
        for scale in sorted(holding, key=lambda scale: (len(scale.notes), scale.tonic != notes[0]))[:5]
    ]
    cause = (
        "Several scales hold those notes, and none has just them."
        if offers
        else "No scale that I know holds all of those notes."
    )
    return clarify(cause, *offers)


def from_formula(query: Query) -> Answer | None:
    formula = " ".join(query[FORMULA].items)
    found = next((scale for name in FORMULAS if (scale := Scale(Note("C"), name)).formula == formula), None)
    return scale_answer(found, False, f"{signs(formula)} is {scale_name(found.name)}.") if found else None


def scale_answer(scale: Scale, rooted: bool, headline: str) -> Answer:
    on_tonic = {"tonic": scale.tonic, "notes": scale.notes} if rooted else {}
    modes = _modes(scale)
    other = "major" if scale.name not in ("major", "ionian") else "lydian"
    return Answer(
        read=show(scale) if rooted else scale_name(scale.name),
        headline=headline,
        facts={
            **on_tonic,
            "scale": scale.name,
            "formula": scale.formula,
            "modes": [mode.name for mode in modes] or None,
        },
        explanation=list(_working(scale)),
        assumptions=(
            []
            if rooted
            else [Assumption("No tonic was named, so the working is on C.", "on A", f"notes of A {scale.name} scale")]
        ),
        suggestions=[f"{scale} scale vs {scale.tonic} {other} scale", *[f"modes of {scale} scale"] * bool(modes)],
        exhibits=partial(scale_exhibits, scale),
    )


def _working(scale: Scale) -> Iterator[str]:
    major = Scale(scale.tonic, "major")
    semitones = [degree.semitones for degree in FORMULAS[scale.name]]
    steps = " ".join(_STEP_NAMES.get(high - low, "T+T") for low, high in pairwise([*semitones, 12]))
    if MODE_OF_KEY.get(scale.name, scale.name) != "ionian":
        yield (
            f"The formula, {signs(scale.formula)}, is counted against the major scale: {show(major)} is "
            f"{spaced(major.notes)}, which gives {spaced(scale.notes)}."
        )
    yield f"Its steps are {steps}, where T is a tone (two frets) and S a semitone (one)."
    if (parent := _parent(scale)) and parent[1]:
        yield f"It has the pitches of {show(parent[0])}, started on that scale's {ordinal(parent[1] + 1)} note."
    if scale.name == "melodic minor":
        yield "Jazz players use these notes both ways. In classical practice the scale comes down as natural minor."


_MAY = (ASKED, NOTES, DEFINE, GUITAR, PIANO, _ASIDES, _FALLING, _NTH_MODE, Words("have, has, in, belong[s], part of"))

TOPIC = Topic(
    "scale",
    "Scales and modes",
    "reference/scales/",
    (
        Frame(answer, "notes of {scale}", (SCALE, NTH, MEMBER, NEAR_FRET), may=_MAY, prior=0.5),
        Frame(answer, "formula for {scale}", (KIND, NTH, TONIC, TONIC_KEY), may=_MAY, prior=-0.3),
        Frame(modes_of_major, "name the church modes", needs=(MODES_OF_MAJOR,), may=(NOTES, _ASIDES), prior=0.5),
        Frame(
            from_notes,
            "what scale is {notes}",
            (ROW,),
            needs=(WHICH_SCALE,),
            may=(NOTES, Words("is, has, have, this, these")),
            prior=-0.4,
        ),
        Frame(from_formula, "what scale is {formula}", (FORMULA,), may=(WHICH_SCALE, ASKED), prior=-0.1),
    ),
    (
        "notes of F# dorian",
        "formula for harmonic minor",
        "modes of melodic minor",
        "what scale is E F G# A B C D",
        "chords in D dorian",
    ),
)
