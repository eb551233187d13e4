"""The owner's decisions, as the ledger keeps them and as reasoning takes them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pkmwiki.model import LEDGER_SOURCES, Claim, Ruling
from pkmwiki.store.ledger import Entry


def spans_of(claim: Claim) -> list[list[Any]]:
    """Where a claim was said. A decision keeps these, in case a later extractor words the claim differently."""
    quoted = (evidence for evidence in claim.evidence if evidence.source not in LEDGER_SOURCES)
    return [[e.source, e.conversation, e.message, e.offset, len(e.quote)] for e in quoted]


def verdict(action: str, claim: Claim) -> dict[str, Any]:
    """The data of a `ruling` entry that retracts, rejects or accepts a claim."""
    return {"action": action, "target": claim.key, "spans": spans_of(claim)}


def in_force(entries: Iterable[Entry], claims: Mapping[str, Claim]) -> list[Ruling]:
    entries = list(entries)
    decisions = [entry for entry in entries if entry.action in ("ruling", "edit")]
    keys = {claim.key for claim in claims.values()} if decisions else set()
    heirs = Heirs(claims)
    found = []
    for entry in decisions:
        data = entry.data
        action, targets = (data["action"], [data["target"]]) if entry.action == "ruling" else ("retract", [])
        if data.get("spans") and keys.isdisjoint(targets or data.get("replaces", ())):
            own = {c.key for c in claims.values() if any(item.conversation == entry.id for item in c.evidence)}
            targets += [key for key in heirs.of(data["spans"]) if key not in own]
        values = tuple(map(str, data.get("values", ())))
        found += [Ruling(action, target, entry.at, entry.position, values) for target in targets]
    return found + _overtaken(entries, claims)


def _overtaken(entries: Sequence[Entry], claims: Mapping[str, Claim]) -> list[Ruling]:
    """Of two rewordings of one claim, in two clones or from an editor that did not reload, the later wins."""
    edits = sorted(
        (e for e in entries if e.action == "edit" and e.data.get("replaces")), key=lambda e: (e.at, e.position)
    )
    if len(edits) < 2:
        return []
    run_of = {key: run.id for run in entries if run.action == "run" for key in run.data.get("entries", ())}
    made = {
        item.conversation: claim.key for claim in claims.values() for item in claim.evidence if item.source == "edit"
    }
    found, earlier = [], defaultdict[str, list[str]](list)
    for edit in (edit for edit in edits if edit.id in made):
        for key in edit.data["replaces"]:
            rivals = {made[other] for other in earlier[key] if run_of.get(other) != run_of.get(edit.id)}
            found += [
                Ruling("retract", rival, edit.at, edit.position) for rival in sorted(rivals - {made[edit.id], key})
            ]
            earlier[key].append(edit.id)
    return found


class Heirs:
    """Finds the claims that now stand where a claim that is gone once stood."""

    def __init__(self, claims: Mapping[str, Claim]) -> None:
        self._claims = claims
        self._by_message: dict[tuple[str, ...], list[tuple[int, int, str]]] = defaultdict(list)

    def of(self, spans: Sequence[Sequence[Any]]) -> list[str]:
        if not self._by_message:
            for claim in self._claims.values():
                for *message, start, length in spans_of(claim):
                    self._by_message[tuple(message)].append((start, length, claim.key))
        return sorted(
            {
                key
                for *message, start, length in spans
                for other, other_length, key in self._by_message.get(tuple(message), ())
                if min(start + length, other + other_length) - max(start, other) > min(length, other_length) / 2
            }
        )
