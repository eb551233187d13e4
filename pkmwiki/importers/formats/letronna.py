"""Letronna's chats, and its memory files, whose entries are separated by a line that holds only `§`."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import first, folder_name, integer, log_lines, objects, string
from pkmwiki.importers.formats.plain import as_formerly_read, conversation_of
from pkmwiki.importers.identity import as_typed
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.memories import entries, memory, snapshot
from pkmwiki.model import USER, Conversation, Message
from pkmwiki.scopes import ScopeKind
from pkmwiki.text import digest

_SEPARATOR = re.compile(r"(?:^|(?<=\r))[ \t]*§[ \t]*(?:\r|$)", re.MULTILINE)
_USER_FILES = ("USER.md", "MEMORY.md")


def _is_session(record: Json) -> bool:
    return record.get("format") == "letronna-session"


def _is_live(export: Export) -> bool:
    return any(
        (record.get("type") == "head" and "created" in record)
        or (record.get("type") == "meta" and "workspace" in record)
        for record in export.sample
    )


def _file_name(export: Export) -> str:
    return export.path.stem + export.path.suffix.lower()


def _recognises(export: Export) -> bool:
    if export.sample:
        return _is_live(export) or any(map(_is_session, export.sample))
    # A file with a single entry has no separator, and only its name tells what it is.
    return _file_name(export) in ("USER.md", "SOUL.md") or ("§" in export.head and bool(_SEPARATOR.search(export.head)))


def _read(export: Export) -> Iterator[Conversation]:
    if not export.sample:
        yield _memory_file(export)
        return
    if _is_live(export):
        yield _live_chat(export)
        return
    for record in export.records():
        if not _is_session(record):
            export.skip(UNKNOWN_RECORD)
        elif string(record.get("version", 1)) not in ("1", "1.0"):
            raise UnreadableError("a Letronna session of a version other than 1, which is not supported")
        else:
            chat = _chat(record, objects(record.get("messages")), export)
            export.formerly = chat._replace(source="letronna")
            # Each export has a fresh id, so the chat is known by its title, its folder and its first exchange.
            opening = (as_typed(message.text) for message in chat.messages[:2])
            yield chat._replace(id=digest(chat.title, chat.folder, *opening, length=16))


def _live_chat(export: Export) -> Conversation:
    header: Json = {}
    written: list[Json] = []
    kept: list[Json] = []
    for record in log_lines(export.records(growing=True)):
        kind = record.get("type")
        if kind in ("head", "meta"):
            header |= record
        elif kind == "message":
            written.append(record)
            kept.append(record)
        elif kind == "rewind" and (length := integer(record.get("to"))) is not None:
            del kept[length:]
        elif kind not in ("paid", "summary", "auto"):
            export.skip(UNKNOWN_RECORD)
    export.formerly = as_formerly_read(written, export)
    chat = _chat(header, kept, export)
    chat = chat._replace(id=f"{chat.id or export.path.stem}-{string(header.get('created'))}")  # numbers are reused
    saves_to = string(header.get("memory_scope")).lower()
    if saves_to == "project" and chat.project:
        return chat._replace(scope=ScopeKind.PROJECT.named(chat.project))
    return chat._replace(scope=ScopeKind.CHAT.named(chat.id) if saves_to in ("project", "session", "chat") else USER)


def _chat(header: Json, messages: list[Json], export: Export) -> Conversation:
    chat = conversation_of({**header, "messages": [_as_plain(entry) for entry in messages]}, export)
    workspace = string(header.get("workspace"))
    updated = chat.updated_at or export.time(header.get("updated"))
    return chat._replace(project=folder_name(workspace), folder=workspace, updated_at=updated)


def _as_plain(entry: Json) -> Json:
    """A notice is the app speaking, whatever role it is filed under."""
    if entry.get("notice"):
        return {**entry, "role": "system", "content": string(first(entry, "content", "notice"))}
    failed = entry.get("role") == "failure" or (entry.get("is_error") and entry.get("role") == "assistant")
    return {**entry, "role": "error"} if failed else entry


def _memory_file(export: Export) -> Conversation:
    path, text = export.path, export.text()
    name = _file_name(export)
    label = f"Letronna {name}"
    if name == "SOUL.md":
        return snapshot(label, [Message("", "system", text.strip(), origin="instructions")])
    if path.parent.parent.name in ("projects", "workspaces"):
        project = path.parent.name
    else:
        project = "" if name in _USER_FILES or path.parent.name not in ("projects", "workspaces") else path.stem
    parts = _SEPARATOR.split(text) if _SEPARATOR.search(text) else entries(text)
    return snapshot(label, (memory(part, label) for part in parts), project=project)


IMPORTER = Importer("letronna", _recognises, _read)
