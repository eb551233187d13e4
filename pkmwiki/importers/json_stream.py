"""Read JSON one record at a time, whether a file is an array, JSON Lines or a wrapper around an array."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pkmwiki.importers import limits
from pkmwiki.importers.limits import UnreadableError

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[\s\ufeff\x1a]*")  # files that were joined together keep their marks
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_SCALAR_MEMBER = r'"[^"]{0,80}"\s*:\s*(?:"[^"\\]{0,200}"|[\w.+-]{1,40})\s*,\s*'
_WRAPPER_KEYS = ("conversations", "chats", "data", "items")
_WRAPPER = re.compile(rf'\{{\s*(?:{_SCALAR_MEMBER}){{0,20}}"(?:{"|".join(_WRAPPER_KEYS)})"\s*:\s*(?=\[\s*\{{)')
_CHAT_KEYS = frozenset({"mapping", "chat_messages", "messages", "chat", "conversations", "responses"})
_LOOKAHEAD = 8192
_LONGEST_TOKEN = 12  # an escaped surrogate pair: an error this near the end may only mean that more is to come


class Damage(NamedTuple):
    line: int
    cause: str
    cut_off: bool  # the file ends inside this record

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class _SyntaxError(Exception):
    def __init__(self, damage: Damage) -> None:
        self.damage = damage


class _Cursor:
    """A place in a stream of text, of which only the current record is held."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._lines_dropped = 0
        self._failure: UnreadableError | None = None
        self.text = ""
        self.at = 0

    def _read_more(self) -> bool:
        """Double what is held, so that retrying a long record takes linear time in all."""
        pieces = [self.text[self.at :]]
        held, added = len(pieces[0]), 0
        if held > limits.RECORD_CHARACTERS:
            raise UnreadableError(f"line {self._line(self.at)}: {_too_large()}")
        try:
            for chunk in self._chunks:
                pieces.append(chunk)
                added += len(chunk)
                if added > min(held, limits.RECORD_CHARACTERS - held):
                    break
        except UnreadableError as failure:  # what came before it is still worth reading
            self._failure = failure
        if not added:
            return False
        self._lines_dropped += self.text.count("\n", 0, self.at)
        self.text, self.at = "".join(pieces), 0
        if _has_too_many_values(self.text):
            raise UnreadableError(f"line {self._line(0)}: {_too_large()}")
        return True

    def raise_failure(self) -> None:
        if self._failure:
            raise self._failure

    def _line(self, position: int) -> int:
        return self._lines_dropped + self.text.count("\n", 0, position) + 1

    def error(self, cause: str, position: int, *, cut_off: bool) -> _SyntaxError:
        if cut_off:
            self.raise_failure()
            return _SyntaxError(Damage(self._line(position), "truncated: the file ends inside its JSON", True))
        return _SyntaxError(Damage(self._line(position), f"not valid JSON: {cause}", False))

    def peek(self) -> str:
        """The next character that is not space, or nothing at the end."""
        while True:
            space = _SPACE.match(self.text, self.at)
            self.at = space.end() if space else self.at
            if self.at < len(self.text) or not self._read_more():
                return self.text[self.at : self.at + 1]

    def take(self, allowed: str) -> str:
        found = self.peek()
        if not found or found not in allowed:
            raise self.error(f"expected {' or '.join(allowed)}", self.at, cut_off=not found)
        self.at += 1
        return found

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self.text, self.at)
            except json.JSONDecodeError as error:
                unfinished = error.msg.startswith("Unterminated") or len(self.text) - error.pos <= _LONGEST_TOKEN
                if unfinished and self._read_more():
                    continue
                if "\n{" in self.text[self.at : error.pos + 2]:  # a cut line ran on into the next record
                    raise self.error("the record is incomplete", self.at, cut_off=False) from None
                rest = self.text[error.pos :].rstrip()
                cut_off = unfinished and (error.msg.startswith("Unterminated") or not rest.endswith(("}", "]")))
                raise self.error(error.msg.removesuffix(" at").lower(), error.pos, cut_off=cut_off) from None
            except RecursionError:
                raise self.error("nested too deeply", self.at, cut_off=False) from None
            except ValueError:
                raise self.error("a number is too long", self.at, cut_off=False) from None
            # A number at the end of what is held may go on in the next chunk.
            if isinstance(value, int | float) and len(self.text) - end <= _LONGEST_TOKEN and self._read_more():
                continue
            self.at = end
            return value

    def enter_wrapper(self) -> bool:
        """Move to the array in `{"conversations": [...]}`, if that holds whole chats rather than turns."""
        if len(self.text) - self.at < _LOOKAHEAD:
            self._read_more()
        opening = _WRAPPER.match(self.text, self.at)
        if not opening:
            return False
        length = opening.end() - self.at
        while True:
            try:
                first, _ = _DECODER.raw_decode(self.text, self.text.index("{", self.at + length))
                break
            except (ValueError, RecursionError):
                if "\n{" in self.text[self.at :] or not self._read_more():
                    return False
        if _CHAT_KEYS.isdisjoint(first):
            return False
        self.at += length
        return True

    def skip_to_next_record(self) -> None:
        while (found := self.text.find("\n{", self.at)) < 0:
            self.at = max(self.at, len(self.text) - 1)
            if not self._read_more():
                self.at = len(self.text)
                return
        self.at = found + 1


