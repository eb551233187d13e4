"""The pages as the last run left them, parsed and indexed, so that a command loads only those that it asks for.

It is a cache: deleting it loses nothing.
"""

import marshal
import os
import pickle
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.model import LIVE, ME, Claim
from pkmwiki.store import keys
from pkmwiki.store.freshness import Signature, signature
from pkmwiki.store.layout import cache_folder
from pkmwiki.store.lock import PATIENCE_SECONDS
from pkmwiki.store.pages.entity_page import ClaimRow, row_of
from pkmwiki.store.pages.stored import Stored

_SCHEMA = f"""
CREATE TABLE pages (
    number INTEGER PRIMARY KEY, path TEXT UNIQUE, id TEXT, kind TEXT, digest TEXT, has_problem INTEGER,
    scope TEXT, said_at TEXT, weight REAL,  -- only for a live claim
    keys BLOB, page BLOB
);
CREATE INDEX by_id ON pages (id);
CREATE INDEX by_kind ON pages (kind, path, digest);
CREATE INDEX with_problems ON pages (has_problem) WHERE has_problem;
CREATE INDEX by_weight ON pages (scope, weight, said_at, id) WHERE scope NOT NULL;
CREATE INDEX by_age ON pages (scope, said_at, id) WHERE scope NOT NULL;
CREATE TABLE keys (kind TEXT, key TEXT, number INTEGER, PRIMARY KEY (kind, key, number)) WITHOUT ROWID;
CREATE TABLE claim_rows (entity, {", ".join(ClaimRow._fields)}, PRIMARY KEY (entity, said_at, id)) WITHOUT ROWID;
CREATE TABLE state (signatures BLOB, basis BLOB);
"""
_DAMAGE = (sqlite3.DatabaseError, pickle.UnpicklingError, EOFError)

Found = list[tuple[str, bytes]]  # paths, each with its pickled page


class Reasoned(NamedTuple):
    """What reasoning asks to have kept beside the pages of a run."""

    keys_of: Callable[[Any], Iterable[str]]  # more keys for a record
    weight_of: Callable[[Claim], float]  # how much a claim says about its owner
    basis: object  # what the next run needs in order to settle only its own changes; None if it must replay all


