"""Letronna's saved chats, and its memory files, whose entries are separated by a line that holds only `§`."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import first, folder_name, objects, string
from pkmwiki.importers.formats.plain import conversation_of
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.memories import entries, memory, snapshot
from pkmwiki.model import Conversation, Message

_SEPARATOR = re.compile(r"(?:^|(?<=\r))[ \t]*§[ \t]*(?:\r|$)", re.MULTILINE)
_USER_FILES = ("USER.md", "MEMORY.md")


def _is_session(record: Json) -> bool:
    return record.get("format") == "letronna-session"


def _file_name(export: Export) -> str:
    return export.path.stem + export.path.suffix.lower()


def _recognises(export: Export) -> bool:
    if export.sample:
        return any(map(_is_session, export.sample))
    # A file with a single entry has no separator, and only its name tells what it is.
    return _file_name(export) in ("USER.md", "SOUL.md") or ("§" in export.head and bool(_SEPARATOR.search(export.head)))


def _read(export: Export) -> Iterator[Conversation]:
    if not export.sample:
        yield _memory_file(export)
        return
    for record in export.records():
        if not _is_session(record):
            export.skip(UNKNOWN_RECORD)
        elif string(record.get("version", 1)) not in ("1", "1.0"):
            raise UnreadableError("a Letronna session of a version other than 1, which is not supported")
        else:
            messages = [_as_plain(entry) for entry in objects(record.get("messages"))]
            conversation = conversation_of({**record, "messages": messages}, export)
            workspace = string(record.get("workspace"))
            yield conversation._replace(project=folder_name(workspace), folder=workspace)


def _as_plain(entry: Json) -> Json:
    """A notice is the app speaking, whatever role it is filed under."""
    if entry.get("notice"):
        return {**entry, "role": "system", "content": string(first(entry, "content", "notice"))}
    return {**entry, "role": "error"} if entry.get("is_error") and entry.get("role") == "assistant" else entry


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
