"""Keep the index in step with a wiki's pages.

Segments never change once written. A sync writes new ones for the pages that differ, then replaces the manifest, so
a reader or a crash meets either the old index or the new one.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from pkmwiki.model import Shelf
from pkmwiki.search.manifest import DOCUMENTS, PAGES, SegmentEntry, read_manifest

if TYPE_CHECKING:
    from pkmwiki.ontology import Ontology

# Segments of about one size are joined once there are this many, so a page is rewritten only a few times in its life.
MERGE_FACTOR = 8
_SMALLEST_TIER = 16_000  # bytes of stored fields
_TIERS = 3  # larger segments are left as they are
_MARK_SIZE = 8
_PAGES_WORTH_SHARING = 300  # among processes

Pages = dict[str, tuple[str, int, int]]  # by path: the digest, the first document and the number of documents


def is_readable(folder: Path) -> bool:
    """False when the index needs a `sync` even though no page has changed."""
    return read_manifest(folder) is not None


def sync(folder: Path, shelf: Shelf) -> None:
    """Bring the index up to date, or rebuild it if it cannot be read. The caller holds the wiki's write lock."""
    digests = shelf.digests()
    if ontology := _ontology_of(shelf):
        # Its nouns are indexed with claims, though no page changes with them.
        digests = {path: digest + ontology.fingerprint[:_MARK_SIZE] for path, digest in digests.items()}
    before = _read_segments(folder)
    segments = [(_with_deletions(entry, pages, digests), pages) for entry, pages in before or ()]
    rewritten = _to_rewrite([entry for entry, _ in segments])
    kept = [(entry, pages) for entry, pages in segments if entry.name not in rewritten]
    indexed = {path for entry, pages in kept for path in pages if path not in entry.deleted}
    missing = sorted(digests.keys() - indexed)
    if before is not None and not missing and kept == before:
        return

    from pkmwiki.search.whoosh_writer import commit  # Whoosh loads only when there is something to write.

    folder.mkdir(parents=True, exist_ok=True)

    def write(paths: list[str]) -> list[SegmentEntry]:
        return list(_write_segments(folder, shelf, paths, digests))

    if len(missing) < _PAGES_WORTH_SHARING:
        written = write(missing)
    else:
        from pkmwiki import parallel

        shares = [missing[first :: parallel.workers()] for first in range(parallel.workers())]
        written = [entry for entries in parallel.mapped(write, shares) for entry in entries]
    commit(folder, [*(entry for entry, _ in kept), *written])


def _ontology_of(shelf: Shelf) -> "Ontology | None":
    """A wiki has one, and a folder of reference documents has none."""
    return getattr(shelf, "ontology", None)


def _read_segments(folder: Path) -> list[tuple[SegmentEntry, Pages]] | None:
    entries = read_manifest(folder)
    if entries is None:
        return None
    try:
        return [(entry, json.loads(zlib.decompress((folder / (entry.name + PAGES)).read_bytes()))) for entry in entries]
    except (OSError, ValueError, zlib.error):
        return None


def _with_deletions(entry: SegmentEntry, pages: Pages, digests: Mapping[str, str]) -> SegmentEntry:
    stale = {path: [first, count] for path, (digest, first, count) in pages.items() if digests.get(path) != digest}
    return entry._replace(deleted=entry.deleted | stale)


def _to_rewrite(entries: list[SegmentEntry]) -> set[str]:
    """Segments that are mostly deleted, and those of a size that has become too common."""
    names = {entry.name for entry in entries if entry.deleted and entry.live * 2 <= entry.documents}
    smaller = 0
    for tier in range(_TIERS):
        limit = _SMALLEST_TIER * MERGE_FACTOR**tier
        peers = [entry.name for entry in entries if smaller <= entry.sizes[DOCUMENTS] < limit]
        if len(peers) >= MERGE_FACTOR:
            names.update(peers)
        smaller = limit
    return names


def _write_segments(
    folder: Path, shelf: Shelf, paths: Iterable[str], digests: Mapping[str, str]
) -> Iterator[SegmentEntry]:
    from pkmwiki.search.analysis import Analyzer
    from pkmwiki.search.documents import documents_of
    from pkmwiki.search.segment_writer import SegmentWriter

    analyzer = Analyzer()
    writer = SegmentWriter(analyzer)
    for path in paths:
        writer.add_page(path, digests[path], documents_of(shelf, path, _ontology_of(shelf)))
        if writer.is_full:
            yield writer.write(folder)
            writer = SegmentWriter(analyzer)
    if writer.pages:
        yield writer.write(folder)
