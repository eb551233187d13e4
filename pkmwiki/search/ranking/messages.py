"""Rank messages in three passes, each dearer and over fewer: a rough score, signals from the index, then from text."""

import math
from collections.abc import Callable

from pkmwiki.search.corpus import View
from pkmwiki.search.matching import Match
from pkmwiki.search.ranking.signals import WEIGHTS, SignalReader, Signals
from pkmwiki.search.rows import Kind, Trait

SHORTLIST = 150
READ = 50
_FEEDBACK_SOURCES = 5
_CLOSE = 0.35  # the cosine from which a message may be a hit with no word of the query
_KIND_WEIGHTS = {Kind.USER.value: 1.0, Kind.ASSISTANT.value: 0.5, Kind.PASTED.value: 0.25, Kind.TOOL.value: 0.25}
# By direction and distance, the share of a turn's match that the rough score passes to its neighbours.
_SPREAD = {1: (0.5, 0.35, 0.15, 0.1), -1: (0.25, 0.2, 0.1)}


def weighed(signals: Signals) -> float:
    return sum([WEIGHTS[name] * value for name, value in signals.items()])


class MessageRanker:
    """Ranks for one query."""

    def __init__(self, view: View, match: Match, claimed: dict[int, float]) -> None:
        self._view, self._match, self._claimed = view, match, claimed
        self._reader = SignalReader(view, match, claimed)

    def scores(self, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        """On the scale of `Match.totals`, so that messages can be listed among other hits."""
        sums = {number: weighed(signals) for number, signals in self.signals(limit, admits).items()}
        kinds, totals, top = self._view.corpus.kind, self._reader.totals, max(sums.values(), default=0.0)
        best = max((totals.get(number, 0.1) * _KIND_WEIGHTS[kinds[number]] for number in sums), default=0.0)
        return {number: best * math.exp((total - top) / 3) for number, total in sums.items()}

    def signals(self, limit: int, admits: Callable[[int], bool]) -> dict[int, Signals]:
        corpus, reader = self._view.corpus, self._reader
        rough = {number: score for number, score in self._rough_scores().items() if admits(number)}
        signals = {number: reader.from_index(number) for number in corpus.best(rough, max(SHORTLIST, 2 * limit))}
        leading = corpus.best({number: weighed(each) for number, each in signals.items()}, READ)
        sources = [number for number in leading if corpus.kind[number] == Kind.USER][:_FEEDBACK_SOURCES]
        for number in leading:
            signals[number] |= reader.from_text(number, sources)
        return signals

    def _rough_scores(self) -> dict[int, float]:
        """A cheap estimate for every message that could be a hit."""
        corpus, reader = self._view.corpus, self._reader
        kinds, place, substance = corpus.kind, corpus.place, corpus.substance
        rough = {number: total * _KIND_WEIGHTS[kinds[number]] for number, total in reader.totals.items()}
        for number, total in self._claimed.items():
            rough[number] = max(rough.get(number, 0.0), total / 2)
        # A search for one word lists only the messages that have it.
        if len(self._match.concepts) > 1:
            self._add_neighbours(rough)
            self._add_close_in_meaning(rough)
        if self._match.question.periods:
            self._add_dated(rough)
        speaker, chat = reader.speakers.get, reader.chats.get
        return {
            n: score + 0.5 * speaker(n, 0.0) + 0.3 * chat(n - place[n], 0.0) + substance[n] / 400
            for n, score in rough.items()
        }

    def _add_neighbours(self, rough: dict[int, float]) -> None:
        corpus, totals = self._view.corpus, self._reader.totals
        wants_answer = "assistant" in self._match.question.asks
        for number in corpus.best(rough, SHORTLIST):
            traits, total = corpus.traits[number], totals.get(number, 0.0)
            if traits & Trait.GROUP:
                for step, shares in _SPREAD.items():
                    for other, share in zip(self._view.turns(number, step), shares, strict=False):
                        rough[other] = rough.get(other, 0.0) + share * total
            elif wants_answer if corpus.kind[number] == Kind.USER else traits & Trait.ASKS:
                for other in self._view.turns(number, 1)[:1]:
                    rough[other] = rough.get(other, 0.0) + _SPREAD[1][0] * total

    def _add_close_in_meaning(self, rough: dict[int, float]) -> None:
        kinds = self._view.corpus.kind
        for number, cosine in self._match.cosines.items():
            if cosine > _CLOSE and kinds[number] == Kind.USER:
                rough[number] = rough.get(number, 0.0) + 2 * (cosine - _CLOSE)

    def _add_dated(self, rough: dict[int, float]) -> None:
        """Messages of the period, even with no word in common, where the date is most of what the query says."""
        corpus, match = self._view.corpus, self._match
        only_a_date = all(concept.emphasis < 1 or concept.said_by for concept in match.concepts)
        for number in self._view.numbers(Kind.USER):
            if (only_a_date or corpus.traits[number] & Trait.GROUP) and (near := match.closeness(corpus, number)) > 0.2:
                rough[number] = rough.get(number, 0.0) + near
