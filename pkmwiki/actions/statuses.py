"""Settle the statuses that a change can reach, and no others.

A claim that retires another changes what that one can do in turn, so such links are followed to their end. A mark of
"may be outdated" changes no status, so it is followed for one step only. Otherwise a large wiki would be one chain.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

from pkmwiki.actions.reach import Links, earlier_claims
from pkmwiki.kinds import CLAIM
from pkmwiki.model import Claim, Ruling
from pkmwiki.reasoning import lifecycle
from pkmwiki.store.outcome import Outcome


class Statuses:
    def __init__(self, outcome: Outcome, rulings: Sequence[Ruling], earlier_rulings: frozenset[Ruling]) -> None:
        self._outcome, self._claims, self._rulings = outcome, outcome.claims, rulings
        self._matters = matters = lifecycle.Matters(outcome.store.ontology, earlier_rulings.union(rulings))
        self.links = Links("matter", lambda claim: [matters.keys_of(claim)])

    def settle(self) -> None:
        claims, ontology = self._claims, self._outcome.store.ontology
        changed = [claim for claim in claims.reached.values() if claim]
        if claims.is_whole:
            claims.update((claim.id, claim) for claim in lifecycle.settle(changed, self._rulings, ontology))
            return
        versions = [*changed, *earlier_claims(self._outcome)]
        bound = self._bound_to(versions)
        settled = lifecycle.settle([*changed, *bound], self._rulings, ontology)
        for claim in settled[: len(changed)]:
            claims[claim.id] = lifecycle.with_marks(claim, ())
        for old, new in zip(bound, settled[len(changed) :], strict=True):
            if lifecycle.role_of(old) != lifecycle.role_of(new):
                versions.append(old)
            if (kept := lifecycle.with_marks(new, old.outdated_by)) != old:
                claims[old.id] = kept
        self._mark_again(versions)

    def _bound_to(self, versions: Sequence[Claim]) -> list[Claim]:
        """The stored claims whose statuses hang together with those of the changed ones, as they were or are."""
        unsaved = Counter(key for claim in versions for key in self.links.catalog_keys(claim))

        @cache
        def stored(key: str) -> list[Claim]:
            pages = self._outcome.store.with_key(CLAIM, key)
            return [page.record for page in pages if page.id not in self._claims.reached]

        found: dict[str, Claim] = {}
        crowded: set[str] = set()  # keys of so many claims that they crowd each other out of a comparison
        waiting = list(versions)
        while waiting:
            claim = waiting.pop()
            for own_key, key in self.links.opposite_keys(claim):
                if key not in crowded and stored(key):
                    if any(len(stored(side)) + unsaved[side] > lifecycle.REACH for side in (key, own_key)):
                        crowded.add(key)
                    for other in stored(key):
                        if other.id not in found and (key in crowded or self._matters.binds(claim, other)):
                            found[other.id] = other
                            waiting.append(other)
        return list(found.values())

    def _mark_again(self, moved: Sequence[Claim]) -> None:
        """Work out anew the marks made by the claims that changed, and by any claim that may mark one of them."""
        claims, links, matters = self._claims, self.links, self._matters
        changed: dict[str, list[Claim]] = defaultdict(list)
        for claim in filter(None, claims.reached.values()):
            for key in links.catalog_keys(claim):
                changed[key].append(claim)

        @cache
        def under(key: str) -> list[Claim]:
            pages = self._outcome.store.with_key(CLAIM, key)
            return [page.record for page in pages if page.id not in claims.reached] + changed[key]

        later = ((old, new) for old in moved for key in matters.keys_of(old).has for new in under(links.seeking(key)))
        judges = {claim.id for claim in moved}
        judges.update(new.id for old, new in later if new.id not in judges and matters.may_change(old, new))
        in_force = lifecycle.Matters(self._outcome.store.ontology, self._rulings)
        marker = lifecycle.Marker(in_force.said, lambda key: under(links.having(key)))
        marks = {old.id: set(old.outdated_by) - judges for key in judges for old in claims.with_key(key)}
        for judge in filter(None, map(claims.get, judges)):
            for marked in marker.marked_by(judge):
                marks.setdefault(marked, set(claims[marked].outdated_by) - judges).add(judge.id)
        for claim_id, outdated_by in sorted(marks.items()):
            if outdated_by != set(claims[claim_id].outdated_by):
                claims[claim_id] = lifecycle.with_marks(claims[claim_id], outdated_by)
