"""Whole charts, pasted as they come: a tune analysed at a desk, and a song moved and given a capo on a phone."""

from playwright.sync_api import expect

from tests.site.harness import ask

TUNE = """\
Late Train
[A]
|: A-7(b5) | D7(b9) | G-7 | % :|
"""
SONG = """\
Porch Light

[Verse]
C       G/B      Am       C/G
A little light is on for me,
F       C/E    Dm       G   C
Am I home before the snowfall?"""
SONG_IN_B_FLAT = """\
Porch Light

[Verse]
Bb      F/A      Gm       Bb/F
A little light is on for me,
Eb      Bb/D   Cm       F   Bb
Am I home before the snowfall?"""
STANDARD_TUNING = (40, 45, 50, 55, 59, 64)
PITCH_CLASSES = {"C": 0, "D": 2, "Eb": 3, "F": 5, "F#": 6, "G": 7, "A": 9, "Bb": 10}


def pitches(card):
    """The MIDI numbers that each shape on show draws."""
    read = "shapes => shapes.map(shape => [...shape.querySelectorAll('[data-midi]')].map(dot => +dot.dataset.midi))"
    return card.locator(".gaai-shape").locator("visible=true").evaluate_all(read)


def classes(names):
    return {PITCH_CLASSES[name] for name in names.split()}


def test_a_pasted_tune_gets_key_numerals_scales_guide_tones_and_shapes_in_one_answer(page):
    page.goto("ask/")
    card = ask(page, TUNE)
    expect(card.locator(".gaai-card__headline")).to_contain_text("G minor")
    expect(card.locator("table").first.locator("tbody tr > *")).to_have_text(
        [
            *("Am7♭5", "iiø7", "Locrian", "C G"),
            *("D7♭9", "V7♭9", "Phrygian dominant", "F♯ C"),
            *("Gm7", "i7", "Aeolian", "B♭ F"),
        ]
    )

    # Each shape has its root at the bottom and its essential notes, and may add only the perfect fifth.
    due = [("A", "A C Eb G", ""), ("D", "D F# C Eb", "A"), ("G", "G Bb F", "D")]
    for shape, (root, essential, fifth) in zip(pitches(card)[:3], due, strict=True):
        assert min(shape) % 12 == PITCH_CLASSES[root]
        assert {pitch % 12 for pitch in shape} - classes(fifth) == classes(essential)

    card.get_by_role("link", name="D7♭9", exact=True).click()
    expect(card.locator(".gaai-card__headline")).to_contain_text("D Phrygian dominant")


def test_on_a_phone_a_song_keeps_its_words_in_b_flat_and_then_gets_a_capo(new_page):
    phone = new_page(
        viewport={"width": 360, "height": 740},
        is_mobile=True,
        has_touch=True,
        permissions=["clipboard-read", "clipboard-write"],
    )
    phone.goto("ask/")
    card = ask(phone, f"{SONG}\n\ntranspose to B♭")
    sheet = card.locator(".gaai-figure--sheet")
    sheet.get_by_role("button", name="Copy").tap()
    expect(sheet).to_contain_text("Copied")
    assert phone.evaluate("navigator.clipboard.readText()") == SONG_IN_B_FLAT
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    card.get_by_role("link", name="best capo for").tap()
    expect(card.locator(".gaai-card__headline")).to_contain_text("fret 3")
    expect(card.locator(".gaai-card__headline")).to_be_in_viewport()
    expect(card.locator(".gaai-shape")).to_contain_text(["G", "D/F♯", "Em", "G/D", "C", "G/B", "Am", "D"])
    shapes = pitches(card)
    assert shapes[0] == [string + 3 + fret for string, fret in zip(STANDARD_TUNING, (3, 2, 0, 0, 0, 3), strict=True)]
    bass_line = ["Bb", "A", "G", "F", "Eb", "D", "C", "F"]
    assert [min(shape) % 12 for shape in shapes] == [PITCH_CLASSES[name] for name in bass_line]
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
