"""Cline's sessions, and the tasks of its editor extension, whose tools are called in XML within the text."""

import re
from collections.abc import Iterator

from pkmwiki.importers import coding
from pkmwiki.importers.export import Export, Json
from pkmwiki.importers.fields import (
    as_json,
    first,
    from_json,
    integer,
    mapping,
    objects,
    record_importer,
    string,
    text_of,
)
from pkmwiki.importers.formats.plain import as_formerly_read, result_text, role_of
from pkmwiki.importers.markup import split_blocks, without_blocks, without_reasoning
from pkmwiki.importers.working_folder import guessed_folder
from pkmwiki.model import Conversation, Message, ToolCall

_TASK_FILE = "api_conversation_history.json"
_TYPED = re.compile(r"<(task|feedback|answer|user_message|user_input|user_command)(?: [^<>]{0,80})?>")
_ENVIRONMENT = re.compile("<(environment_details|mode_notice)>")
_FOLDER = re.compile(r"# Current Work(?:ing|space) Directory \((.+)\) Files")
_TOOL = re.compile(
    "<(execute_command|read_file|write_to_file|replace_in_file|apply_diff|search_files|list_files|browser_action"
    "|list_code_definition_names|use_mcp_tool|access_mcp_resource|web_fetch|new_task|attempt_completion"
    "|ask_followup_question|plan_mode_respond)>"
)
_ARGUMENT = re.compile("<([a-z_]{1,30})>")
# Tools that only speak to the user, with the argument that holds their words.
_SPEECH = {"attempt_completion": "result", "ask_followup_question": "question", "plan_mode_respond": "response"}
_SPEECH["submit_and_exit"] = "summary"
_RESULT = re.compile(r"\[[a-z_]+(?: for .*?)?\] Result:\s*", re.DOTALL)
_FAILURES = ("The tool execution failed", "The user denied this operation")
_REMINDERS = ("[ERROR]", "[TASK RESUMPTION]", "# task_progress", "# TODO LIST", "# Todo List")


def _fits(record: Json) -> bool:
    entries = objects(record.get("messages"))
    if "sessionId" in record:
        is_plain = "id" in record or "title" in record or any("tool_calls" in entry for entry in entries)
        return not is_plain and any("role" in entry and "ts" in entry for entry in entries)
    opening = as_json(entries[0].get("content")) if entries else ""
    return "<environment_details>" in opening and bool(_TYPED.search(opening))


def _conversation(record: Json, export: Export) -> Conversation:
    export.formerly = as_formerly_read(record, export)
    entries = objects(record["messages"])
    about = export.record_beside(export.path.name.replace(".messages.json", ".json")) if "sessionId" in record else {}
    task = (
        export.path.parent.name if export.path.name == _TASK_FILE and export.path.parent.parent.name == "tasks" else ""
    )
    folder = _FOLDER.search("\n".join(string(block.get("text")) for block in _blocks(entries[0])))
    reader = _Reader(export)
    messages = [message for entry in entries for message in reader.messages(entry)]
    if record.get("agent") not in (None, "lead"):
        messages = coding.as_subagents(messages)
    return Conversation(
        id=string(record.get("sessionId")) or task,
        source="cline",
        started_at=export.time(task) if re.fullmatch(r"\d{13}", task) else None,  # a task is named after its start
        messages=tuple(messages),
        folder=string(first(about, "workspace_root", "cwd")) or (folder[1] if folder else guessed_folder(messages)),
    )


def _blocks(entry: Json) -> list[Json]:
    return objects(entry.get("content")) or [{"type": "text", "text": string(entry.get("content"))}]


