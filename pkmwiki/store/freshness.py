"""Tell, without opening a page, whether anything changed since the index was last brought up to date."""

import marshal
import os
import zlib
from collections.abc import Mapping
from pathlib import Path

from pkmwiki.store.layout import CONTENT, ONTOLOGY, SETTINGS, cache_folder, cache_is_ours

Signature = int
LINK: Signature = 0


def signature(status: os.stat_result) -> Signature:
    # The change time gives away an edit that kept the size and put the old mtime back.
    return hash((status.st_mtime_ns, status.st_ctime_ns, status.st_size))


def scan(root: Path) -> dict[str, Signature]:
    """Every page and ledger entry. A symbolic link is listed as LINK, and not followed."""
    found: dict[str, Signature] = {}
    folders = [CONTENT]
    while folders:
        folder = folders.pop()
        endings = (".md", ".json") if folder.startswith(f"{CONTENT}/ledger") else (".md",)
        try:
            entries = os.scandir(root / folder)
        except (FileNotFoundError, NotADirectoryError):
            continue
        with entries:
            for entry in entries:
                name = entry.name
                if name[0] == ".":
                    continue
                if entry.is_symlink():
                    found[f"{folder}/{name}"] = LINK
                elif entry.is_dir():
                    folders.append(f"{folder}/{name}")
                elif name.endswith(endings):
                    try:
                        # Windows fills a directory entry from the folder's own, sometimes stale, record of the file.
                        found[f"{folder}/{name}"] = signature(os.stat(entry) if os.name == "nt" else entry.stat())
                    except FileNotFoundError:
                        continue
    return found


def stamp(root: Path, files: Mapping[str, Signature]) -> str:
    settings = [signature(os.stat(root / name)) for name in (SETTINGS, ONTOLOGY) if (root / name).exists()]
    return f"{len(files)}:{sum(files.values())}:{zlib.crc32(marshal.dumps(sorted(files), 2))}:{settings}"


def is_fresh(root: Path) -> bool:
    try:
        return cache_is_ours(root) and (cache_folder(root) / "fresh").read_text() == stamp(root, scan(root))
    except (OSError, ValueError):
        return False


def preview_file(root: Path) -> Path:
    """There while the index shows hand edits that no run has written yet."""
    return cache_folder(root) / "preview"


def mark_fresh(root: Path, files_stamp: str) -> None:
    (cache_folder(root) / "fresh").write_text(files_stamp)


def mark_stale(root: Path) -> None:
    (cache_folder(root) / "fresh").unlink(missing_ok=True)
