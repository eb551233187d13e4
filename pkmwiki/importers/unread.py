"""Notice text that an importer passed over, as happens when an app moves its messages to a new field.

A field is a path through the records, such as `message.content.text`, with the `type` of each object on the way. It
counts as read once one of its strings is a whole message, so the edited branches that an importer drops raise no alarm.
If its strings only turn up inside messages, a third of them must, because a reply may just be quoting a prompt.
"""

import re
from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pkmwiki import yamlio
from pkmwiki.model import Conversation

_PHRASE = 20  # bytes; shorter strings are mostly labels
_A_GOOD_DEAL = 200  # characters in one field of one file
_LOOKED_FOR = 8  # of a field's strings in each chat: the last ones
_ENOUGH_FINDS = 20  # after which a field that counts as read is no longer followed
_DEEPEST = 16
_HOLDS_TEXT = (str, list, dict)
_BY_ID = ("mapping", "messages")  # objects whose keys are ids
_NAME = re.compile(r"[$A-Za-z_]{1,40}")
_LABEL = re.compile(r"(?:name|title|label|path|dir|directory|folder|cwd|ur[il]|id|time|date)s?\Z", re.IGNORECASE)
_PLAIN_WORDS = re.compile(r"\w[\w ]{3,60}")  # what no importer changes, unlike markup

_Path = tuple[tuple[str, str], ...]  # for each step, the type of the object and the key


@cache
def _not_dialogue(source: str) -> frozenset[str]:
    lists = yamlio.load_file(Path(__file__).with_name("unread.yaml"))
    return frozenset((*lists["every format"], *lists.get(source, ())))


@dataclass
class _Field:
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=_LOOKED_FOR))  # since the last conversation
    size: int = 0
    recent_size: int = 0
    found: int = 0
    missed: int = 0

    @property
    def is_read(self) -> bool:
        return self.found * 3 >= self.found + self.missed > 0


class UnreadText:
    """The fields of one file whose text has not been seen in a conversation."""

    def __init__(self, source: str = "") -> None:
        self._ignored = _not_dialogue(source) if source else frozenset()
        self._read: set[_Path] = set()
        self._fields: dict[_Path, _Field] = {}  # the others
        self._dropped: list[str] = []

    def note(self, value: Any, path: _Path = (), depth: int = 0) -> None:
        """Take in a record, or a part of one."""
        if isinstance(value, str):
            if path not in self._read and (" " in value[:80].strip() or not value.isascii()):
                self._note_string(value, path)
        elif depth == _DEEPEST:
            return
        elif isinstance(value, list):
            for item in value:
                self.note(item, path, depth + 1)
        elif isinstance(value, dict):
            kind = value.get("type") or value.get("content_type") or value.get("kind")
            kind = kind if isinstance(kind, str) else ""
            if kind in self._ignored:
                return
            by_id = bool(path) and path[-1][1] in _BY_ID and all(isinstance(item, dict) for item in value.values())
            for key, item in value.items():
                if item and isinstance(item, _HOLDS_TEXT) and key not in self._ignored:
                    self.note(item, (*path, (kind, "*" if by_id else key)), depth + 1)

    def _note_string(self, text: str, path: _Path) -> None:
        if path not in self._fields and path and _LABEL.search(path[-1][1]):
            self._read.add(path)
            return
        noted = self._fields.setdefault(path, _Field())
        if text not in noted.recent:
            noted.recent.append(text)
            noted.recent_size += len(text) if len(text[:_PHRASE].encode(errors="replace")) >= _PHRASE else 0

    def account_for(self, text: str) -> None:
        """Text that an importer has read, and leaves out or cuts up on purpose."""
        self._dropped.append(text.strip())

    def settle(self, conversation: Conversation) -> bool:
        """Mark the fields that a conversation came from. True if its records had text in others."""
        due = {path: noted for path, noted in self._fields.items() if noted.recent}
        if due:
            calls = (call.arguments for message in conversation.messages for call in message.tool_calls)
            texts = {*(message.text.strip() for message in conversation.messages), *calls, *self._dropped}
            self._look_for(due, texts)
        self._dropped.clear()
        return any(path not in self._read and not noted.is_read for path, noted in due.items())

    def _look_for(self, due: dict[_Path, _Field], texts: Collection[str]) -> None:
        joined = ""
        for path, noted in due.items():
            is_whole = any(text.strip() in texts for text in noted.recent)
            if not is_whole:
                joined = joined or "\n".join(texts)
                found = sum(_telling_words(text) in joined for text in noted.recent)
                noted.found, noted.missed = noted.found + found, noted.missed + len(noted.recent) - found
            if is_whole or (noted.is_read and noted.found >= _ENOUGH_FINDS):
                self._read.add(path)
                del self._fields[path]
            noted.size += noted.recent_size
        self.excuse()

    def excuse(self) -> None:
        """The records since the last conversation were left out on purpose."""
        for noted in self._fields.values():
            noted.recent.clear()
            noted.recent_size = 0

    def fields(self) -> list[str]:
        """Those with a good deal of text, the fullest first. A key that could be chat text is not named."""
        sizes = {path: noted.size + noted.recent_size for path, noted in self._fields.items() if not noted.is_read}
        full = sorted((path for path in sizes if sizes[path] >= _A_GOOD_DEAL), key=lambda path: -sizes[path])
        names = (".".join(key if _NAME.fullmatch(key) else "*" for _, key in path[-3:]) for path in full)
        return list(dict.fromkeys(names))[:3]


def _telling_words(text: str) -> str:
    # The first character may be the end of an escape, as in `\n`.
    return max(_PLAIN_WORDS.findall(text[:400]), key=len, default=text[:400])[1:].strip()
