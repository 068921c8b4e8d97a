"""From chords, notes or a figured bass to numerals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gaai.answer import Answer, Assumption, Exhibits, Offer, clarify
from gaai.answers import answers, solve
from gaai.answers.chorales.hearing import as_numerals, key_for
from gaai.answers.numerals.working import MEMBERS, NAMES, above_the_bass, notes_step, numerals_staff, working
from gaai.answers.showing import position_of
from gaai.exhibits import Staff
from gaai.prose import a, listed, numeral_name, show, signs, spaced
from gaai.requests.chords import POSITIONS
from gaai.requests.numerals import ExplainFigures, FigureChords, FigureNotes, RealiseBass
from gaai.requests.part_writing import SetInFourParts
from gaai.theory.chords import Chord, bass_of
from gaai.theory.harmony.figured import is_cadential_six_four
from gaai.theory.harmony.figured_bass import FiguredBass, figures_of, realised
from gaai.theory.harmony.numerals import AUGMENTED_SIXTHS, Numeral, from_the_bass
from gaai.theory.harmony.readings import takes_figures
from gaai.theory.intervals import Interval, number_name
from gaai.theory.keys import Key
from gaai.theory.naming import names_for
from gaai.theory.notes import Note
from gaai.theory.part_writing.harmonies import Harmony, harmonies_heard

_MOST_EXPLAINED = 8
_SIGNS = {"#": "raised ", "b": "lowered ", "♮": "natural ", "": ""}
FIGURES = (
    "Figures count up from the bass, in the notes of the key. A triad is 5/3, 6/3 or 6/4, cut to nothing, 6 and 6/4. "
    "A seventh chord is 7, 6/5, 4/3 or 4/2."
)


def _told(numeral: Numeral) -> str:
    """`V65: first inversion, or V7b in British terms`."""
    if numeral.name in AUGMENTED_SIXTHS:
        return f"{a(NAMES[numeral.name].replace(' ', ' augmented '))}, {numeral_name(numeral)}"
    if numeral.name:
        return f"the {NAMES[numeral.name]}, {numeral_name(numeral)}"
    if numeral.over:
        return f"{numeral_name(numeral)}, over a bass that figures can't show"
    return f"{numeral_name(numeral)}, in {POSITIONS[numeral.inversion]}"


def _british(numeral: Numeral) -> list[str]:
    if not numeral.inversion or numeral.name:
        return []
    return [f"British books write {numeral_name(replace(numeral, lettered=True))}."]


@answers(FigureChords)
def figure_chords(asked: FigureChords) -> Answer:
    chords = asked.chords
    if asked.key is None and len(chords) == 1:
        return _without_a_key(asked, chords[0])
    key, assumptions = key_for(chords, asked.key, lambda key: replace(asked, key=key))
    numerals = as_numerals(chords, key)
    if len(chords) == 1:
        headline = f"In {show(key)}, {show(chords[0])} is {_told(numerals[0])}."
        explanation = [*working(numerals[0], key), *_british(numerals[0])]
    else:
        headline = f"In {show(key)}: {' '.join(map(numeral_name, numerals))}."
        explanation = [*list(dict.fromkeys(_inversions(chords, numerals)))[:_MOST_EXPLAINED], FIGURES]
    return Answer(
        headline=headline,
        value=numerals[0] if len(numerals) == 1 else numerals,
        facts={"chords": chords, "key": key, "figured": numerals},
        explanation=explanation,
        assumptions=assumptions,
        suggestions=[Offer("In four parts", SetInFourParts(numerals, key))] if len(chords) > 1 else [],
        exhibits=lambda: Exhibits([numerals_staff("Each chord over its bass", numerals, key)]),
    )


def _without_a_key(asked: FigureChords, chord: Chord) -> Answer:
    """A numeral needs a key, but figures don't."""
    keys = [Key(chord.root - Interval(number)) for number in (1, 5, 2)]
    offers = [Offer(f"Its numeral in {show(key)}", replace(asked, key=key)) for key in keys]
    position = position_of(chord)
    if position is None or not takes_figures(Numeral(1, 0, chord.degrees)):
        return clarify("In which key?", *offers)
    figures = figures_of(position, len(chord.notes) > 3)
    headline = f"{show(chord)} is in {POSITIONS[position]}, so its figures are {figures}."
    return replace(_invert(replace(chord, bass=None), figures), headline=headline, value=figures, suggestions=offers)


def _inversions(chords: Sequence[Chord], numerals: Sequence[Numeral]) -> Iterator[str]:
    for chord, numeral, following in zip(chords, numerals, [*numerals[1:], None], strict=True):
        if is_cadential_six_four(numeral, following):
            yield f"{show(chord)} is a cadential six-four, {numeral_name(numeral)}: it leans on the V that follows."
        elif numeral.name or numeral.over or numeral.inversion:
            yield f"{show(chord)} is {_told(numeral)}."


@answers(FigureNotes)
def figure_notes(asked: FigureNotes) -> Answer:
    notes, key = asked.notes, asked.key
    if all(note.octave is not None for note in notes):
        notes = tuple(sorted(notes, key=lambda note: note.midi))
    (harmony,) = harmonies_heard([notes], key)
    if harmony is None:
        names = names_for(notes, bass=notes[0], spelled=True)
        if not names:
            return clarify(f"{spaced(notes)} makes no chord, so it has no numeral.")
        return figure_chords(FigureChords(names[:1], key))
    numeral = harmony.numeral
    symbol = "" if numeral.name in AUGMENTED_SIXTHS else f"{show(harmony.chord)}: "
    return Answer(
        headline=f"In {show(key)}, {spaced(notes)} is {symbol}{_told(numeral)}.",
        value=numeral,
        also=[harmony.chord],
        facts={"notes": notes, "key": key, "chord": harmony.chord, "figured": [numeral]},
        explanation=[*working(numeral, key), *_british(numeral)],
        assumptions=[Assumption(f"Took the first note, {show(notes[0])}, as the bass.")]
        if notes[0].octave is None
        else [],
        exhibits=lambda: Exhibits([numerals_staff(f"{numeral_name(numeral)} in {show(key)}", [numeral], key)]),
    )


