"""What an answer is: one result object, from which the headline, prose, figures and sound all come."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from gaai.exhibits import Exhibit


class Status(StrEnum):
    ANSWERED = "answered"
    CLARIFY = "clarify"
    DECLINED = "declined"


@dataclass(frozen=True, slots=True)
class Assumption:
    """Something taken for granted, and the whole question that takes the other choice, if there is one."""

    text: str
    label: str = ""
    question: str = ""


@dataclass(frozen=True, slots=True)
class Exhibits:
    """Those that make the point, and those kept folded."""

    shown: Sequence[Exhibit] = ()
    folded: Sequence[Exhibit] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """Every text here is plain text, and some of it is the reader's own: escape it wherever it is written."""

    headline: str
    question: str = ""
    status: Status = Status.ANSWERED
    topic: str | None = None
    read: str = ""
    facts: Mapping[str, object] = field(default_factory=dict)
    explanation: Sequence[str] = ()
    # How a search chose among equals: part of the working, but folded on a card.
    method: Sequence[str] = ()
    assumptions: Sequence[Assumption] = ()
    suggestions: Sequence[str] = ()
    skipped: Sequence[str] = ()
    # The page that explains this, from the site's root.
    lesson: str = ""
    # Called only when the answer is shown, so that asking stays cheap.
    exhibits: Callable[[], Exhibits] = field(default=Exhibits, compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The answer as JSON data, with musical values spelled in ASCII."""
        return {
            "question": self.question,
            "status": self.status.value,
            "topic": self.topic,
            "read": self.read,
            "headline": self.headline,
            "facts": _as_data(self.facts),
            "explanation": [*self.explanation, *self.method],
            "assumptions": [{"text": each.text, "alternative": each.question or None} for each in self.assumptions],
            "suggestions": list(self.suggestions),
            "skipped": list(self.skipped),
        }


def _as_data(value: object) -> object:
    if isinstance(value, dict):
        return {name: _as_data(fact) for name, fact in value.items() if fact is not None}
    if isinstance(value, list | tuple):
        return [_as_data(item) for item in value]
    return value if isinstance(value, int | float) else str(value)
