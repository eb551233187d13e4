"""OpenCode's database, its older folder of one file for each message and part, and its exports.

Version 1 keeps a message as `{info, parts}`. Version 2 keeps one flat object, which is put into that shape here.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from pkmwiki.importers import coding, database
from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import MEDIA, as_json, first, mapping, objects, string, text_of, unknown
from pkmwiki.importers.formats.plain import role_of
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.importers.working_folder import guessed_folder
from pkmwiki.model import Conversation, Message

_BOOKKEEPING = ("reasoning", "step-start", "step-finish", "snapshot", "patch", "agent", "retry", "compaction")
_V2_BOOKKEEPING = ("idle", "compaction", "system", "agent-switched", "model-switched", "location-switched")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)++)"', re.DOTALL)  # `opencode run` quotes its prompt


def _is_export(record: Json) -> bool:
    return isinstance(record.get("info"), dict) and any(
        "parts" in entry or {"type", "time"} <= entry.keys() for entry in objects(record.get("messages"))
    )


def _is_first_message(export: Export) -> bool:
    """A session in `storage/` is read when its first message is met. Its other files are only counted."""
    if export.path.parent.parent.name != "message" or not any({"sessionID", "role"} <= r.keys() for r in export.sample):
        return False
    return not export.file or export.file == min(export.file.parent.glob("[!.]*.json"), default=None)


def _recognises(export: Export) -> bool:
    return (
        any(map(_is_export, export.sample))
        or _is_first_message(export)
        or any(database.has_table(export, table, "id", "session_id", "data") for table in ("part", "session_message"))
    )


def _read(export: Export) -> Iterator[Conversation]:
    if database.is_database(export):
        yield from _from_database(export)
    elif not _is_first_message(export):
        for record in export.records():
            if _is_export(record):
                yield _conversation(record["info"], objects(record["messages"]), export)
            else:
                export.skip(UNKNOWN_RECORD)
    elif export.file:
        yield _from_storage(export.file.parent, export)
    else:
        raise UnreadableError("OpenCode's `storage` folder cannot be read inside an archive; unpack it first")


def _from_database(export: Export) -> Iterator[Conversation]:
    """Version 2 copies the sessions of version 1 into its own tables, and leaves the old ones as they were."""
    with database.opened(export) as stored:
        sessions: dict[str, Json] = {}
        for table in filter(stored.columns, ("session", "session_v2")):
            sessions |= {string(row.get("id")): row for row in stored.rows(f"SELECT * FROM {table}")}
        readers: dict[str, Callable[[database.Database, str], list[Json]]] = {}
        for table, reader in (("message", _v1_entries), ("session_message", _v2_entries)):
            listed = stored.rows(f"SELECT DISTINCT session_id FROM {table}") if stored.columns(table) else []
            readers |= {string(row["session_id"]): reader for row in listed}
        export.skip("blank conversation", len(sessions.keys() - readers.keys()))
        for key in sorted(readers):
            session, entries = sessions.get(key, {}), readers[key](stored, key)
            export.unread.note({"messages": entries})
            about = {"id": key, "time": {"created": session.get("time_created")}, "parentID": session.get("parent_id")}
            yield _conversation(session | about, entries, export)


def _v1_entries(stored: database.Database, session: str) -> list[Json]:
    parts: dict[str, list[Json]] = {}
    for part in stored.rows("SELECT * FROM part WHERE session_id = ? ORDER BY id", session):
        parts.setdefault(part["message_id"], []).append(stored.parsed(part["data"]))
    rows = stored.rows("SELECT * FROM message WHERE session_id = ? ORDER BY time_created, id", session)
    return [{"info": stored.parsed(row["data"]) | {"id": row["id"]}, "parts": parts.get(row["id"])} for row in rows]


def _v2_entries(stored: database.Database, session: str) -> list[Json]:
    parts: dict[str, list[Json]] = {}  # of a reply whose own row does not hold them
    if stored.columns("session_part"):
        for part in stored.rows("SELECT * FROM session_part WHERE session_id = ? ORDER BY ordinal", session):
            parts.setdefault(part["message_id"], []).append({"type": part["type"]} | stored.parsed(part["data"]))
    order = "seq" if "seq" in stored.columns("session_message") else "id"
    rows = stored.rows(f"SELECT * FROM session_message WHERE session_id = ? ORDER BY {order}", session)
    entries = (stored.parsed(row["data"]) | {"id": row["id"], "type": row.get("type")} for row in rows)
    return [entry | {"content": entry.get("content") or parts.get(string(entry["id"]))} for entry in entries]


def _from_storage(folder: Path, export: Export) -> Conversation:
    def records(pattern: str) -> list[Json]:
        names = sorted(path.relative_to(folder.parent.parent) for path in folder.parent.parent.glob(pattern))
        found = [export.record_beside(f"../../{name}") | {"file": name.stem} for name in names]
        export.skip("file of a session that cannot be read", sum(len(record) == 1 for record in found))
        return [record for record in found if len(record) > 1]

    messages = records(f"message/{folder.name}/[!.]*.json")
    messages.sort(key=lambda info: export.time(mapping(info.get("time")).get("created")) or "")
    entries = [{"info": info, "parts": records(f"part/{info['file']}/[!.]*.json")} for info in messages]
    export.unread.note({"messages": entries})
    return _conversation(next(iter(records(f"session/*/{folder.name}.json")), {"id": folder.name}), entries, export)


def _conversation(session: Json, entries: list[Json], export: Export) -> Conversation:
    entries = [
        entry if "info" in entry else _as_v1(entry) for entry in entries if entry.get("type") not in _V2_BOOKKEEPING
    ]
    messages = [message for entry in entries for message in _messages(entry, export)]
    folders = (mapping(mapping(entry.get("info")).get("path")).get("cwd") for entry in entries)
    ends = (export.time(mapping(mapping(entry.get("info")).get("time")).get("completed")) for entry in entries)
    directory = session.get("directory") or mapping(session.get("location")).get("directory")
    return Conversation(
        id=string(session.get("id")),
        source="opencode",
        title=string(session.get("title")),
        started_at=export.time(mapping(session.get("time")).get("created")),
        updated_at=max(filter(None, ends), default=None),
        messages=tuple(coding.as_subagents(messages) if session.get("parentID") else messages),
        folder=string(directory or next(filter(None, folders), "")) or guessed_folder(messages),
    )


def _as_v1(entry: Json) -> Json:
    role, parts = entry.get("type"), entry.get("content")
    if role == "shell":  # a command that the user typed
        output = mapping(entry.get("output")).get("output", entry.get("output"))
        state = {"status": "completed", "input": {"command": entry.get("command")}, "output": output, "metadata": entry}
        role, parts = "assistant", [{"type": "tool", "id": entry.get("id"), "name": "shell", "state": state}]
    elif role in ("user", "synthetic", "skill"):
        role, parts = "user", [{"type": "text", "text": entry.get("text"), "synthetic": role != "user"}]
        parts += [{"type": "file"}] * len(objects(entry.get("files")))
    return {"info": entry | {"role": role}, "parts": parts}


def _messages(entry: Json, export: Export) -> Iterator[Message]:
    info = mapping(entry.get("info"))
    if not (role := role_of(info.get("role"), export)):
        return
    at = export.time(mapping(info.get("time")).get("created"))
    for part in objects(entry.get("parts")):
        kind = part.get("type")
        if kind == "text":
            text = string(part.get("text"))
            if role == "user" and (quoted := _QUOTED.fullmatch(text)):
                text = quoted[1].replace('\\"', '"')
            origin = "injected" if role == "user" and part.get("synthetic") else ""
            yield Message(string(info.get("id")), role, text, at, origin=origin)
        elif kind == "tool":
            yield from _tool_run(part, at, export)
        elif kind not in _BOOKKEEPING:
            export.skip(MEDIA if kind == "file" else unknown("content", kind))
    yield Message("", "error", _error_text(info.get("error")), at)


def _tool_run(part: Json, at: str | None, export: Export) -> Iterator[Message]:
    state = mapping(part.get("state"))
    call = coding.call(first(part, "callID", "id"), first(part, "tool", "name"), state.get("input"))
    yield coding.asking(call, at)
    if state.get("status") in ("completed", "error"):
        output = (
            as_json(state.get("output")) or text_of(state.get("content"), export) or _error_text(state.get("error"))
        )
        code = mapping(state.get("metadata")).get("exit")
        yield coding.result(call, output, at, failed=state["status"] == "error", exit_code=code)


def _error_text(error: object) -> str:
    return string(error) or string((mapping(mapping(error).get("data")) or mapping(error)).get("message"))


IMPORTER = Importer("opencode", _recognises, _read)
