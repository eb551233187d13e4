"""The graph of entities, and the relations that follow from what was said."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from pkmwiki.model import ME, Claim, Entity, Relation
from pkmwiki.ontology import Ontology, Property

if TYPE_CHECKING:
    import networkx

# A chain of n links implies n² relations. Past this length they tell a reader nothing.
MAX_CHAIN = 8
FAMILY = "Family and friends"

Edges = dict[tuple[str, str], str]  # (subject, object): the id of the claim that states it


def stated_edges(claims: Iterable[Claim], ontology: Ontology) -> dict[tuple[str, str], Edges]:
    """The relations that current claims state, by scope and predicate."""
    edges: dict[tuple[str, str], Edges] = defaultdict(dict)
    relations = {name for name, found in ontology.properties.items() if found.is_relation}
    for claim in claims:
        if claim.predicate in relations and claim.status == "current":
            known, ends = edges[claim.scope, claim.predicate], (claim.subject, claim.object)
            known[ends] = min(claim.id, known.get(ends, claim.id))
    return dict(edges)


def with_mirrored(edges: dict[tuple[str, str], Edges], scope: str, relation: Property) -> Edges:
    """A relation's edges, with those that were stated from the other end."""
    back = edges.get((scope, relation.name if relation.symmetric else relation.inverse), {})
    return {(end, start): claim for (start, end), claim in back.items()} | edges.get((scope, relation.name), {})


def infer(claims: Iterable[Claim], entities: Iterable[Entity], ontology: Ontology) -> list[Entity]:
    """Give each entity the relations that follow, for it, from the current claims of its own scope."""
    entities = list(entities)
    scopes = {entity.id: entity.scope for entity in entities}
    inferred: dict[str, list[Relation]] = defaultdict(list)
    for scope, relation in _consequences(claims, ontology):
        if scopes.get(relation.subject) == scope:
            inferred[relation.subject].append(relation)
    found = [(entity, tuple(sorted(inferred.get(entity.id, ())))) for entity in entities]
    return [entity if entity.inferred == new else entity._replace(inferred=new) for entity, new in found]


def forms_chains(predicate: str, ontology: Ontology) -> bool:
    found = ontology.properties.get(predicate)
    return bool(found and (found.transitive or (found.inverse and ontology.properties[found.inverse].transitive)))


def _family_ties(claims: Iterable[Claim], ontology: Ontology) -> dict[tuple[str, str], Edges]:
    """The relations that a role implies: "my mom Greta lives in Bergen" also says that Greta is a parent.

    A relation with a single value is left out, since nothing would retire it when a later claim names another.
    """
    family = [one for one in ontology.properties.values() if one.is_relation and one.area == FAMILY and not one.single]
    by_role = {noun: relation for relation in family for noun in relation.nouns}
    ties: dict[tuple[str, str], Edges] = defaultdict(dict)
    for claim in sorted((one for one in claims if one.status == "current" and one.mentions), key=lambda one: one.id):
        first = claim.mentions[0]
        relation = by_role.get(first.role) if first.named and first.type == "person" else None
        if relation and not claim.speaker and ME in claim.entities and claim.reading.about in ("", first.name):
            relative = next((one for one in claim.entities if one != ME), ME)
            if relative != ME:
                ties[claim.scope, relation.name].setdefault((ME, relative), claim.id)
    return ties


def _consequences(claims: Iterable[Claim], ontology: Ontology) -> Iterator[tuple[str, Relation]]:
    claims = list(claims)
    edges = stated_edges(claims, ontology)
    for (scope, name), ties in _family_ties(claims, ontology).items():
        relation = ontology.properties[name]
        known = with_mirrored(edges, scope, relation)
        for (start, end), claim in ties.items():
            if (start, end) not in known:
                yield scope, Relation(start, name, end, "role", (claim,))
                if back := name if relation.symmetric else relation.inverse:
                    yield scope, Relation(end, back, start, "role", (claim,))
    in_play = {(scope, end) for scope, name in edges for end in (name, ontology.properties[name].inverse) if end}
    for scope, name in in_play:
        relation, stated = ontology.properties[name], edges.get((scope, name), {})
        direct = with_mirrored(edges, scope, relation)
        rule = "symmetric" if relation.symmetric else "inverse"
        for (start, end), claim in direct.items():
            if (start, end) not in stated:
                yield scope, Relation(start, name, end, rule, (claim,))
        if relation.transitive:
            for start, end, premises in _chains(direct):
                yield scope, Relation(start, name, end, "transitive", premises)


def _chains(edges: Edges) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The ends of each shortest path of two or more links, with the claims along it."""
    middles = {start for start, _ in edges} & {end for _, end in edges}
    if not middles:
        return
    import networkx

    graph: networkx.DiGraph[str] = networkx.DiGraph(sorted(edges))
    for start in sorted({start for start, end in edges if end in middles}):
        for end, path in networkx.single_source_shortest_path(graph, start, cutoff=MAX_CHAIN).items():
            if len(path) > 2:
                yield start, end, tuple(edges[link] for link in pairwise(path))


def build_graph(claims: Sequence[Claim], entities: Sequence[Entity], ontology: Ontology) -> networkx.MultiDiGraph[str]:
    """A node for each entity, and an edge for each current relation between two of them.

    A node has `name`, `type`, `types`, `scope` and `attributes` (a list of values by property). An edge has
    `predicate`, `scope`, `premises` (claim ids) and `rule`, which is empty for a stated relation.
    """
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for entity in sorted(entities):
        types = ontology.ancestors(entity.type)
        graph.add_node(entity.id, name=entity.name, type=entity.type, types=types, scope=entity.scope, attributes={})
    for claim in sorted(claims, key=lambda claim: claim.id):
        found = ontology.properties.get(claim.predicate) if claim.predicate else None
        if found and not found.is_relation and claim.status == "current" and claim.subject in graph:
            graph.nodes[claim.subject]["attributes"].setdefault(claim.predicate, []).append(claim.object)
    edges = stated_edges(claims, ontology)
    stated = [
        (scope, Relation(start, name, end, "", (claim,)))
        for (scope, name), known in edges.items()
        for (start, end), claim in known.items()
    ]
    for scope, (start, name, end, rule, premises) in sorted([*stated, *_consequences(claims, ontology)]):
        if start in graph and end in graph:
            graph.add_edge(start, end, predicate=name, scope=scope, rule=rule, premises=premises)
    return graph
