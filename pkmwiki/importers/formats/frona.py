"""Frona's chats, saved from its API: pages of `{messages, has_more}`."""

from collections.abc import Iterator

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import as_json, flag, objects, string, text_of, unknown
from pkmwiki.importers.formats.plain import tool_call
from pkmwiki.model import Conversation, Message

_ROLES = {"user": "user", "contact": "user", "agent": "assistant"}
_ROLES |= dict.fromkeys(("system", "taskcompletion", "livecall"), "system")


def _is_listed_chat(record: Json) -> bool:
    return {"id", "title", "created_at"} <= record.keys() and "messages" not in record


def _recognises(export: Export) -> bool:
    entries = [entry for record in export.sample for entry in objects(record.get("messages")) if "chat_id" in entry]
    if entries:
        return all(string(entry.get("role")) in _ROLES for entry in entries) or "has_more" in export.sample[0]
    return bool(export.sample) and all(map(_is_listed_chat, export.sample)) and "chat" in export.path.name.lower()


def _read(export: Export) -> Iterator[Conversation]:
    listed: dict[str, Json] = {}
    chats: dict[str, dict[str, Json]] = {}
    partial: dict[str, bool] = {}
    for record in export.records():
        if "title" in record:
            listed[string(record.get("id"))] = record
        elif "messages" not in record:
            export.skip(UNKNOWN_RECORD)
        for entry in objects(record.get("messages")):
            chat = string(entry.get("chat_id"))
            entries = chats.setdefault(chat, {})
            entries[string(entry.get("id")) or f"#{len(entries)}"] = entry
            partial[chat] = partial.get(chat, True) and flag(record.get("has_more"))
    export.skip("chat that is listed without its messages", len(listed.keys() - chats.keys()))
    export.skip("chat with more pages of messages; join them in one file", sum(partial.values()))
    for chat, entries in chats.items():
        messages = [message for entry in entries.values() for message in _messages(entry, export)]
        if all(message.at for message in messages):  # pages may come newest first
            messages.sort(key=lambda message: message.at or "")
        about = listed.get(chat, {})
        yield Conversation(
            # A lone page must not replace the other pages of its chat.
            id=f"{chat}-from-{next(iter(entries))}" if partial[chat] else chat,
            source="frona",
            title=string(about.get("title")),
            started_at=export.time(about.get("created_at")),
            messages=tuple(messages),
        )


def _messages(entry: Json, export: Export) -> Iterator[Message]:
    speaker = string(entry.get("role"))
    if speaker not in _ROLES:
        export.skip(unknown("message", speaker))
        return
    message_id, at = string(entry.get("id")), export.time(entry.get("created_at"))
    # The tools ran before the reply was written.
    for number, run in enumerate(objects(entry.get("tool_calls")), 1):
        call = tool_call(run)._replace(id=f"{message_id}-call-{number}")
        yield Message(call.id, "assistant", "", at, tool_calls=(call,))
        if "result" in run or "success" in run:
            failed = not flag(run.get("success", True))
            yield Message(f"{call.id}-result", "tool", as_json(run.get("result")), at, call.name, (), call.id, failed)
    # A contact is a third party, whose words must not pass for the user's.
    origin = "injected" if speaker == "contact" else ""
    yield Message(
        message_id, _ROLES[speaker], text_of(entry.get("content"), export), at, origin and speaker, origin=origin
    )


IMPORTER = Importer("frona", _recognises, _read)
