"""The pages that look across the wiki: home, review, timeline, ontology and run history."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import LIVE, ME, RETIRED, Claim
from pkmwiki.site import entity_page
from pkmwiki.site.addresses import href, numbered
from pkmwiki.site.formatting import label, month
from pkmwiki.site.lists import PAGE_SIZE, claims_by_predicate, entities_by_type, on_page, page_count, pager
from pkmwiki.site.view import Draft, Link, Routes, View, list_address

_ENTITIES_AT_HOME = 6
_MONTHS_IN_CHART = 36
_GRAPH_SCRIPTS = ("vendor/force-graph.min.js", "graph-data.js", "graph.js")


class Change(NamedTuple):
    at: str
    claim: Claim
    action: str  # learned, changed, or the status that it was retired with


def _changes(view: View) -> list[Change]:
    """Newest first. A claim that was replaced is part of its successor's change."""
    changes = []
    for claim in view.dated:
        action = "changed" if any(key in view.claims for key in claim.supersedes) else "learned"
        changes.append(Change(claim.said_at or "", claim, action))
        if claim.status in RETIRED and claim.retired_at and not any(key in view.claims for key in claim.superseded_by):
            changes.append(Change(claim.retired_at, claim, claim.status))
    return sorted(changes, key=lambda change: change.at, reverse=True)


def _shown(view: View, change: Change) -> dict[str, object]:
    replaced = view.rows(change.claim.supersedes[:3]) if change.action == "changed" else []
    return {"at": change.at, "action": change.action, "claim": view.row(change.claim), "replaced": replaced}


def _main_entities(view: View, *families: str) -> list[Link]:
    chosen = (key for key in view.ranked_entities if key != ME and view.weights[key] and _is_among(view, key, families))
    return [view.link(key) for key in islice(chosen, _ENTITIES_AT_HOME)]


def _is_among(view: View, key: str, families: Sequence[str]) -> bool:
    """An organisation counts only if the owner works or studies there, which leaves out shops and banks."""
    kind = view.entities[key].type
    family = view.family(kind)
    if family not in families or family != "organization" or view.ontology.is_a(kind, ("project",)):
        return family in families
    work = view.ontology.properties["works_at"].area
    own = (claim for claim in view.about[key] if claim.status in LIVE and ME in claim.entities)
    return any(claim.area == work or claim.predicate == "studies_at" for claim in own)


def _home(view: View, changes: Sequence[Change]) -> Draft:
    me = view.entities.get(ME)
    latest: dict[str, Change] = {}
    for change in changes:
        if change.at and change.claim.status != "proposed":
            latest.setdefault(change.claim.id, change)
    dated = list(latest.values())
    # Corrections say more than additions, so the latest of them are always among the changes shown.
    corrections = [change for change in dated if change.action != "learned"][:2]
    lately = corrections + [change for change in dated[:6] if change not in corrections][: 4 - len(corrections)]
    statuses = Counter(claim.status for claim in view.dated if not claim.is_held_back)
    context = {
        "me": view.link(ME) if me else None,
        "named": bool(me and me.name.casefold() != "me"),
        "public": view.public,
        "path": view.page_context(ME)["path"] if me else "content/",
        "counts": {
            "claims": len(view.live),
            "entities": len(view.entities),
            "playbooks": len(view.playbooks),
            "conversations": len(view.conversations),
            "notes": len(view.notes),
        },
        "updated_at": view.dated[0].said_at if view.dated else None,
        "facts": entity_page.facts(view, ME, 8) if me else [],
        "topics": entity_page.teasers(view, view.live, ME, partial(list_address, "topics")),
        "people": _main_entities(view, "person", "pet"),
        "projects": _main_entities(view, "project", "organization"),
        "changes": [_shown(view, change) for change in sorted(lately, key=lambda change: change.at, reverse=True)],
        "disputed": statuses["disputed"],
        "proposed": statuses["proposed"] + sum(book.status == "proposed" for book in view.playbooks.values()),
        "problems": view.findings.quick_count(),
    }
    return Draft("index", "home", "Home", context)


