"""The pages that look across the wiki: review, ontology and run history."""

from functools import partial

from pkmwiki.site.addresses import href, numbered
from pkmwiki.site.formatting import label
from pkmwiki.site.home_page import home_page
from pkmwiki.site.lists import PAGE_SIZE, claims_by_predicate, entities_by_type, on_page, page_count, pager
from pkmwiki.site.timeline import changes_in, timeline_routes
from pkmwiki.site.topic_pages import topics_page
from pkmwiki.site.view import Link, PageData, Routes, View, list_address

_GRAPH_SCRIPTS = ("vendor/force-graph.min.js", "graph-data.js", "graph.js")


def _review(view: View) -> PageData:
    disputes = []
    seen: set[str] = set()
    for claim in view.claims_by_date:
        if claim.status == "disputed" and claim.id not in seen:
            seen.update((claim.id, *claim.disputes))
            disputes.append(view.rows((claim.id, *claim.disputes)))
    proposed = [claim for claim in view.claims_by_date if claim.status == "proposed" and not claim.is_held_back]
    urls = {page.path: view.url(key) for key, page in view.selection.pages.items()}
    errors_first = sorted(view.checks.problems, key=lambda problem: problem.severity)
    problems = view.selection.problems(errors_first, PAGE_SIZE)
    context = {
        "path": "content/claims/",
        "disputes": disputes[:PAGE_SIZE],
        "all_disputed": href(list_address("claims", "disputed")) if len(disputes) > PAGE_SIZE else "",
        "proposed": [view.row(claim) for claim in proposed[:PAGE_SIZE]],
        "all_proposed": href(list_address("claims", "proposed")) if len(proposed) > PAGE_SIZE else "",
        "playbooks": [view.link(key, "playbook") for key, book in view.playbooks.items() if book.status == "proposed"],
        "problems": [(problem, urls.get(problem.path, "")) for problem in problems],
        "more_problems": len(view.checks.problems) - len(problems),
    }
    return PageData("review", "review", "Needs a look", context)


def _ontology(view: View) -> PageData:
    ontology, members, uses = view.ontology, entities_by_type(view), claims_by_predicate(view)

    def branch(name: str) -> dict[str, object]:
        count = len(members.get(name, ()))
        url = href(list_address("types", name)) if count else ""
        below = [other for other in ontology.types if ontology.ancestors(other)[1:2] == (name,)]
        link = Link(label(name), url, family=view.family(name), total=count)
        return {"link": link, "children": [branch(other) for other in below]}

    properties = []
    # A family such as `favorite_*` lists none of its members, so those in use are added.
    for name in dict.fromkeys([*ontology.properties, *sorted(name for name in uses if name in ontology.properties)]):
        found = ontology.properties[name]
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
    return PageData("ontology", "ontology", "Ontology", context)


def _runs(view: View, number: int) -> PageData:
    undone = {run.undoes for run in view.history}
    runs = [
        {
            "id": run.id,
            "command": run.command,
            "at": run.at,
            "counts": [(name, count) for name, count in run.counts.items() if count],
            "is_undone": run.id in undone,
        }
        for run in on_page(view.history[::-1], number)
    ]
    context = {"path": "content/ledger/", "runs": runs, "pager": pager("runs.html", number, page_count(view.history))}
    return PageData("runs", "runs", "Run history", context)


def overview_routes(view: View) -> Routes:
    changes = changes_in(view)
    routes: Routes = timeline_routes(view, changes) | {
        "index.html": partial(home_page, view, changes),
        "ontology.html": partial(_ontology, view),
        "graph.html": lambda: PageData("graph", "graph", "Graph", {"path": "content/entities/"}, _GRAPH_SCRIPTS),
        "search.html": lambda: PageData("search", "search", "Search", {}, ("search-dates.js", "search.js")),
    }
    if not view.public:
        routes["review.html"] = partial(_review, view)
    if view.filed:
        routes["topics.html"] = partial(topics_page, view)
    for number in range(1, page_count(view.history) + 1 if view.history else 0):
        routes[numbered("runs.html", number)] = partial(_runs, view, number)
    return routes
