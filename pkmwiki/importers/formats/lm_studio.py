"""LM Studio's own conversation files."""

from collections.abc import Iterator

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import as_json, integer, mapping, objects, record_importer, string, text_of
from pkmwiki.importers.formats.plain import role_of
from pkmwiki.importers.markup import without_reasoning
from pkmwiki.model import Conversation, Message, ToolCall


def _fits(record: Json) -> bool:
    entries = objects(record.get("messages"))
    return any("versions" in entry and "role" not in entry for entry in entries) or (
        not entries and "perChatPredictionConfig" in record
    )


def _conversation(record: Json, export: Export) -> Conversation:
    messages = [Message("", "system", string(record.get("systemPrompt")))]
    for entry in objects(record.get("messages")):
        versions = dict(enumerate(objects(entry.get("versions"))))
        chosen = next((one for n, one in versions.items() if n == integer(entry.get("currentlySelected"))), None)
        messages += _messages(chosen or versions.get(len(versions) - 1, {}), export)
    return Conversation(
        id=string(record.get("createdAt")),  # in milliseconds; the app names the file after it
        source="lm-studio",
        title=string(record.get("name")),
        started_at=export.time(record.get("createdAt")),
        updated_at=export.time(record.get("assistantLastMessagedAt")),
        messages=tuple(messages),
    )


def _messages(version: Json, export: Export) -> Iterator[Message]:
    if not (role := role_of(version.get("role"), export)):
        return
    for step in objects(version.get("steps")) or [version]:
        if mapping(step.get("style")).get("type") == "thinking":
            continue
        content = step.get("content")
        for part in objects(content) or [{"text": string(content)}]:
            call_id, name = string(part.get("callId")), string(part.get("name"))
            if part.get("type") == "toolCallRequest":
                yield Message("", role, "", tool_calls=(ToolCall(call_id, name, as_json(part.get("parameters"))),))
            elif part.get("type") == "toolCallResult":
                yield Message("", "tool", as_json(part.get("content")), name=name, tool_call_id=call_id)
            elif not part.get("isStructural"):
                text = text_of(part, export)
                yield Message("", role, without_reasoning(text) if role == "assistant" else text)


IMPORTER = record_importer("lm-studio", _fits, _conversation)
