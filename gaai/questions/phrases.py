"""Finding a melody in a text: notes typed with their chords, rows of them, tab, or a score."""

import re
from dataclasses import replace

from gaai.formats.limits import MOST_CHARACTERS, MOST_CHORDS
from gaai.questions.typed_phrases import typed_melody
from gaai.reading.frames import Block
from gaai.requests.wrappers import Refusal
from gaai.theory.lines.melody import Melody

_SECTION = re.compile(r"(?im)^\[?(?:intro|solo|riff|lick|outro|tab)(?: \d)?\]?:?$")
_CAPO = re.compile(r"(?im)^capo:? (?:on |at )?(?:the |fret )?[0-9]{1,2}(?:st|nd|rd|th)?(?: fret)?[,.]?")
_ABOUT_THE_MELODY = re.compile(r"(?i)\b(?:melody|notes?|lick|solo)\b")
_OTHER_BUSINESS = re.compile(
    r"(?i)\b(?:voic(?:e|es|ing|ings)|parallel|satb|soprano|capo|shapes?|strings?|verse|chorus)\b"
)
_MOVES_THE_SCORE = re.compile(r"(?i)\b(?:transpos\w+|up|down)\b")
_MOST_LINES_AROUND = 4


def melody_block(text: str) -> Block | None:
    if "<score-partwise" in text:
        return _score(text)
    if len(text) > MOST_CHARACTERS:
        return None
    block = _tab(text) if "\n" in text.strip() or "\r" in text.strip() else None
    if block is None and not _OTHER_BUSINESS.search(text):
        block = _rows(text) or typed_melody(text)
    return _within_the_limit(block)


def _within_the_limit(block: Block | None) -> Block | None:
    if block and isinstance(block.value, Melody) and len(block.value.notes) > MOST_CHORDS:
        cause = f"That has more than {MOST_CHORDS:,} notes, which is the limit."
        return Block(Refusal(cause, details=("Ask about one section at a time.",), is_final=True), "")
    return block


def _score(text: str) -> Block | None:
    """A score is a song, unless the words ask about its melody."""
    start, end = text.index("<"), text.rindex(">") + 1 if ">" in text else len(text)
    words = f"{text[:start]}\n{text[end:]}".strip("\ufeff \r\n")
    if not _ABOUT_THE_MELODY.search(words) or _MOVES_THE_SCORE.search(words) or _OTHER_BUSINESS.search(words):
        return None
    from gaai.formats.melodies import melody_in

    try:
        return _within_the_limit(Block(melody_in(text[start:end]), words))
    except ValueError as error:
        return Block(Refusal(f"I can't read that score's melody: {error}.", about="line"), "")


def _tab(text: str) -> Block | None:
    """Tab within a song sheet is left to the song."""
    if not any(dash in text for dash in "-–—─"):
        return None
    from gaai.formats.tab import find_tab

    try:
        found = find_tab(text)
    except ValueError as error:
        return None if _has_a_song(text) else Block(Refusal(f"I can't read that tab: {error}.", about="line"), "")
    if found is None or len(found[1].splitlines()) > _MOST_LINES_AROUND or _has_a_song(found[1]):
        return None
    melody, words = found
    if _CAPO.search(words):
        melody = replace(
            melody, remarks=(*melody.remarks, "Named the notes and chords as fingered, as if there were no capo.")
        )
    return Block(melody, _CAPO.sub("", _SECTION.sub("", words)).strip())


def _has_a_song(text: str) -> bool:
    from gaai.formats.finding import find_song

    try:
        found = find_song(text)
    except ValueError:
        return True
    return found is not None and any(line.lyric.strip() for section in found.song.sections for line in section.lines)


def _rows(text: str) -> Block | None:
    if "\n" not in text.strip():
        return None
    from gaai.formats.melodies import find_rows

    found = find_rows(text)
    return Block(*found) if found and len(found[1].splitlines()) <= _MOST_LINES_AROUND else None
