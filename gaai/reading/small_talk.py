"""What is said around a question and has no music in it: "Sorry if this is dumb, but…", "Thanks in advance"."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gaai.reading import english
from gaai.reading.modifiers import INSTRUMENT
from gaai.reading.relevance import is_pointing
from gaai.reading.sentence import Sentence
from gaai.reading.wrapping import unwrapped
from gaai.theory.instruments import Transposer

# People say these of themselves, whatever they go on to ask.
_BACKGROUND = english.words_in("music musical theory play plays playing played sense")
_OF_SUBSTANCE = (english.OF_MUSIC | english.OUT_OF_SCOPE | {"name", "called", "nah"}) - _BACKGROUND
_CONDITIONS = english.words_in("if when whenever unless because since after before while as like")
# With these, a question of everyday words is more than a plea for help.
_ASKING_MORE = english.words_in("why how when where which so right wrong correct mistaken true false")
_PLAYED_ON = english.words_in("on for with")
_OWN = english.SPEAKERS | english.words_in("me my us our you")
_PRONOUNS = english.words_in("it its that this they them these those one there")
_LONGEST_ASIDE = 4
_JOINT = re.compile(r"(?i)^(?:but|so|and) ")


class Trimmed(NamedTuple):
    text: str
    # The words that were left out.
    skipped: list[str]


def without_small_talk(sentence: Sentence, *, keeps_instruments: bool) -> Trimmed | None:
    """Which instrument one plays may matter, so it is left out only for a last try."""
    pieces = list(_pieces(sentence))
    talk = [piece for piece in pieces if _is_small_talk(sentence, piece, keeps_instruments=keeps_instruments)]
    kept = [piece for piece in pieces if piece not in talk]
    if not (talk and kept and _stands_without(sentence, kept, talk)):
        return None
    text = " ".join(sentence.line.typed(piece.start, piece.stop) for piece in kept)
    said = sentence.content.intersection(chain(*talk))
    skipped = {at for at in said if sentence.line.words[at] not in english.GRAMMAR}
    return Trimmed(unwrapped(_JOINT.sub("", text)), sentence.typed(skipped))


def _pieces(sentence: Sentence) -> Iterator[range]:
    """Each sentence, with the clauses that lead up to its question cut off one by one."""
    for each in sentence.sentences:
        questions = [clause.start for clause in sentence.questions if clause.start in each]
        after_a_colon = [at for at in each if sentence.line.words[at - 1] == ":"]
        asking, *_ = questions or after_a_colon or [each.start]
        yield from (clause for clause in sentence.clauses if each.start <= clause.start < asking)
        yield range(asking, each.stop)


def _is_small_talk(sentence: Sentence, piece: range, *, keeps_instruments: bool) -> bool:
    words, instruments = sentence.line.words[piece.start : piece.stop], _instruments(sentence).intersection(piece)
    if instruments and (keeps_instruments or words[0] in _PLAYED_ON):
        return False
    if words[0] in _CONDITIONS or _has_substance(sentence, set(piece) - instruments):
        return False
    if words[-1] == "?" or any(clause.start in piece for clause in sentence.questions):
        return _ASKING_MORE.isdisjoint(words)
    # "Name this:" is an order.
    return words[-1] != ":" or english.COMMANDS.isdisjoint(words)


def _instruments(sentence: Sentence) -> set[int]:
    horns = (range(span.first, span.end) for span in sentence.spans if span.value(Transposer))
    return {at for tokens in (*horns, *(hit.tokens for hit in sentence.hits.get(INSTRUMENT, ()))) for at in tokens}


def _has_substance(sentence: Sentence, places: set[int]) -> bool:
    words = {sentence.line.words[at] for at in places}
    unusual = {at for at in sentence.uncommon & places if sentence.line.words[at] not in _BACKGROUND}
    return bool(unusual or places & sentence.in_music or words & _OF_SUBSTANCE)


def _stands_without(sentence: Sentence, kept: list[range], talk: list[range]) -> bool:
    """Something must still ask, and not about what is left out: "It gets slowly louder. What is that in Italian?"."""
    asking = [piece for piece in kept if any(clause.start in piece for clause in sentence.questions)]
    if sentence.questions and not asking:
        return False
    words = {sentence.line.words[at] for piece in kept for at in piece}
    descriptions = (piece for piece in talk if piece.start < kept[0].start and _may_describe(sentence, piece))
    is_pointed_at = not words.isdisjoint(_PRONOUNS) and any(descriptions)
    return not is_pointed_at and not is_pointing(sentence)


def _may_describe(sentence: Sentence, piece: range) -> bool:
    words = [word for word in sentence.line.words[piece.start : piece.stop] if word.isalnum()]
    return len(words) > _LONGEST_ASIDE and _OWN.isdisjoint(words) and words[0] != "sorry"
