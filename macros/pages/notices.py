"""Versions and licence texts of what the site ships, read from the very packages that it ships."""

from gaai.render.markup import Markup, tag
from macros import npm

__all__ = ["shipped_licence", "shipped_version"]

_PACKAGES = {package.name: package for package in (npm.PYODIDE, npm.VEXFLOW, npm.TEXT_FONT, npm.HEADING_FONT)}


def shipped_version(name: str) -> str:
    return _PACKAGES[name].version


def shipped_licence(name: str, title: str) -> Markup:
    text = (_PACKAGES[name].folder() / "LICENSE").read_text(encoding="utf-8")
    paragraphs = [tag("p", paragraph) for paragraph in text.split("\n\n") if paragraph.strip("-\n ")]
    return tag("details", tag("summary", title), paragraphs, data_search_exclude=True)
