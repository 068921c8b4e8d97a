"""Getting from chord to chord with the least motion."""

from gaai.prose import show, spaced
from gaai.requests.base import Request, worded
from gaai.requests.fretted import OnANeck
from gaai.theory.chords import Chord, sounding
from gaai.theory.keys import Key

_MOST_SPELLED = 4


class LeadVoices(OnANeck):
    topic = "voice_leading"
    gives_advice = True

    chords: tuple[Chord, ...]
    key: Key | None = None
    on_piano: bool = False
    about_parallels: bool = False

    def question(self) -> str:
        route = " to ".join(map(str, self.chords)) if len(self.chords) == 2 else self.chords
        return worded(
            "voice leading",
            route,
            self.key and f"in {self.key}",
            "on piano" if self.on_piano else self.on,
            self.about_parallels and "without parallel fifths",
        )

    def reading(self) -> str:
        if len(self.chords) > _MOST_SPELLED:
            return " → ".join(map(show, self.chords))
        return " → ".join(f"{show(chord)} ({spaced(sounding(chord))})" for chord in self.chords)


class Resolve(Request):
    topic = "voice_leading"
    gives_reasons = True
    chord: Chord
    key: Key | None = None

    def question(self) -> str:
        return worded("resolution of the chord", self.chord, self.key and f"in the key of {self.key}")
