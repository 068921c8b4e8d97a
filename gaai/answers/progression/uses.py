"""Where a chord is of use: the chord that it leads to, or the keys that have it."""

from gaai.answer import Answer, Assumption, Exhibits
from gaai.answers import answers
from gaai.answers.showing import chord_staff, spelled
from gaai.prose import capital, listed, numeral_name, show, spaced, typeset
from gaai.requests.base import typed
from gaai.requests.chord_scales import WhatToPlay
from gaai.requests.progression import Analyse, HowToUse
from gaai.theory.chords import Chord, is_dominant, tone
from gaai.theory.harmony.numerals import diatonic_chord, numeral_of
from gaai.theory.harmony.resolutions import resolution_of
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key, keys_holding
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.songs import song_of

_COMMONEST_FIRST = (1, 5, 4, 2, 6, 3, 7)
_MOST_KEYS = 4
_PULL = "Its third and seventh pull to the root and third of the next chord."
_SOFTER_PULL = "Its seventh falls to the third of the next chord, whose root it has already, so the pull is soft."
_ROOT_OF_AN_EXAMPLE = Note("G")


@answers(HowToUse)
def how_to_use(asked: HowToUse) -> Answer:
    if isinstance(asked.chord, Chord):
        chord = asked.chord
        return _as_a_dominant(chord, show(chord)) if is_dominant(chord) else _in_its_keys(chord)
    example = Chord(_ROOT_OF_AN_EXAMPLE, asked.chord.degrees)
    return _as_a_dominant(example, typeset(typed(asked.chord)), Assumption(f"Took {show(example)} as an example."))


def _as_a_dominant(chord: Chord, name: str, *assumptions: Assumption) -> Answer:
    """Its altered notes show which key it suits: those of a minor key make it that key's dominant."""
    major = Key(chord.root + Interval(4))
    from_minor = [
        note
        for note in major.parallel.notes
        if note not in major.notes and note.pitch_class in pitch_classes(chord.notes)
    ]
    key = major.parallel if from_minor else major
    phrase = [diatonic_chord(2, key, sevenths=True), chord, diatonic_chord(1, key)]
    reason = f" It suits a minor goal best, as it has the {listed(from_minor)} of {show(key)}." if from_minor else ""
    return Answer(
        headline=f"Use {name} to lead to the chord a fifth below, as in {spaced(phrase)}.{reason}",
        facts={"chord": chord, "key": key},
        explanation=[
            f"{show(chord)} is {spelled(chord)}. {_PULL if tone(chord, 3) else _SOFTER_PULL}",
            "Any major or minor chord of a song can be led into this way, which makes it a secondary dominant.",
        ],
        assumptions=assumptions,
        suggestions=[Analyse(song_of(phrase), key), WhatToPlay(chord)],
        exhibits=lambda: Exhibits([chord_staff(f"{show(chord)} in context", phrase, key)]),
    )


def _in_its_keys(chord: Chord) -> Answer:
    having = keys_holding(chord.notes)
    homes = sorted(having, key=lambda key: _COMMONEST_FIRST.index(numeral_of(chord, key).number))[:_MOST_KEYS]
    places = [f"{numeral_name(numeral_of(chord, key))} in {show(key)}" for key in homes]
    use = f"use it as {listed(places, 'or')}" if homes else "no major or natural minor key has it, so use it for colour"
    resolution = resolution_of(chord)
    onward = f" It usually goes to {show(resolution.goals[0])}." if resolution else ""
    return Answer(
        headline=f"{show(chord)} is {spaced(chord.notes)}. {capital(use)}.{onward}",
        facts={"chord": chord, "keys": homes},
        explanation=["A chord sounds at home in any key that has all its notes. Elsewhere it adds colour or tension."],
        suggestions=[WhatToPlay(chord), *(f"chords in {key}" for key in homes[:2])],
        exhibits=lambda: Exhibits([chord_staff(show(chord), [chord])]),
    )
