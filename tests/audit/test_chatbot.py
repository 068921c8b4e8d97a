"""The model's behaviour that no published table pins down."""

import re
from pathlib import Path

import pytest

from gaai.audit import chatbot
from gaai.audit.chatbot import interval, outside_notes, relative_key, scale_info, voice_leading
from gaai.audit.chatbot.vocabulary import Refusal
from gaai.audit.faults import FAULTS


def test_the_code_marks_every_fault_and_no_other():
    sources = [path.read_text(encoding="utf-8") for path in Path(chatbot.__file__).parent.glob("*.py")]
    assert {name for source in sources for name in re.findall(r"# Fault: ([a-z-]+)\.", source)} == set(FAULTS)


@pytest.mark.parametrize(
    ("skill", "question", "accepted"),
    [
        (interval, "Distance from F# to D", True),
        (interval, "How many semitones from A to E?", False),
        (interval, "what is an interval", False),
        (scale_info, "Show me the F# minor scale", True),
        (scale_info, "Show me the F# minor chord", False),
        (scale_info, "F# minor", False),
        (relative_key, "Relative minor of D major", False),
    ],
)
def test_gates(skill, question, accepted):
    assert skill.accepts(question) is accepted


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("relative min of e♭", ("relative", "Eb major", "C minor", None, None)),
        ("relative major of Db", Refusal("unknown-key", "Db")),
        ("Parallel minor of C major", ("parallel", "C major", "C minor", 0, -3)),
        ("Parallel major of D minor", ("parallel", "D minor", "D major", None, None)),
        ("Key signature of B minor", ("signature", "B minor", None, 2, None)),
        ("which key has three sharps", Refusal("no-question")),
    ],
)
def test_the_relative_key_skill(question, reply):
    assert relative_key.answer(question) == reply


def test_a_tie_goes_to_the_first_ordering_and_the_word_flat_chooses_the_names():
    assert voice_leading.answer("C to F#maj").voices == (("C", "A#"), ("E", "C#"), ("G", "F#"))
    assert voice_leading.answer("C to F#maj, in flats").voices == (("C", "Bb"), ("E", "Db"), ("G", "Gb"))
    assert voice_leading.answer("Cb to F") == Refusal("unknown-chord", "Cb")


def test_the_last_note_before_the_chord_is_judged():
    reply = outside_notes.answer("Is D better than F against an Em7? Or G?")
    assert (reply.note, reply.root, reply.verdict, reply.clash, reply.advice) == ("F", "E", "avoid", "root", "pass")
