"""Ways from one chord to another, and from one key to another."""

from gaai.answer import Answer, Offer, clarify
from gaai.answers import answers
from gaai.answers.songwriting.playing import playable
from gaai.answers.songwriting.reasons import reason
from gaai.exhibits import Circle
from gaai.prose import listed, numeral_name, show, spaced
from gaai.requests.progression import Analyse
from gaai.requests.songwriting import ChangeKey, PassingChords, PivotChords
from gaai.theory.chords import Chord
from gaai.theory.harmony.key_clues import centre_of
from gaai.theory.harmony.key_finding import rank_keys
from gaai.theory.harmony.numerals import numeral_of
from gaai.theory.keys import Key
from gaai.theory.songs import song_of
from gaai.theory.songwriting.ideas import dominant_of
from gaai.theory.songwriting.modulating import routes, shared_triads
from gaai.theory.songwriting.passing import passing_chords


@answers(PassingChords)
def passing(asked: PassingChords) -> Answer:
    start, goal = asked.start, asked.goal
    key = asked.key or rank_keys([start, goal])[0].key
    ideas = passing_chords(start, goal, key)
    singles = [idea.new[0] for idea in ideas if len(idea.new) == 1]
    return Answer(
        headline=f"Between {show(start)} and {show(goal)}, try {listed(singles[:3], 'or')}.",
        value=singles[0],
        also=singles,
        facts={"chords": (start, goal), "options": singles, "result": ideas[0].chords},
        explanation=[
            *(f"{spaced(idea.chords)}: {reason(idea, key)}." for idea in ideas),
            f"Give it the last beat or two of {show(start)}, and check it against the melody.",
        ],
        suggestions=[Offer(f"Analyse {spaced(idea.chords)}", Analyse(song_of(idea.chords), key)) for idea in ideas[:2]],
        exhibits=playable([(spaced(idea.chords), idea.chords) for idea in ideas], asked.key),
    )


@answers(ChangeKey)
def change_key(asked: ChangeKey) -> Answer:
    old, new = asked.old, asked.new
    if centre_of(old) == centre_of(new):
        return clarify(
            f"{show(old)} and {show(new)} are one key. Which do you want to go to?", ChangeKey(old, old.relative)
        )
    ideas = routes(old, new)
    best = ideas[0]
    return Answer(
        headline=f"From {show(old)} to {show(new)}, play {spaced(best.chords)}: {reason(best, old, new)}.",
        value=best.chords,
        facts={"from": old, "to": new, "result": best.chords, "pivots": shared_triads(old, new)},
        explanation=[
            *(f"Or {spaced(idea.chords)}: {reason(idea, old, new)}." for idea in ideas[1:]),
            f"Stay in {show(new)} for a phrase and cadence there, or it will sound like a visit.",
        ],
        suggestions=[PivotChords(old, new), Offer("And back again", ChangeKey(new, old))],
        exhibits=playable([(spaced(idea.chords), idea.chords) for idea in ideas], None),
    )


@answers(PivotChords)
def pivots(asked: PivotChords) -> Answer:
    old, new = asked.old, asked.new
    shared, keys = shared_triads(old, new), f"{show(old)} and {show(new)}"
    borrowed = list(dict.fromkeys([*shared_triads(old.parallel, new), *shared_triads(old, new.parallel)]))
    if shared:
        headline = f"{keys} share {listed(shared)}, so any of those can be the pivot."
    elif borrowed:
        headline = (
            f"{keys} share no triad, but {listed(borrowed, 'or')}, borrowed from a parallel key, can be the pivot."
        )
    else:
        headline = f"{keys} share no triad, even by borrowing: go by the new key's dominant."
    five = dominant_of(new.triads[0])
    ways = [dict.fromkeys((old.triads[0], chord, five)) for chord in shared or borrowed]
    return Answer(
        headline=headline,
        value=frozenset(shared),
        also=shared,
        facts={"from": old, "to": new, "pivots": shared},
        explanation=[
            *(_in_both(chord, old, new) for chord in shared or borrowed),
            f"Follow the pivot with {show(five)}, the new dominant. The smoothest is one that becomes ii or IV.",
        ],
        suggestions=[ChangeKey(old, new)],
        exhibits=playable(
            [(spaced([*way, new.triads[0]]), [*way, new.triads[0]]) for way in ways],
            None,
            Circle(f"{keys} on the circle of fifths", (old, new)),
        ),
    )


def _in_both(chord: Chord, old: Key, new: Key) -> str:
    before, after = (numeral_name(numeral_of(chord, key)) for key in (old, new))
    return f"{show(chord)} is {before} in {show(old)}, and {after} in {show(new)}."