@answers(RealiseBass)
def realise(asked: RealiseBass) -> Answer:
    key = asked.key
    chords = [realised(bass, figures, key) for bass, figures in asked.line]
    harmonies = harmonies_heard(chords, key)
    numerals = tuple(harmony.numeral for harmony in harmonies if harmony)
    labels = [
        numeral_name(harmony.numeral) if harmony else signs(str(each[1]))
        for harmony, each in zip(harmonies, asked.line, strict=True)
    ]
    if len(chords) == 1:
        headline = f"In {show(key)}, {_figured(*asked.line[0])} is {_chord(chords[0], harmonies[0])}."
    else:
        symbols = [
            show(each.chord) if each else f"({spaced(notes)})" for each, notes in zip(harmonies, chords, strict=True)
        ]
        headline = f"In {show(key)}, that bass gives {' '.join(symbols)}: {' '.join(labels)}."
    steps = (
        f"{_figured(*each)}: {_asked_for(each[1])} above it, which gives {_chord(notes, harmony)}."
        for each, notes, harmony in zip(asked.line[:_MOST_EXPLAINED], chords, harmonies, strict=False)
    )
    is_whole = len(numerals) == len(chords)
    if asked.in_four_parts and is_whole:
        return solve(SetInFourParts(numerals, key))
    if asked.in_four_parts:
        return clarify("I write only triads and sevenths in four parts.", replace(asked, in_four_parts=False))
    return Answer(
        headline=headline,
        value=harmonies[0].chord if len(chords) == 1 and harmonies[0] else None,
        also=[chords[0], frozenset(chords[0]), *numerals] if len(chords) == 1 else [],
        facts={
            "key": key,
            "chords": [each.chord for each in harmonies if each] if is_whole else None,
            "figured": numerals if is_whole else None,
            "voicing": chords[0] if len(chords) == 1 else None,
        },
        explanation=[*steps, FIGURES],
        suggestions=[Offer("In four parts", SetInFourParts(numerals, key))] if is_whole else [],
        exhibits=lambda: Exhibits([Staff("Each chord over its bass", tuple(map(notes_step, chords, labels)), key)]),
    )


def _figured(bass: Note, figures: FiguredBass) -> str:
    return f"{show(bass)} with {signs(str(figures)) or 'no figures'}"


def _asked_for(figures: FiguredBass) -> str:
    return listed(f"a {_SIGNS[sign]}{number_name(number)}" for number, sign in figures.in_full)


def _chord(notes: Sequence[Note], harmony: Harmony | None) -> str:
    if harmony is None:
        return f"{spaced(notes)}, a suspension or other dissonance with no numeral"
    if harmony.numeral.name in AUGMENTED_SIXTHS:
        return f"{spaced(notes)}: {_told(harmony.numeral)}"
    return f"{spaced(notes)}: {show(harmony.chord)}, or {numeral_name(harmony.numeral)}"


@answers(ExplainFigures)
def explain(asked: ExplainFigures) -> Answer:
    figures, key = asked.figures, Key(Note("C"))
    position = figures.inversion
    if asked.chord:
        return _invert(asked.chord, figures)
    kind = "a seventh chord" if len(figures.in_full) == 3 else "a triad"
    meaning = (
        f": {kind} in {POSITIONS[position]}, with its {MEMBERS[position]} in the bass" if position is not None else ""
    )
    bass = key.sevenths[4 if len(figures.in_full) == 3 else 0].notes[position or 0]
    notes = realised(bass, figures, key)
    return Answer(
        headline=f"In figured bass, {signs(str(figures))} asks for {_asked_for(figures)} above the bass{meaning}.",
        facts={"figures": figures, "inversion": position},
        explanation=[f"Over {show(bass)} in {show(key)}, that is {spaced(notes)}.", FIGURES],
        suggestions=[RealiseBass(((bass, figures),), key)],
        exhibits=lambda: Exhibits([Staff(_figured(bass, figures), (notes_step(notes, signs(str(figures))),), key)]),
    )


def _invert(chord: Chord, figures: FiguredBass) -> Answer:
    position, size = figures.inversion, len(figures.in_full) + 1
    assumptions = []
    if len(chord.notes) == 3 and size == 4:
        chord = Chord(chord.root, (*chord.degrees, Interval(7, -1)))
        assumptions = [Assumption(f"The figures mean a seventh chord, so I took {show(chord)}.")]
    if position is None or len(chord.notes) != size:
        return clarify(f"{signs(str(figures))} is no inversion of {show(chord)}. {FIGURES}", ExplainFigures(figures))
    inverted = replace(chord, bass=chord.notes[position] if position else None)
    notes = from_the_bass(inverted)
    return Answer(
        headline=(
            f"{show(chord)} in {figures} position has {show(bass_of(inverted))} in the bass: {spaced(notes)}, "
            f"{POSITIONS[position]}."
        ),
        value=inverted,
        also=[notes[0], notes],
        facts={"chord": inverted, "bass": notes[0], "voicing": notes, "inversion": position},
        explanation=[f"Above its {MEMBERS[position]}, {show(notes[0])}, lie {above_the_bass(notes)}.", FIGURES],
        assumptions=assumptions,
        exhibits=lambda: Exhibits([Staff(show(inverted), (notes_step(notes, str(figures)),))]),
    )
