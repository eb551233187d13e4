"""Keep forgotten things out when the same export is imported again. A tombstone holds none of their words."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from pkmwiki.model import GAP, Conversation, Message, Picture
from pkmwiki.store.ledger import Entry
from pkmwiki.text import digest

HEADING_PARTS = ("title", "project", "folder", "repository")  # of a conversation, that may hold words to forget


def place_of(conversation_key: str, message_id: str, part: str) -> str:
    """Names a chat's title, or a message's text, speaker or tool call, without saying what any is called."""
    return digest(conversation_key, message_id, part, length=16)


def parts_of(message: Message) -> dict[str, str]:
    extras = [*(f"{one.url} {one.title}" for one in message.citations), *(one.name for one in message.pictures)]
    return {"text": message.text, "name": message.name, "extras": "\n".join(extras)} | {
        f"call {number}": call.arguments for number, call in enumerate(message.tool_calls)
    }


def with_parts(message: Message, parts: dict[str, str]) -> Message:
    calls = tuple(call._replace(arguments=parts[f"call {n}"]) for n, call in enumerate(message.tool_calls))
    changed = message._replace(text=parts["text"], name=parts["name"], tool_calls=calls)
    return message if parts == parts_of(message) else _without_extras(changed)


def _without_extras(message: Message) -> Message:
    """Nobody can tell whether a picture or a cited page shows what was forgotten, so they go with it."""
    return message._replace(citations=(), pictures=(Picture(),) * len(message.pictures))


class Tombstones:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.ids: set[str] = set()
        self.claims: set[str] = set()  # keys
        self._gone: set[str] = set()
        self._marked: set[str] = set()
        self._spans: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for entry in entries:
            if entry.action == "forget":
                self.ids.add(entry.id)
                self.claims.update(entry.data.get("claims", ()))
                self._gone.update(entry.data.get("gone", ()))
                self._marked.update(entry.data.get("marked", ()))
                for place, start, length in entry.data.get("spans", ()):
                    self._spans[place].append((int(start), int(length)))

    def buries(self, conversation: Conversation) -> bool:
        return not self._gone.isdisjoint((digest(conversation.key), digest(conversation.scope)))

    def marks(self, conversation_key: str) -> bool:
        return digest(conversation_key) in self._marked

    def apply(self, conversation: Conversation) -> Conversation:
        """The chat with a gap wherever something was forgotten."""
        key = conversation.key
        if not self.marks(key):
            return conversation
        messages = tuple(
            with_parts(m, {part: self._gapped(text, place_of(key, m.id, part)) for part, text in parts_of(m).items()})
            for m in conversation.messages
        )
        heading: dict[str, Any] = {
            part: self._gapped(getattr(conversation, part), place_of(key, "", part)) for part in HEADING_PARTS
        }
        return conversation._replace(messages=tuple(map(_without_extras, messages)), **heading)

    def _gapped(self, text: str, place: str) -> str:
        if place not in self._spans:
            return text
        characters = list(text)
        for start, length in self._spans[place]:
            characters[start : start + length] = GAP * len(characters[start : start + length])
        return "".join(characters)
