"""A pasted chart: which of its lines are chords, which are lyrics or labels, and which are the question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from gaai.reading.spans import Line
from gaai.reading.tokens import Token, symbol_in
from gaai.reading.unreadable import unreadable_span

_LABELS = "intro|verse|chorus|pre-?chorus|pre chorus|bridge|outro|solo|interlude|instrumental|refrain|coda|tag|ending|break|turnaround|head|vamp|hook|section|part"
# "Verse 1:", "[Chorus]", "A:", "[B section]"
_LABEL = re.compile(
    rf"(?i:[\[(]?(?:[a-d] )?(?:{_LABELS})\b(?: ?[0-9]+| [a-d](?=[:\]]))?[\])]?:?)|[A-D][0-9]?:(?!\|)|\[[A-D][0-9]?\](?=\s*(?:$|\|))"
)
_HEADER = re.compile(r"(?i)\{|#\s|(?:title|artist|tempo|time|tuning|bpm|by|strumming|composer|style)\s*:")
_KEY_HEADER = re.compile(r"(?i)\{?key\s*(?::|of|=|-)?\s*[a-g][#b♯♭]?\s*(?:m|min|maj|minor|major)?\}?")
_CAPO_HEADER = re.compile(
    r"(?i)\{?(?:no capo|capo\b[\s:]*(?:on |at )?(?:fret )?(?:[0-9]+|[ivx]+|none|no capo)(?:st|nd|rd|th)?(?: fret)?)\}?"
)
_MARK = re.compile(r"[^\w#]+|_+|n\.?c\.?|[0-9]|x[0-9]+|[0-9]+x|x|×[0-9]*|fine|repeat|times|ds|dc|al|coda")
_COMMAND = re.compile(
    r"(?i)\b(?:transpos\w*|capo|analy[sz]\w*|numerals?|semitones?|voic(?:e[ -]?lead\w*|ings?)|nashville|(?:what|which) key"
    r"|(?:half|whole)[ -](?:step|tone)|(?:what|which|one) (?:scale|mode)s?|guide tones|key of|key is)\b"
    r"|\b(?:move|put|change|shift|play|need|want)\b.*\b(?:to|in|into) (?:the key of )?(?-i:[A-G])\b"
    r"|^(?:to|in|into) (?-i:[A-G])[#b♯♭]?m?(?: major| minor| flat| sharp)?(?: please)?\W*$"
)
_REQUEST = re.compile(
    r"(?i)\b(?:key|chords?|scales?|shapes?|frets?|progression|(?:up|down) (?:an?|by|[0-9]|one|two|three))\b"
)


class _Kind(Enum):
    CHORDS = auto()
    CHORDPRO = auto()
    LABEL = auto()
    KEY = auto()
    CAPO = auto()
    WORDS = auto()
    QUESTION = auto()


@dataclass(frozen=True, slots=True)
class Chart:
    """The tokens worth reading, and where the chart lies in the text."""

    tokens: tuple[Token, ...]
    # Where the tokens start that stand in a chord's place, and so are chords or unreadable.
    chord_places: frozenset[int]
    start: int
    end: int
    lines_aside: int
    capo_line: str


@dataclass(slots=True)
class _Row:
    tokens: list[Token]
    kind: _Kind
    chords: list[Token]


def find_chart(text: str, tokens: Sequence[Token]) -> Chart | None:
    """The chart in the text, if it has lines of chords or ChordPro brackets."""
    if "[" not in text and not any(token.word == "\n" for token in tokens):
        return None
    rows = [
        _row(text, list(row)) for is_break, row in groupby(tokens, lambda token: token.word == "\n") if not is_break
    ]
    count = sum(symbol_in(token.text) is not None for row in rows for token in row.chords)
    is_song = any(row.kind in (_Kind.CHORDPRO, _Kind.LABEL) for row in rows)
    if count < 3 - is_song:
        return None
    _find_questions(text, rows)
    is_song |= any(row.kind is _Kind.WORDS for row in rows)
    kept: list[Token] = []
    for row in rows:
        is_read = row.kind in (_Kind.QUESTION, _Kind.KEY) or (row.kind is _Kind.CAPO and not is_song)
        if is_read or row.chords:
            kept += [
                *(row.tokens if is_read else row.chords),
                Token("\n", "\n", row.tokens[-1].end, row.tokens[-1].end),
            ]
    body = [row for row in rows if row.kind is not _Kind.QUESTION and (is_song or row.kind is not _Kind.CAPO)]
    start = body[0].tokens[0].start
    return Chart(
        tokens=tuple(kept),
        chord_places=frozenset(token.start for row in rows for token in row.chords if not _MARK.fullmatch(token.word)),
        start=len(text[:start].rstrip(" \t\u00a0")),
        end=body[-1].tokens[-1].end,
        lines_aside=sum(row.kind in (_Kind.WORDS, _Kind.LABEL) for row in rows),
        capo_line=next((_source(text, row.tokens) for row in body if row.kind is _Kind.CAPO), ""),
    )


def _source(text: str, tokens: Sequence[Token]) -> str:
    return text[tokens[0].start : tokens[-1].end]


def _row(text: str, tokens: list[Token]) -> _Row:
    source = _source(text, tokens)
    for pattern, kind in ((_KEY_HEADER, _Kind.KEY), (_CAPO_HEADER, _Kind.CAPO)):
        if pattern.fullmatch(source):
            return _Row(tokens, kind, [])
    label = _LABEL.match(source)
    rest = [token for token in tokens if token.start >= tokens[0].start + label.end()] if label else tokens
    if _HEADER.match(source) or (all(_MARK.fullmatch(token.word) for token in rest) and label):
        return _Row(tokens, _Kind.LABEL, [])
    line = Line(text, rest)
    if _is_chord_line(line):
        return _Row(
            tokens,
            _Kind.CHORDS,
            [token for token in rest if not token.word[0].isalnum() or not _MARK.fullmatch(token.word)],
        )
    bracketed = list(_bracketed(line))
    return _Row(tokens, _Kind.CHORDPRO if bracketed else _Kind.WORDS, bracketed)


def _is_chord_line(line: Line) -> bool:
    """Chords and marks only. A line that is mostly chords may hold some that can't be read."""
    places = [at for at, token in enumerate(line.tokens) if not _MARK.fullmatch(token.word)]
    others = [at for at in places if not symbol_in(line.texts[at])]
    if not places or (len(places) == 1 and line.words[places[0]] in ("go", "do", "ah", "eh")):
        return "%" in line.words
    is_mostly_chords = len(places) > 2 * len(others)
    return all(
        unreadable_span(line, at) or (is_mostly_chords and line.texts[at][0] in "ABCDEFG" and at > 0) for at in others
    )


