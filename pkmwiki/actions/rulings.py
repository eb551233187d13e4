"""The owner's decisions, as the ledger keeps them and as reasoning takes them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from pkmwiki.model import LEDGER_SOURCES, Claim, Ruling
from pkmwiki.store.ledger import Entry
from pkmwiki.store.outcome import Claims


def spans_of(claim: Claim) -> list[list[Any]]:
    """Where a claim was said. A decision keeps these, in case a later extractor words the claim differently."""
    quoted = (evidence for evidence in claim.evidence if evidence.source not in LEDGER_SOURCES)
    return [[e.source, e.conversation, e.message, e.offset, len(e.quote)] for e in quoted]


def verdict(action: str, claim: Claim) -> dict[str, Any]:
    """The data of a `ruling` entry that retracts, rejects or accepts a claim."""
    return {"action": action, "target": claim.key, "spans": spans_of(claim)}


def in_force(entries: Iterable[Entry], claims: Claims) -> list[Ruling]:
    entries = list(entries)
    found = []
    for entry in (entry for entry in entries if entry.action in ("ruling", "edit")):
        data = entry.data
        action, targets = (data["action"], [data["target"]]) if entry.action == "ruling" else ("retract", [])
        if data.get("spans") and not any(map(claims.by_key, targets or data.get("replaces", ()))):
            own = claims.citing("edit", entry.id)
            targets += [claim.key for claim in heirs(claims, data["spans"]) if claim not in own]
        values = tuple(map(str, data.get("values", ())))
        found += [Ruling(action, target, entry.at, entry.position, values) for target in targets]
    return found + _overtaken(entries, claims)


def _overtaken(entries: Sequence[Entry], claims: Claims) -> list[Ruling]:
    """Of two rewordings of one claim, in two clones or from an editor that did not reload, the later wins."""
    edits = sorted(
        (e for e in entries if e.action == "edit" and e.data.get("replaces")), key=lambda e: (e.at, e.position)
    )
    if len(edits) < 2:
        return []
    run_of = {key: run.id for run in entries if run.action == "run" for key in run.data.get("entries", ())}
    made = {edit.id: claim.key for edit in edits for claim in claims.citing("edit", edit.id)}
    found, earlier = [], defaultdict[str, list[str]](list)
    for edit in (edit for edit in edits if edit.id in made):
        for key in edit.data["replaces"]:
            rivals = {made[other] for other in earlier[key] if run_of.get(other) != run_of.get(edit.id)}
            found += [
                Ruling("retract", rival, edit.at, edit.position) for rival in sorted(rivals - {made[edit.id], key})
            ]
            earlier[key].append(edit.id)
    return found


def heirs(claims: Claims, spans: Sequence[Sequence[Any]]) -> list[Claim]:
    """The claims that now stand on the words where a claim that is gone once stood."""
    found = {
        claim.key: claim
        for source, chat, message, start, length in spans
        for claim in claims.citing(source, chat)
        for *place, other, other_length in spans_of(claim)
        if place == [source, chat, message]
        and min(start + length, other + other_length) - max(start, other) > min(length, other_length) / 2
    }
    return [found[key] for key in sorted(found)]
