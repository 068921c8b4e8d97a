"""Questions about the order of the sharps and flats, and of the keys round the circle of fifths."""

from gaai.prose import ordinal
from gaai.requests.base import worded
from gaai.requests.keys import AboutKeys
from gaai.requests.values import Signature
from gaai.theory.keys import Key
from gaai.theory.notes import Note


class RoundTheCircle(AboutKeys):
    """The key so many fifths sharper: 1 or -1, or 6 for the one opposite."""

    key: Key
    fifths: int

    def question(self) -> str:
        place = {1: "after", -1: "before"}.get(self.fifths, "opposite")
        return f"key {place} {self.key} on the circle of fifths"


class LastAccidental(AboutKeys):
    key: Key

    def question(self) -> str:
        return f"last accidental of {self.key}"


class NthAccidental(AboutKeys):
    """A sharp or a flat by its place in a key's signature, or in any signature."""

    number: int
    # 1 for a sharp, -1 for a flat.
    sign: int
    key: Key | None = None

    def question(self) -> str:
        return worded(ordinal(self.number), "sharp" if self.sign > 0 else "flat", "of", self.key or "a key signature")


class FirstAccidentals(AboutKeys):
    signature: Signature

    def question(self) -> str:
        return worded("the first", self.signature)


class NextAccidental(AboutKeys):
    """The sharp or flat that signatures write after this one or, with a `step` of -1, before it."""

    note: Note
    step: int

    def question(self) -> str:
        sign = "sharp" if self.note.accidental > 0 else "flat"
        return f"the {sign} {'after' if self.step > 0 else 'before'} {self.note}"
