"""Mistral's Le Chat: a file for each chat, which is an array of messages."""

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import MEDIA, objects, record_importer, string
from pkmwiki.importers.formats.plain import as_formerly_read, messages_of
from pkmwiki.model import Conversation


def _fits(record: Json) -> bool:
    entries = objects(record.get("messages"))
    chats = {string(entry.get("chatId")) for entry in entries}
    return len(record) == len(chats) == 1 and "" not in chats


def _conversation(record: Json, export: Export) -> Conversation:
    entries = objects(record["messages"])
    export.formerly = as_formerly_read(record, export)
    export.skip(MEDIA, sum(len(objects(entry.get("files"))) for entry in entries))
    filled = (entry | {"content": entry.get("content") or entry.get("contentChunks") or ""} for entry in entries)
    messages = [message for entry in filled for message in messages_of(entry, export)]
    if all(message.at for message in messages):  # the file is in no order
        messages.sort(key=lambda message: (message.at or "", message.role != "user"))
    return Conversation(string(entries[0]["chatId"]), "mistral", messages=tuple(messages))


IMPORTER = record_importer("mistral", _fits, _conversation)
