import random

import music21
import pytest

from gaai import Note
from gaai.exhibits import Mark, Staff, Step
from gaai.figures.notation import glyph, notation
from gaai.theory.keys import key_with
from tests.figures.samples import staff

# From the SMuFL standard's table of accidentals.
SIZES = {"\ue260": -1, "\ue261": 0, "\ue262": 1, "\ue263": 2, "\ue264": -2, "\ue265": 3, "\ue266": -3}


def size(sign):
    return sum(SIZES[character] for character in sign)


def signs(text, key=None):
    return [size(head.sign) if head.sign else None for step in notation(staff(text, key)).steps for head in step]


def read_aloud(written, first_step, signs_last):
    """What a musician would play from a line that starts at some step, whether or not its signs last."""
    order = [pitch.step for pitch in music21.key.Key(written.signature.like.replace("b", "-")).alteredPitches]
    in_signature = dict(zip(order, map(size, written.signature.signs), strict=True))
    in_force = {}
    for step in written.steps[first_step:]:
        played = set()
        for head in step:
            letter, octave = head.place.split("/")
            usual = in_force.get(head.place, in_signature.get(letter, 0))
            played.add(Note(letter, size(head.sign) if head.sign else usual, int(octave)))
            if head.sign and signs_last:
                in_force[head.place] = size(head.sign)
        yield played


@pytest.mark.parametrize("signature", range(-16, 17))
def test_a_musician_reads_back_the_notes_given_wherever_the_line_breaks(signature):
    chance = random.Random(signature)
    key = key_with(signature)

    def note():
        usual = chance.choice(key.notes[:3])
        return Note(usual.letter, usual.accidental + chance.choice((0, 0, 0, 1, -1, 3)), chance.choice((3, 4)))

    chords = [{note() for _ in range(chance.choice((1, 1, 3)))} for _ in range(30)]
    written = notation(Staff("", tuple(Step(tuple(map(Mark, sorted(chord, key=str)))) for chord in chords), key))
    for first in range(0, 30, 3):
        for signs_last in (True, False):
            assert list(read_aloud(written, first, signs_last)) == chords[first:]


def test_a_scale_in_its_own_key_needs_no_signs():
    assert signs("G#4 | A#4 | B#4 | F##5 | G#5", "G# major") == [None] * 5


def test_a_sign_is_cancelled_once_and_in_other_octaves_too():
    assert signs("F4 | F#4 | F#4 | F5 | F4 | F4") == [None, 1, 1, 0, 0, None]


@pytest.mark.parametrize("accidental", range(-9, 10))
def test_any_accidental_has_signs_that_add_up_to_it(accidental):
    assert size(glyph(accidental)) == accidental


@pytest.mark.parametrize(
    ("text", "clefs"), [("A3 | C6", ("treble",)), ("E2 | E4", ("bass",)), ("E2 | E5", ("treble", "bass"))]
)
def test_the_clefs_suit_the_range(text, clefs):
    assert notation(staff(text)).clefs == clefs


def test_a_grand_staff_divides_at_middle_c_by_letter():
    [heads] = notation(staff("E5 Cb4 B#3 E2")).steps
    assert [(head.clef, head.place) for head in heads] == [
        ("bass", "E/2"),
        ("bass", "B/3"),
        ("treble", "C/4"),
        ("treble", "E/5"),
    ]
