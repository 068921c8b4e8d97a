"""A search of the neck that finds a chord's shapes in order of score, doing no more work than is asked of it."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from gaai.theory.guitar.constraints import NEAR, UNCONSTRAINED, Constraint, suits_ear, suits_hand
from gaai.theory.guitar.hand import (
    FRET_COST,
    LAST_FRET,
    OPEN_POSITION,
    SPAN_COST,
    Frets,
    Shape,
    damping_cost,
    fingering,
    least_effort,
)
from gaai.theory.guitar.voicing import Recipe, missing_oddness, voicing_oddness

# Unless asked to, shapes stay below the body of an acoustic guitar.
TOP_FRET = 14
# With nothing below this note, C3, an instrument has no bass, and its players take any inversion.
_NO_BASS_FROM = 48
_VOICES = {"triad": 3, "drop 2": 4, "drop 3": 4}
_ROOTED_STYLES = ("open", "barre", "movable", "shell")

_INVERSION = 3
# By the number of strings left silent below the shape, and above it.
_UNUSED_BELOW = (0, 0.5, 3.25, 9, 11, 12, 14, 16)
_UNUSED_ABOVE = (0, 2.25, 7.5, 10, 12, 14, 16, 18)
# For each fret past the tenth, where the neck is cramped and the same chord lies lower down.
_HIGH_FROM = 10
_HIGH_UP = 0.5
_THIN = 4
# A triad is strummed, so it misses the top string more than a richer chord does.
_TRIAD_CUT_SHORT = 1
# A gap after the bass is usual only when the bass is on the lowest string.
_HIGH_GAP = 1
# The middle four strings, or the lowest, a gap and three more: the usual ways to leave out the top string.
_JAZZ_GRIP = 1.0
# Open strings invite a strum, which silent strings above the bass spoil.
_SILENT_AMONG_OPEN = 3
_OPEN_UP_THE_NECK = 5
# Shells, triads and drop voicings are learnt as grips to move along the neck.
_OPEN_IN_A_GRIP = 5
# Close voicings belong on the thin strings: for each string that one starts below the top two sets.
_CLOSE_AND_LOW = 2
_OFF_THE_FRET = 1.5

# The frets so far, the lowest and highest held, the pitch classes heard, and the cost of damping.
_Partial = tuple[Frets, int, int, int, float]
# A whole set of frets, not yet fingered, and its oddness so far.
_Layout = tuple[Frets, float]


class _Bass(NamedTuple):
    string: int
    fret: int


class Search:
    """The shapes of one chord, on strings of given pitches, that meet a constraint and span at most `reach` frets."""

    def __init__(self, recipe: Recipe, opens: tuple[int, ...], constraint: Constraint, reach: int, *, invert: bool):
        self.recipe, self.opens, self.constraint, self.reach = recipe, opens, constraint, reach
        style, near = constraint.style, constraint.near_fret
        self.strings = [n for n in range(len(opens)) if not constraint.strings or len(opens) - n in constraint.strings]
        self.has_bass = min(opens) < _NO_BASS_FROM
        self.reentrant = any(upper < lower for lower, upper in pairwise(opens))
        # A player who ties the hand to some frets or strings, or asks for voicings, expects inversions.
        self.invert = invert or not self.has_bass or (constraint != UNCONSTRAINED and style not in _ROOTED_STYLES)
        self.is_power_chord = recipe.allowed.bit_count() == 2 and recipe.slash is None
        self.is_triad = recipe.allowed.bit_count() == 3
        self.is_close = style in ("triad", "drop 2")  # played on neighbouring strings
        # Styles that count their voices take each note once.
        self.voices = recipe.fewest_notes if style == "shell" else _VOICES.get(style)
        top = TOP_FRET if near is None else min(near + NEAR + reach, LAST_FRET)
        held = range(max((near or 0) - NEAR, 1), top + 1)
        self.frets = [*held] if style in ("barre", "movable") else [0, *held]
        # On a ukulele the lowest note, and so a slash bass, may be on any string.
        allowed = recipe.allowed | (recipe.needed if self.reentrant else 0)
        self.chord_tones = [
            [(fret, bit) for fret in self.frets if (bit := 1 << (pitch + fret) % 12) & allowed] for pitch in opens
        ]

    def __iter__(self) -> Iterator[Shape]:
        """Best first. Bass notes, then sets of frets, wait in a queue under a score that they can't beat."""
        order = count()
        queue: list[tuple[float, int, _Bass | _Layout | Shape]] = [
            (FRET_COST * max(bass.fret - self.reach, 0) + self._bass_oddness(*bass), next(order), bass)
            for bass in self._bass_notes()
        ]
        heapify(queue)
        while queue:
            found = heappop(queue)[-1]
            if isinstance(found, Shape):
                yield found
            elif isinstance(found, _Bass):
                for least, layout in self._above(*found):
                    heappush(queue, (least, next(order), layout))
            elif shape := self._shape(*found):
                heappush(queue, (shape.score, next(order), shape))

    def _bass_notes(self) -> list[_Bass]:
        """The strings and frets on which a shape may start."""
        recipe = self.recipe
        if recipe.slash is None:
            wanted = recipe.allowed if self.invert else 1 << recipe.root
        else:
            wanted = 1 << recipe.slash | (recipe.allowed if self.reentrant else 0)
        starts = self.strings[: max(len(self.strings) - recipe.fewest_notes + 1, 0)]
        return [_Bass(string, fret) for string in starts for fret in self.frets if wanted & self._bit(string, fret)]

    def _bit(self, string: int, fret: int) -> int:
        return 1 << (self.opens[string] + fret) % 12

    def _above(self, bass_string: int, bass_fret: int) -> Iterator[tuple[float, _Layout]]:
        """Every set of frets over a bass note that sounds the chord, with its least possible score."""
        start = (None,) * bass_string + (bass_fret,)
        partials = [(start, bass_fret or LAST_FRET, bass_fret, self._bit(bass_string, bass_fret), 0.0)]
        needed, last = self.recipe.needed, self.strings[-1]
        bass_oddness = self._bass_oddness(bass_string, bass_fret)
        for string in range(bass_string + 1, last + 1):
            longer = self._sounding(partials, string, bass_fret) if string in self.strings else []
            silence = (None,) * (len(self.opens) - 1 - string)
            for frets, low, high, heard, damping in longer:
                if not needed & ~heard:
                    layout = self._layout_oddness(frets, bass_string, high, bool(damping))
                    if layout is not None and all(heard & choice for choice in self.recipe.choices):
                        hand = SPAN_COST[high - low] + FRET_COST * low + least_effort(frets) if high else 0
                        least = bass_oddness + layout + damping + hand + missing_oddness(heard, self.recipe)
                        yield least, (frets + silence, bass_oddness + layout)
            # One string inside a shape may be silent.
            cost = damping_cost(string == bass_string + 1 and bass_fret > 0)
            longer += [
                ((*frets, None), low, high, heard, damping + cost)
                for frets, low, high, heard, damping in partials
                if not damping or string not in self.strings
            ]
            partials = [partial for partial in longer if (needed & ~partial[3]).bit_count() <= last - string]

    def _sounding(self, partials: list[_Partial], string: int, bass_fret: int) -> list[_Partial]:
        """Each partial shape with each chord tone that the hand can reach on the next string."""
        reach = self.reach
        longer: list[_Partial] = []
        for fret, bit in self.chord_tones[string]:
            if fret and bass_fret and abs(fret - bass_fret) > reach:
                continue
            taken = bit if self.voices else 0
            if fret:
                longer += [
                    ((*frets, fret), fret if fret < low else low, fret if fret > high else high, heard | bit, damping)
                    for frets, low, high, heard, damping in partials
                    if high - reach <= fret <= low + reach and not heard & taken
                ]
            else:
                longer += [
                    ((*frets, 0), low, high, heard | bit, damping)
                    for frets, low, high, heard, damping in partials
                    if not heard & taken
                ]
        return longer

    def _bass_oddness(self, string: int, fret: int) -> float:
        unused = self.strings.index(string)
        if not self.has_bass:
            oddness: float = unused * _THIN
        elif self.is_close:
            oddness = _CLOSE_AND_LOW * max(len(self.opens) - string - 1 - (self.voices or 0), 0)
        else:
            oddness = _UNUSED_BELOW[unused]
        if self.constraint.near_fret is None:
            oddness += _HIGH_UP * max(fret - _HIGH_FROM, 0)
        inverted = self.recipe.slash is None and self._bit(string, fret) != 1 << self.recipe.root
        return oddness + _INVERSION * (inverted and self.has_bass)

    def _layout_oddness(self, frets: Frets, bass_string: int, high: int, damped: bool) -> float | None:
        """Points against the strings that a shape uses, or None if it has the wrong number of them."""
        voices = len(frets) - frets.count(None)
        if voices != (self.voices or voices) or (damped and self.is_close):
            return None
        oddness: float = 0
        if 0 in frets and high > OPEN_POSITION and (self.has_bass or high > OPEN_POSITION + 2):
            oddness += _OPEN_UP_THE_NECK + FRET_COST * high / 2
        if self.voices:
            low_third = self.constraint.style == "shell" and bass_string == 0 and not damped
            return oddness + _OPEN_IN_A_GRIP * (0 in frets) + _THIN * low_third
        if self.is_power_chord:
            mixed = 0 in frets and frets[bass_string] != 0
            return oddness + _THIN * (abs(voices - 3) / 2 + damped + mixed)
        unused = self.strings[-1] + 1 - len(frets)
        if unused == 1 and not self.is_triad and 0 not in frets and voices == 4 and None in frets[:2]:
            oddness -= _JAZZ_GRIP
        oddness += (_UNUSED_ABOVE[unused] if self.has_bass else _THIN * unused) + _THIN * (voices < 4)
        oddness += _TRIAD_CUT_SHORT * self.is_triad * ((unused > 0) + damped) + _HIGH_GAP * (damped and bass_string > 0)
        return oddness + _SILENT_AMONG_OPEN * (0 in frets and (damped or unused > 0))

    def _shape(self, frets: Frets, oddness: float) -> Shape | None:
        pitches = [pitch + fret for pitch, fret in zip(self.opens, frets, strict=True) if fret is not None]
        if not self._has_right_bass(pitches) or not suits_ear(pitches, self.constraint.style):
            return None
        if self.voices and not self.reentrant and pitches != sorted(pitches):
            return None
        shape = fingering(frets, barre=self.constraint.style != "no barre")
        if shape is None or not suits_hand(shape, self.constraint):
            return None
        oddness += voicing_oddness(pitches, self.recipe, self.reentrant)
        if self.constraint.near_fret is not None:
            oddness += _OFF_THE_FRET * abs(shape.position - self.constraint.near_fret)
        return Shape(frets, shape.fingers, shape.difficulty, oddness)

    def _has_right_bass(self, pitches: list[int]) -> bool:
        """An open string may ring below the note that the shape started from."""
        if self.recipe.slash is not None:
            return min(pitches) % 12 == self.recipe.slash
        return self.reentrant or min(pitches) == pitches[0]
