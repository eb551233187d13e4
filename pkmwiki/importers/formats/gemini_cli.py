"""Gemini CLI's sessions: one JSON object, or in newer versions a log of changes."""

import re
from collections.abc import Iterator

from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import as_json, first, mapping, objects, string, text_of, unknown
from pkmwiki.importers.formats.plain import tool_call
from pkmwiki.model import Conversation, Message

_ROLES = {"user": "user", "gemini": "assistant", "info": "system", "warning": "system", "error": "error"}
_INLINED_FILES = "--- Content from referenced files ---"
_FAILED_COMMAND = re.compile(r"^Exit Code: -?[1-9]", re.MULTILINE)


def _recognises(export: Export) -> bool:
    return any("sessionId" in record and "projectHash" in record for record in export.sample)


def _read(export: Export) -> Iterator[Conversation]:
    header: Json = {}
    entries: dict[str, Json] = {}
    for record in export.records(growing=not any("messages" in record for record in export.sample)):
        if "$rewindTo" in record:
            while string(record["$rewindTo"]) in entries:
                entries.popitem()
        elif "$set" in record or "projectHash" in record:
            if header and record.get("sessionId", header.get("sessionId")) != header.get("sessionId"):
                yield _conversation(header, entries, export)
                header, entries = {}, {}
            changes = mapping(record.get("$set", record))
            header |= changes
            if "messages" in changes:
                entries = {string(m.get("id")) or f"#{n}": m for n, m in enumerate(objects(changes["messages"]))}
        else:
            entries[string(record.get("id")) or f"#{len(entries)}"] = record
    yield _conversation(header, entries, export)


def _conversation(header: Json, entries: dict[str, Json], export: Export) -> Conversation:
    by_agent = header.get("kind") == "subagent"
    session = string(header.get("sessionId"))
    return Conversation(
        id=f"{session}-agent-{next(iter(entries), '')}" if by_agent else session,
        source="gemini-cli",
        title=string(header.get("summary")),
        started_at=export.time(header.get("startTime")),
        updated_at=export.time(header.get("lastUpdated")),
        messages=tuple(message for entry in entries.values() for message in _messages(entry, by_agent, export)),
        project=_project(export),
    )


def _project(export: Export) -> str:
    """Sessions lie in `tmp/PROJECT/chats`, where older versions put a hash for the name."""
    folder = export.path.parent
    return folder.parent.name if folder.name == "chats" and not re.fullmatch("[0-9a-f]{64}", folder.parent.name) else ""


def _messages(entry: Json, by_agent: bool, export: Export) -> Iterator[Message]:
    role = _ROLES.get(string(entry.get("type")))
    if not role:
        export.skip(unknown("message", entry.get("type")))
        return
    text = text_of(first(entry, "displayContent", "content"), export)
    turn = Message(string(entry.get("id")), role, text, export.time(entry.get("timestamp")))
    if role == "user":
        typed, _, files = text.partition(_INLINED_FILES)
        injected = by_agent or typed.lstrip().startswith("<session_context>")
        yield turn._replace(text=typed.strip(), origin="injected" if injected else "")
        yield turn._replace(id="", text=files.strip(), origin="attachment")
        return
    calls = objects(entry.get("toolCalls"))
    yield turn._replace(tool_calls=tuple(map(tool_call, calls)))
    for call in calls:
        responses = [mapping(mapping(p.get("functionResponse")).get("response")) for p in objects(call.get("result"))]
        output = "\n".join(as_json(first(response, "output", "error")) for response in responses)
        if responses or call.get("status") in ("success", "error", "cancelled"):
            failed = call.get("status") in ("error", "cancelled") or bool(_FAILED_COMMAND.search(output))
            call_id, name, _ = tool_call(call)
            at = export.time(call.get("timestamp")) or turn.at
            yield Message("", "tool", output or string(call.get("resultDisplay")), at, name, (), call_id, failed)


IMPORTER = Importer("gemini-cli", _recognises, _read)
