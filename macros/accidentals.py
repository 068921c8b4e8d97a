"""A font of ♭, ♮ and ♯, drawn to sit close to a letter. Systems' own are wide and faint, and no two agree."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.svgLib.path import parse_path

from macros import cache

_EM = 1000
_FAMILY = "gaai Accidentals"
# Each sign's name, width and outline. The outline is an SVG path with y upwards from the baseline, where a capital
# is 700 high. Shapes that overlap all run anticlockwise, and a hole runs clockwise.
_SIGNS = {
    "♭": (
        "flat",
        410,
        "M60-20C210 70 375 190 375 335C375 420 320 462 255 462C200 462 155 435 122 395V790H60Z"
        "M122 105V310C145 355 178 382 212 382C252 382 275 355 275 312C275 240 205 165 122 105Z",
    ),
    "♮": (
        "natural",
        400,
        "M65 95L277 150V-90H335V615L123 560V800H65Z M123 215V455L277 495V255Z",
    ),
    "♯": (
        "sharp",
        490,
        "M130-90H188V750H130Z M302-45H360V795H302Z M40 115L450 225V330L40 220Z M40 375L450 485V590L40 480Z",
    ),
}


def font() -> Path:
    return cache.derived(f"accidentals-{cache.digest(Path(__file__).read_bytes())}", _draw) / "accidentals.woff"


def _draw(folder: Path) -> None:
    glyphs = [(".notdef", _EM // 2, ""), *_SIGNS.values()]
    outlines = {}
    for name, width, path in glyphs:
        pen = T2CharStringPen(width, None)
        parse_path(path, pen)
        outlines[name] = pen.getCharString()
    builder = FontBuilder(_EM, isTTF=False)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(sign): name for sign, (name, _, _) in _SIGNS.items()})
    builder.setupCFF(_FAMILY.replace(" ", "-"), {}, outlines, {})
    builder.setupHorizontalMetrics({name: (width, 0) for name, width, _ in glyphs})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": _FAMILY, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200)
    builder.setupPost()
    builder.font.flavor = "woff"
    builder.save(folder / "accidentals.woff")
