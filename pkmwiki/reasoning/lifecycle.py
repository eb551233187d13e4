"""Recompute every claim's status from its dated evidence and the owner's rulings."""

from collections import defaultdict
from collections.abc import MutableMapping, Sequence
from typing import Any

from pkmwiki.model import Claim, Ruling
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.supersession.gist import Gist, read_gist
from pkmwiki.reasoning.supersession.moments import Moment, moments_of, rejections
from pkmwiki.reasoning.supersession.replay import Replay
from pkmwiki.reasoning.supersession.statement import Statement, make_statement

# In the memo: how many claims the last call had to compare anew. When it is large, the memo is worth saving.
WORK_DONE = "work done"
_JOURNALS = "journals"


def settle(
    claims: Sequence[Claim],
    rulings: Sequence[Ruling],
    ontology: Ontology,
    memo: MutableMapping[str, Any] | None = None,
) -> list[Claim]:
    """The claims in the same order, with their statuses, times and links. The order of the input changes nothing.

    `memo` keeps the analysis and the comparisons between calls. Afterwards it holds these claims and no others.
    """
    rejected = rejections(rulings)
    standing = {claim.key: claim for claim in claims if claim.key not in rejected}
    by_id = {claim.id: claim for claim in claims}
    memo = {} if memo is None else memo
    journals = memo.get(_JOURNALS, {})
    gists = _gists(claims, memo)
    single = {name for name, found in ontology.properties.items() if found.single}

    def state(moment: Moment, previous: Gist | None) -> Statement:
        claim, gist = by_id[moment.claim_id], gists[moment.claim_id]
        is_single = claim.predicate in single or claim.predicate.partition("_")[0] + "_*" in single
        return make_statement(claim, gist, moment, is_single and bool(claim.object), previous)

    replay = Replay(list(standing.values()), state, journals)
    replay.run(moments_of(standing, rulings))
    memo[_JOURNALS] = {group: found.journal for group, found in replay.groups.items()}
    memo[WORK_DONE] = sum(found.answered_anew for found in replay.groups.values())
    supersedes = defaultdict(list)
    for claim_id, retirement in sorted(replay.retired.items()):
        for successor in retirement.by:
            supersedes[successor].append(claim_id)
    return [_settled(claim, replay, rejected.get(claim.key), tuple(supersedes.get(claim.id, ()))) for claim in claims]


def _gists(claims: Sequence[Claim], memo: MutableMapping[str, Any]) -> dict[str, Gist]:
    gists = {}
    for claim in claims:
        source = (claim.text, claim.mentions, claim.speaker)
        entry = memo.get(claim.id)
        if entry is None or entry[0] != source:
            entry = memo[claim.id] = (source, read_gist(*source))
        gists[claim.id] = entry[1]
    for claim_id in [claim_id for claim_id in memo if claim_id not in gists]:
        del memo[claim_id]
    return gists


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
    said_at = min((said.at for said in claim.evidence if said.at), default=None)
    fields = (status, said_at, retired_at or None, supersedes, superseded_by, disputes)
    if fields == (claim.status, claim.said_at, claim.retired_at, claim.supersedes, claim.superseded_by, claim.disputes):
        return claim
    return claim._replace(
        status=status,
        said_at=said_at,
        retired_at=retired_at or None,
        supersedes=supersedes,
        superseded_by=superseded_by,
        disputes=disputes,
    )
