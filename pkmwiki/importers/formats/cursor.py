"""Cursor's agent transcripts, and the chats in the editor's database, `state.vscdb`."""

import re
from collections.abc import Iterator

from pkmwiki.importers import coding, database
from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import (
    MEDIA,
    as_json,
    first,
    from_json,
    integer,
    log_lines,
    mapping,
    objects,
    string,
    text_of,
)
from pkmwiki.importers.formats.plain import role_of
from pkmwiki.importers.markup import split_blocks
from pkmwiki.importers.working_folder import guessed_folder
from pkmwiki.model import Conversation, Message

_QUERY = re.compile("<(user_query)>")
_TIMESTAMP = re.compile(r"<timestamp>([^<>]{8,80})</timestamp>")
_HIDDEN_REASONING = re.compile(r"\s*\[REDACTED\]\s*\Z")
_WORKSPACE = re.compile(r'"absPath\\*":\s*\\*"(.+?)\\*"')
_USER = 1  # the type of a bubble


def _is_turn(record: Json) -> bool:
    return "role" in record and "content" not in record and "content" in mapping(record.get("message"))


def _recognises(export: Export) -> bool:
    return any(map(_is_turn, log_lines(export.sample))) or database.has_table(export, "cursorDiskKV", "key", "value")


def _read(export: Export) -> Iterator[Conversation]:
    if not database.is_database(export):
        yield _transcript(export)
        return
    with database.opened(export) as state:
        for row in state.rows("SELECT key FROM cursorDiskKV WHERE key GLOB 'composerData:*' ORDER BY key"):
            yield _stored_chat(string(row["key"]).partition(":")[2], state, export)


def _transcript(export: Export) -> Conversation:
    """It lies in `projects/SLUG/agent-transcripts`, and is named after the id that the database has too."""
    project, in_place, _ = str(export.path).partition("/agent-transcripts/")
    messages: list[Message] = []
    for record in log_lines(export.records(growing=True)):
        if _is_turn(record):
            latest = messages[-1].at if messages else None  # only a prompt has a time
            messages += (message._replace(at=message.at or latest) for message in _turn(record, export))
        elif record.get("type") != "turn_ended":
            export.skip(UNKNOWN_RECORD)
    if export.path.parent.name == "subagents":
        messages = coding.as_subagents(messages)
    arguments = (from_json(call.arguments) for message in messages for call in message.tool_calls)
    paths = [string(first(one, "path", "file_path", "working_directory")) for one in arguments]
    folder = coding.folder_of_slug(project.rpartition("/")[2], paths) if in_place else guessed_folder(messages)
    is_id = in_place or re.fullmatch(r"[0-9a-f-]{36}", export.path.stem)
    return Conversation(export.path.stem if is_id else "", "cursor", messages=tuple(messages), folder=folder)


def _turn(record: Json, export: Export) -> Iterator[Message]:
    content = record["message"]["content"]
    uses = [block for block in objects(content) if block.get("type") == "tool_use"]
    text = text_of([block for block in content if block not in uses] if uses else content, export)
    if not (role := role_of(record["role"], export)):
        return
    export.unread.account_for(text)
    if role == "user":
        stamp = _TIMESTAMP.search(text)
        at = export.time(re.sub(r"\((UTC[^()]*)\)", r"\1", stamp[1])) if stamp else None
        parts = list(split_blocks(_TIMESTAMP.sub("", text), _QUERY))
        for tag, part in sorted(parts, key=lambda pair: not pair[0]):
            is_context = not tag and (len(parts) > 1 or part.lstrip().startswith("<"))
            yield Message("", "user", part.strip(), at, origin="attachment" if is_context else "")
        return
    yield Message("", role, _HIDDEN_REASONING.sub("", text))
    for use in uses:
        yield coding.asking(call := coding.call(use.get("id"), use.get("name"), use.get("input")), None)
        # No results are logged. An edit nearly always applies, but a command must not pass for one that worked.
        if coding.is_edit(call):
            yield coding.result(call, "", None)


def _stored_chat(chat_id: str, state: database.Database, export: Export) -> Conversation:
    def stored(key: str) -> Json:
        rows = state.rows("SELECT value FROM cursorDiskKV WHERE key = ?", key)
        return state.parsed(rows[0]["value"]) if rows else {}

    chat = stored(f"composerData:{chat_id}")
    bubble_ids = [string(header.get("bubbleId")) for header in objects(chat.get("fullConversationHeadersOnly"))]
    bubbles = objects(chat.get("conversation")) or [stored(f"bubbleId:{chat_id}:{key}") for key in bubble_ids]
    export.skip("message that the database no longer holds", bubbles.count({}))
    messages = [message for bubble in bubbles for message in _bubble(bubble, export)]
    if chat.get("subagentInfo"):
        messages = coding.as_subagents(messages)
    uris = (uri for bubble in bubbles if isinstance(listed := bubble.get("workspaceUris"), list) for uri in listed)
    folder = string(mapping(mapping(chat.get("workspaceIdentifier")).get("uri")).get("fsPath"))
    folder = folder or coding.path_of(next(uris, ""))
    if not folder and bubbles:
        contexts = (stored(f"messageRequestContext:{chat_id}:{key}") for key in ("WARM_SUBMIT", *bubble_ids[:1]))
        layout = _WORKSPACE.search(as_json([context.get("projectLayouts") for context in contexts]))
        folder = re.sub(r"\\+", "/", layout[1]) if layout else ""
    return Conversation(
        id=chat_id,
        source="cursor",
        title=string(chat.get("name")),
        started_at=export.time(chat.get("createdAt")),
        updated_at=export.time(chat.get("lastUpdatedAt")),
        messages=tuple(messages),
        folder=folder or guessed_folder(messages),
    )


def _bubble(bubble: Json, export: Export) -> Iterator[Message]:
    at, text = export.time(bubble.get("createdAt")), string(bubble.get("text"))
    tool = mapping(bubble.get("toolFormerData"))
    if not tool:  # beside a message's text, only the editor's state is nested
        export.unread.note({key: value for key, value in bubble.items() if isinstance(value, str) or not text})
    export.skip(MEDIA, len(objects(bubble.get("images"))))
    yield Message(
        string(bubble.get("bubbleId")), "user" if integer(bubble.get("type")) == _USER else "assistant", text, at
    )
    if not tool.get("name"):
        return
    call_id = string(tool.get("toolCallId")).partition("\n")[0]
    arguments = from_json(tool.get("rawArgs")) or from_json(tool.get("params")) or tool.get("rawArgs")
    yield coding.asking(call := coding.call(call_id, tool["name"], arguments), at)
    outcome = from_json(tool.get("result"))
    if (
        tool.get("status") in ("completed", "error")
        and tool.get("userDecision") != "rejected"
        and not outcome.get("rejected")
    ):
        output = as_json(first(outcome, "output", "contents") or first(tool, "result", "error"))
        code = first(outcome, "exitCodeV2", "exitCode")
        yield coding.result(call, output, at, failed=tool["status"] == "error", exit_code=code)


IMPORTER = Importer("cursor", _recognises, _read)
