"""A progression's key, numerals, scales, guide tones and shapes, in one answer."""

from collections.abc import Iterator, Sequence
from functools import partial

from gaai.answer import Answer, Assumption, Exhibits
from gaai.exhibits import Cell, Circle, Table
from gaai.prose import listed, scale_name, show, signs, spaced
from gaai.theory.chords import Chord
from gaai.theory.harmony.analysis import Function, Role, analyse
from gaai.theory.harmony.key_finding import blues_tonics, is_close, rank_keys
from gaai.theory.harmony.regions import scale_regions
from gaai.theory.harmony.tones import guide_tones
from gaai.theory.keys import Key
from gaai.theory.scales import Scale
from gaai.topics.common import plain
from gaai.topics.fretboard import PATH_COST, path_diagrams
from gaai.topics.progression.reasons import function_sentence, how_it_works, why_this_key
from gaai.topics.voices import VOICES_COST, voice_exhibits

MOST_IN_A_HEADLINE = 12
_MOST_EXPLAINED = 8


def analysis(chords: list[Chord], named_key: Key | None, aspect: str = "") -> Answer:
    """The reader's own key wins. `aspect` is what was asked: the key, numerals, scales or guide tones."""
    key, reasons, assumptions = (named_key, [], []) if named_key else _found_key(chords)
    functions = analyse(chords, key)
    distinct = list({(each.chord, each.numeral): each for each in functions}.values())
    unusual = [each for each in distinct if each.role is not Role.DIATONIC]
    sentences = {
        "numerals": f"In {show(key)}: {_numerals(functions)}.",
        "scales": _scales_sentence(chords, key),
        "guide tones": f"In {show(key)}, the guide tones are {_guide_tones(distinct)}.",
    }
    return Answer(
        read=spaced(chords) + (f", in {show(key)}" if named_key else ""),
        headline=sentences.get(
            aspect or "numerals" * bool(named_key), f"The key is {show(key)}: {_numerals(functions)}."
        ),
        facts={
            "chords": chords,
            "key": key,
            "numerals": [each.numeral for each in functions],
            "chord_scales": [each.scale or "none" for each in functions],
            "guide_tones": [guide_tones(chord) for chord in chords],
        },
        explanation=[
            *reasons,
            *(
                f"{function_sentence(each, key)} {how_it_works(each, key)}".strip()
                for each in unusual[:_MOST_EXPLAINED]
            ),
            *[sentences["scales"]] * (aspect != "scales"),
            "A numeral counts a chord's root from the tonic: capitals for a major third, small letters for a minor one. "
            "Guide tones, the third and the seventh, are the notes that tell one chord from the next.",
            f"{PATH_COST} {VOICES_COST}",
        ],
        assumptions=assumptions,
        suggestions=list(_follow_ups(chords, key, unusual)),
        exhibits=partial(_exhibits, chords, distinct, key),
    )


def _found_key(chords: list[Chord]) -> tuple[Key, list[str], list[Assumption]]:
    best, second, *_ = rank_keys(chords)
    other = Assumption(
        f"{show(second.key)} is a close second.",
        f"in {show(second.key)}",
        f"analyse {plain(chords)} in the key of {second.key}",
    )
    return best.key, [why_this_key(best, chords)], [other] * is_close(best, second)


def _numerals(functions: Sequence[Function]) -> str:
    numerals = [signs(str(each.numeral)) for each in functions]
    return " ".join(numerals[:MOST_IN_A_HEADLINE]) + " and so on" * (len(numerals) > MOST_IN_A_HEADLINE)


def _guide_tones(functions: Sequence[Function]) -> str:
    return "; ".join(
        f"{listed(guide_tones(each.chord)) or 'none'} for {show(each.chord)}" for each in functions[:_MOST_EXPLAINED]
    )


def _scales_sentence(chords: list[Chord], key: Key) -> str:
    regions = scale_regions(chords, key)
    if len(regions) == 1 and regions[0].scale:
        return f"One scale fits the whole thing: {show(regions[0].scale)} ({spaced(regions[0].scale.notes)})."
    runs = dict.fromkeys(
        f"{show(region.scale) if region.scale else 'chord tones only'} over {spaced(list(dict.fromkeys(region.chords))[:6])}"
        for region in regions
    )
    changing = "; ".join(list(runs)[:_MOST_EXPLAINED]) + "; and so on" * (len(runs) > _MOST_EXPLAINED)
    if key.tonic.pitch_class in blues_tonics(chords):
        return f"As a blues it takes the {show(Scale(key.tonic, 'blues'))} scale throughout. To follow the chords instead: {changing}."
    return f"No one scale fits it all. In {show(key)}, change like this: {changing}."


def _follow_ups(chords: list[Chord], key: Key, unusual: Sequence[Function]) -> Iterator[str]:
    yield from (f"why does the chord {each.chord} work in {key}" for each in unusual[:1])
    yield f"voice leading {plain(chords)}"
    yield f"best capo for {plain(chords)}"


def _exhibits(chords: list[Chord], distinct: Sequence[Function], key: Key) -> Exhibits:
    rows = tuple(
        (
            Cell(show(each.chord), question=f"what can I play over {each.chord} in {key}"),
            signs(str(each.numeral)),
            scale_name(each.scale) if each.scale else "none",
            spaced(guide_tones(each.chord)),
        )
        for each in distinct
    )
    table = Table(f"Chord by chord in {show(key)}", ("Chord", "Numeral", "Scale", "Guide tones"), rows)
    return Exhibits(
        [table, path_diagrams(chords)],
        [*voice_exhibits(chords, key), Circle(f"{show(key)} on the circle of fifths", (key,))],
    )
