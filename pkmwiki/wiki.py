"""The public front of pkmwiki. Each method loads its use case when it is called, so that a search starts quickly."""

from __future__ import annotations

import builtins
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pkmwiki.store.layout import find_root

Json = dict[str, Any]
Rows = builtins.list[Json]
AnyPath = str | os.PathLike[str]


class Wiki:
    """A wiki on disk. A method returns what its command prints with `--json`, and raises PkmwikiError.

    It holds nothing but its path, so it always sees what other processes and editors have done.
    """

    def __init__(self, path: AnyPath | None = None) -> None:
        """With no path: $PKMWIKI_DIR, else the nearest wiki upward, else ~/pkmwiki."""
        self.root = find_root(path)

    def init(self, *, ci: bool = False, publish: bool = False) -> Json:
        """Make the wiki if it is missing. `ci` adds a GitHub Actions workflow."""
        from pkmwiki.actions.publish import init

        return init(self.root, ci=ci, publish=publish)

    def consolidate(
        self,
        *paths: AnyPath,
        me: str | Sequence[str] = (),
        dry_run: bool = False,
        date_order: str | None = None,
        confirm_deletions: bool = False,
        progress: Callable[[int], None] | None = None,
    ) -> Json:
        """Import exports and take in hand edits. `progress` is told how many chats have been read."""
        from pkmwiki.actions.consolidate import consolidate

        return consolidate(
            self.root,
            [Path(path) for path in paths],
            me=[me] if isinstance(me, str) else me,
            dry_run=dry_run,
            date_order=date_order,
            confirm_deletions=confirm_deletions,
            progress=progress,
        )

    def search(self, query: str, **options: Any) -> Rows:
        """The best hits. Options: limit, type, history, as_of, since and until."""
        (hits,) = self.search_many([query], **options)
        return hits

    def search_many(self, queries: Iterable[str], **options: Any) -> Iterator[Rows]:
        """The hits for each query in turn, from one opening of the index."""
        from pkmwiki.actions.searching import search

        return search(self.root, queries, **options)

    def list(self, what: str, *, status: str | None = None) -> Rows:
        """All claims, entities, playbooks, conversations or notes."""
        from pkmwiki.actions.browse import list_pages

        return list_pages(self.root, what, status)

    def read(self, name: str) -> Json:
        """A page, by its id, short id, path or name."""
        from pkmwiki.actions.browse import read

        return read(self.root, name)

    def why(self, claim: str) -> Json:
        """A claim's quotes in their context, and its history."""
        from pkmwiki.actions.browse import why

        return why(self.root, claim)

    def status(self) -> Json:
        from pkmwiki.actions.browse import status

        return status(self.root)

    def check(self) -> Rows:
        """Every problem in the wiki as it stands. No page is changed."""
        from pkmwiki.actions.check import check

        return [problem._asdict() for problem in check(self.root)]

    def suggest_properties(self) -> Rows:
        """Properties that recur in the claims, but that the ontology lacks."""
        from pkmwiki.actions.browse import suggest_properties

        return suggest_properties(self.root)

    def build(self, out: AnyPath | None = None, *, public: bool = False) -> Json:
        """Write the Memory site, by default to `site/` in the wiki."""
        from pkmwiki.actions.publish import build

        return build(self.root, Path(out) if out else None, public=public)

    def serve(self, *, port: int = 8000, public: bool = False, ready: Callable[[str], object] = print) -> None:
        """Serve the site on this machine until interrupted. `ready` is given its address."""
        from pkmwiki.actions.publish import serve

        serve(self.root, port=port, public=public, ready=ready)
