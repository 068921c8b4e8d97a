"""What a line is heard against: its chords, and the key or scale at each."""

from collections.abc import Sequence
from typing import NamedTuple

from gaai.answers.setting import scale_list, setting
from gaai.answers.showing import spelled
from gaai.prose import listed, scale_name, show
from gaai.requests.note_over_chord import Blues, Context
from gaai.requests.values import ScaleType
from gaai.theory.chord_scales import usual_scales
from gaai.theory.chords import is_dominant
from gaai.theory.harmony.modes import BLUES
from gaai.theory.harmony.song_analysis import analyse_song
from gaai.theory.keys import Key
from gaai.theory.lines.melody import Melody
from gaai.theory.notes import Note
from gaai.theory.scales import Scale
from gaai.theory.songs import song_of

_MOST_KEYS = 4


class Ground(NamedTuple):
    """What a line is judged against: scales for each of its chords, and how they were chosen."""

    scales: Sequence[tuple[str, ...]]
    working: Sequence[str] = ()
    # " in C major", if that was said and made a difference.
    where: str = ""
    key: Key | None = None
    blues_tonic: Note | None = None


def ground_of(melody: Melody, context: Context | None) -> Ground:
    chords = melody.chords
    if isinstance(context, ScaleType):
        context = Scale(chords[0].root, context.name)
    if len(set(chords)) > 1 and not isinstance(context, Scale | Blues):
        return _in_the_local_keys(melody, context)
    context = context or melody.key
    settings = {chord: setting(chord, context) for chord in chords}
    first = settings[chords[0]]
    working = [line for each in list(settings.values())[:_MOST_KEYS] for line in each.working]
    if len(settings) == 1:
        judged_by = f"Each note is judged by {scale_list(first.scales)}." if first.scales else "It has no usual scale."
        working.insert(0, f"{show(chords[0])} is {spelled(chords[0])}. {judged_by}")
    tonic = (context.tonic or chords[0].root) if isinstance(context, Blues) else None
    key = context if isinstance(context, Key) else None
    return Ground([settings[chord].scales for chord in chords], [*dict.fromkeys(working)], first.decided_by, key, tonic)


def _in_the_local_keys(melody: Melody, named: Key | None) -> Ground:
    """Each chord has the scale that its key gives. Unless the reader named the key, a dominant keeps its others."""
    analysis = analyse_song(song_of(melody.chords, melody.key), named)
    scales = []
    for each in analysis.functions:
        others = usual_scales(each.chord) if not each.scale or (is_dominant(each.chord) and not named) else ()
        scales.append(tuple(dict.fromkeys(filter(None, (each.scale, *others)))))
    keys = list(dict.fromkeys(area.key for area in analysis.areas))
    pairs = dict.fromkeys((each.chord, own[0]) for each, own in zip(analysis.functions, scales, strict=True) if own)
    named_scales = listed(f"{show(chord.root)} {scale_name(scale)} over {show(chord)}" for chord, scale in pairs)
    working = f"The chords are in {listed(keys[:_MOST_KEYS])}{' and more' if keys[_MOST_KEYS:] else ''}"
    working += (
        f", which gives {named_scales}." if 0 < len(pairs) <= _MOST_KEYS else ", and each has the scale of its key."
    )
    if not named and any(map(is_dominant, melody.chords)):
        working += " A dominant chord may take its altered tensions too."
    tonic = analysis.home.tonic if analysis.mode == BLUES else None
    return Ground(scales, [working], f" in {show(named)}" if named else "", analysis.home, tonic)
