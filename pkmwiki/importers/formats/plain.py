"""OpenAI's chat messages with optional ids and times: pkmwiki's own plain format."""

from collections.abc import Iterator
from typing import Any

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import as_json, first, flag, mapping, objects, string, text_of, unknown
from pkmwiki.model import Conversation, Message, ToolCall

ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "agent", "gpt"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
    "error": "error",
}
TIME_KEYS = ("created_at", "createdAt", "timestamp", "create_time", "created", "at", "time", "date")


def _recognises(export: Export) -> bool:
    return any(_is_message(record) or _is_chat(record) for record in export.sample)


def _is_message(record: Json) -> bool:
    return "role" in record and not {"content", "text", "parts", "tool_calls", "function_call"}.isdisjoint(record)


def _is_chat(record: Json) -> bool:
    return record.get("messages") == [] or any(map(_is_message, objects(record.get("messages"))))


def _read(export: Export) -> Iterator[Conversation]:
    loose: dict[str, list[Json]] = {}
    for record in export.records():
        if _is_chat(record):
            yield conversation_of(record, export)
        elif _is_message(record):
            loose.setdefault(string(first(record, "conversation_id", "chat_id", "session_id")), []).append(record)
        else:
            export.skip(UNKNOWN_RECORD)
    for chat, messages in loose.items():
        yield conversation_of({"id": chat, "messages": messages}, export)


def conversation_of(record: Json, export: Export) -> Conversation:
    entries = record.get("messages")
    export.skip(unknown("message", None), len(entries) - len(objects(entries)) if isinstance(entries, list) else 0)
    return Conversation(
        id=string(first(record, "id", "conversation_id")),
        source="plain",
        title=string(record.get("title")),
        started_at=export.time(first(record, *TIME_KEYS)),
        updated_at=export.time(first(record, "updated_at", "updatedAt", "update_time")),
        messages=tuple(message for entry in objects(entries) for message in messages_of(entry, export)),
        project=string(record.get("project")),
        folder=string(record.get("folder")),
        repository=string(record.get("repository")),
    )


def role_of(name: Any, export: Export) -> str:
    """Empty for one that is unknown, whose message is counted as left out."""
    role = ROLES.get(string(name).strip().lower(), "")
    export.skip(unknown("message", name), not role)
    return role


def as_formerly_read(chat: Json | list[Json], export: Export) -> Conversation:
    """A chat as this importer read it before its app had one of its own. Nothing is counted twice."""
    uncounted = Export(export.name, export.path, export.open, export.date_order)
    return conversation_of({"messages": chat} if isinstance(chat, list) else chat, uncounted)


def messages_of(entry: Json, export: Export) -> Iterator[Message]:
    """One message, preceded by any tool results that it carries as content blocks."""
    role = ROLES.get(string(entry.get("role")).strip().lower())
    if not role or not (_is_message(entry) or role == "tool"):
        export.skip("message without content" if role else unknown("message", entry.get("role")))
        return
    at = export.time(first(entry, *TIME_KEYS))
    content = first(entry, "content", "text", "parts")
    calls = [*objects(entry.get("tool_calls")), *objects([entry.get("function_call")])]
    if isinstance(content, list):
        calls += [block for block in objects(content) if block.get("type") == "tool_use"]
        yield from (tool_result(block, at, export) for block in objects(content) if block.get("type") == "tool_result")
        content = [block for block in content if mapping(block).get("type") not in ("tool_use", "tool_result")]
    yield Message(
        id=string(entry.get("id")),
        role=role,
        text=result_text(content, export) if role == "tool" else text_of(content, export),
        at=at,
        name=string(entry.get("name")).strip(),
        tool_calls=tuple(map(tool_call, calls)),
        tool_call_id=string(entry.get("tool_call_id")),
        is_error=flag(entry.get("is_error")),
    )


def tool_call(call: Json) -> ToolCall:
    """A call as OpenAI, Anthropic or Google spell it."""
    function = mapping(call.get("function")) or call
    arguments = first(function, "arguments", "input", "args")
    return ToolCall(
        string(first(call, "call_id", "tool_call_id", "id")), string(function.get("name")), as_json(arguments)
    )


def tool_result(block: Json, at: str | None, export: Export) -> Message:
    """One of Anthropic's `tool_result` blocks."""
    return Message(
        id="",
        role="tool",
        text=result_text(block.get("content"), export),
        at=at,
        name=string(block.get("name")),
        tool_call_id=string(block.get("tool_use_id")),
        is_error=flag(block.get("is_error")),
    )


def result_text(content: Any, export: Export) -> str:
    """A tool answers with text, with typed parts, or with any JSON."""
    parts = content if isinstance(content, list) else [content]
    typed = all(isinstance(part, str) or not {"type", "text"}.isdisjoint(mapping(part)) for part in parts)
    return text_of(content, export) if typed else as_json(content)


IMPORTER = Importer("plain", _recognises, _read)
