"""Voicings and fingerings at the piano."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gaai.answer import Answer, Exhibits, Offer, Suggestion, clarify
from gaai.answers import answers
from gaai.answers.fretted import each_once, played_facts
from gaai.answers.showing import degree_mark, one_by_one
from gaai.exhibits import Mark, NoteMap, Staff, Step
from gaai.prose import capital, counted, listed, show, spaced
from gaai.requests.chords import POSITIONS
from gaai.requests.piano import FORMS, PianoFingering, PianoVoicings
from gaai.requests.values import Direction
from gaai.theory.chords import Chord
from gaai.theory.clefs import Clef
from gaai.theory.colouring import with_top
from gaai.theory.instruments import PIANO
from gaai.theory.notes import Note, rising
from gaai.theory.piano.fingering import Hand, chord_fingers, fingers_for, in_one_octave, is_black
from gaai.theory.piano.voicings import Voicing, in_left_hand, semitones_moved, smooth_voicings, voicings
from gaai.theory.scales import Scale

_PRINCIPLES = {
    "close": "A close voicing keeps the chord's notes within an octave, under one hand.",
    "shell": "A shell is the root with the two notes that tell a chord's kind, its third and its seventh or sixth.",
    "rootless": (
        "A rootless voicing leaves the root to the bass. The left hand plays the third and the seventh, and adds "
        "colour: the ninth, and the fifth or, on a dominant, the thirteenth."
    ),
    "drop 2": "Drop 2 takes a close voicing and gives its second note from the top to the left hand, an octave lower.",
    "drop 3": "Drop 3 takes a close voicing and gives its third note from the top to the left hand, an octave lower.",
}
_NEEDS = {
    "shell": "a seventh or a sixth",
    "rootless": "a seventh or a sixth",
    "drop 2": "four notes",
    "drop 3": "four notes",
}
_MOST_KEYBOARDS = 4
# The lowest key that each hand's scale may start on.
_FLOORS = {Hand.RIGHT: 57, Hand.LEFT: 41}


@answers(PianoVoicings)
def voice(asked: PianoVoicings) -> Answer:
    return _one_chord(asked) if len(asked.chords) == 1 else _progression(asked)


def _one_chord(asked: PianoVoicings) -> Answer:
    chord, style = with_top(asked.chords[0], asked.top), asked.style
    every = voicings(chord, style)
    if not every:
        return clarify(f"{show(chord)} has no {style} voicing: that needs {_NEEDS[style]}.", PianoVoicings((chord,)))
    found = [each for each in voicings(chord, style, asked.top) if _is_inverted(each, chord, asked.inversion)]
    if asked.form:
        found = [each for each in found if each == every[FORMS.index(asked.form)]]
    if not found:
        wanted = f"with {show(asked.top)} on top" if asked.top else f"in {POSITIONS[asked.inversion or 0]}"
        tops = (replace(asked, top=each.notes[-1].in_octave(None), inversion=None, form="") for each in every)
        return clarify(f"{show(chord)} has no {style} voicing {wanted}.", *tops)
    found = [*map(in_left_hand, found)] if asked.is_left else found
    best, others = found[0], found[1:]
    explanation = [_PRINCIPLES[style], f"With octaves, where C4 is middle C: {_by_hand(best)}. {_degrees(chord, best)}"]
    if others:
        explanation.append(f"It can also be {listed(map(_names, others), 'or')}.")
    return Answer(
        headline=f"For a {style} voicing of {show(chord)}, play {_names(best)}, from the bottom up{_fingers(best)}.",
        facts={"chord": chord, "instrument": PIANO.name, "style": style, "voicings": [each.notes for each in found]},
        explanation=explanation,
        suggestions=[*_other_styles(asked)],
        exhibits=lambda: Exhibits([_keyboard(chord, best), _staff("Its forms", [chord] * len(found), found)]),
    )


def _is_inverted(voicing: Voicing, chord: Chord, inversion: int | None) -> bool:
    return inversion is None or chord.notes[inversion : inversion + 1] == (voicing.notes[0].in_octave(None),)


def _progression(asked: PianoVoicings) -> Answer:
    chords, style = asked.chords, asked.style
    found = smooth_voicings(chords, style, FORMS.index(asked.form or "A"))
    found = tuple(map(in_left_hand, found)) if asked.is_left else found
    listing = each_once(f"{show(chord)}: {_names(one)}" for chord, one in zip(chords, found, strict=True))
    unmet = [chord for chord in dict.fromkeys(chords) if not voicings(chord, style)]
    caveat = f" A {style} voicing needs {_NEEDS[style]}, so {listed(unmet)} stays close." if unmet else ""
    moved = sum(semitones_moved(*pair) for pair in pairwise(found))
    pairs = list(dict.fromkeys(zip(chords, found, strict=True)))[:_MOST_KEYBOARDS]
    return Answer(
        headline=f"{capital(style)} voicings, from the bottom up. {listing}.{caveat}",
        facts={"chords": chords, "instrument": PIANO.name, "style": style, "voicings": [one.notes for one in found]},
        explanation=[
            _PRINCIPLES[style],
            f"Each chord takes the form that lies nearest to its neighbours, so that the notes move "
            f"{counted(moved, 'semitone')} in all.",
        ],
        suggestions=[*_other_styles(asked)],
        exhibits=lambda: Exhibits(
            [_staff(f"{capital(style)} voicings", chords, found), *(_keyboard(*each) for each in pairs)]
        ),
    )


def _other_styles(asked: PianoVoicings) -> Iterator[Suggestion]:
    for style in ("close", "shell", "rootless", "drop 2"):
        if style != asked.style and all(voicings(chord, style) for chord in set(asked.chords)):
            yield Offer(style, PianoVoicings(asked.chords, style))


def _names(voicing: Voicing) -> str:
    return spaced(note.in_octave(None) for note in voicing.notes)


def _fingers(voicing: Voicing) -> str:
    if voicing.left and voicing.right:
        return ""
    hand = Hand.LEFT if voicing.left else Hand.RIGHT
    return f", with {hand}-hand fingers {' '.join(map(str, chord_fingers(voicing.notes, hand)))}"


def _by_hand(voicing: Voicing) -> str:
    hands = ((Hand.LEFT, voicing.left), (Hand.RIGHT, voicing.right))
    return listed(f"{spaced(notes)} in the {hand} hand" for hand, notes in hands if notes)


def _degrees(chord: Chord, voicing: Voicing) -> str:
    return f"As degrees, that is {' '.join(degree_mark(note, chord).label for note in voicing.notes)}."


def _marks(chord: Chord, voicing: Voicing) -> tuple[Mark, ...]:
    hands = ((Clef.BASS, voicing.left), (Clef.TREBLE, voicing.right))
    return tuple(replace(degree_mark(note, chord), clef=clef) for clef, notes in hands for note in notes)


def _keyboard(chord: Chord, voicing: Voicing) -> NoteMap:
    return NoteMap(show(chord), _marks(chord, voicing), PIANO)


def _staff(title: str, chords: Sequence[Chord], found: Sequence[Voicing]) -> Staff:
    steps = tuple(Step(_marks(chord, voicing), show(chord)) for chord, voicing in zip(chords, found, strict=True))
    return Staff(title, steps, clef=Clef.GRAND)


@answers(PianoFingering)
def finger(asked: PianoFingering) -> Answer:
    played, is_falling = asked.played, asked.direction is Direction.DOWN
    way = -1 if is_falling else 1
    hands = [asked.hand] if asked.hand else list(Hand)
    notes = [*in_one_octave(played) * asked.octaves, played.notes[0]]
    fingers = {hand: fingers_for(played, hand, asked.octaves) for hand in hands}
    name = show(played) if isinstance(played, Scale) else f"The {show(played)} arpeggio"
    each = "; ".join(f"{hand} hand {' '.join(map(str, fingers[hand][::way]))}" for hand in hands)
    marks = {hand: _fingered(notes, fingers[hand], hand)[::way] for hand in hands}
    other = Offer("over two octaves", replace(asked, octaves=2)) if asked.octaves == 1 else replace(asked, octaves=1)
    return Answer(
        headline=f"{name} ({spaced(played.notes)}), going {'down' if is_falling else 'up'}: {each}.",
        facts={
            **played_facts(played),
            "instrument": PIANO.name,
            "fingers": {str(hand): fingers[hand] for hand in hands},
        },
        explanation=[
            "Finger 1 is the thumb. The way back has the same fingers on the same notes.",
            *(_thumbs(notes, fingers[hand], hand) for hand in hands),
            "The rule is to keep the thumb off the black keys, and to pass it under as seldom as may be. Editions "
            "differ over the first and last fingers.",
        ],
        suggestions=[other],
        exhibits=lambda: Exhibits(
            [NoteMap(f"{capital(hand)} hand", marks[hand], PIANO) for hand in hands],
            [Staff(f"{capital(hand)} hand", one_by_one(marks[hand])) for hand in hands],
        ),
    )


def _fingered(notes: Sequence[Note], fingers: Sequence[int], hand: Hand) -> tuple[Mark, ...]:
    return tuple(Mark(note, str(each)) for note, each in zip(rising(notes, _FLOORS[hand]), fingers, strict=True))


def _thumbs(notes: Sequence[Note], fingers: Sequence[int], hand: Hand) -> str:
    thumbs = list(dict.fromkeys(note for note, each in zip(notes, fingers, strict=True) if each == 1))
    excuse = ", as there are too few white keys" if any(map(is_black, thumbs)) else ""
    return f"The {hand} thumb takes {listed(thumbs)}{excuse}."
