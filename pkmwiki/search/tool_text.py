"""What is indexed of tool calls and their output. Most output is files that were read, which is of little use."""

import json
import re
from collections.abc import Iterator

from pkmwiki.model import Message, ToolCall

_ENDS = 200  # characters of each end of a long output
_ENDS_OF_AN_ERROR = 1500
_MOST_OF_A_COMMAND = 1500
_MOST_OF_AN_ARGUMENT = 200
_MOST_FAULT_LINES = 12
_LONGEST_LINE = 300
_COMMANDS = ("command", "cmd")
# As programs print it. A line of a listing starts with its number, and a line of code is indented or holds brackets.
_FAULT = re.compile(r"(?:Error|Exception|[Ww]arning|error|fatal|panic)(?: ?\w*\d+|\[\w+\])?:|\b(?:ERROR|FAIL|WARN)")
_LISTING = re.compile(r"\s*\d+[→\t]")


def call_text(call: ToolCall) -> str:
    """The tool's name and its arguments as a person would read them, not as escaped JSON."""
    try:
        values = list(_texts(json.loads(call.arguments)))
    except (ValueError, RecursionError):
        values = [call.arguments[:_MOST_OF_A_COMMAND]]
    return f"{call.name}: {' · '.join(values)[: 2 * _MOST_OF_A_COMMAND]}"


def _texts(value: object, name: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _texts(inner, key)
    elif isinstance(value, list):
        yield " ".join(text for inner in value for text in _texts(inner, name))
    elif isinstance(value, str) and value.strip():
        yield value[: _MOST_OF_A_COMMAND if name in _COMMANDS else _MOST_OF_AN_ARGUMENT]


def output_text(message: Message) -> str:
    """Both ends of a tool's output, and the lines between them that report a fault."""
    text, size = message.text, _ENDS_OF_AN_ERROR if message.is_error else _ENDS
    if len(text) <= 4 * size:
        return text
    head, tail = text.find("\n", size, 2 * size), text.rfind("\n", -2 * size, -size)
    head, tail = size if head < 0 else head, len(text) - size if tail < 0 else tail
    lines = () if _LISTING.match(text) else text[head:tail].split("\n")
    faults = dict.fromkeys(line.strip()[:_LONGEST_LINE] for line in lines if _FAULT.search(line, 0, _LONGEST_LINE))
    return "\n…\n".join([text[:head], *list(faults)[:_MOST_FAULT_LINES], text[tail:].lstrip("\n")])
