"""Gather the documents of some pages, and write them as one segment."""

import json
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from pkmwiki.search import whoosh_writer
from pkmwiki.search.analysis import Analyzer
from pkmwiki.search.describing import PageDescriber
from pkmwiki.search.documents import Document
from pkmwiki.search.layout import KEY, TEXT
from pkmwiki.search.manifest import DOCUMENTS, PAGES, POSTINGS, TERMS, SegmentEntry
from pkmwiki.search.segment import TRAILER

# Bound the memory that a sync needs. A segment ends with the page that takes it past either.
MAX_POSTINGS = 3_000_000
MAX_TERMS = 300_000


class SegmentWriter:
    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._postings: dict[str, dict[str, array[int]]] = {
            field: defaultdict(lambda: array("I")) for field in (TEXT, KEY)
        }
        self._posting_count = 0
        self._cells = array("i")
        self._stored = bytearray()
        self._offsets = array("q", [0])
        self._scopes: dict[str, int] = {}
        self.pages: dict[str, tuple[str, int, int]] = {}  # the digest, first document and number of documents

    @property
    def documents(self) -> int:
        return len(self._offsets) - 1

    @property
    def is_full(self) -> bool:
        return self._posting_count > MAX_POSTINGS or len(self._postings[TEXT]) > MAX_TERMS

    def add_page(self, path: str, digest: str, documents: Iterable[Document]) -> None:
        first = self.documents
        describer = PageDescriber(self._analyzer)
        for document in documents:
            self._add(document, describer)
        self.pages[path] = (digest, first, self.documents - first)

    def _add(self, document: Document, describer: PageDescriber) -> None:
        number, terms = self.documents, self._analyzer.terms(document.text)
        keys = (*document.keys, *(f"speaker {term}" for term in self._analyzer.terms(document.speaker)))
        for field, frequencies in ((TEXT, Counter(terms)), (KEY, dict.fromkeys(keys, 1))):
            postings = self._postings[field]
            for term, frequency in frequencies.items():
                pairs = postings[term]
                pairs.append(number)
                pairs.append(frequency)
            self._posting_count += len(frequencies)
        scope = self._scopes.setdefault(document.stored["scope"], len(self._scopes))
        self._cells.extend(describer.row(document, terms, scope))
        self._stored += zlib.compress(json.dumps(document.stored).encode(), 1)
        self._offsets.append(len(self._stored))

    def write(self, folder: Path) -> SegmentEntry:
        name = whoosh_writer.new_segment_name()
        whoosh_writer.write_postings(folder, name, self._postings)
        table = json.dumps(list(self._scopes)).encode() + b"\n" + self._offsets.tobytes() + self._cells.tobytes()
        with (folder / (name + DOCUMENTS)).open("wb") as file:
            file.writelines((self._stored, zlib.compress(table, 1), TRAILER.pack(len(self._stored))))
        (folder / (name + PAGES)).write_bytes(zlib.compress(json.dumps(self.pages).encode(), 1))
        sizes = {ending: (folder / (name + ending)).stat().st_size for ending in (TERMS, POSTINGS, DOCUMENTS, PAGES)}
        return SegmentEntry(name, self.documents, sizes, zlib.crc32((folder / (name + TERMS)).read_bytes()), {})
