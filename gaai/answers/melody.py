"""A melody judged over its chords, named if it has none, or transposed."""

from dataclasses import replace

from gaai.answer import Answer, Assumption, Exhibits, Offer, clarify
from gaai.answers import answers
from gaai.answers.hearing import judged
from gaai.answers.line_figures import line_figures, marks_of
from gaai.answers.line_ground import ground_of
from gaai.answers.line_story import chords_sentence, notes_sentence, scale_sentence
from gaai.answers.transposing import MOST_SEMITONES
from gaai.exhibits import Exhibit, Sheet
from gaai.formats.tab import slid
from gaai.prose import counted, listed, show, spaced, typeset
from gaai.requests.base import typed
from gaai.requests.melody import Focus, JudgeLine, TransposeLine
from gaai.requests.note_over_chord import Blues
from gaai.requests.values import Direction, ScaleType, Semitones
from gaai.theory.chords import chord_on
from gaai.theory.guitar.fretted import FRETTED, Fretted
from gaai.theory.harmony.modes import tonality_of
from gaai.theory.harmony.tones import key_on
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key, root_of
from gaai.theory.lines.melody import Melody, over_chords, retuned
from gaai.theory.lines.spelling import scale_holding, spelled
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.scales import Scale
from gaai.theory.transposition import simplest_interval

_MOST_CHORDS = 8


@answers(JudgeLine)
def judge_line(asked: JudgeLine) -> Answer:
    melody, assumptions = as_played(asked.melody, asked.instrument)
    if asked.chords and not melody.chords:
        harmonised = over_chords(melody, asked.chords)
        if harmonised is None:
            offers = (Offer(f"All over {show(chord)}", replace(asked, chords=(chord,))) for chord in asked.chords)
            return clarify("Where do the chords change? Write each one on the line above its first note.", *offers)
        melody = spelled(harmonised) if melody.instrument else harmonised
        assumptions += [Assumption("Took one chord to a bar.")] if len(asked.chords) > 1 else []
    answer = judged(melody, asked.context, asked.focus, asked.instrument) if melody.chords else _alone(melody, asked)
    return replace(answer, assumptions=[*assumptions, *answer.assumptions])


def as_played(melody: Melody, instrument: Fretted | None) -> tuple[Melody, list[Assumption]]:
    """Tab is on the reader's strings if it names none, or if theirs are the same instrument's, retuned."""
    own = melody.instrument
    if own is None:
        return melody, []
    if instrument and len(instrument.strings) == len(own.strings):
        is_retuned = instrument.name == own.name and instrument != FRETTED.get(instrument.name)
        if is_retuned or not melody.names_its_strings:
            return spelled(retuned(melody, instrument)), []
    unnamed = Assumption(f"The strings have no names, so I took them for a {own.name}'s, in its usual tuning.")
    return melody, [] if melody.names_its_strings else [unnamed]


def _alone(melody: Melody, asked: JudgeLine) -> Answer:
    """Without a chord, a note has a name but no verdict."""
    if asked.focus is Focus.RUB or isinstance(asked.context, Blues | ScaleType):
        return clarify("Over which chord?", *_over_its_own_chord(melody, asked))
    is_all_chords = all(len(together) > 2 for together in melody.struck)
    sentences = {Focus.NOTES: f"{notes_sentence(melody)}.", Focus.SCALE: scale_sentence(melody)}
    if asked.focus is Focus.CHORDS or is_all_chords:
        sentences[Focus.CHORDS] = chords_sentence(melody)
    usual = Focus.CHORDS if is_all_chords else Focus.NOTES
    first = asked.focus if asked.focus in sentences else usual
    told, working = [sentences[first]], [sentence for focus, sentence in sentences.items() if focus is not first]
    if asked.context:
        told.append(_within(melody, asked.context))
    if asked.instrument and melody.instrument not in (None, asked.instrument):
        working.append(f"The tab is set again for the {asked.instrument.name}.")
    return Answer(
        headline=" ".join(told),
        value=melody,
        facts={"notes": melody.names, "pitches": melody.pitches, "scale": scale_holding(melody)},
        explanation=[
            *working,
            "Name the chord, or write chords over the notes, and I can say what each note is doing.",
        ],
        assumptions=[*map(Assumption, melody.remarks)],
        suggestions=_over_its_own_chord(melody, asked),
        exhibits=lambda: Exhibits(line_figures("The line", melody, marks_of(melody), asked.instrument, melody.key)),
    )


def _within(melody: Melody, scale: Key | Scale) -> str:
    own = pitch_classes(scale.notes)
    strays = [note for note in dict.fromkeys(melody.names) if note.pitch_class not in own]
    return (
        f"{listed(strays)} {'are' if strays[1:] else 'is'} not in {show(scale)}."
        if strays
        else f"All are in {show(scale)}."
    )


