"""What to play over a progression. The scales named here are those of the analysis's table."""

from collections.abc import Iterator, Sequence

from gaai.answers.progression.story import is_bluesy
from gaai.prose import first_few, listed, show, spaced
from gaai.theory.chord_scales import contradicting
from gaai.theory.chords import Chord
from gaai.theory.harmony.analysis import Function
from gaai.theory.harmony.modes import BLUES, is_riff
from gaai.theory.harmony.song_analysis import Analysis
from gaai.theory.notes import Note, pitch_classes
from gaai.theory.scales import Scale

_MOST_CHANGES, _MOST_CHORDS = 8, 6


def scale_of(function: Function) -> Scale | None:
    return Scale(function.chord.root, function.scale) if function.scale else None


def what_to_play(analysis: Analysis) -> str:
    """One scale if one will do; else key by key; and then the chords that need another."""
    tonic, chords = analysis.home.tonic, analysis.song.chords
    pentatonic, blues = (Scale(tonic, name) for name in ("minor pentatonic", BLUES))
    if len(analysis.areas) == 1 and is_riff(chords, analysis.home):
        return f"The riff is made of the {show(blues)} scale ({spaced(blues.notes)}): play that, or {show(pentatonic)}."
    departures = list(dict.fromkeys(_departures(analysis)))
    changes = first_few(departures, _MOST_CHANGES, "; ")
    scale = analysis.tonality.scale
    if len(analysis.areas) == 1 and is_bluesy(analysis):
        following = f"To follow the chords, play {changes}." if departures else f"{show(scale)} fits every chord too."
        return f"As a blues it takes {show(pentatonic)} or the {show(blues)} scale throughout. {following}"
    if len(analysis.areas) > 1:
        runs = first_few(list(dict.fromkeys(_runs(analysis))), _MOST_CHANGES, "; ")
        return f"No one scale fits it all. Play {runs}.{f' Within those, change to {changes}.' if departures else ''}"
    if departures:
        return f"No one scale fits it all. Play the {show(scale)} scale, but change to {changes}."
    return f"One scale fits the whole thing: {show(scale)} ({spaced(scale.notes)})."


def played_over(function: Function) -> str:
    scale = scale_of(function)
    return f"{show(scale) if scale else 'its own notes'} over {show(function.chord)}"


def chord_by_chord(analysis: Analysis) -> str:
    return f"Play {first_few(list(dict.fromkeys(map(played_over, analysis.functions))), _MOST_CHANGES, '; ')}."


def which_pentatonic(analysis: Analysis) -> str:
    """The one on each key's tonic, with the chords that alter a note of it."""
    if is_bluesy(analysis) or is_riff(analysis.song.chords, analysis.home):
        return what_to_play(analysis)
    scales, clashes = [], {}
    for area in analysis.areas:
        scales.append(scale := Scale(area.key.tonic, f"{area.key.mode} pentatonic"))
        for chord in analysis.song.chords[area.start : area.stop]:
            if notes := contradicting(chord, scale):
                clashes[chord] = notes
    care = f" Take care where {clashes_in_words(list(clashes.items()))}." if clashes else ""
    if len(scales) > 1:
        return f"Follow the keys: {first_few([show(each) for each in scales], _MOST_CHANGES, ', then ')}.{care}"
    relative = analysis.home.relative
    twin = Scale(relative.tonic, f"{relative.mode} pentatonic")
    return f"Play {show(scale)} ({spaced(scale.notes)}), which has the same notes as {show(twin)}.{care}"


def _runs(analysis: Analysis) -> Iterator[str]:
    chords: dict[Scale, list[Chord]] = {}
    for area in analysis.areas:
        chords.setdefault(area.tonality.scale, []).extend(analysis.song.chords[area.start : area.stop])
    for scale, under in chords.items():
        yield f"{show(scale)} over {first_few([show(chord) for chord in dict.fromkeys(under)], _MOST_CHORDS)}"


def _departures(analysis: Analysis) -> Iterator[str]:
    for area in analysis.areas:
        own = pitch_classes(area.tonality.scale.notes)
        for function in dict.fromkeys(analysis.functions[area.start : area.stop]):
            scale = scale_of(function)
            if scale is None or pitch_classes(scale.notes) != own:
                yield played_over(function)


def clashes_in_words(clashes: Sequence[tuple[Chord, Sequence[Note]]]) -> str:
    return first_few([f"{show(chord)} has {listed(notes)}" for chord, notes in clashes], _MOST_CHANGES, "; ")
