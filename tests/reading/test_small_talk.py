"""A question has the same answer whatever pleasantries come with it."""

import pytest

from gaai import ask
from gaai.reading.wrapping import unwrapped

QUESTIONS = [
    "why are there twelve notes?",
    "what is a ground bass?",
    "are sus chords dominant?",
    "how do I count triplets?",
    "what key has F# and C#?",
    "is C/E first inversion?",
    "how many notes in a pentatonic?",
]
PADDINGS = [
    "Sorry if this is a dumb question, but {}",
    "{} Thanks in advance!",
    "I have an exam tomorrow. {} Any help appreciated.",
    "{} I googled it but couldn't find anything.",
    "{} It doesn't make sense to me.",
    "[Question] Ok so {}",
    "“{}”",
    "Q: {}",
    "3. {}",
    "**{}**",
    "Does anyone know {}",
]


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("padding", PADDINGS)
def test_small_talk_changes_nothing(question, padding):
    plain, padded = ask(question), ask(padding.format(question))
    assert (padded.status, padded.headline) == ("answered", plain.headline)
    assert padded.question == padding.format(question)


def test_what_is_left_out_is_shown():
    assert ask("I have an exam tomorrow. What is a ground bass?").skipped == ["exam", "tomorrow"]


def test_an_instrument_is_left_out_only_if_it_stands_in_the_way():
    assert "ukulele" in ask("I play ukulele. How do I play Bb?").headline
    assert ask("I've played guitar for years and I still don't get this. What is a ground bass?").topic == "term"


def test_a_description_is_no_small_talk():
    assert "rescendo" in ask("The music gradually gets louder and louder. What is that called?").headline


def test_a_contraction_is_no_slip():
    answer = ask("why doesn't the piano have a black key between E and F")
    assert answer.status == "answered"
    assert not [each for each in answer.assumptions if "doesn" in each.text]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HOW CAN I GET FROM C MAJOR TO AB MAJOR", "how can I get from C major to Ab major"),
        ("WHAT IS THE IV CHORD IN EB", "what is the IV chord in Eb"),
        ("WHAT NOTES ARE IN F#M7", "what notes are in F#maj7"),
        ("WHAT NOTES ARE IN F#M7B5", "what notes are in F#m7b5"),
        ("is E to F a semitone in simple terms?", "is E to F a semitone?"),
        ("what r barre chords", "what are barre chords"),
        ("how many eihgth notes are in a bar of 12/8", "how many eighth notes are in a bar of 12/8"),
        ("how many quaves make a semibreve", "how many quavers make a semibreve"),
        ("does G13 inlcude the 11th", "does G13 include the 11th"),
    ],
)
def test_a_hasty_question_is_read_as_a_careful_one(typed, meant):
    assert (ask(typed).status, ask(typed).headline) == ("answered", ask(meant).headline)


@pytest.mark.parametrize("symbol", ["F#", "C+", "C°", "C-", "Cmaj7(#11)", "A7/C#"])
@pytest.mark.parametrize("order", ["show me {}", "let me hear {}", "show me {} on the staff", "Q: “{}”", "**{}**"])
def test_unwrapping_keeps_a_symbol_s_last_sign(order, symbol):
    assert symbol in unwrapped(order.format(symbol))
