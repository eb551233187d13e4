"""Pair each tool call with its result, and judge whether it worked."""

import json
import re
import shlex
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pkmwiki.extraction.runs import shell
from pkmwiki.extraction.runs.shell import Weight
from pkmwiki.extraction.runs.wordlists import entry, listed, words
from pkmwiki.model import Conversation, Evidence, Step, ToolCall

_EXIT_CODE = re.compile(
    r"^\W{0,2}(?:\w+ ){0,3}?(?:exit(?:ed)?|return)(?: with)?[ _]?(?:code|status)?\W{1,3}(-?\d+)\W{0,2}$"
    r"|\"(?:exit_?code|returncode)\": ?(-?\d+)",
    re.IGNORECASE | re.MULTILINE,
)
_ENVELOPE = re.compile(r"(?:command|directory|wall time|signal|background pids|process group pgid):|output:$", re.I)
_EDGE = 1500  # characters read at each end of a result


class Attempt(NamedTuple):
    """A step that was tried or advised."""

    step: Step
    weight: Weight
    position: int
    failure: Step | None = None  # the pitfall, when it failed
    edited: str = ""  # the file, when it is an edit

    @property
    def acts(self) -> bool:
        return self.weight > Weight.SUPPORT


class Exchange(NamedTuple):
    call: ToolCall
    asked: int  # the positions of the call's message and of its result
    answered: int


def cite(conversation: Conversation, position: int, quote: str, offset: int = 0) -> Evidence:
    message = conversation.messages[position]
    at = message.at or conversation.started_at
    return Evidence(conversation.source, conversation.id, message.id, message.role, at, quote, offset, position)


def exchanges(conversation: Conversation) -> Iterator[Exchange]:
    """Each call that got a result. A result without an id answers the oldest open call."""
    waiting: dict[str, tuple[ToolCall, int]] = {}
    for position, message in enumerate(conversation.messages):
        for number, call in enumerate(message.tool_calls):
            waiting[call.id or f"{position}.{number}"] = (call, position)
        if message.role == "tool" and (found := waiting.pop(message.tool_call_id or next(iter(waiting), ""), None)):
            yield Exchange(*found, position)


def arguments_of(call: ToolCall) -> dict[str, Any]:
    try:
        arguments = json.loads(call.arguments)
    except (ValueError, RecursionError):
        return {}
    return arguments if isinstance(arguments, dict) else {}


def _name_words(call: ToolCall) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", call.name).lower())


def command_of(call: ToolCall) -> tuple[str, str]:
    """A shell call's command, and the string of its arguments to quote. Both are empty for another tool."""
    names = set(_name_words(call))
    if not names & words("shell_tools") or names & (words("edit_tools") | words("own_tools")):
        return "", ""
    arguments = arguments_of(call)
    value = next((arguments[key] for key in listed("command_keys") if arguments.get(key)), "")
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        if len(value) < 3 or value[-2].lower() not in ("-c", "-lc", "-command", "/c") or "sh" not in value[0].lower():
            return shlex.join(value), max(value, key=len)
        value = value[-1]
    return (value.strip(), value.strip()) if isinstance(value, str) else ("", "")


def read_attempts(conversation: Conversation) -> list[Attempt]:
    found = (_attempt(conversation, exchange) for exchange in exchanges(conversation))
    return sorted((attempt for attempt in found if attempt), key=lambda attempt: attempt.position)


def _attempt(conversation: Conversation, exchange: Exchange) -> Attempt | None:
    call, position = exchange.call, exchange.asked
    result = conversation.messages[exchange.answered]
    names, arguments = _name_words(call), arguments_of(call)
    if set(names) & words("own_tools") or any(refusal in result.text[:200].lower() for refusal in listed("refusals")):
        return None
    command, quote = command_of(call)
    if command:
        if len(command) > shell.LONGEST or not quote or shell.main_part(command)[0] == "pkmwiki":
            return None
        description = arguments.get("description")
        text = " ".join(description.split()).rstrip(".")[:160] if isinstance(description, str) else ""
        text, weight = text or shell.describe(command), shell.weigh(command)
    elif set(names) & words("edit_tools"):
        return None if result.is_error else _edit(conversation, exchange, arguments)
    elif verb := next((name for name in names if name in words("acting_tools")), ""):
        values = {key: value for key, value in arguments.items() if len(str(value)) <= 200}
        quote = max((value for value in values.values() if isinstance(value, str)), key=len, default="")
        if not quote.strip():
            return None
        settings = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
        command = " ".join([call.name, *settings])
        text, weight = " ".join(names[names.index(verb) :]).capitalize(), Weight.ACTION
    else:
        return None
    step = Step(text, command, (cite(conversation, position, quote),))
    if not failed(result.text, result.is_error, command):
        return Attempt(step, weight, position)
    line, offset = _telling_line(result.text)
    cause = (cite(conversation, exchange.answered, line, offset),) if line else ()
    return Attempt(step, weight, position, Step(line or "It failed", command, step.evidence + cause))


def _edit(conversation: Conversation, exchange: Exchange, arguments: dict[str, Any]) -> Attempt | None:
    if arguments.get("command") == "view":
        return None
    path = next((value for key in listed("path_keys") if isinstance(value := arguments.get(key), str)), "").strip()
    if not path:  # a patch, which may touch any number of files
        return Attempt(Step(""), Weight.LOOK, exchange.asked, edited=f"patch {exchange.asked}")
    inside_project = path.rpartition(f"/{conversation.project}/")[2] if conversation.project else path
    step = Step(f"Edit {inside_project}", "", (cite(conversation, exchange.asked, path),))
    return Attempt(step, Weight.SUPPORT, exchange.asked, edited=path)


def failed(output: str, is_error: bool, command: str) -> bool:
    """An exit code settles it, unless a pipe or a fallback hid the code that matters."""
    if is_error:
        return True
    codes = [int(a or b) for a, b in _EXIT_CODE.findall(f"{output[:300]}\n{output[-300:]}")]
    if any(codes):
        return True
    if codes and "|" not in command and ";" not in command:
        return False
    return any(_is_error(line) for line, _ in _lines(output))


@cache
def _error_line() -> re.Pattern[str]:
    return re.compile("|".join(entry("error_lines")), re.IGNORECASE)


def _is_error(line: str) -> bool:
    forgiven = re.search(r"warn|retrying|skipping|ignor|falling back", line, re.IGNORECASE)
    return not forgiven and _error_line().search(line) is not None


def _lines(output: str) -> Iterator[tuple[str, int]]:
    """The lines at both ends of a result, with their offsets, without those that a harness adds."""
    tail = output.find("\n", max(_EDGE, len(output) - _EDGE))
    for start, end in ((0, max(tail, 0) if len(output) <= 2 * _EDGE else _EDGE), (max(tail, 0), len(output))):
        for found in re.finditer(r"\S[^\r\n]*", output[start : min(end, start + 2 * _EDGE)]):
            if not _ENVELOPE.match(found[0]):
                yield found[0][:200].rstrip(), start + found.start()


def _telling_line(output: str) -> tuple[str, int]:
    lines = [(line, offset) for line, offset in _lines(output) if not line.startswith("Traceback")]
    return min(lines, key=lambda pair: (not _is_error(pair[0]), bool(_EXIT_CODE.search(pair[0]))), default=("", 0))
