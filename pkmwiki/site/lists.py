"""The paged indexes: of entities, claims, playbooks, conversations and notes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pkmwiki.model import RETIRED, Claim
from pkmwiki.site.addresses import href, numbered
from pkmwiki.site.chat_list import chat_row
from pkmwiki.site.formatting import label, plural
from pkmwiki.site.view import Link, PageData, Routes, View, area_address, list_address

PAGE_SIZE = 100
Item = TypeVar("Item")


class Pager(NamedTuple):
    number: int
    urls: tuple[tuple[int, str], ...]  # the first, the last and the nearby pages
    previous: str
    next: str


class Heading(NamedTuple):
    section: str
    title: str
    intro: str
    path: str  # the folder that holds these pages
    style: str = "claims"  # how the items are shown: claims, entities, chats or pages
    filters: Sequence[Link] = ()
    parent: Link | None = None
    scripts: tuple[str, ...] = ()


def page_count(items: Sequence[object]) -> int:
    return max(1, -(-len(items) // PAGE_SIZE))


def on_page(items: Sequence[Item], number: int) -> Sequence[Item]:
    return items[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]


def pager(address: str, number: int, count: int) -> Pager:
    def url(other: int) -> str:
        return href(numbered(address, other)) if 1 <= other <= count else ""

    near = sorted({1, count, *range(max(1, number - 2), min(count, number + 2) + 1)})
    return Pager(number, tuple((other, url(other)) for other in near), url(number - 1), url(number + 1))


def paged(address: str, heading: Heading, items: Sequence[Item], show: Callable[[Item], object]) -> Routes:
    count = page_count(items)

    def page(number: int) -> PageData:
        context = heading._asdict() | {
            "items": [show(item) for item in on_page(items, number)],
            "here": href(address),
            "pager": pager(address, number, count),
        }
        title = heading.title if number == 1 else f"{heading.title}, page {number}"
        return PageData(heading.section, "list", title, context, heading.scripts if number == 1 else ())

    return {numbered(address, number): partial(page, number) for number in range(1, count + 1)}


def _filtered(
    heading: Heading, groups: dict[str, tuple[str, Sequence[Item]]], show: Callable[[Item], object]
) -> Routes:
    """Lists that lead to each other. `groups` holds the name and the items of each, by address."""
    filters = [Link(name, href(address), total=len(items)) for address, (name, items) in groups.items()]
    heading = heading._replace(filters=filters if len(filters) > 1 else ())
    routes: Routes = {}
    for address, (_, items) in groups.items():
        routes |= paged(address, heading, items, show)
    return routes


def entities_by_type(view: View) -> dict[str, list[str]]:
    """Each entity under its type and under every ancestor of it."""
    by_type: dict[str, list[str]] = defaultdict(list)
    for key in view.ranked_entities:
        for name in view.ontology.ancestors(view.entities[key].type):
            by_type[name].append(key)
    return by_type


def claims_by_predicate(view: View) -> dict[str, list[Claim]]:
    by_predicate: dict[str, list[Claim]] = defaultdict(list)
    for claim in view.live_claims:
        if claim.predicate:
            by_predicate[claim.predicate].append(claim)
    return by_predicate


def _entity_lists(view: View) -> Routes:
    groups: dict[str, tuple[str, Sequence[str]]] = {"entities.html": ("All", view.ranked_entities)}
    for name, keys in sorted(entities_by_type(view).items(), key=lambda pair: (-len(pair[1]), pair[0])):
        if name != "thing":
            groups[list_address("types", name)] = (label(name), keys)
    intro = "The people, places, projects and things that came up, most talked about first."
    return _filtered(Heading("entities", "Entities", intro, "content/entities/", "entities"), groups, view.link)


def _claim_lists(view: View) -> Routes:
    groups: dict[str, tuple[str, Sequence[Claim]]] = {"claims.html": ("All current", view.live_claims)}
    for area, claims in view.by_area(view.live_claims).items():
        groups[area_address(area)] = (area, claims)
    for name, statuses in (("proposed", {"proposed"}), ("disputed", {"disputed"}), ("history", RETIRED)):
        if claims := [claim for claim in view.claims_by_date if claim.status in statuses]:
            groups[list_address("claims", name)] = (label(name), claims)
    intro = "Single statements, newest first. Each leads to the words that it came from."
    routes = _filtered(Heading("claims", "Claims", intro, "content/claims/"), groups, view.row)
    ontology = Link("Ontology", href("ontology.html"))
    for predicate, claims in claims_by_predicate(view).items():
        intro = f"{plural(len(claims), 'current claim')} with this property."
        heading = Heading("ontology", view.predicate_label(predicate), intro, "content/claims/", parent=ontology)
        routes |= paged(list_address("properties", predicate), heading, claims, view.row)
    return routes


def _page_lists(view: View) -> Routes:
    def playbook(key: str) -> Link:
        book = view.playbooks[key]
        status = "" if book.status == "current" else f"{label(book.status)} · "
        return view.link(key, f"{status}{plural(len(book.steps), 'step')} · from {plural(len(book.runs), 'run')}")

    def by_title(key: str) -> tuple[str, str]:
        return view.title(key).casefold(), key

    books = sorted(view.playbooks, key=lambda key: (view.playbooks[key].status != "current", by_title(key)))
    lists: list[tuple[str, str, list[str], Callable[[str], Link]]] = [
        ("playbooks", "Procedures that worked, ready to run again.", books, playbook),
        ("notes", "Pages written by hand.", sorted(view.notes, key=by_title), view.link),
    ]
    routes: Routes = {}
    for name, intro, keys, show in lists:
        if keys:
            routes |= paged(f"{name}.html", Heading(name, label(name), intro, f"content/{name}/", "pages"), keys, show)
    return routes


def _chat_list(view: View) -> Routes:
    """With scripts, the first page filters all chats. The later ones are for a browser without."""
    intro, scripts = "The chats that this wiki was made from, newest first.", ("chat-data.js", "chats.js")
    heading = Heading("conversations", "Conversations", intro, "content/conversations/", "chats", scripts=scripts)
    return paged("conversations.html", heading, view.chats, partial(chat_row, view)) if view.chats else {}


def list_routes(view: View) -> Routes:
    return _entity_lists(view) | _claim_lists(view) | _chat_list(view) | _page_lists(view)
