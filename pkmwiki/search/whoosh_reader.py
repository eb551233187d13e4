"""Read terms and postings from the files of a Whoosh segment.

Importing Whoosh takes longer than all the rest of a search, and its matchers step through postings one call at a
time, so searches read its "W3" format here. Whoosh is pinned, and a test compares this reader with its own.
"""

import io
import mmap
import pickle
import struct
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NoReturn

_INT = struct.Struct("!i")
_ENTRY = struct.Struct("!ii")  # the lengths of a key and of its value
_FIELD = struct.Struct("!H")
_EXTENT = struct.Struct("!qi")  # a value ends with the offset and length of the term's postings
_MAGIC_SIZE = 4
_MAX_CACHED_KEYS = 2048


class _DataUnpickler(pickle.Unpickler):
    """Loads numbers, strings and containers only, so that no index can run code."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"{module}.{name} has no place in an index")


def _unpickle(stream: io.BytesIO) -> Any:
    return _DataUnpickler(stream).load()


def map_file(path: Path) -> mmap.mmap:
    """A mapped file stays readable after a later sync has deleted it."""
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


class TermReader:
    def __init__(self, terms: mmap.mmap, postings: mmap.mmap) -> None:
        self._terms, self._postings = terms, postings
        # The file ends with a header, the offsets of its keys in key order, and the length of those two.
        end = len(terms) - _INT.size
        start = end - _INT.unpack_from(terms, end)[0]
        terms.seek(start)
        header = _DataUnpickler(stream := io.BytesIO(terms.read(1024))).load()
        self._fields: dict[str, int] = header["fieldmap"]
        self._offset = struct.Struct("!" + header["indextype"])
        self._offsets_start, self._count = start + stream.tell(), int(header["indexlen"])
        # Every binary search begins with the same few keys.
        self._key = lru_cache(_MAX_CACHED_KEYS)(self._read_key)

    def _read_key(self, rank: int) -> bytes:
        return self._entry(rank)[0]

    def _entry(self, rank: int) -> tuple[bytes, int]:
        """The key that has this rank, and where its value ends."""
        (offset,) = self._offset.unpack_from(self._terms, self._offsets_start + rank * self._offset.size)
        key_size, value_size = _ENTRY.unpack_from(self._terms, offset)
        key_end = offset + _ENTRY.size + key_size
        return self._terms[key_end - key_size : key_end], key_end + value_size

    def _entries(self, field: str, prefix: str) -> Iterator[tuple[str, int]]:
        start = _FIELD.pack(self._fields[field]) + prefix.encode("utf-8", "surrogatepass")
        first = bisect_left(range(self._count), start, key=self._key)
        for key, value_end in map(self._entry, range(first, self._count)):
            if not key.startswith(start):
                return
            yield key[_FIELD.size :].decode("utf-8", "surrogatepass"), value_end

    def starting_with(self, field: str, prefix: str) -> list[str]:
        return [term for term, _ in self._entries(field, prefix)]

    def postings(self, field: str, term: str, base: int = 0) -> Iterator[tuple[int, float]]:
        """Each document's number, counted from `base`, with the term's frequency in it."""
        found, value_end = next(self._entries(field, term), (None, 0))
        if found != term:
            return iter(())
        offset, size = _EXTENT.unpack_from(self._terms, value_end - _EXTENT.size)
        # The writer puts all the postings of a term in one block: a header, then the compressed lists.
        block = io.BytesIO(self._postings[offset + _MAGIC_SIZE + _INT.size : offset + size])
        _unpickle(block)
        gaps, weights, _ = _unpickle(io.BytesIO(zlib.decompress(block.read())))
        if not isinstance(weights, tuple):
            weights = (weights or 1.0,) * len(gaps)
        return zip(accumulate((base + gaps[0], *gaps[1:])), weights, strict=True)
