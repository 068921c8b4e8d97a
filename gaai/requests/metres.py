"""Questions about time signatures."""

from gaai.requests.rhythm import AboutRhythm, Metre, Notes, summed
from gaai.theory.rhythm import is_compound


class MetreHolding(AboutRhythm):
    """The time signature whose bar is these notes."""

    notes: tuple[Notes, ...]

    def question(self) -> str:
        return f"which time signature has {summed(self.notes)} in a bar"


class MetresOfKind(AboutRhythm):
    # "compound", "triple" or both.
    kind: str

    def question(self) -> str:
        return f"which time signatures are {self.kind}"


class Counterpart(AboutRhythm):
    """The compound time with the same beats as a simple one, or the reverse."""

    metre: Metre

    def question(self) -> str:
        return f"{'simple' if is_compound(self.metre.time) else 'compound'} equivalent of {self.metre}"


class Rescaled(AboutRhythm):
    """The time signature once every note is written at twice its value, or at half."""

    metre: Metre
    is_doubled: bool

    def question(self) -> str:
        return f"rewrite {self.metre} in notes of {'twice' if self.is_doubled else 'half'} the value"


class DescribeMetre(AboutRhythm):
    metre: Metre

    def question(self) -> str:
        return f"meaning of {self.metre}"
