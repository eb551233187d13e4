"""Mistral's Le Chat: a file for each chat, which is an array of messages."""

from collections.abc import Iterator

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import MEDIA, objects, record_importer, string
from pkmwiki.importers.formats.plain import as_formerly_read, messages_of
from pkmwiki.model import Conversation, Message


def _fits(record: Json) -> bool:
    entries = objects(record.get("messages"))
    chats = {string(entry.get("chatId")) for entry in entries}
    return len(record) == len(chats) == 1 and "" not in chats


def _conversation(record: Json, export: Export) -> Conversation:
    entries = objects(record["messages"])
    export.formerly = as_formerly_read(record, export)
    messages = [message for entry in entries for message in _messages(entry, export)]
    if all(message.at for message in messages):  # the file is in no order
        messages.sort(key=lambda message: (message.at or "", message.role != "user"))
    return Conversation(string(entries[0]["chatId"]), "mistral", messages=tuple(messages))


def _messages(entry: Json, export: Export) -> Iterator[Message]:
    """`content` repeats the text of `contentChunks`. A document that was written on the canvas follows its message."""
    export.skip(MEDIA, len(objects(entry.get("files"))))
    chunks = [chunk for chunk in objects(entry.get("contentChunks")) if chunk.get("type") == "text"]
    said = list(messages_of(entry | {"content": entry.get("content") or chunks}, export))
    yield from said
    for canvas in objects(entry.get("canvas")) if said else ():
        origin = "attachment" if said[-1].role == "user" else ""
        yield Message("", said[-1].role, string(canvas.get("content")), said[-1].at, origin=origin)


IMPORTER = record_importer("mistral", _fits, _conversation)
