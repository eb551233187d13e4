"""How close in meaning each exchange, claim and note is to a query, by the vectors that are cached."""

from collections.abc import Iterator
from itertools import compress

from pkmwiki.language.vectors import VectorCache
from pkmwiki.search.corpus import Corpus, View


class Meaning:
    """For one view, so that no vector of a hidden document is ever read."""

    def __init__(self, view: View, cache: VectorCache) -> None:
        self._encoder = cache.encoder
        numbers = list(_with_vectors(view.corpus, view.visible))
        self._vectors = cache.cached([view.corpus.vector[number] for number in numbers])
        self._numbers = numbers

    def cosines(self, query: str) -> dict[int, float]:
        """By document. One without a vector is left out, and a query that the encoder cannot read has none."""
        if not (self._numbers and self._encoder.can_read(query)):
            return {}
        found = (self._vectors @ self._encoder.encode([query])[0]).round(5).tolist()
        return dict(compress(zip(self._numbers, found, strict=True), found))


def _with_vectors(corpus: Corpus, visible: bytearray) -> Iterator[int]:
    return (number for number in compress(range(len(visible)), corpus.vector) if visible[number])


def missing_texts(corpus: Corpus, cache: VectorCache) -> list[str]:
    """What the encoder has yet to read, the newest first."""
    known = cache.keys()
    missing = [number for number in _with_vectors(corpus, corpus.live) if corpus.vector[number] not in known]
    return [corpus.stored(number)["meaning"] for number in sorted(missing, key=lambda number: -corpus.day[number])]
