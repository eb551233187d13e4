"""`recent`: the chats of a period, each with its digest and topics."""

from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path
from typing import Any

from pkmwiki.actions.looking.periods import period
from pkmwiki.actions.session import Session
from pkmwiki.days import local_date, local_day
from pkmwiki.kinds import CONVERSATION, ENTITY
from pkmwiki.model import Conversation, Digest, Quote, Viewer
from pkmwiki.store.store import Store

USUAL_DAYS = 14


def recent(root: Path, viewer: Viewer, since: str | None, until: str | None, project: str = "") -> list[dict[str, Any]]:
    """Newest first. With no dates: the two weeks up to the last chat, however long ago that was."""
    store = Session(root).read()
    pages = [page for page in store.of_kind(CONVERSATION) if viewer.sees(page.record.scope) and page.record.started_at]
    pages = [page for page in pages if not project or page.record.project == project]
    pages.sort(key=lambda page: (last_active(page.record), page.id), reverse=True)
    if pages and not since and not until:
        since = (local_date(last_active(pages[0].record)) - timedelta(days=USUAL_DAYS - 1)).isoformat()
    first, last = period(root, since, until)
    return [
        {
            "id": page.record.id,
            "title": page.record.label,
            "format": page.record.source,
            "project": page.record.project or None,
            "started_at": page.record.started_at,
            "date": days[-1],
            "path": page.path,
            "page": page.id,
            "topics": _topics(store, page.record, viewer),
            "digest": digest_json(page.record.digest),
        }
        for page in pages
        if (days := active_days(page.record, first, last))
    ]


def last_active(chat: Conversation) -> str:
    return max(chat.updated_at or "", chat.started_at or "")


def active_days(chat: Conversation, first: str, last: str) -> list[str]:
    """The days on which a chat began and was last taken up, as far as they lie in a period. "" sets no limit."""
    days = sorted(local_day(at) for at in (chat.started_at, chat.updated_at) if at)
    return [day for day in days if first <= day <= (last or day)]


def _topics(store: Store, chat: Conversation, viewer: Viewer) -> list[dict[str, str]]:
    pages = (store.get(ENTITY, key) for key in chat.topics)
    return [{"id": page.id, "name": page.record.name} for page in pages if page and viewer.sees(page.record.scope)]


def digest_json(digest: Digest) -> dict[str, Any]:
    def lines(quotes: Iterable[Quote | None]) -> list[dict[str, Any]]:
        return [{"quote": quote.text, "message": quote.message, "role": quote.role} for quote in quotes if quote]

    return {
        "asked": lines(digest.asked),
        "ended": lines(digest.ended or [digest.outcome]),
        "open": lines(digest.open),
        "findings": [
            lines([finding.passage])[0]
            | {
                "kind": finding.kind,
                "about": finding.about.text if finding.about else None,
                "confirmed": finding.confirmed,
                "warning": finding.warning or None,
            }
            for finding in digest.findings
        ],
        "files": list(digest.files),
        "commits": list(digest.commits),
    }
