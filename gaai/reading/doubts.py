"""How likely it is that a reading is of some other question than the one asked.

No word of "why did the shop sell me an A harp for blues in E" blocks the reading "the chord A in the key of E", since
each could be skipped in some other question. It is the number and place of such words that give it away.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from gaai.reading import english
from gaai.reading.binding import Understanding
from gaai.reading.matching import Match
from gaai.reading.sentence import Sentence

# A wrong answer costs more than a question back, which is one tap from the answer.
DOUBTFUL = 0.55
# With less than this, a computed answer doesn't wait for the handbook.
SOME_DOUBT = 0.25
_ADVICE = re.compile(
    r"\b(how(?! many| much| far| come)|(can|should|must) (i|you|we|a)|what do (i|we) do"
    r"|is it (ok|okay|bad|wrong)|allowed|it called when)\b"
)
_COURTESIES = ("please", "pls", "plz", "thanks")


class Signs(NamedTuple):
    """Counts are taken as logarithms, so that a long story weighs little more than a short one."""

    # The share of the words that are used, and those used only as words that change nothing.
    used: float
    passed_over: float
    # In the sentences that ask: the unused words that mean something, those of them in the very clause that asks, and
    # the unused chatter.
    meaningful: float
    in_the_question: float
    chatter: float
    # Words of music in the other sentences, and values anywhere, that go unused.
    music_in_the_story: float
    unused_values: float
    # The values that are used, whether all it has is one kind of thing, and how forced the worst one is.
    values: float
    is_general: float
    forced: float
    # Whether its frame is a terse one, what kind of words cued it, and its points in the ranking.
    is_terse: float
    is_cued_by_chatter: float
    is_cued_by_a_term: float
    points: float
    # It checks a claim; a yes or a no, a reason or advice is wanted, and it has none to give.
    is_a_claim: float
    lacks_a_verdict: float
    lacks_a_reason: float
    lacks_advice: float
    # It asks how many, which is nearly always a sum.
    asks_a_count: float


# Fitted by `python -m tests.reading.fit`.
WORTH = Signs(
    used=-4.05,
    passed_over=0.93,
    meaningful=1.26,
    in_the_question=1.97,
    chatter=1.18,
    music_in_the_story=1.1,
    unused_values=0.8,
    values=2.52,
    is_general=1.44,
    forced=3.8,
    is_terse=1.52,
    is_cued_by_chatter=0.65,
    is_cued_by_a_term=-0.88,
    points=-0.39,
    is_a_claim=1.15,
    lacks_a_verdict=2.47,
    lacks_a_reason=4.75,
    lacks_advice=2.03,
    asks_a_count=-2.38,
)
TRUST = 3.11


def chance_from(worth: Iterable[float], evidence: Iterable[float], against: float) -> float:
    """The logistic of the weighed evidence, which is a half where that just matches what stands `against` it."""
    return 1 / (1 + math.exp(against - sum(map(mul, worth, evidence))))


def doubt(sentence: Sentence, reading: Understanding) -> float:
    """From 0 to 1."""
    found = signs(sentence, reading)
    return chance_from(WORTH, found, TRUST) if found else 0


def signs(sentence: Sentence, reading: Understanding) -> Signs | None:
    """None if there is nothing to doubt: it is about a pasted song, or it uses every word."""
    words, matches = sentence.line.words, reading.matches
    used = _places(sentence, matches, lambda found: found.used)
    spoken = (at for at in range(len(sentence.line.tokens)) if words[at][0].isalnum())
    unused = {at for at in spoken if words[at] not in _COURTESIES} - used
    if sentence.implied or not matches or unused.isdisjoint(sentence.content | sentence.in_spans):
        return None
    asked = unused.intersection(_asking(sentence, used))
    chatter = {at for at in asked if words[at] in english.CHATTER}
    meaningful = asked - chatter - sentence.in_spans
    fillings = [each for found in matches for slot in found.filled.values() for each in slot]
    cues = {words[at] for at in _places(sentence, matches, lambda found: found.cued)}
    is_a_claim = any(found.is_a_claim for found in matches)
    is_an_order = any(_is_a_polite_order(words, clause.start, used) for clause in sentence.clauses)
    asks_advice = _ADVICE.search(" ".join(words[at] for at in sorted(asked))) is not None
    return Signs(
        used=len(used) / len(used | unused),
        passed_over=_many(used - _places(sentence, matches, lambda found: found.in_slots | found.cued | found.bound)),
        meaningful=_many(meaningful),
        in_the_question=_many(at for clause in sentence.questions for at in clause if at in meaningful),
        chatter=_many(at for at in chatter & sentence.content if words[at] not in english.QUESTION_WORDS),
        music_in_the_story=_many(at for at in unused - asked if words[at] in english.OF_MUSIC),
        unused_values=_many(span for span in sentence.spans if used.isdisjoint(range(span.first, span.end))),
        values=_many(fillings),
        is_general=len(fillings) < 2 and not any(each.item.span.rooted for each in fillings),
        forced=max((each.reading.cost for each in fillings), default=0),
        is_terse=any(found.frame.terse for found in matches),
        is_cued_by_chatter=bool(cues) and cues <= english.CHATTER and not is_a_claim,
        is_cued_by_a_term=not cues.isdisjoint(english.TERMS),
        points=min(found.score for found in matches),
        is_a_claim=is_a_claim,
        lacks_a_verdict=bool(sentence.opening_verb) and not is_a_claim and not is_an_order,
        lacks_a_reason=sentence.asks_why and not reading.request.gives_reasons,
        lacks_advice=asks_advice and not is_an_order and not reading.request.gives_advice,
        asks_a_count=("how", "many") in pairwise(words),
    )


def _is_a_polite_order(words: Sequence[str], at: int, used: set[int]) -> bool:
    """ "Can you shift it" wants the thing done, and neither a yes nor advice."""
    is_polite = words[at] in ("can", "could", "would", "will") and words[at + 1] in english.LISTENERS
    return is_polite and (at + 2 in used or words[at + 2] in english.COMMANDS)


def _places(sentence: Sentence, matches: Iterable[Match], of: Callable[[Match], set[int]]) -> set[int]:
    """In the whole sentence, where each match counts from the start of its own part."""
    starts = {found.sentence.line.tokens[at].start for found in matches for at in of(found)}
    return {at for at, token in enumerate(sentence.line.tokens) if token.start in starts}


def _asking(sentence: Sentence, used: set[int]) -> list[int]:
    """The places in the sentences that ask or, if none does, in all, less any clauses that only lead up to them."""
    openings, words = {clause.start for clause in sentence.questions}, sentence.line.words
    asking = [each for each in sentence.sentences if words[each.stop - 1] == "?" or not openings.isdisjoint(each)]
    start = min((clause.start for clause in sentence.clauses if not (used | openings).isdisjoint(clause)), default=0)
    return [at for each in asking or sentence.sentences for at in each if at >= start]


def _many(things: Iterable[object]) -> float:
    return math.log1p(sum(1 for _ in things))
