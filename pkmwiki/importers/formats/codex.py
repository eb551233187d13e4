"""Codex CLI's rollouts, with the `payload` envelope or, in older files, without it."""

import re
from collections.abc import Iterator

from pkmwiki.importers import coding
from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import as_json, first, folder_name, from_json, mapping, string, text_of, unknown
from pkmwiki.importers.formats.plain import result_text, tool_call
from pkmwiki.model import Conversation, Message

_BOOKKEEPING = frozenset(
    {"", "turn_context", "compacted", "world_state", "inter_agent_communication_metadata"}
    | {"reasoning", "ghost_snapshot", "compaction", "agent_message", "tool_search_output", "additional_tools"}
)
_INJECTED = re.compile(r"\s*(?:# AGENTS\.md instructions|<(environment_context|user_instructions|turn_aborted)>)")
_WRAPPED = re.compile(r"\s*<([a-z]+_[a-z_]+|skill)[ >].*</\1>\s*", re.DOTALL)
_IDE_CONTEXT = ("# Context from my IDE setup", "# Files mentioned by the user")
_IDE_REQUEST = "## My request for Codex:"
_EXIT_CODE = re.compile(r"^(?:Exit code:|Process exited with code) (-?\d+)", re.MULTILINE)
# What a script prints about itself, and of a command whose own event has told the same.
_REPEATED_RESULT = re.compile(r'\AScript completed\n(?:Wall time .*\nOutput:)?|^.*\{\\?"chunk_id\\?":.*', re.MULTILINE)
_FAILURES = (
    "execution error",
    "failed ",
    "aborted",
    "exec command rejected",
    "apply_patch verification failed",
    "Script failed",
)


def _is_old_header(record: Json) -> bool:
    return {"id", "timestamp", "instructions"} <= record.keys()


def _recognises(export: Export) -> bool:
    return any(
        (record.get("type") in ("session_meta", "response_item") and "payload" in record)
        or record.get("record_type") == "state"
        or _is_old_header(record)
        for record in export.sample
    )


def _read(export: Export) -> Iterator[Conversation]:
    header: Json = {}
    title = ""
    messages: list[Message] = []
    echoed = False  # the last message has been seen both as an event and as an item
    last_envelope = ""
    has_nested = False
    call_ids: set[str] = set()
    failed_calls: set[str] = set()
    for record in export.records(growing=True):
        envelope, item = string(record.get("type")), mapping(record.get("payload")) or record
        if envelope == "session_meta" or _is_old_header(record):
            header = header or item
            continue
        at = export.time(record.get("timestamp"))
        if envelope == "event_msg":
            title = string(item.get("thread_name")) or title
            if item.get("type") == "thread_rolled_back":
                _roll_back(messages, item.get("num_turns"))
            done = mapping(item.get("item")) if item.get("type") == "item_completed" else {}
            if string(done.get("id")) not in call_ids:
                messages += (nested := list(_nested_call(done, at)))
                has_nested = has_nested or bool(nested)
            elif done.get("exit_code"):
                failed_calls.add(string(done.get("id")))
            message = _event(item, at)
        else:
            message = _item(item if envelope == "response_item" or item is record else record, at, export)
        if message is None:
            continue
        call_ids.update(call.id for call in message.tool_calls)
        if has_nested and message.role == "tool":
            export.unread.account_for(message.text)
            message, has_nested = message._replace(text=_REPEATED_RESULT.sub("", message.text).strip()), False
        if message.tool_call_id in failed_calls:
            message = message._replace(is_error=True)
        if messages and not echoed and envelope != last_envelope and _is_echo(messages[-1], message):
            echoed = True
            if envelope == "event_msg":
                messages[-1] = messages[-1]._replace(text=message.text)
        else:
            messages.append(message)
            echoed, last_envelope = False, envelope
    by_agent = "subagent" in as_json(header.get("source"))
    yield Conversation(
        id=string(header.get("id")),
        source="codex",
        title=title,
        started_at=export.time(header.get("timestamp")),
        messages=tuple(part for message in messages for part in _typed_apart(message, by_agent)),
        project=folder_name(header.get("cwd")),
        folder=string(header.get("cwd")),
        repository=string(mapping(header.get("git")).get("repository_url")),
    )


