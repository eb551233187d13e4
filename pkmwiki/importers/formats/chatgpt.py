"""ChatGPT's data export: each conversation is a tree, of which only the branch on screen counts."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import first, flag, live_branch, mapping, record_importer, string, text_of, unknown
from pkmwiki.importers.memories import listed_memories, memory
from pkmwiki.model import Conversation, Message, ToolCall

_MEMORY = "ChatGPT memory"
_REASONING = frozenset({"thoughts", "reasoning_recap"})
_WEB_PAGES = frozenset({"tether_browsing_display", "sonic_webpage"})
_FAILED_RUNS = ("failed", "cancelled", "error")
_CITATION = re.compile(r" ?【[^【】†]{0,40}†[^【】]{0,300}】")
_MARKED_RUN = re.compile("( ?)\ue200([^\ue200\ue201]*)\ue201")
_ENTITY_NAME = re.compile('entity\ue202\\["[^"]*", ?"([^"]*)"')
_STRAY_MARKS = re.compile("[\ue200-\ue206]")


def _fits(record: Json) -> bool:
    nodes = record.get("mapping")
    if not isinstance(nodes, dict) or not nodes:
        return "mapping" in record and "current_node" in record
    return any("message" in mapping(node) for node in nodes.values())


def _conversation(record: Json, export: Export) -> Conversation | None:
    if flag(record.get("is_do_not_remember")):
        export.skip("chat marked as not to be remembered")
        return None
    nodes = {key: mapping(node) for key, node in mapping(record["mapping"]).items()}
    branch = live_branch(
        {key: string(node.get("parent")) for key, node in nodes.items()},
        string(record.get("current_node")),
        lambda key: export.time(mapping(nodes[key].get("message")).get("create_time")),
    )
    entries = [(key, entry) for key in branch if (entry := mapping(nodes[key].get("message")))]
    messages = [m for key, entry in entries for m in _messages(entry, string(entry.get("id")) or key, export)]
    return Conversation(
        id=string(first(record, "conversation_id", "id")),
        source="chatgpt",
        title=string(record.get("title")),
        started_at=export.time(record.get("create_time")),
        updated_at=export.time(record.get("update_time")),
        messages=tuple(messages),
    )


def _messages(entry: Json, message_id: str, export: Export) -> Iterator[Message]:
    author, content, metadata = (mapping(entry.get(key)) for key in ("author", "content", "metadata"))
    role, kind = string(author.get("role")), string(content.get("content_type"))
    at = export.time(entry.get("create_time"))
    if kind == "user_editable_context" or metadata.get("is_user_system_message"):
        for part, text in _custom_instructions(content, metadata).items():
            yield Message(f"{message_id}-{part}", "user", text, at, origin="instructions")
        return
    if kind == "model_editable_context":
        yield from listed_memories(string(content.get("model_set_context")), _MEMORY, export)
        return
    if kind in _REASONING or flag(metadata.get("is_visually_hidden_from_conversation")):
        return
    if kind in _WEB_PAGES:
        export.skip("web page that the assistant looked at")
        return
    if role not in ("user", "assistant", "tool", "system") or {"parts", "text"}.isdisjoint(content):
        export.skip(unknown("message", kind or role))
        return
    text = text_of(first(content, "parts", "text"), export)
    recipient = string(entry.get("recipient")) or "all"
    if role == "assistant" and recipient == "bio":
        yield memory(text, _MEMORY, at, message_id)
    elif role == "assistant" and recipient != "all":
        yield Message(message_id, role, "", at, tool_calls=(ToolCall(message_id, recipient, text),))
    elif role == "tool":
        status = string(mapping(metadata.get("aggregate_result")).get("status"))
        failed = kind == "system_error" or status.startswith(_FAILED_RUNS)
        if author.get("name") != "bio":
            yield Message(message_id, role, text, at, name=string(author.get("name")), is_error=failed)
    elif kind == "system_error":
        yield Message(message_id, "error", text, at)
    elif role == "user":
        yield Message(message_id, role, text, at, origin="attachment" if kind == "tether_quote" else "")
    else:
        yield Message(message_id, role, _without_citations(text), at)


def _custom_instructions(content: Json, metadata: Json) -> dict[str, str]:
    clean = mapping(metadata.get("user_context_message_data"))
    return {
        "profile": string(clean.get("about_user_message")) or _unwrapped(string(content.get("user_profile"))),
        "instructions": string(clean.get("about_model_message"))
        or _unwrapped(string(content.get("user_instructions"))),
    }


def _unwrapped(text: str) -> str:
    """The user's words stand between fences, after the vendor's preamble."""
    return text.partition("```")[2].rpartition("```")[0].strip() if text.count("```") > 1 else text


def _without_citations(text: str) -> str:
    if "【" in text:
        text = _CITATION.sub("", text)
    return text if text.isascii() else _STRAY_MARKS.sub("", _MARKED_RUN.sub(_visible_words, text))


def _visible_words(run: re.Match[str]) -> str:
    entity = _ENTITY_NAME.match(run[2])
    return run[1] + entity[1] if entity else ""


IMPORTER = record_importer("chatgpt", _fits, _conversation)
