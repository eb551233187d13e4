"""What a newer claim does to an older one."""

from typing import NamedTuple


class Verdict(NamedTuple):
    effect: str  # the older claim's new status, or "outdated" or "implausible"
    # Where a claim fits several older ones, those with the same `target` speak of the same thing.
    target: frozenset[str] | None = None
    fit: int = 0  # how many words the two share


SUPERSEDED = Verdict("superseded")
RETRACTED = Verdict("retracted")
DISPUTED = Verdict("disputed")
MAY_BE_OUTDATED = Verdict("outdated")  # changes no status
IMPLAUSIBLE = Verdict("implausible")  # the newer claim is probably someone else's, and waits for review
