"""One chord of a song, where it stands: its role, its scale, and how to play it there."""

from gaai.answer import Answer, Exhibits
from gaai.answers import solve
from gaai.answers.fretted import diagram
from gaai.answers.progression.roles import how_it_works, job_name
from gaai.answers.progression.story import home_name
from gaai.answers.showing import degree_mark, one_by_one, scale_marks, spelled
from gaai.exhibits import Diagrams, Exhibit, NoteMap, Staff
from gaai.prose import capital, numeral_name, show, spaced
from gaai.requests.guitar import PlayChords
from gaai.theory.guitar.fretted import GUITAR, Fretted
from gaai.theory.guitar.paths import smoothest_path
from gaai.theory.guitar.shapes import shapes_for
from gaai.theory.harmony.song_analysis import Analysis
from gaai.theory.instruments import Instrument, Piano
from gaai.theory.piano.voicings import smooth_voicings
from gaai.theory.scales import Scale
from gaai.theory.songs import Song
from gaai.theory.transposition import shifted

_MOST_SHAPES = 3


def chord_in_place(analysis: Analysis, index: int, instrument: Instrument | None = None) -> Answer:
    """`index` counts the song's chords. With no instrument, the shapes are a guitar's."""
    function = analysis.functions[index]
    chord = function.chord
    scale = Scale(chord.root, function.scale) if function.scale else None
    place = f"{numeral_name(function.numeral)} in {home_name(analysis.area_at(index).tonality)}"
    notes = f"Its notes are {spelled(chord)}."
    if scale:
        notes += f" Its scale here is {show(scale)}: {spaced(scale.notes)}."
    return Answer(
        headline=f"{show(chord)} is {place}: {job_name(function)}.",
        explanation=list(filter(None, (how_it_works(function), notes))),
        exhibits=lambda: Exhibits(_how_to_play(analysis.song, index, scale, instrument or GUITAR)),
    )


def _how_to_play(song: Song, index: int, scale: Scale | None, instrument: Instrument) -> list[Exhibit]:
    chord = song.chords[index]
    if isinstance(instrument, Piano):
        voicing = smooth_voicings(song.chords)[index]
        marks = tuple(degree_mark(note, chord) for note in voicing.notes)
        return [NoteMap("The voicing nearest its neighbours", marks, instrument)]
    if not isinstance(instrument, Fretted):
        return [Staff(show(scale), one_by_one(scale_marks(scale)))] if scale else []
    if instrument.is_bass:
        return list(solve(PlayChords((chord,), instrument=instrument)).exhibits().shown[:1])
    return _shapes(song, index, instrument)


def _shapes(song: Song, index: int, instrument: Fretted) -> list[Exhibit]:
    """First the shape that lies best among the song's others."""
    chord = song.chords[index]
    here = smoothest_path(song.chords, instrument).shapes[index]
    if here is None:
        return []
    (heard,) = shifted([chord], song.capo)
    others = [shape for shape in shapes_for(chord, instrument, limit=_MOST_SHAPES) if shape.frets != here.frets]
    drawn = [
        diagram(heard, shape.frets, shape.fingers, instrument, song.capo, "Best here" if shape is here else show(chord))
        for shape in (here, *others[: _MOST_SHAPES - 1])
    ]
    return [Diagrams(f"{capital(instrument.name)} shapes for {show(chord)}", tuple(drawn))]
