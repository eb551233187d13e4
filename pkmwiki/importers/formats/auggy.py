"""Auggy's memory: the operator's two Markdown files, and a SQLite table of what it knows about each peer."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pkmwiki.importers import limits
from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import string
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.memories import entries, memory, snapshot
from pkmwiki.model import USER, Conversation, Message
from pkmwiki.scopes import ScopeKind

_IDENTITY, _BEHAVIOURS = "identity.md", "learned-behaviors.md"
_JOURNAL_MODE = slice(18, 20)  # in a database's header; 1, 1 is a rollback journal


def _is_database(export: Export) -> bool:
    return export.head.startswith("SQLite format 3\0")


def _recognises(export: Export) -> bool:
    if not _is_database(export):
        return export.path.name in (_IDENTITY, _BEHAVIOURS)
    try:
        with closing(_connect(export)) as database:
            is_table = database.execute("SELECT 1 FROM sqlite_master WHERE name = 'entries' AND type = 'table'")
            columns = {row["name"] for row in database.execute("PRAGMA table_info(entries)")}
            return bool(is_table.fetchone()) and {"id", "content", "peer_id"} <= columns
    except sqlite3.Error as error:
        raise UnreadableError(f"the SQLite database cannot be read: {error}") from None


def _connect(export: Export) -> sqlite3.Connection:
    path = Path(export.path)
    if Path(f"{path}-wal").is_file():  # the newest rows of a database in use are in that file
        database = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
    else:  # a copy in memory works inside an archive too, and leaves no files beside the original
        with export.open() as stream:
            data = bytearray(stream.read(limits.DATABASE_BYTES + 1))
        if len(data) > limits.DATABASE_BYTES:
            raise UnreadableError(f"over the limit of {limits.DATABASE_BYTES // limits.MEGABYTE} MB for a database")
        data[_JOURNAL_MODE] = b"\1\1"
        database = sqlite3.connect(":memory:")
        database.deserialize(data)
    database.row_factory = sqlite3.Row
    database.text_factory = lambda raw: raw.decode("utf-8", "replace")
    database.execute("PRAGMA trusted_schema = OFF")
    return database


def _read(export: Export) -> Iterator[Conversation]:
    label = f"Auggy {export.path.name}"
    if _is_database(export):
        yield from _peers(export)
    elif export.path.name == _IDENTITY:
        yield snapshot(label, [Message("", "system", export.text().strip(), origin="instructions")])
    else:
        yield snapshot(label, (Message("", "user", entry, origin="instructions") for entry in entries(export.text())))


def _peers(export: Export) -> Iterator[Conversation]:
    try:
        with closing(_connect(export)) as database:
            rows: list[Json] = [dict(row) for row in database.execute("SELECT * FROM entries ORDER BY id")]
    except sqlite3.Error as error:
        raise UnreadableError(f"the SQLite database cannot be read: {error}") from None
    times = [export.time(row.get("created_at")) for row in rows]
    # The database's own latest moment stands for now, so that the result does not depend on the day of the import.
    now = max(filter(None, times), default="")
    peers: dict[str, list[Message]] = {}
    for row, at in sorted(zip(rows, times, strict=True), key=lambda pair: pair[1] or ""):
        expiry = export.time(row.get("expires_at"))
        if row.get("superseded_by") or (expiry and expiry <= now):
            export.skip("memory that was superseded or has expired")
        else:
            entry = memory(string(row["content"]), "Auggy memory", at, string(row["id"]))
            peers.setdefault(string(row["peer_id"]), []).append(entry)
    for peer, messages in sorted(peers.items()):
        title, scope = (f"Auggy memory of {peer}", ScopeKind.PEER.named(peer)) if peer else ("Auggy memory", USER)
        yield snapshot(title, messages, scope=scope)


IMPORTER = Importer("auggy", _recognises, _read)
