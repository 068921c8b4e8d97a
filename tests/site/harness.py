"""Building, serving and driving the site, for its tests and its benchmarks."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from macros import cache

SUB_PATH = "/music/gaai/"


def copy_project(folder):
    """A copy of all that the site is built from, for a test to edit."""
    for name in ("docs", "gaai", "macros", "theme"):
        shutil.copytree(cache.PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(cache.PROJECT / name, folder)
    return folder


def mkdocs(*arguments, **environment):
    """The command and options for running MkDocs in a process of its own, sharing this project's cache."""
    return {
        "args": [sys.executable, "-m", "mkdocs", *map(str, arguments)],
        "env": os.environ | {"GAAI_CACHE": str(cache.folder()), "NO_MKDOCS_2_WARNING": "1"} | environment,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
        "text": True,
    }


def build(site_dir, project=cache.PROJECT, **environment):
    """Returns the finished process, with all its output in `stdout`."""
    return subprocess.run(**mkdocs("build", "--site-dir", site_dir, **environment), cwd=project)


def launch(playwright):
    """The Chromium named in GAAI_BROWSER, or one on PATH, or else Playwright's own. With none, tests fail."""
    names = (os.environ.get("GAAI_BROWSER", ""), "chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, names)), None))


def ask(page, question):
    """Type a question into the page's first box, and return the card that answers it."""
    checker = page.locator("[data-gaai-checker]").first
    checker.locator("[data-gaai-question]").fill(question)
    checker.locator("[data-gaai-question]").press("Enter")
    card = checker.locator("[data-gaai-answer]")
    expect(card).to_be_visible()
    return card


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path.startswith(SUB_PATH):
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def end_headers(self):
        # As GitHub Pages does, so that a stale cache would show.
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """A plain static host for a folder, on a free port, which lists the paths asked of it."""

    request_queue_size = 64

    def __init__(self, folder: Path, handler=Handler):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.requests = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        # A page that closes drops its connections.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