def _over_its_own_chord(melody: Melody, asked: JudgeLine) -> list[Offer]:
    key = asked.context if isinstance(asked.context, Key) else key_of(melody)
    chord = chord_on(key.tonic, "m" if key.mode == "minor" else "")
    focus = Focus.RUB if asked.focus is Focus.RUB else Focus.WHOLE
    return [Offer(f"Over {show(chord)}", replace(asked, chords=(chord,), focus=focus))]


def key_of(melody: Melody) -> Key:
    """The key of its chords or, with none, that of its scale."""
    if key := melody.key or (ground_of(melody, None).key if melody.chords else None):
        return key
    if melody.chords:
        return key_on(melody.chords[0])
    scale = scale_holding(melody)
    if scale is None:
        return Key(melody.names[-1])
    return tonality_of(scale).key


@answers(TransposeLine)
def transpose_line(asked: TransposeLine) -> Answer:
    melody, assumptions = as_played(asked.melody, asked.instrument)
    answer = _to_a_key(asked, melody, asked.target) if asked.target else _by_a_distance(asked, melody)
    return replace(answer, assumptions=[*assumptions, *answer.assumptions])


def _to_a_key(asked: TransposeLine, melody: Melody, target: Note | Key) -> Answer:
    start = asked.source or key_of(melody)
    heard = start if isinstance(start, Key) and not asked.source else None
    if heard and isinstance(target, Key) and target.mode != heard.mode:
        offers = (Offer(f"to {show(key)}", replace(asked, target=key)) for key in (target.relative, target.parallel))
        return clarify(f"Transposing keeps the mode, and I hear this in {show(heard)}. Which key do you want?", *offers)
    source, goal = root_of(start), root_of(target)
    is_down = asked.direction is Direction.DOWN if asked.direction else _is_better_down(melody, goal - source)
    how = f"{'down' if is_down else 'up'} from {show(source)} to {show(goal)}"
    answer = _moved(melody, source - goal if is_down else goal - source, is_down, how, asked.instrument)
    return replace(answer, assumptions=[Assumption(f"Took the key to be {show(heard)}.")] if heard else [])


def _by_a_distance(asked: TransposeLine, melody: Melody) -> Answer:
    distance, is_down = asked.distance, asked.direction is Direction.DOWN
    if isinstance(distance, Interval):
        interval = distance
    elif isinstance(distance, Semitones) and distance.count <= MOST_SEMITONES:
        interval = simplest_interval([key_of(melody).triads[0]], -distance.count if is_down else distance.count)
    else:
        return clarify(f"How far, up to {MOST_SEMITONES} semitones?", replace(asked, distance=Semitones(2)))
    answer = _moved(melody, interval, is_down, f"{'down' if is_down else 'up'} {typed(distance)}", asked.instrument)
    upward = Assumption("Took it as upward.", "downward", replace(asked, direction=Direction.DOWN))
    return replace(answer, assumptions=[] if asked.direction else [upward])


def _is_better_down(melody: Melody, rise: Interval) -> bool:
    """The shorter way, unless that would take tab past the nut."""
    frets = [each.place.fret for each in melody.notes if each.place]
    return rise.semitones > 6 and min(frets, default=12) >= 12 - rise.semitones


def _moved(melody: Melody, interval: Interval, is_down: bool, how: str, instrument: Fretted | None) -> Answer:
    moved = melody.moved(interval, is_down=is_down)
    frets = -interval.semitones if is_down else interval.semitones
    is_own_neck = melody.instrument is not None and instrument in (None, melody.instrument)
    sheet = (
        slid(melody, frets, lambda chord: chord - interval if is_down else chord + interval) if is_own_neck else None
    )
    if sheet:
        working = f"Every note moves {counted(abs(frets), 'fret')} along its own string, so the fingering stays."
    elif is_own_neck:
        working = "The same fingering won't go there, so the notes are laid out afresh, without slurs or bends."
    else:
        working = f"Every note{' and chord' if melody.chords else ''} moves by {typed(interval)}."
    over = f", over {spaced(moved.chords)}" if 0 < len(moved.chords) <= _MOST_CHORDS else ""

    def exhibits() -> Exhibits:
        figures = line_figures("Transposed", moved, marks_of(moved), instrument or melody.instrument)
        shown: list[Exhibit] = [Sheet("The tab, transposed", sheet), figures[0]] if sheet else figures
        return Exhibits(shown)

    return Answer(
        headline=f"Moved {typeset(how)}: {notes_sentence(moved)[0].lower()}{notes_sentence(moved)[1:]}{over}.",
        value=moved,
        facts={
            "notes": melody.names,
            "result": moved.names,
            "chords": moved.chords,
            "semitones": frets,
            "sheet": sheet,
        },
        explanation=[working, *melody.remarks],
        exhibits=exhibits,
    )
