"""Search. While no page has changed, this loads nothing but the index."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pkmwiki.actions.encoding import vector_cache
from pkmwiki.model import OWNER, Viewer
from pkmwiki.search.answers import Answer
from pkmwiki.search.hits import Hit
from pkmwiki.search.manifest import DamagedIndexError
from pkmwiki.search.searcher import Searcher
from pkmwiki.store import freshness, layout

if TYPE_CHECKING:
    from pkmwiki.language.vectors import VectorCache

Found = TypeVar("Found")


def search(root: Path, queries: Iterable[str], viewer: Viewer = OWNER, **options: Any) -> Iterator[list[Hit]]:
    """The hits for each query in turn. `options` are those of `Searcher.search`."""
    if any(map(options.get, ("since", "until", "as_of"))):
        from pkmwiki.actions.looking.periods import period

        options["since"], options["until"] = period(root, options.get("since"), options.get("until"))
        options["as_of"] = period(root, None, options.get("as_of"))[1]
    if not freshness.is_fresh(root):
        _catch_up(root)
    with Indexes(root, viewer, with_references=options.get("type") in (None, "reference")) as indexes:
        for query in queries:
            yield indexes.search(query, **options)


class Indexes:
    """The wiki's index, which must be up to date, and that of the reference sources. Use it as a context manager."""

    def __init__(self, root: Path, viewer: Viewer, *, with_references: bool = True) -> None:
        self._viewer, self._opened = viewer, ExitStack()
        self._cites: dict[str, int] = {}
        if os.access(root / layout.LOCAL / "cites.json", os.R_OK):
            from pkmwiki.store import cites

            self._cites = cites.load(root)
        wiki = partial(Searcher, layout.index_folder(root), vector_cache(root))
        self._indexes = [_Index(wiki, partial(_mend, root), self._opened)]
        if with_references and _may_have_references():
            from pkmwiki.search.references import References

            references = References(root, viewer)
            if folder := references.indexed():
                mend = partial(references.indexed, rebuild=True)
                self._indexes.append(_Index(partial(Searcher, folder), mend, self._opened))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def search(self, query: str, *, limit: int = 10, **options: Any) -> list[Hit]:
        ask = partial(Searcher.search, query=query, limit=limit, viewer=self._viewer, cites=self._cites, **options)
        return sorted((hit for index in self._indexes for hit in index.ask(ask)), key=lambda hit: -hit["score"])[:limit]

    def answers(self, query: str, allows: Callable[[str], bool] | None = None) -> list[Answer]:
        """The best first. `allows` is asked about each page, by its path."""
        ask = partial(Searcher.answers, query=query, viewer=self._viewer, allows=allows)
        return sorted((found for index in self._indexes for found in index.ask(ask)), key=lambda found: -found.score)


def read_reference(root: Path, name: str, viewer: Viewer = OWNER) -> dict[str, Any]:
    from pkmwiki.search.references import References

    _catch_up(root)  # which also drops a cache that came with a clone
    page = References(root, viewer).read(name)
    return {**page.record._asdict(), "path": page.path, "page_type": "reference", "markdown": page.own_text}


def texts_without_vectors(root: Path, cache: "VectorCache") -> list[str]:
    from pkmwiki.search.meaning import missing_texts

    with ExitStack() as opened:
        index = _Index(partial(Searcher, layout.index_folder(root)), partial(_mend, root), opened)
        return index.ask(lambda searcher: missing_texts(searcher.corpus, cache))


def _catch_up(root: Path) -> None:
    from pkmwiki.actions.session import Session

    Session(root).read(lazy=True)


def _mend(root: Path) -> None:
    freshness.mark_stale(root)
    _catch_up(root)


def _may_have_references() -> bool:
    """A look at the bytes spares most searches the parsing of the user's settings."""
    path = layout.user_settings_path()
    return path.is_file() and b"references" in path.read_bytes().replace(b"\0", b"")


class _Index:
    """Opened at the first query, and mended once if it proves to be damaged."""

    def __init__(self, opener: Callable[[], Searcher], mend: Callable[[], object], opened: ExitStack) -> None:
        self._open, self._mend, self._opened = opener, mend, opened
        self._searcher: Searcher | None = None

    def ask(self, question: Callable[[Searcher], Found]) -> Found:
        try:
            self._searcher = self._searcher or self._opened.enter_context(self._open())
            return question(self._searcher)
        except DamagedIndexError:
            self._mend()
            self._searcher = self._opened.enter_context(self._open())
            return question(self._searcher)
