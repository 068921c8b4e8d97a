"""Two things that a guitarist comes to do, from start to finish."""

from playwright.sync_api import expect

from tests.site.harness import ask


def test_a_pasted_chart_gets_its_key_numerals_scales_and_shapes(page):
    page.goto("")
    card = ask(page, "| A-7(b5) | D7(b9) | G-7 |")
    expect(card.locator(".gaai-card__headline")).to_contain_text("G minor")
    rows = card.locator("table").first.locator("tbody tr")
    expect(rows).to_contain_text(["Am7♭5", "D7♭9", "Gm7"])
    expect(rows).to_contain_text(["iiø7", "V7", "i7"])
    expect(rows.first).to_contain_text("Locrian")
    expect(card.locator(".gaai-shape").locator("visible=true")).to_contain_text(["Am7♭5", "D7♭9", "Gm7"])

    card.get_by_role("button", name="Play").first.click()
    expect(card.get_by_role("button", name="Stop")).to_be_visible()


def test_on_a_phone_a_song_is_moved_to_a_singer_s_key_and_given_a_capo(phone):
    phone.goto("")
    card = ask(phone, "transpose G D/F# Em C to Bb")
    expect(card.locator("pre")).to_have_text("Bb F/A Gm Eb")

    card.get_by_role("link", name="best capo for").tap()
    expect(card.locator(".gaai-card__headline")).to_contain_text("fret 3")
    expect(card.locator(".gaai-card__headline")).to_be_in_viewport()
    expect(card.locator(".gaai-shape")).to_contain_text(["G (B♭)", "D/F♯ (F/A)", "Em (Gm)", "C (E♭)"])
