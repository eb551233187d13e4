"""Find the few live claims that a new one might change, so that no claim is compared with all the others."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pkmwiki.reasoning.change.statement import Statement
from pkmwiki.reasoning.change.values import family

# Only this many of the latest claims under a key are looked at. An older one is still found by its rarer words.
REACH = 12
# An ending retires every claim about its thing, so it looks further back.
ENDING_REACH = 60


class LiveClaims:
    """The current claims of one scope and speaker, by id and by key."""

    def __init__(self) -> None:
        self.by_id: dict[str, Statement] = {}
        self._by_key: dict[object, dict[str, None]] = {}

    def add(self, statement: Statement) -> None:
        claim_id = statement.claim.id
        self.remove(claim_id)
        self.by_id[claim_id] = statement
        for key in _filed_under(statement):
            self._by_key.setdefault(key, {})[claim_id] = None

    def remove(self, claim_id: str) -> None:
        if statement := self.by_id.pop(claim_id, None):
            for key in _filed_under(statement):
                self._by_key[key].pop(claim_id, None)

    def near(self, statement: Statement) -> list[Statement]:
        return [found for found in self._latest(_sought_under(statement)) if found.claim is not statement.claim]

    def mentioning(self, terms: Iterable[str]) -> list[Statement]:
        return self._latest((term, ENDING_REACH) for term in terms)

    def _latest(self, keys: Iterable[tuple[object, int]]) -> list[Statement]:
        found: set[str] = set()
        for key, reach in keys:
            if ids := self._by_key.get(key):
                found.update(islice(reversed(ids), reach))
        return [self.by_id[claim_id] for claim_id in sorted(found)]


def _filed_under(statement: Statement) -> Iterator[object]:
    claim, gist = statement.claim, statement.gist
    yield from gist.implied
    yield ("chat", statement.moment.chat)
    for kind in gist.values:
        yield ("value", family(kind))
        yield from ((family(kind), term) for term in gist.terms)
    yield from (("slot", name) for name in statement.slots)
    yield from (("state", name) for name in gist.states)
    yield from (("ended", ending.head) for ending in gist.endings)
    if statement.is_single:
        yield ("property", claim.subject, claim.predicate)


def _sought_under(statement: Statement) -> Iterator[tuple[object, int]]:
    claim, gist = statement.claim, statement.gist
    for kind in gist.values:
        if statement.sign or "progress" in gist.marks or kind == "age" or not gist.terms:
            yield ("value", family(kind)), REACH
        yield from (((family(kind), term), REACH) for term in gist.terms)
    yield from ((("slot", name), REACH) for name in statement.slots)
    yield from ((("state", name), ENDING_REACH) for name in gist.ends_states)
    yield from ((("ended", term), REACH) for term in gist.implied)
    yield from ((term, ENDING_REACH) for ending in gist.endings for term in (ending.head, *ending.names))
    if "correction" in statement.marks or "actually" in statement.marks:
        yield ("chat", statement.moment.chat), REACH
    if statement.sign and (gist.names or gist.arrived):
        yield from ((term, REACH) for term in gist.terms)
    if statement.is_single:
        yield ("property", claim.subject, claim.predicate), REACH
