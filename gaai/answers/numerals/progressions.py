"""From a row of numerals or Nashville numbers to chords."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Exhibits, Offer
from gaai.answers import answers
from gaai.answers.numerals.working import numerals_staff, working
from gaai.answers.progression.card import analysis_answer
from gaai.prose import numeral_name, show, signs, spaced
from gaai.requests.base import worded
from gaai.requests.numerals import SpellNumerals
from gaai.requests.part_writing import SetInFourParts
from gaai.requests.progression import Analyse
from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import Numeral, chord_of, voicing_of
from gaai.theory.harmony.readings import as_first_inversion, with_added_sixth, with_sevenths
from gaai.theory.harmony.song_analysis import analyse_song
from gaai.theory.keys import Key
from gaai.theory.songs import song_of

_MOST_SPELLED, _MOST_EXPLAINED = 12, 3


@answers(SpellNumerals)
def spell(asked: SpellNumerals) -> Answer:
    numerals, key = asked.numerals, asked.key
    chords = tuple(chord_of(each, key) for each in numerals)
    row = signs(" ".join(asked.numbers or map(str, numerals)))
    song = song_of(chords)
    analysed = analysis_answer(analyse_song(song, key), "")
    return Answer(
        headline=f"In {show(key)}, {row} is {spaced(chords)}.",
        value=chords,
        also=[key],
        facts={**analysed.facts, "figured": numerals},
        explanation=list(_working(numerals, chords, key)),
        assumptions=list(_sixes(asked)),
        suggestions=[
            Offer("In four parts", SetInFourParts(numerals, key)),
            Offer("Analyse it", Analyse(song, key)),
            worded("guitar shapes for", chords),
        ],
        method=analysed.method,
        exhibits=lambda: _exhibits(asked, analysed.exhibits()),
    )


def _exhibits(asked: SpellNumerals, analysed: Exhibits) -> Exhibits:
    """Figures are about the bass, which the analysis doesn't draw."""
    staff = numerals_staff(f"The numerals in {show(asked.key)}", asked.numerals, asked.key)
    if any(each.inversion for each in asked.numerals):
        return Exhibits([staff], [*analysed.shown, *analysed.folded])
    return Exhibits(analysed.shown, [staff, *analysed.folded])


def _working(numerals: Sequence[Numeral], chords: Sequence[Chord], key: Key) -> Iterator[str]:
    distinct = list(dict.fromkeys(numerals))
    yield f"Count each root along the scale, {spaced(key.notes)}."
    yield (
        "; ".join(f"{numeral_name(each)} is {spaced(voicing_of(each, key))}" for each in distinct[:_MOST_SPELLED]) + "."
    )
    fuller = [chord_of(with_sevenths(each, key), key) for each in numerals]
    if fuller != list(chords) and not any(each.inversion or each.over for each in numerals):
        yield f"With sevenths, as jazz players take it: {spaced(fuller)}."
    unusual = [each for each in distinct if each.of or each.name or each.alteration or each.substitute]
    for numeral in unusual[:_MOST_EXPLAINED]:
        yield f"{numeral_name(numeral)}: {' '.join(working(numeral, key))}"


def _sixes(asked: SpellNumerals) -> Iterator[Assumption]:
    """A 6 is an inversion to some readers and an added note to others."""
    for reading, text, label in (
        (with_added_sixth, "Read 6 as first inversion. On a jazz chart it is an added sixth.", "added sixth"),
        (as_first_inversion, "Took 6 as an added sixth. In classical work it is first inversion.", "first inversion"),
    ):
        other = tuple(map(reading, asked.numerals))
        if other != asked.numerals and not asked.numbers:
            yield Assumption(text, label, replace(asked, numerals=other))
