"""The index as it stood when it was opened, and the part of it that one reader may see."""

import math
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from functools import lru_cache
from heapq import nlargest
from itertools import compress
from operator import attrgetter
from pathlib import Path
from typing import Any

from pkmwiki.model import Viewer
from pkmwiki.search.manifest import Manifest, discard
from pkmwiki.search.rows import CELL_TYPE, KEY, NEVER, TEXT, UNDATED, Kind, Row, Trait
from pkmwiki.search.whoosh_index import Reader

_REACH = 4  # turns
_MAX_YEARS = 20
_MAX_CACHED = 3_000
MAX_CACHED_TERMS = 400  # fewer, since each may have thousands of postings


class Corpus:
    """Numbers the documents of all parts in one run. Each field of `Row` is a column, with a cell for each number."""

    def __init__(self, folder: Path, manifest: Manifest, open_files: ExitStack) -> None:
        self._folder, self.entity_types, self.zone = folder, manifest.entity_types, manifest.zone
        self._parts: list[Reader] = []
        cells, width = array(CELL_TYPE), len(Row._fields)
        for name in manifest.parts:
            self._parts.append(open_files.enter_context(closing(Reader(folder / name, len(cells) // width))))
            cells += self._parts[-1].cells()
        column = {name: cells[place::width] for place, name in enumerate(Row._fields)}
        self.kind = bytes(column["kind"].tolist())
        self.length, self.place, self.in_exchange = column["length"], column["place"], column["in_exchange"]
        self.day, self.told_from, self.told_until = column["day"], column["told_from"], column["told_until"]
        self.speaker, self.substance, self.traits = column["speaker"], column["substance"], column["traits"]
        self.fingerprint, self.vector = column["fingerprint"], column["vector"]
        self.live = bytearray(b"\1" * len(self.kind))
        for part in self._parts:
            for number in part.deleted():
                self.live[number] = 0

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # A damaged pickle can raise nearly anything.
            raise discard(self._folder) from error

    def stored(self, number: int) -> dict[str, Any]:
        with self._reading():
            return self._parts[bisect_right(self._parts, number, key=attrgetter("base")) - 1].stored(number)

    def postings(self, field: str, term: str) -> dict[int, float]:
        found: dict[int, float] = {}
        with self._reading():
            for part in self._parts:
                found |= part.postings(field, term)
        return found

    def starting_with(self, field: str, prefix: str) -> list[str]:
        """Terms of any document, hidden or deleted ones too: only its postings tell whether a view has a term."""
        with self._reading():
            return sorted({term for part in self._parts for term in part.starting_with(field, prefix)})

    def best(self, scores: dict[int, float], count: int) -> list[int]:
        """The highest first. Ties go to the newer, and never depend on the order in which pages were indexed."""
        floor = nlargest(count, scores.values())[-1] - 1e-9 if len(scores) > count else -math.inf
        leading = [number for number, score in scores.items() if score >= floor]
        return sorted(leading, key=lambda n: (-round(scores[n], 9), -self.day[n], self.fingerprint[n], n))[:count]


class View:
    """All reading goes through here, so a document that is hidden affects no hit, snippet, score or spelling."""

    def __init__(self, corpus: Corpus, viewer: Viewer, as_of: int) -> None:
        self.corpus, self.as_of = corpus, as_of
        self.visible = bytearray(corpus.live)
        for key in corpus.starting_with(KEY, "scope "):
            for number in () if viewer.sees(key.removeprefix("scope ")) else corpus.postings(KEY, key):
                self.visible[number] = 0
        if as_of != NEVER:
            self.visible = bytearray(seen and day <= as_of for seen, day in zip(self.visible, corpus.day, strict=True))
        self.is_whole = viewer.scopes is None and as_of == NEVER
        # A batch of queries meets the same terms and documents again and again.
        remembered = lru_cache(_MAX_CACHED)
        self.postings, self.keyed = lru_cache(MAX_CACHED_TERMS)(self._postings), remembered(self._keyed)
        self.stored, self.turns = remembered(corpus.stored), remembered(self._turns)
        self.languages = [key.split()[1] for key in corpus.starting_with(KEY, "language ") if self.keyed(key)]
        by_kind = [self.numbers(kind) for kind in Kind]
        self.counts = [len(numbers) for numbers in by_kind]
        self.mean_lengths = [max(1, sum(map(corpus.length.__getitem__, each))) / max(1, len(each)) for each in by_kind]
        days = sorted(set(compress(corpus.day, self.visible)) - {UNDATED}) or [1]
        self.years = range(date.fromordinal(days[0]).year, date.fromordinal(days[-1]).year + 1)[-_MAX_YEARS:]
        self.has_people = any(corpus.traits[number] & Trait.GROUP for number in by_kind[Kind.USER])
        self.chat_count = len({n - corpus.place[n] for n in by_kind[Kind.USER]})

    def numbers(self, *kinds: Kind) -> list[int]:
        """The visible documents of these kinds."""
        wanted = self.corpus.kind.translate(bytes(code in kinds for code in range(256)))
        both = int.from_bytes(wanted) & int.from_bytes(self.visible)
        return list(compress(range(len(wanted)), both.to_bytes(len(wanted))))

    def _read(self, field: str, term: str) -> dict[int, float]:
        visible, found = self.visible, self.corpus.postings(field, term)
        return found if self.is_whole else {number: count for number, count in found.items() if visible[number]}

    def _postings(self, term: str) -> dict[int, float]:
        """The term's frequency in each document that has it."""
        return self._read(TEXT, term)

    def _keyed(self, key: str) -> list[int]:
        return list(self._read(KEY, key))

    def _turns(self, number: int, step: int) -> list[int]:
        """The turns of the dialogue just before (-1) or after (1) this one, nearest first."""
        place, kinds = self.corpus.place, self.corpus.kind
        return [
            other
            for other in range(number + step, number + step * (_REACH + 1), step)
            if 0 <= other < len(kinds)
            and other - place[other] == number - place[number]
            and max(kinds[other], kinds[number]) <= Kind.ASSISTANT
            and self.visible[other]
        ]
