"""Read the chords of one line into bars: a row of them, over words or between bar lines, or bracketed in the words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise

from gaai.formats.bars import is_only_a_direction, signs_in
from gaai.formats.draft import Draft
from gaai.formats.headers import key_statement, read_key
from gaai.formats.names import LETTERS, NUMBERS, note_named
from gaai.formats.pieces import Kind, Piece, pieces_of, words_in
from gaai.formats.rows import BRACKETED, ROUND_BRACKETED, Row, holds_chords, outside_remarks
from gaai.theory.chords import Chord
from gaai.theory.songs import Place, Setting

_TAGS = re.compile(r"\[/?(?:ch|tab)\]")
_UNCLOSED = re.compile(r"[\[{(]([A-H][^\s\[\]{}()]{0,12})(?:[\]})]|(?=\s|$))")
_TAB_STOP = 8
_STRUCK = (Kind.CHORD, Kind.BASS, Kind.NO_CHORD)
# iReal Pro's signs for the last bar again, and the last two.
_BARS_REPEATED = {"x": 1, "r": 2}
_INSTRUCTIONS = ("break", "stop", "tacet", "rest", "hold", "fill")
_BASS_RUN = re.compile(r"(?i)bass|notes|\brun\b|walk|riff|lick")


def read_chord_row(draft: Draft, row: Row, words: str = "") -> None:
    """A row of chords, and the words under it if it has any."""
    pieces = _without_key_change(draft, row)
    has_bar_lines = row.has_bar_lines
    lead_in, *lyrics = _words_under(row, [piece for piece in pieces if piece.kind in _STRUCK], words)
    syllables = iter(lyrics)
    has_bass_run = any(piece.kind is Kind.WORD and _BASS_RUN.search(piece.text) for piece in pieces)
    setting = Setting.OVER_WORDS if words else Setting.IN_ROW
    for at, piece in enumerate(pieces):
        if piece.kind in _STRUCK:
            if not has_bar_lines:
                draft.close_bar()
            _strike(draft, piece, next(syllables), setting)
        elif piece.kind is Kind.BAR_LINE:
            _bar_line(draft, piece, pieces[at - 1] if at else None)
        elif piece.kind in (Kind.WORD, Kind.SLIP, Kind.NOTE):
            _not_a_chord(draft, pieces, at, has_bass_run)
        elif piece.kind is not Kind.BEAT or has_bar_lines:
            _sign(draft, piece)
    _remarks(draft, pieces)
    draft.close_line(lead_in, has_bar_lines=has_bar_lines)


def _without_key_change(draft: Draft, row: Row) -> list[Piece]:
    """Take a remark such as "(key change to A)". After the chords it speaks of the lines that follow."""
    statement = key_statement(row.text, draft.names)
    if statement is None:
        return row.pieces
    place = range(row.start + statement.start(), row.start + statement.end())
    read_key(draft, row.text, row.start)
    return [piece for piece in row.pieces if piece.start not in place]


def _words_under(row: Row, chords: Sequence[Piece], words: str) -> list[str]:
    """The words before the first chord, then those under each."""
    if not words:
        return [""] * (len(chords) + 1)
    words = unicodedata.normalize("NFC", _TAGS.sub("", words)).expandtabs(_TAB_STOP).rstrip()
    starts = [0, *(chord.start - row.start for chord in chords)]
    columns = starts
    if "\t" in row.text or "[" in row.text:
        columns = list(accumulate((row.text[start:end] for start, end in pairwise(starts)), _column_after, initial=0))
    return [words[start:end] for start, end in pairwise([*columns, len(words)])]


def _column_after(column: int, text: str) -> int:
    """Tags take no room, and a tab reaches the next stop."""
    past_stop = column % _TAB_STOP
    return column - past_stop + len((" " * past_stop + _TAGS.sub("", text)).expandtabs(_TAB_STOP))


def _strike(draft: Draft, piece: Piece, lyric: str, setting: Setting) -> None:
    place = Place(piece.start, piece.end)
    chord = piece.chord and draft.named(piece.chord)
    if chord:
        draft.mention(place, chord, setting)
    elif piece.kind is Kind.BASS:
        bass = draft.named(note_named(piece.text, draft.names))
        draft.mention(place, bass, setting)
        chord = draft.last_chord and Chord(draft.last_chord.root, draft.last_chord.degrees, bass)
    draft.add_chord(chord, place, lyric)


def _bar_line(draft: Draft, piece: Piece, before: Piece | None) -> None:
    if before and before.kind is Kind.BAR_LINE and piece.start - before.end > 1:
        draft.add_beats(1)
    if piece.text.startswith(":") or "𝄇" in piece.text:
        draft.close_repeat()
    draft.close_bar()
    if piece.text.endswith(":") or "𝄆" in piece.text:
        draft.bar.opens_repeat = True


def _sign(draft: Draft, piece: Piece) -> None:
    if piece.kind is Kind.MARK:
        return
    numbers = [int(number) for number in re.findall("[0-9]+", piece.text)]
    if piece.kind is Kind.BEAT:
        draft.add_beats(len(piece.text))
    elif piece.kind is Kind.SAME_BAR:
        draft.repeat_bars(2 if piece.text == "%%" else 1)
    elif piece.kind is Kind.TIMES:
        draft.repeat_line(numbers[0])
    elif piece.kind is Kind.ENDING:
        draft.bar.endings = tuple(numbers)
    else:
        draft.set_metre(*numbers)


def _is_in_brackets(before: Sequence[Piece]) -> bool:
    marks = "".join(piece.text for piece in before if piece.kind is Kind.MARK)
    return marks.rfind("(") > marks.rfind(")")


def _not_a_chord(draft: Draft, pieces: Sequence[Piece], at: int, has_bass_run: bool) -> None:
    piece = pieces[at]
    place = Place(piece.start, piece.end)
    before = pieces[at - 1] if at else None
    after = pieces[at + 1] if at + 1 < len(pieces) else None
    is_aside = _is_in_brackets(pieces[:at])
    neighbours = (before and before.kind, after and after.kind)
    opens_bar = neighbours[0] is Kind.BAR_LINE
    if piece.kind is Kind.NOTE and (is_aside or has_bass_run):
        draft.mention(place, note_named(piece.text, draft.names), Setting.IN_ROW)
    elif piece.kind is not Kind.WORD:
        draft.doubt(place, is_unreadable=not is_aside)
    elif opens_bar and piece.text in ("1", "2", "3") and draft.names != NUMBERS:
        draft.bar.endings = (int(piece.text),)
    elif neighbours == (Kind.BAR_LINE, Kind.BAR_LINE):
        _word_for_a_bar(draft, piece.text.lower(), place)
    elif neighbours == (Kind.CHORD, Kind.CHORD) and "A" <= piece.text[0] <= "H":
        draft.doubt(place, is_unreadable=len(piece.text) < 6 and not signs_in(piece.text))


def _word_for_a_bar(draft: Draft, word: str, place: Place) -> None:
    if word in _BARS_REPEATED:
        draft.repeat_bars(_BARS_REPEATED[word])
    elif word not in _INSTRUCTIONS and not signs_in(word):
        draft.doubt(place, is_unreadable=True)


def _remarks(draft: Draft, pieces: Sequence[Piece]) -> None:
    """A segno or coda before the chords marks the first bar, and any other direction the last."""
    remark = " ".join(piece.text for piece in pieces if piece.kind in (Kind.WORD, Kind.MARK))
    words = [piece.text for piece in pieces if piece.kind is Kind.WORD and not piece.text.isdigit()]
    if signs := signs_in(remark):
        draft.add_line_signs(signs)
    elif words:
        draft.set_aside(" ".join(words))


def read_inline_row(draft: Draft, row: Row, *, is_sung: bool = True) -> None:
    """Words with [G]chords in them."""
    start = row.pieces[0].start - row.start if row.label and row.pieces else 0
    is_square = any(holds_chords(match[1], draft.names) for match in BRACKETED.finditer(row.text))
    brackets = [
        match
        for match in (BRACKETED if is_square else ROUND_BRACKETED).finditer(row.text, start)
        if is_square or holds_chords(match[1], draft.names)
    ]
    edges = [start, *(edge for match in brackets for edge in match.span()), len(row.text.rstrip())]
    stretches = list(zip(edges[::2], edges[1::2], strict=True))
    lead_in = ""
    for (first, last), match in zip(stretches, [None, *brackets], strict=True):
        if match:
            _read_bracket(draft, match[1], row.start + match.start(1))
        _find_unclosed(draft, row.text[first:last], row.start + first)
        words = unicodedata.normalize("NFC", row.text[first:last]) if is_sung else ""
        if draft.bar.slots or draft.bars_in_line:
            draft.latest_bar().slots[-1].lyric += words
        else:
            lead_in += words
    draft.close_line(lead_in.lstrip())


def _read_bracket(draft: Draft, inside: str, start: int) -> None:
    if inside.startswith("*"):
        _read_annotation(draft, inside[1:].strip())
        return
    if read_key(draft, inside, start):
        return
    pieces = pieces_of(inside, draft.names, start)
    is_remark = bool(words_in(outside_remarks(pieces)))
    for piece in pieces:
        # [G hold] opens with its chord, but [A little slower] with a word.
        leads_the_remark = piece is pieces[0] and piece.text != "A"
        may_be_a_chord = len(pieces) == 1 and re.fullmatch("[A-H].{1,3}", piece.text)
        if piece.kind in _STRUCK and (leads_the_remark or not is_remark):
            draft.close_bar()
            _strike(draft, piece, "", Setting.IN_TEXT)
        elif piece.kind in (Kind.CHORD, Kind.SLIP) or may_be_a_chord:
            draft.doubt(Place(piece.start, piece.end), is_unreadable=not is_remark)


def _read_annotation(draft: Draft, text: str) -> None:
    """ChordPro's [*text] is only a remark, unless all of it is signs of repetition: [*x2], [*|:], [*1.], [*D.C.]."""
    if is_only_a_direction(text):
        draft.close_bar()
        draft.add_signs(signs_in(text))
        return
    pieces = pieces_of(text, LETTERS)
    if not all(piece.kind in (Kind.TIMES, Kind.BAR_LINE, Kind.ENDING) for piece in pieces):
        return
    for piece in pieces:
        if piece.kind is Kind.ENDING:
            draft.close_bar()
        if piece.kind is Kind.BAR_LINE:
            _bar_line(draft, piece, None)
        else:
            _sign(draft, piece)


def _find_unclosed(draft: Draft, words: str, start: int) -> None:
    """ "[D}" and "[D " are chords whose brackets went wrong."""
    if "[" in words or "]" in words or "(" in words:
        for match in _UNCLOSED.finditer(words):
            if holds_chords(match[1], draft.names):
                is_square = "[" in match[0] or "]" in match[0]
                draft.doubt(Place(start + match.start(), start + match.end()), is_unreadable=is_square)
            elif match[0].startswith("[") and not match[0].endswith("]"):
                draft.doubt(Place(start + match.start(), start + match.end()))
