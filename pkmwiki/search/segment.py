"""One unchanging part of the index: a Whoosh segment, and beside it the columns and stored fields of its documents.

The documents file holds the stored fields, each compressed on its own, then a compressed table (a line of JSON with
the scopes, the offsets of the stored fields, a column for each field of `Row`), then the offset of that table.
"""

import json
import struct
import zlib
from array import array
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pkmwiki.search.layout import Row
from pkmwiki.search.manifest import DOCUMENTS, POSTINGS, TERMS, SegmentEntry
from pkmwiki.search.whoosh_reader import TermReader, map_file

TRAILER = struct.Struct("!q")


class Segment:
    def __init__(self, folder: Path, entry: SegmentEntry, open_files: ExitStack) -> None:
        terms, postings, self._file = (
            open_files.enter_context(map_file(folder / (entry.name + extension)))
            for extension in (TERMS, POSTINGS, DOCUMENTS)
        )
        self.terms = TermReader(terms, postings)
        end = len(self._file) - TRAILER.size
        header, _, table = zlib.decompress(self._file[TRAILER.unpack_from(self._file, end)[0] : end]).partition(b"\n")
        self.scopes: list[str] = json.loads(header)
        split = (entry.documents + 1) * array("q").itemsize
        self._offsets, cells = array("q", table[:split]), array("i", table[split:])
        self.columns = {name: cells[n :: len(Row._fields)] for n, name in enumerate(Row._fields)}

    def stored(self, number: int) -> dict[str, Any]:
        packed = self._file[self._offsets[number] : self._offsets[number + 1]]
        fields: dict[str, Any] = json.loads(zlib.decompress(packed))
        return fields