def _bracketed(line: Line) -> Iterator[Token]:
    for at, token in enumerate(line.tokens):
        is_alone = line.words[at - 1] == "[" and line.words[at + 1] == "]" and not _MARK.fullmatch(token.word)
        if is_alone and not _LABEL.fullmatch(token.text) and (symbol_in(token.text) or token.text[0].isupper()):
            yield token


def _find_questions(text: str, rows: Sequence[_Row]) -> None:
    """A question stands before or after the chart. Straight under chords, words are lyrics unless they command."""
    musical = [index for index, row in enumerate(rows) if row.chords]
    for index, row in enumerate(rows):
        is_outside = index < musical[0] or index > musical[-1]
        if row.kind is not _Kind.WORDS or not is_outside:
            continue
        source = _source(text, row.tokens)
        gap = text[rows[index - 1].tokens[-1].end : row.tokens[0].start].replace("\r\n", "\n")
        is_lyric = index > musical[-1] and gap.count("\n") + gap.count("\r") < 2 and not source.endswith("?")
        has_symbol = any(
            len(token.text) > 2 and not token.text.isalpha() and symbol_in(token.text) for token in row.tokens
        )
        if _COMMAND.search(source) or has_symbol or (_REQUEST.search(source) and not is_lyric):
            row.kind = _Kind.QUESTION
