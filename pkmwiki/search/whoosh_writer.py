"""Write ready-made postings as Whoosh segments.

Whoosh's own writer sorts one tuple for each posting and hands them on one by one. Ours are already grouped by term,
so they go to its codec a whole list at a time. The result is an ordinary index that `whoosh.index.open_dir` opens.
"""

import warnings
from array import array
from collections.abc import Mapping
from pathlib import Path

from pkmwiki.search.layout import KEY, TEXT
from pkmwiki.search.manifest import SegmentEntry, write_manifest

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # Whoosh's source draws syntax warnings from current Pythons.
    from whoosh import analysis, fields, formats, index
    from whoosh.codec.whoosh3 import W3Codec, W3Segment
    from whoosh.filedb.filestore import FileStorage

INDEX_NAME = "MAIN"
_CODEC = W3Codec(compression=1)
# A posting's weight is the term's frequency, so it needs no value beside it.
_SCHEMA = fields.Schema(
    **{
        TEXT: fields.FieldType(formats.Existence(), analysis.SpaceSeparatedTokenizer()),
        KEY: fields.FieldType(formats.Existence(), analysis.IDTokenizer()),
    }
)


def new_segment_name() -> str:
    return str(W3Segment(_CODEC, INDEX_NAME).segment_id())


def _segment(name: str, documents: int = 0, deleted: set[int] | None = None) -> W3Segment:
    return W3Segment(_CODEC, INDEX_NAME, documents, name.removeprefix(f"{INDEX_NAME}_"), deleted)


def write_postings(folder: Path, name: str, postings: Mapping[str, Mapping[str, "array[int]"]]) -> None:
    """`postings` holds, by field and term, each document's number followed by the term's frequency in it."""
    writer = _CODEC.field_writer(FileStorage(str(folder)), _segment(name))
    try:
        for field, terms in sorted(postings.items()):
            writer.start_field(field, _SCHEMA[field])
            block = writer._postwriter
            for term in sorted(terms):
                pairs = terms[term]
                writer.start_term(term.encode("utf-8", "surrogatepass"))
                block._ids, block._weights = pairs[::2], list(map(float, pairs[1::2]))
                block._maxweight = max(block._weights)
                writer.finish_term()
            writer.finish_field()
    finally:
        writer.close()


def commit(folder: Path, entries: list[SegmentEntry]) -> None:
    """Write Whoosh's table of contents and then the manifest, and delete the files that neither names."""
    storage = FileStorage(str(folder))
    segments = []
    for entry in entries:
        deleted = {number for first, count in entry.deleted.values() for number in range(first, first + count)}
        segments.append(_segment(entry.name, entry.documents, deleted))
    generation = index.TOC._latest_generation(storage, INDEX_NAME) + 1
    index.TOC(_SCHEMA, segments, generation).write(storage, INDEX_NAME)
    write_manifest(folder, entries)
    index.clean_files(storage, INDEX_NAME, generation, segments)
    for unfinished in folder.glob("*.toc.*"):
        unfinished.unlink()
