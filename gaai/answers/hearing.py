"""The card for a melody over its chords, however it was given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits, Offer, Suggestion
from gaai.answers import line_story as story
from gaai.answers.line_figures import line_figures, marks_of
from gaai.answers.line_ground import Ground, ground_of
from gaai.answers.line_story import MOST_NAMED, chords_sentence, notes_sentence, scale_sentence
from gaai.exhibits import Cell, Exhibit, NoteMap, Table
from gaai.prose import VERDICT_NAMES, a, scale_name, show
from gaai.requests.base import Request
from gaai.requests.chord_scales import WhatToPlay
from gaai.requests.line import NotesOverChord
from gaai.requests.made_lines import Cycle, LineInAllKeys
from gaai.requests.melody import Focus, JudgeLine
from gaai.requests.note_over_chord import Context, Fit, NoteOverChord
from gaai.theory.guitar.fretted import Fretted
from gaai.theory.lines.melody import Melody
from gaai.theory.lines.roles import Heard, Mend, harshest, hear, mend


def judged(melody: Melody, context: Context | None, focus: Focus, instrument: Fretted | None) -> Answer:
    ground = ground_of(melody, context)
    heard = hear(melody, ground.scales, ground.blues_tonic)
    worst = harshest(heard)
    needs_mending = worst is not None and (heard[worst].is_hanging or focus is Focus.RUB)
    mended = (
        mend(heard, worst, ground.scales[heard[worst].played.change]) if worst is not None and needs_mending else None
    )
    headlines = {
        Focus.WHOLE: partial(_whole, heard, mended, ground),
        Focus.RUB: partial(_rub, heard, worst, mended, ground),
        Focus.SCALE: partial(scale_sentence, melody),
        Focus.CHORDS: partial(chords_sentence, melody),
        Focus.NOTES: partial(_named, melody, heard),
    }
    verdicts = {each.judgement.verdict for each in heard}
    fit = Fit.CLASHING if any(each.is_hanging for each in heard) else Fit.SAFE
    return Answer(
        headline=headlines[focus](),
        value=melody,
        also=(fit, *verdicts) if len(verdicts) == 1 else (fit,),
        facts=_facts(melody, heard, mended, ground),
        explanation=[
            *ground.working,
            *story.degrees(heard),
            *story.doings(heard),
            "The degrees are arithmetic, and the verdicts a convention. Rhythm and accent matter as much.",
        ],
        assumptions=[*map(Assumption, melody.remarks), *_inferred_key(melody, context, ground)],
        suggestions=list(_offers(melody, heard, mended, context, instrument)),
        exhibits=partial(_exhibits, melody, heard, mended, ground, instrument),
    )


def _is_over_one_chord(heard: Sequence[Heard]) -> bool:
    return len({each.chord for each in heard}) == 1


def _whole(heard: Sequence[Heard], mended: Mend | None, ground: Ground) -> str:
    if _is_over_one_chord(heard):
        summary = f"Over {show(heard[0].chord)}{ground.where}, {story.by_verdict(each.judgement for each in heard)}."
        return (
            f"{summary} {story.name(heard[mended.at])} is left hanging: try {story.remedy(mended)}."
            if mended
            else summary + story.passing_through(heard)
        )
    hanging = [each for each in heard if each.is_hanging]
    if not hanging:
        return story.over_changes(heard)
    worst = heard[mended.at] if mended else hanging[0]
    only = len({(each.judgement.note, each.chord) for each in hanging}) == 1
    opening = "One note is left hanging:" if only else f"Of {len(hanging)} notes left hanging, the worst is"
    advice = f" Try {story.remedy(mended)}." if mended else ""
    return f"{opening} {story.place(worst)}{_bar(worst, heard)}, which is {story.fault(worst)}.{advice}"


def _bar(note: Heard, heard: Sequence[Heard]) -> str:
    """Said only where the chord doesn't tell which note is meant."""
    bars = {each.played.bar for each in heard if each.chord == note.chord}
    return f" in bar {note.played.bar + 1}" if len(bars) > 1 else ""


def _rub(heard: Sequence[Heard], worst: int | None, mended: Mend | None, ground: Ground) -> str:
    if worst is None:
        return f"No note rubs: each is a chord tone or a tension.{_least_expected(heard, ground)}"
    note = heard[worst]
    others = {(each.judgement.note, each.chord) for each in heard if not each.is_at_rest}
    subject = "The note that rubs most" if len(others) > 1 else "The note that rubs"
    rubs = f"{subject} is {story.place(note)}{_bar(note, heard)}: {story.fault(note)}."
    if not note.is_hanging and note.role:
        return f"{rubs} It works here as {a(story.ROLE_NAMES[note.role])}, so keep it short."
    return f"{rubs} Try {story.remedy(mended)}." if mended else rubs


