"""Keep a decision with the entity that it was about.

Of two people called Sam, the one mentioned first is `entity/sam`, so importing older chats can hand that id to someone
else. An entry that names an entity therefore also keeps an anchor: the key of a claim about it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pkmwiki.model import LEDGER_SOURCES, ME, Claim
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.store.ledger import Entry


def anchors_for(data: Mapping[str, Any], claims: Iterable[Claim]) -> dict[str, str]:
    named = [data.get("target"), (data.get("about") or {}).get("id")]
    named += data.get("values", ())[:1] if data.get("action") == "merge" else ()
    ids = {name for name in named if name and name.startswith("entity/") and name != ME}
    said = (
        sorted((c for c in claims if ids.intersection(c.entities) and _is_from_a_chat(c)), key=lambda c: c.id)
        if ids
        else []
    )
    return {entity: claim.key for claim in said for entity in ids.intersection(claim.entities)}


def _is_from_a_chat(claim: Claim) -> bool:
    return all(item.source not in LEDGER_SOURCES for item in claim.evidence)


def _first_word(entity_id: str) -> str:
    return entity_id.partition("-")[0]


def follow(entries: Sequence[Entry], claims: dict[str, Claim], ontology: Ontology) -> list[Entry]:
    """The entries with the ids that their entities have now. Hand-written claims are pinned anew, in `claims`."""
    if not any("anchors" in entry.data for entry in entries):
        return list(entries)
    as_said = {c.key: c.entities for c in resolve(list(filter(_is_from_a_chat, claims.values())), [], ontology).claims}
    made_by_hand = {entry.data["values"][0] for entry in entries if entry.data.get("action") == "split"}

    def now(entry: Entry, entity_id: str) -> str:
        about = as_said.get(entry.data.get("anchors", {}).get(entity_id), ())
        alike = [other for other in about if _first_word(other) == _first_word(entity_id)]
        return alike[0] if len(alike) == 1 and entity_id not in made_by_hand else entity_id

    pins = {e.id: now(e, e.data["about"]["id"]) for e in entries if "anchors" in e.data and e.data.get("about")}
    for claim in list(claims.values()) if pins else ():
        if pin := next((pins[e.conversation] for e in reversed(claim.evidence) if e.conversation in pins), None):
            mentions = tuple(mention._replace(entity=pin) if mention.entity else mention for mention in claim.mentions)
            claims[claim.id] = claim._replace(mentions=mentions)
    return [
        entry._replace(
            data={
                **entry.data,
                "target": now(entry, entry.data["target"]),
                "values": [now(entry, value) for value in entry.data.get("values", ())],
            }
        )
        if entry.action == "ruling" and "anchors" in entry.data
        else entry
        for entry in entries
    ]
