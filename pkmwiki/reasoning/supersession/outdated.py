"""Mark a claim that still stands as maybe outdated, when a later one resembles a change to it.

This comes after the statuses are settled, and changes none of them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import islice

from pkmwiki.model import LIVE, Claim
from pkmwiki.reasoning.supersession.moments import Moment, follows
from pkmwiki.reasoning.supersession.rules import verdicts
from pkmwiki.reasoning.supersession.statement import Keyed, Keys, Statement
from pkmwiki.reasoning.supersession.verdict import DISPUTED, IMPLAUSIBLE

# A change that resembles more claims than this is too vague to cast doubt on any.
MAX_OUTDATED = 3


def role_of(claim: Claim) -> tuple[bool, bool]:
    """Whether a settled claim can be marked, and whether it can mark. One that retired a claim has found its object."""
    return claim.status in LIVE, claim.status not in ("proposed", "rejected") and not claim.supersedes


class Marker:
    def __init__(self, said: Callable[[Claim], Sequence[Keyed]], having: Callable[[str], Iterable[Claim]]) -> None:
        """`said` gives each time that a claim was said or accepted, and `having` the settled claims with a key."""
        self._said, self._having = said, having
        self._standing = cache(self._standing_under)

    def marked_by(self, claim: Claim) -> set[str]:
        """The ids of the claims that this one may have changed."""
        _, can_mark = role_of(claim)
        return {key for new in self._said(claim) for key in self._marked(*new)} if can_mark else set()

    def _marked(self, new: Statement, keys: Keys) -> list[str]:
        linked = {old.claim.id: old for key in keys.seeks for old in self._standing(key)}
        linked.pop(new.claim.id, None)
        earlier = (old for old in linked.values() if _precedes(old.moment, new.moment))
        found = list(islice(verdicts(earlier, new), MAX_OUTDATED + 1))
        if len(found) > MAX_OUTDATED or any(verdict in (DISPUTED, IMPLAUSIBLE) for _, verdict in found):
            return []
        # An agent's report counts only against another report.
        return [old.claim.id for old, _ in found if old.moment.reported or not new.moment.reported]

    def _standing_under(self, key: str) -> list[Statement]:
        """Each as its owner last said it, since saying a thing again clears its mark."""
        said = (self._said(claim) for claim in self._having(key) if claim.status in LIVE)
        last = (max(each, key=lambda one: (not one[0].moment.reported, _order(one[0].moment))) for each in said)
        return [statement for statement, keys in last if key in keys.has]


def _order(moment: Moment) -> Moment:
    """An undated message has no place here but in its own chat."""
    return moment._replace(when=moment.at)


def _precedes(earlier: Moment, later: Moment) -> bool:
    if earlier.chat == later.chat and not (earlier.at and later.at):
        return (earlier.position, earlier.offset) < (later.position, later.offset)
    return follows(later, earlier) and _order(earlier) < _order(later)
