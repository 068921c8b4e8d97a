"""An unreadable chord stops a song from being answered. Each repair on offer keeps the rest of the sheet."""

import re

from gaai.formats.errors import Choice, SongError
from gaai.formats.names import LONGEST_SYMBOL, chord_named
from gaai.slips import swaps
from gaai.theory.songs import Doubt, Song
from gaai.theory.symbols import AmbiguousSymbolError, read_symbol

_MOST_OFFERS = 3


def check_chords(song: Song) -> None:
    """Raise SongError at the first chord that could not be read."""
    unreadable = [doubt for doubt in song.doubts if doubt.is_unreadable]
    if not unreadable:
        return
    doubt = unreadable[0]
    same = [each for each in unreadable if each.text == doubt.text]
    choices = [Choice(f"Read it as {meant}", _with(song, same, meant)) for meant in _meant(doubt.text, song.names)]
    if not re.search(r"[\[\]]", doubt.text):
        is_bracketed = song.text[doubt.place.start - 1 : doubt.place.start] == "["
        choices.append(
            Choice("Leave it as a remark", _with(song, same, f"*{doubt.text}" if is_bracketed else f"({doubt.text})"))
        )
    raise SongError(f"I can't read “{doubt.text[:LONGEST_SYMBOL]}” on line {doubt.line} as a chord.", choices)


def _with(song: Song, doubts: list[Doubt], replacement: str) -> str:
    text = song.text
    for doubt in reversed(doubts):
        start, end = doubt.place
        # On a row of chords, those that follow keep their columns.
        padded = replacement.ljust(end - start) if text[end : end + 2] == "  " else replacement
        text = text[:start] + padded + text[end:]
    return text


def _meant(typed: str, names: str) -> list[str]:
    if re.search(r"[\[\]]", typed):
        return [f"[{typed.strip('[]{}()')}]"]
    if typed.islower() and chord_named(typed, names):
        return [typed.capitalize() + "m", typed.capitalize()]
    try:
        read_symbol(typed[:LONGEST_SYMBOL])
    except AmbiguousSymbolError as error:
        return list(error.readings)
    except ValueError:
        pass
    known = next((typed[:end] for end in range(len(typed) - 1, 0, -1) if chord_named(typed[:end], names)), "")
    guesses = [re.sub("^H", "B", typed), *swaps(typed), *([f"{known}7", f"{known}9", known] if known else [])]
    return [guess for guess in dict.fromkeys(guesses) if chord_named(guess, names)][:_MOST_OFFERS]
