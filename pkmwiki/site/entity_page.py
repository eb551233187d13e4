"""An entity's page, and the lists that continue it when it has more claims than fit."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.model import (
    LIVE,
    ME,
    RETIRED,
    ArticleSentence,
    Claim,
    Conversation,
    Entity,
    Quote,
    Relation,
    conversation_key,
)
from pkmwiki.site.addresses import href
from pkmwiki.site.formatting import day, label, plural
from pkmwiki.site.graph_data import Tie
from pkmwiki.site.lists import Heading, paged
from pkmwiki.site.topic_pages import topic_context
from pkmwiki.site.view import Link, PageData, Routes, Row, View, area_address, list_address
from pkmwiki.text import message_anchor, normalise, width
from pkmwiki.topics.overview import article

# Up to this many claims are all shown on the page. With more, each area shows its best and leads on to the rest.
_SHOWN_IN_FULL = 40
_SHOWN_UNGROUPED = 6
_MAIN_AREAS = 6
_PREVIEWED = 3
_SHORT_LIST = 12
_NEIGHBOURS = 8
_LABEL_WIDTH = 15
_REASONS = {
    "role": "follows from",
    "inverse": "the reverse of",
    "symmetric": "holds both ways, given",
    "transitive": "follows from",
}


class Area(NamedTuple):
    """Claims under a heading such as Work."""

    heading: str
    rows: list[Row]
    total: int
    url: str  # of the full list, if `rows` is only a part


class Fact(NamedTuple):
    label: str
    values: list[Link]
    more: int


class Spoke(NamedTuple):
    link: Link
    x: int
    y: int
    kind: str  # one of graph_data.KINDS
    lines: list[str]  # of its label


def _most_informative_first(claims: Sequence[Claim], subject: str) -> list[Claim]:
    """First those that last, have a property, were repeated and are brief. Equal ones stay in order of date."""
    return sorted(
        claims,
        key=lambda claim: (
            claim.subject != subject,
            claim.kind in ("plan", "event"),
            not claim.predicate,
            -min(len(claim.evidence), 3),
            len(claim.text) > 110,
        ),
    )


def _live(view: View, key: str) -> list[Claim]:
    return [claim for claim in view.claims_about.get(key, ()) if claim.status in LIVE]


def _lists_of(view: View, key: str) -> tuple[str, str]:
    """The start of the addresses of the lists that continue an entity's page."""
    return "entities", view.addresses[key].removesuffix(".html").partition("/")[2]


def _best(claims: Sequence[Claim], subject: str) -> list[Claim]:
    """The few most informative claims, no two of which say the same."""
    chosen: list[tuple[Claim, set[str]]] = []
    for claim in _most_informative_first(claims, subject):
        words = set(normalise(claim.text).split())
        if all(len(words & other) < 0.6 * len(words | other) for _, other in chosen):
            chosen.append((claim, words))
        if len(chosen) == _PREVIEWED:
            break
    return [claim for claim, _ in chosen]


def area_previews(view: View, claims: Sequence[Claim], subject: str, *within: str) -> list[Area]:
    """Every area with a link to its list. Only the main ones show claims, so that a profile fits on one screen."""
    groups = view.by_area(claims)
    main = sorted(groups, key=lambda name: (name == "Other", -min(len(groups[name]), _PREVIEWED)))[:_MAIN_AREAS]
    rows = {name: list(map(view.row, _best(groups[name], subject))) for name in main}
    return [Area(name, rows.get(name, []), len(groups[name]), href(area_address(name, *within))) for name in groups]


def _areas(view: View, key: str, live: Sequence[Claim]) -> list[Area]:
    if len(live) > _SHOWN_IN_FULL:
        return area_previews(view, live, key, *_lists_of(view, key))
    groups = {"What is known": list(live)} if 0 < len(live) <= _SHOWN_UNGROUPED else view.by_area(live)
    return [Area(heading, list(map(view.row, claims)), len(claims), "") for heading, claims in groups.items()]


def _facts(view: View, key: str) -> list[Fact]:
    """The entity's properties, in the ontology's order."""
    values: dict[str, dict[str, Link]] = {name: {} for name in view.ontology.properties}
    for claim in view.claims_about.get(key, ()):
        if claim.subject == key and claim.status == "current" and (value := view.value(claim)):
            values.setdefault(claim.predicate, {}).setdefault(value.text.casefold(), value)
    values = {name: links for name, links in values.items() if list(links) != [view.title(key).casefold()]}
    found = [(name, list(links.values())) for name, links in values.items() if links]
    # A property with a value or two describes; one with dozens is a list, and goes first when room is short.
    kept = {name for name, _ in sorted(found, key=lambda pair: len(pair[1]) > _PREVIEWED)[:_SHORT_LIST]}
    return [
        Fact(view.predicate_label(name), links[:_PREVIEWED], len(links[_PREVIEWED:]))
        for name, links in found
        if name in kept
    ]


def _label_lines(name: str) -> list[str]:
    """Two lines at most. A longer name loses its middle, since names that start alike differ at their ends."""
    most = _LABEL_WIDTH if width(name) == len(name) else _LABEL_WIDTH // 2
    lines = textwrap.wrap(name, most)
    return lines if len(lines) <= 2 else [lines[0], f"…{name[1 - most :]}"]


