"""Walk the graph from one entity, as far as one reader may see it."""

from pathlib import Path
from typing import Any

import networkx

from pkmwiki.actions.looking.lookup import find, visible
from pkmwiki.actions.session import Session
from pkmwiki.errors import PkmwikiError
from pkmwiki.model import ME, Viewer
from pkmwiki.reasoning.graph import build_graph
from pkmwiki.store.store import Store


def visible_graph(store: Store, viewer: Viewer) -> "networkx.MultiDiGraph[str]":
    claims, entities = ([page.record for page in visible(store, kind, viewer)] for kind in ("claim", "entity"))
    return build_graph(claims, entities, store.ontology)


def related(root: Path, name: str, viewer: Viewer, relation: str | None, depth: int) -> list[dict[str, Any]]:
    """The relations within `depth` steps, in either direction, nearest first. Each has the claims that it rests on."""
    store = Session(root).read()
    if relation and relation not in store.ontology.properties:
        known = ", ".join(sorted(key for key, found in store.ontology.properties.items() if found.is_relation))
        raise PkmwikiError(f"there is no relation {relation!r}; the ontology has {known}")
    start, graph = find(store, name, ("entity",), viewer).id, visible_graph(store, viewer)
    edges = [edge for edge in graph.edges(data=True) if relation in (None, edge[2]["predicate"])]
    # Nearly everything is tied to the owner, so a walk ends there.
    ways: networkx.DiGraph[str] = networkx.DiGraph()
    ways.add_node(start)
    ways.add_edges_from((a, b) for edge in edges for a, b in (edge[:2], edge[1::-1]) if a != ME or a == start)
    steps = networkx.single_source_shortest_path_length(ways, start, cutoff=depth - 1)
    steps = {key: count for key, count in steps.items() if key != ME or key == start}
    rows: dict[tuple[object, ...], dict[str, Any]] = {}
    # One claim read from its two ends is one fact: the stated form is kept, or with a `relation`, the one asked for.
    for subject, other, data in sorted(edges, key=lambda edge: (bool(edge[2]["rule"]), edge[:2])):
        if near := [steps[end] for end in (subject, other) if end in steps]:
            row = {
                "subject": {"id": subject, **{key: graph.nodes[subject][key] for key in ("name", "type")}},
                "predicate": data["predicate"],
                "object": {"id": other, **{key: graph.nodes[other][key] for key in ("name", "type")}},
                "inferred": bool(data["rule"]),
                "claims": list(data["premises"]),
                "steps": min(near) + 1,
            }
            inverse = store.ontology.properties[data["predicate"]].inverse
            names = frozenset({data["predicate"], inverse})
            rows.setdefault((frozenset({subject, other}), names, frozenset(data["premises"])), row)
    return sorted(rows.values(), key=lambda row: (row["steps"], row["predicate"], row["subject"]["id"]))
