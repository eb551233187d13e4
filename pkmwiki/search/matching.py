"""How strongly each document has each word of a query, by BM25 over the word, its variants and its entities."""

import math
import re
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from pkmwiki.language import Period, stems
from pkmwiki.model import ME
from pkmwiki.search.corpus import MAX_CACHED_TERMS, Corpus, View
from pkmwiki.search.question import Question, comparable
from pkmwiki.search.rows import Kind
from pkmwiki.search.variants import variants_of

SATURATION = 1.2  # BM25's k1
LENGTH_EFFECT = 0.3  # BM25's b
ALIAS = 0.8  # what another name of an entity, or a claim linked to it, counts for
NEIGHBOUR = 0.3  # and a claim about an entity one step away
_MAX_ENTITIES = 4
_MAX_LINKS = 40
_USUAL_OF = 5  # documents
_SEASON = 92  # days; a longer period narrows little
_PHRASE_BONUS = 0.15
_FORM_BONUS = 0.3
_LITERAL_BONUS = 0.6


class Concept(NamedTuple):
    """One term of the query."""

    term: str
    emphasis: float  # the weight that the wording of the query gives it
    weight: float  # that times its rarity, scaled so that the weights of a query form a unit vector
    shares: dict[str, float]  # the term itself and its variants
    strengths: dict[int, float]  # by document; about 1 for one mention in a text of usual length
    said_by: list[int]  # the messages of a speaker who has this name


class Match(NamedTuple):
    question: Question
    concepts: list[Concept]
    totals: dict[int, float]  # by document, the weighted sum of its strengths
    named: list[tuple[int, list[str]]]  # the entities that the query names, each with the terms that do so
    cosines: dict[int, float]  # by document, how close it is in meaning; empty without an encoder

    def exactness(self, text: str) -> float:
        """A factor of 1 or more, for text that has the query or its punctuated parts just as typed."""
        literals, phrase = self.question.literals, self.question.text
        if not literals and phrase.count(" ") > 4:
            return 1.0
        typed = " ".join(self.question.typed.casefold().split())
        if not literals and " " not in phrase:
            # One word: the form that was typed goes before its other forms.
            return 1 + _FORM_BONUS * bool(re.search(rf"(?<!\w){re.escape(typed)}(?!\w)", text.casefold()))
        text = comparable(text)
        share = sum(literal in text for literal in literals) / max(len(literals), len(self.concepts) / 3)
        return 1 + _LITERAL_BONUS * share + _PHRASE_BONUS * (phrase in text)

    def usual_cosine(self, totals: dict[int, float]) -> float:
        """What a good match by words is given when it has no vector, so that it neither gains nor loses by that."""
        known = nlargest(_USUAL_OF, self.cosines.keys() & totals.keys(), key=totals.__getitem__)
        return sum(map(self.cosines.__getitem__, known)) / len(known) if known else 0.0

    def closeness(self, corpus: Corpus, number: int) -> float:
        """From 0 to 1, how well a document fits the date in the query."""
        if not self.question.periods:
            return 0.0
        told = corpus.told_from[number], corpus.told_until[number]
        return max([_closeness(period, corpus.day[number], told) for period in self.question.periods])


def _closeness(period: Period, said: int, told: tuple[int, int]) -> float:
    """By the day on which a message was `said`, or the days that it `told` of."""
    if not said:
        return 0.0
    first, last = period.first.toordinal(), period.last.toordinal()
    # People tell of a thing in the days after it more often than they announce it before.
    gap, share = (said - last, 0.5) if said > last else (first - said, 0.25)
    fit = 1.0 if gap <= 0 else share * 0.87**gap
    if (overlap := min(last, told[1]) - max(first, told[0]) + 1) > 0:
        fit = max(fit, (overlap / (told[1] - told[0] + 1)) ** 0.15)
    return fit * (0.3 if last - first > _SEASON else 1.0)


def rarity(having: int, among: int) -> float:
    having = max(1, having)
    return math.log(1 + (max(among - having, 0) + 0.5) / (having + 0.5))


