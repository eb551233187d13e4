"""Evidence and rulings as one sequence of moments, and which of two moments is known to be the later."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import LEDGER_SOURCES, Claim, Evidence, Ruling

# Ledger entries and rulings share one clock, so they count as one chat. It sorts after every real one.
LEDGER = "\U0010ffff"


class Moment(NamedTuple):
    """A claim being said, accepted or retracted. Moments sort into the order in which they are replayed."""

    when: str  # `at`; for an undated message, that of the last dated one before it in its chat, or else empty
    chat: str
    position: int
    offset: int
    claim_id: str
    action: str  # say, edit, accept or retract
    at: str = ""
    reported: bool = False
    cues: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()

    @property
    def is_deliberate(self) -> bool:
        """Whether the owner did this to the wiki itself."""
        return self.action != "say"


def rejections(rulings: Sequence[Ruling]) -> dict[str, str]:
    """When each claim key was rejected, unless it was accepted afterwards."""
    rejected: dict[str, str] = {}
    for ruling in sorted(rulings, key=lambda ruling: (ruling.at, ruling.position, ruling.action)):
        if ruling.action == "reject":
            rejected.setdefault(ruling.target, ruling.at)
        elif ruling.action == "accept":
            rejected.pop(ruling.target, None)
    return rejected


def moments_of(by_key: Mapping[str, Claim], rulings: Sequence[Ruling]) -> list[Moment]:
    moments = [moment_of(claim, said) for claim in by_key.values() for said in _counting(claim)]
    for ruling in rulings:
        if ruling.action in ("accept", "retract") and ruling.target in by_key:
            moments.append(moment_of_ruling(by_key[ruling.target], ruling))
    return sorted(_place_undated(moments))


def _counting(claim: Claim) -> list[Evidence]:
    """Proposed evidence counts for nothing, but a remark that comes back another day was not a passing one."""
    passing = [said for said in claim.evidence if said.doubt == "passing"]
    days, chats = {local_day(said.at) for said in passing if said.at}, {said.conversation for said in passing}
    recurs = len(days) > 1 and len(chats) > 1
    return [said for said in claim.evidence if said.standing != "proposed" or (recurs and said in passing)]


def moment_of(claim: Claim, said: Evidence) -> Moment:
    at = said.at or ""
    chat = LEDGER if said.source in LEDGER_SOURCES else f"{said.source}/{said.conversation}"
    action = "edit" if said.source == "edit" else "say"
    details = (at, said.standing == "reported", said.cues, said.replaces)
    return Moment(at, chat, said.position, said.offset, claim.id, action, *details)


def moment_of_ruling(claim: Claim, ruling: Ruling) -> Moment:
    """Accepting a proposal accepts what it proposed to change."""
    proposals = [said for said in claim.evidence if said.standing == "proposed"]
    cues = tuple(sorted({cue for said in proposals for cue in said.cues}))
    replaces = tuple(sorted({key for said in proposals for key in said.replaces}))
    return Moment(ruling.at, LEDGER, ruling.position, 0, claim.id, ruling.action, ruling.at, False, cues, replaces)


def follows(later: Moment, earlier: Moment) -> bool:
    """Whether `later`, which is replayed after `earlier`, is known to have come after it."""
    return later.chat == earlier.chat or later.is_deliberate or bool(earlier.at and later.at > earlier.at)


def same_message(first: Moment, second: Moment) -> bool:
    return first.chat == second.chat and first.position == second.position and first.at == second.at


def _place_undated(moments: list[Moment]) -> list[Moment]:
    mixed = {moment.chat for moment in moments if not moment.at}
    placed = [moment for moment in moments if moment.chat not in mixed]
    latest: dict[str, str] = {}
    for moment in sorted((m for m in moments if m.chat in mixed), key=lambda m: (m.position, m.at)):
        if moment.at:
            latest[moment.chat] = moment.at
        placed.append(moment._replace(when=latest.get(moment.chat, "")))
    return placed
