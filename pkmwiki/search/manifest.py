"""The one file that says which segments make up the index. Replacing it commits a change."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pkmwiki.errors import PkmwikiError

# Raise it with any change to the files, to the documents or to their terms: an index of another version is rebuilt.
VERSION = 8
MANIFEST = "manifest.json"
TERMS, POSTINGS, DOCUMENTS, PAGES = ".trm", ".pst", ".docs", ".pages"
_REPLACE_ATTEMPTS = 50


class DamagedIndexError(PkmwikiError):
    """The index is missing, damaged or of another version. The next `sync` rebuilds it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"{folder}: the search index cannot be read; run the command again to rebuild it")


class SegmentEntry(NamedTuple):
    name: str
    documents: int
    sizes: dict[str, int]  # of its files, by extension
    checksum: int  # of its terms file; the other files are compressed, and checked as they are unpacked
    deleted: dict[str, list[int]]  # for each page that has changed or gone since, its first document and their number

    @property
    def live(self) -> int:
        return self.documents - sum(number for _, number in self.deleted.values())


def read_manifest(folder: Path) -> list[SegmentEntry] | None:
    """None unless the index is of this version and each of its files is there at full length."""
    try:
        saved = json.loads((folder / MANIFEST).read_bytes())
        entries = [SegmentEntry(*entry) for entry in saved["segments"]]
        whole = all(
            (folder / (entry.name + extension)).stat().st_size == size
            for entry in entries
            for extension, size in entry.sizes.items()
        )
        return entries if whole and saved["version"] == VERSION else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def write_manifest(folder: Path, entries: list[SegmentEntry]) -> None:
    draft = folder / f"{MANIFEST}.new"
    draft.write_text(json.dumps({"version": VERSION, "segments": entries}), encoding="utf-8")
    for _ in range(_REPLACE_ATTEMPTS):
        with suppress(PermissionError):  # Windows refuses while a reader has the file open.
            draft.replace(folder / MANIFEST)
            return
        time.sleep(0.02)
    draft.replace(folder / MANIFEST)


def discard(folder: Path) -> DamagedIndexError:
    """Have the next sync rebuild an index that proved damaged."""
    with suppress(OSError):
        (folder / MANIFEST).unlink()
    return DamagedIndexError(folder)
