"""One writer at a time. SQLite's own lock works across threads and systems, and dies with its process."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from pkmwiki.errors import RefusedError
from pkmwiki.store.layout import LOCAL, inside, is_read_only, local_folder, working_file
from pkmwiki.text import timestamp

PATIENCE_SECONDS = 600


@contextmanager
def _held(path: Path, patience: float) -> Iterator[None]:
    give_up = time.monotonic() + patience
    # Short waits in a loop, because Ctrl-C cannot interrupt a wait inside SQLite.
    with closing(sqlite3.connect(path, timeout=min(patience, 0.2), isolation_level=None)) as database:
        while True:
            try:
                database.execute("PRAGMA journal_mode = OFF")
                database.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if time.monotonic() >= give_up:
                    raise RefusedError("another pkmwiki command is still writing; see `pkmwiki status`") from None
        yield


@contextmanager
def writing(root: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    with _held(working_file(root, "lock"), patience):
        yield


@contextmanager
def announced(root: Path, command: str) -> Iterator[None]:
    """Let `status` see a long command while it runs."""
    name = f"running-{os.getpid()}-{os.urandom(4).hex()}"
    lock, note = local_folder(root) / name, root / LOCAL / f"{name}.json"
    try:
        with _held(lock, 5):
            note.write_text(json.dumps({"command": command, "pid": os.getpid(), "started_at": timestamp()}))
            yield
    finally:
        note.unlink(missing_ok=True)
        lock.unlink(missing_ok=True)


def running(root: Path) -> list[dict[str, Any]]:
    """The announced commands that are alive. What a killed one left behind is cleared away."""
    alive = []
    for note in () if is_read_only(root) else sorted((root / LOCAL).glob("running-*.json")):
        lock = inside(root, f"{LOCAL}/{note.stem}")
        try:
            with _held(lock, 0):
                note.unlink(missing_ok=True)
            lock.unlink(missing_ok=True)
        except RefusedError:
            with suppress(OSError, ValueError):
                alive.append(json.loads(note.read_text()))
    return alive


def is_taken(root: Path) -> bool:
    try:
        with writing(root, 0):
            return False
    except RefusedError:
        return True
