"""A progression made darker, brighter, jazzier or more interesting."""

from collections.abc import Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Offer, clarify
from gaai.answers import answers
from gaai.answers.progression.card import analysed, versions_of
from gaai.answers.songwriting.playing import playable
from gaai.answers.songwriting.reasons import reason
from gaai.prose import first_few, show
from gaai.requests.songwriting import Recolour, SuggestProgression
from gaai.theory.chords import Chord
from gaai.theory.keys import Key
from gaai.theory.songwriting.colouring import Colour

_MOST_CHORDS = 24
_FRESH_START = {Colour.DARKER: "dark", Colour.BRIGHTER: "happy", Colour.JAZZIER: "jazzy"}
_OFFERED = (Colour.DARKER, Colour.BRIGHTER, Colour.JAZZIER, Colour.RICHER)
_KEYS = (Colour.MINOR, Colour.MAJOR)


def _row(chords: Sequence[Chord]) -> str:
    return first_few([show(chord) for chord in chords], _MOST_CHORDS)


def _others(asked: Recolour, key: Key) -> list[Offer]:
    colours = (colour for colour in _OFFERED if colour is not asked.colour)
    return [
        Offer(f"Make it {colour}", replace(asked, colour=colour))
        for colour in colours
        if versions_of(asked.song.chords, key, colour)
    ]


@answers(Recolour)
def recolour(asked: Recolour) -> Answer:
    analysis = analysed(asked.song, asked.key)
    key = analysis.home
    area = max((area for area in analysis.areas if area.key == key), key=lambda area: area.stop - area.start)
    chords = asked.song.chords[area.start : area.stop]
    ideas = versions_of(chords, key, asked.colour)
    if not ideas and asked.colour in _KEYS:
        return clarify(f"Those chords are in {show(key)} already. Would another change do?", *_others(asked, key))
    if not ideas:
        fresh = SuggestProgression(key, _FRESH_START.get(asked.colour, ""))
        return clarify(f"None of my ways makes those chords {asked.colour}. Would a fresh progression help?", fresh)
    best = ideas[0]
    return Answer(
        headline=f"To make it {asked.colour}, try {_row(best.chords)}: {reason(best, key)}.",
        value=best.chords,
        facts={"chords": chords, "key": key, "result": best.chords, "progressions": [idea.chords for idea in ideas]},
        explanation=[
            *(f"Or {_row(idea.chords)}: {reason(idea, key)}." for idea in ideas[1:]),
            f"These take the key as {show(key)}. Check each new chord against the melody, and let your ear choose.",
        ],
        assumptions=[] if len(analysis.areas) == 1 else [Assumption(f"It changes key, so I took only {_row(chords)}.")],
        suggestions=_others(asked, key),
        exhibits=playable([("As it was", chords), *((_row(idea.chords), idea.chords) for idea in ideas)], key),
    )
