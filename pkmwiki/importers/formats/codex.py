"""Codex CLI's rollouts, with the `payload` envelope or, in older files, without it."""

import re
from collections.abc import Iterator

from pkmwiki.importers import coding
from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import as_json, first, folder_name, from_json, integer, mapping, string, text_of, unknown
from pkmwiki.importers.formats.plain import result_text, tool_call
from pkmwiki.model import Conversation, Message

_BOOKKEEPING = frozenset(
    {"", "turn_context", "compacted", "world_state", "inter_agent_communication_metadata"}
    | {"reasoning", "ghost_snapshot", "compaction", "agent_message", "tool_search_output", "additional_tools"}
)
_EVENT_ROLES = {"user_message": "user", "agent_message": "assistant", "error": "error"}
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
    log = _Log(export)
    for record in export.records(growing=True):
        envelope, item = string(record.get("type")), mapping(record.get("payload")) or record
        if envelope == "session_meta" or _is_old_header(record):
            header = header or item
            continue
        at = export.time(record.get("timestamp"))
        if envelope == "event_msg":
            log.follow_event(item, at)
        elif message := _item(item if envelope == "response_item" else record, at, export):
            log.add(message, envelope)
    by_agent = "subagent" in as_json(header.get("source"))
    yield Conversation(
        id=string(header.get("id")),
        source="codex",
        title=log.title,
        started_at=export.time(header.get("timestamp")),
        messages=tuple(part for message in log.messages for part in _typed_apart(message, by_agent)),
        project=folder_name(header.get("cwd")),
        folder=string(header.get("cwd")),
        repository=string(mapping(header.get("git")).get("repository_url")),
    )


class _Log:
    """The messages so far. Codex logs most things twice, as an item for the model and as an event for the screen."""

    def __init__(self, export: Export) -> None:
        self.title = ""
        self.messages: list[Message] = []
        self._export = export
        self._last_envelope: str | None = None  # None once the last message has been seen in both forms
        self._call_ids: set[str] = set()
        self._failed_calls: set[str] = set()
        self._is_in_script = False  # a script has run commands, and its own output is still to come

    def follow_event(self, event: Json, at: str | None) -> None:
        kind = string(event.get("type"))
        self.title = string(event.get("thread_name")) or self.title
        if kind in _EVENT_ROLES:
            self.add(Message("", _EVENT_ROLES[kind], string(event.get("message")), at), "event_msg")
        elif kind == "thread_rolled_back":
            remaining = integer(event.get("num_turns")) or 0
            while self.messages and remaining > 0:
                remaining -= self.messages.pop().role == "user"
        elif kind == "item_completed":
            done = mapping(event.get("item"))
            if string(done.get("id")) in self._call_ids:
                if done.get("exit_code"):
                    self._failed_calls.add(string(done.get("id")))
            elif nested := list(_nested_call(done, at)):
                self.messages += nested
                self._is_in_script = True

    def add(self, message: Message, envelope: str) -> None:
        self._call_ids.update(call.id for call in message.tool_calls)
        if self._is_in_script and message.role == "tool":
            self._export.unread.account_for(message.text)
            message = message._replace(text=_REPEATED_RESULT.sub("", message.text).strip())
            self._is_in_script = False
        if message.tool_call_id in self._failed_calls:
            message = message._replace(is_error=True)
        if self.messages and self._last_envelope not in (None, envelope) and _is_echo(self.messages[-1], message):
            self._last_envelope = None
            if envelope == "event_msg":
                self.messages[-1] = self.messages[-1]._replace(text=message.text)
        else:
            self.messages.append(message)
            self._last_envelope = envelope


def _is_echo(earlier: Message, later: Message) -> bool:
    one, other = earlier.text.strip(), later.text.strip()
    return earlier.role == later.role != "tool" and bool(one and other) and (one in other or other in one)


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
