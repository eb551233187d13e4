"""Whether what the index holds is still so, on the day that a search asks about."""

from datetime import date
from typing import Any

from pkmwiki.model import RETIRED, Claim, Evidence
from pkmwiki.reasoning import timeline
from pkmwiki.search.corpus import View
from pkmwiki.search.rows import NEVER, Kind


def _as_claim(stored: dict[str, Any]) -> Claim:
    """As much of the claim as its timeline depends on."""
    evidence = tuple(Evidence("", "", "", "", at or None, "") for at, _ in stored["sayings"])
    fields = ("kind", "status", "said_at", "retired_at", "valid_from", "valid_until")
    return Claim(stored["text"], evidence, **{name: stored[name] for name in fields})


def status_of(view: View, number: int) -> str:
    """A message is superseded or retracted once every claim that was taken from it is retired."""
    stored, kind = view.stored(number), view.corpus.kind[number]
    if kind == Kind.CLAIM and view.as_of != NEVER:
        return timeline.status_on(_as_claim(stored), date.fromordinal(view.as_of).isoformat()) or "current"
    if kind == Kind.USER:
        statuses = [status_of(view, claim) for claim in view.keyed(f"cites {stored['id']}")]
        # A rejected claim was misread, which says nothing against the message.
        changed = [status for status in ("superseded", "retracted") if status in statuses]
        return changed[0] if changed and RETIRED.issuperset(statuses) else "current"
    return str(stored.get("status", "current"))


def has_passed(view: View, number: int, today: int) -> bool:
    is_claim = view.corpus.kind[number] == Kind.CLAIM
    return is_claim and timeline.has_passed(_as_claim(view.stored(number)), date.fromordinal(today).isoformat())
