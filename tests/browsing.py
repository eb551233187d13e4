"""Short ways to serve a wiki and to judge a page in the browser."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=20_000)
TOOLS = Path(os.environ.get("PKMWIKI_TEST_MODEL_DIR") or Path.home() / ".cache" / "pkmwiki-ci")
AXE = TOOLS / "axe/node_modules/axe-core/axe.min.js"


@contextmanager
def serving(root, *options, with_key=False):
    """Gives the site's address, or the one with the key that allows corrections."""
    command = [sys.executable, "-m", "pkmwiki", "--wiki", root, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stderr if line.startswith("Serving")).split()[1]
            yield next(server.stderr).split()[-1] if with_key else url
        finally:
            server.terminate()


def serious_findings(page, within="html"):
    """What axe finds on the page as it stands, and whether the page is wider than the screen."""
    if not AXE.is_file():
        (pytest.fail if os.environ.get("PKMWIKI_FULL_TESTS") else pytest.skip)(f"run .ci/prepare-programs {TOOLS}")
    page.evaluate(AXE.read_text("utf-8"))
    run = "(within) => axe.run(within, {preload: false, resultTypes: ['violations']}).then((all) => all.violations)"
    violations = page.evaluate(run, within)
    found = [(one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")]
    return found + ["wider than the screen"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
