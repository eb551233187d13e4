"""Write and read one Whoosh index. No other module imports Whoosh.

Whoosh keeps the postings, the rows and the stored fields. The terms come ready-made, and the ranking is ours.
"""

import warnings
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.search.rows import CELL_SIZE, CELL_TYPE, KEY, TEXT, Row

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # Whoosh's source draws syntax warnings from current Pythons.
    from whoosh import analysis, columns, fields, formats, index
    from whoosh.codec.whoosh3 import W3Codec

_POSTINGS_A_BLOCK = 4096  # a search reads all of a term's postings, so small blocks would save nothing


class Entry(NamedTuple):
    """One document, as it is handed to Whoosh."""

    terms: Sequence[str]
    keys: Sequence[str]
    row: Row
    stored: dict[str, Any]


class Counts(formats.Existence):  # type: ignore[misc]
    """A posting format for a list of terms: no positions, and the term's count as its weight."""

    def word_values(self, value: Sequence[str], analyzer: object, **_: object) -> list[tuple[str, int, int, bytes]]:
        return [(term, count, count, b"") for term, count in Counter(value).items()]


class Codec(W3Codec):  # type: ignore[misc]
    """The rows hold each document's length. Whoosh would look it up again at every posting, which doubles the time."""

    length_stats = False


def _schema() -> Any:
    indexed = {name: fields.FieldType(Counts(), analysis.IDTokenizer()) for name in (TEXT, KEY)}
    row = fields.COLUMN(columns.FixedBytesColumn(CELL_SIZE * len(Row._fields)))
    return fields.Schema(**indexed, row=row, stored=fields.STORED)


def _encodable(key: str) -> str:
    return key if key.isascii() else key.encode(errors="replace").decode()


def update(folder: Path, deleted_keys: Iterable[str], entries: Iterable[Entry]) -> None:
    """Delete the documents with those keys and add the entries, in one commit. A missing index is created."""
    folder.mkdir(parents=True, exist_ok=True)
    opened = index.open_dir(folder) if index.exists_in(folder) else index.create_in(folder, _schema())
    with opened.writer(codec=Codec(blocklimit=_POSTINGS_A_BLOCK, compression=0)) as writer:
        if keys := [_encodable(key) for key in deleted_keys]:
            with writer.reader() as reader:  # `delete_by_term` would load all of Whoosh's searching
                total = reader.doc_count_all()
                for key in keys:
                    for number in reader.postings(KEY, key).all_ids() if (KEY, key) in reader else ():
                        writer.delete_document(number)
            writer.optimize = 2 * writer.deleted_count() > total
        for terms, keys_of_entry, row, stored in entries:
            indexed = {TEXT: terms, KEY: [_encodable(key) for key in keys_of_entry]}
            writer.add_document(**indexed, row=array(CELL_TYPE, row).tobytes(), stored=stored)


class Reader:
    """An index as it stood when it was opened. Its documents are numbered from `base`."""

    def __init__(self, folder: Path, base: int) -> None:
        self.base = base
        self._reader = index.open_dir(folder).reader()
        self._segments = [(leaf, base + offset) for leaf, offset in self._reader.leaf_readers() if leaf.doc_count_all()]

    def close(self) -> None:
        self._reader.close()

    def cells(self) -> "array[int]":
        """The rows of all documents, deleted ones too, one after another."""
        return array(
            CELL_TYPE, b"".join(b"".join(leaf.column_reader("row", translate=False)) for leaf, _ in self._segments)
        )

    def deleted(self) -> Iterator[int]:
        for leaf, base in self._segments:
            if leaf.has_deletions():
                yield from (base + number for number in leaf.segment().deleted_docs())

    def stored(self, number: int) -> dict[str, Any]:
        found: dict[str, Any] = self._reader.stored_fields(number - self.base)["stored"]
        return found

    def postings(self, field: str, term: str) -> dict[int, float]:
        """The term's count in each document that has it."""
        found, term = {}, _encodable(term)
        for leaf, base in self._segments:
            if (field, term) in leaf:
                matcher = leaf.postings(field, term)
                while matcher.is_active():
                    found[base + matcher.id()] = matcher.weight()
                    matcher.next()
        return found

    def starting_with(self, field: str, prefix: str) -> Iterator[str]:
        for leaf, _ in self._segments:
            yield from (term.decode() for term in leaf.expand_prefix(field, _encodable(prefix)))
