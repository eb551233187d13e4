"""Find the agent logs and downloaded exports in a home folder."""

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pkmwiki.importers import files
from pkmwiki.importers.export import Export
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.places import app_places
from pkmwiki.importers.registry import Registry

_DOWNLOAD_FOLDERS = ("Downloads", "Desktop", "Documents")
_DOWNLOAD_SUFFIXES = (".zip", ".json", ".jsonl", ".txt", ".md")
_COMPRESSED_SUFFIXES = (".tgz", ".tar.gz", ".json.gz", ".jsonl.gz")
# What shows that a folder is an unpacked export.
_UNPACKED = (
    "conversations.json",
    "conversations-[0-9]*.json",
    "_chat.txt",
    "chat-*-*-*.json",
    "ttl/*/export_data/*/prod-grok-backend.json",
    "*/Gemini*/*.json",
    "*/Gemini*/*.html",
)
_FILES_TRIED = 40
# Data sets and other people's projects look like these, so they are imported only when named.
_NOT_OFFERED = frozenset({"sharegpt", "memory-file", "auggy"})
_LARGEST_COMPRESSED = 200 << 20  # it must be unpacked to see what it holds


class Found(NamedTuple):
    path: Path
    format: str
    size: int  # in bytes


def find_exports(home: Path) -> list[Found]:
    """Look in the usual places, and recognise by content. Nothing is imported or changed."""
    registry = Registry()
    found = []
    for path in dict.fromkeys(_candidates(home)):
        name = _format_of(path, registry)
        # Outside Letronna's folder, a text with a lone § is more likely a contract than its memory.
        is_stray = (
            name == "letronna" and path.suffix in (".md", ".txt") and {".letronna", "Letronna"}.isdisjoint(path.parts)
        )
        if name and not is_stray:
            found.append(Found(path, name, _size(path)))
    return found


def _candidates(home: Path) -> Iterator[Path]:
    yield from app_places(home)
    for folder in _DOWNLOAD_FOLDERS:
        entries: list[Path] = []
        with suppress(OSError):
            entries = sorted((home / folder).iterdir())
        for path in entries:
            with suppress(OSError):
                if _may_be_export(path):
                    yield path


def _may_be_export(path: Path) -> bool:
    if path.is_dir():
        return path.name == "Google AI Studio" or any(next(path.glob(pattern), None) for pattern in _UNPACKED)
    name = path.name.lower()
    is_compressed = name.endswith(_COMPRESSED_SUFFIXES) and _size(path) < _LARGEST_COMPRESSED
    return path.is_file() and (is_compressed or name.endswith(_DOWNLOAD_SUFFIXES))


def _format_of(path: Path, registry: Registry) -> str | None:
    with closing(files.walk(path)) as walk:
        for export in islice((item for item in walk if isinstance(item, Export)), _FILES_TRIED):
            with suppress(UnreadableError):
                importer = registry.importer_for(export)
                if importer and importer.name not in _NOT_OFFERED:
                    return importer.name
    return None


def _size(path: Path) -> int:
    total = 0
    for file in [Path(folder, name) for folder, _, names in os.walk(path) for name in names] or [path]:
        with suppress(OSError):
            total += file.stat().st_size
    return total
