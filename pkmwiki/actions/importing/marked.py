"""Keep what the owner marked private or accepted, when its chat is read again and extraction no longer finds it.

A private claim, entity or playbook hides its words in the site's transcripts. If its page went, they would show again.
"""

from collections.abc import Collection, Iterable

from pkmwiki.actions import rulings
from pkmwiki.actions.checking.citations import evidence_of
from pkmwiki.actions.draft import Draft
from pkmwiki.gate import quote_stands
from pkmwiki.kinds import CLAIM, ENTITY, PLAYBOOK
from pkmwiki.model import Claim, Entity, Evidence
from pkmwiki.store import keys


def keep_marked(draft: Draft, earlier: Iterable[Claim], chats: Collection[str]) -> None:
    """`earlier` are the claims that `chats` gave before they were read again."""
    store = draft.store
    decisions = (entry.data for entry in draft.entries.values() if entry.action == "ruling")
    accepted = {decision["target"] for decision in decisions if decision["action"] == "accept"}
    for claim in earlier:
        now = draft.claims.get(claim.id)
        found_again = {item[:3] for item in now.evidence} if now else set()
        lost = [item for item in claim.evidence if keys.source(item) in chats and item[:3] not in found_again]
        if lost:
            _keep_claim(draft, claim, lost, is_accepted=claim.key in accepted)
    for page in store.of_kind(PLAYBOOK):
        if page.visibility == "private" or any(run.key in accepted for run in page.record.runs):
            gone = (run for run in page.record.runs if run.key not in draft.runs)
            again = [run for run in gone if keys.source(run.evidence[0]) in chats]
            draft.add_runs(run for run in again if all(_stands(draft, item) for item in evidence_of(run)))


def _keep_claim(draft: Draft, claim: Claim, lost: list[Evidence], *, is_accepted: bool) -> None:
    """A new claim on the same words takes the mark over. Where there is none, the old claim stays."""
    store = draft.store
    page = store.get(CLAIM, claim.id)
    is_private = bool(page and store.is_private(page))
    entities = (store.get(ENTITY, key) for key in claim.entities)
    private_entities = [entity.record for entity in entities if entity and entity.visibility == "private"]
    for item in lost if is_private or is_accepted or private_entities else ():
        as_it_was = claim._replace(evidence=(item,))
        on_its_words = rulings.heirs(draft.claims, rulings.spans_of(as_it_was))
        heirs = [heir for heir in on_its_words if not store.get(CLAIM, heir.id)]
        if is_private:
            draft.outcome.visibility |= {heir.id: "private" for heir in heirs}
        is_replaced = heirs and all(_is_mentioned(entity, heirs) for entity in private_entities)
        if not is_replaced and _stands(draft, item):
            draft.add_claims([as_it_was])


def _is_mentioned(entity: Entity, claims: Iterable[Claim]) -> bool:
    return any(mention.name == entity.name for claim in claims for mention in claim.mentions)


def _stands(draft: Draft, item: Evidence) -> bool:
    chat = draft.conversation(keys.source(item))
    return bool(chat and any(message.id == item.message and quote_stands(item, message) for message in chat.messages))
