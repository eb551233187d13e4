"""Notice text that an importer passed over, as happens when an app moves its messages to a new field.

A field is a path through the records, such as `message.content.text`. It counts as read once any of its strings turns
up in a conversation, so the branches and copies that an importer drops on purpose raise no alarm.
"""

import re
from collections import Counter, deque
from functools import cache
from pathlib import Path
from typing import Any

from pkmwiki import yamlio
from pkmwiki.model import Conversation

_SENTENCE = 60  # characters; shorter strings are mostly labels
_A_GOOD_DEAL = 200  # characters in one field of one file
_DEEPEST = 14
_BY_ID = ("mapping", "messages")  # objects whose keys are ids
_NAME = re.compile(r"[$A-Za-z_]{1,40}")
_PLAIN_WORDS = re.compile(r"\w[\w ]{3,60}")  # what no importer changes, unlike markup

_Field = tuple[str, ...]


@cache
def _not_dialogue(source: str) -> frozenset[str]:
    lists = yamlio.load_file(Path(__file__).with_name("unread.yaml"))
    return frozenset((*lists["every format"], *lists.get(source, ())))


class UnreadText:
    """The fields of one file whose text has not been seen in a conversation."""

    def __init__(self, source: str) -> None:
        self._ignored = _not_dialogue(source)
        self._read: set[_Field] = set()
        self._latest: dict[_Field, deque[str]] = {}
        self._sizes: Counter[_Field] = Counter()
        self._since_last_chat: set[_Field] = set()

    def note(self, value: Any, field: _Field = ()) -> None:
        """Take in a record, or a part of one."""
        if isinstance(value, str):
            if field not in self._read and (" " in value[:80].strip() or not value.isascii()):
                self._latest.setdefault(field, deque(maxlen=5)).append(value[:400])
                self._sizes[field] += len(value) if len(value) >= _SENTENCE else 0
                self._since_last_chat.add(field)
        elif isinstance(value, list):
            for item in value if len(field) < _DEEPEST else ():
                if not isinstance(item, list):
                    self.note(item, field)
        elif isinstance(value, dict) and len(field) < _DEEPEST:
            kind = value.get("type") or value.get("content_type")
            if isinstance(kind, str) and kind in self._ignored:
                return
            by_id = bool(field) and field[-1] in _BY_ID and all(isinstance(item, dict) for item in value.values())
            for key, item in value.items():
                if item and key not in self._ignored:
                    self.note(item, (*field, "*" if by_id else key))

    def settle(self, conversation: Conversation) -> bool:
        """Mark the fields that a conversation came from. True if its records had text in others."""
        if self._latest:
            messages = conversation.messages
            calls = (call.arguments for message in messages for call in message.tool_calls)
            texts = (message.name + message.text for message in messages)
            self.account_for("\n".join((conversation.title, conversation.folder, *texts, *calls)))
        has_unread = not self._since_last_chat <= self._read
        self._since_last_chat.clear()
        return has_unread

    def account_for(self, said: str) -> None:
        """Text that an importer has read, whether it keeps it or not."""
        for field, texts in list(self._latest.items()):
            is_due = field in self._since_last_chat or self._sizes[field]
            if is_due and any(_probe(text) in said for text in texts):
                self._read.add(field)
                del self._latest[field], self._sizes[field]

    def excuse(self) -> None:
        """The records since the last conversation were left out on purpose."""
        for field in self._since_last_chat - self._read:
            del self._latest[field], self._sizes[field]
        self._since_last_chat.clear()

    def fields(self) -> list[str]:
        """Those with a good deal of text, the fullest first. A key that could be chat text is not named."""
        full = (field for field, size in self._sizes.most_common() if size >= _A_GOOD_DEAL)
        names = (".".join(key if _NAME.fullmatch(key) else "*" for key in field[-3:]) for field in full)
        return list(dict.fromkeys(names))[:3]


def _probe(text: str) -> str:
    # The first character may be the end of an escape, as in `\n`.
    return max(_PLAIN_WORDS.findall(text), key=len, default=text)[1:].strip()
