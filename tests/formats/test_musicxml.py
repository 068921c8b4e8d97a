from functools import cache
from pathlib import Path

import music21
import pytest

from gaai import Interval, Song, ask
from gaai.files import decoded
from gaai.formats.saving import as_sheet
from gaai.formats.scores import open_score, voices_of

LEAD_SHEETS = sorted(Path(music21.corpus.getWork("leadSheet/fosterBrownHair")).parent.glob("*.mxl"))


@cache
def song_in(path):
    return Song.parse(decoded(path.read_bytes()))


def sounds(score):
    return [
        (symbol.root().pitchClass, symbol.bass().pitchClass, {pitch.pitchClass for pitch in symbol.pitches})
        for symbol in score.flatten().getElementsByClass(music21.harmony.ChordSymbol)
        if symbol.pitches
    ]


def our_sounds(song):
    basses = [chord.bass or chord.root for chord in song.chords]
    return [
        (chord.root.pitch_class, bass.pitch_class, {note.pitch_class for note in (*chord.notes, bass)})
        for chord, bass in zip(song.chords, basses, strict=True)
    ]


@pytest.mark.parametrize("path", LEAD_SHEETS, ids=lambda path: path.stem)
def test_chords_and_bars_agree_with_music21(path):
    song, score = song_in(path), music21.converter.parse(path)
    assert our_sounds(song) == sounds(score)
    assert len(song.playing_order) == len(score.parts[0].expandRepeats().getElementsByClass("Measure"))
    assert Song.parse(as_sheet(song)).chords == song.chords


def test_a_transposed_score_moves_its_melody_and_its_signature_too():
    song = song_in(LEAD_SHEETS[0])
    moved = song - Interval.parse("m3")
    before, after = (voices_of(open_score(each.text))[0].notes for each in (song, moved))
    assert [timed.note - Interval.parse("m3") for timed in before] == [timed.note for timed in after]
    assert moved.key.tonic == song.key.tonic - Interval.parse("m3")
    assert sounds(music21.converter.parse(moved.text, format="musicxml")) == our_sounds(moved)


def test_a_score_longer_than_a_typed_text_may_be_is_answered():
    text = song_in(LEAD_SHEETS[0]).text + " " * 64_000
    assert ask(f"up a tone\n\n{text}").status == "answered"


def test_a_score_that_is_cut_short_names_the_cause():
    assert "XML is broken" in ask(song_in(LEAD_SHEETS[0]).text[:5000]).headline


@pytest.mark.parametrize(("last", "key"), [("Am", "A minor"), ("A", "A minor"), ("A7", "C major")])
def test_a_score_marked_major_is_minor_if_it_comes_to_rest_there(last, key):
    part = music21.stream.Part([music21.key.Key("C")])
    for symbol in ("C", "Dm", "E7", last):
        part.append([music21.harmony.ChordSymbol(symbol), music21.note.Note("E4", type="whole")])
    text = music21.musicxml.m21ToXml.GeneralObjectExporter(part).parse().decode()
    assert str(Song.parse(text).key) == key
