"""The page being rendered."""

from contextvars import ContextVar

_url = ContextVar("url", default="")


def enter(url: str) -> None:
    """Start on the page at this URL, counted from the site's root."""
    _url.set(url)


def root() -> str:
    """The relative URL of the site's root: empty, or ending in a slash."""
    return "../" * _url.get().count("/")
