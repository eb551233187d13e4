"""The owner's corrections and decisions, given as commands instead of edits to pages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pkmwiki.actions import rulings, statements
from pkmwiki.actions.correcting import briefing_lines
from pkmwiki.actions.correcting.corrected_statement import in_full
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.looking import browse
from pkmwiki.actions.looking.lookup import find, visible
from pkmwiki.actions.session import Session
from pkmwiki.actions.topics.decisions import TYPE, topic_id
from pkmwiki.actions.topics.editing import file_as_typed, move_chats
from pkmwiki.errors import RefusedError
from pkmwiki.kinds import CLAIM, PLAYBOOK
from pkmwiki.model import ME, Claim, Entity
from pkmwiki.reasoning.duplicates import likely_duplicates
from pkmwiki.recall.weights import PARTS, significance
from pkmwiki.screening import mask
from pkmwiki.text import digest, normalise, slug

MOST_OFFERED = 5
_ALREADY = {"retract": "retracted", "reject": "rejected", "accept": "current"}


def correct(root: Path, name: str, typed: str) -> dict[str, Any]:
    if not typed.strip():
        raise RefusedError("the correction is empty; `pkmwiki retract` withdraws a claim")
    if line := briefing_lines.parse_name(name):
        return briefing_lines.set_line(root, "correct", line, typed)

    def change(draft: Draft) -> dict[str, Any]:
        old = find(draft.store, name, ("claim",)).record
        if old.status == "superseded" and normalise(name) in normalise(old.text):
            # The correction would be the newest word on the matter, and retire what is true.
            raise RefusedError(
                f"{old.text!r} has been superseded; to make its correction current again, name it by its id, {old.key}"
            )
        subject, text = draft.store.by_id.get(old.subject), in_full(old, name, typed.strip())
        is_named = subject and subject.kind == "entity" and statements.names(text, subject.record)
        about = statements.pin(subject.record) if subject and is_named else {}
        new_id = statements.say(draft, text, replaces=[old], about=about)
        return draft.commit("correct").as_json() | {"id": new_id, "replaces": old.id}

    return Session(root).write(change)


def rule(root: Path, action: str, name: str) -> dict[str, Any]:
    """Retract, reject or accept a claim or a playbook. A line of a briefing is taken out."""
    if action != "accept" and (line := briefing_lines.parse_name(name)):
        return briefing_lines.set_line(root, action, line, "")

    def change(draft: Draft) -> dict[str, Any]:
        page = find(draft.store, name, ("claim", "playbook"))
        is_claim = page.kind == "claim"
        if page.record.status != _ALREADY[action] or (is_claim and page.record.outdated_by):
            data = rulings.verdict(action, page.record) if is_claim else {"target": page.record.runs[0].key}
            draft.add_entry("ruling", data | {"action": action})
        return draft.commit(action).as_json() | {"id": page.id}

    return Session(root).write(change)


def to_review(root: Path) -> list[dict[str, Any]]:
    """What waits for the owner, the weightiest claims first, each as `why` gives it.

    After them come the proposed playbooks, and the few claims that were held back but would belong in the profile.
    """
    store = Session(root).read()
    pages = [page for page in store.of_kind(CLAIM) if page.record.status in ("proposed", "disputed")]
    weights = {page.id: significance(page.record) for page in pages}
    pages.sort(key=lambda page: (-weights[page.id].value, page.record.evidence[0].order))
    waiting = [page for page in pages if not page.record.is_held_back]
    offered = [page for page in pages if _is_worth_asking(page.record) and weights[page.id].part in PARTS]
    playbooks = [page for page in store.of_kind(PLAYBOOK) if page.record.status == "proposed"]
    return [
        *(browse.explain(store, page) for page in waiting),
        *(browse.describe(page, store) for page in playbooks),
        *(browse.explain(store, page) for page in offered[:MOST_OFFERED]),
    ]


def _is_worth_asking(claim: Claim) -> bool:
    """Whether a claim that was held back is at least in the owner's own voice, unlike a guest's or a pasted one."""
    return claim.is_held_back and any(said.doubt == "passing" for said in claim.evidence)


def duplicates(root: Path) -> list[dict[str, Any]]:
    store = Session(root).read()
    entities, claims = ([page.record for page in visible(store, kind)] for kind in ("entity", "claim"))
    return [
        {"ids": [one, other], "names": [store.by_id[key].record.name for key in (one, other)], "reason": reason}
        for one, other, reason in likely_duplicates(entities, claims)
    ]


def merge(root: Path, name: str, into: str) -> dict[str, Any]:
    def change(draft: Draft) -> dict[str, Any]:
        goes, stays = (find(draft.store, one, ("entity",)).record for one in (name, into))
        if goes.id == ME:
            goes, stays = stays, goes
        if goes.id == stays.id:
            raise RefusedError(f"{name!r} and {into!r} are already one entity, {stays.id}")
        if goes.scope != stays.scope:
            raise RefusedError(f"{goes.id} and {stays.id} are in different scopes ({goes.scope} and {stays.scope})")
        if TYPE not in (goes.type, stays.type) and draft.ontology.are_disjoint(goes.type, stays.type):
            raise RefusedError(f"{goes.name} is a {goes.type} and {stays.name} a {stays.type}; change one's type first")
        draft.add_entry("ruling", {"action": "merge", "target": goes.id, "values": [stays.id]})
        return draft.commit("merge").as_json() | {"id": stays.id, "merged": goes.id}

    return Session(root).write(change)


def rename(root: Path, name: str, new_name: str) -> dict[str, Any]:
    """The entity keeps its id and its page's path."""
    new_name = mask(" ".join(new_name.split()))
    if not new_name:
        raise RefusedError("the new name is empty")

    def change(draft: Draft) -> dict[str, Any]:
        entity = find(draft.store, name, ("entity",)).record
        if entity.name != new_name:
            draft.add_entry("ruling", {"action": "name", "target": entity.id, "values": [new_name]})
        return draft.commit("rename").as_json() | {"id": entity.id}

    return Session(root).write(change)


