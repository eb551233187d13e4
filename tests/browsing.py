"""Short ways to serve a wiki and to judge a page in the browser."""

import gzip
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


@contextmanager
def serving(root, *options):
    command = [sys.executable, "-m", "pkmwiki", "--wiki", root, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(line for line in server.stderr if line.startswith("Serving")).split()[1]
        finally:
            server.terminate()


def serious_findings(page, within="html"):
    """What axe finds on the page as it stands, and whether the page is wider than the screen."""
    page.evaluate(gzip.decompress((Path(__file__).parent / "site/vendor/axe.min.js.gz").read_bytes()).decode())
    run = "(within) => axe.run(within, {preload: false, resultTypes: ['violations']}).then((all) => all.violations)"
    violations = page.evaluate(run, within)
    found = [(one["id"], one["nodes"][0]["html"]) for one in violations if one["impact"] in ("serious", "critical")]
    return found + ["wider than the screen"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