def _review(view: View) -> Draft:
    disputes = []
    seen: set[str] = set()
    for claim in view.dated:
        if claim.status == "disputed" and claim.id not in seen:
            seen.update((claim.id, *claim.disputes))
            disputes.append(view.rows((claim.id, *claim.disputes)))
    proposed = [claim for claim in view.dated if claim.status == "proposed" and not claim.is_held_back]
    urls = {page.path: view.url(key) for key, page in view.selection.pages.items()}
    errors_first = sorted(view.findings.problems, key=lambda problem: problem.severity)
    problems = view.selection.problems(errors_first, PAGE_SIZE)
    context = {
        "path": "content/claims/",
        "disputes": disputes[:PAGE_SIZE],
        "all_disputed": href(list_address("claims", "disputed")) if len(disputes) > PAGE_SIZE else "",
        "proposed": [view.row(claim) for claim in proposed[:PAGE_SIZE]],
        "all_proposed": href(list_address("claims", "proposed")) if len(proposed) > PAGE_SIZE else "",
        "playbooks": [view.link(key, "playbook") for key, book in view.playbooks.items() if book.status == "proposed"],
        "problems": [(problem, urls.get(problem.path, "")) for problem in problems],
        "more_problems": len(view.findings.problems) - len(problems),
    }
    return Draft("review", "review", "Needs a look", context)


def _timeline(view: View, changes: Sequence[Change], months: Sequence[Link], number: int) -> Draft:
    groups = []
    for name, group in groupby(on_page(changes, number), key=lambda change: local_day(change.at)[:7]):
        days = [
            (at, [_shown(view, c) for c in same])
            for at, same in groupby(group, key=lambda change: local_day(change.at))
        ]
        groups.append({"anchor": f"in-{name or 'undated'}", "name": month(name), "days": days})
    context = {
        "path": "content/claims/",
        "months": months,
        "groups": groups,
        "pager": pager("timeline.html", number, page_count(changes)),
    }
    return Draft("timeline", "timeline", "Timeline" if number == 1 else f"Timeline, page {number}", context)


def _months(changes: Sequence[Change]) -> list[Link]:
    """The latest months, oldest first, each leading to the page where it starts."""
    months, position = [], 0
    for name, group in groupby(changes, key=lambda change: local_day(change.at)[:7]):
        count = len(list(group))
        if name:
            url = href(numbered("timeline.html", position // PAGE_SIZE + 1))
            months.append(Link(month(name), f"{url}#in-{name}", total=count))
        position += count
    return months[:_MONTHS_IN_CHART][::-1]


def _ontology(view: View) -> Draft:
    ontology, members, uses = view.ontology, entities_by_type(view), claims_by_predicate(view)

    def branch(name: str) -> dict[str, object]:
        count = len(members.get(name, ()))
        url = href(list_address("types", name)) if count else ""
        below = [other for other in ontology.types if ontology.ancestors(other)[1:2] == (name,)]
        link = Link(label(name), url, family=view.family(name), total=count)
        return {"link": link, "children": [branch(other) for other in below]}

    properties = []
    for name, found in ontology.properties.items():
        count = len(uses.get(name, ()))
        traits = [trait for trait in ("symmetric", "transitive") if getattr(found, trait)]
        traits += ["one value"] * found.single + [f"inverse of {found.inverse}"] * bool(found.inverse)
        properties.append(
            {
                "link": Link(name, href(list_address("properties", name)) if count else "", total=count),
                "is_relation": found.is_relation,
                "domain": ", ".join(found.domain),
                "range": ", ".join(found.range) or found.datatype,
                "traits": ", ".join(traits),
            }
        )
    context = {"path": "ontology.yaml", "types": branch("thing")["children"], "properties": properties}
    return Draft("ontology", "ontology", "Ontology", context)


def _runs(view: View, number: int) -> Draft:
    runs = [
        {"command": run.command, "at": run.at, "counts": [(name, n) for name, n in run.counts.items() if n]}
        for run in on_page(view.history[::-1], number)
    ]
    context = {"path": "content/ledger/", "runs": runs, "pager": pager("runs.html", number, page_count(view.history))}
    return Draft("runs", "runs", "Run history", context)


def overview_routes(view: View) -> Routes:
    changes = _changes(view)
    months = _months(changes)
    routes: Routes = {
        "index.html": partial(_home, view, changes),
        "ontology.html": partial(_ontology, view),
        "graph.html": lambda: Draft("graph", "graph", "Graph", {"path": "content/entities/"}, _GRAPH_SCRIPTS),
        "search.html": lambda: Draft("search", "search", "Search", {}, ("search.js",)),
    }
    if not view.public:
        routes["review.html"] = partial(_review, view)
    for number in range(1, page_count(changes) + 1):
        routes[numbered("timeline.html", number)] = partial(_timeline, view, changes, months, number)
    for number in range(1, page_count(view.history) + 1 if view.history else 0):
        routes[numbered("runs.html", number)] = partial(_runs, view, number)
    return routes
