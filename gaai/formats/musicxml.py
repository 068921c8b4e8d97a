"""MusicXML's chord symbols, with the bars, repeats and words around them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from xml.etree.ElementTree import Element

from gaai.formats.bars import signs_in
from gaai.formats.draft import Draft
from gaai.formats.errors import SongError
from gaai.formats.scores import Event, key_in, length_of, note_in, number_in, open_score, timed_measures
from gaai.theory.chords import Chord, chord_with_suffix, is_dominant
from gaai.theory.intervals import Interval
from gaai.theory.rhythm import bar_length
from gaai.theory.songs import BARS_TO_A_LINE, Sign

_KINDS = {
    **{"major": "", "minor": "m", "augmented": "aug", "diminished": "dim", "power": "5", "pedal": "5no5"},
    **{"dominant": "7", "dominant-seventh": "7", "major-seventh": "maj7", "minor-seventh": "m7"},
    **{"diminished-seventh": "dim7", "augmented-seventh": "7#5", "half-diminished": "m7b5", "major-minor": "mMaj7"},
    **{"major-sixth": "6", "minor-sixth": "m6", "suspended-second": "sus2", "suspended-fourth": "sus4"},
    **{"dominant-ninth": "9", "major-ninth": "maj9", "minor-ninth": "m9", "augmented-ninth": "9#5"},
    **{"dominant-11th": "11", "major-11th": "maj11", "minor-11th": "m11"},
    **{"dominant-13th": "13", "major-13th": "maj13", "minor-13th": "m13"},
    **{"half-diminished-seventh": "m7b5", "minor-major-seventh": "mMaj7", "suspended-fourth-seventh": "7sus4"},
    **{"Neapolitan": "", "Italian": "7no5", "French": "7b5", "German": "7", "Tristan": "m7b5"},
}
_JUMPS = {"segno": Sign.SEGNO, "coda": Sign.CODA, "tocoda": Sign.TO_CODA, "fine": Sign.FINE}
_JUMPS |= {"dacapo": Sign.DA_CAPO, "dalsegno": Sign.DAL_SEGNO}


def chord_in(harmony: Element) -> Chord | None:
    """The chord of a <harmony>, or None for "N.C."."""
    root, bass, kind = harmony.find("root"), harmony.find("bass"), harmony.find("kind")
    name = "major" if kind is None else (kind.text or "").strip()
    if root is None or name == "none":
        return None
    # Programs that know no better kind leave the symbol's own letters in it, or in its text.
    suffix = _KINDS.get(name, kind.get("text", name) if kind is not None else "")
    try:
        degrees = set(chord_with_suffix(suffix).degrees)
    except ValueError:
        raise ValueError(f"one of its chords is of an unknown kind, {suffix[:30]!r}") from None
    for degree in harmony.findall("degree"):
        degrees = _with_degree(degrees, degree)
    return Chord(note_in(root, "root-"), tuple(sorted(degrees)), None if bass is None else note_in(bass, "bass-"))


def _with_degree(degrees: set[Interval], element: Element) -> set[Interval]:
    """An added degree is counted from a dominant chord, and an altered one from the chord's own."""
    number, alteration = int(number_in(element, "degree-value")), round(number_in(element, "degree-alter"))
    if not 1 < number <= 13 or abs(alteration) > 2:
        return degrees
    action = (element.findtext("degree-type") or "").strip()
    own = {degree for degree in degrees if degree.number == number}
    if action == "subtract":
        return degrees - own
    if action == "alter" and own:
        return degrees - own | {Interval(number, min(own).alteration + alteration)}
    # A seventh that is "added, flattened" is always meant as a minor one.
    added = Interval(7, max(alteration - 1, -1)) if number == 7 else Interval(number, alteration)
    return degrees - {Interval(number)} | {added}


def chords_in_part(part: Element) -> int:
    return len(part.findall("measure/harmony"))


