"""A local cache of vectors, keyed by text and encoder. It holds no text, and all of it can be computed again."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pkmwiki.errors import FileError
from pkmwiki.language.encoder import Encoder, text_key

if TYPE_CHECKING:
    from pkmwiki.language.encoder import Vectors

Progress = Callable[[int, int], None]  # told how many vectors are done, and of how many
_SAVE_EVERY = 64
_MOST_VARIABLES = 900  # in one SQL statement


class VectorCache:
    def __init__(self, path: Path, encoder: Encoder) -> None:
        self.path, self.encoder = path, encoder
        self._table = f"vectors_{encoder.id}"

    def fill(self, texts: Iterable[str], progress: Progress | None = None) -> None:
        """Compute the vectors that are missing. They are saved as they come, so a stopped run loses few."""
        wanted = {text_key(text): text for text in texts}
        for key in self._found(list(wanted)):
            del wanted[key]
        readable = {key: text for key, text in wanted.items() if self.encoder.can_read(text)}
        if unreadable := wanted.keys() - readable.keys():
            self._save([(key, b"") for key in unreadable])
        computed = zip(readable, self.encoder.encode_each(list(readable.values())) if readable else (), strict=True)
        done = 0
        while batch := list(islice(computed, _SAVE_EVERY)):
            self._save([(key, vector.astype("float16").tobytes()) for key, vector in batch])
            done += len(batch)
            if progress:
                progress(done, len(readable))

    def keys(self) -> set[int]:
        """The `text_key` of each text that needs no more work."""
        return {key for (key,) in self._select("key")}

    def cached(self, keys: Sequence[int]) -> "Vectors":
        """A row for each `text_key`, of zeros where there is no vector. Nothing is computed."""
        import numpy as np

        found, width = self._found(keys), self.encoder.dimensions
        zeros = bytes(2 * width)
        data = b"".join(vector if len(vector := found.get(key, zeros)) == len(zeros) else zeros for key in keys)
        return np.frombuffer(data, np.float16).reshape(len(keys), width).astype(np.float32)

    def _found(self, keys: Sequence[int]) -> dict[int, bytes]:
        if len(keys) > _MOST_VARIABLES:
            wanted = set(keys)
            return {key: vector for key, vector in self._select("key, vector") if key in wanted}
        return dict(self._select("key, vector", f"WHERE key IN ({','.join('?' * len(keys))})", keys))

    def _select(self, columns: str, condition: str = "", values: Sequence[int] = ()) -> list[Any]:
        """A cache that is missing or damaged holds nothing."""
        try:
            with closing(sqlite3.connect(f"{self.path.absolute().as_uri()}?mode=rw", uri=True)) as database:
                return database.execute(f"SELECT {columns} FROM {self._table} {condition}", values).fetchall()
        except sqlite3.OperationalError:
            return []
        except sqlite3.DatabaseError:
            self.path.unlink(missing_ok=True)
            return []

    def _save(self, rows: list[tuple[int, bytes]]) -> None:
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(f"CREATE TABLE IF NOT EXISTS {self._table} (key INTEGER PRIMARY KEY, vector BLOB)")
                database.executemany(f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?)", rows)
        except sqlite3.Error as error:
            raise FileError(str(self.path), f"cannot write: {error}") from error
