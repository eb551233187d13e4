"""Prompts that Google AI Studio saves to Drive."""

from collections.abc import Iterator

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import MEDIA, as_json, first, mapping, objects, record_importer, string, text_of, unknown
from pkmwiki.importers.formats.plain import ROLES
from pkmwiki.model import Conversation, Message, ToolCall

_MEDIA_KEYS = ("drive", "inline", "youtube")


def _conversation(record: Json, export: Export) -> Conversation:
    instruction = text_of(first(mapping(record.get("systemInstruction")), "text", "parts"), export)
    return Conversation(
        id=string(record.get("id")),
        source="ai-studio",
        title=string(record.get("title")) or export.path.name.removesuffix(".json"),
        started_at=export.time(record.get("createTime")),
        updated_at=export.time(record.get("updateTime")),
        messages=(Message("", "system", instruction), *_messages(mapping(record["chunkedPrompt"]), export)),
    )


def _messages(prompt: Json, export: Export) -> Iterator[Message]:
    for chunk in objects(prompt.get("chunks")):
        role, at = ROLES.get(string(chunk.get("role"))), export.time(chunk.get("createTime"))
        if chunk.get("isThought"):
            continue
        if not role:
            export.skip(unknown("message", chunk.get("role")))
        elif code := mapping(chunk.get("executableCode")):
            yield Message("", role, "", at, tool_calls=(ToolCall("", "code_execution", as_json(code)),))
        elif result := mapping(chunk.get("codeExecutionResult")):
            failed = result.get("outcome") != "OUTCOME_OK"
            yield Message("", "tool", string(result.get("output")), at, is_error=failed)
        elif "text" in chunk or "parts" in chunk:
            yield Message("", role, text_of(first(chunk, "text", "parts"), export), at)
        else:
            export.skip(MEDIA if any(key.startswith(_MEDIA_KEYS) for key in chunk) else unknown("content", None))


IMPORTER = record_importer("ai-studio", lambda record: "chunkedPrompt" in record, _conversation)