def _least_expected(heard: Sequence[Heard], ground: Ground) -> str:
    """The first tension from beyond its chord's first scale, if there is one."""
    for each in heard:
        if not each.is_chord_tone and ground.scales[each.played.change][0] not in each.judgement.scales:
            return f" The least expected is {story.place(each)}, from {scale_name(each.judgement.scales[0])}."
    return ""


def _named(melody: Melody, heard: Sequence[Heard]) -> str:
    if all(each.is_chord_tone for each in heard):
        owner = f" of {show(heard[0].chord)}" if _is_over_one_chord(heard) else ""
        return f"{notes_sentence(melody)}, all chord tones{owner}."
    if _is_over_one_chord(heard):
        verdicts = story.by_verdict(each.judgement for each in heard)
        return f"{notes_sentence(melody)}. Over {show(heard[0].chord)}, {verdicts}."
    return f"{notes_sentence(melody)}."


def _facts(melody: Melody, heard: Sequence[Heard], mended: Mend | None, ground: Ground) -> dict[str, object]:
    chords = {"chord": melody.chords[0]} if len(melody.chords) == 1 else {"chords": melody.chords, "key": ground.key}
    return {
        "notes": melody.names,
        "pitches": melody.pitches,
        **chords,
        "over": [each.chord for each in heard],
        "degrees": [each.judgement.degree.degree for each in heard],
        "verdicts": [each.judgement.verdict for each in heard],
        "roles": [each.role or "" for each in heard],
        "hanging": [at + 1 for at, each in enumerate(heard) if each.is_hanging],
        "mend": mended and {"note": mended.at + 1, "to": mended.note},
    }


def _inferred_key(melody: Melody, context: Context | None, ground: Ground) -> Iterator[Assumption]:
    if ground.key and not context and not melody.key:
        yield Assumption(f"Took the key to be {show(ground.key)}, from the chords.")


def as_typed(melody: Melody, context: Context | None, instrument: Fretted | None) -> Request:
    """The request that judges a melody, with its notes named."""
    typed = replace(melody, text="", instrument=None)
    phrases = list(typed.phrases)
    if len(phrases) == 1:
        return NotesOverChord(tuple(phrases[0].notes), phrases[0].chord, context, instrument=instrument)
    return JudgeLine(typed, context=context, instrument=instrument)


def _with(melody: Melody, mended: Mend) -> Melody:
    pitches = [mended.note if at == mended.at else note for at, note in enumerate(melody.pitches)]
    return replace(melody.with_pitches(pitches), instrument=None)


def _offers(
    melody: Melody, heard: Sequence[Heard], mended: Mend | None, context: Context | None, instrument: Fretted | None
) -> Iterator[Suggestion]:
    can_be_typed = 1 < len(heard) <= MOST_NAMED and not any(each.is_stacked for each in melody.notes)
    if mended and can_be_typed:
        label = f"With {show(mended.note.in_octave(None))} for {story.name(heard[mended.at])}"
        yield Offer(label, as_typed(_with(melody, mended), context, instrument))
    uneasy = dict.fromkeys((each.judgement.note, each.chord) for each in heard if not each.is_at_rest)
    is_as_judged = context is not None or len(melody.chords) == 1
    yield from (NoteOverChord(note, chord, context) for note, chord in list(uneasy)[:2] if is_as_judged)
    if can_be_typed:
        typed = replace(melody, text="", instrument=None)
        yield Offer("In all twelve keys", LineInAllKeys(typed, cycle=Cycle.FOURTHS, instrument=instrument))
    if len(melody.chords) == 1:
        yield WhatToPlay(melody.chords[0], context=context)


def _exhibits(
    melody: Melody, heard: Sequence[Heard], mended: Mend | None, ground: Ground, instrument: Fretted | None
) -> Exhibits:
    marks = marks_of(melody, heard)
    shown: list[Exhibit] = line_figures("The line", melody, marks, instrument, ground.key)
    if mended:
        better = _with(melody, mended)
        title = f"Mended, with {show(mended.note.in_octave(None))} for {story.name(heard[mended.at])}"
        better_marks = marks_of(better, hear(better, ground.scales, ground.blues_tonic))
        neck = instrument or melody.instrument
        shown += line_figures(title, better, better_marks, neck, ground.key)[:1]
    folded: list[Exhibit] = [_table(heard)]
    if len(melody.chords) == 1:
        folded.append(NoteMap("The line's notes", tuple(dict.fromkeys(marks))))
    return Exhibits(shown, folded)


def _table(heard: Sequence[Heard]) -> Table:
    rows = (
        (
            show(each.chord),
            story.name(each),
            show(each.judgement.degree),
            Cell(VERDICT_NAMES[each.judgement.verdict], each.judgement.verdict),
            "left hanging" if each.is_hanging else story.ROLE_NAMES[each.role] if each.role else "",
        )
        for each in heard
    )
    return Table("Note by note", ("Chord", "Note", "Degree", "Verdict", "Role"), tuple(rows))
