"""Which of a question's words the handbook has, and where."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from gaai.handbook.asking import pitch_names
from gaai.handbook.loading import load
from gaai.handbook.source import explainers, short_answer
from gaai.handbook.stems import stems
from gaai.requests.explainers import Passage
from gaai.slips import swaps

# The "doesn" of "doesn't" is no slip.
_WHOLE_WORD = re.compile(r"\b[A-Za-z]{4,20}\b(?!['’]t)")
_LONGEST_NAME = 4
_LONG_WORD, _SLIP_LIKENESS = 5, 0.84
_EVERYDAY_TERMS = set(
    stems(
        "time, bar, bridge, key, flat, natural, scale, root, rest, tie, beat, hook, resolution, suspension, interval, "
        "mode, staff, dominant, position, period, sentence, form, sequence, function, head, tension, step, turn, "
        "pitch, phrase, register, range, chord, note, song, piano, fine, theme, subject, answer, round, set, tag, shape"
    )
)


def unmentioned(typed: Iterable[str], passages: Sequence[Passage] = ()) -> list[str]:
    """Those that these passages never mention or, given none, that the whole handbook never does."""

    def is_mentioned(stem: str) -> bool:
        return any(mentions(each, stem) for each in passages) if passages else stem in load()["weights"]

    return [word for word in typed if not all(map(is_mentioned, stems(word)))]


def mentions(passage: Passage, stem: str) -> bool:
    """In its explainer's body, or in a way to ask for it."""
    return stem in _stems_of_the_body(passage.explainer) or _is_asked_for_with(passage, stem)


def is_asked_with(passage: Passage, typed: Iterable[str]) -> bool:
    """Whether the ways to ask for it use all these words, as those for an anacrusis use “pickup”."""
    wanted = stems(" ".join(typed))
    return bool(wanted) and all(_is_asked_for_with(passage, stem) for stem in wanted)


def is_about(passage: Passage, names: Iterable[str]) -> bool:
    """Whether it speaks of these very notes or chords: “why is there no E♯”."""
    said = f"{passage.part or explainers()[passage.explainer].title} {short_answer(passage)}"
    return pitch_names(", ".join(name[0].upper() + name[1:] for name in names)) <= pitch_names(said)


def terms_in(said: Sequence[str]) -> list[Passage]:
    """The terms among some stems that only musicians use."""
    names = (name for name in _names_in(said) if name not in _EVERYDAY_TERMS and not name.isdigit())
    return [Passage(*load()["names"][name]) for name in names]


def slips(question: str) -> Iterator[tuple[str, str]]:
    """Words that the handbook doesn't know, each with one of its own that is very like it."""
    for typed in dict.fromkeys(_WHOLE_WORD.findall(question)):
        if any(stem not in load()["weights"] for stem in stems(typed)) and (word := _meant_by(typed.lower())):
            yield typed, word


def _meant_by(typed: str) -> str | None:
    """In a short word only two letters swapped are mended, as any other slip is as likely to be another word."""
    alike = [word for word in load()["spellings"] if word[0] == typed[0]]
    close = get_close_matches(typed, alike, 1, _SLIP_LIKENESS) if len(typed) >= _LONG_WORD else []
    return next((word for word in (*swaps(typed), *close) if word in alike), None)


def _names_in(said: Sequence[str]) -> Iterator[str]:
    """The longest at each place."""
    place = 0
    while place < len(said):
        names = (" ".join(said[place : place + length]) for length in range(_LONGEST_NAME, 0, -1))
        name = next((name for name in names if name in load()["names"]), "")
        if name:
            yield name
        place += len(name.split()) or 1


def _is_asked_for_with(passage: Passage, stem: str) -> bool:
    """A term that its explainer's own answer defines has no entry but that answer's."""
    places, _ = load()["postings"].get(stem, ([], []))
    entries = (load()["passages"][place] for place in places)
    own = (Passage(passage.explainer, each["part"]) for each in entries if each["explainer"] == passage.explainer)
    return short_answer(passage) in map(short_answer, own)


@cache
def _stems_of_the_body(explainer: str) -> frozenset[str]:
    return frozenset(stems(" ".join(explainers()[explainer].body)))
