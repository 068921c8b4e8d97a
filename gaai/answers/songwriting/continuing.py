"""What chord comes next, and what section."""

from collections.abc import Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Offer, clarify
from gaai.answers import answers
from gaai.answers.progression.card import analysed
from gaai.answers.progression.roles import role_name
from gaai.answers.progression.story import home_name
from gaai.answers.songwriting.playing import playable
from gaai.answers.songwriting.starting import pattern_answer
from gaai.prose import capital, listed, numeral_name, show, spaced
from gaai.requests.songwriting import BridgeFor, BridgeIn, NextChord, SuggestProgression
from gaai.theory.chords import Chord, is_dominant
from gaai.theory.harmony.analysis import Role, analyse
from gaai.theory.harmony.cadences import falls_a_fifth, leads_to
from gaai.theory.harmony.key_finding import is_close
from gaai.theory.harmony.modes import tonality_of
from gaai.theory.harmony.numerals import numeral_of
from gaai.theory.harmony.tones import shared_notes
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import semitones_above
from gaai.theory.scales import Scale
from gaai.theory.songs import song_of
from gaai.theory.songwriting.moods import sections_after
from gaai.theory.songwriting.next_chords import CREDITS, JAZZ, POP, Option, next_chords, style_of

_OFFERED, _HEARD_BEFORE = 5, 4
_TUNES = {POP: "pop songs", JAZZ: "jazz tunes"}
_STEPS = (1, 2, 10, 11)


@answers(NextChord)
def next_chord(asked: NextChord) -> Answer:
    chords = asked.song.chords
    analysis = analysed(asked.song, asked.key)
    is_a_lone_dominant = len(set(chords)) == 1 and is_dominant(chords[0]) and bool(analysis.guesses)
    key = Key(chords[0].root + Interval(4)) if is_a_lone_dominant else analysis.areas[-1].key
    style = asked.style or style_of(chords)
    home = tonality_of(asked.key if isinstance(asked.key, Scale) else key)
    options = next_chords(chords, key, style)
    if home.is_modal:
        options = [option for option in options if home.holds(option.chord)]
    if len(options) < 2:
        cause = f"Too few songs are in {home_name(home)} to say. Would a progression in that mode help?"
        return clarify(cause, SuggestProgression(asked.key))
    options = options[:_OFFERED]
    best, *others = options
    lead_in = chords[-_HEARD_BEFORE:]
    other_style = POP if style == JAZZ else JAZZ
    assumptions = [Assumption(f"Counted in {_TUNES[style]}.", _TUNES[other_style], replace(asked, style=other_style))]
    if analysis.guesses:
        rival = next(guess for guess in analysis.guesses if guess.key != key)
        other = (f"in {show(rival.key)}", replace(asked, key=rival.key)) if is_close(analysis.guesses[0], rival) else ()
        assumptions.insert(0, Assumption(f"Took the key as {show(key)}.", *other))
    return Answer(
        headline=(
            f"In {home_name(home)}, try {show(best.chord)} next, "
            f"or {listed([each.chord for each in others[:2]], 'or')}."
        ),
        value=best.chord,
        also=[each.chord for each in others],
        facts={
            "chords": chords,
            "key": key,
            "options": [each.chord for each in options],
            "shares": [each.share for each in options],
            "samples": [each.songs for each in options],
        },
        explanation=[
            *(f"{_reason(chords[-1], each.chord, key)} {_evidence(each, key, style)}" for each in options),
            "The likeliest chord is the least surprising, which is not always the one you want.",
        ],
        method=[f"A song that goes more than one way counts for each, so shares can pass 100%. {CREDITS[style]}"],
        assumptions=assumptions,
        suggestions=[
            Offer(
                f"Go on from {show(each.chord)}",
                NextChord(song_of([*lead_in, each.chord]), asked.key or key, asked.style),
            )
            for each in options[:3]
        ],
        exhibits=playable([(f"Then {show(each.chord)}", [*lead_in, each.chord]) for each in options], key),
    )


def _reason(last: Chord, chord: Chord, key: Key) -> str:
    function = analyse([last, chord], key)[1]
    if chord.root == key.tonic:
        why = "resolves the dominant" if leads_to(last, chord) else "brings it home"
    elif function.role not in (Role.DIATONIC, Role.MINOR_DOMINANT):
        why = f"is {role_name(function)}"
    elif chord.root == key.notes[4]:
        why = "is the dominant, which pulls back home"
    elif falls_a_fifth(last, chord):
        why = f"is a fifth below {show(last)}, the strongest way for a root to move"
    elif semitones_above(last.root, chord.root) in _STEPS:
        why = f"is a step from {show(last)}, so the bass moves like a tune"
    else:
        kept = shared_notes(last, chord)
        why = f"keeps {listed(kept)} from {show(last)}" if kept else "is a fresh colour from the same key"
    return f"{show(chord)} ({numeral_name(function.numeral)}) {why}."


def _evidence(option: Option, key: Key, style: str) -> str:
    songs = f"{option.share}% of the {option.songs} {_TUNES[style]}"
    if not option.after:
        return f"It is in {songs} in a {key.mode} key."
    run = " ".join(numeral_name(numeral_of(chord, key)) for chord in option.after)
    return f"It follows in {songs} that have {run}."


@answers(BridgeFor)
def bridge_for(asked: BridgeFor) -> Answer:
    key = analysed(asked.song, asked.key).home
    return _section(asked.part, asked.song.chords, key)


@answers(BridgeIn)
def bridge_in(asked: BridgeIn) -> Answer:
    return _section("bridge", (), asked.key)


def _section(part: str, verse: Sequence[Chord], key: Key) -> Answer:
    patterns = sections_after(verse, key, part)
    answer = pattern_answer(f"For a {part} in {show(key)}", patterns, key, before=verse[-_HEARD_BEFORE:])
    aims = {
        "chorus": "a chorus arrives, so it leans on the tonic and the strong major chords, and differs from the verse",
    }
    aim = aims.get(part, f"a {part} starts away from the tonic, and ends on the dominant so that home sounds new again")
    heard = f" Each is played after {spaced(verse[-_HEARD_BEFORE:])}." if verse else ""
    return replace(answer, explanation=[*answer.explanation, f"{capital(aim)}.{heard}"])
