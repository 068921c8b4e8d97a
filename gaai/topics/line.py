"""Several notes over one chord: a lick, an arpeggio or a scale."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits
from gaai.exhibits import Instrument, Mark, Staff, Step
from gaai.prose import VERDICT_NAMES, a, listed, show, signs, spaced
from gaai.reading.frames import Frame, Slot, Topic
from gaai.reading.query import Query
from gaai.reading.values import Degree, Figures, ScaleType
from gaai.reading.words import Words
from gaai.theory.chord_scales import Judgement, Verdict, judge
from gaai.theory.chords import Chord, sounding
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import Note, shorter_way
from gaai.theory.scales import Scale
from gaai.topics.common import CHORD, CONTEXT, NOTES, verdict_on
from gaai.topics.context import scale_list, setting
from gaai.topics.note_over_chord import ASIDES, CLAIM, FITTING, JUDGING, ON
from gaai.topics.showing import as_melody, chord_step, one_by_one, role, spelled
from gaai.topics.verdicts import AT_REST, note_for, rubbed, verdict_table

LICK = Words("lick, riff, line, melody, phrase, run, motif, fill, passage, arpeggio, arp, triad, scale, mode")

_AGAINST = Words("over, against, work[s], fit[s], use, play")

LINE = Slot[Note | Degree]("notes", (Note, Degree), least=2, many=True, samples=("E F F# G",))
SOURCE = Slot[Scale | ScaleType | Chord | Figures](
    "scale",
    (Scale, ScaleType, Chord, Figures),
    before=Words("over, against, on [top of]"),
    samples=("A minor pentatonic",),
)
_MOST_NAMED = 12


def of_notes(query: Query) -> Answer | None:
    is_just_a_note = query.could_be(CHORD, Note) and not query.is_marked(CHORD) and query[CHORD].suffix == ""
    if is_just_a_note or (query.could_be(LINE, Chord) and query.says(_OTHER_QUESTION)):
        return None
    notes = [note_for(played, query[CHORD]) for played in query.all(LINE)]
    return _answer(query, notes, spaced(notes))


def of_source(query: Query) -> Answer | None:
    source, chord = query[SOURCE], query[CHORD]
    if isinstance(source, Figures):
        if not query.says(ON) or not all(
            item.lstrip("b#").isdecimal() and item[0] != "0" and 0 < int(item.lstrip("b#")) < 14
            for item in source.items
        ):
            return None
        notes = [note_for(Degree(Interval.parse(item), item.isdecimal()), chord) for item in source.items]
        return _answer(query, notes, spaced(notes))
    if isinstance(source, Chord):
        if (
            query.could_be(SOURCE, Note)
            or query.could_be(SOURCE, Degree)
            or not (query.is_marked(SOURCE) or query.says(LICK))
        ):
            return None
        slash = f"{source}/{chord.root}"
        other = Assumption(
            f"Read as the notes of {show(source)} played over the chord.", signs(slash), f"notes in {slash}"
        )
        return _answer(query, sounding(source), f"{show(source)} ({spaced(source.notes)})", [other] * (not source.bass))
    names_a_tonic = isinstance(source, ScaleType) and query.could_be(CHORD, Key) and not query.says(_AGAINST)
    if names_a_tonic or not (query.says(ON) or query.is_marked(CHORD)):
        return None
    scale = Scale(chord.root, source.name) if isinstance(source, ScaleType) else source
    return _answer(query, scale.notes, f"{show(scale)} ({spaced(scale.notes)})")


def _answer(query: Query, notes: Sequence[Note], read: str, assumptions: Sequence[Assumption] = ()) -> Answer:
    chord = query[CHORD]
    where = setting(query, chord)
    by_note = {note: judge(note, chord, where.scales) for note in notes}
    judged = [by_note[note] for note in notes]
    claimed = query.meanings(CLAIM)
    holds = all(each.verdict == claimed[0] for each in judged) if len(claimed) == 1 and query.is_polar else None
    uneasy = [each for each in by_note.values() if each.verdict not in AT_REST]
    judged_by = f"Each note is judged by {scale_list(where.scales)}." if where.scales else "It has no usual scale."
    return Answer(
        read=f"{read} over {show(chord)}{where.where}",
        headline=verdict_on(holds, f"Over {show(chord)}{where.where}, {_summary(list(by_note.values()))}."),
        facts={"notes": notes, "chord": chord, "verdicts": [each.verdict for each in judged], "holds": holds},
        explanation=[
            f"{show(chord)} is {spelled(chord)}. {judged_by}",
            *where.working,
            *(_remark(each, judged, chord) for each in uneasy[:_MOST_NAMED]),
            "These verdicts are for held notes, and are a convention. Rhythm and direction matter as much.",
        ],
        assumptions=assumptions,
        suggestions=[*(f"{each.note} over {chord}" for each in uneasy[:2]), f"what can I play over {chord}"],
        exhibits=partial(_exhibits, judged, chord),
    )


def _summary(judged: Sequence[Judgement]) -> str:
    parts = []
    for verdict, count in sorted(
        Counter(each.verdict for each in judged).items(), key=lambda pair: list(Verdict).index(pair[0])
    ):
        name = VERDICT_NAMES[verdict]
        kind = name if verdict is Verdict.OUTSIDE else a(name) if count == 1 else f"{name}s"
        notes = listed(each.note for each in judged if each.verdict is verdict)
        parts.append(f"{notes} {'is' if count == 1 else 'are'} {kind}")
    return "; ".join(parts)


def _remark(uneasy: Judgement, judged: Sequence[Judgement], chord: Chord) -> str:
    cause = (
        f"a semitone above {rubbed(uneasy, chord)}" if uneasy.verdict is Verdict.AVOID else "in none of those scales"
    )
    after = next(iter(judged[judged.index(uneasy) + 1 :]), None)
    is_passing = after and abs(shorter_way(uneasy.note.pitch_class, after.note.pitch_class)) <= 2
    motion = (
        f"Here it moves on by step to {show(after.note)}, as a passing note should."
        if after and is_passing
        else "Keep it short."
    )
    return f"{show(uneasy.note)} is {role(uneasy.degree)}, {cause}. {motion}"


def _exhibits(judged: Sequence[Judgement], chord: Chord) -> Exhibits:
    melody = as_melody([each.note for each in judged], 64)
    marks = [Mark(note, show(each.degree), each.verdict) for note, each in zip(melody, judged, strict=True)]
    steps: tuple[Step, ...] = (chord_step(chord), *one_by_one(marks))
    return Exhibits(
        [Staff(f"{show(chord)}, then the line", steps)],
        [verdict_table("Note by note", judged, chord), Instrument("The line", tuple(dict.fromkeys(marks)))],
    )


_OTHER_QUESTION = Words(
    "(what|which) chord (is|do|does|am|are),(what|which|one|a) (scale|scales|mode|modes), "
    "what (can|do|should) i play, to solo, solo over, improvise"
)
_MAY = (_OTHER_QUESTION, _AGAINST, FITTING, JUDGING, LICK, CLAIM, NOTES, *ASIDES)
_TEMPLATE = "{notes} over {chord}"

TOPIC = Topic(
    "line",
    "A lick or scale over a chord",
    "lessons/outside-notes/",
    (
        Frame(of_notes, _TEMPLATE, (LINE, CHORD, CONTEXT), needs=(ON,), may=_MAY, prior=-1.3),
        Frame(of_notes, _TEMPLATE, (LINE, CHORD, CONTEXT), needs=(LICK,), may=_MAY, unless=ON, prior=-2.1),
        Frame(of_notes, _TEMPLATE, (LINE, CHORD, CONTEXT), needs=(JUDGING,), may=_MAY, unless=ON, prior=-1.4),
        Frame(of_source, "{scale} over {chord}", (SOURCE, CHORD, CONTEXT), may=(ON, *_MAY), prior=-0.2),
    ),
    ("E F F# G over Cmaj7", "A minor pentatonic over A7", "can I use lydian on Fmaj7", "Em arpeggio over Cmaj7"),
)
