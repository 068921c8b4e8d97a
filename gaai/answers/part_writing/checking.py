"""Marking an exercise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from gaai.answer import Answer, Exhibits, Offer, Suggestion, clarify
from gaai.answers import answers
from gaai.answers.cadences import closing_sentence, ending_in
from gaai.answers.chorales.hearing import about_the_voices, as_numerals, key_of_voices
from gaai.answers.chorales.staves import fault_alone, grand_staff
from gaai.answers.chorales.wording import described, instructions, numerals_of, reason, sentence
from gaai.prose import a, capital, counted, listed, numeral_name, show, signs
from gaai.requests.part_writing import CONCERNS, CheckVoices, NumberVoices, SetInFourParts
from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import Numeral, chord_of
from gaai.theory.keys import Key
from gaai.theory.part_writing.chorale import SATB, Chorale
from gaai.theory.part_writing.faults import Fault, faults_in
from gaai.theory.part_writing.harmonies import Harmony
from gaai.theory.part_writing.mending import Mend, mend
from gaai.theory.part_writing.setting import in_register

_MOST_IN_A_HEADLINE, _MOST_EXPLAINED, _MOST_NUMERALS = 3, 8, 16
# Past this many faults, one mend for them all is a new setting, and slow to find.
_MOST_MENDED = 12
RULES = (
    "These are the rules of the chorale style that harmony courses teach, not of all music. A mend keeps every chord "
    "and its inversion, and changes the fewest notes, inner voices first."
)


@answers(CheckVoices)
def check(asked: CheckVoices) -> Answer:
    parts = asked.parts
    key, assumptions = key_of_voices(parts, asked.key, asked.meant, lambda key: replace(asked, key=key))
    try:
        chorale = in_register(
            parts, key, as_numerals(asked.meant, key) if len(asked.meant) == len(parts.chords) else ()
        )
    except ValueError as error:
        return clarify(f"{error} Give each note its octave, as in C3 G3 E4 C5.")
    harmonies, concerning = chorale.harmonies, {rule for concern in asked.concerns for rule in CONCERNS[concern]}
    if unheard := _unheard(asked.meant, chorale):
        cause = f"I hear no {signs(str(unheard))} among those {counted(len(parts.chords), 'chord')} in {show(key)}."
        return clarify(f"{cause} Name every chord, and I can check each against its name.", replace(asked, meant=()))
    faults = sorted(faults_in(chorale), key=lambda fault: fault.rule not in concerning)
    mends = {fault: mend(chorale, [fault]) for fault in faults[:_MOST_EXPLAINED]}
    whole = _whole_mend(chorale, faults, mends)
    headline = _headline(asked.concerns, faults, chorale, harmonies)
    return Answer(
        headline=f"{headline} To mend it: {instructions(whole)}" if whole and asked.wants_mend else headline,
        value=parts,
        also=[key],
        facts={
            **chorale_facts(chorale),
            "faults": [fault_facts(fault, chorale) for fault in faults],
            "mended": whole.chorale.chords if whole else None,
        },
        explanation=[
            *_explained(mends, chorale, harmonies),
            *_together(faults, whole),
            *_what_was_heard(chorale, harmonies),
        ],
        method=[RULES],
        assumptions=[*assumptions, *about_the_voices(parts)],
        suggestions=list(_offers(asked, chorale, whole or next(filter(None, mends.values()), None))),
        exhibits=partial(_exhibits, chorale, faults, whole),
    )


@answers(NumberVoices)
def number(asked: NumberVoices) -> Answer:
    checked = check(CheckVoices(asked.parts, asked.key))
    key = checked.facts.get("key")
    if not isinstance(key, Key):
        return checked
    harmonies = in_register(asked.parts, key).harmonies
    if not any(harmonies):
        return clarify("Those voices make no triads or sevenths. It takes at least three to settle a chord.")
    symbols = " ".join(show(harmony.chord) if harmony else "?" for harmony in harmonies)
    headline = f"In {show(key)}: {signs(' '.join(numerals_of(harmonies)))}, or {symbols}."
    return replace(checked, headline=headline, explanation=[checked.headline, *checked.explanation])


def chorale_facts(chorale: Chorale) -> dict[str, object]:
    harmonies = chorale.harmonies
    return {
        "key": chorale.key,
        "voices": {voice.value: chorale.part(voice) for voice in reversed(chorale.voices)},
        "figured": numerals_of(harmonies) if any(harmonies) else None,
        "cadence": ending_in(chorale),
    }


def fault_facts(fault: Fault, chorale: Chorale) -> dict[str, object]:
    return {
        "rule": fault.rule,
        "voices": [chorale.voices[voice] for voice in fault.voices],
        "chords": [at + 1 for at in fault.chords],
        "severity": "error" if fault.is_error else "taste",
    }


def _unheard(named: Sequence[Numeral | Chord], chorale: Chorale) -> Numeral | Chord | None:
    """Where only some of the chords are named, one of those that is not there."""
    roots = {harmony.root for harmony in chorale.harmonies if harmony}
    chords = {each: each if isinstance(each, Chord) else chord_of(each, chorale.key) for each in named}
    return next((each for each, chord in chords.items() if chord.root.pitch_class not in roots), None)


def _whole_mend(chorale: Chorale, faults: Sequence[Fault], mends: dict[Fault, Mend | None]) -> Mend | None:
    if len(faults) == 1:
        return mends[faults[0]]
    if not 0 < len(faults) <= _MOST_MENDED:
        return None
    errors = [fault for fault in faults if fault.is_error]
    return mend(chorale, faults) or (mend(chorale, errors) if errors else None)


def _headline(
    concerns: Sequence[str], faults: Sequence[Fault], chorale: Chorale, harmonies: Sequence[Harmony | None]
) -> str:
    broken = {fault.rule for fault in faults}
    absent = [concern for concern in concerns if broken.isdisjoint(CONCERNS[concern])]
    if not faults:
        opening = f"No {listed(absent, 'or')}, and no other faults" if absent else "No faults"
        return f"{opening}: {_subject(chorale, harmonies)} is clean."
    clauses = [described(fault, chorale, harmonies) for fault in faults[:_MOST_IN_A_HEADLINE]]
    if more := len(faults) - len(clauses):
        clauses.append(f"and {more} more")
    errors = sum(fault.is_error for fault in faults)
    if len(faults) == 1:
        found = sentence(clauses[0]) + ("" if errors else " That is a matter of taste, which some teachers would mark.")
    else:
        tastes = counted(len(faults) - errors, "matter") + " of taste"
        counts = [
            count for count, number in ((counted(errors, "error"), errors), (tastes, len(faults) - errors)) if number
        ]
        found = f"{listed(counts)}: {'; '.join(clauses)}."
    is_all_absent = absent and len(absent) == len(concerns)
    return f"No {listed(absent, 'or')}, but look at this. {found}" if is_all_absent else found


def _subject(chorale: Chorale, harmonies: Sequence[Harmony | None]) -> str:
    if not any(harmonies):
        return f"the motion of the {listed(chorale.voices)}"
    if len(harmonies) > _MOST_NUMERALS or not all(harmonies):
        return f"this passage in {show(chorale.key)}"
    return f"{signs(' '.join(numerals_of(harmonies)))} in {show(chorale.key)}"


def _explained(mends: dict[Fault, Mend | None], chorale: Chorale, harmonies: Sequence[Harmony | None]) -> Iterator[str]:
    reasons = set()
    for fault, mended in mends.items():
        why = "" if reason(fault) in reasons else f" {reason(fault)}"
        reasons.add(reason(fault))
        how = f"To mend it: {instructions(mended)}" if mended else "I found no mend that keeps these chords."
        yield f"{'Error' if fault.is_error else 'Taste'}: {described(fault, chorale, harmonies)}.{why} {how}"


def _together(faults: Sequence[Fault], whole: Mend | None) -> Iterator[str]:
    if len(faults) > _MOST_EXPLAINED:
        yield f"The staff marks the other {len(faults) - _MOST_EXPLAINED} as well. Mend these first, and check again."
    if whole and len(faults) > 1:
        which = "the errors" if faults_in(whole.chorale) else "them all"
        yield f"To mend {which} at once, change {counted(len(whole.edits), 'note')}: {instructions(whole)}"


def _what_was_heard(chorale: Chorale, harmonies: Sequence[Harmony | None]) -> Iterator[str]:
    if not any(harmonies):
        yield "With no chords to go by, only the motion and the ranges of the voices were checked."
        if len(chorale.voices) == 2:
            gaps = [(upper - lower).simple.name.replace("unison", "octave") for lower, upper in chorale.chords]
            yield (
                f"Give or take octaves, the voices are apart by {', then '.join(map(a, gaps[:_MOST_NUMERALS]))}. "
                "Only perfect fifths and octaves may not follow one another."
            )
        return
    named = [numeral_name(harmony.numeral) for harmony in harmonies if harmony]
    yield f"In {show(chorale.key)} the chords are {' '.join(named)}. {closing_sentence(chorale)}".strip()
    unnamed = [str(at + 1) for at, harmony in enumerate(harmonies) if not harmony and at not in chorale.passing]
    if unnamed:
        subject = f"chord {unnamed[0]} is" if len(unnamed) == 1 else f"chords {listed(unnamed)} are"
        yield (
            f"{capital(subject)} no triad or seventh, so only the motion was checked there. If that is not a "
            "suspension or a passing note, look for a slip."
        )


def _offers(asked: CheckVoices, chorale: Chorale, mended: Mend | None) -> Iterator[Suggestion]:
    if mended:
        yield Offer("Apply the mend", replace(asked, parts=mended.chorale.parts, key=chorale.key, wants_mend=False))
    numerals = tuple(harmony.numeral for harmony in chorale.harmonies if harmony)
    if chorale.voices == SATB and 1 < len(numerals) == len(chorale.chords) <= _MOST_NUMERALS:
        yield Offer("See another setting", SetInFourParts(numerals, chorale.key))


def _exhibits(chorale: Chorale, faults: Sequence[Fault], whole: Mend | None) -> Exhibits:
    written = grand_staff("Your voices", chorale, faults)
    alone = [fault_alone(chorale, fault) for fault in faults[:_MOST_EXPLAINED]]
    mended = [grand_staff("Mended", whole.chorale, faults_in(whole.chorale))] if whole else []
    return Exhibits([written, *alone[:1], *mended], alone[1:])
