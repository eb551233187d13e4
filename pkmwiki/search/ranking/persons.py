"""Judge whether a claim or a message is about the person whom a question asks about."""

from functools import cache

from pkmwiki.model import ME
from pkmwiki.search.corpus import View
from pkmwiki.search.matching import Match

_RIGHT_PERSON = 1.3
_OTHER_PERSON = 0.8
_OTHER_SPEAKER = 0.65  # whose "I" and "my" are not the asker's
_BEINGS = ("person", "pet")


class Persons:
    """For one query. "Where do I live" asks about the owner, and "where does my brother live" about the brother."""

    def __init__(self, view: View, match: Match) -> None:
        self._view = view
        named = (view.stored(number) for number, _ in match.named)
        self._people = {entity["id"] for entity in named if entity["entity_type"] in _BEINGS}
        self._is_of_owner = match.question.is_about_asker and not self._people
        self.claim_factor = cache(self._claim_factor)

    def _claim_factor(self, claim: int) -> float:
        stored = self._view.stored(claim)
        entities = stored["entities"]
        if self._people.intersection(entities[:1]) or (self._is_of_owner and ME in entities[:1]):
            return _RIGHT_PERSON
        if not self._is_of_owner or ME in entities:
            return 1.0
        return _OTHER_SPEAKER if stored["speaker"] else _OTHER_PERSON if self._is_being(entities[:1]) else 1.0

    def _is_being(self, entities: list[str]) -> bool:
        """The owner's project or car is theirs to ask about with "my", though a claim about it may not say so."""
        view = self._view
        return any(view.stored(n)["entity_type"] in _BEINGS for entity in entities for n in view.keyed(entity))

    def message_factor(self, message: int) -> float:
        """Beside claims, a message counts for less if the question is about the owner and another person wrote it."""
        view = self._view
        if not self._is_of_owner or not (speaker := view.stored(message)["speaker"]):
            return 1.0
        names = {name for number in view.keyed(ME) for name in view.stored(number)["names"]}
        is_owner = any(speaker in (name, *name.split()[:1]) for name in names) or speaker.lower() == "me"
        claims = view.keyed(f"cites {view.stored(message)['id']}")
        is_other = any(view.stored(claim)["speaker"] for claim in claims) if claims else bool(names) and not is_owner
        return _OTHER_SPEAKER if is_other else 1.0
