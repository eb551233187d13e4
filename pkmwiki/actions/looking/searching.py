"""Search. While no page has changed, this loads nothing but the index."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from pkmwiki.model import OWNER, Viewer
from pkmwiki.search.hits import Hit
from pkmwiki.search.manifest import DamagedIndexError
from pkmwiki.search.query import Searcher
from pkmwiki.store import freshness, layout


def search(root: Path, queries: Iterable[str], viewer: Viewer = OWNER, **options: Any) -> Iterator[list[Hit]]:
    """The hits for each query in turn. `options` are those of `Searcher.search`."""
    if not freshness.is_fresh(root):
        _catch_up(root)
    if os.access(root / layout.LOCAL / "cites.json", os.R_OK):
        from pkmwiki.store import cites

        options["cites"] = cites.load(root)
    with ExitStack() as opened:
        indexes = [_Index(layout.index_folder(root), partial(_catch_up, root), opened)]
        if options.get("type") in (None, "reference") and _may_have_references():
            from pkmwiki.search.references import References

            references = References(root, viewer)
            if folder := references.indexed():
                indexes.append(_Index(folder, partial(references.indexed, rebuild=True), opened))
        for query in queries:
            hits = [hit for index in indexes for hit in index.search(query, viewer=viewer, **options)]
            yield sorted(hits, key=lambda hit: -hit["score"])[: options.get("limit", 10)] if indexes[1:] else hits


def read_reference(root: Path, name: str, viewer: Viewer = OWNER) -> dict[str, Any]:
    from pkmwiki.search.references import References

    _catch_up(root)  # which also drops a cache that came with a clone
    page = References(root, viewer).read(name)
    return {**page.record._asdict(), "path": page.path, "page_type": "reference", "markdown": page.own_text}


def _catch_up(root: Path) -> None:
    from pkmwiki.actions.session import Session

    Session(root).read()


def _may_have_references() -> bool:
    """A look at the bytes spares most searches the loading of YAML."""
    path = layout.user_settings_path()
    return path.is_file() and b"references" in path.read_bytes().replace(b"\0", b"")


class _Index:
    """Opened at the first query, and mended once if it proves to be damaged."""

    def __init__(self, folder: Path, mend: Callable[[], object], opened: ExitStack) -> None:
        self._folder, self._mend, self._opened = folder, mend, opened
        self._searcher: Searcher | None = None

    def search(self, query: str, **options: Any) -> list[Hit]:
        try:
            self._searcher = self._searcher or self._opened.enter_context(Searcher(self._folder))
            return self._searcher.search(query, **options)
        except DamagedIndexError:
            self._mend()
            self._searcher = self._opened.enter_context(Searcher(self._folder))
            return self._searcher.search(query, **options)
