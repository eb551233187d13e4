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
    settings = objects(mapping(record.get("perChatPredictionConfig")).get("fields"))
    prompts = (one.get("value") for one in settings if one.get("key") == "llm.prediction.systemPrompt")
    messages = [Message("", "system", string(record.get("systemPrompt") or next(prompts, "")))]
    for entry in objects(record.get("messages")):
        versions = objects(entry.get("versions")) or [{}]
        chosen = integer(entry.get("currentlySelected"))
        messages += _messages(versions[chosen if chosen is not None and 0 <= chosen < len(versions) else -1], export)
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
        content = step.get("content")
        if mapping(step.get("style")).get("type") == "thinking":
            export.unread.account_for(text_of(content, export))
            continue
        for part in objects(content) or [{"text": string(content)}]:
            call_id, name = string(part.get("callId")), string(part.get("name"))
            if part.get("type") == "toolCallRequest":
                yield Message("", role, "", tool_calls=(ToolCall(call_id, name, as_json(part.get("parameters"))),))
            elif part.get("type") == "toolCallResult":
                yield Message("", "tool", as_json(part.get("content")), name=name, tool_call_id=call_id)
            elif not part.get("isStructural"):
                export.unread.account_for(text := text_of(part, export))
                yield Message("", role, without_reasoning(text) if role == "assistant" else text)


IMPORTER = record_importer("lm-studio", _fits, _conversation)
