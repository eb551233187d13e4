"""Topics as `list topics` and the summary of a run give them."""

from collections import Counter, defaultdict
from typing import Any

from pkmwiki.days import local_day
from pkmwiki.kinds import CONVERSATION, ENTITY
from pkmwiki.model import Conversation, Viewer
from pkmwiki.store.outcome import Outcome
from pkmwiki.store.store import Store
from pkmwiki.topics.overview import newest_first, one_line


def topic_rows(store: Store, viewer: Viewer) -> list[dict[str, Any]]:
    """Those with most chats first."""
    filed: dict[str, list[Conversation]] = defaultdict(list)
    chats = (page.record for page in store.of_kind(CONVERSATION) if viewer.sees(page.record.scope))
    for chat in sorted(chats, key=lambda chat: (chat.started_at or "", chat.key)):
        for key in chat.topics:
            filed[key].append(chat)
    pages = [page for key in filed if (page := store.get(ENTITY, key)) and viewer.sees(page.record.scope)]
    return [
        {
            **{key: getattr(page.record, key) for key in ("id", "name", "type", "scope")},
            "conversations": [chat.id for chat in filed[page.id]],
            "first_at": filed[page.id][0].started_at,
            "last_at": filed[page.id][-1].started_at,
            "path": page.path,
        }
        for page in sorted(pages, key=lambda page: (-len(filed[page.id]), page.id))
    ]


def chats_in_brief(store: Store, entity_id: str, viewer: Viewer) -> str:
    """For a reader who may not see all of an entity's page: a line for each of its chats that they may see."""
    chats = newest_first(
        page.record for page in store.with_key(CONVERSATION, entity_id) if viewer.sees(page.record.scope)
    )
    lines = [f"- {local_day(chat.started_at) or 'undated'}: {one_line(chat.label)} ({chat.key})" for chat in chats]
    return "\n".join(["## Chats", "", *lines]) if lines else ""


def topics_joined(outcome: Outcome) -> list[dict[str, Any]]:
    """Each topic that a run files chats under, with how many, and whether it had none before."""
    store, joined = outcome.store, Counter[str]()
    for key, transcript in outcome.transcripts.items():
        page = store.get(CONVERSATION, key)
        joined.update(set(transcript.head.topics if transcript else ()).difference(page.record.topics if page else ()))
    return [
        {"id": key, "name": entity.name, "conversations": joined[key], "new": not store.with_key(CONVERSATION, key)}
        for key in sorted(joined, key=lambda key: (-joined[key], key))
        if (entity := outcome.entities.get(key))
    ]
