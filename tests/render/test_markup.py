from html.parser import HTMLParser
from urllib.parse import quote

import pytest

from gaai.render.controls import question_url
from gaai.render.markup import Markup, classes, join, tag

AWKWARD = ['<script>alert("x")</script>', '" onclick="x', "a &amp; b & c", "one\n\ntwo", "F♯ 𝄫 100% 'C'/E?"]


class Events(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.seen = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.seen.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.seen.append(data)


@pytest.mark.parametrize("text", AWKWARD)
def test_text_comes_back_whole_from_an_element_and_an_attribute(text):
    html = tag("p", text, title=text)
    assert Events(html).seen == [("p", {"title": text}), text]
    assert "\n" not in html


def test_content_nests_and_markup_is_not_escaped_twice():
    assert join("<", None, [tag("br"), (n for n in (0, 1))], Markup("&amp;")) == "&lt;<br>01&amp;"


def test_zero_and_empty_attributes_are_kept():
    assert tag("i", tabindex=0, alt="", open=False, class_=classes(None, "")) == '<i tabindex="0" alt=""></i>'


@pytest.mark.parametrize("text", AWKWARD)
def test_questions_are_percent_encoded_as_the_standard_library_does_it(text):
    assert question_url(text) == "ask/#q=" + quote(text, safe="")
