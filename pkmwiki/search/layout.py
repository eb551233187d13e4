"""What the index holds about a document, beside its terms."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple
from zlib import crc32

# The fields of the Whoosh schema: analysed words, and exact keys that link one document to another.
TEXT, KEY = "text", "key"
UNDATED = 0
NEVER = date.max.toordinal() + 1


class Kind(IntEnum):
    USER = 0
    ASSISTANT = 1
    MACHINE = 2  # tool calls and output, system text, attachments
    CLAIM = 3
    ENTITY = 4
    PLAYBOOK = 5
    NOTE = 6
    REFERENCE = 7

    @property
    def type(self) -> str:
        return "message" if self <= Kind.MACHINE else self.name.lower()


class Row(NamedTuple):
    """The numbers that ranking reads for every match. Each is stored as a column."""

    kind: int
    length: int  # in terms
    place: int  # among the documents of its page, so `number - place` identifies the page
    day: int
    second: int  # of that day
    retired: int  # the day from which it no longer holds
    scope: int  # a place in its segment's list of scopes
    traits: int
    fingerprint: int


def day_of(time: str | None) -> int:
    try:
        return date.fromisoformat(time[:10]).toordinal() if time else UNDATED
    except ValueError:
        return UNDATED


def fingerprint(hit_id: str) -> int:
    """Orders equal hits the same way however the index was built."""
    return crc32(hit_id.encode("utf-8", "replace")) >> 1