class Catalog:
    """The caller has made sure that the cache is this user's own, which is what makes pickle safe here."""

    def __init__(self, root: Path, version: str) -> None:
        """Needs the wiki's lock. What was cached under another `version` is dropped."""
        self._path, self._version = cache_folder(root) / "catalog.sqlite", version
        self._connections: dict[int, sqlite3.Connection] = {}  # by process, as one must not cross a fork
        self.seal = ""  # changes with every save
        with suppress(OSError, ValueError):
            self.seal = self._seal_file.read_text()
        # SQLite notices damage only in the parts that it reads, which may be late in a command.
        if not (self._path.exists() and self.seal.startswith(self._state_of_file())):
            self._start_empty()
        self._query("SELECT 1 FROM state")  # opens the file

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_connections": {}}

    @property
    def _seal_file(self) -> Path:
        return self._path.with_suffix(".seal")

    def _state_of_file(self) -> str:
        return f"{self._version}:{signature(self._path.stat())}:"

    def _seal(self) -> None:
        self.seal = self._state_of_file() + os.urandom(8).hex()
        self._seal_file.write_text(self.seal)

    def _start_empty(self) -> None:
        for stale in self._path.parent.glob(f"{self._path.name}*"):
            stale.unlink()
        with self._database() as database:
            database.executescript(f"BEGIN; {_SCHEMA}")
            database.execute("INSERT INTO state VALUES (?, ?)", (marshal.dumps({}), pickle.dumps(None)))
            database.commit()
        self._seal()

    @contextmanager
    def _noticing_damage(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            if isinstance(error, sqlite3.OperationalError):  # such as a full disk
                raise
            self._seal_file.unlink(missing_ok=True)
            damage = sqlite3.DatabaseError(f"{self._path.name} is damaged")
            damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise damage from error

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with self._noticing_damage():
            if os.getpid() not in self._connections:
                database = sqlite3.connect(self._path, timeout=PATIENCE_SECONDS, check_same_thread=False)
                weakref.finalize(self, database.close)
                database.execute("PRAGMA synchronous = OFF")
                self._connections[os.getpid()] = database
            yield self._connections[os.getpid()]

    def close(self) -> None:
        """A later query opens it again."""
        if database := self._connections.pop(os.getpid(), None):
            database.close()

    def _query(self, query: str, *values: object) -> list[Any]:
        with self._database() as database:
            return database.execute(query, values).fetchall()

    def unpack(self, data: bytes) -> Any:
        try:
            return pickle.loads(data)
        except _DAMAGE:
            with self._noticing_damage():
                raise

    def signatures(self) -> dict[str, Signature]:
        """Each page's file as it was then. They are one value, as every command needs them all."""
        with self._noticing_damage():
            found: dict[str, Signature] = marshal.loads(self._query("SELECT signatures FROM state")[0][0])
        return found

    def basis(self) -> Any:
        return self.unpack(self._query("SELECT basis FROM state")[0][0])

    def everything(self) -> Found:
        return self._query("SELECT path, page FROM pages")

    def at(self, path: str) -> Found:
        return self._query("SELECT path, page FROM pages WHERE path = ?", path)

    def with_id(self, page_id: str) -> Found:
        return self._query("SELECT path, page FROM pages WHERE id = ?", page_id)

    def of_kind(self, kind: str) -> Found:
        return self._query("SELECT path, page FROM pages WHERE kind = ?", kind)

    def with_problems(self) -> Found:
        return self._query("SELECT path, page FROM pages WHERE has_problem")

    def with_key(self, kind: str, key: str) -> Found:
        query = "SELECT path, page FROM keys JOIN pages USING (number) WHERE keys.kind = ? AND key = ?"
        return self._query(query, kind, key)

    def keys_starting(self, kind: str, start: str) -> list[str]:
        query = "SELECT DISTINCT key FROM keys WHERE kind = ? AND key > ? AND key < ?"
        return [key for (key,) in self._query(query, kind, start, start + "\U0010ffff")]

    def shared_ids(self) -> list[str]:
        return [key for (key,) in self._query("SELECT id FROM pages WHERE id != '' GROUP BY id HAVING count(*) > 1")]

    def digests(self, kind: str) -> list[tuple[str, str]]:
        return self._query("SELECT path, digest FROM pages WHERE kind = ? AND id != ''", kind)

    def claim_rows(self, entity_id: str) -> list[ClaimRow]:
        query = f"SELECT {', '.join(ClaimRow._fields)} FROM claim_rows WHERE entity = ?"
        return list(map(ClaimRow._make, self._query(query, entity_id)))

    def claim_scopes(self) -> list[str]:
        return [scope for (scope,) in self._query("SELECT DISTINCT scope FROM pages WHERE scope NOT NULL")]

    def leading_claims(self, scope: str, weightiest: int, newest: int) -> Found:
        query = "SELECT path, page FROM pages WHERE scope = ? ORDER BY {} said_at DESC, id DESC LIMIT ?"
        by_weight = self._query(query.format("weight DESC,"), scope, weightiest)
        return by_weight + self._query(query.format(""), scope, newest)

    def save(
        self, pages: Collection[Stored], gone: Iterable[str], signatures: dict[str, Signature], reasoned: Reasoned
    ) -> None:
        """`signatures` are those of all the pages that it holds afterwards."""
        with self._database() as database, database:
            for path in (*gone, *(page.path for page in pages)):
                self._delete(database, path)
            numbers: dict[tuple[str, str], list[int]] = defaultdict(list)
            for page in pages:
                page_keys = keys.of_page(page).union(reasoned.keys_of(page.record))
                number = self._insert(database, page, page_keys, reasoned)
                for key in page_keys:
                    numbers[page.kind, key].append(number)
            in_order = ((*key, number) for key in sorted(numbers) for number in numbers[key])
            database.executemany("INSERT INTO keys VALUES (?, ?, ?)", in_order)
            state = (marshal.dumps(signatures, 2), pickle.dumps(reasoned.basis))
            database.execute("UPDATE state SET signatures = ?, basis = ?", state)
        self._seal()

    def _delete(self, database: sqlite3.Connection, path: str) -> None:
        for number, packed, data in database.execute("SELECT number, keys, page FROM pages WHERE path = ?", (path,)):
            page = self.unpack(data)
            entries = ((page.kind, key, number) for key in self.unpack(packed))
            database.executemany("DELETE FROM keys WHERE kind = ? AND key = ? AND number = ?", entries)
            rows = (row[:3] for row in _claim_rows(page))
            database.executemany("DELETE FROM claim_rows WHERE entity = ? AND said_at = ? AND id = ?", rows)
        database.execute("DELETE FROM pages WHERE path = ?", (path,))

    def _insert(self, database: sqlite3.Connection, page: Stored, page_keys: set[str], reasoned: Reasoned) -> int:
        claim = page.record if isinstance(page.record, Claim) and page.record.status in LIVE else None
        ranking = (claim.scope, claim.said_at, reasoned.weight_of(claim)) if claim else (None, None, None)
        described = (page.path, page.id, page.kind, page.digest, bool(page.problem), *ranking)
        values = (*described, pickle.dumps(page_keys, 5), pickle.dumps(page, 5))
        blanks = ", ".join("?" * len(ClaimRow._fields))
        database.executemany(f"REPLACE INTO claim_rows VALUES (?, {blanks})", _claim_rows(page))
        return database.execute("INSERT INTO pages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid or 0


def _claim_rows(page: Stored) -> list[tuple[object, ...]]:
    if not isinstance(page.record, Claim):
        return []
    row = row_of(page.record)
    return [(entity_id, *row) for entity_id in page.record.entities or (ME,)]
