"""Recompute every claim's status from its dated evidence and the owner's rulings."""

from collections import defaultdict
from collections.abc import Sequence

from pkmwiki.model import Claim, Ruling
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.supersession.moments import moment_of, moment_of_ruling, moments_of, rejections
from pkmwiki.reasoning.supersession.replay import Replay
from pkmwiki.reasoning.supersession.statement import Keys, keys, make_statement

__all__ = ["Keys", "keys_of", "settle"]


def settle(claims: Sequence[Claim], rulings: Sequence[Ruling], ontology: Ontology) -> list[Claim]:
    """The claims in the same order, with their statuses, times and links. The order of the input changes nothing.

    The claims may be only part of a wiki, provided that none is linked by `keys_of` to a claim that is left out.
    """
    rejected = rejections(rulings)
    standing = {claim.key: claim for claim in claims if claim.key not in rejected}
    replay = Replay(standing, moments_of(standing, rulings), ontology)
    supersedes = defaultdict(list)
    for claim_id, retirement in sorted(replay.retired.items()):
        for successor in retirement.by:
            supersedes[successor].append(claim_id)
    return [_settled(claim, replay, rejected.get(claim.key), tuple(supersedes.get(claim.id, ()))) for claim in claims]


def keys_of(claim: Claim, ontology: Ontology) -> Keys:
    """What links a resolved claim to others, whatever its status and whatever may be ruled on it.

    Two claims are linked if one seeks a key that the other has. Merely having the same key links nothing.
    """
    said = [moment_of(claim, evidence) for evidence in claim.evidence]
    has, seeks = {f"claim {claim.key}"}, {f"claim {key}" for moment in said for key in moment.replaces}
    for moment in said:
        # An undated message takes its place in time from the dated ones in its chat.
        (has if moment.at else seeks).add(f"dated {moment.chat}")
    accepted = moment_of_ruling(claim, Ruling("accept", claim.key, ""))
    for moment in {(moment.chat, moment.cues): moment for moment in (*said, accepted)}.values():
        found = keys(make_statement(claim, moment, ontology))
        has |= found.has
        seeks |= found.seeks
    return Keys(frozenset(has), frozenset(seeks))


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
