"""Questions that give notes, steps or degrees, and ask for the scale."""

from gaai.requests.base import typed, worded
from gaai.requests.scales import AboutScales, StepPattern, named
from gaai.requests.values import Degree, Figures, ScaleType
from gaai.theory.notes import Note


class ScaleOfNotes(AboutScales):
    notes: tuple[Note, ...]

    def question(self) -> str:
        return worded("scale with the notes", self.notes)


class ScaleOfFormula(AboutScales):
    formula: Figures

    def question(self) -> str:
        return worded("scale with the formula", self.formula)


class ScaleOfSteps(AboutScales):
    steps: StepPattern

    def question(self) -> str:
        return f"scale with the steps {self.steps}"


class ScaleWith(AboutScales):
    """The scales that have these degrees or, given a base, the one that differs from it by them."""

    marks: tuple[Degree, ...]
    base: ScaleType | None = None

    def question(self) -> str:
        marks = " and ".join(map(typed, self.marks))
        return f"{named(self.base)} with {marks}" if self.base else f"which mode has {marks}"


class ScalesHolding(AboutScales):
    notes: tuple[Note, ...]

    def question(self) -> str:
        return worded("which scales contain the notes", self.notes)