def _has_too_many_values(text: str) -> bool:
    if len(text) <= limits.RECORD_VALUES or sum(map(text.count, "[{,")) <= limits.RECORD_VALUES:
        return False
    if text.count('"') - text.count('\\"') > 2 * limits.RECORD_VALUES:
        return True
    # Commas and brackets inside strings cost nothing.
    return sum(map(_STRING.sub("", text).count, "[{,")) > limits.RECORD_VALUES


def _too_large() -> str:
    size = limits.RECORD_CHARACTERS // limits.MEGABYTE
    return f"one record is over the limit of {size} MB or {limits.RECORD_VALUES:,} values"


def values(chunks: Iterator[str]) -> Iterator[Any]:
    """Each record, or a Damage in its place. A bare list of chat messages comes as `{"messages": [...]}`."""
    cursor = _Cursor(chunks)
    damaged = 0
    while first := cursor.peek():
        in_array = first == "[" or cursor.enter_wrapper()
        try:
            if in_array:
                yield from _array(cursor)
                if first == "{":
                    _leave_wrapper(cursor)
            else:
                yield from _unwrapped(cursor.value())
        except _SyntaxError as error:
            yield error.damage
            damaged += 1
            if in_array or error.damage.cut_off:
                return
            if damaged == limits.DAMAGED_RECORDS:
                raise UnreadableError(f"gave up after {damaged} damaged records, from {error.damage}") from None
            cursor.skip_to_next_record()
    cursor.raise_failure()


def _array(cursor: _Cursor) -> Iterator[Any]:
    elements = _elements(cursor)
    for element in elements:
        if isinstance(element, dict) and "role" in element:
            yield {"messages": [element, *elements]}
        else:
            yield {"messages": element} if isinstance(element, list) else element


def _elements(cursor: _Cursor) -> Iterator[Any]:
    cursor.take("[")
    while cursor.peek() != "]":
        yield cursor.value()
        if cursor.take(",]") == "]":
            return
    cursor.take("]")


def _leave_wrapper(cursor: _Cursor) -> None:
    while cursor.take(",}") == ",":
        cursor.value()
        cursor.take(":")
        cursor.value()


def _unwrapped(value: Any) -> list[Any]:
    """The chats of a wrapper that could not be streamed, because other nested members came first."""
    if isinstance(value, dict):
        for key in _WRAPPER_KEYS:
            chats = value.get(key)
            if isinstance(chats, list) and chats and isinstance(chats[0], dict) and _CHAT_KEYS & chats[0].keys():
                return chats
    return [value]
