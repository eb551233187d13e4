"""Turn an outcome into changes to files: only pages that could differ are rendered, and the user's text stays."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from operator import attrgetter
from pathlib import PurePosixPath
from typing import Any

from pkmwiki.kinds import GENERATED_KINDS
from pkmwiki.model import ME, Claim, Entity, Playbook, conversation_key
from pkmwiki.store import files
from pkmwiki.store.journal import Change
from pkmwiki.store.ledger import entry_bytes
from pkmwiki.store.outcome import Outcome
from pkmwiki.store.page_file import PageFile, blank, compose, parse_sides
from pkmwiki.store.pages import claim_page, entity_edits, entity_page, playbook_page, reading, transcript_page
from pkmwiki.store.pages.stored import Rendered, Stored
from pkmwiki.store.placement import Placement
from pkmwiki.store.store import Store

_LABELS: dict[str, Callable[[Any], str]] = {
    "entity": attrgetter("name"),
    "playbook": attrgetter("title"),
    "conversation": attrgetter("label"),
}


class Writer:
    def __init__(self, store: Store, outcome: Outcome) -> None:
        self._store, self._outcome = store, outcome
        self._placement = Placement(store, outcome)
        self._places = self._placement.places
        self._inherited: dict[str, list[str]] = defaultdict(list)  # text from pages that became part of another
        self._marks: dict[str, str | None] = {}  # the visibility of entities that took in a less open one
        self.pages: dict[str, Stored | None] = {}  # what each touched path holds afterwards
        # A page that moved or went may be linked from anywhere, and nothing says from where.
        self._everything = bool(store.gone or outcome.scrub) or len(store.unsettled) > len(store.by_path) // 2
        self._relabelled = self._find_relabelled()

    def changes(self) -> Iterator[Change]:
        redirects = self._plan_redirects()
        yield from self._transcripts()
        yield from self._ledger()
        for claim in self._outcome.claims.values():
            if self._claim_is_stale(claim):
                path = self._places[claim.id].path
                yield from self._write(
                    Stored(path, "claim", claim.id, claim), claim_page.render(claim, path, self._places)
                )
        yield from self._entities()
        for playbook in self._outcome.playbooks:
            page = Stored(self._places[playbook.id].path, "playbook", playbook.id, playbook)
            if self._is_stale(page) or self._relabelled:
                yield from self._write(page, playbook_page.render(playbook, page.path, self._places))
        for old, target in redirects:
            rendered = entity_page.render_redirect(old.id, target, old.path, self._places)
            yield from self._write(Stored(old.path, "redirect", old.id, target), rendered)
        yield from self._removals({old.path for old, _ in redirects})
        for path, data in self._outcome.files.items():
            yield from self._put(path, data)

    def _find_relabelled(self) -> set[str]:
        """The ids whose links must now read differently, or lead elsewhere."""
        found = set()
        for page in self._store.by_id.values():
            if page.kind in _LABELS:
                label = _LABELS[page.kind](page.record)
                is_retitled = page.kind == "conversation" and page.path in self._store.unsettled
                if is_retitled or self._places.get(page.id) != (page.path, label):
                    found.add(page.id)
        return found | {key for key in self._outcome.transcripts if key not in self._store.by_id}

    def _is_stale(self, page: Stored) -> bool:
        old = self._store.by_path.get(page.path)
        if self._everything or not old or page.path in self._store.unsettled or page.path in self._outcome.bases:
            return True
        return old.record is not page.record and bool(old.record != page.record)

    def _claim_is_stale(self, claim: Claim) -> bool:
        if self._is_stale(Stored(self._places[claim.id].path, "claim", claim.id, claim)):
            return True
        chats = (conversation_key(evidence.source, evidence.conversation) for evidence in claim.evidence)
        return not (self._relabelled.isdisjoint(claim.entities) and self._relabelled.isdisjoint(chats))

    def _transcripts(self) -> Iterator[Change]:
        for key, transcript in self._outcome.transcripts.items():
            if transcript:
                old = self._store.by_id.get(key)
                sides = self._store.sides(old.path) if old and not (old.problem or self._outcome.scrub) else []
                chat = transcript.load()._replace(digest=transcript.head.digest, topics=transcript.head.topics)
                rendered = transcript_page.render(chat, transcript.version, transcript.read, sides)
                head = transcript.head._replace(title=rendered.values["title"])
                page = Stored(self._places[key].path, "conversation", key, head)
                yield from self._write(page._replace(version=transcript.version, read=transcript.read), rendered, old)

    def _ledger(self) -> Iterator[Change]:
        for entry in self._outcome.entries.values():
            old = self._store.by_id.get(f"entry/{entry.id}")
            if not old or old.record != entry:
                yield from self._put(self._places[f"entry/{entry.id}"].path, entry_bytes(entry))
        for page in self._store.by_path.values():
            if page.kind == "entry" and page.record.id not in self._outcome.entries:
                yield from self._put(page.path, None)

    def _entities(self) -> Iterator[Change]:
        about: dict[str, list[Claim]] = defaultdict(list)
        for claim in self._outcome.claims.values():
            for entity_id in claim.entities or (ME,):
                about[entity_id].append(claim)
        touched = self._touched_topics()
        words = [(playbook, _words_of(playbook)) for playbook in self._outcome.playbooks]
        shelved = {page.id: page.record for page in self._store.of_kind("playbook")}
        playbooks_changed = shelved != {playbook.id: playbook for playbook in self._outcome.playbooks}
        for entity in self._outcome.entities.values():
            page = Stored(self._places[entity.id].path, "entity", entity.id, entity)
            stale = self._is_stale(page) or entity.id in self._inherited or entity.id in self._marks
            stale = stale or any(relation.object in self._relabelled for relation in entity.inferred)
            playbooks = [playbook for playbook, text in words if _concerns(entity, playbook, text)]
            file = entity_page.dossier(
                entity,
                map(entity_page.row_of, about[entity.id]),
                self._outcome.claims.__getitem__,
                playbooks,
                self._store.ontology,
            )
            for part, rows in reversed(file.parts().items()):
                yield from self._part(file, part, rows, entity.id in self._relabelled or part in touched[entity.id])
            if stale or touched[entity.id] or playbooks_changed:
                yield from self._write(page, entity_page.render(file, page.path, self._places, self._store.ontology))

    def _touched_topics(self) -> dict[str, set[entity_page.Part]]:
        """For each entity, the topics in which a claim came, went or changed."""
        touched: dict[str, set[entity_page.Part]] = defaultdict(set)
        written = [page.record for page in self.pages.values() if page and page.kind == "claim"]
        earlier = [self._store.by_id[claim.id] for claim in written if claim.id in self._store.by_id]
        dropped = [page for page in self._store.of_kind("claim") if page.id not in self._outcome.claims]
        for claim in (*written, *(page.record for page in earlier + dropped if page.kind == "claim")):
            for entity_id in claim.entities or (ME,):
                touched[entity_id].update(entity_page.parts_listing(claim))
        return touched

    def _part(
        self, file: entity_page.Dossier, part: entity_page.Part, rows: list[entity_page.ClaimRow], is_touched: bool
    ) -> Iterator[Change]:
        part_id = entity_page.part_id(file.entity.id, part)
        wanted = f"{self._places[file.entity.id].path.removesuffix('.md')}/{entity_page.part_name(part)}.md"
        page = Stored(self._placement.place(part_id, part.topic, wanted), "part", part_id, file.entity.id)
        if is_touched or self._is_stale(page):
            yield from self._write(page, entity_page.render_part(file, part, rows, page.path, self._places))

    def _plan_redirects(self) -> list[tuple[Stored, str]]:
        found = []
        pages = self._store.by_path
        adopted = [pages[path]._replace(id=key) for key, path in self._outcome.adopted.items() if path in pages]
        for page in (*self._store.by_id.values(), *adopted):
            if page.kind in ("entity", "redirect") and page.id not in self._outcome.entities and not page.problem:
                target = self._placement.successor(page)
                scrub = self._outcome.scrub or str
                if target and scrub(page.path) == page.path and page.id not in self._outcome.discarded:
                    found.append((page, target))
                    if page.kind == "entity" and self._can_write(self._places[target].path):
                        self._inherited[target].append(reading.own_text(self._base(page), "entity"))
                        if page.visibility == "private":
                            self._marks[target] = "private"
                        elif page.own_text.strip() and not page.visibility:
                            self._marks.setdefault(target, None)
        return found

    def _can_write(self, path: str) -> bool:
        old = self._store.by_path.get(path)
        return not (old and old.problem) and path not in self._store.waiting

    def _base(self, old: Stored) -> PageFile:
        sides = parse_sides(self._store.read_bytes(old.path), old.path)
        if old.kind == "part" and old.path not in self._store.unsettled:
            return sides[0]  # long, and as the last run wrote it, so there is no typed prose to look for
        return reading.base_file(sides, old.path, self._store.ontology)

    def _write(self, page: Stored, rendered: Rendered, old: Stored | None = None) -> Iterator[Change]:
        old = old or self._store.by_path.get(page.path)
        if (old and old.problem) or page.path in self._outcome.files or page.path in self._store.waiting:
            return
        parsed = self._outcome.bases.get(page.path) or (self._base(old) if old else blank())
        values = rendered.values
        if not old and self._was_private(page.path):
            values["visibility"] = "private"
        if page.kind == "claim":
            parsed = claim_page.with_statement(parsed, page.record.text)
            if not old and self._outcome.visibility.get(page.id):
                values["visibility"] = self._outcome.visibility[page.id]
        elif page.kind in ("entity", "redirect"):
            # A property that no claim supports any more goes. One that was typed has become a claim by now.
            known = self._store.ontology.properties
            shown = parsed.state.get("properties", {})
            values |= {
                k: None for k in parsed.meta if k not in values and (k in shown or (k in known and parsed.texts(k)))
            }
            parsed = parsed.with_text_below(*self._inherited.get(page.id, ()))
            if page.id in self._marks and (self._marks[page.id] or reading.visibility(parsed) == "public"):
                values["visibility"] = self._marks[page.id]
            if page.kind == "redirect" and old and old.kind == "entity" and page.record in self._inherited:
                parsed = parsed._replace(before="", after="")
        if self._outcome.scrub:
            parsed = reading.scrubbed(parsed, self._outcome.scrub, page.path)
        state = rendered.state | entity_edits.own_state(parsed) if page.kind == "entity" else rendered.state
        data = compose(parsed, values, state, rendered.block)
        own_text = reading.own_text(parsed, page.kind) if old or page.kind != "claim" else ""
        self.pages[page.path] = page._replace(
            digest=reading.file_digest(data),
            own_text=own_text,
            visibility=(values["visibility"] or "") if "visibility" in values else reading.visibility(parsed),
            listed=reading.listed_keys(rendered.state),
            playbooks=tuple(rendered.state.get("playbooks", ())),
        )
        if not old or old.path != page.path:
            yield Change(page.path, None, data)
        elif old.digest != reading.file_digest(data):
            yield Change(page.path, self._store.read_bytes(page.path), data)

    def _was_private(self, path: str) -> bool:
        """A page that comes back, after a deletion or an undo, keeps its mark."""
        last = next((change.after or change.before for _, change in self._store.journal.versions(path)), None)
        return bool(last) and reading.read_file(last or b"", path, self._store.ontology).visibility == "private"

    def _removals(self, redirects: set[str]) -> Iterator[Change]:
        kept = {place.path for place in self._places.values()} | redirects
        kept |= {page.path for page in self._store.doubles} | self._store.waiting
        for page in list(self._store.by_path.values()):
            # A new page stays even if nothing came of it, unless it only repeated a claim that has a page.
            is_ours = page.id or page.path in self._outcome.adopted.values()
            if page.kind in GENERATED_KINDS and is_ours and page.path not in kept and not page.problem:
                place = self._places.get(page.id)
                has_moved = page.kind == "conversation" and place and self._store.by_id[page.id] is page
                if not has_moved and page.id not in self._outcome.discarded:
                    yield from self._rescue(page)
                yield from self._put(page.path, None)

    def _rescue(self, page: Stored) -> Iterator[Change]:
        """What a person wrote on a page that goes becomes a note."""
        parsed, kind = self._base(page), "entity" if page.kind in ("part", "redirect") else page.kind
        front, text = reading.own_front(parsed, kind, self._store.ontology), reading.own_text(parsed, kind)
        if text.strip() or re.sub(r"^(?:visibility|private):.*", "", front, flags=re.MULTILINE).strip():
            scope = getattr(page.record, "scope", "user")
            front += "" if scope == "user" or page.visibility else "visibility: private\n"
            scrub = self._outcome.scrub or str
            name = "page.md" if self._outcome.scrub else PurePosixPath(page.path).name
            note = scrub(f"---\n{front}---\n{text}\n" if front else f"{text}\n")
            # It lies as deep as most pages do, so that its relative links still lead where they did.
            yield from self._put(self._placement.free(f"content/notes/kept-from-{name}"), note.encode())

    def _put(self, path: str, data: bytes | None) -> Iterator[Change]:
        is_known = path in self._store.by_path
        before = self._store.read_bytes(path) if is_known else files.read_if_there(self._store.root / path)
        if path.startswith("content/"):
            self.pages[path] = None if data is None else reading.read_file(data, path, self._store.ontology)
        if before != data:
            yield Change(path, before, data)


def _words_of(playbook: Playbook) -> str:
    text = " ".join([playbook.title, *(run.project for run in playbook.runs), *(s.command for s in playbook.steps)])
    return f" {' '.join(re.findall(r'[a-z0-9+#]+', text.casefold()))} "


def _concerns(entity: Entity, playbook: Playbook, words: str) -> bool:
    name = " ".join(re.findall(r"[\w+#]+", entity.name.casefold()))
    return entity.id == ME or (len(name) > 2 and f" {name} " in words and playbook.scope == entity.scope)
