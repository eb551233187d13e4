"""Make a wiki from files that a label row points at in a git clone, and ask it for context."""

import argparse
import json
import subprocess
import sys
import tempfile
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import Row, parser, run, stream_rows

Marks = defaultdict[str, list[float]]
Scorer = Callable[[Row, Path, Marks], None]


def options(doc: str | None) -> argparse.Namespace:
    found = parser(doc, scores=False)
    found.add_argument(
        "--clones", type=Path, required=True, metavar="DIR", help="holds a clone as OWNER+NAME for each row"
    )
    found.add_argument("--only", action="append", metavar="ID", help="just this row; may be repeated")
    found.add_argument("--keep", type=Path, metavar="DIR", help="leave the exports and wikis in this new folder")
    return found.parse_args()


def measure(name: str, args: argparse.Namespace, score: Scorer) -> Marks:
    """Every row's marks, pooled. `score` is given the row and its wiki, which has the folder `export` beside it."""

    def one(row: Row) -> Marks:
        marks: Marks = defaultdict(list)
        with tempfile.TemporaryDirectory() as scratch:
            folder = (args.keep or Path(scratch)) / row["id"]
            _check_out(row, args.clones, folder / "export")
            run(folder / "wiki", "consolidate", str(folder / "export"))
            score(row, folder / "wiki", marks)
        return marks

    pooled: Marks = defaultdict(list)
    rows = [row for row in stream_rows(args.data, name) if row["id"] in (args.only or [row["id"]])]
    with ThreadPoolExecutor(2) as pool:
        for marks in pool.map(one, rows):
            for figure, values in marks.items():
                pooled[figure] += values
    return pooled


def _check_out(row: Row, clones: Path, target: Path) -> None:
    clone = clones / row["repository"].replace("/", "+")
    clone = next(clone.glob("repo"), clone)
    target.mkdir(parents=True)
    for name, blob in row["files"].items():
        with (target / Path(name).name).open("wb") as file:
            if subprocess.run(["git", "-C", clone, "cat-file", "blob", blob], stdout=file, check=False).returncode:
                sys.exit(f"{clone}: needs a clone of {row['repository']} with all its branches")


def context(wiki: Path, budget: int, *arguments: str) -> str:
    """What `context` says, cut at five letters a token so that running over the budget does not pay."""
    text, room = json.loads(run(wiki, "context", "--json", "--budget", str(budget), *arguments))["text"], budget * 5
    for end, letter in enumerate(text):
        room -= 4 if unicodedata.east_asian_width(letter) == "W" and letter.isalpha() else 1
        if room < 0:
            return str(text[:end])
    return str(text)


def contains(text: str, phrase: str) -> bool:
    """Whatever the case, the wrapping and the emphasis."""
    whole, part = (" ".join(one.translate(str.maketrans("", "", "*`\\")).casefold().split()) for one in (text, phrase))
    return part in whole
