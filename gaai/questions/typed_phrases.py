"""A melody that is typed as notes with their chords: “D F A over Dm7, B D F over G7”."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gaai.reading.english import words_in
from gaai.reading.frames import Block
from gaai.reading.scanner import scan
from gaai.reading.spans import Line
from gaai.reading.tokens import tokenise
from gaai.requests.melody import JudgeLine
from gaai.requests.wrappers import Refusal
from gaai.theory.chords import Chord
from gaai.theory.lines.melody import Phrase, melody_of
from gaai.theory.notes import Note

# Typed phrases have two joints between a chord and its notes, or one that leads to two chords.
_JOINT = re.compile(r"(?i)\b(?:over|on|against|under)\b|:|[0-9m] (?:\(|[-–—] )(?=[A-G][#b♯♭]?(?:[ ),]|$))")
_OVER_TWO_CHORDS = re.compile(r"(?i)\b(?:over|on|against|under) \W{0,3}[A-G]\S{1,12}\W{1,4}[A-G]")
_HIGHEST_OCTAVE = 6
# Each span or word is one letter: N a note, C a chord and X either; "o" is over, "|" a bar line, "e" a word that leads
# to the last note, "," one that only joins, and "w" any other.
_JOINING = words_in("""
    , ; . - → ( ) and then just only finally next lastly a an the chord i we am play playing played sing hit hold to it
    is goes go use notes note work works fit fits
    """)
_LANDING = words_in("land landing lands end ending ends resolve resolves resolving finish finishing")
_LETTERS = {
    **dict.fromkeys(words_in("over on against under for"), "o"),
    **dict.fromkeys(_JOINING, ","),
    **dict.fromkeys(_LANDING, "e"),
    **{":": ":", "=": ":", "|": "|", "\n": "|", "/": "|"},
}
_ROW = r"[NX](?:[,|]*[NX])*"
_NOTES_FIRST = re.compile(rf"(?P<notes>{_ROW}),*o,*(?P<chord>[CX])")
_LABELLED = re.compile(r"(?P<chord>[CX]):\|?(?P<notes>[NX](?:[,|]*[NX](?!:))*)")
_CHORD_FIRST = re.compile(rf"o,*(?P<chord>[CX])[,:e]*(?P<notes>{_ROW})")
# Where the two orders are mixed, a bare letter after "over" is no chord: “thoughts on F A C over Dm7”.
_SYMBOL_FIRST = re.compile(rf"o,*(?P<chord>C)[,:e]*(?P<notes>{_ROW})")
_THEN_CHORDS = re.compile(rf"(?P<notes>{_ROW}),*o,*\|?(?P<chords>C(?:[,|]*[CX])+)")
# A row of notes is read from its start, and never again from its middle.
_ROWS = re.compile(rf"{_ROW}|.")


class _Piece(NamedTuple):
    letter: str
    start: int
    end: int
    note: Note | None = None
    chord: Chord | None = None


def typed_melody(text: str) -> Block | None:
    """“X over A, Y over B”, “over A: X, over B: Y”, “A: X | B: Y”, or “X | Y over A B”."""
    if len(_JOINT.findall(text)) < 2 and not _OVER_TWO_CHORDS.search(text):
        return None
    pieces = _with_labels(text, list(_pieces(Line(text, tokenise(text)))))
    letters = "".join(piece.letter for piece in pieces)
    orders = ((_NOTES_FIRST,), (_LABELLED,), (_CHORD_FIRST,), (_NOTES_FIRST, _SYMBOL_FIRST))
    runs = [_run(forms, letters) for forms in orders]
    run = max(runs, key=lambda run: run[-1].end() - run[0].start() if len(run) > 1 else 0)
    if len(run) < 2:
        return _then_chords(text, pieces, letters)
    phrases = [Phrase(_chords(pieces, each, "chord")[0], _notes(pieces, each.span("notes"))) for each in run]
    words = _around(text, pieces, run[0].start(), run[-1].end())
    return Block(melody_of(phrases), words) if _is_a_melody(phrases, words) else None


def _pieces(line: Line) -> Iterator[_Piece]:
    spans = {span.first: span for span in scan(line)}
    is_a_move = not {"transpose", "move", "from"}.isdisjoint(line.words)
    at = 0
    while at < len(line.tokens):
        span, token = spans.get(at), line.tokens[at]
        note, chord = (span.value(Note), span.value(Chord)) if span else (None, None)
        if note and (note.octave or 0) > _HIGHEST_OCTAVE and chord:
            note = None
        if span and (note or chord) and line.words[at - 1] not in ("in", "of"):
            letter = "X" if note and chord else "N" if note else "C"
            yield _Piece(letter, token.start, line.tokens[span.end - 1].end, note, chord)
            at = span.end
        else:
            yield _Piece(_letter(token.word, line.words[at - 1], is_a_move), token.start, token.end)
            at += 1


def _letter(word: str, before: str, is_a_move: bool) -> str:
    """The “on” of “land on” leads to a note, and the “to” of a transposition to a key."""
    if word == "on" and before in _LANDING:
        return ","
    return "w" if word == "to" and is_a_move else _LETTERS.get(word, "w")


def _with_labels(text: str, pieces: list[_Piece]) -> list[_Piece]:
    """A bracket or a dash stands for the colon, if the first leads from a chord to three notes or more."""
    marks = [at for at in range(1, len(pieces)) if pieces[at - 1].letter == "C" and text[pieces[at].start] in "(-–—"]
    opening = pieces[marks[0] + 1 : marks[0] + 4] if marks else []
    if len(opening) < 3 or not all(piece.note for piece in opening):
        return pieces
    labels = set(marks)
    return [piece._replace(letter=":") if at in labels else piece for at, piece in enumerate(pieces)]


def _found(forms: Sequence[re.Pattern[str]], letters: str) -> Iterator[re.Match[str]]:
    starts_with_notes = forms[0].groupindex["notes"] == 1
    at = 0
    while at < len(letters):
        found = next(filter(None, (form.match(letters, at) for form in forms)), None)
        if found:
            yield found
        passed = found or (_ROWS.match(letters, at) if starts_with_notes else None)
        at = passed.end() if passed else at + 1


def _run(forms: Sequence[re.Pattern[str]], letters: str) -> list[re.Match[str]]:
    """The longest series of phrases with nothing but joining words between them."""
    runs: list[list[re.Match[str]]] = []
    for found in _found(forms, letters):
        if runs and not letters[runs[-1][-1].end() : found.start()].strip(",|e"):
            runs[-1].append(found)
        else:
            runs.append([found])
    return max(runs, key=len, default=[])


def _notes(pieces: Sequence[_Piece], span: tuple[int, int]) -> list[Note]:
    return [piece.note for piece in pieces[span[0] : span[1]] if piece.note]


def _chords(pieces: Sequence[_Piece], found: re.Match[str], group: str) -> list[Chord]:
    return [piece.chord for piece in pieces[found.start(group) : found.end(group)] if piece.chord]


def _around(text: str, pieces: Sequence[_Piece], first: int, end: int) -> str:
    return f"{text[: pieces[first].start].rstrip('| ')} {text[pieces[end - 1].end :].lstrip('|) ')}".strip()


def _is_a_melody(phrases: Sequence[Phrase], words: str) -> bool:
    """“C over E, D over F♯” are slash chords, and “A: C F G, B: F G C” the sections of a song."""
    if re.search(r"(?i)\b(?:line|melody|lick|riff)\b", words):
        return True
    labels = "".join(str(phrase.chord) for phrase in phrases)
    if all(len(phrase.notes) == 1 for phrase in phrases):
        return len(phrases) > 2 and any(phrase.chord.suffix for phrase in phrases)
    return not (labels.startswith(("AB", "AAB")) and set(labels) <= set("ABCD"))


def _then_chords(text: str, pieces: Sequence[_Piece], letters: str) -> Block | None:
    """One note is held over every chord. Several need bar lines, or else a question back."""
    found = next(_found((_THEN_CHORDS,), letters), None)
    if found is None or letters[found.end() :].lstrip(",").startswith(("o", ":")):
        return None
    chords, notes = _chords(pieces, found, "chords"), _notes(pieces, found.span("notes"))
    between = (text[each.start : each.end] for each in pieces[found.start("chords") : found.end()] if not each.chord)
    if any(word.isalpha() and word not in ("then", "and", "to") for word in between):
        return None
    row = found.start("notes")
    bars = [_notes(pieces, (row + bar.start(), row + bar.end())) for bar in re.finditer(r"[^|]+", found["notes"])]
    bars = [notes] * len(chords) if len(notes) == 1 else [bar for bar in bars if bar]
    words = _around(text, pieces, found.start(), found.end())
    if len(bars) == len(chords):
        return Block(melody_of([*map(Phrase, chords, bars)]), words)
    if len(notes) < len(chords):
        return None
    offers = tuple(JudgeLine(melody_of([*map(Phrase, chords, split)])) for split in _splits(notes, len(chords)))
    return Block(
        Refusal("Which notes go over which chord? Put a bar line where the chord changes.", offers, about="line"), ""
    )


def _splits(notes: Sequence[Note], count: int) -> Iterator[list[Sequence[Note]]]:
    """So many to each chord, with the rest over the last: evenly, or in fours or eights."""
    for size in dict.fromkeys((len(notes) // count, 4, 8)):
        if 0 < len(notes) - size * (count - 1) < 2 * size:
            yield [*(notes[at * size : (at + 1) * size] for at in range(count - 1)), notes[size * (count - 1) :]]
