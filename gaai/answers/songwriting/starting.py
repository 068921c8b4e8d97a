"""Material to start from: a progression for a mood or a mode, and a key's borrowed chords."""

from collections.abc import Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Offer, clarify
from gaai.answers import answers
from gaai.answers.progression.story import against_the_key, home_name
from gaai.answers.songwriting.playing import playable
from gaai.prose import a, listed, numeral_name, show, signs, spaced, typeset
from gaai.requests.base import worded
from gaai.requests.progression import Analyse, RoleInKey
from gaai.requests.songwriting import BorrowedChords, SuggestProgression
from gaai.theory.chords import Chord
from gaai.theory.harmony.modes import Tonality, can_be_home, tonality_of
from gaai.theory.harmony.numerals import numeral_of
from gaai.theory.keys import Key, key_with
from gaai.theory.notes import Note
from gaai.theory.scales import Scale
from gaai.theory.songs import song_of
from gaai.theory.songwriting.colouring import borrowed_chords
from gaai.theory.songwriting.ideas import chords_in
from gaai.theory.songwriting.moods import MOODS, Pattern, for_mood, modal_vamps

_TASTE = "Moods are a matter of custom and taste: tempo, register and words change them as much as the chords do."


def pattern_answer(opening: str, patterns: Sequence[Pattern], key: Key, before: Sequence[Chord] = ()) -> Answer:
    rows = [chords_in(pattern.numerals, key) for pattern in patterns]
    return Answer(
        headline=f"{opening}, try {spaced(rows[0])}: {typeset(patterns[0].why)}.",
        value=rows[0],
        facts={"key": key, "result": rows[0], "progressions": rows},
        explanation=[
            f"{spaced(row)} is {signs(pattern.numerals)}: {typeset(pattern.why)}."
            for row, pattern in zip(rows, patterns, strict=True)
        ],
        suggestions=[Offer(f"Analyse {spaced(row)}", Analyse(song_of(row), key)) for row in rows[:3]],
        exhibits=playable([(spaced(row), [*before, *row]) for row in rows], key),
    )


@answers(SuggestProgression)
def suggest(asked: SuggestProgression) -> Answer:
    if isinstance(asked.key, Scale) and not can_be_home(asked.key):
        cause = f"The {show(asked.key)} scale has no usual set of chords to build one from. Would a key do?"
        return clarify(cause, replace(asked, key=asked.key.tonic))
    mode = MOODS[asked.mood][0].mode
    named = Key(asked.key, mode) if isinstance(asked.key, Note) else asked.key
    home = tonality_of(named or key_with(0, mode))
    if isinstance(named, Scale) and len(named.notes) == 7 and named.notes != home.key.notes:
        return _in_a_mode(Tonality(home.key, named.name), asked)
    kind = a(worded(asked.mood, "progression"))
    answer = pattern_answer(f"For {kind} in {show(home.key)}", for_mood(asked.mood, home.key), home.key)
    other = home.key.parallel if asked.key else home.key.relative
    chose = Assumption(f"Chose {show(home.key)}.", show(other), replace(asked, key=other))
    return replace(
        answer,
        explanation=[*answer.explanation, _TASTE] if asked.mood else answer.explanation,
        assumptions=[] if named is asked.key is not None else [chose],
    )


def _in_a_mode(home: Tonality, asked: SuggestProgression) -> Answer:
    vamps, name, own = modal_vamps(home), home_name(home), listed(home.own_notes)
    reasons = [
        f"{name} is {against_the_key(home)}, so the chords with {own} are the ones that tell the ear.",
        *(f"{spaced(vamp)} is {_numerals(vamp, home.key)}." for vamp in vamps),
        f"Come back to {show(vamps[0][0])} often, or the ear drifts to another key with the same notes.",
    ]
    return Answer(
        headline=f"In {name}, try {spaced(vamps[0])}: it sets the tonic against {own}, the mode's own sound.",
        value=vamps[0],
        facts={"key": home.key, "mode": home.mode, "result": vamps[0], "progressions": vamps},
        explanation=reasons,
        assumptions=[Assumption(f"The mode sets the mood here, rather than “{asked.mood}”.")] if asked.mood else [],
        suggestions=[Offer(f"Analyse {spaced(vamp)}", Analyse(song_of(vamp), home.scale)) for vamp in vamps],
        exhibits=playable([(spaced(vamp), vamp) for vamp in vamps], home.key),
    )


def _numerals(chords: Sequence[Chord], key: Key) -> str:
    return " ".join(numeral_name(numeral_of(chord, key)) for chord in chords)


@answers(BorrowedChords)
def borrowed(asked: BorrowedChords) -> Answer:
    key, tonic = asked.key, asked.key.triads[0]
    chords = borrowed_chords(key)
    lines = []
    for chord in chords:
        own = key.triads[key.parallel.triads.index(chord)]
        brought = listed(note for note in chord.notes if note not in key.notes)
        lines.append(f"{show(chord)} ({_numerals([chord], key)}) stands in for {show(own)}, and brings in {brought}.")
    return Answer(
        headline=f"{show(key)} can borrow {listed(chords)} from {show(key.parallel)}.",
        value=frozenset(chords),
        also=chords,
        facts={"key": key, "options": chords},
        explanation=[
            "The two keys share a tonic, so a borrowed chord changes the colour without leaving home. The first few "
            "are the most used.",
            *lines,
        ],
        suggestions=[RoleInKey(chord, key) for chord in chords[:2]],
        exhibits=playable([(f"{show(chord)} between tonic chords", (tonic, chord, tonic)) for chord in chords], key),
    )
