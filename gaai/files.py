"""Text as Windows, macOS and phones save it."""

import codecs

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\x03\x04": "a Word document or an archive", b"{\\rtf": "rich text (RTF)"}


def _encoding(data: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None):
        return marked
    # Chord symbols are mostly ASCII, so UTF-16 without a mark has a zero in every other byte.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decoded(data: bytes, *, strict: bool = True) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252.

    If `strict`, raises ValueError on what is not plain text. Otherwise a bad byte becomes U+FFFD.
    """
    if not strict:
        return data.decode(_encoding(data), errors="replace")
    if kind := next((kind for start, kind in _NOT_TEXT.items() if data.startswith(start)), None):
        raise ValueError(f"it is {kind}; save it as plain text")
    try:
        # Old Windows programs end a file with Ctrl-Z or pad it with zeros.
        text = data.decode(_encoding(data)).rstrip("\x00\x1a")
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not text in UTF-8, UTF-16 or Windows-1252") from None
    if "\x00" in text:
        raise ValueError("it is not plain text")
    return text
