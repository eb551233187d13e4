"""Time an edit under `pkmwiki serve` against a full build, on a copy of a wiki.

Each edit adds a claim to the owner's page, which is the costliest kind, and is timed until a page shows it.
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from harness import COMMAND

RUNS = 5
BLOCK_END = "<!-- pkmwiki:end"


def time_command(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def load(url: str) -> str:
    with build_opener(ProxyHandler({})).open(url) as reply:
        return str(reply.read().decode())


def time_edit(root: Path, url: str, word: str) -> float:
    page = root / "content/entities/me.md"
    edited = page.read_text("utf-8").replace(BLOCK_END, f"- I own a boat called {word}.\n\n{BLOCK_END}")
    began = time.perf_counter()
    page.write_text(edited, "utf-8")
    if word not in load(f"{url}claims.html"):
        raise SystemExit(f"{url} does not show the edit")
    return time.perf_counter() - began


def measure(root: Path) -> None:
    command = [*COMMAND, "--wiki", str(root)]
    with subprocess.Popen([*command, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next((line.split()[1] for line in server.stderr or () if line.startswith("Serving")), None)
            if url is None:
                raise SystemExit("pkmwiki serve did not start")
            load(url)
            edits = [time_edit(root, url, f"Zorvath{number}") for number in range(RUNS)]
        finally:
            server.terminate()
    build = statistics.median(time_command([*command, "build"]) for _ in range(RUNS))
    edit = statistics.median(edits)
    print(f"build={build:.2f} edit={edit:.2f} first_edit={edits[0]:.2f} edit_ratio={edit / build:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wiki", type=Path)
    source = parser.parse_args().wiki
    with tempfile.TemporaryDirectory() as folder:
        measure(shutil.copytree(source, Path(folder, "wiki"), ignore=shutil.ignore_patterns(".pkmwiki", "site")))
