"""A local cache of each chat's sample, by which a small import finds the few older chats that it must look at."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from pkmwiki.topics.sample import Part, Sample, is_content

VERSION = 3  # raise it when samples change
_TERMS = 25  # by which a chat is found
_CHATS_OF_A_TERM = 40
_SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS chats (number INTEGER PRIMARY KEY AUTOINCREMENT, key UNIQUE, version, scope, data);
    CREATE INDEX IF NOT EXISTS by_scope ON chats (scope);
    CREATE TABLE IF NOT EXISTS terms (scope, term, number, PRIMARY KEY (scope, term, number)) WITHOUT ROWID;
"""


class Sampled(NamedTuple):
    sample: Sample
    vector_keys: list[int]  # of its first exchanges, in the cache of vectors


class ChatIndex:
    """Nothing lasts until `save`."""

    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(path, timeout=60)
        self._database.executescript(_SCHEMA)

    def save(self) -> None:
        self._database.commit()

    def close(self) -> None:
        self._database.close()

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM chats INDEXED BY by_scope").fetchone()[0])

    def keys(self) -> set[str]:
        return {key for (key,) in self._database.execute("SELECT key FROM chats")}

    def get(self, key: str, version: str) -> Sampled | None:
        row = self._database.execute("SELECT data FROM chats WHERE key = ? AND version = ?", (key, version)).fetchone()
        if not row:
            return None
        day, language, parts, vector_keys = json.loads(zlib.decompress(row[0]))
        sample = Sample(day, language, tuple(Part(*(tuple(text.split(" ")) for text in part)) for part in parts))
        return Sampled(sample, vector_keys)

    def put(self, key: str, version: str, scope: str, sampled: Sampled) -> None:
        parts = [[" ".join(column) for column in part] for part in sampled.sample.parts]
        data = json.dumps([sampled.sample.day, sampled.sample.language, parts, sampled.vector_keys]).encode()
        row = (key, version, scope, zlib.compress(data, 1))
        number = self._database.execute("INSERT OR REPLACE INTO chats VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
        terms = ((scope, term, number) for term in _terms(sampled.sample))
        self._database.executemany("INSERT OR IGNORE INTO terms VALUES (?, ?, ?)", terms)

    def remove(self, keys: Iterable[str]) -> None:
        self._database.executemany("DELETE FROM chats WHERE key = ?", ((key,) for key in keys))

    def near(self, scope: str, samples: Iterable[Sample], most: int, but: Collection[str]) -> list[str]:
        """The chats that share the rarest terms with these samples, then the latest others."""
        fresh = {
            row[0] for key in but for row in self._database.execute("SELECT number FROM chats WHERE key = ?", (key,))
        }
        votes: dict[int, float] = {}
        query = "SELECT number FROM terms WHERE scope = ? AND term = ? ORDER BY number DESC LIMIT ?"
        for term in sorted({term for sample in samples for term in _terms(sample)}):
            found = self._database.execute(query, (scope, term, _CHATS_OF_A_TERM + len(fresh))).fetchall()
            for (number,) in found:
                votes[number] = votes.get(number, 0) + len(found) ** -0.5
        numbers = sorted(votes.keys() - fresh, key=lambda number: (-votes[number], -number))[: most * 2 // 3]
        latest = self._database.execute(
            "SELECT number FROM chats WHERE scope = ? ORDER BY number DESC LIMIT ?", (scope, most + len(fresh))
        )
        numbers = list(dict.fromkeys([*numbers, *(number for (number,) in latest if number not in fresh)]))[:most]
        rows = (self._database.execute("SELECT key FROM chats WHERE number = ?", (number,)) for number in numbers)
        return [key for row in rows for (key,) in row]


def _terms(sample: Sample) -> list[str]:
    title, asked, answered = (part.stems for part in sample.parts)
    counts = Counter(asked + title * 4)
    counts.update(filter(counts.__contains__, answered))
    return [term for term, _ in counts.most_common() if is_content(term)][:_TERMS]
