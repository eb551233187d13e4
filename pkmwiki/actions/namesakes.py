"""Keep a decision with the entity that it was about.

Of two people called Sam, the one mentioned first is `entity/sam`, so importing older chats can hand that id to someone
else. An entry that names an entity therefore also keeps an anchor: the key of a claim about it.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from pkmwiki.model import LEDGER_SOURCES, ME, Claim
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.name_keys import first_word
from pkmwiki.store.ledger import Entry
from pkmwiki.store.outcome import Claims


class Anchor(NamedTuple):
    entity: str  # its id when the entry was made
    claim_key: str


Anchors = dict[Anchor, str]  # the id that each entity has now


def anchors_for(data: Mapping[str, Any], claims: Claims) -> dict[str, str]:
    named = [data.get("target"), (data.get("about") or {}).get("id")]
    named += data.get("values", ())[:1] if data.get("action") == "merge" else ()
    ids = sorted({name for name in named if name and name.startswith("entity/") and name != ME})
    said = {entity: list(filter(_is_from_a_chat, claims.with_key(entity))) for entity in ids}
    return {entity: max(about, key=lambda claim: claim.id).key for entity, about in said.items() if about}


def anchors_in(entries: Iterable[Entry]) -> set[Anchor]:
    return {Anchor(*pair) for entry in entries for pair in entry.data.get("anchors", {}).items()}


def _is_from_a_chat(claim: Claim) -> bool:
    return all(item.source not in LEDGER_SOURCES for item in claim.evidence)


def locate(anchors: Collection[Anchor], claims: Iterable[Claim], ontology: Ontology) -> Anchors:
    """`claims` must hold every mention of these entities and of their namesakes."""
    resolved = resolve(filter(_is_from_a_chat, claims), [], ontology).claims if anchors else ()
    as_said = {claim.key: claim.entities for claim in resolved}

    def now(anchor: Anchor) -> str:
        alike = [one for one in as_said.get(anchor.claim_key, ()) if first_word(one) == first_word(anchor.entity)]
        return alike[0] if len(alike) == 1 else anchor.entity

    return {anchor: now(anchor) for anchor in anchors}


def follow(entries: Collection[Entry], claims: Claims, anchors: Anchors) -> list[Entry]:
    """The entries with the ids that their entities have now. Hand-written claims are pinned anew, in `claims`."""
    made_by_hand = {entry.data["values"][0] for entry in entries if entry.data.get("action") == "split"}

    def now(entry: Entry, entity_id: str) -> str:
        key = entry.data["anchors"].get(entity_id)
        return anchors[Anchor(entity_id, key)] if key is not None and entity_id not in made_by_hand else entity_id

    pins = {e.id: now(e, e.data["about"]["id"]) for e in entries if "anchors" in e.data and e.data.get("about")}
    for claim in [claim for entry_id in pins for claim in claims.citing("edit", entry_id)]:
        pin = next(pins[item.conversation] for item in reversed(claim.evidence) if item.conversation in pins)
        mentions = tuple(mention._replace(entity=pin) if mention.entity else mention for mention in claim.mentions)
        if mentions != claim.mentions:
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
