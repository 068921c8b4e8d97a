"""A follow-up that the handbook answers: "why is it dissonant", "give me an example"."""

import re

from gaai.answer import Answer
from gaai.handbook.finding import find
from gaai.handbook.source import explainers
from gaai.handbook.vocabulary import unmentioned

_AN_EXAMPLE = re.compile(
    r"(?i)\W*((can|could) you )?((give|show)( me)? )?(an |some |for )?examples?( of (it|that|one))?\W*"
)
_PRONOUN = re.compile(r"(?i)\b(it|they|them|that|those|one)\b(?! (called|ok|okay|bad|wrong|true|possible|mean))")
# Each lacks the "of" that would name its subject.
_OF_IT = re.compile(r"(?i)\b(types|kinds|sorts|uses)\b(?! of)|\bhow many(?= are)")


def in_full(text: str, previous: Answer, subject: str) -> str | None:
    """The question with its subject in it, unless what that finds has nothing to do with the subject."""
    explainer = explainers().get(str(previous.facts.get("explainer")))
    if _AN_EXAMPLE.fullmatch(text):
        return next(iter(explainer.examples), explainer.title) if explainer else None
    if _PRONOUN.search(text):
        whole = _PRONOUN.sub(lambda _: subject, text, count=1)
    else:
        whole = _OF_IT.sub(lambda words: f"{words[0]} of {subject}", text, count=1)
    passages = find(whole).passages if subject and whole != text else ()
    return whole if passages and not unmentioned([subject], passages) else None
