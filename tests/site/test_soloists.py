"""The evidence from real solos: in answers, and in its lesson."""

import re

import pytest
from playwright.sync_api import expect

from gaai.solos.counts import CREDIT, PASSING, Habit, counts
from gaai.solos.findings import findings
from gaai.theory.chord_scales import Verdict
from gaai.theory.intervals import Interval
from macros import cache
from macros.pages import solos
from tests.site.harness import ask

LESSON = "lessons/soloists/"


def finding(degree, suffix):
    return findings(suffix)[Interval.parse(degree).semitones % 12]


def hold(degree, suffix):
    return finding(degree, suffix).counts.hold


def test_answers_show_their_evidence_with_the_credit(page):
    page.goto("ask/")
    for question, suffix, upshot in (
        ("why does F sound outside over Cmaj7", "maj7", "seldom held"),
        ("C over G7", "7", "practice disagrees"),
    ):
        eleventh = finding("11", suffix).counts
        share, held = f"{eleventh.share.value:.1f}%", f"{eleventh.held_share.value:.1f}%"
        card = ask(page, question)
        expect(card.get_by_text(re.compile(f"{share} of all notes and {held} of those held.*{upshot}"))).to_be_visible()
        expect(card.locator(".gaai-bars tbody tr")).to_have_count(12)
        expect(card.locator(".gaai-bars .gaai-picked td")).to_have_text([share, held])
        expect(card.get_by_text(CREDIT)).to_be_visible()


def test_the_browser_says_what_people_play(page):
    page.goto("ask/")
    card = ask(page, "what do people really play over m7")
    expect(card).to_contain_text("Over minor seventh chords, jazz soloists most often play")
    expect(card.get_by_text(CREDIT)).to_be_visible()


def test_the_lessons_charts_are_the_table_fit_a_phone_and_can_be_asked(phone):
    phone.goto(LESSON)
    chart = phone.locator('[data-table="solos/7"]')
    expect(chart.locator("tbody td:nth-child(3)")).to_have_text(
        [f"{100 * each.played / counts().families['7'].notes:.1f}%" for each in counts().families["7"].degrees]
    )
    expect(chart.locator("tbody th:has(.gaai-holds__ring) a")).to_have_text(["♭9", "11"])
    overflow = "boxes => boxes.map(box => box.scrollWidth - box.clientWidth)"
    assert set(phone.locator("html, .gaai-table__box").evaluate_all(overflow)) == {0}
    chart.get_by_role("link", name="11", exact=True).tap()
    expect(phone.locator("[data-gaai-answer]")).to_contain_text("practice disagrees")


def test_no_figure_in_the_lesson_is_typed():
    source = (cache.PROJECT / "docs/lessons/soloists.md").read_text(encoding="utf-8")
    prose = re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "", source.partition("## Sources")[0], flags=re.DOTALL)
    degrees = {"1", "5", "7", "9", "11", "13"}
    assert set(re.findall(r"(?<!\w)\d(?:[\d,.]*\d)?%?", prose)) <= degrees


def test_the_lessons_conclusions_about_avoid_notes():
    avoided = {
        (each.degree.degree, suffix): each.habit
        for suffix in ("maj7", "m7", "7")
        for each in findings(suffix)
        if each.verdict is Verdict.AVOID
    }
    assert avoided == {
        ("11", "maj7"): Habit.PASSED,
        ("b9", "m7"): Habit.UNCLEAR,
        ("b13", "m7"): Habit.UNCLEAR,
        ("11", "7"): Habit.HELD,
    }
    assert max(hold("b9", "m7").high, hold("b13", "m7").high) < 1
    major, raised, dominant = (finding(*each).counts for each in (("11", "maj7"), ("#11", "maj7"), ("11", "7")))
    assert major.played > raised.played > raised.held > major.held
    assert major.hold_within.high < dominant.hold_within.low < PASSING < dominant.hold_within.high < 1
    assert dominant.hold.value > 1


def test_the_lessons_conclusions_about_tensions():
    assert solos.solo_misses("textbook") == "the ♭9 over C7 and the 11 over C7"
    assert solos.solo_misses("chatbot") == "the ♭7 over Cmaj7 and the 11 over C7"
    others = [each for each in findings("m7") if each.verdict is not Verdict.CHORD_TONE]
    assert max(others, key=lambda each: each.counts.hold) == finding("11", "m7")
    assert hold("11", "m7").value > hold("1", "m7").value
    assert {finding(*each).habit for each in (("13", "m7"), ("9", "7"), ("13", "7"))} == {Habit.HELD}
    assert all(hold(degree, "7").high < 1 for degree in ("#9", "#11", "b13"))
    assert hold("#9", "maj7").low < PASSING < hold("#9", "maj7").value


@pytest.mark.parametrize("suffix", [suffix for suffix, family in counts().families.items() if family.can_test])
def test_restless_notes_go_to_a_chord_tone_a_semitone_away(suffix):
    found = findings(suffix)
    restless = [step for step, each in enumerate(found) if each.verdict is Verdict.AVOID or each.habit is Habit.PASSED]
    assert restless
    for step in restless:
        goal = found[step].counts.usual_next
        assert ((goal - step) % 12 in (1, 11), found[goal].verdict) == (True, Verdict.CHORD_TONE)
