"""Settle the statuses that a change can reach, and no others.

A claim that retires another changes what that one can do in turn, so such links are followed to their end. "May be
outdated" changes no status, so it is followed for one step only. Otherwise a large wiki would be one long chain.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from pkmwiki.actions.reach import Links, earlier_claims
from pkmwiki.kinds import CLAIM
from pkmwiki.model import Claim, Ruling
from pkmwiki.reasoning import lifecycle
from pkmwiki.store.outcome import Outcome


def settle_statuses(outcome: Outcome, rulings: Sequence[Ruling], links: Links, matters: lifecycle.Matters) -> None:
    claims = outcome.claims
    changed = [claim for claim in claims.reached.values() if claim]

    def settled_with(others: Iterable[Claim]) -> list[Claim]:
        return lifecycle.settle([*changed, *others], rulings, outcome.store.ontology)

    if claims.is_whole:
        claims.update((claim.id, claim) for claim in settled_with(()))
        return
    versions = [*changed, *earlier_claims(outcome)]
    near = _Neighbours(outcome, links, matters, versions)
    bound = near.bound_to(versions)
    again = settled_with(bound)[len(changed) :]
    moved = [old for old, new in zip(bound, again, strict=True) if near.crowds or not matters.stood_alike(old, new)]
    # Which claims a later one marks as maybe outdated depends on which of them stood when it was said.
    judges = {new for old in (*versions, *moved) for new in near.of(old) if matters.may_change(old, new)}
    judges.update(versions, moved)
    judged = {old for new in judges for old in near.of(new) if matters.may_change(old, new)}
    others = [claim for claim in judges | judged if claim.id not in claims.reached]
    judge_ids = {claim.id for claim in judges}
    for claim in settled_with({*others, *near.bound_to(others)}):
        if claim.id not in claims.reached:
            # The replay is right only about the marks of the judges. The others stay as they are stored.
            marks = judge_ids.intersection(claim.outdated_by) | set(claims[claim.id].outdated_by) - judge_ids
            claim = claim._replace(outdated_by=tuple(sorted(marks)))
        if claim != claims[claim.id]:
            claims[claim.id] = claim


class _Neighbours:
    """The stored claims that share a key with a claim, apart from those that the run has changed."""

    def __init__(self, outcome: Outcome, links: Links, matters: lifecycle.Matters, changed: Iterable[Claim]) -> None:
        self._outcome, self._links, self._matters = outcome, links, matters
        self._unsaved = Counter(key for claim in changed for key in links.catalog_keys(claim))
        self._stored = cache(self._load)
        self._bound: dict[str, Claim] = {}
        self._followed: set[Claim] = set()
        self.crowds: set[str] = set()  # keys of so many claims that they crowd each other out of a comparison

    def _load(self, key: str) -> list[Claim]:
        pages = self._outcome.store.with_key(CLAIM, key)
        return [page.record for page in pages if page.id not in self._outcome.claims.reached]

    def of(self, claim: Claim) -> Iterator[Claim]:
        keys = (key for _, key in self._links.opposite_keys(claim) if key not in self.crowds)
        return (other for key in keys for other in self._stored(key))

    def bound_to(self, start: Iterable[Claim]) -> list[Claim]:
        """Those whose statuses hang together with these, or with the claims of an earlier call."""
        waiting = list(start)
        while waiting:
            if (claim := waiting.pop()) in self._followed:
                continue
            self._followed.add(claim)
            for own_key, key in self._links.opposite_keys(claim):
                if key in self.crowds or not self._stored(key):
                    continue
                if any(len(self._stored(side)) + self._unsaved[side] > lifecycle.REACH for side in (key, own_key)):
                    self.crowds.add(key)
                for other in self._stored(key):
                    if other.id not in self._bound and (key in self.crowds or self._matters.binds(claim, other)):
                        self._bound[other.id] = other
                        waiting.append(other)
        return list(self._bound.values())
