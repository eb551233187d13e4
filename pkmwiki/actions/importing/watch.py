"""Follow folders of exports and the pages, by looking again every so often."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pkmwiki.store import freshness

SECONDS_BETWEEN_LOOKS = 0.7
# In a followed folder, only these are worth an error message when they cannot be read.
_EXPORT_ENDINGS = (".zip", ".json", ".jsonl", ".gz", ".xz", ".zst", ".md", ".txt", ".html", ".db", ".vscdb")


def _exports(root: Path, paths: Sequence[Path]) -> dict[Path, freshness.Signature]:
    files = [path for path in paths if not path.is_dir()]
    for folder, subfolders, names in (step for path in paths for step in os.walk(path)):
        subfolders[:] = [name for name in subfolders if Path(folder, name).resolve() != root]
        files += [Path(folder, name) for name in names if name.lower().endswith(_EXPORT_ENDINGS) and name[0] != "."]
    found = {}
    for file in files:
        with suppress(OSError):
            found[file] = freshness.signature(file.stat())
    return found


def _pages(root: Path) -> str:
    return freshness.stamp(root, freshness.scan(root))


def _has_edits(root: Path) -> bool:
    return not freshness.is_fresh(root) or freshness.preview_file(root).exists()


def changes(root: Path, paths: Sequence[Path]) -> Iterator[list[Path]]:
    """All of `paths` first. Then, for ever, the exports that changed: none when only a page did.

    A change counts once it has held still between two looks, so a download or a save is never read halfway.
    """
    handled = _exports(root, paths)
    yield [path for path in paths if not path.is_dir() or any(path in file.parents for file in handled)]
    exports, pages, pages_handled = handled, "", ""
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        exports_before, pages_before = exports, pages
        exports, pages = _exports(root, paths), _pages(root)
        ready = {path: mark for path, mark in exports.items() if exports_before.get(path) == mark != handled.get(path)}
        if ready or (pages == pages_before != pages_handled and _has_edits(root)):
            handled, pages_handled = handled | ready, pages
            yield sorted(ready)
