"""Puts any card or figure on a page of the site, as a panel would, without waiting for Python to start."""

from gaai.answer import Answer
from gaai.render.card import card
from gaai.render.exhibit import exhibit

_INSERT = """async (html) => {
    const article = document.querySelector("article");
    article.innerHTML = html;
    const main = document.querySelector("script[src*='js/main.js']");
    (await import(new URL("card.js", main.src))).enhance(article);
}"""


def show(page, value):
    """Replace what the page says with an answer or an exhibit, and return its element."""
    page.evaluate(_INSERT, card(value) if isinstance(value, Answer) else exhibit(value))
    return page.locator("article > *")
