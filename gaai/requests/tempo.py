"""Questions about tempo, and time by the clock."""

from gaai.requests.base import worded
from gaai.requests.rhythm import AboutRhythm, Metre, Notes, Tempo, summed


class Duration(AboutRhythm):
    """How long some notes or bars last or, with neither, a beat."""

    tempo: Tempo
    notes: tuple[Notes, ...] = ()
    bars: int = 0
    metre: Metre | None = None

    def question(self) -> str:
        whole = summed(self.notes) or {0: "one beat", 1: "a bar"}.get(self.bars, f"{self.bars} bars")
        return worded("how long is", whole, self.metre and f"in {self.metre}", "at", self.tempo)
