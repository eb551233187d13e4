"""Pick the lines of some output that say what went wrong."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pkmwiki.toolcalls import calls
from pkmwiki.toolcalls.wordlists import entry

_EDGE = 12_000  # characters read at each end
_LONGEST_LINE = 320
_CONTAINER = re.compile(r"\w-\d +\| +")  # its name, which may follow a person's own words
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_VARYING = re.compile(r"(?<!\S)(?=\S*[/\\])(?:\S*[.:]|\W?[/~])\S*|\b[0-9a-f-]{7,}\b|\d+")


class ErrorLine(NamedTuple):
    text: str
    offset: int
    is_sure: bool  # only an error is worded so


@cache
def _pattern(name: str) -> re.Pattern[str]:
    value = entry(name)
    return re.compile(value if isinstance(value, str) else "|".join(value), re.IGNORECASE)


def is_misuse(line: str) -> bool:
    """Whether an error says that the command itself is wrong."""
    return _pattern("misuse").search(line) is not None


def lines_of(output: str) -> Iterator[tuple[str, int]]:
    """The lines that could tell one failure from another, each with its offset."""
    for found in _LINE.finditer(output):
        if found.start() < _EDGE or found.end() > len(output) - _EDGE:
            prefix = _pattern("line_prefix").match(found[0]) or _CONTAINER.search(found[0], 0, 200)
            line = found[0][prefix.end() :] if prefix else found[0]
            if not _pattern("tallies").match(line) and not calls.is_envelope(line):
                yield line, found.end() - len(line)


def error_lines(output: str) -> list[ErrorLine]:
    """In the order of the output. Lines that differ only in paths and numbers count as one."""
    found: dict[str, ErrorLine] = {}
    for line, offset in lines_of(output):
        head = line[: 4 * _LONGEST_LINE]
        is_sure = calls.is_error_line(head)
        mark = _pattern("diagnostic_lines").search(head)
        if is_sure or mark:
            # In a long line, such as a paragraph with an error pasted into it, the error starts near its mark.
            start = head.rfind(" ", 0, max(0, mark.start() - 12)) + 1 if mark and len(line) > _LONGEST_LINE else 0
            text = line[start : start + _LONGEST_LINE].rstrip(" ━─=")
            found.setdefault(signature(text), ErrorLine(text, offset + start, is_sure))
    return [line for key, line in found.items() if len(key) > 8]


def signature(line: str) -> str:
    """What stays the same when an error comes back with other paths and numbers."""
    return " ".join(_VARYING.sub("", line).casefold().split())


def is_general(line: str) -> bool:
    """Whether a line says that a task failed, and not why."""
    return _pattern("general_errors").search(line) is not None


def is_only_located(line: str) -> bool:
    """Whether a line has a place in a file and no word of failure, as a test's log has."""
    return not any(
        re.search(pattern, line, re.IGNORECASE) for pattern in entry("diagnostic_lines")[1:]
    ) and not calls.complains(line)


def is_located(line: str) -> bool:
    """Whether a line reports a fault at a place in a file, as compilers and linters do."""
    return re.match(entry("diagnostic_lines")[0], line) is not None
