"""What a run wants the wiki to be. The writer turns it into changes to files."""

from collections import defaultdict
from collections.abc import Callable, Iterator, MutableMapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pkmwiki.kinds import CLAIM, CONVERSATION, Kind, R
from pkmwiki.model import Claim, Conversation, Entity, Playbook
from pkmwiki.store import keys
from pkmwiki.store.ledger import Entry
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.entity_page import ClaimRow, row_of
from pkmwiki.store.pages.stored import Version
from pkmwiki.store.store import Store


class Transcript(NamedTuple):
    head: Conversation  # without its messages, which are loaded one chat at a time to bound memory
    load: Callable[[], Conversation]
    version: Version
    read: int
    reader: int | None = None  # None: as on the stored page


class Records(MutableMapping[str, R]):
    """The records of one kind by id, as a run leaves them: those that it has reached, over the stored ones.

    A look-up loads one record. Going through them loads all.
    """

    def __init__(self, store: Store, kind: Kind[R]) -> None:
        self._store, self.kind = store, kind
        self.reached: dict[str, R | None] = {}  # None: it goes
        self.is_whole = False  # every record is among the reached
        self._by_key: dict[str, dict[str, None]] = defaultdict(dict)
        self._keys: dict[str, set[str]] = {}
        self._unindexed: dict[str, None] = {}

    def reach(self, record_id: str, record: R | None) -> None:
        self.reached[record_id], self._unindexed[record_id] = record, None

    def release(self, record_id: str) -> None:
        """The run leaves a record as it is stored after all."""
        del self.reached[record_id]
        self._unindexed[record_id] = None

    def reach_all(self) -> None:
        for page in () if self.is_whole else self._store.of_kind(self.kind):
            if page.id not in self.reached:
                self.reach(page.id, page.record)
        self.is_whole = True

    def get(self, record_id: str) -> R | None:  # type: ignore[override]
        if record_id in self.reached or self.is_whole:
            return self.reached.get(record_id)
        page = self._store.get(self.kind, record_id)
        return page.record if page else None

    def __getitem__(self, record_id: str) -> R:
        record = self.get(record_id)
        if record is None:
            raise KeyError(record_id)
        return record

    def __setitem__(self, record_id: str, record: R) -> None:
        self.reach(record_id, record)

    def __delitem__(self, record_id: str) -> None:
        if record_id not in self:
            raise KeyError(record_id)
        self.reach(record_id, None)

    def __iter__(self) -> Iterator[str]:
        stored = () if self.is_whole else self._store.of_kind(self.kind)
        ids = [page.id for page in stored if page.id not in self.reached]
        return iter(ids + [key for key, record in self.reached.items() if record])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def reached_with_key(self, key: str) -> list[R]:
        for record_id in self._unindexed:
            for old in self._keys.get(record_id, ()):
                del self._by_key[old][record_id]
            self._keys[record_id] = keys.of_record(self.reached.get(record_id))
            for new in self._keys[record_id]:
                self._by_key[new][record_id] = None
        self._unindexed.clear()
        return [self[record_id] for record_id in self._by_key.get(key, ())]

    def with_key(self, key: str) -> list[R]:
        """Those that link to an id, such as the claims about an entity or from a chat, or have another of `keys`."""
        stored = () if self.is_whole else self._store.with_key(self.kind, key)
        return [page.record for page in stored if page.id not in self.reached] + self.reached_with_key(key)


class Claims(Records[Claim]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, CLAIM)
        for page in store.changed_pages():
            if page.kind == CLAIM.name and page.id:
                self.reach(page.id, self.get(page.id))

    def copy(self) -> "Claims":
        other = Claims(self._store)
        for key, claim in self.reached.items():
            other.reach(key, claim)
        return other

    def by_key(self, claim_key: str) -> Claim | None:
        return next(iter(self.with_key(keys.short_id(claim_key))), None)

    def citing(self, source: str, conversation: str) -> list[Claim]:
        return self.with_key(keys.cited(source, conversation))

    def rows_about(self, entity_id: str) -> list[ClaimRow]:
        stored = () if self.is_whole else self._store.catalog.claim_rows(entity_id)
        return [*(row for row in stored if row.id not in self.reached), *map(row_of, self.reached_with_key(entity_id))]


@dataclass
class Outcome:
    store: Store
    claims: Claims
    entities: Records[Entity]
    entries: dict[str, Entry]
    playbooks: list[Playbook] = field(default_factory=list)
    transcripts: dict[str, Transcript | None] = field(default_factory=dict)  # only the changed; None removes one
    files: dict[str, bytes | None] = field(default_factory=dict)  # notes and settings, written as they are
    adopted: dict[str, str] = field(default_factory=dict)  # a hand-written page's path, by its record's id or run's key
    merged: dict[str, str] = field(default_factory=dict)  # the entity that another joined
    visibility: dict[str, str] = field(default_factory=dict)  # by id: a mark that the run gives or takes away
    bases: dict[str, PageFile] = field(default_factory=dict)  # by path: an earlier version to write the page on
    discarded: set[str] = field(default_factory=set)  # the ids of pages that go together with the user's text on them
    scrub: Callable[[str], str] | None = None  # applied to the user's own text when something is forgotten

    def chats_with(self, key: str) -> list[Conversation]:
        """The heads of the chats filed under an entity's id, or held in a `keys.project`, as this run leaves them."""
        stored = (page.record for page in self.store.with_key(CONVERSATION, key) if page.id not in self.transcripts)
        staged = (transcript.head for transcript in self.transcripts.values() if transcript)
        if key.startswith(keys.PROJECT):
            return [*stored, *(head for head in staged if head.project and keys.project(head.project) == key)]
        return [*stored, *(head for head in staged if key in head.topics)]
