"""Phrases as data, and where they occur in a question."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from sys import intern
from typing import NamedTuple

_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


def _expanded(pattern: str) -> Iterator[str]:
    choice = _CHOICE.search(pattern)
    if not choice:
        yield pattern
        return
    options = choice[1].split("|") if choice[1] is not None else ["", *choice[2].split("|")]
    for option in options:
        yield from _expanded(pattern[: choice.start()] + option + pattern[choice.end() :])


def phrases(patterns: str) -> Iterator[str]:
    """Every phrase of some comma-separated patterns, where `(a|b)` is a choice and `[c]` is optional.

    >>> list(phrases("(what|which) key, chord[s]"))
    ['what key', 'which key', 'chord', 'chords']
    """
    for pattern in patterns.split(","):
        yield from (intern(" ".join(words)) for text in _expanded(pattern) if (words := text.split()))


class Words:
    """Ways of saying one thing or, given a mapping, ways of saying each of several things."""

    __slots__ = ("meanings",)

    def __init__(self, patterns: str | Mapping[str, str]) -> None:
        by_meaning = {"": patterns} if isinstance(patterns, str) else patterns
        self.meanings = {phrase: meaning for meaning, each in by_meaning.items() for phrase in phrases(each)}


class Hit(NamedTuple):
    words: Words
    meaning: str
    first: int
    end: int


class Phrasebook:
    """Finds every phrase of many `Words` in one pass, overlaps included."""

    def __init__(self, vocabulary: Iterable[Words]) -> None:
        # Every beginning of a phrase is a key too, so that a search stops at the first word that leads nowhere.
        self._entries: dict[str, tuple[Words, ...]] = {}
        for words in vocabulary:
            alone = (words,)
            for phrase in words.meanings:
                self._entries[phrase] = self._entries.get(phrase, ()) + alone
                while (phrase := phrase.rpartition(" ")[0]) and phrase not in self._entries:
                    self._entries[phrase] = ()
        self.known = frozenset(word for phrase in self._entries for word in phrase.split())

    def find(self, words: Sequence[str]) -> Iterator[Hit]:
        entries = self._entries
        for first, phrase in enumerate(words):
            end = first + 1
            while (found := entries.get(phrase)) is not None:
                for group in found:
                    yield Hit(group, group.meanings[phrase], first, end)
                if end == len(words):
                    break
                phrase = f"{phrase} {words[end]}"
                end += 1
