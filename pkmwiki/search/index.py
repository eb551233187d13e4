"""Keep the index in step with a wiki's pages.

The index has a few parts, each a Whoosh index in a folder of its own, so that a large import can write them at the
same time. A page is whole in one part. Beside each part lies the list of its pages, so a sync reads only the pages
that changed, and loads Whoosh only if there are any.
"""

import marshal
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pkmwiki.days import use_zone, zone_name
from pkmwiki.errors import PkmwikiError
from pkmwiki.model import Shelf
from pkmwiki.search.manifest import Manifest, discard, file_sizes, read_manifest, write_manifest
from pkmwiki.store.layout import remove

if TYPE_CHECKING:
    from pkmwiki.ontology import Ontology

_PAGES = "pages"
_PAGES_WORTH_SHARING = 300  # among processes
_PAGES_A_CHAT = 12  # a chat takes about as long to index as this many other pages

Digests = Mapping[str, str]  # by path


class _Change(NamedTuple):
    part: str
    deleted: list[str]  # paths
    added: list[str]


def is_readable(folder: Path) -> bool:
    """False when the index needs a `sync` even though no page has changed."""
    return read_manifest(folder) is not None


def sync(folder: Path, shelf: Shelf) -> None:
    """Bring the index up to date, and rebuild what cannot be read. The caller holds the wiki's write lock."""
    ontology = _ontology_of(shelf)
    empty = Manifest(
        {}, ontology.fingerprint if ontology else "", zone_name(), sorted(ontology.types) if ontology else []
    )
    manifest = read_manifest(folder)
    if manifest and manifest._replace(parts={}) != empty:
        manifest = None
    listed = _sound_parts(folder, manifest) if manifest else {}
    digests = shelf.digests()
    changes = _changes(listed, digests)
    if manifest and not changes and listed.keys() == manifest.parts.keys():
        return
    _clear(folder, keep=listed)
    try:
        _apply_all(folder, shelf, changes)
    except (OSError, PkmwikiError):
        raise
    except Exception:  # A part may be damaged within its files, and a damaged pickle can raise nearly anything.
        if not listed:
            raise
        discard(folder)
        sync(folder, shelf)
        return
    for part, deleted, added in changes:
        pages = listed.setdefault(part, {})
        for path in deleted:
            del pages[path]
        pages.update((path, digests[path]) for path in added)
        (folder / part / _PAGES).write_bytes(marshal.dumps(pages))
    write_manifest(folder, empty._replace(parts={part: file_sizes(folder / part) for part in sorted(listed)}))


def _ontology_of(shelf: Shelf) -> "Ontology | None":
    """A wiki has one, and a folder of reference documents has none."""
    return getattr(shelf, "ontology", None)


def _sound_parts(folder: Path, manifest: Manifest) -> dict[str, dict[str, str]]:
    """The digests of each part's pages. A part that a stopped sync had begun to change is left out, and so rebuilt."""
    listed = {}
    for part, sizes in manifest.parts.items():
        try:
            if file_sizes(folder / part) == sizes:
                listed[part] = dict(marshal.loads((folder / part / _PAGES).read_bytes()))
        except (OSError, ValueError, EOFError, TypeError):
            continue
    return listed


def _changes(listed: Mapping[str, Digests], digests: Digests) -> list[_Change]:
    deleted = {part: [path for path in pages if digests.get(path) != pages[path]] for part, pages in listed.items()}
    missing = sorted(set(digests).difference(*listed.values()).union(*map(digests.keys().__and__, deleted.values())))
    count = 1
    if sum(_PAGES_A_CHAT if "/conversations/" in path else 1 for path in missing) >= _PAGES_WORTH_SHARING:
        from pkmwiki import parallel

        count = parallel.workers()
    added = {str(part): missing[part::count] for part in range(count)}
    changes = (_Change(part, deleted.get(part, []), added.get(part, [])) for part in sorted({*deleted, *added}))
    return [change for change in changes if change.deleted or change.added]


def _clear(folder: Path, keep: Mapping[str, object]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.iterdir():
        if path.name not in keep if path.is_dir() else not keep:
            remove(path)


def _apply_all(folder: Path, shelf: Shelf, changes: list[_Change]) -> None:
    work = partial(_apply, folder, shelf, zone_name())
    if sum(bool(change.added) for change in changes) > 1:
        from pkmwiki import parallel

        list(parallel.mapped(work, changes))
    else:
        list(map(work, changes))


def _apply(folder: Path, shelf: Shelf, zone: str, change: _Change) -> None:
    from pkmwiki.search import whoosh_index
    from pkmwiki.search.documents import documents_of
    from pkmwiki.search.features import entries_of, page_key

    use_zone(zone)  # which a worker process does not inherit
    ontology = _ontology_of(shelf)
    entries = (entry for path in change.added for entry in entries_of(path, documents_of(shelf, path, ontology)))
    whoosh_index.update(folder / change.part, map(page_key, change.deleted), entries)
