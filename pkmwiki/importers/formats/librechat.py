"""LibreChat's export of a chat as JSON, flat or with each message's replies nested in it."""

from collections.abc import Iterator

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import (
    MEDIA,
    as_json,
    first,
    flag,
    mapping,
    objects,
    on_live_branch,
    record_importer,
    string,
    text_of,
)
from pkmwiki.importers.formats.plain import tool_call
from pkmwiki.model import Conversation, Message


def _fits(record: Json) -> bool:
    return any("isCreatedByUser" in entry for entry in objects(first(record, "messagesTree", "messages")))


def _conversation(record: Json, export: Export) -> Conversation:
    nodes: dict[str, Json] = {}
    waiting = objects(first(record, "messagesTree", "messages"))[::-1]
    while waiting:
        entry = waiting.pop()
        key = string(entry.get("messageId")) or f"message-{len(nodes)}"
        nodes[key] = entry
        waiting += ({"parentMessageId": key} | child for child in objects(entry.get("children"))[::-1])
    branch = on_live_branch(nodes, "parentMessageId", None, "createdAt", export)
    return Conversation(
        id=string(record.get("conversationId")),
        source="librechat",
        title=string(record.get("title")),
        messages=tuple(message for entry in branch for message in _messages(entry, export)),
    )


def _messages(entry: Json, export: Export) -> Iterator[Message]:
    role = "user" if flag(entry.get("isCreatedByUser")) else "error" if flag(entry.get("error")) else "assistant"
    turn = Message(string(entry.get("messageId")), role, "", export.time(entry.get("createdAt")))
    export.skip(MEDIA, len(objects(entry.get("files"))))
    for part in objects(entry.get("content")) or [{"text": entry.get("text")}]:
        if used := mapping(part.get("tool_call")):
            call = tool_call(used)
            yield turn._replace(tool_calls=(call,))
            yield Message("", "tool", as_json(used.get("output")), turn.at, tool_call_id=call.id)
        elif part.get("type") == "error":
            yield turn._replace(role="error", text=string(part.get("error")))
        elif part.get("type") != "think":
            yield turn._replace(text=text_of(part, export))


IMPORTER = record_importer("librechat", _fits, _conversation)
