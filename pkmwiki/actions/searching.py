"""Search. While no page has changed, this loads nothing but the index."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pkmwiki.search.manifest import DamagedIndexError
from pkmwiki.search.query import Searcher
from pkmwiki.store import freshness, layout


def _catch_up(root: Path) -> None:
    from pkmwiki.actions.session import Session

    Session(root).read()


def search(root: Path, queries: Iterable[str], **options: Any) -> Iterator[list[dict[str, Any]]]:
    """The hits for each query in turn. `options` are those of `Searcher.search`."""
    if not freshness.is_fresh(root):
        _catch_up(root)
    with ExitStack() as opened:
        searcher = None
        for query in queries:
            try:
                searcher = searcher or opened.enter_context(Searcher(layout.index_folder(root)))
                hits = searcher.search(query, **options)
            except DamagedIndexError:
                _catch_up(root)
                searcher = opened.enter_context(Searcher(layout.index_folder(root)))
                hits = searcher.search(query, **options)
            yield hits
