"""The owner's changes to topics: a chat's `topics` property, a deleted page or line, and a split."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.topics.decisions import entry_data
from pkmwiki.actions.topics.naming import Names, decisions_of
from pkmwiki.actions.topics.settling import head_of, put_under
from pkmwiki.kinds import ENTITY, REDIRECT
from pkmwiki.model import ME, Conversation, Entity
from pkmwiki.screening import mask
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.pages.topic_sections import chat_mark
from pkmwiki.text import digest


def apply_edits(draft: Draft, edited: Sequence[Stored]) -> None:
    for page in edited:
        for edit in page.edits:
            if edit.action == "file":
                file_as_typed(draft, page.record, edit.values)
    for page in edited:
        marks = {mark for edit in page.edits if edit.action == "unfile" for mark in edit.keys}
        for chat in draft.outcome.chats_with(page.id) if marks else ():
            if chat_mark(chat.key) in marks:
                pin(draft, chat, (key for key in chat.topics if key != page.id))


def delete_topics(draft: Draft, ids: Iterable[str]) -> None:
    """Unfile the chats of the entities whose pages the owner deleted."""
    for entity_id in sorted(ids):
        if chats := draft.outcome.chats_with(entity_id):
            draft.add_entry("unfile", {"target": entity_id, "chats": sorted(digest(chat.key) for chat in chats)})


def move_chats(draft: Draft, chats: Iterable[Conversation], old_id: str, new: Entity) -> None:
    draft.add_entry("topic", entry_data(new, own=True))
    for chat in chats:
        pin(draft, chat, (new.id if key == old_id else key for key in chat.topics))


def pin(draft: Draft, chat: Conversation, topics: Iterable[str]) -> None:
    """File a chat as the owner wants it. No later import adds to that, or takes from it."""
    ids = list(dict.fromkeys(topics))
    draft.add_entry("file", {"target": chat.key, "values": ids})
    put_under(draft.outcome, chat.key, ids)


def file_as_typed(draft: Draft, chat: Conversation, typed: Sequence[str]) -> None:
    """A name that no page has makes a new topic."""
    decisions, ids = decisions_of(draft), []
    names = Names(draft, decisions)
    for name in typed:
        if name in chat.topics:
            ids.append(name)
            continue
        entity = _page_named(draft, name) or names.entity(mask(" ".join(name.split())), chat.scope)
        if entity.id != ME:
            if not decisions.topic(entity.id) or entity.id in decisions.deleted:
                draft.add_entry("topic", entry_data(entity, own=True))
            ids.append(entity.id)
    if set(ids) != set(chat.topics):
        pin(draft, chat, ids)
    elif now := head_of(draft.outcome, chat.key):  # the same topics in other words, as after a page has moved
        put_under(draft.outcome, chat.key, now.topics)


def _page_named(draft: Draft, name: str) -> Entity | None:
    """The entity with this id or file name."""
    store, stem = draft.store, PurePosixPath(name).name.removesuffix(".md")
    for page in (*store.of_kind(ENTITY.name), *store.of_kind(REDIRECT.name)):
        if name == page.id or stem == PurePosixPath(page.path).stem:
            found = store.get(ENTITY, page.record if page.kind == REDIRECT.name else page.id)
            return found.record if found else None
    return None
