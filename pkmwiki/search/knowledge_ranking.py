"""Rank claims, entities, playbooks, notes and references."""

from collections.abc import Callable
from heapq import nlargest
from itertools import islice
from typing import Any

from pkmwiki.model import RETIRED
from pkmwiki.search.analysis import Analyzer, plain_words
from pkmwiki.search.corpus import View
from pkmwiki.search.layout import Kind, Trait
from pkmwiki.search.matching import Match
from pkmwiki.search.periods import closeness
from pkmwiki.search.question import comparable
from pkmwiki.search.standing import status_of
from pkmwiki.search.wordlists import cue_words

SHORTLIST = 60
SOURCE = 0.5  # the share that a claim gets of what only its message has of the query
SUCCESSOR = 0.95  # the share of a retired claim's score that goes to what replaced it
WANTED = 1.25  # for a claim that has the kind of answer that the question asks for
DATED = 1.0
RIVAL = 0.6  # a newer claim must match at least this well, beside an older one, to pass it
SAME = 0.5
_KIND_WEIGHTS = {Kind.ENTITY: 0.8, Kind.PLAYBOOK: 1.0, Kind.NOTE: 1.0, Kind.REFERENCE: 0.8}
_WANTED_TRAITS = {"time": Trait.HAS_TIME, "number": Trait.HAS_NUMBER, "name": Trait.HAS_NAME}
_RIVALS = 10
_MAX_CITED = 5


class KnowledgeRanker:
    """Ranks for one query."""

    def __init__(self, view: View, analyzer: Analyzer, match: Match) -> None:
        self._view, self._corpus, self._analyzer, self._match = view, view.corpus, analyzer, match

    def _best(self, kind: Kind, count: int, admits: Callable[[int], bool]) -> list[int]:
        totals, kinds, marks, wanted = self._match.totals, self._corpus.kind, self._corpus.fingerprint, kind.value
        ranked = sorted((n for n in totals if kinds[n] == wanted), key=lambda n: (-totals[n], marks[n]))
        return list(islice(filter(admits, ranked), count))

    def _cited(self, claim: int) -> list[int]:
        keys = self._view.stored(claim)["messages"][-_MAX_CITED:]
        return [message for key in keys for message in self._view.keyed(key)]

    def claimed_messages(self) -> dict[int, float]:
        """The messages that the best claims cite, each with its best claim's match."""
        claims = self._best(Kind.CLAIM, SHORTLIST // 3, lambda _: True)
        return {message: self._match.totals[claim] for claim in reversed(claims) for message in self._cited(claim)}

    def pages(self, kind: Kind, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        scores = {}
        for number in self._best(kind, max(SHORTLIST, 4 * limit), admits):
            stored = self._view.stored(number)
            names = stored.get("names", [stored["title"]])
            score = self._match.totals[number] * self._match.exactness(f"{stored['title']}\n{stored['text']}")
            is_named = self._match.question.text.strip("?\"' ") in map(comparable, names)
            scores[number] = score * (2.0 if is_named else _KIND_WEIGHTS[kind])
        return scores

    def claims(self, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        """Retired claims that match are scored too, whether or not they will be shown: they lead to their successors."""
        count = max(SHORTLIST, 2 * limit)
        numbers = self._best(Kind.CLAIM, count, lambda _: True) + self._best(Kind.CLAIM, count, admits)
        scores = {number: self._claim_score(number) for number in dict.fromkeys(numbers)}
        for number, score in list(scores.items()):
            for successor in self._successors(number):
                scores[successor] = max(scores.get(successor, 0.0), score * SUCCESSOR)
        scores = {number: score for number, score in scores.items() if admits(number)}
        self._put_newer_first(scores)
        return scores

    def _claim_score(self, number: int) -> float:
        corpus, match = self._corpus, self._match
        score, cited = match.totals[number], self._cited(number)
        for concept in match.concepts:
            around = max((min(1.0, concept.strengths.get(message, 0.0)) for message in cited), default=0.0)
            score += SOURCE * concept.weight * max(0.0, around - concept.strengths.get(number, 0.0))
        if any(corpus.traits[number] & _WANTED_TRAITS.get(what, 0) for what in match.question.asks):
            score *= WANTED
        told = corpus.told_from[number], corpus.told_until[number]
        near = max((closeness(period, corpus.day[number], told) for period in match.question.periods), default=0.0)
        return score * (1 + DATED * near / 2) * match.exactness(self._view.stored(number)["text"])

    def _is_retired(self, number: int) -> bool:
        return status_of(self._view, number) in RETIRED

    def _successors(self, number: int) -> list[int]:
        """The claims that hold now at the end of a retired claim's chain of corrections."""
        found, seen, waiting = [], {number}, [number] if self._is_retired(number) else []
        while waiting:
            for claim_id in self._view.stored(waiting.pop())["superseded_by"]:
                for successor in set(self._view.keyed(claim_id)) - seen:
                    seen.add(successor)
                    (waiting if self._is_retired(successor) else found).append(successor)
        return found

    def _put_newer_first(self, scores: dict[int, float]) -> None:
        """Of two claims that seem to give different values for what the query asks about, the newer goes first.

        This catches changes that were not plain enough for one claim to supersede the other.
        """
        marks = self._corpus.fingerprint
        best = nlargest(_RIVALS, (n for n in scores if not self._is_retired(n)), key=lambda n: (scores[n], marks[n]))
        own = dict(scores)
        for newer in sorted(best, key=self._last_said):
            for older in best:
                if own[newer] >= RIVAL * own[older] and self._updates(newer, older):
                    scores[newer] = max(scores[newer], scores[older] * 1.03)

    def _last_said(self, number: int) -> list[Any]:
        return max(self._view.stored(number)["sayings"], default=["", 0])

    def _updates(self, newer: int, older: int) -> bool:
        new, old = self._view.stored(newer), self._view.stored(older)
        if self._last_said(newer) <= self._last_said(older) or new["speaker"] != old["speaker"]:
            return False
        return True
