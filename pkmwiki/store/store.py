"""A wiki's files as records, and the transaction that changes them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pkmwiki.days import zone_name
from pkmwiki.errors import FileError
from pkmwiki.kinds import CLAIM, RECORD_KINDS, Kind, R
from pkmwiki.model import LIVE, ME, OWNER, Claim, Conversation, Page, Problem, RunSummary, Viewer
from pkmwiki.ontology import Ontology
from pkmwiki.store import copies, files, freshness, keys, layout, lock, traces
from pkmwiki.store.catalog import Catalog, Reasoned
from pkmwiki.store.journal import Change, Journal
from pkmwiki.store.ledger import Entry
from pkmwiki.store.page_file import PageFile, conflict_line, parse_sides
from pkmwiki.store.page_set import LazyPages, PageSet
from pkmwiki.store.pages import entity_page, transcript_page
from pkmwiki.store.pages.reading import file_digest, read_file
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.tree import Tree

_WEIGHTIEST, _NEWEST = 300, 100  # of a scope's claims, those that a profile is chosen from


class PageChangedError(FileError):
    """A person saved a page after this run read it."""


@cache
def code_version() -> str:
    """Changes with any release or edit of the code that reads pages or reasons about them."""
    package = Path(__file__).parents[1]
    sources = [str(package / name) for name in ("model.py", "text.py", "actions/settling.py", "recall/weights.py")]
    for room in ("store", "reasoning", "playbooks", "language", "topics", "projects"):
        for folder, subfolders, names in os.walk(package / room):
            subfolders[:] = set(subfolders) - {"__pycache__"}
            sources += (f"{folder}/{name}" for name in names)
    return str(sum(hash((status.st_mtime_ns, status.st_size)) for status in map(os.stat, sources)))


class Store:
    """Call `locked` first. Pages are loaded as they are asked for.

    They can still be asked for after the lock is released, but another command may then change them between two
    look-ups. A reader that needs one state of the whole wiki calls `load_all` while it has the lock.
    """

    journal: Journal
    catalog: Catalog
    _pages: PageSet

    def __init__(self, root: Path, ontology: Ontology) -> None:
        self.root, self.ontology = root, ontology
        self.tree = Tree(root)
        self.files: dict[str, freshness.Signature] = {}
        self.unsettled: set[str] = set()  # paths that changed since the last run, or that no run here has seen
        self.gone: list[str] = []
        self.waiting: set[str] = set()  # pages that refer to files yet to arrive: not written, and left unsettled
        self._may_skip_scan = False
        self._saved: dict[str, freshness.Signature] = {}  # the files as the catalog knows them
        self._seal = ""  # of the catalog that the pages in hand came from

    def __getstate__(self) -> dict[str, Any]:
        """A copy in a worker process can read pages."""
        return {name: value for name, value in vars(self).items() if name != "journal"}

    @contextmanager
    def locked(self, *, preview: bool = False) -> Iterator[None]:
        """Take the lock, finish any run that was cut short, and read what changed."""
        with lock.writing(self.root):
            layout.inside(self.root, layout.CONTENT)
            if self._seal:
                self._pages.catalog.close()  # Windows cannot delete an open file
            with closing(Journal(self.root)) as self.journal:
                may_skip_scan, self._may_skip_scan = self._may_skip_scan, False
                is_recovered = bool(self.journal.runs("pending"))
                self.journal.replay()
                if self.journal.is_purge_owed():
                    traces.destroy(self.root, self.journal)
                if not layout.cache_is_ours(self.root):
                    layout.renew_cache(self.root)
                version = f"{code_version()}:{self.ontology.fingerprint}:{zone_name()}"
                # It stays open, so that pages can still be loaded if another command then deletes the cache.
                self.catalog = Catalog(self.root, version)
                if is_recovered or not may_skip_scan or self._seal != self.catalog.seal:
                    self._read(preview)
                self._pages.catalog = self.catalog
                yield

    def skip_next_scan(self) -> None:
        """For a command that takes the lock twice in quick succession, unless another writes in between.

        A page saved meanwhile is like one saved during the run: it is not overwritten, and the next command reads it.
        """
        self._may_skip_scan = True

    def _read(self, preview: bool) -> None:
        found, in_hand = self.tree.scan(preview=preview), {}
        if self._seal == self.catalog.seal:
            in_hand = {path: page for path, page in self._pages.loaded.items() if self.files[path] == found.get(path)}
        else:
            self._saved = self.catalog.signatures()
        self._seal, self.files, self.unsettled, self.gone = "", found, set(), []
        if found != self._saved:
            self.unsettled = {path for path, signature in found.items() if self._saved.get(path) != signature}
            self.gone = sorted(self._saved.keys() - found.keys())
        changed = {path: in_hand.get(path) or self._read_one(path) for path in sorted(self.unsettled)}
        self._open(PageSet(self.catalog, found, changed, in_hand))

    def _open(self, pages: PageSet) -> None:
        replaced = pages.replaced(sorted((self.unsettled & self._saved.keys()).union(self.gone)))
        self._pages, self._replaced, self._seal = pages, {page.id: page for page in replaced}, self.catalog.seal

    def _read_one(self, path: str) -> Stored:
        try:
            if self.files[path] == freshness.LINK:
                layout.inside(self.root, path)
            return read_file(self.tree.read(path) or self._mend(path), path, self.ontology)
        except (OSError, FileError) as error:
            cause = error.cause if isinstance(error, FileError) else error.strerror or str(error)
            return Stored(path, "unreadable", "", problem=Problem("error", "unreadable-page", cause, path))

    def _mend(self, path: str) -> bytes:
        """Pages are not synced one by one, so a power cut can leave one empty. The journal still has it."""
        last = next((change.after for _, change in self.journal.versions(path)), None)
        if not last or read_file(last, path, self.ontology).kind == "note":
            return b""
        files.write_durably(self.root, path, last)
        self.files[path] = freshness.signature((self.root / path).stat())
        return last

    @property
    def by_path(self) -> Mapping[str, Stored]:
        return LazyPages(self._pages.at, self._pages.all_by_path)

    @property
    def by_id(self) -> Mapping[str, Stored]:
        return LazyPages(self._pages.with_id, self._pages.all_by_id)

    @property
    def doubles(self) -> list[Stored]:
        """The pages whose id another page has too."""
        return self._pages.doubles

    def kept_doubles(self) -> list[Stored]:
        return [page for page in self.doubles if copies.is_kept(page, self.by_id[page.id])]

    def load_all(self) -> None:
        self._pages.all_by_path()
        self.catalog.close()

    def of_kind(self, kind: Kind[R] | str, *, with_doubles: bool = False) -> list[Stored[R]]:
        """This loads every page of the kind. For claims and chats, prefer `with_key`."""
        pages = self._pages.of_kind(kind if isinstance(kind, str) else kind.name)
        return list(pages) if with_doubles else self._pages.originals(pages)

    def unsettled_of_kind(self, kind: str) -> list[Stored]:
        pages = self._pages.originals(self._pages.loaded[path] for path in sorted(self.unsettled))
        return [page for page in pages if page.kind == kind]

    def with_key(self, kind: Kind[R], key: str) -> list[Stored[R]]:
        """The pages that link to an id, such as an entity's claims or a topic's chats, or have another of `keys`."""
        return self._pages.with_key(kind.name, key)

    def leading_claims(self, viewer: Viewer = OWNER) -> list[Claim]:
        """Of each scope that the viewer sees, the live claims that say most about the owner, and the newest."""
        scopes = filter(viewer.sees, self.catalog.claim_scopes())
        found = [item for scope in scopes for item in self.catalog.leading_claims(scope, _WEIGHTIEST, _NEWEST)]
        pages = self._pages.originals(self._pages.unchanged(found)) + self.unsettled_of_kind("claim")
        claims = {page.path: page.record for page in pages}
        return [claim for _, claim in sorted(claims.items()) if claim.status in LIVE and viewer.sees(claim.scope)]

    def claim_keys(self) -> set[str]:
        """The short ids of all claims, without loading them."""
        saved = {key.removeprefix(keys.SHORT_ID) for key in self.catalog.keys_starting("claim", keys.SHORT_ID)}
        changed = {page.id: page.record.key for page in self.changed_pages() if page.kind == "claim" and page.id}
        return saved - set(changed.values()) | {key for page_id, key in changed.items() if self.get(CLAIM, page_id)}

    def projects(self) -> set[str]:
        """The names of the projects that chats were held in."""
        found = self.catalog.keys_starting("conversation", keys.PROJECT)
        found += (key for _, key in self._pages.changed_by_key if key.startswith(keys.PROJECT))
        return {key.removeprefix(keys.PROJECT) for key in found}

    def changed_pages(self) -> list[Stored]:
        """The pages that came, changed or went since the last run, both as it left them and as they are."""
        return [*self._replaced.values(), *(self._pages.loaded[path] for path in sorted(self.unsettled))]

    def earlier(self, page_id: str) -> Stored | None:
        """A page as the last run left it."""
        page = self._replaced.get(page_id) or self._pages.with_id(page_id)
        return page if page and (page_id in self._replaced or page.path not in self.unsettled) else None

    def get(self, kind: Kind[R], record_id: str) -> Stored[R] | None:
        page = self._pages.with_id(record_id)
        return page if page and page.kind == kind.name else None

    def entries(self) -> list[Entry]:
        return sorted((page.record for page in self.of_kind("entry")), key=lambda e: (e.at, e.position, e.id))

    def unreadable(self) -> list[Stored]:
        return self._pages.with_problems()

    def problems(self) -> list[Problem]:
        """The files that cannot be taken in as they are."""
        found = [page.problem for page in self.unreadable() if page.problem]
        for page in self.kept_doubles():
            found.append(copies.problem(page, self.by_id[page.id]))
        return sorted(found, key=lambda problem: problem.path)

    def read_bytes(self, path: str) -> bytes:
        """A file, which must still be as it was read."""
        data = self.tree.read(path)
        if data is None or file_digest(data) != self.by_path[path].digest:
            raise PageChangedError(path, "it keeps changing while pkmwiki runs; nothing was written, so try again")
        return data

    def sides(self, path: str) -> list[PageFile]:
        return parse_sides(self.tree.read(path) or b"", path, salvage=bool(self.by_path[path].problem))

    def conflict_line(self, path: str) -> int | None:
        return conflict_line(self.tree.text(path))

    def hand_changes(self) -> Iterator[Change]:
        """What people did to pages since the journal last saw them, so that `restore` can reach those versions."""
        for path in sorted(self.unsettled):
            page = self.by_path[path]
            last = next((change.after for _, change in self.journal.versions(path)), None)
            if page.digest and (file_digest(last) != page.digest if last else page.own_text or page.edits):
                yield Change(path, last, self.read_bytes(path))

    def finish(self, pages: Mapping[str, Stored | None], reasoned: Reasoned) -> None:
        """After the journal's commit: put the files in place, and cache the `pages` that the run produced."""
        self.tree.drop_preview()
        self._remember(pages, self.journal.replay(), reasoned)

    def preview(self, changes: Iterable[Change], pages: Mapping[str, Stored | None], reasoned: Reasoned) -> None:
        """Like `finish`, for a command that only reads: the changed files go to the cache, not to `content/`."""
        signatures = self.tree.preview(changes, self.unsettled)
        self.files |= signatures
        self._remember(pages, signatures, reasoned)

    def _remember(
        self, pages: Mapping[str, Stored | None], written: Mapping[str, freshness.Signature], reasoned: Reasoned
    ) -> None:
        self._seal, in_hand = "", self._pages.loaded
        for path, page in pages.items():
            if page is None:
                self.files.pop(path, None)
                self.gone.append(path)
            else:
                # A page that a person saved at the last moment keeps its old signature, and so is read again.
                in_hand[path], self.files[path] = page, written.get(path, self.files.get(path, -1))
        saved = [in_hand[path] for path in sorted(self.unsettled | pages.keys()) if path in self.files]
        saved = [page for page in saved if page.path not in self.waiting]
        waiting = {path: page for path in self.waiting if (page := self._pages.at(path))}
        for path in self.gone:
            self._saved.pop(path, None)
        self._saved.update((page.path, self.files[page.path]) for page in saved)
        self.catalog.save(saved, self.gone, self._saved, reasoned)
        self.unsettled, self.gone = set(waiting), []
        self._open(PageSet(self.catalog, self.files, waiting, in_hand))

    def is_private(self, claim: Stored[Claim]) -> bool:
        """By its own mark, or by that of a page that lists it, such as the one for the owner's health."""
        parts = map(self.by_id.get, _parts_listing(claim.record))
        return any(page and page.visibility == "private" for page in (claim, *parts))

    # The Shelf protocol.

    def digests(self) -> Mapping[str, str]:
        return self._pages.digests(RECORD_KINDS)

    def page(self, path: str) -> Page:
        page = self.by_path[path]
        count = page.version.messages if page.version else 0
        return Page(path, page.record, page.own_text, page.visibility, page.digest, count)

    def pages(self, kind: str) -> Sequence[Page]:
        found = [self.page(path) for path in sorted(page.path for page in self.of_kind(kind))]
        if kind != "claim" or not any(part.visibility == "private" for part in self.of_kind("part")):
            return found
        return [one._replace(visibility="private") if self.is_private(self.by_path[one.path]) else one for one in found]

    def transcript(self, path: str) -> Conversation:
        return transcript_page.transcript(self.sides(path))

    def redirects(self) -> Mapping[str, str]:
        leads = self.of_kind("redirect") + self.of_kind("part")
        return {page.path: self.by_id[page.record].path for page in leads if page.record in self.by_id}

    def history(self) -> Sequence[RunSummary]:
        runs = (entry for entry in self.entries() if entry.action == "run")
        return [
            RunSummary(run.id, run.data["command"], run.at, run.data["counts"], run.data.get("undoes", ""))
            for run in runs
        ]


def _parts_listing(claim: Claim) -> Iterator[str]:
    for key in claim.entities or (ME,):
        yield from (entity_page.part_id(key, part) for part in entity_page.parts_listing(claim))
