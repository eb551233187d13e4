"""A wiki's pages as they are now: the catalog's, loaded on demand, under those whose files have changed since."""

from collections import defaultdict
from collections.abc import Callable, Collection, ItemsView, Iterable, Iterator, Mapping, ValuesView
from functools import cached_property

from pkmwiki.store import copies, keys
from pkmwiki.store.catalog import Catalog, Found
from pkmwiki.store.pages.stored import Stored


class LazyPages(Mapping[str, Stored]):
    """A look-up loads one page. Going through them loads the whole wiki."""

    def __init__(self, one: Callable[[str], Stored | None], every: Callable[[], dict[str, Stored]]) -> None:
        self._one, self._every = one, every

    def __getitem__(self, key: str) -> Stored:
        if page := self._one(key):
            return page
        raise KeyError(key)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and bool(self._one(key))

    def __iter__(self) -> Iterator[str]:
        return iter(self._every())

    def __len__(self) -> int:
        return len(self._every())

    def values(self) -> ValuesView[Stored]:
        return self._every().values()

    def items(self) -> ItemsView[str, Stored]:
        return self._every().items()


class PageSet:
    def __init__(
        self, catalog: Catalog, paths: Collection[str], changed: dict[str, Stored], loaded: Mapping[str, Stored]
    ) -> None:
        """Of the `paths`, those in `changed` differ from the catalog. The `loaded` ones are in hand already."""
        self.catalog, self._paths, self._changed = catalog, paths, changed
        self.loaded = {path: page for path, page in loaded.items() if path in paths} | changed
        self._by_id: dict[str, Stored | None] = {}
        self._by_kind: dict[str, list[Stored]] = {}

    @property
    def is_whole(self) -> bool:
        return len(self.loaded) == len(self._paths)

    def unchanged(self, found: Found) -> list[Stored]:
        """Of some pages in the catalog, those that are still as it has them."""
        pages = []
        for path, data in found:
            if path in self._paths and path not in self._changed:
                pages.append(self.loaded.get(path) or self.loaded.setdefault(path, self.catalog.unpack(data)))
        return pages

    def at(self, path: str) -> Stored | None:
        if path not in self.loaded and path in self._paths:
            self.unchanged(self.catalog.at(path))
        return self.loaded.get(path)

    def all_by_path(self) -> dict[str, Stored]:
        if not self.is_whole:
            self.unchanged(self.catalog.everything())
        return self.loaded

    def all_by_id(self) -> dict[str, Stored]:
        return self._all_by_id

    @cached_property
    def _all_by_id(self) -> dict[str, Stored]:
        return {key: _original(pages) for key, pages in _grouped_by_id(self.all_by_path().values()).items()}

    @cached_property
    def _changed_by_id(self) -> dict[str, list[Stored]]:
        return _grouped_by_id(self._changed.values())

    def _bearers(self, page_id: str) -> list[Stored]:
        return self.unchanged(self.catalog.with_id(page_id)) + self._changed_by_id.get(page_id, [])

    def with_id(self, page_id: str) -> Stored | None:
        if self.is_whole:
            return self._all_by_id.get(page_id)
        if page_id not in self._by_id:
            pages = self._bearers(page_id) if page_id else []
            self._by_id[page_id] = _original(pages) if pages else None
        return self._by_id[page_id]

    @cached_property
    def doubles(self) -> list[Stored]:
        """The pages whose id another page has too, and that do not count."""
        if self.is_whole:
            groups: Iterable[list[Stored]] = _grouped_by_id(self.loaded.values()).values()
        else:
            groups = map(self._bearers, {*self.catalog.shared_ids(), *self._changed_by_id})
        return [page for pages in groups for page in pages if page is not _original(pages)]

    def originals(self, pages: Iterable[Stored]) -> list[Stored]:
        return [page for page in pages if page.id and page.path not in self._paths_of_doubles]

    @cached_property
    def _paths_of_doubles(self) -> set[str]:
        return {page.path for page in self.doubles}

    def of_kind(self, kind: str) -> list[Stored]:
        """With the doubles, and those that have no id yet."""
        if kind not in self._by_kind:
            saved = [] if self.is_whole else self.unchanged(self.catalog.of_kind(kind))
            others = self.loaded if not saved and self.is_whole else self._changed
            self._by_kind[kind] = saved + [page for page in others.values() if page.kind == kind]
            self._by_id.update((page.id, page) for page in self.originals(self._by_kind[kind]))
        return self._by_kind[kind]

    @cached_property
    def changed_by_key(self) -> dict[tuple[str, str], list[Stored]]:
        found = defaultdict(list)
        for page in self._changed.values():
            for key in keys.of_page(page):
                found[page.kind, key].append(page)
        return dict(found)

    def with_key(self, kind: str, key: str) -> list[Stored]:
        saved = self.unchanged(self.catalog.with_key(kind, key))
        return self.originals(saved + self.changed_by_key.get((kind, key), []))

    def replaced(self, paths: Iterable[str]) -> list[Stored]:
        return [self.catalog.unpack(data) for path in paths for _, data in self.catalog.at(path)]

    def with_problems(self) -> list[Stored]:
        if self.is_whole:
            return [page for page in self.loaded.values() if page.problem]
        return self.unchanged(self.catalog.with_problems()) + [page for page in self._changed.values() if page.problem]

    def digests(self, kinds: Collection[str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for kind in kinds:
            found.update(self.catalog.digests(kind))
        for path in (*(found.keys() - self._paths), *self._changed, *self._paths_of_doubles):
            found.pop(path, None)
        return found | {page.path: page.digest for page in self.originals(self._changed.values()) if page.kind in kinds}


def _grouped_by_id(pages: Iterable[Stored]) -> dict[str, list[Stored]]:
    found: dict[str, list[Stored]] = {}
    for page in pages:
        if page.id:
            found.setdefault(page.id, []).append(page)
    return found


def _original(pages: list[Stored]) -> Stored:
    return pages[0] if len(pages) == 1 else max(pages, key=copies.originality)
