"""What the index holds about a document, beside its terms and its text."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple
from zlib import crc32

from pkmwiki.days import local_day

# The indexed fields: a document's words, and exact keys that link one document to another.
TEXT, KEY = "text", "key"
UNDATED = 0
NEVER = date.max.toordinal() + 1


class Kind(IntEnum):
    USER = 0
    ASSISTANT = 1
    PASTED = 2  # attachments, system text, and what a program put into the user's turn
    TOOL = 3  # calls and their output
    CLAIM = 4
    ENTITY = 5
    PLAYBOOK = 6
    NOTE = 7
    REFERENCE = 8

    @property
    def type(self) -> str:
        return "message" if self in MESSAGES else self.name.lower()


MESSAGES = (Kind.USER, Kind.ASSISTANT, Kind.PASTED, Kind.TOOL)


class Trait:
    """The bits of `Row.traits`."""

    HAS_TIME = 1
    HAS_NUMBER = 2
    HAS_NAME = 4
    ASKS = 8
    GROUP = 16  # its chat is between named people
    FINDING = 32  # its chat's digest quotes it as a finding
    CONFIRMED = 64  # and the user said that it worked
    CALLS = 128  # it comes with tool calls


# The trait of an answer to each kind of question.
WANTED_TRAITS = {"time": Trait.HAS_TIME, "number": Trait.HAS_NUMBER, "name": Trait.HAS_NAME}


class Row(NamedTuple):
    """The numbers that ranking reads for every match. A page's documents are numbered one after another."""

    kind: int
    length: int  # in terms
    place: int  # in its chat, so `number - place` identifies the chat
    in_exchange: int  # `number - in_exchange` is the first document of its exchange
    day: int
    told_from: int  # the first and last day of the time that it speaks of, as in "last week"
    told_until: int
    speaker: int  # the same for messages of the same speaker
    traits: int
    substance: int  # the percentage of its words that are neither small talk nor repeated from earlier in its chat
    fingerprint: int
    vector: int  # its key in the cache of vectors, or 0. An exchange's is on its first document.


CELL_TYPE, CELL_SIZE = "q", 8  # as `array` names and stores them


def day_of(time: str | None) -> int:
    try:
        return date.fromisoformat(local_day(time)).toordinal() if time else UNDATED
    except ValueError:
        return UNDATED


def fingerprint(hit_id: str) -> int:
    """Orders equal hits the same way however the index was built."""
    return crc32(hit_id.encode("utf-8", "replace")) >> 1
