"""The local record of what each run changed. One durable commit here makes a run happen; the files follow."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from pkmwiki.errors import FileError
from pkmwiki.store import files
from pkmwiki.store.freshness import Signature, signature
from pkmwiki.store.layout import CONTENT, LOCAL, SETTINGS, inside, remove, working_file

FILE = "journal.sqlite"
KEPT_RUNS = 200
_ADVICE = "delete it, which loses only what `undo` and `restore` need"
_SCHEMA = """
CREATE TABLE IF NOT EXISTS runs (number INTEGER PRIMARY KEY, id TEXT, command TEXT, at TEXT, state TEXT);
CREATE TABLE IF NOT EXISTS changes (run INTEGER, path TEXT, before BLOB, after BLOB);
CREATE INDEX IF NOT EXISTS changes_by_run ON changes (run);
CREATE INDEX IF NOT EXISTS changes_by_path ON changes (path, run);
"""


class Change(NamedTuple):
    path: str
    before: bytes | None  # None: there was no such file
    after: bytes | None


class JournalRun(NamedTuple):
    number: int
    id: str
    command: str
    at: str
    state: str  # pending, applied, undone, or final for one that cannot be undone


def _pack(data: bytes | None) -> bytes | None:
    return None if data is None else zlib.compress(data, 1)


def _unpack(data: bytes | None) -> bytes | None:
    try:
        return None if data is None else zlib.decompress(data)
    except (zlib.error, TypeError):
        raise FileError(f"{LOCAL}/{FILE}", f"it is damaged; {_ADVICE}") from None


def damage(root: Path) -> FileError | None:
    """Reads the whole journal, so it is for `check` and for explaining a failure."""
    path = working_file(root, FILE)
    try:
        with closing(sqlite3.connect(path)) as database:
            if database.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok":
                return None
    except sqlite3.DatabaseError:
        pass
    return FileError(str(path), f"it is damaged; {_ADVICE}")


class Journal:
    def __init__(self, root: Path) -> None:
        self._root = root
        path = working_file(root, FILE)
        self._database = sqlite3.connect(path)
        try:
            self._database.executescript(f"PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; {_SCHEMA}")
        except sqlite3.DatabaseError as error:
            self.close()
            if isinstance(error, sqlite3.OperationalError):
                raise
            raise FileError(str(path), f"it is damaged ({error}); {_ADVICE}") from None

    def close(self) -> None:
        self._database.close()

    def record(
        self, run_id: str, command: str, at: str, changes: Iterable[Change], state: str = "pending", undoes: str = ""
    ) -> None:
        """Commit a run, or nothing if `changes` raises or is empty."""
        with self._database as database:
            query = "INSERT INTO runs (id, command, at, state) VALUES (?, ?, ?, ?)"
            number = database.execute(query, (run_id, command, at, state)).lastrowid
            rows = ((number, change.path, _pack(change.before), _pack(change.after)) for change in changes)
            if database.executemany("INSERT INTO changes VALUES (?, ?, ?, ?)", rows).rowcount < 1:
                database.rollback()
                return
            database.execute("UPDATE runs SET state = 'undone' WHERE id = ?", (undoes,))
            self._prune((number or 0) - KEPT_RUNS)

    def owe_purge(self, tombstone: str) -> None:
        """A `forget` has arrived from another clone. What it removed may still be here."""
        with self._database as database:
            database.execute(
                "INSERT INTO runs (id, command, at, state) VALUES (?, 'forget', '', 'applied')", (tombstone,)
            )

    def is_purge_owed(self) -> bool:
        return any(run.command == "forget" for run in self.runs("applied"))

    def _prune(self, last: int) -> None:
        """Old runs keep only what is still a page's latest version."""
        query = "UPDATE runs SET state = 'final' WHERE number <= ? AND state = 'applied'"
        self._database.execute(query, (last,))
        if last > 0 and last % 20 == 0:
            self._database.execute(
                "DELETE FROM changes WHERE run <= ? AND EXISTS "
                "(SELECT 1 FROM changes AS later WHERE later.path = changes.path AND later.run > changes.run)",
                (last,),
            )

    def replay(self) -> dict[str, Signature]:
        """Bring the files in line with every committed run. Returns the files that now hold what it wrote."""
        written: dict[str, Signature] = {}
        scratch = self._root / LOCAL / "scratch"
        for run in self.runs("pending"):
            scratch.unlink(missing_ok=True)
            folders: set[str] = set()
            for change in self.changes(run.number):
                target = self._target(change.path, folders)
                current = files.read_if_there(target)
                # Anything else was saved by the user in the meantime, and is theirs.
                if current in (change.before, change.after, b""):
                    if change.after is None:
                        self._delete(Path(target))
                        folders.clear()
                        continue
                    if current != change.after:
                        files.replace(target, change.after, scratch)
                    written[change.path] = signature(os.stat(target))
            with self._database as database:
                database.execute("UPDATE runs SET state = 'applied' WHERE number = ?", (run.number,))
        return written

    def _target(self, path: str, checked: set[str]) -> str:
        folder, _, name = path.rpartition("/")
        if path == SETTINGS:
            return str(inside(self._root, path))
        if not path.startswith(f"{CONTENT}/") or ".." in path.split("/") or "\\" in path or name.startswith("."):
            raise FileError(f"{LOCAL}/{FILE}", f"names a file outside the wiki's pages ({path}); delete it")
        if folder not in checked:
            inside(self._root, folder).mkdir(parents=True, exist_ok=True)
            checked.add(folder)
        return os.path.join(self._root, path)

    def _delete(self, target: Path) -> None:
        remove(target)
        # An emptied folder may bear a forgotten name. The folders right under content/ stay.
        with suppress(OSError):
            for folder in target.parents[: len(target.relative_to(self._root).parts) - 3]:
                folder.rmdir()

    def runs(self, state: str = "%") -> list[JournalRun]:
        rows = self._database.execute("SELECT * FROM runs WHERE state LIKE ? ORDER BY number", (state,))
        return [JournalRun(*row) for row in rows]

    def last_number(self) -> int:
        return self._database.execute("SELECT max(number) FROM runs WHERE state != 'final'").fetchone()[0] or 0

    def changes(self, number: int) -> Iterator[Change]:
        query = "SELECT path, before, after FROM changes WHERE run = ? ORDER BY rowid"
        for path, before, after in self._database.execute(query, (number,)):
            yield Change(path, _unpack(before), _unpack(after))

    def touched(self, number: int) -> list[tuple[str, str]]:
        """Each path that a run changed, and whether it was added, changed or removed."""
        verb = "CASE WHEN before IS NULL THEN 'added' WHEN after IS NULL THEN 'removed' ELSE 'changed' END"
        return self._database.execute(f"SELECT path, {verb} FROM changes WHERE run = ?", (number,)).fetchall()

    def versions(self, path: str) -> Iterator[tuple[int, Change]]:
        """The changes to one file with their runs' numbers, newest first."""
        query = "SELECT run, before, after FROM changes WHERE path = ? ORDER BY run DESC"
        for number, before, after in self._database.execute(query, (path,)):
            yield number, Change(path, _unpack(before), _unpack(after))

    def latest(self, path_ending: str) -> tuple[str, bytes] | None:
        """The last content that a file had, even if it has been deleted since."""
        query = "SELECT path, coalesce(after, before) FROM changes WHERE path LIKE ? ORDER BY run DESC LIMIT 1"
        row = self._database.execute(query, (f"%{path_ending}",)).fetchone()
        return (row[0], _unpack(row[1]) or b"") if row else None

    def purge(self) -> None:
        """Destroy every stored version, so that no run can be undone any more."""
        with self._database as database:
            database.execute("DELETE FROM changes")
            database.execute("UPDATE runs SET state = 'final' WHERE state = 'applied'")
        self._database.execute("VACUUM")
