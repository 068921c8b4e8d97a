import gzip

import pytest

from gaai.solos.__main__ import WRONG_KEY, main
from gaai.solos.counts import CREDIT, read_counts

HEADER = "solo,phrase,bar,pitch,dur,chord,to_change\n"
NOTES = HEADER + f"1,1,1,62,2,D-7,4\n1,1,1,65,0.5,D-7,2\n2,1,1,69,1,D-7,4\n{WRONG_KEY[0]},1,1,63,1,D-7,4\n"


def run(folder, name, content, *options):
    (folder / name).write_bytes(content)
    assert main([str(folder / name), "--output", str(folder / "out.json"), *options]) == 0
    return (folder / "out.json").read_text()


def test_the_table_is_credited_and_the_same_every_time_gzipped_or_not(tmp_path):
    text = run(tmp_path, "notes.csv", NOTES.encode())
    assert CREDIT in text
    assert text == run(tmp_path, "notes.csv.gz", gzip.compress(NOTES.encode()))


@pytest.mark.parametrize(("options", "solos", "flat_ninths"), [((), 2, 0), (("--all-solos",), 3, 1)])
def test_solos_in_the_wrong_key_are_left_out_unless_asked_for(tmp_path, options, solos, flat_ninths):
    counts = read_counts(run(tmp_path, "notes.csv", NOTES.encode(), *options))
    assert (counts.solos, counts.families["m7"].degrees[1].played) == (solos, flat_ninths)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.csv", "solo,pitch\n1,60\n", "no column named phrase or dur"),
        ("notes.csv", HEADER + "1,1,1,sixty,1,C7,4\n", "line 2"),
        ("notes.csv", HEADER + "1,1\n", "line 2"),
        ("notes.csv", HEADER + "1,1,1,60,1,NC,4\n", "none of its notes"),
        ("notes.csv.gz", NOTES, "Not a gzipped file"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_written(tmp_path, capsys, name, content, cause):
    with pytest.raises(SystemExit, match="2"):
        run(tmp_path, name, content.encode())
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out.json").exists()
