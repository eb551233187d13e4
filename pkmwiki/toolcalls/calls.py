"""Pair each tool call with its result, and judge whether it worked."""

import json
import re
import shlex
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pkmwiki.language import phrases
from pkmwiki.model import Conversation, ToolCall
from pkmwiki.toolcalls import shell, syntax
from pkmwiki.toolcalls.wordlists import entry, listed, words

_EXIT_CODE = re.compile(
    r"^\W{0,2}(?:\w+ ){0,3}?(?:exit(?:ed)?|return)(?: with)?[ _]?(?:code|status)?\W{1,3}(-?\d+)\W{0,2}$"
    r"|(?:^\W?(?:rc|\$\?) ?[=:] ?|\"(?:exit_?code|returncode)\": ?|<exit_code>)(-?\d+)",
    re.IGNORECASE | re.MULTILINE,
)
_ENVELOPE = re.compile(
    r"(?:command|directory|wall time|signal|background pids|process group pgid|chunk id|original token count):"
    r"|output:$|</?[a-z_-]+>",
    re.IGNORECASE,
)
_LINE = re.compile(r"(?:<(?:stdout|stderr|output|summary)>)?(\S[^\r\n]*)")
_CLOSING_TAG = re.compile(r"(?<=.)</(?:stdout|stderr|output|summary)>$")
_CLOCK = re.compile(r"\d+(?:[-:_T]\d+){2,}\S*|[\d.]+ ?(?:m?s|seconds)\b")
_FORGIVEN = re.compile(r"warn|retrying|skipping|ignor|falling back", re.IGNORECASE)
_NONE = re.compile(
    r"(?<![\d.])0 |[=:] ?(?:0|null|none|false)\b|\bno (?:error|change|problem|issue|work|update)", re.IGNORECASE
)  # "0 failed"
_SHELL_LINE = re.compile(r"[a-z./][\w./-]*(?: [^\s=(]\S*)*? --?[a-zA-Z].*")  # a program with a flag
_EDGE = 1500  # characters read at each end of a result


class Exchange(NamedTuple):
    call: ToolCall
    asked: int  # the positions of the call's message and of its result
    answered: int


def exchanges(conversation: Conversation) -> Iterator[Exchange]:
    """Each call that got a result. A result without an id answers the oldest open call."""
    if conversation.source in words("sandboxed_formats"):
        return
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


def name_words(call: ToolCall) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", call.name).lower())


def command_of(call: ToolCall) -> tuple[str, str]:
    """A shell call's command, and the string of its arguments to quote. Both are empty for another tool."""
    names = set(name_words(call))
    if names & (words("edit_tools") | words("own_tools")):
        return "", ""
    arguments = {key.lower(): value for key, value in arguments_of(call).items()}
    if names & words("shell_tools"):
        is_terminal = names & words("terminals") or str(arguments.get("language")).lower() in words("shell_languages")
        typed = (key for key in listed("typed_keys") if is_terminal or _SHELL_LINE.fullmatch(str(arguments.get(key))))
        keys = (*listed("command_keys"), *typed)
    else:  # a single word would be one of the tool's own operations, such as "click"
        keys = tuple(key for key in listed("plain_command_keys") if " " in str(arguments.get(key)))
    key = next((key for key in keys if arguments.get(key)), "")
    value = arguments.get(key)
    if value and isinstance(value, list) and all(isinstance(word, str) for word in value):
        if key == "commands":
            return "\n".join(value), max(value, key=len)
        if len(value) < 3 or value[-2].lower() not in ("-c", "-lc", "-command", "/c") or "sh" not in value[0].lower():
            return shlex.join(value), max(value, key=len)
        value = value[-1]
    return (value.strip(), value.strip()) if isinstance(value, str) else ("", "")


def failed(output: str, is_error: bool, command: str, source: str = "") -> bool:
    """An exit code settles it, unless a pipe or a fallback hid the code that matters. `source` is the log's format."""
    if is_error:
        return True
    codes = [int(a or b) for a, b in _EXIT_CODE.findall(f"{output[:300]}\n{output[-300:]}")]
    if any(codes):
        return True
    if (codes or source in words("flagging_formats")) and not syntax.parse(command).hides_status:
        return False
    signature = f"{shell.main_part(command)[0]}:"
    for line, _ in reversed(list(_lines(output))):
        if re.search(entry("all_clear"), line):
            return False
        if is_error_line(line) or _is_signed_complaint(line, signature):
            return True
    return False


def _is_signed_complaint(line: str, signature: str) -> bool:
    """By custom, a program puts its name before what went wrong."""
    signed, _, rest = line.lower().replace(" :", ":", 1).partition(" ")
    return signed == signature and (rest.startswith("no ") or _is_complaint(rest)) and not _NONE.search(rest)


def _is_complaint(line: str) -> bool:
    return (
        phrases("agent_logs.complaint").search(line) is not None
        and not _FORGIVEN.search(line)
        and not _NONE.search(line)
    )


def complains(output: str) -> bool:
    """Whether a result without an exit code has words that may tell of failure."""
    if _EXIT_CODE.search(f"{output[:300]}\n{output[-300:]}"):
        return False
    return any(_is_complaint(line) for line, _ in _lines(output))


@cache
def _error_line() -> re.Pattern[str]:
    return re.compile("|".join(entry("error_lines")), re.IGNORECASE)


def is_error_line(line: str) -> bool:
    return not _FORGIVEN.search(line) and _error_line().search(line) is not None


def _lines(output: str) -> Iterator[tuple[str, int]]:
    """The lines at both ends of a result, with their offsets, without those that a harness adds."""
    tail = output.find("\n", max(_EDGE, len(output) - _EDGE))
    for start, end in ((0, max(tail, 0) if len(output) <= 2 * _EDGE else _EDGE), (max(tail, 0), len(output))):
        for found in _LINE.finditer(output[start : min(end, start + 2 * _EDGE)]):
            if not _ENVELOPE.match(found[1]):
                yield _CLOSING_TAG.sub("", found[1])[:200].rstrip(), start + found.start(1)


def telling_line(output: str) -> tuple[str, int]:
    lines = [(line, offset) for line, offset in _lines(output) if not line.startswith("Traceback")]
    return min(lines, key=lambda pair: (not is_error_line(pair[0]), bool(_EXIT_CODE.search(pair[0]))), default=("", 0))


def symptom(output: str) -> frozenset[str]:
    """What stays the same when a command fails again for the same reason. Empty when the output does not say."""
    lines = [line for line, _ in _lines(output) if not _EXIT_CODE.search(line)]
    errors = [line for line in lines if is_error_line(line) or "error" in line.lower()]
    return frozenset(_CLOCK.sub("", line) for line in errors or lines)


def is_envelope(line: str) -> bool:
    """Whether a line of a result is the harness's own."""
    return _ENVELOPE.match(line) is not None


def was_refused(output: str) -> bool:
    return any(refusal in output[:200].lower() for refusal in listed("refusals"))
