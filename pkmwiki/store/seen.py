"""The claims, playbooks and entities whose pages this copy has had. Only such a page can have been deleted here.

The list is in the cache, which is trusted only where it was made. Sync tools carry the journal to other machines.
"""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from pkmwiki.store.layout import SETTINGS, cache_folder, distrust_cache
from pkmwiki.store.pages.stored import Stored

_SCHEMA = "CREATE TABLE IF NOT EXISTS seen (path TEXT, key TEXT, kind TEXT, PRIMARY KEY (path, key)) WITHOUT ROWID"


def _run(root: Path, statement: str, rows: Iterable[tuple[str, ...]] | None = None) -> list[tuple[str, str, str]]:
    try:
        with closing(sqlite3.connect(cache_folder(root) / "seen.sqlite")) as database, database:
            database.executescript(f"PRAGMA synchronous = OFF; {_SCHEMA}")
            return (database.execute(statement) if rows is None else database.executemany(statement, rows)).fetchall()
    except sqlite3.DatabaseError:
        # Until the next command rebuilds the cache, no page counts as deleted, which loses nothing.
        distrust_cache(root)
        return []


def _keys(page: Stored) -> list[str]:
    if page.kind == "playbook" and page.id:
        return [run.key for run in page.record.runs]
    if page.kind == "entity" and page.id:
        return [page.id]
    return [page.record.key] if page.kind == "claim" and page.id else []


def update(root: Path, present: Iterable[Stored] = (), removed: Iterable[str] = ()) -> None:
    rows = [(page.path, key, page.kind) for page in present for key in _keys(page)]
    paths = [(path,) for path in {*removed, *(row[0] for row in rows)}]
    if paths:
        _run(root, "DELETE FROM seen WHERE path = ?", paths)
        _run(root, "REPLACE INTO seen VALUES (?, ?, ?)", rows)


def pages(root: Path) -> list[tuple[str, str, str]]:
    """A path, a claim's or a run's key or an entity's id, and the kind of page."""
    return _run(root, "SELECT path, key, kind FROM seen")


def checked_out(root: Path) -> set[str]:
    """The claims' keys and entities' ids whose pages git put here, which a clone has had before any command ran.

    Running git would obey the repository's configuration, so its index is read as it is. Each name there follows 62
    bytes of the file's status. The inode in them shows that the index was not brought here by a sync tool.
    """
    with suppress(OSError):
        index = (root / ".git" / "index").read_bytes()
        name = index.rfind(f"{SETTINGS}\0".encode())
        is_local = name > 62 and int.from_bytes(index[name - 42 : name - 38]) == (root / SETTINGS).stat().st_ino % 2**32
        if is_local and not (root / ".git" / "info" / "sparse-checkout").exists():
            claims = re.findall(rb"content/claims/[^\0]*-([0-9a-f]{10})\.md\0", index)
            entities = (b"entity/" + name for name in re.findall(rb"content/entities/([^\0/]*)\.md\0", index))
            return {key.decode(errors="replace") for key in (*claims, *entities)}
    return set()
