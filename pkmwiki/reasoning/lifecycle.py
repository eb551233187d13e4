"""Recompute every claim's status from its dated evidence and the owner's rulings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product, starmap

from pkmwiki.model import LIVE, Claim, Ruling
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.supersession.live import REACH
from pkmwiki.reasoning.supersession.moments import moment_of, moment_of_ruling, moments_of, rejections
from pkmwiki.reasoning.supersession.replay import Replay
from pkmwiki.reasoning.supersession.rules import compare
from pkmwiki.reasoning.supersession.statement import Keys, Statement, keys, make_statement
from pkmwiki.reasoning.supersession.verdict import MAY_BE_OUTDATED, Verdict

__all__ = ["REACH", "Keys", "Matters", "is_same_but_for_status", "settle"]

_MOST_REMEMBERED = 2000  # claims
_SETTLED = ("status", "said_at", "retired_at", "supersedes", "superseded_by", "disputes", "outdated_by")


def settle(claims: Sequence[Claim], rulings: Sequence[Ruling], ontology: Ontology) -> list[Claim]:
    """The claims in the same order, with their statuses, times and links. The order of the input changes nothing.

    The claims may be only part of a wiki, provided that none `binds` a claim that is left out. Their `outdated_by`
    is then right only for a later claim that has with it all those which it `may_change`.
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
    """Which resolved claims can change each other's status, whatever that is now."""

    def __init__(self, ontology: Ontology, rulings: Iterable[Ruling] = ()) -> None:
        """`rulings` holds any that are or were in force."""
        self._ontology = ontology
        self._accepted: dict[str, list[Ruling]] = defaultdict(list)
        for ruling in rulings:
            if ruling.action == "accept":
                self._accepted[ruling.target].append(ruling)
        self._said = lru_cache(_MOST_REMEMBERED)(self._statements)
        self.keys_of = lru_cache(_MOST_REMEMBERED)(self._keys)

    def binds(self, first: Claim, second: Claim) -> bool:
        """Whether either of two linked claims can change the other's status. Most cannot, as no rule applies."""
        return any(
            not _references(new).isdisjoint(_addresses(old))
            or any(verdict != MAY_BE_OUTDATED for verdict in self._verdicts(old, new))
            for old, new in permutations((first, second))
        )

    def may_change(self, old: Claim, new: Claim) -> bool:
        """Whether any rule applies, if only to mark the older claim as maybe outdated."""
        return any(self._verdicts(old, new))

    def stood_alike(self, before: Claim, after: Claim) -> bool:
        """Whether two settlings of a claim leave it standing at the same times. One said twice may have come back."""
        spans = {(claim.status in LIVE, claim.retired_at, claim.superseded_by) for claim in (before, after)}
        return len(spans) == 1 and len(self._said(after)) < 2

    def _verdicts(self, old: Claim, new: Claim) -> Iterator[Verdict]:
        pairs = product(self._said(old), self._said(new))
        in_order = ((one, other) for one, other in pairs if not "" < other.moment.at < one.moment.at)
        return filter(None, starmap(compare, in_order))

    def _statements(self, claim: Claim) -> list[Statement]:
        moments = moments_of({claim.key: claim}, self._accepted.get(claim.key, ()))
        return [make_statement(claim, moment, self._ontology) for moment in moments]

    def _keys(self, claim: Claim) -> Keys:
        """Two claims are linked if one seeks a key that the other has. They hold whatever may be ruled later."""
        moments = [moment_of(claim, evidence) for evidence in claim.evidence]
        moments.append(moment_of_ruling(claim, Ruling("accept", claim.key, "")))
        distinct = {(moment.chat, moment.cues): moment for moment in moments}.values()
        found = [keys(make_statement(claim, moment, self._ontology)) for moment in distinct]
        has, seeks = zip(*found, strict=True)
        return Keys(_addresses(claim).union(*has), _references(claim).union(*seeks))


@lru_cache(_MOST_REMEMBERED)
def _addresses(claim: Claim) -> frozenset[str]:
    """The keys by which another claim finds this one, whatever their words."""
    chats = (moment_of(claim, said).chat for said in claim.evidence if said.at)
    return frozenset({f"claim {claim.key}", *(f"dated {chat}" for chat in chats)})


@lru_cache(_MOST_REMEMBERED)
def _references(claim: Claim) -> frozenset[str]:
    """It names the claims that it replaces. If it is undated, the dated ones in its chat give it a place in time."""
    chats = (moment_of(claim, said).chat for said in claim.evidence if not said.at)
    replaced = (key for said in claim.evidence for key in said.replaces)
    return frozenset({*(f"claim {key}" for key in replaced), *(f"dated {chat}" for chat in chats)})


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
