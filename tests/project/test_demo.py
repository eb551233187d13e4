"""The script that keeps the demo wiki up to date, on a small copy of the repository."""

import json
import shutil
import subprocess
import sys

import pytest
from support import GHENT, REPOSITORY, TURKU, change, contents, errors, export, statuses

from pkmwiki import Wiki


@pytest.fixture
def demo(tmp_path):
    for name in ("scripts/demo.py", "pkmwiki.yaml", "ontology.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(REPOSITORY / name, tmp_path / name)
    (tmp_path / "examples/plain").mkdir(parents=True)
    export(tmp_path / "examples/plain", TURKU)
    wiki = Wiki(tmp_path)
    assert generate(wiki).returncode == 0
    return wiki


def generate(wiki, *arguments):
    return subprocess.run([sys.executable, wiki.root / "scripts/demo.py", *arguments], capture_output=True, text=True)


def test_only_the_counts_of_a_run_summary_matter(demo):
    before = contents(demo)
    assert generate(demo).returncode == 0
    assert contents(demo) == before
    [summary] = demo.root.glob("content/ledger/*/run-*.json")
    count = json.loads(summary.read_bytes())["data"]["counts"]["claims_added"]
    change(summary, f'"claims_added": {count}', '"claims_added": 99')
    assert generate(demo, "--check").returncode == 1


def test_a_stale_demo_fails_the_check_until_it_is_made_again(demo):
    assert errors(demo) == []
    before = contents(demo)
    export(demo.root / "examples/plain", GHENT)
    stale = generate(demo, "--check")
    assert stale.returncode == 1
    assert "--- content/claims/live-turku" in stale.stderr
    assert len(stale.stderr.splitlines()) < 70
    assert contents(demo) == before
    generate(demo)
    assert generate(demo, "--check").returncode == 0
    assert (statuses(demo), errors(demo)) == ({"I moved to Ghent.": "current"}, [])
