"""Set a wiki up, and show it as a site."""

import gc
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pkmwiki.actions.checking.check import problems_in
from pkmwiki.actions.session import Session
from pkmwiki.decoding import decode_loosely
from pkmwiki.errors import RefusedError
from pkmwiki.site import Corrector, LiveSite, SiteServer, Snapshot, build_site, is_unedited_workflow, workflow
from pkmwiki.store import files, freshness, layout, traces
from pkmwiki.store.ledger import new_entry
from pkmwiki.store.settings import create_wiki

WORKFLOW = ".github/workflows/pkmwiki.yml"
_MOST_HITS = 60


def init(root: Path, *, ci: bool = False, publish: bool = False) -> dict[str, Any]:
    created = create_wiki(root)
    Session(root).write(lambda draft: draft.commit("init"))
    if ci or publish:
        existing = files.read_if_there(root / WORKFLOW)
        if existing is not None and not is_unedited_workflow(decode_loosely(existing)):
            raise RefusedError(f"{root / WORKFLOW} has changes of yours; move it away to get a new one")
        files.write_durably(root, WORKFLOW, workflow(publish).encode())
    return {"wiki": str(root), "created": created, "workflow": WORKFLOW if ci or publish else None}


def build(root: Path, out: Path | None, *, public: bool = False) -> dict[str, Any]:
    session = Session(root)
    store = session.read()
    # Not resolved, so that a `site` which is a symbolic link is seen to be one.
    out = (out or (layout.working_file(root, "site") if layout.is_read_only(root) else root / "site")).absolute()
    snapshot = Snapshot(store, session.ontology, session.settings.title, partial(problems_in, store))
    counts = build_site(snapshot, out, root=root, public=public)
    traces.note_site(root, out.resolve())
    return {"site": str(out.resolve()), **counts}


def export_mkdocs(root: Path, out: Path | None, *, public: bool, force: bool) -> dict[str, Any]:
    from pkmwiki.site.mkdocs_export import export_mkdocs

    if not out:
        raise RefusedError("exporting mkdocs needs a folder to write to")
    session = Session(root)
    snapshot = Snapshot(session.read(), session.ontology, session.settings.title)
    settings, pages = export_mkdocs(snapshot, out.expanduser().absolute(), root=root, public=public, force=force)
    traces.note_site(root, pages.resolve())
    return {"files": [str(settings), str(pages)]}


class _Follower:
    """Reads the wiki again whenever its files have changed."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._session: Session | None = None
        self._seen: tuple[str, bool] | None = None

    def refresh(self) -> Snapshot | None:
        # Edits wait while git is at work, so its finishing is a change too.
        git_is_busy = os.path.exists(self._root / ".git" / "index.lock")
        if self._seen == (freshness.stamp(self._root, freshness.scan(self._root)), git_is_busy):
            return None
        session, kept = Session(self._root), self._session
        self._session = self._seen = None
        # The last session has every unchanged page in hand.
        if kept and (kept.settings, kept.ontology) == (session.settings, session.ontology):
            session = kept
        store = session.read()
        self._session, self._seen = session, (store.tree.stamp, git_is_busy)
        return Snapshot(store, session.ontology, session.settings.title, partial(problems_in, store), self._search)

    def _search(self, query: str) -> list[dict[str, Any]]:
        from pkmwiki.actions.agents.access import Access
        from pkmwiki.actions.looking.fix_hits import search

        (hits,) = search(Access(self._root), [query], limit=_MOST_HITS)
        return hits


def _warm_up(root: Path) -> None:
    """Read one statement and throw it away, so that the first edit need not wait for word lists to load."""
    from pkmwiki.actions.statements import claim_from
    from pkmwiki.reasoning import identity, lifecycle

    ontology = Session(root).ontology
    claim = claim_from(new_entry("edit", {"text": "I own a boat called Tern."}), ontology)
    lifecycle.settle(identity.resolve([claim], [], ontology).claims, [], ontology)
    # What is loaded by now stays, and the collector would walk all of it in the middle of an edit.
    gc.freeze()


def serve(root: Path, *, port: int, public: bool, key: str, ready: Callable[[str], object]) -> None:
    from pkmwiki.actions.correcting import from_site

    may_correct = key and not public and not layout.is_read_only(root)
    corrector = Corrector(key, partial(from_site.apply, root)) if may_correct else None
    site = LiveSite(_Follower(root).refresh, root, public=public, corrector=corrector)
    with SiteServer(site, port) as server, site:
        _warm_up(root)
        ready(server.url)
        server.serve_forever()
