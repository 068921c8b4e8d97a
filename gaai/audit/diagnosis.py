"""Which named faults show in one of the chatbot's replies, given what gaai made of the same text.

A fault is named only when its own sign is there, so a difference may go unexplained.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gaai.audit.chatbot import interval, outside_notes, relative_key, scale_info, voice_leading
from gaai.audit.chatbot.vocabulary import Refusal, mentions, pitch_of
from gaai.audit.lessons.motion import reads
from gaai.theory.chord_scales import judge
from gaai.theory.chords import Chord
from gaai.theory.keys import Key, is_theoretical
from gaai.theory.notes import Note, pitch_classes

# gaai's facts. There are none where it gave no answer.
Facts = Mapping[str, Any]

_NOTE_NAME = re.compile(r"\b(?:[A-G]|[b-g])b?\d?\b")
_SIGN_GLYPH = re.compile(r"\b[A-Ga-g][♯♭]")
_SIGN_WORD = re.compile(r"\b[A-G][ -](?:flat|sharp)\b", re.IGNORECASE)
_UNLISTED_IN_SYMBOL = re.compile(r"\b[A-G][#b♯♭]?(?:[m\d]*(?:[+Δø]|-(?!>)|o(?![a-z]))|\s+(?:maj|min|dim|aug))")


def _shown(signs_of: Mapping[str, object]) -> list[str]:
    return [fault for fault, sign in signs_of.items() if sign]


def _refused_for_accidentals(question: str, skill: Callable[[str], object]) -> list[str]:
    """Found by experiment: write each accidental as a plain b, and see whether the skill now reads something."""

    def mends(accidental: re.Pattern[str]) -> bool:
        return skill(accidental.sub(lambda note: f"{note[0][0]}b", question)) != skill(question)

    return _shown({"unicode-accidental-unread": mends(_SIGN_GLYPH), "accidental-word-unread": mends(_SIGN_WORD)})


def of_interval(question: str, reply: interval.Reply | Refusal, facts: Facts) -> list[str]:
    if isinstance(reply, Refusal):
        names_two = len(_NOTE_NAME.findall(question)) > 1
        return _refused_for_accidentals(question, interval.answer) if names_two else ["two-notes-required"]
    if (reply.first, reply.second) != (facts.get("from"), facts.get("to")):
        dropped = re.search(rf"(?i)(?:to|and)\s+{reply.second}#", question)
        glyph, word = _SIGN_GLYPH.search(question), _SIGN_WORD.search(question)
        return _shown(
            {"trailing-sharp-dropped": dropped, "unicode-accidental-unread": glyph, "accidental-word-unread": word}
        )
    textbook = Note.parse(reply.second) - Note.parse(reply.first)
    return _shown(
        {
            "quality-defaulted": reply.interval != str(textbook),
            "quality-abbreviated": reply.interval == str(textbook) and reply.name != textbook.name,
        }
    )


def of_scale(question: str, reply: scale_info.Reply | Refusal) -> list[str]:
    if isinstance(reply, Refusal):
        return _refused_for_accidentals(question, scale_info.answer)
    return _shown({"relative-flat-twin": reply.relative != str(Key.parse(reply.key).relative)})


def of_relative_key(question: str, reply: relative_key.Reply | Refusal) -> list[str]:
    if isinstance(reply, Refusal):
        return _shown({"c-flat-refused": reply.read == "Cb" and not mentions(question, "relative")})
    return _shown(
        {
            "accidental-word-unread": _SIGN_WORD.search(question),
            "theoretical-key-zero": reply.signature == 0 and is_theoretical(Key.parse(reply.key)),
        }
    )


def of_chords_read(question: str, reply: voice_leading.Reply | Refusal, meant: Sequence[str]) -> list[str]:
    """Why the voice-leading skill read other chords than those meant, or none."""
    symbols = voice_leading.symbols_in(question)
    return _shown(
        {
            "trailing-sign-dropped": symbols and re.search(rf"(?:to|→|>)\s+{re.escape(symbols[1])}[#♯♭°]", question),
            "symbol-alphabet-narrow": not reads(reply, meant[:2]) and _UNLISTED_IN_SYMBOL.search(question),
            "capital-m-lowered": any(re.fullmatch(r"[A-G][#b♯♭]?M\d*", symbol) for symbol in symbols),
            "article-as-chord": "a" in symbols and "A" not in meant,
            "first-pair-only": isinstance(reply, voice_leading.Reply) and len(meant) > 2,
        }
    )


def of_motion(question: str, reply: voice_leading.Reply, facts: Facts, *, tied: bool) -> list[str]:
    """What is amiss in an answer about the right chords."""
    names = [{str(note) for note in Chord.parse(symbol).notes} for symbol in facts["chords"]]
    misspelled = [name for voice in reply.voices for name, due in zip(voice, names, strict=True) if name not in due]
    sharps_for_flats = any("#" in name for name in misspelled)
    return _shown(
        {
            "root-doubled": reply.total > facts["total"],
            "unique-best-claimed": tied or reply.total > facts["total"],
            "b-flat-missed": sharps_for_flats and any(s.startswith("Bb") for s in voice_leading.symbols_in(question)),
            "twelve-name-spelling": misspelled,
        }
    )


def of_note_over_chord(question: str, reply: outside_notes.Reply | Refusal, facts: Facts) -> list[str]:
    found = outside_notes.chord_in(question)
    if not found:
        return _shown({"on-top-of-unread": mentions(question, "on top of")})
    before, after = question[: found.start()], question[found.end() :]
    if isinstance(reply, Refusal):
        degree = re.search(r"(?i)\d|ninth|eleventh|thirteenth|third|fourth|fifth|sixth|seventh", before)
        lower_case = "note" in facts and re.search(rf"\b{facts['note'][0].lower()}b?\b", before)
        return _shown({"degree-unread": degree, "note-lowercase-unread": lower_case and not degree})
    meant = Chord.parse(facts["chord"]) if "chord" in facts else None
    if not meant or pitch_of(reply.root) != meant.root.pitch_class:
        word = found[1][0].islower() and not found[2]
        return _shown({"word-as-root": word, "unicode-accidental-unread": after[:1] in ("♯", "♭")})
    if set(map(pitch_of, reply.chord_notes)) != pitch_classes(meant.notes):
        known = reply.quality in {quality.name for quality in outside_notes.QUALITIES.values()}
        stacked = known and reply.quality.endswith(("11", "13"))
        cut = known and not stacked and re.match(r"[^\s?.,!]|\s+(?:m|dim|aug|sus|dom|add|\d)", after)
        return _shown({"unknown-is-major": not known, "eleventh-stacked": stacked, "suffix-cut-short": cut})
    if "note" not in facts or pitch_of(reply.note) != pitch_of(facts["note"]):
        return _shown({"unicode-accidental-unread": _SIGN_GLYPH.search(before)})
    differs = reply.verdict.replace(" ", "_") != facts.get("verdict")
    altered = differs and reply.verdict == "avoid" and judge(Note.parse(reply.note), meant).verdict == "tension"
    return _shown(
        {
            "altered-called-avoid": altered,
            "scale-blind": differs and not altered and reply.verdict != "chord tone",
            "twelve-name-spelling": set(reply.chord_notes) != set(map(str, meant.notes)),
        }
    )
