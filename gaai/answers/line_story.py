"""A line told in words: its degrees, what its notes are doing, and what is left hanging."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from gaai.answers.showing import role
from gaai.answers.verdicts import rubbed
from gaai.prose import VERDICT_NAMES, a, counted, listed, scale_name, show, spaced
from gaai.theory.chord_scales import Judgement, Verdict, usual_scales
from gaai.theory.chords import is_dominant
from gaai.theory.lines.melody import Melody
from gaai.theory.lines.roles import Heard, Mend, Role
from gaai.theory.lines.spelling import scale_holding
from gaai.theory.naming import names_for
from gaai.theory.notes import Note, pitch_classes, semitones_above
from gaai.theory.scales import SEMITONES

ROLE_NAMES = {
    Role.PASSING: "passing note",
    Role.NEIGHBOUR: "neighbour note",
    Role.APPROACH: "approach note",
    Role.ENCLOSURE: "enclosure",
    Role.ANTICIPATION: "anticipation",
    Role.SUSPENSION: "suspension",
    Role.BLUE_NOTE: "blue note",
    Role.ARPEGGIO: "arpeggio",
    Role.GUIDE_TONE: "guide tone",
}
# The prose tells of so many chords and so many notes, and a headline of so many. The table has them all.
_MOST_CHORDS, _MOST_NOTES, _MOST_IN_A_HEADLINE = 8, 8, 4
_MOST_TONES = 6
MOST_NAMED = 32


def name(heard: Heard) -> str:
    return show(heard.judgement.note)


def place(heard: Heard) -> str:
    """`A♭, the ♭9 of G7`."""
    is_bass = heard.is_chord_tone and all(
        note.pitch_class != heard.played.note.pitch_class for note in heard.chord.notes
    )
    return f"{name(heard)}, {'the bass' if is_bass else role(heard.judgement.degree)} of {show(heard.chord)}"


def by_verdict(judged: Iterable[Judgement]) -> str:
    """`C and E are chord tones; D is a tension`."""
    distinct = {each.note: each.verdict for each in judged}
    parts = []
    for verdict in Verdict:
        notes = [note for note, own in distinct.items() if own is verdict]
        kind = VERDICT_NAMES[verdict]
        if len(notes) == 1:
            parts.append(f"{listed(notes)} is {kind if verdict is Verdict.OUTSIDE else a(kind)}")
        elif notes:
            parts.append(f"{listed(notes)} are {kind if verdict is Verdict.OUTSIDE else f'{kind}s'}")
    return "; ".join(parts)


def over_changes(heard: Sequence[Heard]) -> str:
    """The headline of a line that has nothing left hanging."""
    others = list({(each.judgement.note, each.chord): each for each in heard if not each.is_chord_tone}.values())
    if not others:
        summary = "Every note is a chord tone"
    elif len(others) <= _MOST_IN_A_HEADLINE:
        named = (f"{name(each)} ({role(each.judgement.degree)} of {show(each.chord)})" for each in others)
        summary = f"The line is chord tones, with {listed(named)}"
    else:
        counts = Counter(each.judgement.verdict for each in heard)
        kinds = {**VERDICT_NAMES, Verdict.OUTSIDE: "outside note"}
        summary = f"The line has {listed(counted(counts[each], kinds[each]) for each in Verdict if counts[each])}"
    last = next(each for each in reversed(heard) if not each.played.is_stacked)
    settled = "" if all(each.is_at_rest for each in heard) else "Nothing is left hanging, and "
    return f"{summary}. {f'{settled}it' if settled else 'It'} lands on {place(last)}."


def passing_through(heard: Sequence[Heard]) -> str:
    """What the first outside note that resolves is doing there, or else an avoid note, to follow the verdicts."""
    for verdict, colour in ((Verdict.OUTSIDE, "chromatic "), (Verdict.AVOID, "")):
        for each in heard:
            is_resolved = each.role in (Role.PASSING, Role.NEIGHBOUR, Role.APPROACH) and not each.is_hanging
            if is_resolved and each.role and each.goal and each.judgement.verdict is verdict:
                return f" {name(each)} is {a(colour + ROLE_NAMES[each.role])}, on its way to {name(each.goal)}."
    return ""


def fault(heard: Heard) -> str:
    rub = f"a semitone above {rubbed(heard.judgement, heard.chord)}"
    if heard.judgement.verdict is Verdict.AVOID:
        return rub
    return f"outside the chord's scales and {rub}" if heard.judgement.rubs else "outside the chord's scales"


def remedy(mend: Mend) -> str:
    return f"{show(mend.note.in_octave(None))}, {role(mend.judgement.degree)}"


def degrees(heard: Sequence[Heard]) -> Iterator[str]:
    """A sentence for each chord, and the scale that its notes point to."""
    runs = (list(run) for _, run in groupby(heard, key=lambda each: each.played.change))
    for run in islice(runs, _MOST_CHORDS):
        first, *others = {each.judgement.note: each for each in run}.values()
        told = [f"{name(first)} is {role(first.judgement.degree)}"]
        told += [f"{name(each)} {role(each.judgement.degree)}" for each in others]
        yield f"Over {show(first.chord)}, {listed(told)}.{_source(run)}"


def _source(run: Sequence[Heard]) -> str:
    """Named only where the notes single out one of the chord's less usual scales."""
    chord = run[0].chord
    held = {semitones_above(chord.root, each.played.note) for each in run if each.role is not Role.BLUE_NOTE}
    usual = usual_scales(chord)
    holding = [scale for scale in usual if held <= SEMITONES[scale]]
    colours = {each.height for each in run if each.judgement.verdict is Verdict.TENSION}
    if len(holding) != 1 or holding[0] == usual[0] or len(colours) < (2 if is_dominant(chord) else 1):
        return ""
    return f" These come from the {show(chord.root)} {scale_name(holding[0])} scale."


