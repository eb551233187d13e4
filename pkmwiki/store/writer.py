"""Turn an outcome into changes to files: only pages that could differ are rendered, and the user's text stays."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from pkmwiki.kinds import GENERATED_KINDS, PART, PLAYBOOK, REDIRECT, R
from pkmwiki.model import ME, Claim, Entity, Playbook
from pkmwiki.store import files, keys
from pkmwiki.store.journal import Change
from pkmwiki.store.ledger import entry_bytes
from pkmwiki.store.outcome import Outcome, Records
from pkmwiki.store.page_file import PageFile, blank, compose, parse_sides
from pkmwiki.store.pages import claim_page, entity_edits, entity_page, playbook_page, reading, transcript_page
from pkmwiki.store.pages.stored import READER, Rendered, Stored
from pkmwiki.store.pictures import picture_changes
from pkmwiki.store.placement import Placement, place_of
from pkmwiki.store.store import Store


class Writer:
    def __init__(self, store: Store, outcome: Outcome) -> None:
        self._store, self._outcome = store, outcome
        self._placement = Placement(store, outcome)
        self._places = self._placement.places
        self._inherited: dict[str, list[str]] = defaultdict(list)  # text from pages that became part of another
        self._marks: dict[str, str | None] = {}  # the visibility of entities that took in a less open one
        self.pages: dict[str, Stored | None] = {}  # what each touched path holds afterwards
        self._everything = bool(outcome.scrub)
        self._relabelled = self._find_relabelled()
        self._seen: list[Stored] = []  # pages that may have lost their place, besides those of the reached records

    def changes(self) -> Iterator[Change]:
        redirects = self._plan_redirects()
        yield from self._transcripts()
        yield from self._ledger()
        claims = self._stale_claims()
        for claim in claims:
            page = Stored(self._places[claim.id].path, "claim", claim.id, claim)
            yield from self._write(page, claim_page.render(claim, page.path, self._places))
        yield from self._entities(claims)
        for playbook in self._outcome.playbooks:
            if self._is_stale(shelved := Stored(self._places[playbook.id].path, "playbook", playbook.id, playbook)):
                yield from self._write(shelved, playbook_page.render(playbook, shelved.path, self._places))
        for old, target in redirects:
            if self._is_stale(redirect := Stored(old.path, "redirect", old.id, target)):
                yield from self._write(redirect, entity_page.render_redirect(old.id, target, old.path, self._places))
        yield from self._removals({old.path for old, _ in redirects})
        for path, data in self._outcome.files.items():
            yield from self._put(path, data)

    def _find_relabelled(self) -> set[str]:
        """The ids whose links must now read differently, or lead elsewhere."""
        store, outcome = self._store, self._outcome
        ids = {*self._places, *outcome.claims.reached, *outcome.entities.reached, *outcome.transcripts}
        ids.update(page.id for page in (*store.changed_pages(), *store.of_kind(PLAYBOOK), *store.of_kind("entry")))
        return {key for key in ids if self._is_relabelled(key) and not key.startswith("part/")}

    def _is_relabelled(self, page_id: str) -> bool:
        return bool(self._places.get(page_id) != place_of(self._store.earlier(page_id)))

    def _is_stale(self, page: Stored) -> bool:
        old = self._store.by_path.get(page.path)
        if self._everything or not old or page.path in self._store.unsettled or page.path in self._outcome.bases:
            return True
        is_same = old.record is page.record or old.record == page.record
        return not is_same or not self._relabelled.isdisjoint(keys.links(page.record))

    def _in_doubt(self, records: Records[R], more: Iterable[str] = ()) -> list[R]:
        """The records whose pages could differ: those that the run reached, and those that link to what it moved."""
        ids = dict.fromkeys((*records.reached, *more))
        if not records.is_whole:
            ids.update((page.id, None) for key in self._relabelled for page in self._store.with_key(records.kind, key))
            ids.update((page.id, None) for page in map(self._store.by_path.get, self._outcome.bases) if page)
        return list(filter(None, map(records.get, ids)))

    def _stale_claims(self) -> list[Claim]:
        claims = self._in_doubt(self._outcome.claims)
        return [one for one in claims if self._is_stale(Stored(self._places[one.id].path, "claim", one.id, one))]

    def _transcripts(self) -> Iterator[Change]:
        for key, transcript in self._outcome.transcripts.items():
            if transcript:
                old = self._store.by_id.get(key)
                sides = self._store.sides(old.path) if old and not (old.problem or self._outcome.scrub) else []
                chat = transcript.load()._replace(digest=transcript.head.digest, topics=transcript.head.topics)
                reader = transcript.reader if transcript.reader is not None else old.reader if old else READER
                rendered = transcript_page.render(
                    chat, transcript.version, transcript.read, reader, sides, self._places
                )
                head = transcript.head._replace(title=rendered.values["title"])
                page = Stored(self._places[key].path, "conversation", key, head, reader=reader)
                yield from self._write(page._replace(version=transcript.version, read=transcript.read), rendered, old)
            yield from picture_changes(self._store.root, key, chat if transcript else None)

    def _ledger(self) -> Iterator[Change]:
        for entry in self._outcome.entries.values():
            old = self._store.by_id.get(f"entry/{entry.id}")
            if not old or old.record != entry:
                yield from self._put(self._places[f"entry/{entry.id}"].path, entry_bytes(entry))
        for page in self._store.of_kind("entry", with_doubles=True):
            if page.record.id not in self._outcome.entries:
                yield from self._put(page.path, None)

    def _entities(self, claims: Sequence[Claim]) -> Iterator[Change]:
        outcome, ontology = self._outcome, self._store.ontology
        touched = self._touched_parts(claims)
        words = [(playbook, _words_of(playbook)) for playbook in outcome.playbooks]
        stale = {*touched, *self._inherited, *self._marks} | self._with_other_lists()
        for entity in self._in_doubt(outcome.entities, sorted(stale)):
            page = Stored(self._places[entity.id].path, "entity", entity.id, entity)
            if entity.id in stale or entity.id in self._relabelled or self._is_stale(page):
                playbooks = [playbook for playbook, text in words if _concerns(entity, playbook, text)]
                rows = outcome.claims.rows_about(entity.id)
                chats = [chat for chat in outcome.chats_with(entity.id) if not self._is_private(chat.key)]
                file = entity_page.dossier(entity, rows, outcome.claims.__getitem__, playbooks, ontology, chats)
                yield from self._parts(file, touched[entity.id])
                yield from self._write(page, entity_page.render(file, page.path, self._places, ontology))

    def _is_private(self, page_id: str) -> bool:
        page = self._store.by_id.get(page_id)
        return self._outcome.visibility.get(page_id, page and page.visibility) == "private"

    def _touched_parts(self, claims: Sequence[Claim]) -> defaultdict[str, set[entity_page.Part]]:
        """For each entity, the parts in which a claim came, went or changed."""
        store, touched = self._store, defaultdict(set)
        ids = [claim.id for claim in claims] + [key for key, new in self._outcome.claims.reached.items() if not new]
        pages = (page for key in ids for page in (store.earlier(key), store.by_id.get(key)))
        for claim in (*claims, *(page.record for page in pages if page and page.kind == "claim")):
            parts = entity_page.parts_listing(claim)
            for entity_id in claim.entities or (ME,):
                touched[entity_id].update(parts)
        return touched

    def _with_other_lists(self) -> set[str]:
        """The entities whose parts, chats or playbooks came, went or changed."""
        store, outcome = self._store, self._outcome
        pages = [*store.changed_pages(), *map(store.by_id.get, outcome.transcripts)]
        pages += map(store.by_path.get, outcome.bases)
        records = [page.record for page in pages if page and page.kind in ("part", "conversation")]
        records += [transcript.head for transcript in outcome.transcripts.values() if transcript]
        # A topic's page links to the other topics of its chats.
        records += (chat for key in self._relabelled if key.startswith("entity/") for chat in outcome.chats_with(key))
        found = {key for record in records for key in keys.links(record)}
        shelved = {page.record for page in store.of_kind(PLAYBOOK) + store.changed_pages() if page.kind == "playbook"}
        playbooks = shelved.symmetric_difference(outcome.playbooks)
        playbooks.update(playbook for playbook in outcome.playbooks if playbook.id in self._relabelled)
        words = [(playbook, _words_of(playbook)) for playbook in playbooks if playbook]
        entities = outcome.entities.values() if words else ()
        return found | {entity.id for entity in entities if any(_concerns(entity, *pair) for pair in words)}

    def _parts(self, file: entity_page.Dossier, touched: set[entity_page.Part]) -> Iterator[Change]:
        entity, parts, pages = file.entity, file.parts(), {}
        self._seen += self._store.with_key(PART, entity.id)
        for part in parts:
            part_id = entity_page.part_id(entity.id, part)
            wanted = f"{self._places[entity.id].path.removesuffix('.md')}/{entity_page.part_name(part)}.md"
            pages[part] = Stored(self._placement.place(part_id, "", wanted), "part", part_id, entity.id)
            if self._is_relabelled(part_id):
                touched.add(entity_page.Part(part.area))
        for part, page in pages.items():
            if part in touched or self._is_stale(page):
                yield from self._write(page, entity_page.render_part(file, part, parts[part], page.path, self._places))

    def _plan_redirects(self) -> list[tuple[Stored, str]]:
        found = []
        pages = self._store.by_path
        adopted = [pages[path]._replace(id=key) for key, path in self._outcome.adopted.items() if path in pages]
        reached = filter(None, map(self._store.by_id.get, self._outcome.entities.reached))
        entities = (page for page in reached if page.kind == "entity")
        for page in (*entities, *self._store.of_kind(REDIRECT), *adopted):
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
        if old and page.kind in ("entity", "conversation") and old.path in self._store.unsettled:
            parsed = reading.without_repeats(parsed, self._store.sides(old.path)[0], rendered.block)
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
        store, outcome = self._store, self._outcome
        kept = {place.path for place in self._places.values()} | redirects
        kept |= {page.path for page in store.kept_doubles()} | store.waiting
        ids = (*outcome.claims.reached, *outcome.entities.reached, *outcome.transcripts)
        pages = [*map(store.by_id.get, ids), *map(store.by_path.get, (*store.unsettled, *outcome.adopted.values()))]
        pages += (*self._seen, *store.doubles, *store.of_kind(PLAYBOOK), *store.of_kind(REDIRECT))
        lost = (key for key, entity in outcome.entities.reached.items() if not entity)
        pages += (page for key in lost for page in store.with_key(PART, key))
        for _, page in sorted({page.path: page for page in pages if page and page.path not in kept}.items()):
            # A new page stays even if nothing came of it, unless it only repeated a claim that has a page.
            is_ours = page.id or page.path in self._outcome.adopted.values()
            if page.kind in GENERATED_KINDS and is_ours and not page.problem:
                place = self._places.get(page.id)
                if place and place.path == page.path:
                    continue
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
