"""What a lead sheet writes at one chord: its symbol, the name under it, and the key that it is in."""

from enum import StrEnum
from functools import lru_cache

from gaai.figures.lead_sheet import Bracket, Cell
from gaai.formats.nashville import number_of
from gaai.prose import numeral_name, scale_name, show, signs
from gaai.render.markup import Markup, classes, join, tag
from gaai.theory.chords import Chord
from gaai.theory.harmony.modes import Tonality
from gaai.theory.harmony.song_analysis import Analysis

# Home takes the first, which is the site's own plum.
_HUES = (290, 200, 35, 145, 350, 240, 75)


class Labels(StrEnum):
    """What the chords are called."""

    ANALYSED = "Analysis"
    SYMBOLS = "Chords"
    NUMERALS = "Numerals"
    NUMBERS = "Nashville"


def tonality_name(tonality: Tonality) -> str:
    return f"{show(tonality.key.tonic)} {scale_name(tonality.mode or tonality.key.mode)}"


class ChordWriter:
    def __init__(self, analysis: Analysis, labels: Labels) -> None:
        self.labels = labels
        self._functions = analysis.functions
        self._areas = [area for area in analysis.areas for _ in range(area.start, area.stop)]
        keys = dict.fromkeys([analysis.home, *(area.key for area in analysis.areas)])
        self._hues = {key: _HUES[at % len(_HUES)] for at, key in enumerate(keys)}
        self.is_analysed = labels is not Labels.SYMBOLS
        self.has_bands = self.is_analysed and len(analysis.areas) > 1

    def chord(self, cell: Cell, beat_strokes: int = 0) -> Markup:
        if cell.chord is None:
            return tag("span", "N.C.", class_="gaai-lead__chord gaai-lead__chord--quiet")
        strokes = tag("i", "/" * beat_strokes, aria_hidden="true") if beat_strokes > 0 else None
        name = self._name(cell.chord)
        return tag("button", name, strokes, type="button", class_="gaai-lead__chord", data_chord=cell.chord)

    def _name(self, index: int) -> Markup | str:
        function = self._functions[index]
        if self.labels is Labels.NUMERALS:
            return numeral_name(function.numeral)
        if self.labels is Labels.NUMBERS:
            return signs(number_of(function.chord, function.key))
        return _symbol(function.chord)

    def under(self, cell: Cell) -> Markup | None:
        """The chord's other name, and its share of any bracket."""
        if not self.is_analysed:
            return None
        name = ""
        if cell.chord is not None and not cell.change.is_held:
            function = self._functions[cell.chord]
            name = numeral_name(function.numeral) if self.labels is Labels.ANALYSED else show(function.chord)
        return tag(
            "span", name, class_=classes("gaai-lead__under", cell.bracket and f"gaai-lead__two-five--{cell.bracket}")
        )

    def between(self, cell: Cell) -> Markup | None:
        """The bracket carried on, over the words between a ii and its V."""
        if not self.is_analysed or cell.bracket not in (Bracket.START, Bracket.MIDDLE):
            return None
        return tag("span", class_=f"gaai-lead__under gaai-lead__two-five--{Bracket.MIDDLE}")

    def opens_area(self, cell: Cell) -> bool:
        return cell.chord is not None and not cell.change.is_held and self._areas[cell.chord].start == cell.chord

    def hue(self, cell: Cell) -> str | None:
        """A style that gives the colour of the chord's key."""
        if not self.has_bands or cell.chord is None:
            return None
        return f"--hue:{self._hues[self._areas[cell.chord].key]}"

    def band(self, cell: Cell, *, opens_row: bool = False) -> Markup | None:
        """A stretch of its key's band, which is named where it begins and again on each row."""
        if not self.has_bands:
            return None
        opens = self.opens_area(cell)
        name = ""
        if cell.chord is not None and (opens or opens_row):
            name = tonality_name(self._areas[cell.chord].tonality)
        style = classes("gaai-lead__band", "gaai-lead__band--opens" if opens else None)
        return tag("span", name, class_=style, style=self.hue(cell))


@lru_cache(maxsize=256)
def _symbol(chord: Chord) -> Markup:
    """As a copyist writes it: a large root, and the rest small."""
    suffix = tag("small", signs(chord.suffix)) if chord.suffix else None
    bass = tag("span", f"/{show(chord.bass)}") if chord.bass else None
    return join(show(chord.root), suffix, bass)
