import io
import json
import os
import subprocess
import sys

import pytest

import gaai
from gaai.cli import main

CHART = "Café song\r\n| A-7(b5) | D7(b9) |\r\n| G–7 | Gº7 |\r\n"


def run(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "gaai", *arguments], capture_output=True, check=False, **options)


def test_an_answer_is_readable(capsys):
    assert main(["ask", "why does F sound outside over Cmaj7"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:3] == [
        "Read: F over Cmaj7 (C E G B)",
        "",
        "F is an avoid note over Cmaj7: the 11, a semitone above the third, E.",
    ]


def test_json_is_the_librarys_answer_with_or_without_quotes(capsys):
    assert main(["ask", "E", "--json", "to", "G#"]) == 0
    assert json.loads(capsys.readouterr().out) == gaai.ask("E to G#").to_dict()


def test_a_dash_reads_one_question_a_line(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\ufeffC to F♯\r\n\nnotes in Cmaj8\n".encode())))
    assert main(["ask", "--json", "-"]) == 1
    assert [json.loads(line)["status"] for line in capsys.readouterr().out.splitlines()] == ["answered", "clarify"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_saved_chart_is_read_in_any_encoding(encoding, tmp_path, capsys):
    path = tmp_path / "chart.txt"
    path.write_bytes(CHART.encode(encoding))
    assert main(["ask", "--json", "--file", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["facts"]["chords"] == ["Am7b5", "D7b9", "Gm7", "Gdim7"]


def test_a_question_about_a_file_gives_its_sheet_back(tmp_path, capsys):
    path = tmp_path / "chart.txt"
    path.write_bytes(CHART.encode())
    assert main(["ask", "--file", str(path), "up a whole step"]) == 0
    assert "Café song\n| B-7(b5) | E7(b9) |\n| A–7 | Aº7 |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "No such file"),
        (b"", "is empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x01\x00\x00" + b"abc" * 9, "not plain text"),
    ],
)
def test_a_bad_file_is_misuse_and_names_the_cause(data, cause, tmp_path, capsys):
    path = tmp_path / "chart.txt"
    if data is not None:
        path.write_bytes(data)
    assert main(["ask", "--file", str(path)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("size", [9_000, 90_000])
def test_a_file_past_the_limit_is_declined(size, tmp_path, capsys):
    path = tmp_path / "chart.txt"
    path.write_text("C " * size)
    assert main(["ask", "--file", str(path)]) == 1
    assert "8,000" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [[], ["ask"], ["ask", "--jsno", "C"], ["audit", "nonesuch"], ["sing"]])
def test_misuse_exits_with_two(arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"gaai" in done.stderr


def test_help_and_version():
    assert b"ask" in run("--help").stdout
    assert run("--version").stdout.decode().strip() == f"gaai {gaai.__version__}"


def test_a_terminal_without_sharp_signs_gets_ascii():
    done = run("ask", "C to F#", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"C to F# is an augmented fourth" in done.stdout


def test_the_readers_text_cannot_drive_the_terminal(capsys):
    main(["ask", "transpose to D\nC G F\n\x1b]0;owned\x07 la la"])
    out = capsys.readouterr().out
    assert "\x1b" not in out
    assert "\\x1b]0;owned\\x07" in out


def test_the_audit_prints_one_lessons_tables(capsys):
    from gaai.audit import LESSONS

    assert main(["audit", next(iter(LESSONS)), "--json"]) == 0
    tables = json.loads(capsys.readouterr().out)
    assert tables
    assert all(table.keys() >= {"columns", "rows", "totals"} for table in tables.values())
