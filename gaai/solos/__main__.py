"""Derive the table of counts from the Weimar Jazz Database's notes: python -m gaai.solos NOTES."""

import argparse
import csv
import gzip
import json
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random

from gaai.solos.counting import Played, summarise, tally
from gaai.solos.counts import CREDIT, TABLE_PATH, Counts, Family

# In these solos the chords appear to be written in another key than the notes.
WRONG_KEY = (75, 101, 137)
RESAMPLES, SEED = 2000, 1
_COLUMNS = {"solo": int, "phrase": int, "pitch": int, "dur": float, "chord": str, "to_change": float}


def read_notes(path: Path) -> list[Played]:
    """The rows of a CSV file, gzipped or not."""
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if missing := [name for name in _COLUMNS if name not in (rows.fieldnames or ())]:
            raise ValueError(f"it has no column named {' or '.join(missing)}")
        try:
            return [Played(*(read(row[name]) for name, read in _COLUMNS.items())) for row in rows]
        except ValueError as error:
            raise ValueError(f"line {rows.line_num}: {error}") from None


def derive(notes: Sequence[Played], left_out: Collection[int]) -> Counts:
    tallies = {suffix: solos for suffix, solos in tally(n for n in notes if n.solo not in left_out).items() if solos}
    if not tallies:
        raise ValueError("none of its notes is over a chord that is counted")
    # Random.random is the one method whose sequence for a seed is the same in every version of Python.
    families = {
        suffix: summarise(suffix, list(solos.values()), RESAMPLES, Random(SEED).random)
        for suffix, solos in tallies.items()
    }
    return Counts(len(set().union(*tallies.values())), tuple(left_out), RESAMPLES, families)


def as_json(counts: Counts) -> str:
    """One line a degree, so that a change can be read in a diff."""
    head = {
        "credit": CREDIT,
        "source": "https://jazzomat.hfm-weimar.de/",
        "licence": "https://opendatacommons.org/licenses/odbl/1-0/",
        "solos": counts.solos,
        "left_out": counts.left_out,
        "resamples": counts.resamples,
    }
    lines = "".join(f"  {json.dumps(name)}: {json.dumps(value)},\n" for name, value in head.items())
    families = ",\n".join(map(_family_json, counts.families.values()))
    return f'{{\n{lines}  "families": {{\n{families}\n  }}\n}}\n'


def _family_json(family: Family) -> str:
    degrees = ",\n".join(f"      {json.dumps(degree._asdict(), separators=(',', ':'))}" for degree in family.degrees)
    return f'    "{family.suffix}": {{"solos": {family.solos}, "degrees": [\n{degrees}\n    ]}}'


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m gaai.solos", description="Derive the table of solo counts.")
    parser.add_argument("notes", type=Path, help="a CSV file of notes, gzipped or not")
    parser.add_argument("--output", type=Path, default=Path(TABLE_PATH), help="by default, the package's own table")
    parser.add_argument("--all-solos", action="store_true", help="keep the solos whose chords are in the wrong key")
    options = parser.parse_args(arguments)
    try:
        counts = derive(read_notes(options.notes), () if options.all_solos else WRONG_KEY)
    except (OSError, EOFError, ValueError, csv.Error) as error:
        parser.error(f"can't count {options.notes}: {error}")
    try:
        options.output.write_text(as_json(counts), encoding="utf-8", newline="\n")
    except OSError as error:
        parser.error(f"can't write {options.output}: {error.strerror}")
    notes = sum(family.notes for family in counts.families.values())
    print(f"Counted {notes:,} notes in {counts.solos:,} solos, and wrote {options.output}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
