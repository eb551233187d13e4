"""Rank claims, entities, playbooks, notes and references."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice

from pkmwiki.model import RETIRED
from pkmwiki.search.corpus import View
from pkmwiki.search.matching import Match
from pkmwiki.search.question import comparable
from pkmwiki.search.ranking.persons import Persons
from pkmwiki.search.ranking.recency import as_rival, put_newer_first, values_in, wanted_kinds
from pkmwiki.search.rows import WANTED_TRAITS, Kind
from pkmwiki.search.status import status_of

SHORTLIST = 40
_SOURCE = 0.7  # the share that a claim gets of what only its message has of the query
_SUCCESSOR = 0.75  # the least share of a retired claim's score that goes to what replaced it
_EACH_STEP = 0.95
_MAX_STEPS = 4
_WANTED = 1.25  # for a claim that has the kind of answer that the question asks for
_MEANING = 1.5  # what each step in cosine beyond _UNRELATED adds
_UNRELATED = 0.25
_STATED = 1.8  # for a claim that states the very property that is asked for
_OUTDATED = 0.9
_PROPOSED = 0.6  # for a claim that nobody has confirmed
_DATED = 1.5  # the most that fitting the query's date adds
_NAMED = 2.0  # for a page whose name is the query
_KIND_WEIGHTS = {Kind.ENTITY: 0.8, Kind.PLAYBOOK: 1.0, Kind.NOTE: 1.0, Kind.REFERENCE: 0.8}
_LEADING = 15
_MAX_CITED = 5


class PageRanker:
    """Ranks for one query."""

    def __init__(self, view: View, match: Match) -> None:
        self._view, self._corpus, self._match = view, view.corpus, match
        self._wanted = wanted_kinds(match.question)
        self.persons = Persons(view, match)
        self._stating = self._claims_stating()

    def _claims_stating(self) -> set[int]:
        """Those whose property is all that a question asks for, besides whose it is: "where does Ivo live"."""
        question = self._match.question
        asked = [term for term, weight in question.terms.items() if weight == 1]
        names = {term for _, terms in self._match.named for term in terms}
        stating = [set(self._view.keyed(f"states {term}")) for term in [t for t in asked if t not in names] or asked]
        return set.intersection(*stating) if stating and not question.is_keywords else set()

    @cached_property
    def _totals(self) -> dict[int, dict[int, float]]:
        """`Match.totals` and what meaning adds to it, by kind."""
        kinds = self._corpus.kind
        totals: dict[int, dict[int, float]] = {kind: {} for kind in Kind}
        for number, total in self._match.totals.items():
            totals[kinds[number]][number] = total
        for number, cosine in self._match.cosines.items():
            if cosine > _UNRELATED and kinds[number] >= Kind.CLAIM:
                totals[kinds[number]][number] = totals[kinds[number]].get(number, 0.0) + self._meaning(number)
        return totals

    def _meaning(self, number: int) -> float:
        return _MEANING * max(0.0, self._match.cosines.get(number, 0.0) - _UNRELATED)

    def _best(self, kind: Kind, count: int, admits: Callable[[int], bool]) -> list[int]:
        """Admission may have to load a document, so it is asked of the leading ones only, unless too few pass."""
        totals = self._totals[kind]
        found = list(islice(filter(admits, self._corpus.best(totals, 2 * count)), count))
        if len(found) < count and len(totals) > 2 * count:
            return list(islice(filter(admits, self._corpus.best(totals, len(totals))), count))
        return found

    def _cited(self, claim: int) -> list[int]:
        keys = self._view.stored(claim)["messages"][-_MAX_CITED:]
        return [message for key in keys for message in self._view.keyed(key)]

    def claimed_messages(self) -> dict[int, float]:
        """The messages that the best claims cite, each with its best claim's match."""
        claims = self._corpus.best(self._totals[Kind.CLAIM], _LEADING)
        matches = [(claim, self._match.totals[claim]) for claim in reversed(claims) if claim in self._match.totals]
        return {message: total for claim, total in matches for message in self._cited(claim)}

    def pages(self, kind: Kind, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        scores = {}
        # A long note may fill the list with its passages, of which only one will be shown.
        for number in self._best(kind, limit * 20 if kind >= Kind.NOTE else max(SHORTLIST, limit), admits):
            stored = self._view.stored(number)
            names = stored.get("names", [stored["title"]])
            score = self._totals[kind][number] * self._match.exactness(f"{stored['title']}\n{stored['text']}")
            is_named = self._match.question.text.strip("?\"' ") in map(comparable, names)
            scores[number] = score * (_NAMED if is_named else _KIND_WEIGHTS[kind])
        return scores

    def claims(self, limit: int, admits: Callable[[int], bool]) -> dict[int, float]:
        """Retired claims are scored even when they will not be shown, since they lead to their successors."""
        numbers = self._corpus.best(self._totals[Kind.CLAIM], _LEADING)
        numbers += self._best(Kind.CLAIM, max(SHORTLIST, limit), admits)
        numbers += self._corpus.best({n: self._match.totals.get(n, 0.0) for n in self._stating}, SHORTLIST)
        scores = {number: self._claim_score(number) for number in dict.fromkeys(numbers)}
        for number, score in list(scores.items()):
            for successor, steps in self._successors(number):
                inherited = score * self._inheritance(number, successor) * _EACH_STEP**steps
                scores[successor] = max(scores.get(successor, 0.0), inherited)
        scores = {number: score for number, score in scores.items() if admits(number)}
        if "earlier" not in self._match.question.asks:
            self._prefer_updates(scores, admits)
        return scores

    def _prefer_updates(self, scores: dict[int, float], admits: Callable[[int], bool]) -> None:
        corpus, match = self._corpus, self._match
        numbers = [*dict.fromkeys(corpus.best(scores, SHORTLIST) + self._of_best_messages())]
        numbers = [number for number in numbers if admits(number) and not self._is_retired(number)]
        if numbers and match.question.periods:  # an update must fit the query's date as well as the best claim does
            fit = match.closeness(corpus, numbers[0])
            numbers = [number for number in numbers if match.closeness(corpus, number) >= fit]
        rivals = [as_rival(self._view, number, self._covers(number), self._wanted) for number in numbers]
        rivals = [rival._replace(states_property=rival.number in self._stating) for rival in rivals]
        put_newer_first(scores, rivals, _LEADING)

    def _of_best_messages(self) -> list[int]:
        """An update may leave its subject to the message around it: "it has been moved to Friday"."""
        view = self._view
        messages = self._corpus.best(self._totals[Kind.USER], _LEADING)
        claims = (claim for message in messages for claim in view.keyed(f"cites {view.stored(message)['id']}"))
        valued = (claim for claim in claims if values_in(view.stored(claim)["title"], self._wanted))
        return self._corpus.best(dict.fromkeys(valued, 0.0), SHORTLIST)

    def _covers(self, claim: int) -> dict[str, float]:
        cited = self._cited(claim)
        covers = {}
        for concept in self._match.concepts:
            around = max((min(1.0, concept.strengths.get(message, 0.0)) for message in cited), default=0.0)
            has_word = claim in self._view.postings(concept.term)
            own = 1.0 if has_word else min(1.0, concept.strengths.get(claim, 0.0))
            covers[concept.term] = concept.weight * max(own, _SOURCE * around)
        return covers

    def _claim_score(self, claim: int) -> float:
        corpus, match, covers = self._corpus, self._match, self._covers(claim)
        score = sum(max(c.weight * c.strengths.get(claim, 0.0), covers[c.term]) for c in match.concepts)
        score += self._meaning(claim)
        stored = self._view.stored(claim)
        text = stored["text"]
        has_trait = any(corpus.traits[claim] & WANTED_TRAITS.get(what, 0) for what in match.question.asks)
        if has_trait or (self._wanted and values_in(text, self._wanted)):
            score *= _WANTED
        score *= _OUTDATED if stored["may_be_outdated"] else 1
        score *= _STATED if claim in self._stating else 1
        score *= self.persons.claim_factor(claim) * (_PROPOSED if stored["status"] == "proposed" else 1)
        return score * (1 + _DATED * match.closeness(corpus, claim)) * match.exactness(text)

    def _is_retired(self, claim: int) -> bool:
        return status_of(self._view, claim) in RETIRED

    def _successors(self, claim: int) -> list[tuple[int, int]]:
        """The claims that hold at the end of a retired claim's chain of corrections, each with its distance."""
        found: list[tuple[int, int]] = []
        seen, chain = {claim}, [(claim, 0)] if self._is_retired(claim) else []
        for retired, steps in chain:
            for claim_id in self._view.stored(retired)["superseded_by"]:
                for successor in set(self._view.keyed(claim_id)) - seen:
                    seen.add(successor)
                    (chain if self._is_retired(successor) else found).append((successor, min(steps + 1, _MAX_STEPS)))
        return found

    def _inheritance(self, retired: int, successor: int) -> float:
        """More of the score passes to a successor that itself has something to do with the query."""
        totals = self._totals[Kind.CLAIM]
        return _SUCCESSOR + (1 - _SUCCESSOR) * min(1.0, 2 * totals.get(successor, 0.0) / totals[retired])
