"""Find the stored claims that a change can reach, by the keys that reasoning gave them when they were saved."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from pkmwiki.kinds import CLAIM
from pkmwiki.model import Claim
from pkmwiki.store.outcome import Outcome

# The keys that something has, and those that it seeks. Two are linked if either seeks what the other has.
Keys = tuple[frozenset[str], frozenset[str]]


class Reach(NamedTuple):
    """Claims that no other is linked with, so that reasoning about them alone gives what it would among all."""

    claims: list[Claim]
    followed: set[str]  # the catalog's keys that led to them


class Links:
    """One way in which claims bear on each other, such as by the names in them."""

    def __init__(self, name: str, keys_of: Callable[[Claim], Sequence[Keys]]) -> None:
        self._name, self._keys_of = name, keys_of

    def having(self, key: str) -> str:
        return f"{self._name}+{key}"

    def seeking(self, key: str) -> str:
        return f"{self._name}?{key}"

    def _filed_under(self, has: Iterable[str], seeks: Iterable[str]) -> set[str]:
        return {*map(self.having, has), *map(self.seeking, seeks)}

    def catalog_keys(self, claim: Claim) -> set[str]:
        return {key for keys in self._keys_of(claim) for key in self._filed_under(*keys)}

    def reach(self, outcome: Outcome, start: Iterable[Keys] = (), bridges: Iterable[Keys] = ()) -> Reach:
        """Follow links from `start`, and from the claims that a run has reached, both as they were and as they are.

        `bridges` link claims without being claims, as the owner's merge of two entities does.
        """
        store, reached = outcome.store, outcome.claims.reached
        found = {key: claim for key, claim in reached.items() if claim}
        if outcome.claims.is_whole:
            return Reach(list(found.values()), set())
        waiting = [
            *start,
            *(keys for claim in (*found.values(), *earlier_claims(outcome)) for keys in self._keys_of(claim)),
        ]
        filed: dict[str, list[Keys]] = defaultdict(list)

        def file(items: Iterable[Keys]) -> None:
            for keys in items:
                for key in self._filed_under(*keys):
                    filed[key].append(keys)

        file(bridges)
        followed: set[str] = set()
        while waiting:
            has, seeks = waiting.pop()
            for key in sorted(self._filed_under(has=seeks, seeks=has) - followed):
                followed.add(key)
                for page in store.with_key(CLAIM, key):
                    if page.id not in found and page.id not in reached:
                        found[page.id] = page.record
                        file(self._keys_of(page.record))
                waiting += set(filed[key])
        return Reach(list(found.values()), followed)

    def opposite_keys(self, claim: Claim) -> Iterator[tuple[str, str]]:
        """Each catalog key of a claim, with that of the claims which it links to."""
        for has, seeks in self._keys_of(claim):
            yield from ((self.having(key), self.seeking(key)) for key in sorted(has))
            yield from ((self.seeking(key), self.having(key)) for key in sorted(seeks))


def earlier_claims(outcome: Outcome) -> list[Claim]:
    """The claims that a run has reached, as the last run left them."""
    pages = map(outcome.store.earlier, outcome.claims.reached)
    return [page.record for page in pages if page and page.kind == CLAIM.name]
