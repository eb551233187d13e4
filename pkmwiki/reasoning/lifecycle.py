"""Recompute every claim's status from its dated evidence and the owner's rulings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations, product, starmap

from pkmwiki.model import Claim, Ruling
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.supersession.live import REACH
from pkmwiki.reasoning.supersession.moments import moment_of, moment_of_ruling, moments_of, rejections
from pkmwiki.reasoning.supersession.outdated import Marker, role_of
from pkmwiki.reasoning.supersession.replay import Replay
from pkmwiki.reasoning.supersession.rules import compare
from pkmwiki.reasoning.supersession.statement import Keyed, Keys, keys, make_statement
from pkmwiki.reasoning.supersession.verdict import MAY_BE_OUTDATED, Verdict

__all__ = ["REACH", "Keys", "Marker", "Matters", "is_same_but_for_status", "role_of", "settle", "with_marks"]

_MOST_REMEMBERED = 2000  # claims
_SETTLED = ("status", "said_at", "retired_at", "supersedes", "superseded_by", "disputes", "outdated_by")


def settle(claims: Sequence[Claim], rulings: Sequence[Ruling], ontology: Ontology) -> list[Claim]:
    """The claims in the same order, with their statuses, times and links. The order of the input changes nothing.

    The claims may be only part of a wiki, provided that none `binds` a claim that is left out. Then all but their
    `outdated_by` is right.
    """
    rejected = rejections(rulings)
    standing = {claim.key: claim for claim in claims if claim.key not in rejected}
    keyed = _keyed(standing, rulings, ontology)
    replay = Replay(standing, keyed)
    supersedes = defaultdict(list)
    for claim_id, retirement in sorted(replay.retired.items()):
        for successor in retirement.by:
            supersedes[successor].append(claim_id)
    settled = [_settled(one, replay, rejected.get(one.key), tuple(supersedes.get(one.id, ()))) for one in claims]
    marks = _marks(settled, keyed)
    return [with_marks(claim, marks.get(claim.id, ())) for claim in settled]


def with_marks(claim: Claim, outdated_by: Iterable[str]) -> Claim:
    marks = tuple(sorted(outdated_by))
    return claim if marks == claim.outdated_by else claim._replace(outdated_by=marks)


def _keyed(by_key: Mapping[str, Claim], rulings: Sequence[Ruling], ontology: Ontology) -> list[Keyed]:
    by_id = {claim.id: claim for claim in by_key.values()}
    statements = (make_statement(by_id[moment.claim_id], moment, ontology) for moment in moments_of(by_key, rulings))
    return [(statement, keys(statement)) for statement in statements]


def _marks(settled: Sequence[Claim], keyed: Sequence[Keyed]) -> dict[str, list[str]]:
    """For each claim, the later ones that may have changed it."""
    sought = frozenset().union(*(found.seeks for _, found in keyed))
    said, having, marks = defaultdict(list), defaultdict(list), defaultdict(list)
    for statement, found in keyed:
        if statement.moment.action != "retract":
            said[statement.claim.id].append((statement, found))
    for claim in settled:
        for key in sought & frozenset().union(*(found.has for _, found in said[claim.id])):
            having[key].append(claim)
    marker = Marker(lambda claim: said[claim.id], having.__getitem__)
    for claim in settled:
        for marked in marker.marked_by(claim):
            marks[marked].append(claim.id)
    return marks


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
        self.said = lru_cache(_MOST_REMEMBERED)(self._said)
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

    def _verdicts(self, old: Claim, new: Claim) -> Iterator[Verdict]:
        pairs = ((one, other) for (one, _), (other, _) in product(self.said(old), self.said(new)))
        in_order = ((one, other) for one, other in pairs if not "" < other.moment.at < one.moment.at)
        return filter(None, starmap(compare, in_order))

    def _said(self, claim: Claim) -> list[Keyed]:
        return _keyed({claim.key: claim}, self._accepted.get(claim.key, ()), self._ontology)

    def _keys(self, claim: Claim) -> Keys:
        """Two claims are linked if one seeks a key that the other has. They hold whatever may be ruled later."""
        moments = [moment_of(claim, evidence) for evidence in claim.evidence]
        accepted = moment_of_ruling(claim, Ruling("accept", claim.key, ""))
        if all(moment.cues != accepted.cues for moment in moments):  # else it would add no key
            moments.append(accepted)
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
    )
    return claim if settled == claim else settled
