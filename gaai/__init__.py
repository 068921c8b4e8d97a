"""A music-theory checker that reads what musicians type, shows what it read, and explains why."""

from gaai.checker import ask
from gaai.theory.chords import Chord
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key
from gaai.theory.notes import Note
from gaai.theory.scales import Scale

__version__ = "0.1.0"
__all__ = ["Chord", "Interval", "Key", "Note", "Scale", "ask"]
