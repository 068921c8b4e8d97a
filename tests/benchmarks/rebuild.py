"""A whole `mkdocs build` after one lesson is edited, against the same pages with no macros and the stock theme."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml

from tests.site.harness import copy_project, mkdocs

RUNS = 5
LESSON = "docs/lessons/outside-notes.md"
# Our templates need the macros, so an empty folder takes their place.
MACROS_OFF = {"INHERIT": "mkdocs.yml", "plugins": ["search"], "theme": {"custom_dir": "empty"}}


def measure():
    with tempfile.TemporaryDirectory() as folder:
        project = copy_project(Path(folder))
        (project / "empty").mkdir()
        (project / "off.yml").write_text(yaml.safe_dump(MACROS_OFF))
        # The first round fills the caches.
        rounds = [(rebuild(project, "mkdocs.yml"), rebuild(project, "off.yml")) for _ in range(RUNS + 1)][1:]
    on, off = map(median, zip(*rounds, strict=True))
    measured = f"{on:.2f} s, {on / off:.1f}×"
    yield "a rebuild after editing a lesson", measured, f"{off:.2f} s, macros off", "at most 3×", on <= 3 * off


def rebuild(project, config):
    with (project / LESSON).open("a", encoding="utf-8") as lesson:
        lesson.write("\nOne more sentence.\n")
    start = time.perf_counter()
    done = subprocess.run(**mkdocs("build", "--config-file", config), cwd=project)
    assert done.returncode == 0, done.stdout
    return time.perf_counter() - start