class Matcher:
    def __init__(self, view: View) -> None:
        self._view = view
        self._term = lru_cache(MAX_CACHED_TERMS)(self._weigh)

    def match(self, question: Question, cosines: dict[int, float]) -> Match:
        shares = {term: self._shares(term, question) for term in question.terms}
        strengths = {term: self._strengths(shares[term]) for term in question.terms}
        named = self._named_entities(question)
        self._follow_entities(named, strengths)
        weights = {term: emphasis * self._rarity(term, question) for term, emphasis in question.terms.items()}
        scale = math.hypot(*weights.values())
        concepts = [
            Concept(
                term,
                emphasis,
                weights[term] / scale,
                shares[term],
                strengths[term],
                self._view.keyed(f"speaker {term}"),
            )
            for term, emphasis in question.terms.items()
        ]
        self._drop_forms_of_address(concepts)
        totals: dict[int, float] = {}
        for concept in concepts:
            weight = concept.weight
            for number, strength in concept.strengths.items():
                totals[number] = totals.get(number, 0.0) + weight * strength
        return Match(question, concepts, totals, named, cosines)

    def _weigh(self, term: str) -> tuple[float, dict[int, float]]:
        """A term's rarity, and its strength in each document."""
        view, postings = self._view, self._view.postings(term)
        kinds, lengths = view.corpus.kind, view.corpus.length
        floor = SATURATION * (1 - LENGTH_EFFECT)
        slopes = [SATURATION * LENGTH_EFFECT / mean for mean in view.mean_lengths]
        strengths = {
            number: times * (SATURATION + 1) / (times + floor + slopes[kinds[number]] * lengths[number])
            for number, times in postings.items()
        }
        # Long answers make most words look common, so rarity among the user's own messages counts as much.
        overall = rarity(len(postings), sum(view.counts))
        typed = bytes(map(kinds.__getitem__, postings)).count(Kind.USER)
        return (overall + rarity(typed, view.counts[Kind.USER])) / 2, strengths

    def _rarity(self, term: str, question: Question) -> float:
        """A word that the wiki has only in another form is as rare as that form."""
        found = [form for form in (term, *question.forms.get(term, ())) if self._view.postings(form)]
        return self._term(found[0] if found else term)[0]

    def _shares(self, term: str, question: Question) -> dict[str, float]:
        """A variant that is commoner than the term counts for less again."""
        variants = variants_of(term, question.forms.get(term, []), self._view, alone=len(question.terms) == 1)
        own = self._rarity(term, question)
        return {term: 1.0} | {
            other: share * min(1, self._term(other)[0] / own)
            for other, share in variants.items()
            if other not in question.terms
        }

    def _strengths(self, shares: dict[str, float]) -> dict[int, float]:
        term, *variants = shares
        strengths = dict(self._term(term)[1])
        for other in variants:
            _raise_to(strengths, self._term(other)[1], shares[other])
        return strengths

    def _follow_entities(self, named: list[tuple[int, list[str]]], strengths: dict[str, dict[int, float]]) -> None:
        """Where the query names an entity, let its other names, its claims and its neighbours' claims match too."""
        view = self._view
        for entity, terms in named:
            stored = view.stored(entity)
            linked = dict.fromkeys(view.keyed(f"about {stored['id']}"), ALIAS)
            for name in stored["names"]:
                parts = [self._term(term)[1] for term in stems(name)]
                _raise_to(
                    linked, {n: 1.0 for n in min(parts, key=len, default=()) if all(n in p for p in parts)}, ALIAS
                )
            # A neighbour's claim must also match some other word, or every search would list the neighbourhood.
            others = [found for term, found in strengths.items() if term not in terms]
            nearby = {n: 1.0 for n in self._neighbouring_claims(stored["id"]) if any(n in found for found in others)}
            _raise_to(linked, nearby, NEIGHBOUR)
            for term in terms:
                _raise_to(strengths[term], linked, 1)

    def _named_entities(self, question: Question) -> list[tuple[int, list[str]]]:
        view, kinds, wanted = self._view, self._view.corpus.kind, Kind.ENTITY.value
        if not view.counts[Kind.ENTITY]:
            return []
        named = []
        typed = {form: term for term in question.terms for form in (*question.forms.get(term, ()), term)}
        for number in {n for term in typed for n in view.postings(term) if kinds[n] == wanted}:
            stored = view.stored(number)
            names = (stems(name) for name in (*stored["names"], stored["role"]))
            terms = max((name for name in names if all(term in typed for term in name)), key=len, default=[])
            if terms and stored["id"] != ME:
                named.append((number, [typed[term] for term in terms]))
        named.sort(key=lambda found: (-len(found[1]), view.corpus.fingerprint[found[0]]))
        return named[:_MAX_ENTITIES]

    def _neighbouring_claims(self, entity: str) -> list[int]:
        view = self._view
        claims = view.keyed(f"about {entity}")
        if len(claims) > _MAX_LINKS:
            return []  # A hub is a step away from everything.
        stored = (view.stored(number) for number in claims)
        neighbours = {other for claim in stored if claim["status"] == "current" for other in claim["entities"]}
        return [number for other in neighbours - {entity, ME} for number in view.keyed(f"about {other}")]

    def _drop_forms_of_address(self, concepts: list[Concept]) -> None:
        """In a chat where someone speaks, their name in a message is mostly a greeting, not its subject."""
        if all(concept.said_by for concept in concepts):
            return
        place = self._view.corpus.place
        for concept in concepts:
            if chats := {number - place[number] for number in concept.said_by}:
                for number in [n for n in concept.strengths if n - place[n] in chats]:
                    del concept.strengths[number]


def _raise_to(strengths: dict[int, float], others: dict[int, float], share: float) -> None:
    for number, strength in others.items():
        if strength * share > strengths.get(number, 0.0):
            strengths[number] = strength * share
