"""The manual's examples, run as written."""

import doctest
import json
import re
import shlex
import subprocess
import sys

import pytest

from macros.cache import PROJECT
from tests.site.harness import build, small_project

PAGES = ["README.md", "docs/develop/interfaces.md"]
LOOSELY = doctest.ELLIPSIS


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (PROJECT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)
    assert found
    return found


def gaai(*arguments, folder=PROJECT, piped=""):
    command = [sys.executable, "-X", "utf8", "-m", "gaai", *arguments]
    return subprocess.run(command, cwd=folder, input=piped, capture_output=True, encoding="utf-8", check=False).stdout


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=LOOSELY).run(examples)
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", PAGES)
def test_command_examples(page):
    for session in blocks(page, "console"):
        for example in session.split("$ gaai ")[1:]:
            command, _, due = example.partition("\n")
            assert doctest.OutputChecker().check_output(due, gaai(*shlex.split(command)), LOOSELY), command


def test_adding_a_topic(tmp_path):
    project = small_project(tmp_path)
    modules = blocks("docs/develop/adding-a-topic.md", "python")
    for package, source in zip(("requests", "questions", "answers"), modules, strict=True):
        (project / f"gaai/{package}/wavelengths.py").write_text(source, "utf-8")

    questions = [
        "What's the wavelength of B flat?",
        "Is the wavelength of A4 78?",
        "wavelength of a fifth above C4",
        "wavelength of this note",
        "wavelength of C4 in first inversion",
    ]
    lines = gaai("ask", "--json", "-", folder=project, piped="\n".join(questions)).splitlines()
    plain, claim, composed, lacking, modified = map(json.loads, lines)
    assert plain["facts"] == {"note": "Bb4", "centimetres": 74}
    assert claim["facts"]["holds"] is True
    assert composed["facts"]["centimetres"] == 88
    assert lacking["suggestions"][0] == "wavelength of C"
    assert modified["status"] == "clarify"


@pytest.mark.site
def test_adding_a_lesson(tmp_path):
    project, page = small_project(tmp_path), "docs/develop/adding-a-lesson.md"
    (project / "gaai/audit/lessons/tritones.py").write_text(*blocks(page, "python"), "utf-8")
    (project / "docs/lessons/tritones.md").write_text(*blocks(page, "markdown"), "utf-8")
    tables = project / "gaai/audit/__init__.py"
    edit(tables, "from gaai.audit.lessons import ", "from gaai.audit.lessons import tritones, ")
    edit(tables, '"outside-notes":', '"tritones": tritones.TABLES, "outside-notes":')

    assert "B F" in gaai("audit", "tritones", folder=project)
    done = build(tmp_path / "site", project)
    assert done.returncode == 0, done.stdout
    html = (tmp_path / "site/lessons/tritones/index.html").read_text("utf-8")
    assert "There are twelve dominant sevenths, but only\nsix different" in html
    assert 'data-table="tritones/pairs"' in html
