"""A local cache of vectors, keyed by text and encoder. It holds no text, and all of it can be computed again."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pkmwiki.language.encoder import MOST_CHARACTERS, Encoder

Progress = Callable[[int, int], None]  # told how many vectors are done, and of how many
_SAVE_EVERY = 64
_MOST_VARIABLES = 900  # in one SQL statement


def text_key(text: str) -> bytes:
    return hashlib.blake2b(text[:MOST_CHARACTERS].encode(errors="replace"), digest_size=12).digest()


class VectorCache:
    def __init__(self, path: Path, encoder: Encoder) -> None:
        self.path, self.encoder = path, encoder

    def vectors(self, texts: Sequence[str], progress: Progress | None = None) -> NDArray[np.float32]:
        """A row for each text, computed now if it is not cached. A text that the encoder cannot read gets zeros."""
        self.fill(texts, progress)
        return self.cached([text_key(text) for text in texts])

    def fill(self, texts: Iterable[str], progress: Progress | None = None) -> None:
        """Compute the vectors that are missing. They are saved as they come, so a stopped run loses few."""
        wanted = {text_key(text): text for text in texts if self.encoder.can_read(text)}
        with self._database() as database:
            for key, _ in self._rows(database, list(wanted)):
                del wanted[key]
            if not wanted:
                return
            computed = zip(wanted, self.encoder.encode_each(list(wanted.values())), strict=True)
            done = 0
            while batch := list(islice(computed, _SAVE_EVERY)):
                rows = [(self.encoder.id, key, vector.astype(np.float16).tobytes()) for key, vector in batch]
                with database:
                    database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)
                done += len(batch)
                if progress:
                    progress(done, len(wanted))

    def cached(self, keys: Sequence[bytes]) -> NDArray[np.float32]:
        """A row for each `text_key`, of zeros where there is no vector yet. Nothing is computed."""
        with self._database() as database:
            found = dict(self._rows(database, keys))
        size = len(next(iter(found.values()))) if found else 2 * self.encoder.dimensions
        data = b"".join(found.get(key) or bytes(size) for key in keys)
        return np.frombuffer(data, np.float16).reshape(len(keys), size // 2).astype(np.float32)

    def _rows(self, database: sqlite3.Connection, keys: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
        for start in range(0, len(keys), _MOST_VARIABLES):
            part = keys[start : start + _MOST_VARIABLES]
            query = f"SELECT key, vector FROM vectors WHERE encoder = ? AND key IN ({','.join('?' * len(part))})"
            yield from database.execute(query, [self.encoder.id, *part])

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=60)) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS vectors (encoder, key, vector, PRIMARY KEY (encoder, key))")
            yield database
