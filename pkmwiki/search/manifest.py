"""The file that names the index's parts and their files. It tells a sound index from a damaged or half-written one."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pkmwiki.errors import PkmwikiError
from pkmwiki.store.in_use import retried

# Raise it with any change to the documents, their rows or their terms: an index of another version is rebuilt.
VERSION = 14
MANIFEST = "manifest.json"


class DamagedIndexError(PkmwikiError):
    """The index is missing, damaged or of another version. The next `sync` rebuilds it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"{folder}: the search index cannot be read; run the command again to rebuild it")


class Manifest(NamedTuple):
    parts: dict[str, dict[str, int]]  # by the name of a part's folder, the size of each of its files
    ontology: str  # its fingerprint, since its nouns and types are indexed though no page changes with them
    zone: str  # in which its days are counted
    entity_types: list[str]
    version: int = VERSION


def read_manifest(folder: Path) -> Manifest | None:
    try:
        manifest = Manifest(**json.loads((folder / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return manifest if manifest.version == VERSION else None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    draft = folder / f"{MANIFEST}.new"
    draft.write_text(json.dumps(manifest._asdict()), encoding="utf-8")
    retried(lambda: draft.replace(folder / MANIFEST), folder / MANIFEST)


def file_sizes(part: Path) -> dict[str, int]:
    try:
        with os.scandir(part) as entries:
            return {entry.name: os.stat(entry).st_size for entry in entries if entry.is_file()}
    except OSError:
        return {}


def discard(folder: Path) -> DamagedIndexError:
    """Have the next sync rebuild an index that proved damaged."""
    with suppress(OSError):
        (folder / MANIFEST).unlink()
    return DamagedIndexError(folder)
