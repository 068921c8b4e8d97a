"""The scale skill: a major or minor key's notes, signature and relative key."""

import re
from typing import NamedTuple

from gaai.audit.chatbot.vocabulary import NOTE, OTHER_MODE, TONICS, Refusal, mentions
from gaai.theory.keys import Key
from gaai.theory.notes import pitch_classes

EXAMPLES = (
    "What notes are in C major?",
    "Show me the F# minor scale",
    "List the notes in Bb major",
    "What is C major?",
    "What is A minor?",
    "What is D minor?",
    "What is F# major?",
    "Tell me the notes of E major",
    "What's in the G major scale?",
    "What's in the D minor scale?",
    "What's in the F major scale?",
    "What's the formula for harmonic minor",
    "Formula for melodic minor scale",
    "Degrees of the A major scale",
    "Show me the notes in C major",
    "Show me the notes in A minor",
    "Show me the notes in G major",
    "what notes are in the A minor scale",
    "what notes are in the G major scale",
    "what notes are in D major",
    "what notes are in the B flat major scale",
    "notes in c major",
    "notes in a minor",
    "notes in g major",
)

# Fault: accidental-word-unread. Only white space may stand between the note and its mode, so "B flat" is no note.
_KEY = re.compile(rf"\b({NOTE})\s*(?:(maj)|min)(?:or)?\b", re.IGNORECASE)
_KEYWORDS = ("note", "scale", "what is", "what's in", "tell me", "show me", "list", "play")


class Reply(NamedTuple):
    key: str
    notes: tuple[str, ...]
    signature: int
    relative: str


def accepts(question: str) -> bool:
    return _KEY.search(question) is not None and not mentions(question, "chord") and mentions(question, *_KEYWORDS)


def answer(question: str) -> Reply | Refusal:
    if not (read := _KEY.search(question)):
        return Refusal("no-key")
    tonic, mode = read[1].capitalize(), "major" if read[2] else "minor"
    if tonic not in TONICS[mode]:
        return Refusal("unknown-key", f"{tonic} {mode}")
    key = Key.parse(f"{tonic} {mode}")
    others = (Key.parse(f"{other} {OTHER_MODE[mode]}") for other in TONICS[OTHER_MODE[mode]])
    # Fault: relative-flat-twin. Two keys can have the same pitches, and the list starts on the flat side.
    relative = next(other for other in others if pitch_classes(other.notes) == pitch_classes(key.notes))
    return Reply(str(key), tuple(map(str, key.notes)), key.signature, str(relative))
