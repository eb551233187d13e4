"""The timeline: chats, and what was learned and changed, by day."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import RETIRED
from pkmwiki.site.addresses import href, numbered
from pkmwiki.site.formatting import month
from pkmwiki.site.lists import PAGE_SIZE, on_page, page_count, pager
from pkmwiki.site.view import Link, PageData, Routes, View

_MONTHS_IN_CHART = 60


class Change(NamedTuple):
    at: str
    key: str  # of a claim or a chat
    action: str  # chat, learned, changed, or the status that a claim was retired with

    @property
    def month(self) -> str:
        return local_day(self.at)[:7]


def changes_in(view: View) -> list[Change]:
    """Newest first. A claim that was replaced is part of its successor's change."""
    changes = [Change(chat.started_at or "", chat.key, "chat") for chat in view.chats]
    for claim in (claim for claim in view.claims_by_date if not claim.is_held_back):
        action = "changed" if any(key in view.claims for key in claim.supersedes) else "learned"
        changes.append(Change(claim.said_at or "", claim.id, action))
        if claim.status in RETIRED and claim.retired_at and not any(key in view.claims for key in claim.superseded_by):
            changes.append(Change(claim.retired_at, claim.id, claim.status))
    return sorted(changes, key=lambda change: (local_day(change.at), change.at), reverse=True)


def shown(view: View, change: Change) -> dict[str, object]:
    if change.action == "chat":
        topics = list(map(view.link, view.conversations[change.key].topics))
        return {"action": "chat", "chat": view.link(change.key), "topics": topics}
    claim = view.claims[change.key]
    replaced = view.rows(claim.supersedes[:3]) if change.action == "changed" else []
    return {"at": change.at, "action": change.action, "claim": view.row(claim), "replaced": replaced}


def _page(view: View, changes: Sequence[Change], months: Sequence[Link], number: int) -> PageData:
    before, after = on_page(changes, number - 1)[-1:], on_page(changes, number + 1)[:1]
    groups = []
    for name, group in groupby(on_page(changes, number), key=lambda change: change.month):
        by_day = groupby(group, key=lambda change: local_day(change.at))
        groups.append(
            {
                "anchor": f"in-{name or 'undated'}",
                "name": month(name),
                "days": [(at, [shown(view, change) for change in same]) for at, same in by_day],
                "is_continued": any(change.month == name for change in before),
                "goes_on": any(change.month == name for change in after),
            }
        )
    pages = pager("timeline.html", number, page_count(changes))
    context = {"path": "content/", "months": months, "groups": groups, "pager": pages, "has_chats": bool(view.chats)}
    return PageData("timeline", "timeline", "Timeline" if number == 1 else f"Timeline, page {number}", context)


def _months(changes: Sequence[Change]) -> list[Link]:
    """The latest months, oldest first, each leading to the page where it starts."""
    months, position = [], 0
    for name, group in groupby(changes, key=lambda change: change.month):
        count = len(list(group))
        if name:
            url = href(numbered("timeline.html", position // PAGE_SIZE + 1))
            months.append(Link(month(name), f"{url}#in-{name}", total=count))
        position += count
    return months[:_MONTHS_IN_CHART][::-1]


def timeline_routes(view: View, changes: Sequence[Change]) -> Routes:
    page = partial(_page, view, changes, _months(changes))
    return {numbered("timeline.html", number): partial(page, number) for number in range(1, page_count(changes) + 1)}
