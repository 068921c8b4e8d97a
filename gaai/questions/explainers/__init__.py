"""Why, how and what does it mean: which questions are put to the handbook.

It is imported only once one has been, so that the browser fetches it only then.
"""

import re

from gaai.answer import Answer
from gaai.questions.explainers.wording import asks_a_reason, asks_for_a_survey, is_an_idea, named_in, text_of
from gaai.reading.doubts import SOME_DOUBT
from gaai.reading.frames import Topic
from gaai.reading.sentence import Sentence
from gaai.requests.base import Request
from gaai.requests.wrappers import Refusal

_ASKS_A_MEANING = re.compile(
    r"(?i)\b(mean[st]?|meaning|explain|defin\w+|stand for|word|term|tell me about|eli5)\b|^\W*w\w+(['’]s| is| are)\b"
)


def otherwise(sentence: Sentence, refusal: Request) -> Request | None:
    """For a question that no frame explains."""
    if not isinstance(refusal, Refusal) or sentence.implied:
        return None
    from gaai.questions.explainers.consulting import in_place_of_a_refusal

    return in_place_of_a_refusal(sentence, refusal)


def instead(sentence: Sentence, request: Request, doubt: float) -> Request | None:
    """A frame finds an octave in “why are there twelve notes in an octave”, but its size is not what was asked."""
    text = text_of(sentence)
    lacks_a_reason = asks_a_reason(text) and not request.gives_reasons
    asks = sentence.questions or _ASKS_A_MEANING.search(text) or asks_for_a_survey(text) or is_an_idea(text)
    is_general = asks and not named_in(sentence)
    if sentence.implied or not (is_general or lacks_a_reason or doubt >= SOME_DOUBT):
        return None
    from gaai.questions.explainers.consulting import in_place_of_a_reading

    return in_place_of_a_reading(sentence, request, doubt, lacks_a_reason=lacks_a_reason)


def in_full(text: str, previous: Answer) -> str | None:
    """After a term, a scale or a time signature, "it" is that."""
    subject = next((str(fact) for name in ("term", "scale", "time") if (fact := previous.facts.get(name))), "")
    if not (subject or "explainer" in previous.facts):
        return None
    from gaai.questions.explainers import following

    return following.in_full(text, previous, subject)


TOPIC = Topic(
    "explainer",
    "Why, and how",
    "handbook/",
    (),
    (
        "why are there twelve notes",
        "how do I find the key of a song",
        "what is it called when the tenor goes above the alto",
    ),
    place=191,
    otherwise=otherwise,
    instead=instead,
    in_full=in_full,
)