def _neighbourhood(view: View, ties: Sequence[Tie]) -> list[Spoke]:
    nearest, spokes = ties[:_NEIGHBOURS], []
    for number, tie in enumerate(nearest):
        angle = 2 * math.pi * (number / len(nearest) + (0.25 if len(nearest) <= 2 else 0))
        x, y = round(150 + 102 * math.sin(angle)), round(112 - 78 * math.cos(angle))
        link = view.link(tie.other, tie.label)
        spokes.append(Spoke(link, x, y, tie.kind, _label_lines(link.text)))
    return spokes


def _inference(view: View, relation: Relation) -> dict[str, object]:
    return {
        "subject": view.link(relation.subject),
        "predicate": view.predicate_label(relation.predicate).lower(),
        "object": view.link(relation.object),
        "reason": _REASONS.get(relation.rule, relation.rule),
        "premises": view.rows(relation.premises),
    }


def _backlinks(view: View, entity: Entity, live: Sequence[Claim]) -> list[Link]:
    links = [
        view.link(claim.subject, view.predicate_label(claim.predicate).lower())
        for claim in live
        if claim.object == entity.id and claim.subject in view.entities
    ]
    return list(dict.fromkeys(links))


def _history(view: View, key: str) -> list[Claim]:
    return [claim for claim in view.claims_about.get(key, ()) if claim.status in RETIRED]


def _awaits_review(claim: Claim) -> bool:
    return claim.status == "proposed" and not claim.is_held_back


def _article(view: View, entity: Entity) -> dict[str, list[tuple[str, list[Link]]]]:
    """The chats are as this site shows them, so a sentence goes if a quote of its own is hidden or blanked."""
    chats = view.filed.get(entity.id, ())

    def sources(sentence: ArticleSentence, quotes: Sequence[tuple[Conversation, Quote]]) -> list[Link]:
        links = [Link(chat.label, f"{view.url(chat.key)}#{message_anchor(one.message)}") for chat, one in quotes]
        return list(dict.fromkeys((*map(view.link, sentence.claims), *links)))

    sections = article(entity, chats).items()
    return {name: [(one.text, sources(one, quotes)) for one, quotes in held] for name, held in sections}


def entity_page(view: View, key: str) -> PageData:
    entity, claims = view.entities[key], view.claims_about.get(key, [])
    live, history = _live(view, key), _history(view, key)
    chats = dict.fromkeys(conversation_key(e.source, e.conversation) for claim in claims for e in claim.evidence)
    seen_in = [chat for chat in chats if chat in view.conversations and key not in view.conversations[chat].topics]
    ties, strongest = view.graph.ties(key), dict[str, Tie]()
    for tie in ties:
        strongest.setdefault(tie.other, tie)
    related = [tie for tie in ties if tie.kind == "filed" and tie.other != ME]
    dates = [evidence.at for claim in claims for evidence in claim.evidence if evidence.at]
    playbooks = view.playbooks_by_name.get(entity.name.casefold(), ()) if key != ME else ()
    kind = Link(label(entity.type), href(list_address("types", entity.type)) if entity.type != "thing" else "")
    context = view.page_context(key) | {
        "entity": view.link(key),
        "kind": kind,
        "role": entity.role,
        "is_owner": key == ME,
        "aliases": entity.aliases,
        "first_seen": min(dates, default=None),
        "last_seen": max(dates, default=None),
        "lead": [(sentence.text, view.rows(sentence.claims)) for sentence in entity.lead],
        "article": _article(view, entity),
        "facts": _facts(view, key),
        "areas": _areas(view, key, live),
        "proposed": [view.row(claim) for claim in claims if _awaits_review(claim)][:_SHORT_LIST],
        "inferred": [_inference(view, relation) for relation in view.graph.inferred(key)],
        "backlinks": _backlinks(view, entity, live),
        "playbooks": [view.link(book) for book in playbooks if view.playbooks[book].status not in RETIRED],
        "conversations": [view.link(chat, day(view.conversations[chat].started_at)) for chat in seen_in[:6]],
        "conversation_count": len(seen_in),
        "spokes": _neighbourhood(view, list(strongest.values())),
        "neighbour_count": len(strongest),
        "topic": topic_context(view, key),
        "related": [view.link(tie.other, tie.label) for tie in related[:_SHORT_LIST]],
        "graph_url": f"{href('graph.html')}#{view.url(key).removeprefix(href(''))}",
        "history": [view.row(claim) for claim in history[:_SHOWN_IN_FULL]],
        "history_count": len(history),
        "history_url": href(list_address(*_lists_of(view, key), "history")) if len(history) > _SHOWN_IN_FULL else "",
    }
    if key in view.filed:
        return PageData("topics", "entity", entity.name, context, ("passages.js",))
    return PageData("entities", "entity", entity.name, context)


def continuation_routes(view: View) -> Routes:
    routes: Routes = {}
    for key, claims in view.claims_about.items():
        if len(claims) <= _SHOWN_IN_FULL:
            continue
        groups = view.by_area(_live(view, key))
        addresses = {area: area_address(area, *_lists_of(view, key)) for area in groups}
        filters = [Link(area, href(addresses[area]), total=len(group)) for area, group in groups.items()]
        heading = Heading("entities", "", "", "content/claims/", filters=filters, parent=view.link(key))
        for area, group in groups.items():
            intro = f"{plural(len(group), 'current claim')}, newest first."
            routes |= paged(addresses[area], heading._replace(title=area, intro=intro), group, view.row)
        if len(history := _history(view, key)) > _SHOWN_IN_FULL:
            heading = heading._replace(title="History", intro="Claims that no longer hold.")
            routes |= paged(list_address(*_lists_of(view, key), "history"), heading, history, view.row)
    return routes
