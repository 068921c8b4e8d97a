"""What an answer shows beside its prose, as data. `gaai.figures` draws and sounds it.

A figure with steps can be played, and what sounds is exactly the notes that it draws.
"""

from dataclasses import dataclass

from gaai.theory.chord_scales import Verdict
from gaai.theory.keys import Key
from gaai.theory.notes import Note


@dataclass(frozen=True, slots=True)
class Mark:
    """A note in a figure. Its label is usually a degree; its verdict, if any, sets its colour and shape."""

    note: Note
    label: str = ""
    verdict: Verdict | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """Notes that sound together, each with an octave."""

    marks: tuple[Mark, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Staff:
    """Steps in notation, from left to right. A key gives the signature."""

    title: str
    steps: tuple[Step, ...]
    key: Key | None = None


@dataclass(frozen=True, slots=True)
class Instrument:
    """Notes with octaves on a keyboard, or everywhere on a fretboard, as the reader prefers."""

    title: str
    marks: tuple[Mark, ...]


@dataclass(frozen=True, slots=True)
class Diagram:
    """One guitar shape. Each tuple has an entry a string, low string first; None is a muted string.

    Frets count from the capo. Fingers are 1 to 4, or 0 for none; one finger on several strings is a barre.
    The marks are the notes that sound, with octaves.
    """

    label: str
    frets: tuple[int | None, ...]
    fingers: tuple[int, ...]
    marks: tuple[Mark | None, ...]
    capo: int = 0


@dataclass(frozen=True, slots=True)
class Diagrams:
    """Shapes to choose from or, as a `path`, to play one after another."""

    title: str
    diagrams: tuple[Diagram, ...]
    path: bool = False


@dataclass(frozen=True, slots=True)
class Voices:
    """Lines from chord to chord. Every step has one mark a voice, in the same order."""

    title: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Circle:
    """The circle of fifths, with these keys picked out, the first most strongly."""

    title: str
    keys: tuple[Key, ...]


@dataclass(frozen=True, slots=True)
class Clock:
    """Pitch classes on a clock face."""

    title: str
    pitch_classes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    values: tuple[float, ...]
    verdict: Verdict | None = None
    picked: bool = False


@dataclass(frozen=True, slots=True)
class Bars:
    """A bar chart of percentages, each bar with one value for each series."""

    title: str
    series: tuple[str, ...]
    bars: tuple[Bar, ...]
    credit: str = ""


@dataclass(frozen=True, slots=True)
class Cell:
    """A table cell that has a verdict's colour, or stands for a question."""

    text: str
    verdict: Verdict | None = None
    question: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str | Cell, ...], ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    """Text whose layout matters, ready to copy."""

    title: str
    text: str


Exhibit = Staff | Instrument | Diagrams | Voices | Circle | Clock | Bars | Table | Sheet
