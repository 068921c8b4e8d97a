"""Accidentals as signs and as numbers of semitones."""

_PLAIN = str.maketrans({"♯": "#", "＃": "#", "♭": "b", "𝄪": "##", "𝄫": "bb", "\ufe0e": "", "\ufe0f": ""})


def plain_signs(text: str) -> str:
    """Write every sharp as `#` and every flat as `b`."""
    return text if text.isascii() else text.translate(_PLAIN)


def accidental_size(signs: str) -> int:
    return signs.count("#") + 2 * signs.count("x") - signs.count("b")


def accidental_sign(size: int) -> str:
    return "#" * size + "b" * -size
