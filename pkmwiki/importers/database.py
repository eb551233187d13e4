"""Read an app's SQLite database, also while the app has it open, and never write to it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pkmwiki import decoding
from pkmwiki.importers import limits
from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import mapping, string
from pkmwiki.importers.limits import UnreadableError

_JOURNAL_MODE = slice(18, 20)  # in a database's header
_ROLLBACK_JOURNAL = b"\1\1"


def is_database(export: Export) -> bool:
    return export.head.startswith("SQLite format 3\0")


class Database:
    def __init__(self, connection: sqlite3.Connection, export: Export) -> None:
        self._connection, self._export = connection, export

    def rows(self, query: str, *parameters: str) -> list[Json]:
        """All at once, because a query that is left open can keep the app from writing."""
        return [dict(row) for row in self._connection.execute(query, parameters)]

    def parsed(self, cell: object) -> Json:
        """The JSON object in a cell of text or bytes. A damaged one is counted."""
        text = decoding.decode_loosely(cell) if isinstance(cell, bytes) else string(cell)
        try:
            return mapping(json.loads(text.lstrip("\ufeff") or "null"))
        except (ValueError, RecursionError):
            self._export.skip("row of the database that is not valid JSON")
            return {}

    def columns(self, table: str) -> set[str]:
        """Empty for a view, which could run for ever."""
        query = "SELECT c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name = ?"
        return {row["name"] for row in self.rows(query, table)}


@contextmanager
def opened(export: Export) -> Iterator[Database]:
    try:
        with closing(_in_place(export.file) if export.file else _in_memory(export)) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = decoding.decode_loosely
            connection.execute("PRAGMA trusted_schema = OFF")
            yield Database(connection, export)
    except sqlite3.Error as error:
        advice = "; close its app, and try again" if "locked" in str(error) else ""
        raise UnreadableError(f"the SQLite database cannot be read: {error}{advice}") from None


def has_table(export: Export, table: str, *columns: str) -> bool:
    if not is_database(export):
        return False
    with opened(export) as database:
        return set(columns) <= database.columns(table)


def _in_place(file: Path) -> sqlite3.Connection:
    path = file.resolve()
    with path.open("rb") as stream:
        has_log = stream.read(_JOURNAL_MODE.stop)[_JOURNAL_MODE] != _ROLLBACK_JOURNAL
    # The newest rows of a database in use are in its write-ahead log. Where that is gone the app has closed it, and
    # an ordinary reader would leave a new log beside it.
    is_closed = has_log and not Path(f"{path}-wal").exists()
    return sqlite3.connect(f"{path.as_uri()}?mode=ro{'&immutable=1' if is_closed else ''}", uri=True)


def _in_memory(export: Export) -> sqlite3.Connection:
    with export.open() as stream:
        data = bytearray(stream.read(limits.DATABASE_BYTES + 1))
    if len(data) > limits.DATABASE_BYTES:
        limit = limits.DATABASE_BYTES // limits.MEGABYTE
        raise UnreadableError(f"over the limit of {limit} MB for a database in an archive; unpack it first")
    data[_JOURNAL_MODE] = _ROLLBACK_JOURNAL
    connection = sqlite3.connect(":memory:")
    connection.deserialize(data)
    return connection
