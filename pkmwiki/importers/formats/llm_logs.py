"""The output of `llm logs --json`: a row for each exchange."""

from collections.abc import Iterator

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import MEDIA, as_json, objects, string
from pkmwiki.importers.formats.plain import tool_call
from pkmwiki.model import Conversation, Message


def _fits(record: Json) -> bool:
    return {"conversation_id", "prompt", "response"} <= record.keys()


def _read(export: Export) -> Iterator[Conversation]:
    chats: dict[str, list[tuple[str, str, list[Message]]]] = {}
    titles: dict[str, str] = {}
    for row in export.records():
        if not _fits(row):
            export.skip(UNKNOWN_RECORD)
            continue
        row_id, at = string(row.get("id")), export.time(row.get("datetime_utc"))
        at = at and str(at)  # a plain string counts as UTC; without a zone it would pass for local time
        chat = string(row["conversation_id"]) or row_id
        titles[chat] = string(row.get("conversation_name"))
        chats.setdefault(chat, []).append((at or "", row_id, list(_messages(row, row_id, at, export))))
    for chat, rows in chats.items():
        rows.sort(key=lambda row: row[:2])
        messages = tuple(message for _, _, exchange in rows for message in exchange)
        yield Conversation(chat, "llm", titles[chat], messages=messages)


def _messages(row: Json, row_id: str, at: str | None, export: Export) -> Iterator[Message]:
    export.skip(MEDIA, len(objects(row.get("attachments"))))
    yield Message(row_id and f"{row_id}-system", "system", string(row.get("system")), at)
    for result in objects(row.get("tool_results")):
        name, call_id = string(result.get("name")), string(result.get("tool_call_id"))
        yield Message("", "tool", as_json(result.get("output")), at, name, (), call_id, bool(result.get("exception")))
    for fragment in objects(row.get("prompt_fragments")):
        yield Message("", "user", string(fragment.get("content")), at, origin="attachment")
    yield Message(row_id, "user", string(row["prompt"]), at)
    calls = tuple(map(tool_call, objects(row.get("tool_calls"))))
    yield Message(row_id and f"{row_id}-response", "assistant", string(row["response"]), at, tool_calls=calls)


IMPORTER = Importer("llm", lambda export: any(map(_fits, export.sample)), _read)
