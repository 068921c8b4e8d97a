"""Questions about the degrees of a key, and their names."""

from enum import StrEnum

from gaai.prose import ordinal
from gaai.requests.base import quality_name, worded
from gaai.requests.keys import AboutKeys
from gaai.requests.values import Quality
from gaai.theory.keys import Key
from gaai.theory.notes import Note


class Guise(StrEnum):
    """What stands on a degree."""

    NOTE = "note"
    TRIAD = "chord"
    SEVENTH = "seventh chord"
    KEY = "key"


class NamedDegree(AboutKeys):
    key: Key
    name: str
    guise: Guise = Guise.NOTE

    def question(self) -> str:
        return worded(self.name, self.guise is not Guise.NOTE and self.guise, "of", self.key)


class WhoseDegree(AboutKeys):
    """The keys, or the chords, in which a note has this place."""

    note: Note
    number: int
    of_a_chord: bool = False
    mode: str | None = None
    kind: Quality | None = None

    def question(self) -> str:
        owner = "chord" if self.of_a_chord else "key"
        kind = quality_name(self.kind.degrees) if self.kind else self.mode
        return worded(self.note, f"is degree {self.number} of which", kind, owner)


class DegreeName(AboutKeys):
    """A degree of any key, by its number and its name."""

    number: int

    def question(self) -> str:
        return f"name of the {ordinal(self.number)} scale degree"


class BetweenDegrees(AboutKeys):
    low: str
    high: str
    mode: str

    def question(self) -> str:
        return f"interval from the {self.low} to the {self.high} in {self.mode}"
