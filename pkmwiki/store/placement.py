"""Decide which file each record lives in. A path, once written, stays."""

from collections import Counter
from collections.abc import Callable, Container
from operator import attrgetter
from typing import Any

from pkmwiki import kinds
from pkmwiki.days import local_day
from pkmwiki.kinds import CLAIM, PLAYBOOK
from pkmwiki.model import Conversation, Playbook
from pkmwiki.store.outcome import Outcome
from pkmwiki.store.pages.stored import Place, Stored
from pkmwiki.store.store import Store
from pkmwiki.text import digest, slug

# By kind of page, what a link to it says.
_LABELS: dict[str, Callable[[Any], str]] = {
    "claim": attrgetter("text"),
    "entity": attrgetter("name"),
    "playbook": attrgetter("title"),
    "conversation": attrgetter("label"),
    "entry": attrgetter("action"),
    "part": lambda _: "",
}


def place_of(page: Stored | None) -> Place | None:
    return Place(page.path, _LABELS[page.kind](page.record)) if page and page.id and page.kind in _LABELS else None


class _Places(dict[str, Place]):
    """Holds the places that a run has settled, and looks up those of the pages that it has not reached."""

    def __init__(self, outcome: Outcome) -> None:
        self._store = outcome.store
        self._reached: dict[str, Container[str]] = {
            "claim": outcome.claims.reached,
            "entity": outcome.entities.reached,
            "conversation": outcome.transcripts,
        }

    def get(self, record_id: str, default: Any = None) -> Any:
        if place := super().get(record_id):
            return place
        kind = record_id.partition("/")[0]
        reached = self._reached.get(kind)
        page = None if reached is None or record_id in reached else self._store.by_id.get(record_id)
        return place_of(page) if page and page.kind == kind else default

    def __missing__(self, record_id: str) -> Place:
        place: Place | None = self.get(record_id)
        if place is None:
            raise KeyError(record_id)
        return place

    def __contains__(self, record_id: object) -> bool:
        return bool(self.get(str(record_id)))


class Placement:
    def __init__(self, store: Store, outcome: Outcome) -> None:
        self._store, self._outcome = store, outcome
        self._taken = set(map(str.casefold, store.files))
        self.places: dict[str, Place] = _Places(outcome)
        for transcript in outcome.transcripts.values():
            if transcript:
                self._place_chat(transcript.head)
        for entry in outcome.entries.values():
            self.place(f"entry/{entry.id}", entry.action, entry.path)
        for claim in filter(None, outcome.claims.reached.values()):
            self.place(claim.id, claim.text)
        self._place_entities()
        self._place_playbooks(outcome.playbooks)

    def place(self, record_id: str, label: str, wanted: str = "") -> str:
        stored = self._store.by_id.get(record_id)
        path = stored.path if stored else self._outcome.adopted.get(record_id)
        self.places[record_id] = Place(path or self.free(wanted or _default_path(record_id)), label)
        return self.places[record_id].path

    def free(self, wanted: str) -> str:
        """A path that no other file has, even on a disk that ignores case."""
        stem, _, ending = wanted.rpartition(".")
        path, number = wanted, 1
        while path.casefold() in self._taken:
            number += 1
            path = f"{stem}-{number}.{ending}"
        self._taken.add(path.casefold())
        return path

    def _place_chat(self, chat: Conversation) -> None:
        day = local_day(chat.started_at)
        name = "-".join(
            filter(None, (slug(day), slug(chat.title or chat.project) or "chat", digest(chat.key, length=6)))
        )
        wanted = f"content/conversations/{slug(day[:4]) or 'undated'}/{name}.md"
        stored = self._store.by_id.get(chat.key)
        # Only forgetting moves a page, as a file's name holds the words of its title.
        named = attrgetter("title", "project")
        is_gapped = self._outcome.scrub and stored and named(stored.record) != named(chat)
        if is_gapped and stored and stored.path != wanted:
            self.places[chat.key] = Place(self.free(wanted), chat.label)
        else:
            self.place(chat.key, chat.label, wanted)

    def _place_entities(self) -> None:
        """When a namesake takes an entity's id, the page stays with the entity that it was about."""
        entities, claims = self._outcome.entities, self._outcome.claims
        lost: set[str] = set()
        for key, new in claims.reached.items():
            if new and (old := self._store.get(CLAIM, key)):
                lost.update(set(old.record.entities).difference(new.entities))
        left = {key for key in lost if key in entities and key in self._store.by_id and not self._keeps_a_claim(key)}
        heirs = {self.successor(self._store.by_id[key]): key for key in sorted(left)}
        heirs = {heir: key for heir, key in heirs.items() if heir and (heir not in self._store.by_id or heir in left)}
        for entity in sorted(filter(None, entities.reached.values())):
            if entity.id in heirs:
                self.places[entity.id] = Place(self._store.by_id[heirs[entity.id]].path, entity.name)
            elif entity.id in heirs.values():
                self.places[entity.id] = Place(self.free(_default_path(entity.id)), entity.name)
            else:
                self.place(entity.id, entity.name)

    def _keeps_a_claim(self, entity_id: str) -> bool:
        claims = (self._outcome.claims.get(page.id) for page in self._store.with_key(CLAIM, entity_id))
        return any(claim and entity_id in claim.entities for claim in claims)

    def _place_playbooks(self, playbooks: list[Playbook]) -> None:
        """A playbook's id may change when an older run arrives, so its page is known by the runs that it holds."""
        pages = sorted(page for page in self._store.of_kind(PLAYBOOK, with_doubles=True) if page.record)
        homes = {run.key: page.path for page in pages for run in page.record.runs} | self._outcome.adopted
        used: set[str] = set()
        scrub = self._outcome.scrub or str
        for playbook in playbooks:
            paths = (homes.get(run.key) for run in playbook.runs)
            path = next((path for path in paths if path and path not in used and scrub(path) == path), None)
            self.places[playbook.id] = Place(path or self.free(_default_path(playbook.id)), playbook.title)
            used.add(self.places[playbook.id].path)

    def successor(self, page: Stored) -> str | None:
        """The entity that took over from one that is no more, such as Mira from "my sister"."""
        entities = self._outcome.entities
        target: str | None = page.id
        for _ in range(len(self._outcome.merged)):
            target = self._outcome.merged.get(target or "")
            if target and target in entities:
                return target
        if page.kind == "redirect":
            next_page = self._store.by_id.get(page.record)
            if page.record in entities or not next_page or next_page.kind != "entity":
                return page.record if page.record in entities else None
            return self.successor(next_page)
        votes: Counter[str] = Counter()
        name = page.record.name.casefold()
        for old in sorted(self._store.with_key(CLAIM, page.id)):
            new = self._outcome.claims.get(old.id)
            for entity in (entities[other] for other in (new.entities if new else ()) if other in entities):
                is_alias = any(name in alias.casefold() for alias in (entity.name, *entity.aliases))
                votes[entity.id] += is_alias or entity.id not in old.record.entities
        return next((entity for entity, count in sorted(votes.items(), key=lambda vote: -vote[1]) if count), None)


def _default_path(record_id: str) -> str:
    kind, _, name = record_id.partition("/")
    return f"content/{kinds.BY_NAME[kind].folder}/{slug(name, 100) or digest(name)}.md"
