"""A wiki's files as records, and the transaction that changes them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from pkmwiki.errors import FileError
from pkmwiki.kinds import RECORD_KINDS, Kind, R
from pkmwiki.model import Conversation, Page, Problem, RunSummary
from pkmwiki.ontology import Ontology
from pkmwiki.store import copies, files, freshness, layout, lock, traces
from pkmwiki.store.catalog import Catalog
from pkmwiki.store.journal import Change, Journal
from pkmwiki.store.ledger import Entry
from pkmwiki.store.page_file import PageFile, conflict_line, parse_sides
from pkmwiki.store.pages import transcript_page
from pkmwiki.store.pages.reading import file_digest, read_file
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.tree import Tree


class PageChangedError(FileError):
    """A person saved a page after this run read it."""


@cache
def code_version() -> str:
    """Changes with any release or edit of the code that reads pages or reasons about them."""
    package = Path(__file__).parents[1]
    sources = [package / "model.py", *(package / "store").rglob("*.py"), *(package / "reasoning").rglob("*.py")]
    return str(sum(hash((status.st_mtime_ns, status.st_size)) for status in map(Path.stat, sources)))


class Store:
    """Call `locked` first. What it read may still be looked at, as a Shelf, after the lock is released."""

    journal: Journal
    catalog: Catalog

    def __init__(self, root: Path, ontology: Ontology) -> None:
        self.root, self.ontology = root, ontology
        self.tree = Tree(root)
        self.files: dict[str, freshness.Signature] = {}
        self.by_path: dict[str, Stored] = {}
        self.by_id: dict[str, Stored] = {}
        self.doubles: list[Stored] = []  # pages whose id another page has too
        self.unsettled: set[str] = set()  # paths that changed since the last run, or that no run here has seen
        self.gone: list[str] = []
        self.waiting: set[str] = set()  # pages that refer to files yet to arrive: not written, and left unsettled

    @contextmanager
    def locked(self, *, preview: bool = False) -> Iterator[None]:
        """Take the lock, finish any run that was cut short, and read what changed."""
        with lock.writing(self.root):
            layout.inside(self.root, layout.CONTENT)
            with closing(Journal(self.root)) as self.journal:
                self.journal.replay()
                if self.journal.is_purge_owed():
                    traces.destroy(self.root, self.journal)
                if not layout.cache_is_ours(self.root):
                    layout.renew_cache(self.root)
                with closing(Catalog(self.root, f"{code_version()}:{self.ontology.fingerprint}")) as self.catalog:
                    self._read(preview)
                    yield

    def _read(self, preview: bool) -> None:
        found = self.tree.scan(preview=preview)
        if found and found == self.files:
            return
        in_hand = {path: page for path, page in self.by_path.items() if self.files[path] == found.get(path)}
        self.files = found
        self.by_path, self.gone = self.catalog.load(found, in_hand)
        self.unsettled = found.keys() - self.by_path.keys()
        for path in sorted(self.unsettled):
            self.by_path[path] = in_hand.get(path) or self._read_one(path)
        self._index()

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

    def _index(self) -> None:
        self.by_id, self.doubles = {}, []
        for page in self.by_path.values():
            other = self.by_id.setdefault(page.id, page) if page.id else page
            if other is not page:
                self.by_id[page.id], double = sorted((page, other), key=copies.originality, reverse=True)
                self.doubles.append(double)

    def of_kind(self, kind: Kind[R] | str) -> list[Stored[R]]:
        name = kind if isinstance(kind, str) else kind.name
        return [page for page in self.by_id.values() if page.kind == name]

    def get(self, kind: Kind[R], record_id: str) -> Stored[R] | None:
        page = self.by_id.get(record_id)
        return page if page and page.kind == kind.name else None

    def entries(self) -> list[Entry]:
        return sorted((page.record for page in self.of_kind("entry")), key=lambda e: (e.at, e.position, e.id))

    def problems(self) -> list[Problem]:
        """The files that cannot be taken in as they are."""
        found = [page.problem for page in self.by_path.values() if page.problem]
        for page in self.doubles:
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

    def finish(self, pages: Mapping[str, Stored | None]) -> None:
        """After the journal's commit: put the files in place, and cache the `pages` that the run produced."""
        self.tree.drop_preview()
        self._remember(pages, self.journal.replay())

    def preview(self, changes: Iterable[Change], pages: Mapping[str, Stored | None]) -> None:
        """Like `finish`, for a command that only reads: the changed files go to the cache, not to `content/`."""
        signatures = self.tree.preview(changes, self.unsettled)
        self.files |= signatures
        self._remember(pages, signatures)

    def _remember(self, pages: Mapping[str, Stored | None], written: Mapping[str, freshness.Signature]) -> None:
        for path, page in pages.items():
            if page is None:
                self.by_path.pop(path, None)
                self.files.pop(path, None)
                self.gone.append(path)
            else:
                # A page that a person saved at the last moment keeps its old signature, and so is read again.
                self.by_path[path], self.files[path] = page, written.get(path, self.files.get(path, -1))
        saved = (self.unsettled | pages.keys()) & self.by_path.keys() - self.waiting
        self.catalog.save(((self.by_path[path], self.files[path]) for path in saved), self.gone)
        self.unsettled, self.gone = set(self.waiting), []
        self._index()

    # The Shelf protocol.

    def digests(self) -> Mapping[str, str]:
        return {page.path: page.digest for page in self.by_id.values() if page.kind in RECORD_KINDS}

    def page(self, path: str) -> Page:
        page = self.by_path[path]
        count = page.version.messages if page.version else 0
        return Page(path, page.record, page.own_text, page.visibility, page.digest, count)

    def pages(self, kind: str) -> Sequence[Page]:
        return [self.page(path) for path in sorted(page.path for page in self.of_kind(kind))]

    def transcript(self, path: str) -> Conversation:
        return transcript_page.transcript(self.sides(path))

    def redirects(self) -> Mapping[str, str]:
        leads = self.of_kind("redirect") + self.of_kind("part")
        return {page.path: self.by_id[page.record].path for page in leads if page.record in self.by_id}

    def history(self) -> Sequence[RunSummary]:
        runs = (entry for entry in self.entries() if entry.action == "run")
        return [RunSummary(run.id, run.data["command"], run.at, run.data["counts"]) for run in runs]
