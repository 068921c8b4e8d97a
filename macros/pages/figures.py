"""An answer's figure, drawn and playable in a lesson."""

import gaai
from gaai.exhibits import Exhibit
from gaai.render.exhibit import exhibit
from gaai.render.markup import Markup, tag
from macros import page

__all__ = ["figure"]


def figure(question: str, index: int = 0) -> Markup:
    """One exhibit of the question's answer, counting those that it shows and then those that it folds."""
    answer = gaai.ask(question)
    exhibits = answer.exhibits()
    figures = (*exhibits.shown, *exhibits.folded)
    if not 0 <= index < len(figures):
        titles = ", ".join(repr(each.title) for each in figures) or f"none ({answer.headline})"
        raise ValueError(f"The answer to {question!r} has no figure {index}. It has {titles}.")
    return live_figure(figures[index])


def live_figure(value: Exhibit) -> Markup:
    return tag("div", exhibit(value, page.root()), data_gaai_live=True, data_search_exclude=True)
