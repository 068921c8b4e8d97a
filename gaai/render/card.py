"""An answer as HTML: the same card at build time and in the browser."""

from gaai.answer import Answer
from gaai.render.controls import question_link
from gaai.render.exhibit import exhibit
from gaai.render.markup import Markup, tag


def card(answer: Answer, root: str = "") -> Markup:
    """The whole card. `root` is the relative address of the site's root, for links."""
    return tag(
        "div",
        tag("p", answer.read or answer.question, class_="gaai-card__read"),
        tag("p", answer.headline, class_="gaai-card__headline"),
        (exhibit(each, root) for each in answer.exhibits().shown),
        (tag("p", paragraph) for paragraph in answer.explanation),
        tag("ul", (tag("li", question_link(question, root)) for question in answer.suggestions)),
        class_="gaai-card",
        data_gaai_answer=True,
        data_status=answer.status,
    )
