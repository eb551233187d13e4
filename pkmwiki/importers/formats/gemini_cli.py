"""Gemini CLI's sessions: one JSON object, or in newer versions a log of changes."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256

from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import as_json, first, mapping, objects, string, text_of, unknown
from pkmwiki.importers.formats.plain import tool_call
from pkmwiki.importers.markup import without_blocks
from pkmwiki.importers.working_folder import folders_above, named_paths
from pkmwiki.model import Conversation, Message

_ROLES = {"user": "user", "gemini": "assistant", "info": "system", "warning": "system", "error": "error"}
_INLINED_FILES = "--- Content from referenced files ---"
_SUMMARY_END = "</state_snapshot>"
_ACKNOWLEDGEMENT = "Got it. Thanks for the additional context!"  # the app puts it in the model's mouth
_SETTLED, _REPLAYED = "pkmwiki: settled", "pkmwiki: replayed"  # our marks on an entry
_HOOK = re.compile("<(hook_context)>")
_WRAPPING = re.compile(r"\A\s*<untrusted_context>\s*(?:Output: )?|\n?</untrusted_context>\s*\Z")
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
        elif "$patch" in record:  # it changes what the model is shown, not what was said
            _mark_replays(entries)
        elif "$set" in record or "projectHash" in record:
            if header and record.get("sessionId", header.get("sessionId")) != header.get("sessionId"):
                yield _conversation(header, entries, export)
                header, entries = {}, {}
            changes = mapping(record.get("$set", record))
            header |= changes
            listed = {string(m.get("id")) or f"#{n}": m for n, m in enumerate(objects(changes.get("messages")))}
            if "$set" not in record:
                entries = listed or entries
            elif listed:
                entries |= {key: entry | entries.get(key, {}) for key, entry in listed.items()}
                _mark_replays(entries)
        else:
            entries[string(record.get("id")) or f"#{len(entries)}"] = record
    yield _conversation(header, entries, export)


def _mark_replays(entries: dict[str, Json]) -> None:
    """After its summary, a compaction writes the latest turns once more, under new ids."""
    said = {_ACKNOWLEDGEMENT}
    is_replay = False
    for entry in entries.values():
        parts = entry.get("content")
        text = (string(parts) or "".join(string(p.get("text")) for p in objects(parts) if not p.get("thought"))).strip()
        if _SUMMARY_END in text and _SETTLED not in entry:
            is_replay = True
        elif is_replay and text in said and not entry.get("toolCalls"):
            entry[_REPLAYED] = True
        entry[_SETTLED] = True
        said.add(text)


def _conversation(header: Json, entries: dict[str, Json], export: Export) -> Conversation:
    by_agent = header.get("kind") == "subagent"
    session = string(header.get("sessionId"))
    messages = tuple(message for entry in entries.values() for message in _messages(entry, by_agent, export))
    root = export.beside("../.project_root")
    return Conversation(
        id=f"{session}-agent-{next(iter(entries), '')}" if by_agent else session,
        source="gemini-cli",
        title=string(header.get("summary")),
        started_at=export.time(header.get("startTime")),
        updated_at=export.time(header.get("lastUpdated")),
        messages=messages,
        project=_project(export),
        folder=root.head.strip() if root else _hashed_folder(string(header.get("projectHash")), messages),
    )


def _hashed_folder(project_hash: str, messages: Sequence[Message]) -> str:
    """A session records only the hash of its folder, which is above one of the paths that it names."""
    folders = {folder for path in named_paths(messages) for folder in folders_above(path)}
    spellings = (spelling for folder in folders for spelling in (folder, folder.replace("/", "\\")))
    return next((folder for folder in spellings if sha256(folder.encode()).hexdigest() == project_hash), "")


def _project(export: Export) -> str:
    """Sessions lie in `tmp/PROJECT/chats`, where older versions put a hash for the name."""
    folder = export.path.parent
    return folder.parent.name if folder.name == "chats" and not re.fullmatch("[0-9a-f]{64}", folder.parent.name) else ""


def _messages(entry: Json, by_agent: bool, export: Export) -> Iterator[Message]:
    role = _ROLES.get(string(entry.get("type")))
    if not role:
        export.skip(unknown("message", entry.get("type")))
        return
    if _REPLAYED in entry:
        return
    content = first(entry, "displayContent", "content")
    if isinstance(content, list):  # calls and their results are in `toolCalls` too
        content = [part for part in content if {"functionCall", "functionResponse"}.isdisjoint(mapping(part))]
    text = text_of(content, export)
    turn = Message(string(entry.get("id")), role, text, export.time(entry.get("timestamp")))
    if "<hook_context>" in text:
        export.unread.account_for(text)
    if role == "user":
        typed, _, files = without_blocks(text, _HOOK).partition(_INLINED_FILES)
        injected = (
            by_agent or _SUMMARY_END in typed or typed.lstrip().startswith(("<session_context>", "<state_snapshot>"))
        )
        yield turn._replace(text=typed.strip(), origin="injected" if injected else "")
        yield turn._replace(id="", text=files.strip(), origin="attachment")
        return
    calls = objects(entry.get("toolCalls"))
    yield turn._replace(tool_calls=tuple(map(tool_call, calls)))
    for call in calls:
        responses = [mapping(mapping(p.get("functionResponse")).get("response")) for p in objects(call.get("result"))]
        output = "\n".join(as_json(first(response, "output", "error")) for response in responses)
        output = _WRAPPING.sub("", without_blocks(output, _HOOK))
        if responses or call.get("status") in ("success", "error", "cancelled"):
            failed = call.get("status") in ("error", "cancelled") or bool(_FAILED_COMMAND.search(output))
            call_id, name, _ = tool_call(call)
            at = export.time(call.get("timestamp")) or turn.at
            yield Message("", "tool", output or string(call.get("resultDisplay")), at, name, (), call_id, failed)


IMPORTER = Importer("gemini-cli", _recognises, _read)
