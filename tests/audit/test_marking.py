import pytest

from gaai.audit.marking import mark
from gaai.render.exercise import feedback


@pytest.mark.parametrize(
    ("kind", "expected", "right", "misspelled", "wrong", "unreadable"),
    [
        ("note", "B♯", "B#|b sharp| B♯. |B#3|B-sharp", "C|D double flat", "B|Bb", "H|B# C|"),
        ("note", "B♭", "Bb|bb|B flat", "A#", "B|B natural", "flat"),
        ("note", "G or B", "G|B", "Cb", "E", "G or E"),
        ("notes", "C E♭ G", "C Eb G|g, c and e flat", "C D# G", "C E G|C Eb|C Eb G Bb", "C Eb X|,"),
        ("interval", "augmented sixth", "A6|an augmented sixth|Aug 6th|#6", "m7|minor 7th", "M6|P5", "perfect sixth|x"),
        ("interval", "doubly diminished second", "dd2|doubly dim second", "d1", "d2", "diminished zeroth|dim 0"),
        ("key", "D♯ minor", "D#m|d sharp minor", "Eb minor", "D#|D minor", "D# dorian"),
        ("chord", "Cm", "C-|c minor|Cmin", "B#m", "C|Cm7|Am", "Cmaj8"),
        ("number", "−1", "-1|−1 semitone", "", "1|eleven", "1.5|1 or 2|lots"),
        ("number", "1,186", "1186|1,186", "", "none", "?"),
        ("verdict", "avoid note", "avoid|An avoid note", "", "tension|chord tone", "nice"),
    ],
)
def test_an_attempt_is_right_misspelled_wrong_or_unreadable(kind, expected, right, misspelled, wrong, unreadable):
    for grade, attempts in {"right": right, "flawed": misspelled, "wrong": wrong, "refused": unreadable}.items():
        for attempt in attempts.split("|") if attempts else ():
            assert mark(kind, expected, attempt).grade == grade, attempt


def test_a_wrong_spelling_and_a_wrong_pitch_get_different_advice_and_neither_gives_the_answer_away():
    spelling, pitch = mark("note", "A#", "Bb").message, mark("note", "A#", "G").message
    assert "right pitch" in spelling
    assert "different pitch" in pitch
    assert "A♯" not in spelling + pitch


def test_the_readers_words_stay_text():
    html = feedback("note", "C", "<img src=x>")
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html


def test_a_very_long_attempt_is_turned_away():
    assert "too long" in mark("notes", "C", "C " * 5000).message


def test_an_unknown_kind_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"no kind of answer 'colour'.*interval"):
        mark("colour", "red", "red")
