"""A span is a stretch of tokens with every typed reading that it could have."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar, cast

from gaai.reading.tokens import Token, symbol_in
from gaai.theory.chords import Chord

T = TypeVar("T")
# What a reading costs in the ranking when the text is more often something else.
LIKELY, POSSIBLE, UNLIKELY = 0.3, 1.2, 2.0


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Something written as music that can't be read, why not, and what may be meant."""

    cause: str
    offers: tuple[str, ...] = ()


class Reading(NamedTuple):
    value: object
    cost: float = 0.0
    # What to tell the reader if this reading is used, and the words to put in its place for the other choice.
    remark: str = ""
    alternative: str = ""


@dataclass(slots=True)
class Span:
    first: int
    end: int
    readings: dict[type, Reading]
    # A soft span may be plain English ("one", "second"), so nothing is wrong if it goes unused.
    soft: bool = False
    # A rooted span begins with a note's name, so none of its words can be a cue.
    rooted: bool = False
    # It stands for a value that an earlier step gave.
    is_worked_out: bool = False

    @property
    def is_pitched(self) -> bool:
        """It names a note, a chord or a key. A7 does, though it could be an interval."""
        return not self.soft and (self.rooted or Chord in self.readings)

    def value(self, kind: type[T]) -> T | None:
        reading = self.readings.get(kind)
        return cast(T, reading.value) if reading else None

    def likeliest(self, kinds: Iterable[type]) -> Reading | None:
        """Of its readings as these kinds, the first that costs least."""
        best = None
        for kind in kinds:
            reading = self.readings.get(kind)
            if reading and (best is None or reading.cost < best.cost):
                best = reading
        return best


def span(first: int, end: int, readings: Iterable[Reading], *, soft: bool = False, rooted: bool = False) -> Span:
    return Span(first, end, {type(reading.value): reading for reading in readings}, soft, rooted)


class Line:
    """Tokens that can be looked at on either side of any place: past the ends there is only the empty word."""

    _MARGIN = ("",) * 12

    def __init__(self, source: str, tokens: Sequence[Token]) -> None:
        self.source = source
        self.tokens = tokens
        # Negative indexes land in the margin too.
        self.words = [*(token.word for token in tokens), *self._MARGIN]
        self.texts = [*(token.text for token in tokens), *self._MARGIN]

    def typed(self, first: int, end: int) -> str:
        return self.source[self.tokens[first].start : self.tokens[end - 1].end]

    def with_bar_lines(self, first: int, end: int) -> str:
        """A stretch as typed, with any bar lines and repeat signs on either side of it."""
        while self.words[first - 1] == "|" or self.words[first - 2 : first] == ["|", ":"]:
            first -= 1
        while self.words[end] in ("|", "%") or self.words[end : end + 2] == [":", "|"]:
            end += 1
        return self.typed(first, end)

    def reworded(self, span: Span, words: str) -> str:
        """The whole text with other words in a span's place."""
        if span.first == span.end:
            return ""
        return self.source[: self.tokens[span.first].start] + words + self.source[self.tokens[span.end - 1].end :]

    @cached_property
    def has_capital_pitch(self) -> bool:
        """Someone who types F or Cmaj7 would have typed A for the note, too."""
        return any(
            text[0].isupper() and text not in ("Do", "Go", "A") and symbol_in(text) for text in self.texts if text
        )


def standing_for(tokens: range, value: object, guises: Sequence[object] = ()) -> list[Span]:
    """Spans for a value that was worked out rather than typed: one for each member, if it is a list."""
    if isinstance(value, frozenset):
        value = next((guise for guise in guises if isinstance(guise, tuple)), tuple(value))
    if isinstance(value, tuple | list):
        return [each for member in value for each in standing_for(tokens, member)]
    readings = [*(Reading(guise, LIKELY) for guise in reversed(guises)), Reading(value)]
    return [replace(span(tokens.start, tokens.stop, readings, rooted=True), is_worked_out=True)]


def implied(line: Line, value: object, guises: Sequence[object] = ()) -> list[Span]:
    """The same for a value that has no words in the line at all."""
    return standing_for(range(len(line.tokens), len(line.tokens)), value, guises)
