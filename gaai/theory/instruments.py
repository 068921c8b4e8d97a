"""Transposing instruments, by how far above the sound their parts are written."""

from dataclasses import dataclass

from gaai.theory.intervals import Interval
from gaai.theory.notes import Note


@dataclass(frozen=True, slots=True)
class Transposer:
    name: str
    written_above: Interval

    @property
    def pitch(self) -> Note:
        """The note heard when the player reads a C, which gives the instrument its name."""
        return Note("C") - self.written_above


TRANSPOSERS = {
    name: Transposer(name, Interval.parse(interval))
    for interval, names in {
        "P1": "flute, oboe",
        "M2": "trumpet, cornet, flugelhorn, clarinet, soprano sax",
        "P4": "alto flute",
        "P5": "French horn, cor anglais",
        "M6": "alto sax, tenor horn",
        "M9": "tenor sax, bass clarinet",
        "M13": "baritone sax",
    }.items()
    for name in names.split(", ")
}


def pitched_in(pitch: Note, name: str) -> Transposer:
    """An instrument named by its pitch, such as the clarinet in A."""
    usual = TRANSPOSERS.get(name)
    return usual if usual and usual.pitch == pitch else Transposer(name, Note("C") - pitch)
