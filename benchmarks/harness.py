"""What the benchmarks share: their options, reading cases, running the command and reporting figures."""

import argparse
import gzip
import json
import lzma
import operator
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

Row = dict[str, Any]
Figures = dict[str, float]

MADE_UP_CASES = Path(__file__).with_name("cases")
START = datetime(2026, 1, 5, 9, tzinfo=UTC)
COMMAND = shlex.split(os.environ.get("PKMWIKI", "")) or [
    shutil.which("pkmwiki", path=sysconfig.get_path("scripts")) or "pkmwiki"
]
_OPENERS: dict[str, Callable[..., Any]] = {"": open, ".gz": gzip.open, ".xz": lzma.open}
_COMPARISONS = {">=": operator.ge, "<=": operator.le}


class Bar(NamedTuple):
    figure: str
    sign: str
    limit: float


def _bar(text: str) -> Bar:
    match = re.fullmatch(r"([\w-]+)(>=|<=)(\d*\.?\d+)", text)
    if not match:
        raise argparse.ArgumentTypeError("write a bar such as 'recall>=0.8'")
    return Bar(match[1], match[2], float(match[3]))


def parser(doc: str | None, *, data: Path | None = None, scores: bool = True) -> argparse.ArgumentParser:
    """The common options. `data` is the default folder, and a script that only times things has no `scores`."""
    options = argparse.ArgumentParser(description=doc, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument(
        "--data", type=Path, default=data, required=not data, metavar="DIR", help="the folder that holds the cases"
    )
    options.add_argument("--bar", type=_bar, action="append", default=[], help="such as 'recall>=0.8': exit 1 if short")
    if scores:
        options.add_argument("--part", choices=("tuned", "held-out", "all"), default="all", help="default: all")
        options.add_argument("-v", "--verbose", action="store_true", help="print each miss")
    return options


def stream_rows(folder: Path, name: str) -> Iterator[Row]:
    """The rows of NAME.jsonl, which may be packed with gzip or xz."""
    packing = next((suffix for suffix in _OPENERS if (folder / f"{name}.jsonl{suffix}").is_file()), None)
    if packing is None:
        sys.exit(f"{folder / name}.jsonl: no such file, plain or packed; benchmarks/README.md describes the data")
    path = folder / f"{name}.jsonl{packing}"
    with _OPENERS[packing](path, "rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                yield from [json.loads(line)] if line.strip() else []
            except ValueError:
                sys.exit(f"{path}:{number}: not JSON")


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8") as lines:
        lines.writelines(json.dumps(row) + "\n" for row in rows)


def choose(rows: Iterable[Row], part: str, is_held_out: Callable[[int, Row], bool]) -> list[Row]:
    """One part of the cases. `is_held_out` gets a case's place in its file, from 0, and the case."""
    chosen = [row for place, row in enumerate(rows) if part == "all" or is_held_out(place, row) == (part == "held-out")]
    if not chosen:
        sys.exit(f"there is no case in the part {part!r}")
    return chosen


def every_third(place: int, _: Row) -> bool:
    return place % 3 == 2


def environment(wiki: Path) -> dict[str, str]:
    """Points the command at the wiki, and away from the user's settings, which may name a model."""
    return {**os.environ, "PKMWIKI_DIR": str(wiki), "XDG_CONFIG_HOME": str(wiki.with_name("no-settings"))}


def run(wiki: Path, *arguments: str, stdin: str | None = None) -> str:
    done = subprocess.run(
        [*COMMAND, *arguments], env=environment(wiki), input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        sys.exit(f"pkmwiki {' '.join(arguments)} exited {done.returncode}: {done.stderr.strip()[-500:]}")
    return done.stdout


def consolidate(folder: Path, conversations: Iterable[Row]) -> Path:
    """Make a new wiki inside `folder` from conversations in the plain format."""
    export, wiki = folder / "export.jsonl", folder / "wiki"
    write_rows(export, conversations)
    run(wiki, "consolidate", str(export))
    return wiki


def listing(wiki: Path, what: str) -> list[Row]:
    return list(json.loads(run(wiki, "list", what, "--json")))


def chat(name: str, when: timedelta, messages: list[Row]) -> Row:
    return {"id": name, "title": "New chat", "created_at": (START + when).isoformat(), "messages": messages}


def tool_run(message_id: str, tool: str, arguments: Row, result: str, *, ok: bool = True) -> list[Row]:
    function = {"name": tool, "arguments": json.dumps(arguments)}
    call = {"id": f"t-{message_id}", "type": "function", "function": function}
    return [
        {"id": f"call-{message_id}", "role": "assistant", "content": "", "tool_calls": [call]},
        {"id": message_id, "role": "tool", "tool_call_id": call["id"], "content": result, "is_error": not ok},
    ]


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0.0


def pass_rates(cases: Sequence[Row], faults: Callable[[Row], list[str]], *, verbose: bool) -> Figures:
    """The share of cases with no fault, in all and for each kind."""
    passed: dict[str, list[bool]] = {"all": []}
    with ThreadPoolExecutor(2) as pool:
        for case, found in zip(cases, pool.map(faults, cases), strict=True):
            for group in ("all", case["kind"]):
                passed.setdefault(group, []).append(not found)
            if found and verbose:
                print(f"{case['id']}: {'; '.join(found)}")
    return {group: mean(marks) for group, marks in passed.items()}


def report(figures: Mapping[str, float], bars: Iterable[Bar]) -> None:
    """Print the figures, then exit 1 with those that fall short."""
    print(" ".join(f"{name}={value:.3f}" for name, value in figures.items()), flush=True)
    short = []
    for name, sign, limit in bars:
        if name not in figures:
            short.append(f"{name} was not measured")
        elif not _COMPARISONS[sign](figures[name], limit):
            short.append(f"{name}={figures[name]:.3f} (want {sign}{limit:g})")
    if short:
        sys.exit("; ".join(short))
