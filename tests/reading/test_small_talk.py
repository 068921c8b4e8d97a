"""A question has the same answer whatever pleasantries come with it."""

import pytest

from gaai import ask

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