class _Reader:
    def __init__(self, export: Export) -> None:
        self._export = export
        self._calls: dict[str, list[ToolCall]] = {}  # by the app's id, which is empty for a call in XML

    def messages(self, entry: Json) -> Iterator[Message]:
        if not (role := role_of(entry.get("role"), self._export)):
            return
        turn = Message(string(entry.get("id"))[:80], role, "", self._export.time(entry.get("ts")))
        marks = mapping(entry.get("metadata"))  # of the app's own reminders and summaries
        if role == "user" and (integer(marks.get("userRunSpan")) == 0 or marks.get("displayRole") == "system"):
            turn = turn._replace(origin="injected")
        texts: list[str] = []
        for block in _blocks(entry):
            kind = block.get("type")
            if kind == "tool_use":
                yield from self._reply(turn, texts)
                yield self._use(string(block.get("id")), string(block.get("name")), from_json(block.get("input")), turn)
                texts = []
            elif kind == "tool_result":
                yield from self._results(block, turn)
            elif kind == "file":
                text = f"{string(block.get('path'))}\n\n{string(block.get('content'))}"
                yield turn._replace(id="", text=text, origin="attachment")
            else:
                texts.append(text_of(block, self._export))
                self._export.unread.account_for(texts[-1])
        yield from self._prompt(turn, texts) if role == "user" else self._reply(turn, texts)

    def _reply(self, turn: Message, texts: list[str]) -> Iterator[Message]:
        for tag, text in split_blocks(without_reasoning("\n\n".join(texts)), _TOOL):
            if tag:
                arguments = {name[1]: value.strip() for name, value in split_blocks(text, _ARGUMENT) if name}
                yield self._use("", tag[1], arguments, turn)
            else:
                yield turn._replace(text=text.strip())

    def _use(self, call_id: str, name: str, arguments: Json, turn: Message) -> Message:
        if name in _SPEECH:
            self._calls[call_id] = []
            return turn._replace(text=string(arguments.get(_SPEECH[name])))
        # Each of several commands has a result of its own, and so becomes a call of its own.
        commands = arguments.get("commands")
        each = [{"command": one} for one in commands] if isinstance(commands, list) and commands else [arguments]
        ids = (f"{call_id}-{number}" if number else call_id for number in range(len(each)))
        self._calls[call_id] = [coding.call(key, name, one) for key, one in zip(ids, each, strict=True)]
        return turn._replace(id="", tool_calls=tuple(self._calls[call_id]))

    def _results(self, block: Json, turn: Message) -> Iterator[Message]:
        call_id, content = string(block.get("tool_use_id")), block.get("content")
        outcomes = [one for one in objects(content) or [from_json(content)] if "success" in one]
        if not outcomes:
            yield from self._result(call_id, result_text(content, self._export), bool(block.get("is_error")), turn)
            return
        calls = self._calls.pop(call_id, None) or [ToolCall(call_id, string(block.get("name")), "")]
        for number, outcome in enumerate(outcomes):
            output = "\n".join(filter(None, (as_json(outcome.get(key)) for key in ("result", "error"))))
            yield coding.result(calls[min(number, len(calls) - 1)], output, turn.at, failed=not outcome["success"])

    def _result(self, call_id: str, text: str, failed: bool, turn: Message) -> Iterator[Message]:
        """The person may answer a question or refuse a tool in their own words. A file's text never speaks for them."""
        text = text[header.end() :] if (header := _RESULT.match(text)) else text
        calls = self._calls.pop(call_id, [])
        for call in calls[:1]:
            yield coding.result(call, text.strip(), turn.at, failed=failed or text.startswith(_FAILURES))
        if not calls or text.startswith("The user "):
            yield from (turn._replace(text=part.strip()) for tag, part in split_blocks(text, _TYPED) if tag)

    def _prompt(self, turn: Message, texts: list[str]) -> Iterator[Message]:
        kept = (text for text in texts if _TYPED.search(text) or not text.lstrip().startswith(_REMINDERS))
        text = without_blocks("\n".join(kept), _ENVIRONMENT).strip()
        if _RESULT.match(text):
            yield from self._result("", text, False, turn)
            return
        parts = list(split_blocks(text, _TYPED))
        for tag, part in parts:
            yield turn._replace(text=part.strip(), origin="attachment" if len(parts) > 1 and not tag else turn.origin)


IMPORTER = record_importer("cline", _fits, _conversation)
