"""Time an edit under `pkmwiki serve` against a full build, on a copy of a wiki: python measure_serve.py WIKI"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

RUNS = 5


def run(command):
    subprocess.run(command, check=True, capture_output=True)


def timed(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def edit_and_load(root, url, word):
    """Add a claim to the owner's page, which is the costliest kind of edit, and fetch a page that shows it."""
    page = root / "content/entities/me.md"
    page.write_text(
        page.read_text("utf-8").replace("<!-- pkmwiki:end", f"- I own a boat called {word}.\n\n<!-- pkmwiki:end"),
        "utf-8",
    )
    with build_opener(ProxyHandler({})).open(url) as reply:
        assert word in reply.read().decode()


with tempfile.TemporaryDirectory() as folder:
    root = Path(shutil.copytree(sys.argv[1], Path(folder, "wiki"), ignore=shutil.ignore_patterns(".pkmwiki", "site")))
    command = ["pkmwiki", "--wiki", str(root)]
    run([*command, "status"])
    edits = {"claims.html": [], "index.html": []}
    with subprocess.Popen([*command, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stderr if line.startswith("Serving")).split()[1]
            for number in range(RUNS):
                for name, times in edits.items():
                    times.append(timed(edit_and_load, root, url + name, f"Zorvath{name[0]}{number}"))
        finally:
            server.terminate()
    build = statistics.median(timed(run, [*command, "build"]) for _ in range(RUNS))
    print(f"build: {build:.2f} s")
    for name, times in edits.items():
        edit = statistics.median(times)
        print(f"edit shown on {name}: {edit:.2f} s, {edit / build:.2f} of a build (the first took {times[0]:.2f} s)")
