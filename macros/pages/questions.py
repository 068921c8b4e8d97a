"""The pages that list what the checker answers."""

from gaai.prose import capital
from gaai.render.markup import Markup, tag
from gaai.topics import TOPICS
from gaai.topics.glossary import GLOSSARY
from macros import page
from macros.pages.checker import ask_link

__all__ = ["glossary", "topics_with_examples"]


def topics_with_examples() -> str:
    """Markdown, so that each topic gets a place in the page's contents."""
    sections = (f"## {topic.title}\n\n{_live(_examples(topic.examples), _more(topic.lesson))}" for topic in TOPICS)
    return "\n\n".join(sections)


def glossary() -> str:
    sections = (
        f"## {entry.title or capital(term)}\n\n{entry.definition}"
        f" {entry.detail}\n\n{_live(tag('p', 'Try: ', ask_link(entry.example)))}"
        for term, entry in GLOSSARY.items()
    )
    return "\n\n".join(sections)


def _more(lesson: str) -> Markup:
    kind = "the lesson" if lesson.startswith("lessons/") else "the reference"
    return tag("p", tag("a", f"More in {kind}", href=page.root() + lesson))


def _live(*content: Markup) -> Markup:
    return tag("div", content, data_gaai_live=True)


def _examples(questions: tuple[str, ...]) -> Markup:
    return tag("ul", [tag("li", ask_link(question)) for question in questions], class_="gaai-examples")
