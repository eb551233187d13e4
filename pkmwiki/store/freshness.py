"""Tell, without opening a page, whether anything changed since the index was last brought up to date."""

import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pkmwiki.store.layout import CONTENT, ONTOLOGY, SETTINGS, cache_folder, cache_is_ours

Signature = int
LINK: Signature = 0
# Windows fills a directory entry from the folder's own, sometimes stale, record of the file.
_status: Callable[[os.DirEntry[str]], os.stat_result] = os.stat if os.name == "nt" else os.DirEntry.stat


def signature(status: os.stat_result) -> Signature:
    # The change time gives away an edit that kept the size and put the old mtime back.
    return hash((status.st_mtime_ns, status.st_ctime_ns, status.st_size))


def scan(root: Path) -> dict[str, Signature]:
    """Every page and ledger entry. A symbolic link is listed as LINK, and not followed.

    Nearly every command does this, and it is the main cost that grows with the wiki. No folder can be skipped, as
    saving a file in place leaves its folder's times alone.
    """
    found: dict[str, Signature] = {}
    folders = [CONTENT]
    while folders:
        folder = folders.pop()
        endings = (".md", ".json") if folder.startswith(f"{CONTENT}/ledger") else (".md",)
        with suppress(FileNotFoundError, NotADirectoryError), _entries(root / folder) as entries:
            for entry in entries:
                name = entry.name
                if name[0] == ".":
                    continue
                if entry.is_file(follow_symlinks=False):
                    try:
                        if name.endswith(endings):
                            found[f"{folder}/{name}"] = signature(_status(entry))
                    except FileNotFoundError:
                        continue
                elif entry.is_symlink():
                    found[f"{folder}/{name}"] = LINK
                elif entry.is_dir():
                    folders.append(f"{folder}/{name}")
    return found


@contextmanager
def _entries(folder: Path) -> Iterator[Iterator[os.DirEntry[str]]]:
    """Through the folder's descriptor, where there are such, each file's status is had without walking its path."""
    with ExitStack() as opened:
        if os.scandir not in os.supports_fd:
            yield opened.enter_context(os.scandir(folder))
        else:
            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
            opened.callback(os.close, descriptor)
            yield opened.enter_context(os.scandir(descriptor))


def stamp(root: Path, files: Mapping[str, Signature]) -> str:
    settings = [signature(os.stat(root / name)) for name in (SETTINGS, ONTOLOGY) if (root / name).exists()]
    paths = sum(map(zlib.crc32, "\0".join(files).encode(errors="surrogatepass").split(b"\0")))  # in any order
    return f"{len(files)}:{sum(files.values())}:{paths}:{settings}"


def is_fresh(root: Path, files_stamp: str = "") -> bool:
    """A caller that has just scanned the files gives their stamp."""
    try:
        marked = cache_is_ours(root) and (cache_folder(root) / "fresh").read_text()
        return marked == (files_stamp or stamp(root, scan(root)))
    except (OSError, ValueError):
        return False


def preview_file(root: Path) -> Path:
    """There while the index shows hand edits that no run has written yet."""
    return cache_folder(root) / "preview"


def mark_fresh(root: Path, files_stamp: str) -> None:
    (cache_folder(root) / "fresh").write_text(files_stamp)


def mark_stale(root: Path) -> None:
    (cache_folder(root) / "fresh").unlink(missing_ok=True)
