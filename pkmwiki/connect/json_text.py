"""Change a JSON text only where its value changes, so that its layout and comments stay as their owner wrote them."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"|(//[^\r\n]*|/\*.*?\*/)', re.DOTALL)
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    before: str  # the space and comments since the last member, without the comma
    label: str  # its key and colon as written; empty in an array
    key: str | None
    value: Any
    start: int  # of the value
    end: int


def without_comments(text: str) -> str:
    """Comments become spaces, so every offset and line number stays."""
    return _STRING_OR_COMMENT.sub(lambda found: re.sub(r"[^\n]", " ", found[0]) if found[1] else found[0], text)


def rewritten(text: str, value: Any) -> str:
    """`text`, which must parse, changed to hold `value`. New members go last."""
    return _Editor(text).whole(value)


class _Editor:
    def __init__(self, text: str) -> None:
        self._text, self._bare = text, without_comments(text)
        indented = re.search(r'^[ \t]+(?=")', self._bare, re.MULTILINE)
        self._indent = indented[0] if indented else "  "
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def whole(self, new: Any) -> str:
        start = self._skip(0)
        old, end = _DECODER.raw_decode(self._bare, start)
        return self._text[:start] + self._value(_Member("", "", None, old, start, end), new, 0) + self._text[end:]

    def _skip(self, at: int) -> int:
        space = _SPACE.match(self._bare, at)
        return space.end() if space else at

    def _line(self, depth: int) -> str:
        return self._newline + self._indent * depth

    def _written(self, value: Any, depth: int) -> str:
        return json.dumps(value, indent=self._indent, ensure_ascii=False).replace("\n", self._line(depth))

    def _members(self, container: _Member) -> Iterator[_Member]:
        done = container.start + 1
        while (gap := self._skip(done)) < container.end - 1:
            after_comma = gap + (self._bare[gap] == ",")
            first = start = self._skip(after_comma)
            key = None
            if isinstance(container.value, dict):
                key, colon = _DECODER.raw_decode(self._bare, first)
                start = self._skip(self._skip(colon) + 1)
            value, end = _DECODER.raw_decode(self._bare, start)
            before = self._text[done:gap] + self._text[after_comma:first]
            yield _Member(before, self._text[first:start], key, value, start, end)
            done = end

    def _value(self, old: _Member, new: Any, depth: int) -> str:
        if old.value == new:
            return self._text[old.start : old.end]
        if not any(isinstance(old.value, kind) and isinstance(new, kind) for kind in (dict, list)):
            return self._written(new, depth)
        members = list(self._members(old))
        paired = dict(_pairs(members, new))
        parts, comments = [], ""  # a comment outlives the member that it stood before
        for member in members:
            if member.start in paired:
                value = self._value(member, paired[member.start], depth + 1)
                parts.append(self._joined(comments, member.before, depth + 1) + member.label + value)
                comments = ""
            else:
                comments = self._joined(comments, member.before, depth + 1).rstrip()
        tail = self._joined(comments, self._text[members[-1].end if members else old.start + 1 : old.end - 1], depth)
        comments, closing = tail.rstrip(), tail[len(tail.rstrip()) :]
        if isinstance(new, dict):
            added = [(f"{json.dumps(key)}: ", value) for key, value in new.items() if key not in old.value]
        else:
            added = [("", value) for value in new[len(paired) :]]
        for label, value in added:
            parts.append(comments + self._line(depth + 1) + label + self._written(value, depth + 1))
            comments, closing = "", closing if members else self._line(depth)
        inside = ",".join(parts) + comments
        return self._text[old.start] + (inside + closing if inside else "") + self._text[old.end - 1]

    def _joined(self, comments: str, space: str, depth: int) -> str:
        """A `//` comment runs to the end of its line, so nothing may follow it there."""
        return comments + (self._line(depth) if comments and not space.startswith(("\n", "\r\n")) else "") + space


def _pairs(members: list[_Member], new: dict[str, Any] | list[Any]) -> Iterator[tuple[int, Any]]:
    """The start of each member that stays, with its new value."""
    if isinstance(new, dict):
        yield from ((member.start, new[member.key]) for member in members if member.key in new)
        return
    waiting, spare = list(new), len(members) - len(new)
    for member in members:
        if spare > 0 and waiting[:1] != [member.value]:
            spare -= 1
        elif waiting:
            yield member.start, waiting.pop(0)
