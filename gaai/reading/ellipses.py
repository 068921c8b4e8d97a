"""Words that are said once for several things, or left understood: "3 or 4 semitones", "is C to E major"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, takewhile

from gaai.reading.english import CLAUSE_ENDS
from gaai.reading.names import QUALITY_WORDS
from gaai.reading.numbers import ORDINALS
from gaai.reading.pitches import root_at
from gaai.reading.spans import Line, Reading, Span
from gaai.requests.values import Degree, Number, Quality, ScaleType, Semitones, Signature
from gaai.theory.chords import Chord
from gaai.theory.intervals import Interval, of_quality
from gaai.theory.naming import stack_in_thirds
from gaai.theory.notes import Note
from gaai.theory.scales import Scale, climb_by_step

_ONE_NOUN_FOR_TWO = re.compile(r"(?i)\b(first|1st|second|2nd)(?= or (?:first|1st|second|2nd|third|3rd) inversion)")
_OF_A_CHORD = (*QUALITY_WORDS, "dominant", "suspended", "sus", "sus2", "sus4")


def with_shared_number(line: Line, spans: list[Span]) -> list[Span]:
    """In "a major or a minor sixth", the number is said once for both."""
    found = list(spans)
    for index, (span, following) in enumerate(pairwise(spans)):
        interval, quality = following.value(Interval), QUALITY_WORDS.get(line.words[span.end - 1])
        is_bare = not span.rooted or line.texts[span.first] == "a"
        if interval and quality and is_bare and line.words[span.end] == "or" and following.first <= span.end + 2:
            with suppress(ValueError):
                found[index] = Span(span.first, span.end, {Interval: Reading(of_quality(quality, interval.number))})
    return found


def with_shared_unit(line: Line, spans: list[Span]) -> list[Span]:
    """In "one sharp or two" and "3 or 4 semitones", the unit is said once for both."""
    found = list(spans)
    for index, pair in enumerate(pairwise(spans)):
        if line.words[pair[0].end : pair[1].first] != ["or"]:
            continue
        for place, (bare, counted) in enumerate((pair, pair[::-1]), index):
            number, signature = bare.value(Number), counted.value(Signature)
            if number and signature:
                same_sign = Signature(number.value if signature.count > 0 else -number.value)
                found[place] = Span(bare.first, bare.end, {Signature: Reading(same_sign)})
            elif number and counted.value(Semitones) and "semitones" in line.words:
                found[place] = Span(bare.first, bare.end, {Semitones: Reading(Semitones(number.value))})
    return found


def with_shared_sign(line: Line, spans: list[Span]) -> list[Span]:
    """In "a lowered 3rd, 6th and 7th", the word is said once for all."""
    found, change = list(spans), 0
    for index, span in enumerate(spans):
        degree, gap = span.value(Degree), line.words[spans[index - 1].end : span.first]
        if degree and line.words[span.first] in ("raised", "lowered", "flattened", "sharpened", "flatted"):
            change = degree.interval.alteration
        elif degree and degree.open and change and set(gap) <= {",", "and"} and line.words[span.first] in ORDINALS:
            altered = Degree(Interval(degree.interval.number, change))
            found[index] = Span(span.first, span.end, {Degree: Reading(altered)})
        else:
            change = 0
    return found


def with_quality_apart(line: Line, spans: list[Span]) -> list[Span]:
    """In "is C E G♯ augmented" and "D E F G A B C dorian?", the last word is said of all the notes."""
    notes = list(takewhile(lambda span: span.value(Note), spans))
    if len(notes) < 2 or len(notes) == len(spans):
        return spans
    last, *others = spans[len(notes) :]
    gaps = (line.words[one.end : other.first] for one, other in pairwise([*notes, last]))
    is_one_row = all(len(gap) < 2 and gap != ["in"] for gap in gaps) and not any(other.rooted for other in others)
    root = root_at(line, last.first) if is_one_row and line.texts[last.first] != "a" else None
    if root is None:
        return spans
    note, end = root
    row = [*(each for span in notes if (each := span.value(Note))), note]
    # "Are C, F and G major?" may ask of each.
    may_ask = line.words[0] == "are" or (notes[0].first == 0 and line.words[last.end] == "?" and not others)
    is_asked = line.words[0] == "is" or (may_ask and (climb_by_step(row) or stack_in_thirds(row)))
    kind = _kind_of(row, last, line.words[end]) if is_asked else None
    if kind is None:
        return spans
    return [*notes, _note_span(last.first, end, note), Span(end, last.end, {type(kind): Reading(kind)}), *others]


def _kind_of(row: Sequence[Note], last: Span, word: str) -> Quality | ScaleType | None:
    """A tonic that the row has had already names a scale: "is D E F G A B C G mixolydian"."""
    chord, scale = last.value(Chord), last.value(Scale)
    if scale and scale.tonic not in row[1:-1] and climb_by_step(row):
        return ScaleType(scale.name)
    return Quality(chord.degrees) if chord and word in _OF_A_CHORD else None


def _note_span(first: int, end: int, note: Note) -> Span:
    return Span(first, end, {Note: Reading(note)}, rooted=True)


def with_number_understood(line: Line, spans: list[Span]) -> list[Span]:
    """In "is F to B augmented or diminished", each quality is put forward for the fourth that the letters make."""
    pitches = [span for span in spans if span.rooted]
    link = ["and"] if "between" in line.words else ["to"]
    if len(pitches) != 2 or line.words[pitches[0].end : pitches[1].first] != link:
        return spans
    start, upper = pitches[0].value(Note), root_at(line, pitches[1].first)
    if not (start and upper):
        return spans
    note, end = upper
    places = _closing_qualities(line, end)
    number = (note - start.in_octave(None)).number
    try:
        claims = [(at, of_quality(QUALITY_WORDS[line.words[at]], number)) for at in places]
    except ValueError:
        return spans
    if not claims:
        return spans
    return [
        *(span for span in spans if span.first < pitches[1].first),
        _note_span(pitches[1].first, end, note),
        *(Span(at, at + 1, {Interval: Reading(interval)}) for at, interval in claims),
        *(span for span in spans if span.first > places[-1]),
    ]


def _closing_qualities(line: Line, at: int) -> list[int]:
    """The places of the one or two with which "is X to Y …" or "X to Y is …" ends."""
    if line.words[at] == "is":
        at += 1
    elif line.words[0] != "is":
        return []
    places = [at, at + 2] if line.words[at + 1] == "or" else [at]
    is_closing = line.words[places[-1] + 1] in CLAUSE_ENDS
    return places if is_closing and all(line.words[place] in QUALITY_WORDS for place in places) else []


def with_each_inversion(text: str) -> str:
    """
    >>> with_each_inversion("is it first or second inversion")
    'is it first inversion or second inversion'
    """
    return _ONE_NOUN_FOR_TWO.sub(r"\1 inversion", text)