def file_chat(root: Path, name: str, topics: Sequence[str]) -> dict[str, Any]:
    """File a chat under these topics and no others."""

    def change(draft: Draft) -> dict[str, Any]:
        chat = find(draft.store, name, ("conversation",)).record
        file_as_typed(draft, chat, [topic for topic in topics if topic.strip()])
        return draft.commit("file").as_json() | {"id": chat.key}

    return Session(root).write(change)


def split(root: Path, name: str, new_name: str, claims: Sequence[str]) -> dict[str, Any]:
    """Move some of an entity's claims or chats to a new entity."""
    new_name = mask(" ".join(new_name.split()))
    if not new_name or not claims:
        raise RefusedError("a split needs the new entity's name and at least one claim or chat to move to it")

    def change(draft: Draft) -> dict[str, Any]:
        entity = find(draft.store, name, ("entity",)).record
        pages = [find(draft.store, one, ("claim", "conversation"), about=entity.id) for one in claims]
        keys = [page.record.key for page in pages if page.kind == "claim"]
        chats = [page.record for page in pages if page.kind == "conversation"]
        new_id = f"entity/{slug(new_name) or digest(new_name)}" if keys else topic_id(new_name, entity.scope)
        if new_id in draft.store.by_id:
            new_id = f"{new_id}-{digest(*(page.record.key for page in pages), length=4)}"
        if keys:
            draft.add_entry("ruling", {"action": "split", "target": entity.id, "values": [new_id, new_name, *keys]})
        if chats:
            move_chats(draft, chats, entity.id, Entity(new_id, new_name, TYPE, scope=entity.scope))
        draft.settle()
        if new_id not in draft.outcome.entities:
            raise RefusedError(
                f"those claims do not name {entity.name}, so there is nothing to move; `correct` rewords one"
            )
        return draft.commit("split").as_json() | {"id": new_id, "split_from": entity.id}

    return Session(root).write(change)
