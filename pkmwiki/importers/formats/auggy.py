"""Auggy's memory: the operator's two Markdown files, and a SQLite table of what it knows about each peer."""

from collections.abc import Iterator

from pkmwiki.importers import database
from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.fields import string
from pkmwiki.importers.memories import entries, memory, snapshot
from pkmwiki.model import USER, Conversation, Message
from pkmwiki.scopes import ScopeKind

_IDENTITY, _BEHAVIOURS = "identity.md", "learned-behaviors.md"


def _recognises(export: Export) -> bool:
    return export.path.name in (_IDENTITY, _BEHAVIOURS) or database.has_table(
        export, "entries", "id", "content", "peer_id"
    )


def _read(export: Export) -> Iterator[Conversation]:
    label = f"Auggy {export.path.name}"
    if database.is_database(export):
        yield from _peers(export)
    elif export.path.name == _IDENTITY:
        yield snapshot(label, [Message("", "system", export.text().strip(), origin="instructions")])
    else:
        yield snapshot(label, (Message("", "user", entry, origin="instructions") for entry in entries(export.text())))


def _peers(export: Export) -> Iterator[Conversation]:
    with database.opened(export) as peer_memory:
        rows = peer_memory.rows("SELECT * FROM entries ORDER BY id")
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
