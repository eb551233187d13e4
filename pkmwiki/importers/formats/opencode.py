"""OpenCode's database, its older folder of one file for each message and part, and the output of `opencode export`."""

from collections.abc import Iterator
from pathlib import Path

from pkmwiki.importers import coding, database
from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import MEDIA, as_json, first, from_json, mapping, objects, string, unknown
from pkmwiki.importers.formats.plain import role_of
from pkmwiki.importers.limits import UnreadableError
from pkmwiki.model import Conversation, Message

_BOOKKEEPING = ("reasoning", "step-start", "step-finish", "snapshot", "patch", "agent", "retry", "compaction")


def _is_export(record: Json) -> bool:
    return isinstance(record.get("info"), dict) and any("parts" in one for one in objects(record.get("messages")))


def _is_first_message(export: Export) -> bool:
    """A session in `storage/` is read when its first message is met. Its other files are only counted."""
    if export.path.parent.parent.name != "message" or not any({"sessionID", "role"} <= r.keys() for r in export.sample):
        return False
    return not export.file or export.file == min(export.file.parent.glob("[!.]*.json"), default=None)


def _recognises(export: Export) -> bool:
    return (
        any(map(_is_export, export.sample))
        or _is_first_message(export)
        or database.has_table(export, "part", "message_id", "session_id", "data")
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
    with database.opened(export) as stored:
        rows = stored.rows("SELECT * FROM session") if stored.columns("session") else []
        sessions = {row.get("id"): row for row in rows}
        for row in stored.rows("SELECT DISTINCT session_id FROM message ORDER BY 1"):
            key, session = string(row["session_id"]), sessions.get(row["session_id"], {})
            parts: dict[str, list[Json]] = {}
            for part in stored.rows("SELECT * FROM part WHERE session_id = ? ORDER BY id", key):
                parts.setdefault(part["message_id"], []).append(from_json(part["data"]))
            entries = [
                {"info": from_json(message["data"]) | {"id": message["id"]}, "parts": parts.get(message["id"])}
                for message in stored.rows("SELECT * FROM message WHERE session_id = ? ORDER BY time_created, id", key)
            ]
            time = {"created": session.get("time_created")}
            yield _conversation(
                session | {"id": key, "time": time, "parentID": session.get("parent_id")}, entries, export
            )


def _from_storage(folder: Path, export: Export) -> Conversation:
    def records(pattern: str) -> list[Json]:
        names = sorted(path.relative_to(folder.parent.parent) for path in folder.parent.parent.glob(pattern))
        found = [export.record_beside(f"../../{name}") | {"file": name.stem} for name in names]
        export.skip("file of a session that cannot be read", sum(len(record) == 1 for record in found))
        return [record for record in found if len(record) > 1]

    messages = records(f"message/{folder.name}/[!.]*.json")
    messages.sort(key=lambda info: export.time(mapping(info.get("time")).get("created")) or "")
    entries = [{"info": info, "parts": records(f"part/{info['file']}/[!.]*.json")} for info in messages]
    return _conversation(next(iter(records(f"session/*/{folder.name}.json")), {"id": folder.name}), entries, export)


def _conversation(session: Json, entries: list[Json], export: Export) -> Conversation:
    if export.unread and not _is_export(export.sample[0] if export.sample else {}):
        export.unread.note({"messages": entries})
    folders = (mapping(mapping(entry.get("info")).get("path")).get("cwd") for entry in entries)
    by_agent = bool(session.get("parentID"))
    return Conversation(
        id=string(session.get("id")),
        source="opencode",
        title=string(session.get("title")),
        started_at=export.time(mapping(session.get("time")).get("created")),
        messages=tuple(message for entry in entries for message in _messages(entry, by_agent, export)),
        folder=string(session.get("directory") or next(filter(None, folders), "")),
    )


def _messages(entry: Json, by_agent: bool, export: Export) -> Iterator[Message]:
    info = mapping(entry.get("info"))
    if not (role := role_of(info.get("role"), export)):
        return
    at = export.time(mapping(info.get("time")).get("created"))
    for part in objects(entry.get("parts")):
        kind, state = part.get("type"), mapping(part.get("state"))
        if kind == "text":
            origin = "injected" if role == "user" and (by_agent or part.get("synthetic")) else ""
            yield Message(string(info.get("id")), role, string(part.get("text")), at, origin=origin)
        elif kind == "tool":
            yield coding.asking(call := coding.call(part.get("callID"), part.get("tool"), state.get("input")), at)
            if state.get("status") in ("completed", "error"):
                output, code = as_json(first(state, "output", "error")), mapping(state.get("metadata")).get("exit")
                yield coding.result(call, output, at, failed=state["status"] == "error", exit_code=code)
        elif kind not in _BOOKKEEPING:
            export.skip(MEDIA if kind == "file" else unknown("content", kind))
    yield Message("", "error", string(mapping(mapping(info.get("error")).get("data")).get("message")), at)


IMPORTER = Importer("opencode", _recognises, _read)
