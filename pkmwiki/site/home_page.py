"""The home page: who the owner is, what they work on, and when."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import LIVE, ME
from pkmwiki.projects.identity import is_log
from pkmwiki.recall.profile import portrait
from pkmwiki.site import entity_page
from pkmwiki.site.activity import calendar, days_of
from pkmwiki.site.addresses import href
from pkmwiki.site.chat_list import chat_row
from pkmwiki.site.formatting import period, plural
from pkmwiki.site.timeline import Change, shown
from pkmwiki.site.topic_pages import topic_map
from pkmwiki.site.view import Link, PageData, View, area_address

_PARTS = {"self": "You", "work": "Work", "people": "People", "projects": "Projects", "home": "Home", "health": "Health"}
_MOST_PEOPLE, _IN_A_ROW, _MOST_TOPICS, _MOST_CHATS, _MOST_CHANGES = 8, 3, 10, 5, 4
_LATEST_CHATS = 25  # so many are recent, even for someone who seldom chats
_LATELY, _STILL_CURRENT = 30, 180  # days before the wiki's last


class Current(NamedTuple):
    link: Link
    at: str | None
    latest: Link  # the last chat or claim


def _current(view: View, last_day: str) -> list[Current]:
    """Projects first, the latest of them leading. Then the topics with most chats in the last weeks."""

    def is_within(days: int, at: str | None) -> bool:
        return bool(at) and date.fromisoformat(last_day) - date.fromisoformat(local_day(at)) <= timedelta(days)

    covered: set[str] = set()  # the chats of the topics chosen so far

    def card(key: str) -> Current:
        if chats := view.filed.get(key):
            size = plural(len(chats), "session" if is_log(chats[0]) else "chat")
            chat = next((chat for chat in chats if chat.key not in covered), chats[0])
            return Current(view.link(key, size), chat.started_at, view.link(chat.key))
        claim = next(claim for claim in view.claims_about[key] if claim.status in LIVE)
        return Current(view.link(key), claim.said_at, view.link(claim.id))

    keys = [key for key in view.filed if view.link(key).family == "project" or is_log(view.filed[key][0])]
    own = (claim for claim in view.live_claims if claim.subject == ME and claim.predicate == "works_on")
    keys += [key for claim in own for key in view.entities_of(claim) if key == claim.object]
    projects = [one for one in map(card, dict.fromkeys(keys)) if is_within(_STILL_CURRENT, one.at)]
    cards = sorted(projects, key=lambda one: one.at or "", reverse=True)[: 2 * _IN_A_ROW]
    lately = [
        chat
        for number, chat in enumerate(view.chats)
        if is_within(_LATELY if number >= _LATEST_CHATS else _STILL_CURRENT, chat.started_at)
    ]
    # Each further topic is chosen for the chats that those before it leave out.
    while len(cards) % _IN_A_ROW or not cards:
        uncovered = Counter(key for chat in lately if chat.key not in covered for key in chat.topics if key not in keys)
        if not uncovered:
            break
        key = max(uncovered, key=uncovered.__getitem__)
        cards.append(card(key))
        covered.update(chat.key for chat in view.filed[key])
    return cards


def _people(view: View) -> list[Link]:
    """Those with a tie to the owner, which leaves out the authors and celebrities who merely came up."""
    tied = (key for key in view.ranked_entities if key != ME and view.claim_counts[key] and view.entities[key].role)
    return list(islice((link for link in map(view.link, tied) if link.family in ("person", "pet")), _MOST_PEOPLE))


def _playbooks(view: View) -> list[Link]:
    """Those that the owner named or has run more than once, the most used first."""
    books = [book for book in view.playbooks.values() if book.status == "current"]
    proven = (book for book in books if len(book.runs) > 1 or book.runs[0].named)
    return [view.link(book.id) for book in sorted(proven, key=lambda book: -len(book.runs))[:_MOST_CHATS]]


def home_page(view: View, changes: Sequence[Change]) -> PageData:
    me, days = view.entities.get(ME), days_of(view.chats)
    # The wiki's last day stands for today, so that no page depends on the day of the build.
    last_day = max([*days[-1:], *(local_day(claim.said_at) for claim in view.claims_by_date[:1])], default="")
    profile = portrait(view.live_claims, last_day)
    corrections = [change for change in changes if change.at and change.action not in ("learned", "chat")]
    statuses = Counter(claim.status for claim in view.claims_by_date if not claim.is_held_back)
    areas = view.by_area(view.live_claims)
    context = {
        "me": view.link(ME) if me else None,
        "named": bool(me and me.name.casefold() != "me"),
        "public": view.public,
        "path": "content/",
        "period": period(days),
        "counts": {
            "conversations": len(view.conversations),
            "topics": len(view.filed),
            "claims": len(view.live_claims),
            "entities": len(view.entities),
            "playbooks": len(view.playbooks),
            "notes": len(view.notes),
        },
        "profile": [(_PARTS[part], list(map(view.row, claims))) for part, claims in profile.items()],
        "areas": [Link(area, href(area_address(area)), total=len(group)) for area, group in areas.items()],
        # Without chats, as on a public site, the claims are all that there is to show.
        "area_previews": [] if view.chats else entity_page.area_previews(view, view.live_claims, ME),
        "current": _current(view, last_day),
        "calendar": list(calendar(days).items()),
        "map": topic_map(view, list(view.filed)[:_MOST_TOPICS]) if len(view.filed) > 1 else None,
        "chats": [chat_row(view, chat) for chat in view.chats[:_MOST_CHATS]],
        "people": _people(view),
        "playbooks": _playbooks(view),
        "changes": [shown(view, change) for change in corrections[:_MOST_CHANGES]],
        "disputed": statuses["disputed"],
        "proposed": statuses["proposed"] + sum(book.status == "proposed" for book in view.playbooks.values()),
        "problems": view.checks.quick_count(),
    }
    return PageData("index", "home", "Home", context)
