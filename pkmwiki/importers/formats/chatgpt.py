"""ChatGPT's data export: each conversation is a tree, of which only the branch on screen counts."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import WEB_PAGE, Export, Json
from pkmwiki.importers.fields import (
    first,
    flag,
    live_branch,
    mapping,
    objects,
    record_importer,
    string,
    text_of,
    unknown,
)
from pkmwiki.importers.memories import listed_memories, memory
from pkmwiki.model import Citation, Conversation, Message, Picture, ToolCall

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
        export.skip(WEB_PAGE)
        return
    if role not in ("user", "assistant", "tool", "system") or {"parts", "text"}.isdisjoint(content):
        export.skip(unknown("message", kind or role))
        return
    parts = first(content, "parts", "text")
    pointers = [part for part in objects(parts) if part.get("content_type") == "image_asset_pointer"]
    text = text_of([part for part in parts if part not in pointers] if pointers else parts, export)
    pictures = _pictures(pointers, metadata, export)
    recipient = string(entry.get("recipient")) or "all"
    if role == "assistant" and recipient == "bio":
        yield memory(text, _MEMORY, at, message_id)
    elif role == "assistant" and recipient != "all":
        yield Message(message_id, role, "", at, tool_calls=(ToolCall(message_id, recipient, text),))
    elif role == "tool":
        status = string(mapping(metadata.get("aggregate_result")).get("status"))
        failed = kind == "system_error" or status.startswith(_FAILED_RUNS)
        if author.get("name") != "bio":
            yield Message(
                message_id, role, text, at, name=string(author.get("name")), is_error=failed, pictures=pictures
            )
    elif kind == "system_error":
        yield Message(message_id, "error", text, at)
    elif role == "user":
        yield Message(
            message_id, role, text, at, origin="attachment" if kind == "tether_quote" else "", pictures=pictures
        )
    else:
        citations = _citations(text, metadata)
        yield Message(message_id, role, _without_citations(text), at, citations=citations, pictures=pictures)


def _pictures(pointers: list[Json], metadata: Json, export: Export) -> tuple[Picture, ...]:
    """Those that were uploaded or generated, and the plots that a run of code drew."""
    plots = objects(mapping(metadata.get("aggregate_result")).get("messages"))
    addresses = [*(part.get("asset_pointer") for part in pointers), *(plot.get("image_url") for plot in plots)]
    names = {string(file.get("id")): string(file.get("name")) for file in objects(metadata.get("attachments"))}
    ids = dict.fromkeys(string(address).rpartition("://")[2] for address in addresses if address)
    return tuple(export.picture(file_id, names.get(file_id, "")) for file_id in ids)


def _citations(text: str, metadata: Json) -> tuple[Citation, ...]:
    """The pages behind the marks that `_without_citations` takes out, each at the place of its mark."""
    # The export's own offsets count other units than characters, so marks are found by their text or their order.
    ends = [mark.end() for mark in _CITATION.finditer(text)] if "【" in text else []
    listed = [mapping(one.get("metadata")) for one in objects(metadata.get("citations"))]
    found = list(zip(ends if len(ends) == len(listed) else [len(text)] * len(listed), listed, strict=True))
    end = 0
    for reference in objects(metadata.get("content_references")):
        mark = string(reference.get("matched_text"))
        if mark.strip() and (start := text.find(mark, end)) >= 0:
            end = start + len(mark)
            pages = objects(reference.get("items")) or [reference]
            found += [(end, one) for page in pages for one in (page, *objects(page.get("supporting_websites")))]
    titles = {(end, string(page.get("url"))): string(page.get("title")) for end, page in found if page.get("url")}
    return tuple(Citation(len(_without_citations(text[:end])), url, title) for (end, url), title in titles.items())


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
