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
        return "message" if self in MESSAGES else self.name.lower()


MESSAGES = (Kind.USER, Kind.ASSISTANT, Kind.MACHINE)


class Trait:
    """The bits of `Row.traits`."""

    HAS_TIME = 1
    HAS_NUMBER = 2
    HAS_NAME = 4
    ASKS = 8
    GROUP = 16  # its chat is between named people


# The trait of an answer to each kind of question.
WANTED_TRAITS = {"time": Trait.HAS_TIME, "number": Trait.HAS_NUMBER, "name": Trait.HAS_NAME}


class Row(NamedTuple):
    """The numbers that ranking reads for every match. Each is stored as a column."""

    kind: int
    length: int  # in terms
    place: int  # in its chat, so `number - place` identifies the chat
    day: int
    told_from: int  # the first and last day of the time that it speaks of, as in "last week"
    told_until: int
    scope: int  # a place in its segment's list of scopes
    speaker: int  # the same for messages of the same speaker
    traits: int
    substance: int  # the percentage of its words that are neither small talk nor repeated from earlier in its chat
    fingerprint: int


def day_of(time: str | None) -> int:
    try:
        return date.fromisoformat(time[:10]).toordinal() if time else UNDATED
    except ValueError:
        return UNDATED


def fingerprint(hit_id: str) -> int:
    """Orders equal hits the same way however the index was built."""
    return crc32(hit_id.encode("utf-8", "replace")) >> 1
