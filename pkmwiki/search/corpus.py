"""The index as it stood when it was opened, and the part of it that one reader may see."""

import math
from array import array
from bisect import bisect_right
from contextlib import ExitStack
from datetime import date
from functools import lru_cache
from heapq import nlargest
from itertools import compress
from operator import attrgetter
from pathlib import Path
from typing import Any

from pkmwiki.model import Viewer
from pkmwiki.search.analysis import Analyzer
from pkmwiki.search.layout import KEY, NEVER, TEXT, UNDATED, Kind
from pkmwiki.search.manifest import SegmentEntry
from pkmwiki.search.segment import Segment
from pkmwiki.search.wording import Wording

_REACH = 4  # turns
_MAX_YEARS = 20
_MAX_CACHED = 3_000
MAX_CACHED_TERMS = 400  # fewer, since each may have thousands of postings


class Corpus:
    """Numbers the documents of all segments in one run. Each column has a cell for each number."""

    def __init__(self, folder: Path, entries: list[SegmentEntry], open_files: ExitStack) -> None:
        self.segments: list[Segment] = []
        self.live = bytearray()
        for entry in entries:
            if entry.documents:
                base = len(self.live)
                self.segments.append(Segment(folder, entry, base, open_files))
                self.live += b"\1" * entry.documents
                for first, count in entry.deleted.values():
                    self.live[base + first : base + first + count] = bytes(count)
        self.kind = bytes(self._column("kind").tolist())
        self.length = self._column("length")
        self.place = self._column("place")
        self.day = self._column("day")
        self.told_from = self._column("told_from")
        self.told_until = self._column("told_until")
        self.speaker = self._column("speaker")
        self.substance = self._column("substance")
        self.traits = self._column("traits")
        self.fingerprint = self._column("fingerprint")

    def _column(self, name: str) -> "array[int]":
        column = array("i")
        for segment in self.segments:
            column += segment.columns[name]
        return column

    def stored(self, number: int) -> dict[str, Any]:
        return self.segments[bisect_right(self.segments, number, key=attrgetter("base")) - 1].stored(number)

    def best(self, scores: dict[int, float], count: int) -> list[int]:
        """The highest first. Ties go to the newer, and never depend on the order in which pages were indexed."""
        floor = nlargest(count, scores.values())[-1] - 1e-9 if len(scores) > count else -math.inf
        leading = [number for number, score in scores.items() if score >= floor]
        return sorted(leading, key=lambda n: (-round(scores[n], 9), -self.day[n], self.fingerprint[n], n))[:count]


class View:
    """All reading goes through here, so a document that is hidden affects no hit, snippet, score or spelling."""

    def __init__(self, corpus: Corpus, analyzer: Analyzer, viewer: Viewer, as_of: int) -> None:
        self.corpus, self.analyzer, self.as_of = corpus, analyzer, as_of
        self.visible = bytearray(corpus.live)
        for segment in corpus.segments:
            unseen = {n for n, scope in enumerate(segment.scopes) if not viewer.sees(scope)}
            if unseen or as_of != NEVER:
                rows = zip(segment.columns["scope"], segment.columns["day"], strict=True)
                for number, (scope, day) in enumerate(rows, segment.base):
                    if scope in unseen or day > as_of:
                        self.visible[number] = 0
        self.is_whole = viewer.scopes is None and as_of == NEVER
        # A batch of queries meets the same terms and documents again and again.
        remembered = lru_cache(_MAX_CACHED)
        self.postings, self.keyed = lru_cache(MAX_CACHED_TERMS)(self._postings), remembered(self._keyed)
        self.stored, self.wording = remembered(corpus.stored), remembered(self._wording)
        self.turns = remembered(self._turns)
        by_kind = [self.numbers(kind) for kind in Kind]
        self.counts = [len(numbers) for numbers in by_kind]
        self.mean_lengths = [max(1, sum(map(corpus.length.__getitem__, each))) / max(1, len(each)) for each in by_kind]
        days = sorted(set(compress(corpus.day, self.visible)) - {UNDATED}) or [1]
        self.years = range(date.fromordinal(days[0]).year, date.fromordinal(days[-1]).year + 1)[-_MAX_YEARS:]
        self.chat_count = len({n - corpus.place[n] for n in by_kind[Kind.USER]})

    def numbers(self, *kinds: Kind) -> list[int]:
        """The visible documents of these kinds."""
        wanted = self.corpus.kind.translate(bytes(code in kinds for code in range(256)))
        both = int.from_bytes(wanted) & int.from_bytes(self.visible)
        return list(compress(range(len(wanted)), both.to_bytes(len(wanted))))

    def _read(self, field: str, term: str) -> dict[int, float]:
        visible = self.visible
        return {
            number: frequency
            for segment in self.corpus.segments
            for number, frequency in segment.postings(field, term)
            if visible[number]
        }

    def _postings(self, term: str) -> dict[int, float]:
        """The term's frequency in each document that has it."""
        return self._read(TEXT, term)

    def _keyed(self, key: str) -> list[int]:
        return list(self._read(KEY, key))

    def starting_with(self, prefix: str) -> list[str]:
        """Terms of any document, hidden ones too: only their `postings` tell whether this view has them."""
        return sorted({term for segment in self.corpus.segments for term in segment.starting_with(prefix)})

    def _wording(self, number: int) -> Wording:
        return Wording(self.stored(number)["text"], self.analyzer)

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
