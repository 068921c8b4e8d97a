"""The parts that every answer about a progression has: its facts, its working and its figures."""

from collections.abc import Iterator, Sequence
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits, Offer, Suggestion
from gaai.answers.fretted import PATH_COST, path_diagrams
from gaai.answers.progression import story
from gaai.answers.progression.soloing import what_to_play
from gaai.answers.song_cards import remarks_on
from gaai.answers.voices import VOICES_COST, voice_exhibits
from gaai.exhibits import Cell, Circle, Table
from gaai.exhibits.lead_sheet import LeadSheet
from gaai.prose import MOST_IN_A_HEADLINE, numeral_name, scale_name, show, spaced
from gaai.requests.base import typed
from gaai.requests.progression import Analyse, Aspect, Home
from gaai.requests.songs import is_typed_row
from gaai.requests.songwriting import NextChord, Recolour
from gaai.theory.chords import Chord
from gaai.theory.harmony.analysis import Function
from gaai.theory.harmony.figured import figured
from gaai.theory.harmony.key_finding import is_close, rank_keys
from gaai.theory.harmony.modes import Tonality
from gaai.theory.harmony.song_analysis import Analysis, analyse_song, as_a_vamp
from gaai.theory.harmony.tones import guide_tones
from gaai.theory.keys import Key
from gaai.theory.notes import Note
from gaai.theory.scales import Scale
from gaai.theory.songs import Song
from gaai.theory.songwriting.colouring import Colour, recoloured
from gaai.theory.songwriting.ideas import Idea

_SHORT_ROW = 8
_NUMERALS = (
    "A numeral counts a chord's root from the tonic: capitals for a major third, small letters for a minor one. "
    "Guide tones, the third and the seventh, are the notes that tell one chord from the next."
)


def analysed(song: Song, home: Home | None) -> Analysis:
    """A home that is named by its tonic alone is major or minor, as the chords decide."""
    if isinstance(home, Note):
        best = next(guess.key for guess in rank_keys(song) if guess.key.tonic.pitch_class == home.pitch_class)
        return analyse_song(song, Key(home.in_octave(None), best.mode))
    return analyse_song(song, home)


def as_named(home: Tonality) -> Key | Scale:
    return home.scale if home.is_modal else home.key


def analysis_answer(analysis: Analysis, headline: str) -> Answer:
    working = [
        story.why_this_key(analysis) if analysis.guesses else "",
        story.modal_note(analysis) if analysis.tonality.is_modal else "",
        *story.phrases(analysis),
        what_to_play(analysis),
        _NUMERALS,
    ]
    return Answer(
        headline=headline,
        value=analysis.home,
        also=(analysis.tonality.scale, analysis.home.tonic),
        facts=facts_of(analysis),
        explanation=[paragraph for paragraph in working if paragraph and paragraph not in headline],
        method=[PATH_COST, VOICES_COST],
        assumptions=[*remarks_on(analysis.song), *rivals(analysis)],
        suggestions=list(_follow_ups(analysis)),
        exhibits=partial(_exhibits, analysis),
    )


def facts_of(analysis: Analysis) -> dict[str, object]:
    chords, functions, numerals = analysis.song.chords, analysis.functions, analysis.numerals
    return {
        "chords": chords,
        "key": analysis.home,
        "mode": analysis.mode,
        "numerals": [numeral.jazz for numeral in numerals],
        "figured": figured(chords, numerals, analysis.home),
        "local_keys": [each.key for each in functions],
        "local_numerals": [each.numeral.jazz for each in functions],
        "chord_scales": [each.scale or "none" for each in functions],
        "guide_tones": [guide_tones(chord) for chord in chords],
    }


def rivals(analysis: Analysis) -> Iterator[Assumption]:
    """The other way to hear a progression whose key had to be found, if there is a fair one."""
    if not analysis.guesses or len(analysis.areas) > 1:
        return
    best, second = analysis.guesses[:2]
    if (vamp := as_a_vamp(analysis)) is not None:
        name = story.home_name(vamp.tonality)
        yield Assumption(f"As a vamp it is {name}.", f"in {name}", Analyse(analysis.song, as_named(vamp.tonality)))
    elif is_close(best, second):
        name = show(second.key)
        yield Assumption(f"{name} is a close second.", f"in {name}", Analyse(analysis.song, second.key))


def versions_of(chords: Sequence[Chord], key: Key, colour: Colour) -> list[Idea]:
    """Sevenths are rich already, but can still be made more interesting by substitution."""
    ideas = recoloured(chords, key, colour)
    return recoloured(chords, key, Colour.JAZZIER) if colour is Colour.RICHER and not ideas else ideas


def _follow_ups(analysis: Analysis) -> Iterator[Suggestion]:
    song = analysis.song
    home = None if analysis.guesses or song.key else as_named(analysis.tonality)
    if len(analysis.areas) > 1:
        yield Offer("Where does it change key?", Analyse(song, home, Aspect.AREAS))
    if len(song.chords) <= MOST_IN_A_HEADLINE:
        yield Offer("What could come next?", NextChord(song, home))
        if versions_of(song.chords, analysis.home, Colour.RICHER):
            yield Offer("Make it more interesting", Recolour(song, Colour.RICHER, home))
    yield f"voice leading {typed(song.chords)}"
    yield f"best capo for {typed(song.chords)}"


def _row(function: Function, home: Tonality, with_key: bool) -> tuple[str | Cell, ...]:
    chord = Cell(show(function.chord), question=f"what can I play over {function.chord} in {function.key}")
    rest = (
        numeral_name(function.numeral),
        scale_name(function.scale) if function.scale else "none",
        spaced(guide_tones(function.chord)),
    )
    return (chord, story.home_name(home), *rest) if with_key else (chord, *rest)


def chord_table(analysis: Analysis) -> Table:
    """A row for each chord in each of the parts that it plays."""
    with_key = len(analysis.areas) > 1
    places = dict.fromkeys(
        (function, area.tonality) for area in analysis.areas for function in analysis.functions[area.start : area.stop]
    )
    rows = tuple(dict.fromkeys(_row(function, home, with_key) for function, home in places))
    if with_key:
        return Table("Chord by chord", ("Chord", "Key", "Numeral", "Scale", "Guide tones"), rows)
    title = f"Chord by chord in {story.home_name(analysis.tonality)}"
    return Table(title, ("Chord", "Numeral", "Scale", "Guide tones"), rows)


def _exhibits(analysis: Analysis) -> Exhibits:
    chords, home = analysis.song.chords, analysis.home
    keys = tuple(dict.fromkeys([home, *(area.key for area in analysis.areas)]))
    circle = Circle(f"{show(home) if len(keys) == 1 else 'Its keys'} on the circle of fifths", keys)
    table, shapes, voices = chord_table(analysis), path_diagrams(chords), voice_exhibits(chords, home)
    sheet = LeadSheet("Lead sheet", analysis)
    # A few chords typed in a row are best seen in the table.
    if is_typed_row(analysis.song) and "|" not in analysis.song.text and len(chords) <= _SHORT_ROW:
        return Exhibits([table, shapes], [sheet, *voices, circle])
    return Exhibits([sheet, table, shapes], [*voices, circle])
