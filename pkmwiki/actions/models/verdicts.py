"""Apply what a model made of the claims that the rules found.

A verdict changes only the evidence that the model saw. The owner's own words and rulings count as they always do.
"""

from collections.abc import Iterable, Iterator, Mapping

from pkmwiki.model import Claim, Evidence
from pkmwiki.text import claim_id

Verdicts = Mapping[tuple[str, str], str]  # by a message's id and a claim's key


def after_verdict(evidence: Evidence, verdict: str) -> Evidence | None:
    """None if a better wording has taken its place."""
    if verdict == "reworded":
        return None
    if verdict == "keep" and evidence.doubt:
        return evidence._replace(standing="", doubt="")
    if verdict in ("passing", "reject"):
        return evidence._replace(standing="proposed", doubt="passing" if verdict == "passing" else "model")
    return evidence


def with_verdicts(claims: Iterable[Claim], verdicts: Verdicts) -> Iterator[Claim]:
    for claim in claims:
        key = claim_id(claim.text, claim.scope, claim.speaker).rpartition("-")[2] if verdicts else ""
        verdict = next((verdicts[said.message, key] for said in claim.evidence if (said.message, key) in verdicts), "")
        if evidence := tuple(filter(None, (after_verdict(said, verdict) for said in claim.evidence))):
            yield claim._replace(evidence=evidence)
