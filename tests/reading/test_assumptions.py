import pytest

from gaai import ask
from gaai.slips import edit_distance


def said(question):
    return " ".join(each.text for each in ask(question).assumptions)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("notes in C7+", "“C7+” as C7♯5"),
        ("notes in cm7", "“cm7” as Cm7"),
        ("notes in C07", "as Cdim7"),
        ("notes of F lydain", "“lydain” as “lydian”"),
        ("not F, I mean F sharp over Cmaj7", "Left aside “F”"),
        ("C pentatonic", "taken as major pentatonic"),
        ("what key is Am F C G in", "C major is a close second"),
    ],
)
def test_what_was_taken_for_granted_is_said(question, words):
    assert words in said(question)


def test_a_plain_question_assumes_nothing():
    assert said("why does F sound outside over Cmaj7") == ""


def test_the_runner_up_key_is_one_question_away():
    (other,) = ask("what key is Am F C G in").assumptions
    assert ask(other.question).to_dict()["facts"]["numerals"] == ["vi", "IV", "I", "V"]


def test_skipped_words_are_reported():
    assert list(ask("my teacher plays F over Cmaj7").skipped) == ["teacher"]


@pytest.mark.parametrize(
    ("question", "offer"),
    [
        ("notes in H7", "notes in B7"),
        ("notes in Es", "notes in Eb"),
        ("notes in the chord Do", "notes in the chord C"),
        ("notes of C7+9", "notes of C7#9"),
        ("F over a minor chord", "F over Am"),
    ],
)
def test_a_clarification_offers_the_whole_question(question, offer):
    answer = ask(question)
    assert answer.status == "clarify"
    assert offer in answer.to_dict()["suggestions"]


@pytest.mark.parametrize(
    ("typed", "word", "distance"), [("lydain", "lydian", 1), ("kitten", "sitting", 3), ("minor", "minor", 0)]
)
def test_edit_distance(typed, word, distance):
    assert edit_distance(typed, word) == distance