def doings(heard: Sequence[Heard]) -> Iterator[str]:
    """The notes that are doing something worth a sentence, or failing to. Those left hanging are never crowded out."""
    told = {sentence: each for each in heard if (sentence := _doing(each))}
    kept = sorted(told, key=lambda sentence: (not told[sentence].is_hanging, told[sentence].is_at_rest))[:_MOST_NOTES]
    return (sentence for sentence in told if sentence in kept)


def _doing(heard: Heard) -> str:
    goal = heard.goal
    if heard.is_hanging:
        reason = "the note it moves to is unsettled too" if goal else "no step takes it to a note that can be held"
        return f"{place(heard)}, is {fault(heard)}, and is left hanging: {reason}."
    if heard.role is Role.BLUE_NOTE:
        onward = f", and moves to {place(goal)}" if goal else ""
        return f"{name(heard)} is a blue note over {show(heard.chord)}{onward}."
    is_plain_scale = (
        heard.is_at_rest and heard.role in (Role.PASSING, Role.NEIGHBOUR) and goal and goal.chord == heard.chord
    )
    if goal is None or heard.role is None or is_plain_scale:
        return ""
    if heard.role is Role.ANTICIPATION:
        return f"{place(heard)}, is an anticipation: it belongs to {show(goal.chord)}, and comes early."
    kind = "part of an enclosure" if heard.role is Role.ENCLOSURE else a(ROLE_NAMES[heard.role])
    rub = "" if heard.is_at_rest else f" {fault(heard)}, but it is"
    verb = "resolves" if goal.is_at_rest else "moves"
    return f"{place(heard)}, is{rub} {kind}: it {verb} {_motion(heard.played.note, goal.played.note)} to {place(goal)}."


def _motion(start: Note, end: Note) -> str:
    rise = end.midi - start.midi
    return f"{'up' if rise > 0 else 'down'} a {'semitone' if abs(rise) == 1 else 'tone'}"


# A longer line is not named note by note in a headline, nor offered again as a question.


def scale_sentence(melody: Melody) -> str:
    scale = scale_holding(melody)
    if scale is None:
        return f"No one scale has all these notes: {spaced(dict.fromkeys(melody.names))}."
    unplayed = [note for note in scale.notes if note.pitch_class not in pitch_classes(melody.pitches)]
    if unplayed:
        return f"These notes fit {show(scale)}, {spaced(scale.notes)}, though they leave out {listed(unplayed)}."
    return f"That is {show(scale)}: {spaced(scale.notes)}."


def chords_sentence(melody: Melody) -> str:
    """The chords that are struck or, if it is all single notes, the one that they spell."""
    struck = [[melody.notes[at].note for at in together] for together in melody.struck if len(together) > 1]
    shapes = struck or [sorted(melody.pitches, key=lambda note: -note.midi)]
    names = (
        names_for(notes, bass=notes[-1], spelled=False) for notes in shapes if len(pitch_classes(notes)) <= _MOST_TONES
    )
    chords = [chord for chord, _ in groupby(each[0] for each in names if each)]
    if not chords:
        return f"{notes_sentence(melody)}, which make no one chord."
    more = ", and more" if chords[_MOST_CHORDS:] else ""
    return f"{'That is' if struck else 'Those notes spell'} {', then '.join(map(show, chords[:_MOST_CHORDS]))}{more}."


def notes_sentence(melody: Melody) -> str:
    """Notes that are struck together are joined by plus signs."""
    names = [f"{'+' if each.is_stacked else ' '}{show(each.note.in_octave(None))}" for each in melody.notes]
    more = f", and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return f"The {'notes are' if names[1:] else 'note is'}{''.join(names[:MOST_NAMED])}{more}"
