"""Record that a page, a message or a reference was of use."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pkmwiki.actions.looking import passage, searching
from pkmwiki.actions.looking.lookup import find
from pkmwiki.actions.session import Session
from pkmwiki.model import Viewer
from pkmwiki.store import cites
from pkmwiki.store.store import Store


def cite(root: Path, names: Sequence[str], viewer: Viewer) -> list[dict[str, Any]]:
    session = Session(root)
    store = session.read()
    ids = list(dict.fromkeys(_hit_id(store, name.strip(), viewer) for name in names))
    with session.locked():
        counts = cites.add(root, ids)
    return [{"id": key, "cites": counts[key]} for key in ids]


def _hit_id(store: Store, name: str, viewer: Viewer) -> str:
    if name.startswith("reference/"):
        return str(searching.read_reference(store.root, name, viewer)["id"])
    if passage.names_message(store, name, viewer):
        page, messages, place = passage.locate(store, name, viewer)
        return f"{page.id}#{messages[place].id}"
    return find(store, name, viewer=viewer).id
