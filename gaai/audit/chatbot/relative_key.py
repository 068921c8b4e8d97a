"""The relative-key skill: relative and parallel keys, and key signatures."""

import re
from typing import NamedTuple

from gaai.audit.chatbot.vocabulary import OTHER_MODE, TONICS, USUAL_NAMES, Refusal
from gaai.theory.signs import plain_signs

EXAMPLES = (
    "What is the relative minor of G major",
    "Relative minor of D major",
    "Relative major of A minor",
    "What's the relative major of E minor",
    "Parallel minor of C major",
    "What is the parallel minor of F major",
    "Parallel major of D minor",
    "What's the parallel major of A minor",
    "How many sharps in D major",
    "How many flats in F major",
    "What's the key signature of E major",
    "Key signature of B minor",
)

# In the order tried: what is asked, the mode that the words imply, and the words.
_OPENINGS = (
    ("relative", "major", r"relative\s+min(?:or)?\s+of"),
    ("relative", "minor", r"relative\s+maj(?:or)?\s+of"),
    ("parallel", "major", r"parallel\s+min(?:or)?\s+of"),
    ("parallel", "minor", r"parallel\s+maj(?:or)?\s+of"),
    ("signature", None, r"(?:how\s+many\s+(?:sharps|flats|accidentals)|key\s+signature)\s(?:\s*(?:in|of|for))?"),
)


class Reply(NamedTuple):
    """`other` is the relative or parallel key. Signatures count flats as negative."""

    asked: str
    key: str
    other: str | None = None
    signature: int | None = None
    other_signature: int | None = None


def accepts(question: str) -> bool:
    return False


def answer(question: str) -> Reply | Refusal:
    for asked, mode, opening in _OPENINGS:
        if read := re.search(rf"\b{opening}\s+([A-G][#b♯♭]?)(\s*min)?", question, re.IGNORECASE):
            return _look_up(asked, plain_signs(read[1]).capitalize(), mode or ("minor" if read[2] else "major"))
    return Refusal("no-question")


def _look_up(asked: str, tonic: str, mode: str) -> Reply | Refusal:
    key, other_mode = f"{tonic} {mode}", OTHER_MODE[mode]
    if asked == "relative":
        if tonic not in TONICS[mode]:
            return Refusal("unknown-key", tonic)
        return Reply(asked, key, f"{TONICS[other_mode][TONICS[mode].index(tonic)]} {other_mode}")
    # Fault: c-flat-refused. This checks the names of the twelve pitches, not the list of keys, and Cb is only a key.
    if tonic not in USUAL_NAMES:
        return Refusal("unknown-key", tonic)
    # Fault: theoretical-key-zero. "Not found" and "no sharps or flats" are the same number.
    signature = TONICS[mode].index(tonic) - 7 if tonic in TONICS[mode] else 0
    if asked == "signature":
        return Reply(asked, key, signature=signature)
    if mode == "major":
        return Reply(asked, key, f"{tonic} minor", signature, signature - 3)
    return Reply(asked, key, f"{tonic} major")
