"""What a run wants the wiki to be. The writer turns it into changes to files."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.model import Claim, Conversation, Entity, Playbook
from pkmwiki.store.ledger import Entry
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.stored import Version


class Transcript(NamedTuple):
    head: Conversation  # without its messages, which are loaded one chat at a time to bound memory
    load: Callable[[], Conversation]
    version: Version
    read: int


@dataclass
class Outcome:
    claims: dict[str, Claim]
    entries: dict[str, Entry]
    entities: dict[str, Entity] = field(default_factory=dict)
    playbooks: list[Playbook] = field(default_factory=list)
    transcripts: dict[str, Transcript | None] = field(default_factory=dict)  # only the changed; None removes one
    files: dict[str, bytes | None] = field(default_factory=dict)  # notes and settings, written as they are
    adopted: dict[str, str] = field(default_factory=dict)  # a hand-written page's path, by its record's id or run's key
    merged: dict[str, str] = field(default_factory=dict)  # the entity that another joined
    visibility: dict[str, str] = field(default_factory=dict)  # for a new claim that rewords a marked one
    bases: dict[str, PageFile] = field(default_factory=dict)  # by path: an earlier version to write the page on
    discarded: set[str] = field(default_factory=set)  # the ids of pages that go together with the user's text on them
    scrub: Callable[[str], str] | None = None  # applied to the user's own text when something is forgotten