def _is_echo(earlier: Message, later: Message) -> bool:
    one, other = earlier.text.strip(), later.text.strip()
    return earlier.role == later.role != "tool" and bool(one and other) and (one in other or other in one)


def _roll_back(messages: list[Message], turns: object) -> None:
    remaining = turns if isinstance(turns, int) else 0
    while messages and remaining > 0:
        remaining -= messages.pop().role == "user"


def _event(event: Json, at: str | None) -> Message | None:
    role = {"user_message": "user", "agent_message": "assistant", "error": "error"}.get(string(event.get("type")))
    return Message("", role, string(event.get("message")), at) if role else None


def _nested_call(item: Json, at: str | None) -> Iterator[Message]:
    """A command or an edit that ran inside a JavaScript `exec` call, of which only an event tells."""
    if item.get("type") == "CommandExecution":
        arguments = {"command": item.get("command"), "workdir": coding.path_of(item.get("cwd"))}
        call = coding.call(item.get("id"), "shell", arguments)
    elif item.get("type") == "FileChange" and (changes := mapping(item.get("changes"))):
        patch = "".join(_patch(path, mapping(change)) for path, change in changes.items())
        call = coding.call(item.get("id"), "apply_patch", f"*** Begin Patch\n{patch}*** End Patch")
    else:
        return
    output = string(item.get("aggregated_output")) or string(item.get("stdout")) + string(item.get("stderr"))
    yield coding.asking(call, at)
    if item.get("status") != "declined":
        yield coding.result(call, output, at, failed=item.get("status") == "failed", exit_code=item.get("exit_code"))


def _patch(path: str, change: Json) -> str:
    verb = {"add": "Add", "delete": "Delete"}.get(string(change.get("type")), "Update")
    added = "\n".join(f"+{line}" for line in string(change.get("content")).splitlines()) if verb == "Add" else ""
    return f"*** {verb} File: {path}\n{string(change.get('unified_diff')) or added}\n"


def _item(item: Json, at: str | None, export: Export) -> Message | None:
    kind = string(item.get("type"))
    if kind == "message":
        role, text = string(item.get("role")), text_of(item.get("content"), export)
        if role == "assistant" or (role == "user" and not _INJECTED.match(text) and not _WRAPPED.fullmatch(text)):
            return Message("", role, text, at)
        export.skip("instructions that the agent's harness added")
        export.unread.account_for(text)
    elif kind.endswith("_call"):
        call = tool_call(item)
        call = call._replace(name=call.name or kind[:-5], arguments=call.arguments or as_json(item.get("action")))
        return Message("", "assistant", "", at, tool_calls=(call,))
    elif kind.endswith("_call_output"):
        text, failed = _output(item, export)
        return Message("", "tool", text, at, tool_call_id=string(item.get("call_id")), is_error=failed)
    elif kind not in _BOOKKEEPING:
        export.skip(unknown("record", kind))
    return None


def _output(item: Json, export: Export) -> tuple[str, bool]:
    """A tool's output, and whether it failed. No one field says so."""
    wrapped = from_json(item.get("output"))
    if "metadata" in wrapped or "success" in wrapped:
        failed = bool(mapping(wrapped.get("metadata")).get("exit_code")) or wrapped.get("success") is False
        return string(first(wrapped, "output", "content")), failed
    text = result_text(item.get("output"), export)
    code = _EXIT_CODE.search(text, 0, 400)
    return text, code[1] != "0" if code else text.startswith(_FAILURES)


def _typed_apart(message: Message, by_agent: bool) -> Iterator[Message]:
    if message.role != "user":
        yield message
    elif by_agent:
        yield message._replace(origin="injected")
    elif message.text.lstrip().startswith(_IDE_CONTEXT):
        context, _, request = message.text.partition(_IDE_REQUEST)
        yield message._replace(text=context.strip(), origin="attachment")
        yield message._replace(text=request.strip())
    else:
        yield message


IMPORTER = Importer("codex", _recognises, _read)
