"""Recompute every claim's status from its dated evidence and the owner's rulings."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import permutations, product, starmap
from typing import NamedTuple

from pkmwiki.model import Claim, Ruling
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.supersession.live import REACH
from pkmwiki.reasoning.supersession.moments import LEDGER, moment_of, moment_of_ruling, moments_of, rejections
from pkmwiki.reasoning.supersession.replay import Replay
from pkmwiki.reasoning.supersession.rules import may_change
from pkmwiki.reasoning.supersession.statement import Keys, Statement, chat_key, keys, make_statement

__all__ = ["REACH", "Keys", "Matters", "is_same_but_for_status", "settle"]

_MOST_REMEMBERED = 2000  # claims
_SETTLED = ("status", "said_at", "retired_at", "supersedes", "superseded_by", "disputes", "outdated_by")


def settle(claims: Sequence[Claim], rulings: Sequence[Ruling], ontology: Ontology) -> list[Claim]:
    """The claims in the same order, with their statuses, times and links. The order of the input changes nothing.

    The claims may be only part of a wiki, provided that none has a link that matters to a claim that is left out.
    """
    rejected = rejections(rulings)
    standing = {claim.key: claim for claim in claims if claim.key not in rejected}
    replay = Replay(standing, moments_of(standing, rulings), ontology)
    supersedes = defaultdict(list)
    for claim_id, retirement in sorted(replay.retired.items()):
        for successor in retirement.by:
            supersedes[successor].append(claim_id)
    return [_settled(claim, replay, rejected.get(claim.key), tuple(supersedes.get(claim.id, ()))) for claim in claims]


def is_same_but_for_status(claim: Claim, settled: Claim) -> bool:
    """Whether the two differ only in what `settle` works out."""
    return claim._replace(**{name: getattr(settled, name) for name in _SETTLED}) == settled


class Matters:
    """Which resolved claims can change each other's status, whatever that is now and whatever may be ruled on them."""

    def __init__(self, ontology: Ontology) -> None:
        self._read = lru_cache(_MOST_REMEMBERED)(partial(_read, ontology=ontology))

    def keys_of(self, claim: Claim) -> Keys:
        """Two claims are linked if one seeks a key that the other has. Merely having the same key links nothing."""
        return self._read(claim).keys

    def interact(self, first: Claim, second: Claim) -> bool:
        """Whether a link between two claims matters. Most do not, as no rule applies to the pair.

        A link also matters if more than `REACH` claims have its key or seek it, as they crowd each other out.
        """
        return any(
            not one.refers_to.isdisjoint(other.keys.has) or any(starmap(may_change, product(other.said, one.said)))
            for one, other in permutations(map(self._read, (first, second)))
        )


class _Reading(NamedTuple):
    keys: Keys
    refers_to: frozenset[str]  # the keys that it seeks for another claim's identity or place, and not its words
    said: list[Statement]  # one for each way in which the rules may read it


def _read(claim: Claim, ontology: Ontology) -> _Reading:
    said = [moment_of(claim, evidence) for evidence in claim.evidence]
    has, refers_to = {f"claim {claim.key}"}, {f"claim {key}" for moment in said for key in moment.replaces}
    for moment in said:
        # An undated message takes its place in time from the dated ones in its chat.
        (has if moment.at else refers_to).add(f"dated {moment.chat}")
    accepted = moment_of_ruling(claim, Ruling("accept", claim.key, ""))
    seeks, readings = set(refers_to), {}
    for moment in {(moment.chat, moment.cues): moment for moment in (*said, accepted)}.values():
        statement = readings[moment.chat == LEDGER, moment.cues] = make_statement(claim, moment, ontology)
        found = keys(statement)
        has |= found.has
        seeks |= found.seeks
        refers_to |= found.seeks & {chat_key(statement)}
    return _Reading(Keys(frozenset(has), frozenset(seeks)), frozenset(refers_to), list(readings.values()))


def _settled(claim: Claim, replay: Replay, rejected_at: str | None, supersedes: tuple[str, ...]) -> Claim:
    disputes = replay.disputes(claim.id)
    superseded_by: tuple[str, ...] = ()
    if rejected_at:
        status, retired_at = "rejected", rejected_at
    elif retirement := replay.retired.get(claim.id):
        status, retired_at, superseded_by = retirement.status, retirement.at, retirement.by
    elif claim.id in replay.said:
        status, retired_at = "disputed" if disputes else "current", replay.revived.get(claim.id, "")
    else:
        status, retired_at = "proposed", ""
    settled = claim._replace(
        status=status,
        said_at=min((said.at for said in claim.evidence if said.at), default=None),
        retired_at=retired_at or None,
        supersedes=supersedes,
        superseded_by=superseded_by,
        disputes=disputes,
        outdated_by=tuple(sorted(replay.outdated.get(claim.id, ()))),
    )
    return claim if settled == claim else settled
