"""GitHub Copilot: VS Code's saved session, its log of changes to one, and the log of events that the CLI writes too."""

import re
from collections.abc import Iterator
from typing import Any

from pkmwiki.importers import coding
from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import first, folder_name, from_json, integer, mapping, objects, string
from pkmwiki.importers.working_folder import guessed_folder
from pkmwiki.model import Conversation, Message, ToolCall

_WHOLE, _SET, _APPEND, _DELETE = range(4)  # the kinds of line in a log of changes
_EMPTY_FENCE = re.compile(r"\n(`{3,})\n\s*\1\n")  # where the editor showed an edit
_SHELL_ENDING = re.compile(r"<(?:shellId: \S+ completed|exited) with exit code (-?\d+)>\s*\Z")


def _is_session(record: Json) -> bool:
    return isinstance(record.get("requests"), list) and not {"responderUsername", "creationDate"}.isdisjoint(record)


def _is_event_log(export: Export) -> bool:
    return any(record.get("type") == "session.start" and "data" in record for record in export.sample)


def _recognises(export: Export) -> bool:
    return _is_event_log(export) or any(_is_session(mapping(record.get("v")) or record) for record in export.sample)


def _read(export: Export) -> Iterator[Conversation]:
    if _is_event_log(export):
        yield _from_events(export)
        return
    session: Json = {}
    for record in export.records(growing="kind" in export.sample[0]):
        export.unread.excuse()  # a change does not show which field it is to, so the whole session is noted instead
        if _is_session(whole := mapping(record.get("v")) if integer(record.get("kind")) == _WHOLE else record):
            if session and session.get("sessionId") != whole.get("sessionId"):
                yield _from_session(session, export)
            session = whole
        elif not _apply(record, session):
            export.skip(UNKNOWN_RECORD)
    yield _from_session(session, export)


def _apply(change: Json, session: Json) -> bool:
    try:
        *path, key = (step if (index := integer(step)) is None else index for step in change["k"])
        kind = integer(change["kind"])
        holder: Any = session
        for step in path:
            holder = holder[step] if isinstance(holder, list) else holder.setdefault(step, {})
        if kind == _SET:
            holder[key] = change.get("v")
        elif kind == _APPEND:  # `i` is the length that the list is first cut to
            old = holder[key] if isinstance(holder, list) else holder.get(key)
            holder[key] = [*(old or [])[: integer(change.get("i"))], *(change.get("v") or [])]
        elif kind == _DELETE:
            holder[key] = None
        else:
            return False
    except (LookupError, TypeError, ValueError, AttributeError):
        return False
    return True


def _from_session(session: Json, export: Export) -> Conversation:
    export.unread.note(session)
    requests = objects(session.get("requests"))
    bases = (mapping(part.get("baseUri")).get("path") for one in requests for part in objects(one.get("response")))
    base = next((f"file://{path}" for path in bases if isinstance(path, str)), "")
    messages = tuple(message for request in requests for message in _exchange(request, export))
    ends = (export.time(mapping(request.get("modelState")).get("completedAt")) for request in requests)
    folder = coding.path_of(export.record_beside("../workspace.json").get("folder") or base)
    return Conversation(
        id=string(session.get("sessionId")),
        source="copilot-chat",
        title=string(session.get("customTitle")),
        started_at=export.time(session.get("creationDate")),
        updated_at=max(filter(None, ends), default=None),  # so a finished reply replaces its start
        messages=messages,
        folder=folder or guessed_folder(messages),
    )


def _exchange(request: Json, export: Export) -> Iterator[Message]:
    at, outcome = export.time(request.get("timestamp")), mapping(request.get("result"))
    origin = "injected" if request.get("confirmation") or request.get("isSystemInitiated") else ""  # a button's words
    typed = string(mapping(request.get("message")).get("text"))
    yield Message(string(request.get("requestId")), "user", typed, at, origin=origin)
    shown, metadata = objects(request.get("response")), mapping(outcome.get("metadata"))
    rounds = objects(metadata.get("toolCallRounds"))
    if any(one.get("toolCalls") for one in rounds):
        yield from _rounds(rounds, mapping(metadata.get("toolCallResults")), shown, at)
    else:
        yield from _as_shown(shown, at)
    yield Message("", "error", string(mapping(outcome.get("errorDetails")).get("message")), at)


