"""Words for fitting a song to a singer: "it goes up to A4, and I can only reach F4"."""

import re
from collections.abc import Iterator

from gaai.questions.common import IN_KEY, KEY_WORD
from gaai.reading.english import words_in
from gaai.reading.frames import Frame, Slot, Tier, Topic
from gaai.reading.patterns import spans_matching
from gaai.reading.spans import Line, Span
from gaai.reading.words import Words
from gaai.requests.ranges import Compass, FitRange
from gaai.theory.notes import Note

_PITCH = "[A-G][#b♯♭]?[1-6]"
_COMPASS = re.compile(rf"\b(?:(?:from )?({_PITCH}) ?(?:(?:up )?to|[-–]) ?|up to (?:an? )?)?({_PITCH})\b")
_OF_SINGING = words_in("range sing sings singing singer voice vocal vocalist reach hit")
_OF_A_LIMIT = words_in("range highest top goes reach")

_MELODY = Slot[Compass](
    (Compass,),
    after=Words(
        "[song|melody|tune|it] (goes|runs|ranges|spans|peaks at), (song|melody|tune) [range] is, "
        "(its|the) (highest|top) note [(in|of) the (song|melody|tune)] is, its range is"
    ),
    marked=True,
)
_VOICE = Slot[Compass](
    (Compass,),
    after=Words(
        "(my|her|his) [vocal] (range|voice) (is|goes), (my|her|his) (highest|top) note is, "
        "can [only] (sing|reach|hit|go), top[s] out at"
    ),
    marked=True,
)
_ASIDES = Words(
    "song, melody, tune, singer, transpose, move, put, change, sing, suit[s], fit[s], [my|her|his] range, "
    "too high, drop [it], how (far|much), how many (semitones|half steps) [up|down], need, best, comfortably"
)


def _compass(match: re.Match[str]) -> Compass:
    *lower, high = sorted(map(Note.parse, filter(None, match.groups())), key=lambda note: note.midi)
    return Compass(high, *lower)


def _compasses(line: Line) -> Iterator[Span]:
    """There must be two, since a pitch is more often just a note, and A5 a chord."""
    if _OF_SINGING.isdisjoint(line.words) or _OF_A_LIMIT.isdisjoint(line.words):
        return
    found = list(spans_matching(line, _COMPASS, _compass))
    if len(found) == 2 and not {"song", "melody", "tune"}.isdisjoint(line.words):
        yield from found


TOPIC = Topic(
    "transpose",
    "A song for a voice",
    "handbook/writing-songs/#key-for-a-singer",
    (
        Frame(
            FitRange,
            {"melody": _MELODY, "voice": _VOICE, "key": IN_KEY.optional},
            may=(KEY_WORD, _ASIDES),
            when=lambda query: query.is_marked(_MELODY) or query.is_marked(_VOICE),
            tier=Tier.UNMISTAKABLE,
        ),
    ),
    ("what key should I sing it in if the song is in G and goes up to A4, but I can only reach F4",),
    place=111,
    finders=(_compasses,),
)
