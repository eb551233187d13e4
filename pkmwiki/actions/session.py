"""Open a wiki to read it or to change it. Hand edits are applied first: for a reader, only in the cache."""

import gc
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pkmwiki.days import use_zone
from pkmwiki.errors import FileError, RefusedError
from pkmwiki.ontology import load_ontology
from pkmwiki.search import index
from pkmwiki.store import backups, freshness, journal, layout, lock, seen
from pkmwiki.store.settings import FORMAT, load_settings
from pkmwiki.store.store import PageChangedError, Store
from pkmwiki.text import timestamp

if TYPE_CHECKING:
    from pkmwiki.actions.correcting.missing import Survey
    from pkmwiki.actions.draft import Draft
    from pkmwiki.actions.tally import Tally

log = logging.getLogger("pkmwiki")
Result = TypeVar("Result")
ATTEMPTS = 3
MOST_WARNINGS = 3  # of one kind; `check` lists them all


class DamagedCacheError(FileError):
    """The cache has been emptied, so trying again will rebuild it."""


class Session:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.settings = load_settings(root)  # first, so that a newer format is refused before anything is touched
        use_zone(self.settings.timezone)
        extension = layout.inside(root, layout.ONTOLOGY)
        self.ontology = load_ontology(extension if extension.is_file() else None)
        self.store = Store(root, self.ontology)
        self.edits: Tally | None = None  # what taking in hand edits changed

    @contextmanager
    def locked(self, *, preview: bool = False) -> Iterator[Store]:
        """The wiki exactly as it is on disk; or with `preview`, as the last reader saw it."""
        store = self.store
        try:
            with _no_collection(), store.locked(preview=preview):
                store.waiting = set()
                seen.update(self.root, (store.by_path[path] for path in store.unsettled if store.tree.is_real(path)))
                yield store
        except sqlite3.Error as error:
            raise self._explained(error) from error
        except OSError as error:
            raise FileError(str(error.filename or self.root), error.strerror or str(error)) from error

    def _explained(self, error: sqlite3.Error) -> FileError:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return FileError(str(self.root / layout.LOCAL), f"cannot write: {error}")
        if damage := journal.damage(self.root):
            return damage
        with lock.writing(self.root):
            layout.renew_cache(self.root)
        self.store = Store(self.root, self.ontology)
        return DamagedCacheError(str(layout.cache_folder(self.root)), "it was damaged, and has been emptied; try again")

    def inspect(self, look: Callable[[Store], Result], *, preview: bool = False) -> Result:
        """Call `look` on the wiki as it is on disk; or with `preview`, as it will be once its edits are taken in."""

        def attempt() -> Result:
            with self.locked(preview=preview) as store:
                if preview:
                    self._preview_edits()
                return look(store)

        return _with_retries(attempt)

    def draft(self) -> "Draft":
        from pkmwiki.actions.draft import Draft

        return Draft(self.store, self.settings)

    def read(self, *, lazy: bool = False) -> Store:
        """The wiki, indexed, as it will be once its hand edits are taken in. No page is written.

        With `lazy`, pages load as they are asked for, so a command that writes meanwhile may change some of them.
        """

        def look(store: Store) -> bool:
            if not lazy:
                store.load_all()
            return freshness.is_fresh(self.root, store.tree.stamp) or self._update_index()

        return self.store if self.inspect(look, preview=True) else self.read(lazy=lazy)

    def write(self, change: Callable[["Draft"], Result], *, deletions: str = "ask") -> Result:
        """Run `change`, which ends by committing its draft. It runs again if a page is saved meanwhile."""
        layout.local_folder(self.root)  # refuses a read-only wiki

        def attempt() -> tuple[Result, bool]:
            with self.locked() as store:
                before = dict(store.files)
                backup = backups.make(self.root, store.files) if self.settings.format < FORMAT else None
                self._settle_edits(deletions)
                # A purge comes first, or it would take this run's history with it.
                if not store.journal.is_purge_owed():
                    if backup:
                        self._upgrade(backup)
                    with _at_most_once(store):
                        result = change(self.draft())
                    written = (store.by_path[path] for path, _ in store.files.items() - before.items())
                    seen.update(self.root, written, removed=before.keys() - store.files.keys())
                    return result, self._update_index()
            return attempt()

        result, is_indexed = _with_retries(attempt)
        if not is_indexed:
            self.read(lazy=True)
        return result

    def _upgrade(self, backup: Path) -> None:
        from pkmwiki.actions.importing.upgrade import upgrade

        upgrade(self.draft(), backup)
        self.settings = self.settings._replace(format=FORMAT)

    def draft_with_edits(self, deletions: str = "ask") -> "Draft":
        """A draft that holds the hand edits, for a dry run. The caller holds the lock."""
        return self._edited_draft(self._survey(deletions), deletions)

    def _edited_draft(self, found: "Survey", deletions: str) -> "Draft":
        from pkmwiki.actions.correcting.hand_edits import apply_edits

        draft = self.draft()
        apply_edits(draft, found, deletions=deletions)
        return draft

    def _survey(self, deletions: str) -> "Survey":
        """Warn of what cannot be taken in, and hold back the pages that wait for other files."""
        from pkmwiki.actions.correcting.missing import held_back, survey

        store, found = self.store, survey(self.store)
        problems = [problem for problem in store.problems() if problem.path in store.unsettled]
        if deletions != "ignore":
            store.waiting = held_back(store, found)
            problems += found.problems()[:MOST_WARNINGS]
        for problem in problems:
            log.warning("%s:%d: %s (left as it is)", problem.path, problem.line, problem.message)
        return found

    def _preview_edits(self) -> None:
        """When edits cannot be taken in, the wiki is read as it stands."""
        try:
            # While git is at work, a half-written tree would look like hand edits.
            if not os.path.exists(self.root / ".git" / "index.lock"):
                self._settle_edits("ask", preview=True)
        except (RefusedError, PageChangedError) as refusal:
            log.warning("%s", refusal)

    def _settle_edits(self, deletions: str, *, preview: bool = False) -> None:
        store = self.store
        for problem in store.tree.problems()[:MOST_WARNINGS]:
            log.warning("%s: %s", problem.path, problem.message)
        if not (store.unsettled or store.gone):
            return
        found = self._survey(deletions)
        if self._is_settled():
            return
        draft = self._edited_draft(found, deletions)
        if preview:
            if not store.tree.is_previewed:
                store.journal.record(os.urandom(5).hex(), "saved elsewhere", timestamp(), store.hand_changes(), "final")
            draft.preview()
        else:
            self.edits = draft.commit("edit")
        self._notice_forgetting(draft)

    def _is_settled(self) -> bool:
        return self.store.unsettled <= self.store.waiting and not self.store.gone

    def _notice_forgetting(self, draft: "Draft") -> None:
        """A `forget` that came from another clone must also clear this copy's journal, cache and site."""
        known = {run.id for run in self.store.journal.runs()}
        known |= {key for run in known & draft.entries.keys() for key in draft.entries[run].data.get("entries", ())}
        # The run that later writes a preview puts the old pages in the journal, so it must purge once more.
        suffix = "-previewed" if self.store.tree.is_previewed else ""
        for entry in draft.entries.values():
            if entry.action == "forget" and known.isdisjoint((entry.id, entry.id + suffix)):
                self.store.journal.owe_purge(entry.id + suffix)

    def _update_index(self) -> bool:
        """False if a `forget` is owed its purge first. Opening the wiki again does that."""
        if self.store.journal.is_purge_owed():
            return False
        index.sync(layout.index_folder(self.root), self.store)
        if self._is_settled():
            freshness.mark_fresh(self.root, self.store.tree.stamp_after(self.store.files))
        else:
            freshness.mark_stale(self.root)
        return True


@contextmanager
def _at_most_once(store: Store) -> Iterator[None]:
    """A change that meets a damaged cache is tried again, unless the journal has it already."""
    before = store.journal.last_number()
    try:
        yield
    except sqlite3.DatabaseError as error:
        if store.journal.last_number() == before:
            raise
        layout.distrust_cache(store.root)
        cause = f"{error}; the run is saved, and the next command will rebuild the cache"
        raise FileError(str(layout.cache_folder(store.root)), cause) from error


def _with_retries(attempt: Callable[[], Result]) -> Result:
    for _ in range(ATTEMPTS - 1):
        with suppress(PageChangedError, DamagedCacheError):
            return attempt()
    return attempt()


@contextmanager
def _no_collection() -> Iterator[None]:
    """Records hold no cycles, and the collector would walk all of them again and again as they load."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():
                # Files them as old without looking at them, or the next collection would walk them after all.
                gc.freeze()
                gc.unfreeze()
            gc.enable()