def _rounds(rounds: list[Json], results: Json, shown: list[Json], at: str | None) -> Iterator[Message]:
    """What the model wrote and called. Exit codes are only among what was shown."""
    runs = [run for part in shown if (run := _terminal_run(part))]
    for one in rounds:
        calls = [coding.call(c.get("id"), c.get("name"), c.get("arguments")) for c in objects(one.get("toolCalls"))]
        yield Message("", "assistant", string(one.get("response")), at, tool_calls=tuple(calls))
        for call in calls:
            command = from_json(call.arguments).get("command")
            if run := next((run for run in runs if run["command"] == command), {}):
                runs.remove(run)
            if call.id in results or run.get("code") is not None or coding.is_edit(call):
                output = _rendered(results.get(call.id)) or string(run.get("output"))
                failed = output.startswith(("ERROR", "String replacement failed", "Applying patch failed"))
                yield coding.result(call, output, at, failed=failed, exit_code=run.get("code"))


def _terminal_run(part: Json) -> Json:
    data = mapping(part.get("toolSpecificData"))
    if data.get("kind") != "terminal":
        return {}
    return {
        "command": mapping(data.get("commandLine")).get("original") or data.get("command"),
        "code": mapping(data.get("terminalCommandState")).get("exitCode"),
        "output": mapping(data.get("terminalCommandOutput")).get("text"),
    }


def _rendered(node: Any) -> str:
    """The text of a tool's result, which is a tree of the pieces of a prompt."""
    if isinstance(node, list):
        return "".join(map(_rendered, node))
    return (
        _rendered(first(node, "text", "value", "node", "children", "content"))
        if isinstance(node, dict)
        else string(node)
    )


def _as_shown(parts: list[Json], at: str | None) -> Iterator[Message]:
    text, done = "", []
    for part in parts:
        kind = part.get("kind")
        if kind in (None, "markdownContent", "markdownVuln"):
            text += string(part.get("value") or mapping(part.get("content")).get("value"))
        elif kind == "inlineReference":
            target = mapping(part.get("inlineReference"))
            text += f"`{string(target.get('name')) or folder_name(mapping(target.get('uri') or target).get('path'))}`"
        elif kind == "textEditGroup":
            path = coding.path_of(f"file://{string(mapping(part.get('uri')).get('path'))}")
            call = coding.call("", "edit_file", {"file_path": path})
            done += [coding.asking(call, at), coding.result(call, "", at)]
        elif run := _terminal_run(part):
            call = coding.call(part.get("toolCallId"), "run_in_terminal", {"command": run["command"]})
            done.append(coding.asking(call, at))
            if run["code"] is not None:
                done.append(coding.result(call, string(run["output"]), at, exit_code=run["code"]))
    yield from done
    yield Message("", "assistant", _EMPTY_FENCE.sub("\n\n", text).strip(), at)


def _from_events(export: Export) -> Conversation:
    header: Json = {}
    calls: dict[str, ToolCall] = {}
    messages: list[Message] = []
    for event in export.records(growing=True):
        kind, data, at = event.get("type"), mapping(event.get("data")), export.time(event.get("timestamp"))
        event_id = string(event.get("id"))
        if kind == "session.start":
            header = header or data
        elif kind == "user.message":
            origin = "injected" if data.get("source") not in (None, "user") else ""
            messages.append(Message(event_id, "user", string(data.get("content")), at, origin=origin))
        elif kind == "assistant.message":
            asked = objects(data.get("toolRequests"))
            made = tuple(coding.call(one.get("toolCallId"), one.get("name"), one.get("arguments")) for one in asked)
            calls.update((call.id, call) for call in made)
            messages.append(Message(event_id, "assistant", string(data.get("content")), at, tool_calls=made))
        elif kind == "tool.execution_complete" and (call := calls.get(string(data.get("toolCallId")))):
            output = _rendered(data.get("result")) or string(mapping(data.get("error")).get("message"))
            export.unread.account_for(output)
            # `success` says only that the shell ran.
            if ending := _SHELL_ENDING.search(output):
                output = output[: ending.start()]
            code = ending[1] if ending else mapping(data.get("shellExecution")).get("exitCode")
            messages.append(coding.result(call, output, at, failed=data.get("success") is False, exit_code=code))
        elif kind == "session.error":
            messages.append(Message(event_id, "error", string(data.get("message")), at))
    folder = mapping(header.get("context")).get("cwd") or export.record_beside("../../workspace.json").get("folder")
    return Conversation(
        id=string(header.get("sessionId")),
        source="copilot-chat",
        started_at=export.time(header.get("startTime")),
        messages=tuple(messages),
        folder=coding.path_of(folder) or guessed_folder(messages),
    )


IMPORTER = Importer("copilot-chat", _recognises, _read)
