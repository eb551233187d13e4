"""Read one message with the turns around it, where the whole chat would be too much."""

from pathlib import Path
from typing import Any

from pkmwiki.actions.looking import browse
from pkmwiki.actions.looking.lookup import visible
from pkmwiki.actions.session import Session
from pkmwiki.days import local_day
from pkmwiki.errors import NotFoundError
from pkmwiki.marks import short_message_id
from pkmwiki.model import Message, Viewer
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store

_BEFORE, _AFTER = 1, 2
_NEIGHBOUR_CHARACTERS = 1000


def read_message(root: Path, name: str, viewer: Viewer) -> dict[str, Any]:
    store = Session(root).read()
    if not names_message(store, name, viewer):
        return browse.read(root, name, viewer)
    page, messages, place = locate(store, name, viewer)
    shown = [
        _shown(page, message, is_whole=number == place)
        for number, message in enumerate(messages)
        if place - _BEFORE <= number <= place + _AFTER
    ]
    markdown = "\n\n".join([f"# {page.record.label}", *shown])
    found = {"id": f"{page.id}#{messages[place].id}", "scope": page.record.scope, "path": page.path}
    return found | {"title": page.record.title, "page_type": "message", "markdown": markdown}


def names_message(store: Store, name: str, viewer: Viewer) -> bool:
    """A chat's own id may have a # in it too."""
    has_anchor = name.startswith("conversation/") and "#" in name
    is_chat = any(page.id == name for page in visible(store, "conversation", viewer))
    return name.startswith("message/") or (has_anchor and not is_chat)


def locate(store: Store, name: str, viewer: Viewer) -> tuple[Stored, tuple[Message, ...], int]:
    """The chat, its messages, and the place among them of the one that a full or short id names."""
    for page in visible(store, "conversation", viewer):
        if name.startswith((f"{page.id}#", short_message_id(f"{page.id}#").rpartition("-")[0])):
            messages = store.transcript(page.path).messages
            for place, message in enumerate(messages):
                if name in (full_id := f"{page.id}#{message.id}", short_message_id(full_id)):
                    return page, messages, place
    raise NotFoundError(f"no message has the id {name!r}")


def _shown(page: Stored, message: Message, *, is_whole: bool) -> str:
    text = "\n".join(filter(None, [message.text, *(f"{call.name} {call.arguments}" for call in message.tool_calls)]))
    if not is_whole and len(text) > _NEIGHBOUR_CHARACTERS:
        text = text[:_NEIGHBOUR_CHARACTERS] + "…"
    day = local_day(message.at or page.record.started_at)
    heading = " · ".join(filter(None, (message.role, message.name, message.origin, day, f"#{message.id}")))
    return "\n".join([f"### {' '.join(heading.split())}", *(f"> {line}".rstrip() for line in text.splitlines())])
