"""Make the demo wiki in content/ again from the exports in examples/."""

import argparse
import difflib
import json
import os
import shutil
import sys
import tempfile
from itertools import islice
from pathlib import Path
from unittest import mock

from pkmwiki import Wiki

REPOSITORY = Path(__file__).resolve().parents[1]
LEDGER = "ledger/*/*.json"
SHOWN_FILES, SHOWN_LINES = 8, 8


def generate(repository: Path, root: Path) -> Path:
    """Import the examples into a new wiki with the repository's settings, and give its content folder."""
    for name in ("pkmwiki.yaml", "ontology.yaml"):
        shutil.copy(repository / name, root)
    wiki = Wiki(root)
    # Topics differ a little with an encoder, and the demo must be the same on every machine.
    with mock.patch.dict(os.environ, PKMWIKI_ENCODER="off"):
        wiki.consolidate(*sorted(path for path in (repository / "examples").iterdir() if path.is_dir()))
    return root / "content"


def comparable(content: Path) -> dict[str, str]:
    """The text of each file. A ledger entry has a new id and time whenever it is made, so only its data counts."""
    ledger = sorted(content.glob(LEDGER))
    files = (path for path in content.rglob("*") if path.is_file() and path not in ledger)
    texts = {path.relative_to(content).as_posix(): path.read_text("utf-8") for path in files}
    entries = (json.loads(path.read_bytes())["data"] | {"entries": None} for path in ledger)
    return texts | {LEDGER: "\n".join(sorted(json.dumps(data, indent=1, sort_keys=True) for data in entries))}


def differences(old: dict[str, str], new: dict[str, str]) -> str:
    """The start of the diffs of the first few files that differ, or nothing."""
    names = [name for name in sorted(old.keys() | new.keys()) if old.get(name) != new.get(name)]
    if not names:
        return ""
    lines: list[str] = []
    for name in names[:SHOWN_FILES]:
        before, after = (texts.get(name, "").splitlines() for texts in (old, new))
        lines += islice(difflib.unified_diff(before, after, f"content/{name}", "new", n=0, lineterm=""), SHOWN_LINES)
    return "\n".join([*lines, f"Files that differ: {len(names)}."])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and exit 1 if content/ is out of date")
    check = parser.parse_args().check
    content = REPOSITORY / "content"
    with tempfile.TemporaryDirectory() as folder:
        fresh = generate(REPOSITORY, Path(folder))
        diff = differences(comparable(content), comparable(fresh))
        if not diff:
            print("The demo wiki is up to date.")
        elif check:
            sys.exit(f"{diff}\nThe demo wiki is out of date. Run: python scripts/demo.py")
        else:
            # The journal and the cache describe the old pages, and would take the new ones for hand edits.
            for stale in filter(Path.exists, (content, REPOSITORY / ".pkmwiki")):
                shutil.rmtree(stale)
            shutil.copytree(fresh, content)
            print("Wrote the demo wiki to content/.")


if __name__ == "__main__":
    main()
