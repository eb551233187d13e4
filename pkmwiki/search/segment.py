"""One unchanging part of the index: a Whoosh segment, and beside it the columns and stored fields of its documents.

The documents file holds the stored fields, each compressed on its own, then a compressed table (a line of JSON with
the scopes, the offsets of the stored fields, a column for each field of `Row`), then the offset of that table.
"""

import json
import struct
import zlib
from array import array
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pkmwiki.search.layout import TEXT, Row
from pkmwiki.search.manifest import DOCUMENTS, POSTINGS, TERMS, SegmentEntry, discard
from pkmwiki.search.whoosh_reader import TermReader, map_file

TRAILER = struct.Struct("!q")


class Segment:
    """Raises DamagedIndexError for whatever it cannot decode."""

    def __init__(self, folder: Path, entry: SegmentEntry, base: int, open_files: ExitStack) -> None:
        self._folder, self.base = folder, base  # `base` is the number of its first document in the whole index
        terms, postings, self._file = (
            open_files.enter_context(map_file(folder / (entry.name + extension)))
            for extension in (TERMS, POSTINGS, DOCUMENTS)
        )
        if zlib.crc32(terms) != entry.checksum:
            raise discard(folder)
        self._terms = TermReader(terms, postings)
        end = len(self._file) - TRAILER.size
        header, _, table = self._unpack(TRAILER.unpack_from(self._file, end)[0], end).partition(b"\n")
        self.scopes: list[str] = json.loads(header)
        split = (entry.documents + 1) * array("q").itemsize
        self._offsets, cells = array("q", table[:split]), array("i", table[split:])
        self.columns = {name: cells[n :: len(Row._fields)] for n, name in enumerate(Row._fields)}

    def _unpack(self, start: int, end: int) -> bytes:
        try:
            return zlib.decompress(self._file[start:end])
        except zlib.error as error:
            raise discard(self._folder) from error

    def stored(self, number: int) -> dict[str, Any]:
        place = number - self.base
        fields: dict[str, Any] = json.loads(self._unpack(self._offsets[place], self._offsets[place + 1]))
        return fields

    def postings(self, field: str, term: str) -> Iterator[tuple[int, float]]:
        try:
            return self._terms.postings(field, term, self.base)
        except Exception as error:  # A damaged pickle can raise nearly anything.
            raise discard(self._folder) from error

    def starting_with(self, prefix: str) -> list[str]:
        return self._terms.starting_with(TEXT, prefix)
