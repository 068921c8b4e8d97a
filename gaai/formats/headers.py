"""What a sheet says about its song: title, key, capo, metre and tempo."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from gaai.formats.draft import Draft
from gaai.formats.names import GERMAN, LETTERS, NOTE_PATTERNS, NUMBERS, SOLFEGE, note_named
from gaai.theory.intervals import Interval
from gaai.theory.keys import Key, key_with
from gaai.theory.songs import Place

HIGHEST_CAPO = 12
ROMAN_FRETS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_FRET_WORDS = (
    ROMAN_FRETS,
    ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
)
_FRET = rf"[0-9]{{1,2}}(?:st|nd|rd|th)?|{'|'.join(word for words in _FRET_WORDS for word in words)}"
_GAP = r"[^\S\n]{0,40}"
CAPO = re.compile(
    rf"(?i)\bno capo\b|(?<!da )\b(?:capo(?:traste|tasto|dastre)?|kapo|cejilla){_GAP}[:@=.-]?{_GAP}"
    rf"(?:(?:on|at|in|the|fret|na|en|traste) ){{0,3}}\(?(?P<fret>{_FRET}|none|no capo|no)\b(?: fret\b)?"
    rf"|\b(?P<before>{_FRET}) fret capo\b"
)
_FIELDS = {
    **dict.fromkeys(("title", "t", "song", "name", "titel", "titre", "título", "titolo"), "title"),
    **dict.fromkeys(("artist", "composer", "composedby", "author", "by", "music", "band"), "composer"),
    **dict.fromkeys(("style", "feel", "groove"), "style"),
    **dict.fromkeys(("tempo", "bpm"), "tempo"),
    **dict.fromkeys(("time", "timesig", "time signature", "meter", "metre"), "metre"),
}
# Fields whose values may look like chords and are not: "Flow: V1 C B C".
_OTHER_FIELDS = (
    "subtitle|album|year|copyright|ccli|book|number|keywords|topic|flow|order|form|structure|sequence|presentation"
    "|duration|difficulty|tabbed by|transcribed by|email|source|original ?key|bars|words|lyrics|midi"
)
FIELD = re.compile(rf"(?i)\s*(?:(?P<name>{'|'.join(_FIELDS)}|{_OTHER_FIELDS}){_GAP}[:=])(?P<value>.*)")
# Impro-Visor's headers: "(title Late Tram)", "(meter 4 4)", and "(key -2)" for two flats.
LISTED_FIELD = re.compile(
    r"\s*\((?P<name>title|composer|show|year|comments|meter|key(?= -?[0-9])|tempo|volume|style|part|type|section"
    r"|instrument|stave|layout|[a-z]+-[a-z-]+|swing)\b(?P<value>.*)"
)
_KEY_WORD = (
    rf"(?i:(?<!original )(?<!orig\. )(?:\bkey(?: ?sig(?:nature)?| change)?|DBKeySig|\bmodulat(?:e|es|ion)"
    rf"|\bton(?:art|alidad|alité|alità|o|e?(?=\s?:))|\btom(?=\s?:)){_GAP}(?:[:=–-]|of\b:?|is\b|to\b)?{_GAP}[\[(*]{{0,2}})"
)
_MINOR = "minor|min|mi|moll|menor|mineur|minore|dorian|phrygian|aeolian"
_MAJOR = "major|maj|dur|mayor|maior|majeur|maggiore|mixolydian|lydian|ionian"
_METRE = re.compile(r"(?<![\w/])([0-9]{1,2})[/ ](2|4|8|16)(?![\w/])")
_TEMPO = re.compile(r"(?i)\b(?:tempo|bpm) ?[:=]? ?([0-9]{2,3})\b|\b([0-9]{2,3}) ?bpm\b|♩ ?= ?([0-9]{2,3})")


@cache
def _key_pattern(lead: str, names: str) -> re.Pattern[str]:
    return re.compile(
        rf"{lead}(?P<tonic>(?P<note>{NOTE_PATTERNS[names]})(?:[ -](?P<sign>(?i:flat|sharp)))?)"
        rf"(?:(?P<minor>[ -]?(?i:{_MINOR})|m|-(?!\w))|(?P<major>[ -]?(?i:{_MAJOR})|M))?(?![\w#♯♭/'’])"
    )


def _key_match(lead: str, text: str, names: str) -> tuple[re.Match[str], Key] | None:
    names = LETTERS if names == NUMBERS else names
    match = _key_pattern(lead, names).search(text)
    if match is None:
        return _key_match(lead, text, LETTERS) if names == SOLFEGE else None
    # "The key is a little high."
    is_english = match["tonic"] in ("a", "A") and not (match["minor"] or match["major"])
    if is_english and re.match(r" (?!capo|with|but|and|or\b|on\b|for\b)[a-z]", text[match.end() :]):
        return None
    tonic = note_named(match["note"], names)
    if match["sign"]:
        tonic += Interval(1, 1 if match["sign"].lower() == "sharp" else -1)
    is_german_minor = names == GERMAN and match["note"].islower() and not match["major"]
    is_minor = match["minor"] or is_german_minor
    return match, Key(tonic, "minor" if is_minor else "major")


def key_statement(line: str, names: str) -> re.Match[str] | None:
    found = _key_match(_KEY_WORD, line, names)
    return found[0] if found else None


def read_key(draft: Draft, text: str, start: int, *, is_bare: bool = False) -> Place | None:
    """Take the key that a line states, or that a field holds, and give the place of the statement."""
    found = _key_match(r"^\s*\[?" if is_bare else _KEY_WORD, text, draft.names)
    if found is None:
        return None
    match, key = found
    draft.set_key(key, Place(start + match.start("tonic"), start + match.end("tonic")))
    return Place(start + match.start(), start + match.end())


def read_capo(draft: Draft, line: str, start: int) -> bool:
    """Take the first capo that the sheet states."""
    match = CAPO.search(line)
    if match is None or draft.capo_place:
        return False
    word = (match["fret"] or match["before"] or "").lower()
    if word[:1].isdigit():
        fret = int(word.rstrip("stndrh"))
    else:
        fret = next((words.index(word) + 1 for words in _FRET_WORDS if word in words), 0)
    is_plain = word.isdigit() and match["fret"] and match.end("fret") == match.end()
    first, last = match.span("fret" if is_plain else 0)
    set_capo(draft, str(fret), Place(start + first, start + last))
    return True


def set_capo(draft: Draft, fret: str, place: Place) -> None:
    if re.fullmatch("[0-9]{0,2}", fret) and int(fret or 0) <= HIGHEST_CAPO:
        draft.capo, draft.capo_place = int(fret or 0), place
    else:
        draft.doubt(place)


def read_time(draft: Draft, line: str) -> None:
    """Take a metre or a tempo from anywhere in a heading."""
    if "/" in line and (metre := _METRE.search(line)) and "/" in metre[0]:
        draft.set_metre(int(metre[1]), int(metre[2]))
    if tempo := _TEMPO.search(line):
        draft.tempo = draft.tempo or int(tempo[tempo.lastindex or 0])


def is_kept_field(name: str) -> bool:
    """Whether a Song has a field for it."""
    return name.lower() in (*_FIELDS, "key")


def read_field(draft: Draft, name: str, value: str, start: int) -> None:
    """Take a named value that begins at `start`. Names that say nothing about the music are passed over."""
    name, plain = name.lower(), value.strip()
    first = start + len(value) - len(value.lstrip())
    place = Place(first, first + len(plain))
    field = _FIELDS.get(name, name)
    if field in ("title", "composer", "style"):
        setattr(draft, field, getattr(draft, field) or unicodedata.normalize("NFC", plain))
    elif field == "tempo":
        read_time(draft, f"tempo {plain}")
    elif field == "metre" and (metre := _METRE.search(plain)):
        draft.set_metre(int(metre[1]), int(metre[2]))
    elif field == "capo" and not read_capo(draft, f"capo{value}", start - len("capo")):
        set_capo(draft, plain, place)
    elif field == "key" and re.fullmatch("-?[0-7]", plain):
        # A signature alone doesn't say whether the key is major or minor.
        draft.mention(place, key_with(int(plain)))
    elif field == "key" and plain and not read_key(draft, value, start, is_bare=True):
        draft.doubt(place)
