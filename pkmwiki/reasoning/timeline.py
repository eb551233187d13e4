"""Questions about time that are answered when reading, so that no stored page depends on today's date."""

from pkmwiki.days import local_day
from pkmwiki.model import RETIRED, Claim


def has_passed(claim: Claim, today: str) -> bool:
    """Whether the claim's last day is over: a plan whose date has gone by, or a fact that held only until then."""
    last_day = claim.valid_until or (claim.valid_from if claim.kind == "plan" else None)
    return last_day is not None and _is_after(today, last_day)


def status_on(claim: Claim, date: str) -> str | None:
    """A settled claim's status at the end of a day (or at a full time), or None if it had not been said by then.

    An undated claim counts as always known. Only a claim's last retirement is on record.
    """
    if claim.said_at and _is_after(claim.said_at, date):
        return None
    if claim.retired_at is None or claim.status in ("rejected", "proposed"):
        return claim.status
    if _is_after(claim.retired_at, date):
        return "current"
    if claim.status in RETIRED:
        return claim.status
    said_again = any(
        evidence.at and evidence.at >= claim.retired_at and not _is_after(evidence.at, date)
        for evidence in claim.evidence
    )
    return claim.status if said_again else "superseded"


def _is_after(first: str, second: str) -> bool:
    """Compare at the coarser precision, so that no time on a day comes after that day."""
    if len(second) <= len("2026-03-14"):
        first = local_day(first)
    length = min(len(first), len(second))
    return first[:length] > second[:length]
