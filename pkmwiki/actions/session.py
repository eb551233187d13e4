"""Open a wiki to read it or to change it. Either way, hand edits are taken in first."""

import gc
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pkmwiki.days import use_zone
from pkmwiki.errors import FileError, RefusedError
from pkmwiki.ontology import load_ontology
from pkmwiki.search import index
from pkmwiki.store import freshness, layout
from pkmwiki.store.settings import load_settings
from pkmwiki.store.store import PageChangedError, Store

if TYPE_CHECKING:
    from pkmwiki.actions.draft import Draft
    from pkmwiki.actions.tally import Tally

log = logging.getLogger("pkmwiki")
Result = TypeVar("Result")
ATTEMPTS = 3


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
    def locked(self) -> Iterator[Store]:
        """The wiki exactly as it is on disk, with hand edits not yet taken in."""
        try:
            with _no_collection(), self.store.locked():
                yield self.store
        except sqlite3.Error as error:
            raise FileError(str(self.root / layout.LOCAL), f"cannot write: {error}") from error
        except PermissionError as error:
            cause = f"{error.strerror}; every command needs to write here, so use a copy of a read-only wiki"
            raise FileError(str(self.root), cause) from error
        except OSError as error:
            raise FileError(str(error.filename or self.root), error.strerror or str(error)) from error

    def draft(self) -> "Draft":
        from pkmwiki.actions.draft import Draft

        return Draft(self.store, self.settings)

    def read(self) -> Store:
        """The wiki, up to date and indexed. When edits cannot be taken in, it is read as it stands."""
        with self.locked() as store:
            try:
                # While git is at work, a half-written tree would look like hand edits.
                if not (self.root / ".git" / "index.lock").exists():
                    self._take_in("ask")
            except (RefusedError, PageChangedError) as refusal:
                log.warning("%s", refusal)
            is_owed = self._finish()
        return self.read() if is_owed else store

    def write(self, change: Callable[["Draft"], Result], *, deletions: str = "ask") -> Result:
        """Run `change`, which ends by committing its draft. It runs again if a page is saved meanwhile."""
        attempt = 1
        while True:
            try:
                with self.locked():
                    self._take_in(deletions)
                    if self.store.journal.is_purge_owed():
                        continue  # first, or it would take this run's history with it
                    result = change(self.draft())
                    is_owed = self._finish()
                break
            except PageChangedError:
                attempt += 1
                if attempt > ATTEMPTS:
                    raise
        if is_owed:
            self.read()
        return result

    def _take_in(self, deletions: str) -> None:
        if self.store.unsettled or self.store.gone:
            from pkmwiki.actions.correcting.hand_edits import take_in

            for problem in self.store.problems():
                if problem.path in self.store.unsettled:
                    log.warning("%s:%d: %s (left as it is)", problem.path, problem.line, problem.message)
            draft = self.draft()
            take_in(draft, deletions=deletions)
            self.edits = draft.commit("edit")
            self._notice_forgetting(draft)

    def _notice_forgetting(self, draft: "Draft") -> None:
        known = {run.id for run in self.store.journal.runs()}
        known |= {key for run in known & draft.entries.keys() for key in draft.entries[run].data.get("entries", ())}
        for entry in draft.entries.values():
            if entry.action == "forget" and entry.id not in known:
                self.store.journal.owe_purge(entry.id)

    def _finish(self) -> bool:
        """Bring the index up to date, unless a `forget` is owed its purge. Opening the wiki again does that."""
        if self.store.journal.is_purge_owed():
            return True
        index.sync(layout.index_folder(self.root), self.store)
        if not (self.store.unsettled or self.store.gone):
            freshness.mark_fresh(self.root, self.store.files)
        return False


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