def read_musicxml(draft: Draft) -> None:
    score = open_score(draft.text)
    part = max(score.findall("part"), key=chords_in_part, default=None)
    if part is None or not chords_in_part(part):
        raise SongError("That score has no chord symbols.")
    draft.title = (score.findtext("work/work-title") or score.findtext("movement-title") or "").strip()
    draft.composer = (score.findtext("identification/creator[@type='composer']") or "").strip()
    tempo = next((sound.get("tempo", "") for sound in score.iter("sound") if sound.get("tempo")), "")
    draft.tempo = int(digits[0]) if (digits := re.match("[0-9]{2,3}", tempo)) else None
    draft.has_tab = score.find(".//technical/fret") is not None
    for measure, events in timed_measures(part):
        _read_markings(draft, measure)
        _read_chords(draft, events)
        draft.close_bar()
        if draft.bars_in_line >= BARS_TO_A_LINE:
            draft.close_line(has_bar_lines=True)
    draft.close_line(has_bar_lines=True)
    _find_mode(draft)


def _find_mode(draft: Draft) -> None:
    """Most programs write "major" whatever the tune. One that ends on the relative minor's chord is in that.

    A dominant seventh on that root is a turnaround.
    """
    chords = [slot.chord for bar in draft.bars for slot in bar.slots if slot.chord]
    last = next((bar.key for bar in reversed(draft.bars) if bar.key), None)
    if not (last and chords) or is_dominant(chords[-1]):
        return
    if last.mode == "major" and chords[-1].root == last.relative.tonic:
        for bar in draft.bars:
            bar.key = last.relative if bar.key == last else bar.key


def _read_markings(draft: Draft, measure: Element) -> None:
    bar = draft.bar
    if rehearsal := (measure.findtext(".//rehearsal") or "").strip():
        draft.open_section_at_bar(rehearsal)
    if key := key_in(measure):
        draft.set_key(key)
    beats, unit = (measure.findtext(f"attributes/time/{name}", "") for name in ("beats", "beat-type"))
    if re.fullmatch(r"[0-9]{1,2}(?:\+[0-9]{1,2})*", beats) and re.fullmatch("[0-9]{1,2}", unit):
        draft.set_metre(sum(map(int, beats.split("+"))), int(unit))
    for repeat in measure.iter("repeat"):
        if repeat.get("direction") == "forward":
            bar.opens_repeat = True
        else:
            times = repeat.get("times", "")
            bar.plays = int(times) if re.fullmatch("[2-9]", times) else 2
    for ending in measure.findall("barline/ending[@type='start']"):
        bar.endings = tuple(map(int, re.findall("[1-9]", ending.get("number", ""))))
    sounds = {sign for sound in measure.iter("sound") for name, sign in _JUMPS.items() if name in sound.attrib}
    words = " ".join(element.text or "" for element in measure.iter("words"))
    bar.signs |= sounds or signs_in(words)
    if measure.find(".//segno") is not None:
        bar.signs.add(Sign.SEGNO)
    if measure.find(".//coda") is not None and not sounds:
        has_left = any(Sign.TO_CODA in earlier.signs for earlier in draft.bars)
        bar.signs.add(Sign.CODA if has_left else Sign.TO_CODA)


def _read_chords(draft: Draft, events: list[Event]) -> None:
    metre = draft.bar.metre
    length = length_of(events) or bar_length(metre)
    harmonies = sorted((event for event in events if event.element.tag == "harmony"), key=lambda event: event.offset)
    starts = [max(event.offset, Fraction(0)) for event in harmonies]
    # Symbols with no notes between them, as over a semibreve, share the bar.
    if len(set(starts)) < len(starts) or (starts and starts[-1] >= length):
        starts = [length * at / len(starts) for at in range(len(starts))]
    draft.bar.is_timed = True

    def add(chord: Chord | None, start: Fraction, end: Fraction, *, is_held: bool = False) -> None:
        slot = draft.add_chord(chord, lyric=_sung([event for event in events if start <= event.offset < end]))
        slot.is_held, slot.share = is_held, (end - start) * metre.unit / 4

    edges = [*starts, length]
    if edges[0] > 0:
        add(draft.last_chord, Fraction(0), edges[0], is_held=True)
    for harmony, (start, end) in zip(harmonies, pairwise(edges), strict=True):
        add(chord_in(harmony.element), start, end)


def _sung(events: Sequence[Event]) -> str:
    """The first verse's syllables."""
    lyrics = (event.element.find("lyric") for event in events)
    return "".join(
        (lyric.findtext("text") or "") + ("" if lyric.findtext("syllabic") in ("begin", "middle") else " ")
        for lyric in lyrics
        if lyric is not None
    )
