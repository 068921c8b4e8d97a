"""Least motion the slow, obvious way, sharing nothing with gaai's search."""

from itertools import combinations_with_replacement, permutations

from gaai import Chord

SUFFIXES = ["", "m", "dim", "aug", "sus2", "sus4", "7", "m7", "maj7", "m7b5", "dim7", "6", "m6", "9", "maj9", "m9"]
ROOTS = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"]
CHORD_PAIRS = [
    (Chord.parse(f"C{first}"), Chord.parse(root + second))
    for first in SUFFIXES
    for root in ROOTS
    for second in SUFFIXES
]


def motion_by_brute_force(first, second):
    """The least total, and the number of different pairings that reach it."""
    small, large = sorted(([note.pitch_class for note in chord.notes] for chord in (first, second)), key=len)
    totals = {
        order: sum(min((a - b) % 12, (b - a) % 12) for a, b in zip(large, order, strict=True))
        for doubled in combinations_with_replacement(small, len(large) - len(small))
        for order in permutations([*small, *doubled])
    }
    least = min(totals.values())
    return least, sum(total == least for total in totals.values())
