"""Claude.ai's export: conversations, and beside them projects and memories."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import MEDIA, first, live_branch, mapping, objects, string, text_of, unknown
from pkmwiki.importers.formats.plain import ROLES, tool_call, tool_result
from pkmwiki.importers.memories import listed_memories, snapshot
from pkmwiki.model import Citation, Conversation, Message, Picture
from pkmwiki.scopes import ScopeKind

_MEMORY = "Claude memory"
_PLACEHOLDER = re.compile(r"```\nThis block is not supported on your current device yet\.\n```\n*")
_PICTURE_NAME = re.compile(r"\.(?:png|jpe?g|gif|webp|heic)$", re.IGNORECASE)
_THINKING = re.compile(r"<antThinking>[^<]*</antThinking>\s*")
_ARTIFACT_TAG = re.compile(r"</?antArtifact\b[^<>]*>")


def _is_project(record: Json) -> bool:
    return "prompt_template" in record and "uuid" in record


def _is_memory(record: Json) -> bool:
    return "conversations_memory" in record or "project_memories" in record


def _recognises(export: Export) -> bool:
    return any("chat_messages" in record or _is_project(record) or _is_memory(record) for record in export.sample)


def _read(export: Export) -> Iterator[Conversation]:
    for record in export.records():
        if "chat_messages" in record:
            yield _conversation(record, export)
        elif _is_memory(record):
            yield from _memories(record, export)
        elif not _is_project(record):
            export.skip(UNKNOWN_RECORD)
        elif record.get("is_starter_project"):
            export.skip("example project that came with the account")
        else:
            yield _project(record, export)


def _conversation(record: Json, export: Export) -> Conversation:
    entries = objects(record["chat_messages"])
    by_id = {string(entry.get("uuid")): entry for entry in entries}
    parents = {key: string(entry.get("parent_message_uuid")) for key, entry in by_id.items()}
    leaf = string(record.get("current_leaf_message_uuid"))
    replies_have_parents = all(parents[key] for key, entry in by_id.items() if entry.get("sender") == "assistant")
    is_tree = any(parent in by_id for parent in parents.values()) or (leaf in by_id and all(parents.values()))
    if is_tree and replies_have_parents and len(by_id) == len(entries):
        entries = [by_id[key] for key in live_branch(parents, leaf, lambda k: export.time(by_id[k].get("created_at")))]
    return Conversation(
        id=string(record.get("uuid")),
        source="claude-ai",
        title=string(record.get("name")),
        started_at=export.time(record.get("created_at")),
        updated_at=export.time(record.get("updated_at")),
        messages=tuple(message for entry in entries for message in _messages(entry, export)),
        project=string(mapping(record.get("project")).get("name")),
    )


def _messages(entry: Json, export: Export) -> Iterator[Message]:
    role = ROLES.get(string(entry.get("sender")))
    if not role:
        export.skip(unknown("message", entry.get("sender")))
        return
    turn = Message(string(entry.get("uuid")), role, "", export.time(entry.get("created_at")))
    blocks = objects(entry.get("content"))
    if not any(block.get("type") == "text" and block.get("text") for block in blocks):
        flat = string(first(entry, "text", "content"))
        for block in blocks:
            flat = flat.replace(string(block.get("thinking")), "")
        blocks = [{"type": "text", "text": _PLACEHOLDER.sub("", flat)}, *blocks]
    # The export names each uploaded picture, but does not hold it.
    names = (string(file.get("file_name")) for file in objects(entry.get("files")))
    pictures = tuple(Picture(name) for name in names if role == "user" and _PICTURE_NAME.search(name))
    pending = turn._replace(pictures=pictures)
    for block in blocks:
        if block.get("type") == "tool_use":
            pending = pending._replace(tool_calls=(*pending.tool_calls, tool_call(block)))
        elif block.get("type") == "tool_result":
            yield pending
            yield tool_result(block, turn.at, export)
            pending = turn
        elif text := text_of(block, export):
            if role == "assistant":
                text = _ARTIFACT_TAG.sub("", _THINKING.sub("", text))
            before = f"{pending.text}\n\n" if pending.text else ""
            citations = (*pending.citations, *_citations(block, len(before), len(text)))
            pending = pending._replace(text=before + text, citations=citations)
    yield pending
    for attachment in objects(entry.get("attachments")):
        name, text = string(attachment.get("file_name")), string(attachment.get("extracted_content"))
        yield Message("", "user", f"{name}\n\n{text}" if name and text else text, turn.at, origin="attachment")
    export.skip(MEDIA, len(objects(entry.get("files"))))


def _citations(block: Json, start: int, length: int) -> Iterator[Citation]:
    for cited in objects(block.get("citations")):
        source, end = mapping(cited.get("details")) | cited, cited.get("end_index")
        if url := string(source.get("url")):
            offset = min(max(end, 0), length) if isinstance(end, int) else length
            yield Citation(start + offset, url, string(source.get("title")))


def _project(record: Json, export: Export) -> Conversation:
    name, project_id = string(record.get("name")), string(record["uuid"])
    updated = export.time(record.get("updated_at"))
    own = [
        Message(key, "user", string(record.get(key)), updated, origin="instructions")
        for key in ("description", "prompt_template")
    ]
    documents = [
        Message(string(doc.get("uuid")), "user", string(doc.get("content")), updated, origin="attachment")
        for doc in objects(record.get("docs"))
    ]
    return Conversation(
        id=project_id,
        source="claude-ai",
        title=f"Project: {name}",
        started_at=export.time(record.get("created_at")),
        updated_at=updated,
        messages=(*own, *documents),
        project=name,
        scope=ScopeKind.PROJECT.named(name or project_id),
    )


def _memories(record: Json, export: Export) -> Iterator[Conversation]:
    yield snapshot(_MEMORY, listed_memories(string(record.get("conversations_memory")), _MEMORY, export))
    for project, text in mapping(record.get("project_memories")).items():
        yield snapshot(f"{_MEMORY} of a project", listed_memories(string(text), _MEMORY, export), project=project)


IMPORTER = Importer("claude-ai", _recognises, _read)
