"""Is this about music at all? "The G7 summit" and "plan B" are not."""

import re

from gaai.reading import english
from gaai.reading.matching import Match
from gaai.reading.sentence import Item, Sentence
from gaai.reading.values import Degree, Figures, Frets, Number, Unreadable
from gaai.theory.instruments import Transposer

# G7, A4, C# and "E flat" all have other lives.
_EVERYDAY_NAME = re.compile(r"(?i)[a-z]{1,2}|[a-z][0-9]{1,2}|[cf]#|[a-g] flat|major|minor|[0-9]+")
_CERTAIN = 100
_MUSIC_WORDS = english.THEORY | english.MUSICAL | english.LOADED | english.TELLING | {"above", "below"}
_MUSIC_WORDS -= {"piano", "guitar", "jazz"}


def _weight(sentence: Sentence, item: Item) -> int:
    span = item.span
    if Transposer in span.readings:
        return 1
    if span.soft or span.readings.keys() <= {Number, Degree, Figures, Unreadable}:
        return 0
    if item.company > 2 or not _EVERYDAY_NAME.fullmatch(" ".join(sentence.line.words[span.first : span.end])):
        return _CERTAIN
    text = sentence.line.texts[span.first]
    return int(span.rooted and len(text) > 1 and text[1] in "bm")


def evidence(sentence: Sentence) -> int:
    """How many foreign words the text can bear and still be about music."""
    words = set(sentence.line.words)
    if sentence.chart or not words.isdisjoint(english.THEORY):
        return _CERTAIN
    return len(words & english.MUSICAL) + sum(_weight(sentence, item) for item in sentence.items)


def is_about_music(sentence: Sentence, match: Match | None = None) -> bool:
    """Whether the question is one for the checker, going by the sentences that the match draws on."""
    words = sentence.line.words
    is_out_of_scope = not english.OUT_OF_SCOPE.isdisjoint(words)
    if match and match.is_complete and not sentence.foreign and not is_out_of_scope:
        return True
    in_play = sentence.around(match.in_slots or match.needed) if match else -1
    if match and match.is_complete:
        is_out_of_scope = any(in_play >> at & 1 for at, word in enumerate(words) if word in english.OUT_OF_SCOPE)
    strangers = sum(in_play >> at & 1 for at in sentence.foreign)
    if match and not match.in_slots and not match.left_spans:
        # There is only a cue to go by, so it must be a musical one.
        is_musical = any(match.used >> at & 1 for at, word in enumerate(words) if word in _MUSIC_WORDS)
        bearable = (2 if match.is_complete else 1) * (evidence(sentence) >= _CERTAIN)
        return (
            (is_musical or match.is_complete) and strangers <= bearable + 2 * match.is_complete and not is_out_of_scope
        )
    if match and match.is_complete:
        is_lone = not match.frame.needs and len(sentence.items) == 1 and Frets not in sentence.kinds
        if is_lone and (is_out_of_scope or (strangers and not match.used & sentence.substance & ~match.in_slots)):
            return False
        strangers += 2 * is_out_of_scope
    elif (
        is_out_of_scope
        or (match and match.score < 0 and strangers)
        or (
            strangers
            and not any(_weight(sentence, item) or item.span.rooted for item in sentence.items)
            and evidence(sentence) < _CERTAIN
        )
    ):
        return False
    else:
        strangers += sum(Number in item.span.readings and not item.span.soft for item in sentence.items)
    has_roles = (
        match
        and match.is_complete
        and match.needed
        and any(each.marked for fillings in match.filled.values() for each in fillings)
    )
    bearable = (
        evidence(sentence)
        + bool(has_roles and len(sentence.items) > 1)
        + bool(match and match.is_complete and match.needed.bit_count() > 2)
    )
    return strangers <= bearable and (
        bearable > 0 or not sentence.foreign or bool(match and match.is_complete and match.needed)
    )
