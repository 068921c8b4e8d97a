"""Put right a slip of one letter in a theory word, or of two in a long one."""

from collections.abc import Collection
from functools import cached_property

from gaai.slips import edit_distance, swaps

_SHORTEST, _LONG, _LONGEST = 5, 8, 16


def _without_a_letter(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word))}


class Speller:
    def __init__(self, words: Collection[str]) -> None:
        self._short = frozenset(word for word in words if len(word) == _SHORTEST - 1)
        self._words = sorted(word for word in words if len(word) >= _SHORTEST and word.isalpha())

    @cached_property
    def _by_shortening(self) -> dict[str, list[str]]:
        """Two words a slip apart become the same when each loses a letter, or one does."""
        index: dict[str, list[str]] = {}
        for word in self._words:
            for shortened in self._shortenings(word):
                index.setdefault(shortened, []).append(word)
        return index

    @staticmethod
    def _shortenings(word: str) -> set[str]:
        once = _without_a_letter(word)
        twice = {again for each in once for again in _without_a_letter(each)} if len(word) >= _LONG else set()
        return {word} | once | twice

    def corrected(self, typed: str) -> str | None:
        if len(typed) == _SHORTEST - 1:
            # Any other slip in so short a word is as likely to be another word.
            return next((word for word in swaps(typed) if word in self._short), None)
        if not (_SHORTEST <= len(typed) <= _LONGEST and typed.isalpha()):
            return None
        near = {word for short in self._shortenings(typed) for word in self._by_shortening.get(short, ())}
        ranked = sorted(
            (edit_distance(typed, word), abs(len(word) - len(typed)), word) for word in near if word[0] == typed[0]
        )
        return ranked[0][2] if ranked and ranked[0][0] <= (2 if len(typed) > _LONG else 1) else None
