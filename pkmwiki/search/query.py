"""Answer searches from the index."""

import math
from collections.abc import Mapping
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import Any, Self

from pkmwiki.model import OWNER, Viewer
from pkmwiki.search.analysis import Analyzer
from pkmwiki.search.corpus import Corpus, View
from pkmwiki.search.layout import NEVER, Kind, day_of
from pkmwiki.search.manifest import DamagedIndexError, read_manifest
from pkmwiki.search.wordlists import cue_words


class Searcher:
    def __init__(self, folder: Path, root: Path | None = None) -> None:
        self._files = ExitStack()
        entries = read_manifest(folder)
        if entries is None:
            raise DamagedIndexError(folder)
        self._corpus = Corpus(folder, entries, self._files)
        self._analyzer = Analyzer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()

    def search(
        self,
        query: str,
        *,
        limit: int = 10,
        type: str | None = None,
        history: bool = False,
        as_of: str | None = None,
        since: str | None = None,
        until: str | None = None,
        viewer: Viewer = OWNER,
        cites: Mapping[str, int] = {},
    ) -> list[dict[str, Any]]:
        corpus = self._corpus
        view = View(corpus, viewer, day_of(as_of) or NEVER)
        words = [word for word in query.split() if word.lower() not in cue_words("stop")] or query.split()
        count, mean = view.size(*Kind)
        scores: dict[int, float] = {}
        for term in dict.fromkeys(self._analyzer.terms(" ".join(words))):
            postings = view.postings(term)
            rarity = math.log(1 + (count - len(postings) + 0.5) / (len(postings) + 0.5))
            for n, f in postings.items():
                scores[n] = scores.get(n, 0) + rarity * f / (f + 0.8 + 0.4 * corpus.length[n] / mean)
        hits = []
        for n in sorted(
            scores, key=lambda n: (-scores[n] * (0.5 if corpus.kind[n] in (1, 2) else 1), corpus.fingerprint[n])
        ):
            kind, day = Kind(corpus.kind[n]), corpus.day[n]
            if (type and kind.type != type) or not (history or view.holds(n)):
                continue
            if (since and day < day_of(since)) or (until and not 0 < day <= day_of(until)):
                continue
            s = view.stored(n)
            hits.append(
                {
                    "id": s["id"],
                    "type": kind.type,
                    "title": s["title"],
                    "snippet": " ".join(s["text"][:240].split()),
                    "score": round(scores[n], 3),
                    "path": s["path"],
                    "evidence": s.get("evidence", []),
                    "date": date.fromordinal(day).isoformat() if day else None,
                    "status": s.get("status", "current"),
                    "scope": s["scope"],
                }
            )
            if len(hits) >= limit:
                break
        return hits
