"""Judge whether a claim is about the right person, and whether it tells the very facet that is asked for."""

from functools import cache

from pkmwiki.model import ME
from pkmwiki.search.corpus import View
from pkmwiki.search.facets import MENTIONS, STATES, TELLS, listed, opens_with_another
from pkmwiki.search.matching import Match
from pkmwiki.search.wordlists import cue_words

_RIGHT_PERSON = 1.3
_OTHER_PERSON = 0.8
_OTHER_SPEAKER = 0.65  # whose "I" and "my" are not the asker's
_ANSWERS = {STATES: 2.0, TELLS: 1.8, MENTIONS: 1.4}
_IN_PART = 0.8  # as an employer answers a question about a job
_BEINGS = ("person", "pet")


class Answers:
    """For one query."""

    def __init__(self, view: View, match: Match) -> None:
        self._view = view
        question = match.question
        beings = {view.stored(n)["id"]: terms for n, terms in match.named if view.stored(n)["entity_type"] in _BEINGS}
        light = view.analyzer.cue_terms("light", "frame")
        rest = question.terms.keys() - light - {term for terms in beings.values() for term in terms}
        # "Who is my boss" asks for a facet and nothing else. "Where does my boss live" asks for another facet, of the
        # boss, and "when is my job interview" for none.
        whole = {facet: terms for facet, terms in question.facets.items() if rest <= terms}
        whole = {facet: terms for facet, terms in whole.items() if terms - light} or (whole if not beings else {})
        self.terms = frozenset(term for terms in whole.values() for term in terms)
        self._people = {entity for entity, terms in beings.items() if not self.terms.issuperset(terms)}
        is_of_another = self._people or (question.terms.keys() - self.terms) & view.analyzer.cue_terms("person")
        self.is_of_owner = "asker" in question.persons or ("asker's" in question.persons and not is_of_another)
        is_meant_as_typed = question.is_keywords and not self._people
        self._factors: dict[int, float] = {}
        self._own_roles: set[int] = set()
        self.person_factor = cache(self._person_factor)
        for facet in () if is_meant_as_typed else whole:
            self._gather(facet, 1.0)
            for other in listed(facet, "also"):
                self._gather(other, _IN_PART)

    def _gather(self, facet: str, share: float) -> None:
        for how, factor in _ANSWERS.items():
            for claim in self._view.keyed(f"{how} {facet}"):
                self._factors[claim] = max(self._factors.get(claim, 0.0), factor * share)
        self._own_roles.update(self._view.keyed(f"{MENTIONS} {facet}"))

    def candidates(self) -> set[int]:
        """The claims that may answer, found without loading any."""
        people = self._people or ({ME} if self.is_of_owner else ())
        if not (people and self._factors):
            return set(self._factors)
        return self._factors.keys() & {claim for entity in people for claim in self._view.keyed(f"about {entity}")}

    def facet_factor(self, claim: int) -> float:
        """Above 1 for a claim that tells what is asked, of the person whom it is asked about."""
        if claim not in self._factors:
            return 1.0
        is_anyones = not (self._people or self.is_of_owner)
        return self._factors[claim] if is_anyones or self.person_factor(claim) > 1 else 1.0

    def fullness(self, claim: int) -> int:
        """2 for a claim that tells what is asked, 1 for one that tells part of it, or else 0."""
        factor = self.facet_factor(claim)
        return (factor > 1) + (factor >= _ANSWERS[TELLS])

    def _person_factor(self, claim: int) -> float:
        stored = self._view.stored(claim)
        entities = stored["entities"]
        if self._factors and self._people:
            if self._people.intersection(entities[:1]):
                return _RIGHT_PERSON
            return _OTHER_PERSON if self._people.isdisjoint(entities) else 1.0
        if not self.is_of_owner:
            return 1.0
        if not stored["speaker"] and claim in self._own_roles:
            return _RIGHT_PERSON
        if ME in entities[:1]:
            return _RIGHT_PERSON if stored["has_property"] or not opens_with_another(stored["title"]) else 1.0
        if ME in entities or self._people.intersection(entities):
            return 1.0
        return _OTHER_SPEAKER if stored["speaker"] else _OTHER_PERSON if self._is_being(entities[:1]) else 1.0

    def _is_being(self, entities: list[str]) -> bool:
        """The owner's project or car is theirs to ask about with "my", though a claim about it may not say so."""
        view = self._view
        return any(view.stored(n)["entity_type"] in _BEINGS for entity in entities for n in view.keyed(entity))

    def message_factor(self, message: int) -> float:
        """Beside claims, a message counts for less if the question is about the owner and another person wrote it."""
        view = self._view
        if not self.is_of_owner or self._people or not (speaker := view.stored(message)["speaker"]):
            return 1.0
        names = {name for number in view.keyed(ME) for name in view.stored(number)["names"]}
        is_owner = any(speaker in (name, *name.split()[:1]) for name in names) or speaker.lower() in cue_words("asker")
        claims = view.keyed(f"cites {view.stored(message)['id']}")
        is_other = any(view.stored(claim)["speaker"] for claim in claims) if claims else bool(names) and not is_owner
        return _OTHER_SPEAKER if is_other else 1.0
