"""The index as it stood when it was opened, and the part of it that one reader may see."""

from array import array
from bisect import bisect_right
from contextlib import ExitStack
from datetime import date
from itertools import compress
from pathlib import Path
from typing import Any

from pkmwiki.model import Viewer
from pkmwiki.search.layout import KEY, NEVER, TEXT, UNDATED, Kind
from pkmwiki.search.manifest import SegmentEntry
from pkmwiki.search.segment import Segment

_MAX_YEARS = 20
_MAX_CACHED = 5_000


class Corpus:
    """Numbers the documents of all segments in one run. Each column has a cell for each number."""

    def __init__(self, folder: Path, entries: list[SegmentEntry], open_files: ExitStack) -> None:
        self.segments: list[Segment] = []
        self.bases: list[int] = []
        self.live = bytearray()
        for entry in entries:
            if entry.documents:
                base = len(self.live)
                self.segments.append(Segment(folder, entry, open_files))
                self.bases.append(base)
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
        which = bisect_right(self.bases, number) - 1
        return self.segments[which].stored(number - self.bases[which])


class View:
    """All reading goes through here, so a document that is hidden affects no hit, snippet, score or spelling."""

    def __init__(self, corpus: Corpus, viewer: Viewer, as_of: int = NEVER) -> None:
        self.corpus, self.as_of = corpus, as_of
        self.visible = bytearray(corpus.live)
        for segment, base in zip(corpus.segments, corpus.bases, strict=True):
            unseen = {n for n, scope in enumerate(segment.scopes) if not viewer.sees(scope)}
            if unseen or as_of != NEVER:
                rows = zip(segment.columns["scope"], segment.columns["day"], strict=True)
                for number, (scope, day) in enumerate(rows, base):
                    if scope in unseen or day > as_of:
                        self.visible[number] = 0
        self.is_whole = viewer.scopes is None and as_of == NEVER
        self._keyed: dict[str, list[int]] = {}
        self._postings: dict[str, dict[int, float]] = {}
        self._stored: dict[int, dict[str, Any]] = {}
        by_kind = [self.numbers(kind) for kind in Kind]
        self.counts = [len(numbers) for numbers in by_kind]
        self.mean_lengths = [max(1, sum(map(corpus.length.__getitem__, each))) / max(1, len(each)) for each in by_kind]
        days = sorted(set(compress(corpus.day, self.visible)) - {UNDATED}) or [1]
        self.years = range(date.fromordinal(days[0]).year, date.fromordinal(days[-1]).year + 1)[-_MAX_YEARS:]
        self.chat_count = len({n - corpus.place[n] for n in by_kind[Kind.USER]})

    def numbers(self, *kinds: Kind) -> list[int]:
        wanted = self.corpus.kind.translate(bytes(code in kinds for code in range(256)))
        both = int.from_bytes(wanted) & int.from_bytes(self.visible)
        return list(compress(range(len(wanted)), both.to_bytes(len(wanted))))

    def _read(self, field: str, term: str) -> dict[int, float]:
        visible = self.visible
        return {
            number: frequency
            for segment, base in zip(self.corpus.segments, self.corpus.bases, strict=True)
            for number, frequency in segment.terms.postings(field, term, base)
            if visible[number]
        }

    def postings(self, term: str) -> dict[int, float]:
        """The term's frequency in each document that has it."""
        if term not in self._postings:
            if len(self._postings) > _MAX_CACHED:
                self._postings.clear()
            self._postings[term] = self._read(TEXT, term)
        return self._postings[term]

    def keyed(self, key: str) -> list[int]:
        if key not in self._keyed:
            if len(self._keyed) > _MAX_CACHED:
                self._keyed.clear()
            self._keyed[key] = list(self._read(KEY, key))
        return self._keyed[key]

    def starting_with(self, prefix: str) -> list[str]:
        """Terms of any document, hidden ones too: only their `postings` tell whether this view has them."""
        return sorted({term for segment in self.corpus.segments for term in segment.terms.starting_with(TEXT, prefix)})

    def stored(self, number: int) -> dict[str, Any]:
        if number not in self._stored:
            if len(self._stored) > _MAX_CACHED:
                self._stored.clear()
            self._stored[number] = self.corpus.stored(number)
        return self._stored[number]
