"""Set a wiki up, and show it as a site."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pkmwiki.actions.check import graph_problems
from pkmwiki.actions.session import Session
from pkmwiki.errors import RefusedError
from pkmwiki.site import Snapshot, build_site, serve_site, workflow
from pkmwiki.store import files, freshness
from pkmwiki.store.settings import create_wiki

WORKFLOW = ".github/workflows/pkmwiki.yml"


def init(root: Path, *, ci: bool = False, publish: bool = False) -> dict[str, Any]:
    created = create_wiki(root)
    Session(root).write(lambda draft: draft.commit("init"))
    if ci or publish:
        existing = files.read_if_there(root / WORKFLOW)
        if existing is not None and existing.decode(errors="replace") not in (workflow(False), workflow(True)):
            raise RefusedError(f"{root / WORKFLOW} has changes of yours; move it away to get a new one")
        files.write_durably(root, WORKFLOW, workflow(publish).encode())
    return {"wiki": str(root), "created": created, "workflow": WORKFLOW if ci or publish else None}


def _snapshot(root: Path) -> Snapshot:
    session = Session(root)
    store = session.read()
    return Snapshot(store, session.ontology, session.settings.title, [*store.problems(), *graph_problems(store)])


def build(root: Path, out: Path | None, *, public: bool = False) -> dict[str, Any]:
    shelf, ontology, title, problems = _snapshot(root)
    out = (out or root / "site").resolve()
    counts = build_site(shelf, ontology, out, root=root, title=title, problems=problems, public=public)
    return {"site": str(out), **counts}


def serve(root: Path, *, port: int, public: bool, ready: Callable[[str], object]) -> None:
    shown = None

    def refresh() -> Snapshot | None:
        nonlocal shown
        if shown == freshness.stamp(root, freshness.scan(root)):
            return None
        snapshot = _snapshot(root)
        shown = freshness.stamp(root, snapshot.shelf.files)  # type: ignore[attr-defined]
        return snapshot

    with serve_site(refresh, root=root, port=port, public=public) as server:
        ready(server.url)
        server.serve_forever()
