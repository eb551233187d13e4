"""Decide which file each record lives in. A path, once written, stays."""

from collections import Counter
from operator import attrgetter

from pkmwiki import kinds
from pkmwiki.days import local_day
from pkmwiki.model import Conversation, Playbook
from pkmwiki.store.outcome import Outcome
from pkmwiki.store.pages.stored import Place, Stored
from pkmwiki.store.store import Store
from pkmwiki.text import digest, slug


class Placement:
    def __init__(self, store: Store, outcome: Outcome) -> None:
        self._store, self._outcome = store, outcome
        self._taken = {path.casefold() for path in store.by_path}
        self.places: dict[str, Place] = {}
        for page in store.of_kind("conversation"):
            if page.id not in outcome.transcripts:
                self.places[page.id] = Place(page.path, page.record.label)
        for transcript in outcome.transcripts.values():
            if transcript:
                self._place_chat(transcript.head)
        for entry in outcome.entries.values():
            self.place(f"entry/{entry.id}", entry.action, entry.path)
        for claim in outcome.claims.values():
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
        kept: set[str] = set()
        lost: set[str] = set()
        for old in self._store.of_kind("claim"):
            new = claims.get(old.id)
            if new and new is old.record:
                kept.update(old.record.entities)
            elif new:
                kept.update(key for key in old.record.entities if key in new.entities)
                lost.update(key for key in old.record.entities if key not in new.entities)
        left = {key for key in lost - kept if key in entities and key in self._store.by_id}
        heirs = {self.successor(self._store.by_id[key]): key for key in sorted(left)}
        heirs = {heir: key for heir, key in heirs.items() if heir and (heir not in self._store.by_id or heir in left)}
        for entity in entities.values():
            if entity.id in heirs:
                self.places[entity.id] = Place(self._store.by_id[heirs[entity.id]].path, entity.name)
            elif entity.id in heirs.values():
                self.places[entity.id] = Place(self.free(_default_path(entity.id)), entity.name)
            else:
                self.place(entity.id, entity.name)

    def _place_playbooks(self, playbooks: list[Playbook]) -> None:
        """A playbook's id may change when an older run arrives, so its page is known by the runs that it holds."""
        pages = [page for _, page in sorted(self._store.by_path.items()) if page.kind == "playbook" and page.record]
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
            if target in entities:
                return target
        if page.kind == "redirect":
            next_page = self._store.by_id.get(page.record)
            if page.record in entities or not next_page or next_page.kind != "entity":
                return page.record if page.record in entities else None
            return self.successor(next_page)
        votes: Counter[str] = Counter()
        name = page.record.name.casefold()
        for old in self._store.of_kind("claim"):
            new = self._outcome.claims.get(old.id) if page.id in old.record.entities else None
            for entity in (entities[other] for other in (new.entities if new else ()) if other in entities):
                is_alias = any(name in alias.casefold() for alias in (entity.name, *entity.aliases))
                votes[entity.id] += is_alias or entity.id not in old.record.entities
        return next((entity for entity, count in sorted(votes.items(), key=lambda vote: -vote[1]) if count), None)


def _default_path(record_id: str) -> str:
    kind, _, name = record_id.partition("/")
    return f"content/{kinds.BY_NAME[kind].folder}/{slug(name, 100) or digest(name)}.md"
