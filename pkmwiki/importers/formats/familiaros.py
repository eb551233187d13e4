"""FamiliarOS, formerly OpenPets. No schema is published, so its files are read by their apparent fields."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import first, objects, string
from pkmwiki.importers.formats.plain import ROLES, TIME_KEYS, conversation_of
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.memories import memory, snapshot
from pkmwiki.model import Conversation, Message

_FILE_NAME = re.compile(r"(?:familiaros|openpets)-(?:memory|chat-history|chat-conversations)\b.*\.json", re.IGNORECASE)
_FACT_KINDS = ("note", "identity", "preference", "user_profile")
_TEXT_KEYS = ("text", "content", "message", "fact", "value")
_LISTS = ("facts", "entries", "memories", "items", "messages", "history", "conversations")
_MEMORY = "FamiliarOS memory"


def _entries(record: Json) -> list[Json]:
    """The entries in a record, which may be a wrapper, lists by conversation id, or an entry itself."""
    for key in _LISTS:
        if isinstance(record.get(key), list):
            chat = {"conversationId": record["id"]} if "id" in record else {}
            return [chat | entry for entry in objects(record[key])]
    if record and all(isinstance(value, list) for value in record.values()):
        return [{"conversationId": chat} | entry for chat, value in record.items() for entry in objects(value)]
    return [record]


def _is_fact(entry: Json) -> bool:
    return first(entry, "kind", "type") in _FACT_KINDS and isinstance(first(entry, *_TEXT_KEYS), str)


def _recognises(export: Export) -> bool:
    if _FILE_NAME.fullmatch(export.path.name):
        return True
    entries = [entry for record in export.sample for entry in _entries(record)]
    return bool(entries) and all(_is_fact(entry) and "kind" in entry for entry in entries)


def _read(export: Export) -> Iterator[Conversation]:
    facts: list[Message] = []
    chats: dict[str, list[Json]] = {}
    listed = unfit = 0
    is_memory_file = "-memory" in export.path.name.lower()  # where any kind of entry is a fact
    for entry in (entry for record in export.records() for entry in _entries(record)):
        role, text = string(first(entry, "role", "kind", "type", "sender")), first(entry, *_TEXT_KEYS)
        if _is_fact(entry) or (is_memory_file and isinstance(text, str) and role not in ROLES):
            at = export.time(first(entry, "updatedAt", "updated_at", *TIME_KEYS))
            facts.append(memory(text, _MEMORY, at, string(entry.get("id"))))
        elif role in ROLES and isinstance(text, str):
            chat = string(first(entry, "conversationId", "conversation_id"))
            chats.setdefault(chat, []).append({**entry, "role": role, "content": text})
        elif "title" in entry:
            listed += 1
        else:
            unfit += 1
    if unfit and not (facts or chats or listed):
        raise UnreadableError("not laid out as expected: each entry should have a `kind` or a `role`, and a `text`")
    export.skip(UNKNOWN_RECORD, unfit)
    export.skip("chat that is listed without its messages", listed)
    if facts:
        yield snapshot(_MEMORY, facts)
    for chat, messages in chats.items():
        yield conversation_of({"id": chat, "messages": messages}, export)


IMPORTER = Importer("familiaros", _recognises, _read)
