"""Check the graph against the ontology.

An error is something that only a hand edit can cause. Whatever a chat can cause is a warning, because people do
contradict themselves, and an import must never leave a wiki that fails its check.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pkmwiki.model import Claim, Entity, Problem
from pkmwiki.ontology import Ontology
from pkmwiki.reasoning.graph import stated_edges, with_mirrored
from pkmwiki.reasoning.referents import name_key


def check_graph(claims: Sequence[Claim], entities: Sequence[Entity], ontology: Ontology) -> list[Problem]:
    by_id = {entity.id: entity for entity in entities}
    problems = [
        Problem("error", "unknown-type", f"the ontology has no type `{entity.type}`", entity.id)
        for entity in entities
        if entity.type not in ontology.types
    ]
    for claim in claims:
        problems += _claim_problems(claim, by_id, ontology)
    current = [claim for claim in claims if claim.status == "current" and claim.predicate in ontology.properties]
    problems += _several_values(current, by_id, ontology)
    problems += _disjoint_uses(current, by_id, ontology)
    problems += _cycles(current, by_id, ontology)
    return sorted(set(problems), key=lambda problem: (problem.path, problem))


def _claim_problems(claim: Claim, by_id: Mapping[str, Entity], ontology: Ontology) -> Iterator[Problem]:
    found = ontology.properties.get(claim.predicate)
    linked = {claim.subject, *claim.entities, *([claim.object] if found and found.is_relation else [])}
    missing = [entity_id for entity_id in linked if entity_id not in by_id]
    for entity_id in missing:
        yield Problem("error", "dangling-entity", f"there is no entity `{entity_id}`", claim.id)
    if claim.predicate and not found:
        yield Problem("error", "unknown-predicate", f"the ontology has no property `{claim.predicate}`", claim.id)
    if not found or missing:
        return
    subject_type, value = by_id[claim.subject].type, by_id[claim.object].type if found.is_relation else claim.object
    if fault := ontology.fault(found, subject_type, value):
        in_domain = ontology.may_be(subject_type, found.domain)
        code = "wrong-domain" if not in_domain else "wrong-range" if found.is_relation else "wrong-datatype"
        yield Problem("error", code, fault, claim.id)


def _name(entity_id: str, by_id: Mapping[str, Entity]) -> str:
    return by_id[entity_id].name if entity_id in by_id else entity_id


def _several_values(claims: Sequence[Claim], by_id: Mapping[str, Entity], ontology: Ontology) -> Iterator[Problem]:
    values: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for claim in claims:
        found = ontology.properties[claim.predicate]
        if found.single:
            values[claim.scope, claim.subject, found.name].add(claim.object)
        back = found if found.symmetric else ontology.properties.get(found.inverse)
        if back and back.single:
            values[claim.scope, claim.object, back.name].add(claim.subject)
    for (_, subject, predicate), held in values.items():
        if len(set(map(name_key, held))) > 1:
            names = ", ".join(sorted(_name(value, by_id) for value in held))
            yield Problem("warning", "several-values", f"`{predicate}` allows one value, but has: {names}", subject)


def _disjoint_uses(claims: Sequence[Claim], by_id: Mapping[str, Entity], ontology: Ontology) -> Iterator[Problem]:
    """A thing of a vague type may fit each property alone, yet not all of them at once."""
    needs: dict[tuple[str, str], dict[tuple[str, ...], str]] = defaultdict(dict)
    for claim in sorted(claims, key=lambda claim: claim.predicate):
        found = ontology.properties[claim.predicate]
        needs[claim.scope, claim.subject].setdefault(found.domain, found.name)
        if found.is_relation:
            needs[claim.scope, claim.object].setdefault(found.range, found.name)
    for (_, entity_id), wanted in needs.items():
        for one in wanted:
            for other in wanted:
                if one < other and all(ontology.are_disjoint(a, b) for a in one for b in other):
                    message = (
                        f"{_name(entity_id, by_id)} cannot be both {' or '.join(one)} (for `{wanted[one]}`) "
                        f"and {' or '.join(other)} (for `{wanted[other]}`)"
                    )
                    yield Problem("warning", "disjoint-types", message, entity_id)


def _cycles(claims: Sequence[Claim], by_id: Mapping[str, Entity], ontology: Ontology) -> Iterator[Problem]:
    edges = stated_edges(claims, ontology)
    for scope, name in edges:
        relation = ontology.properties[name]
        # Both ends of an inverse pair close the same circles, so one of them reports.
        if not relation.acyclic or ((scope, relation.inverse) in edges and relation.inverse < name):
            continue
        import networkx

        links = with_mirrored(edges, scope, relation)
        graph: networkx.DiGraph[str] = networkx.DiGraph(sorted(links))
        for knot in networkx.strongly_connected_components(graph):
            start = min(knot)
            if len(knot) > 1 or graph.has_edge(start, start):
                inside = [(one, other) for one in sorted(knot) for other in graph[one] if other in knot]
                cycle = networkx.find_cycle(networkx.DiGraph(inside), start)
                path = " → ".join(_name(one, by_id) for one, *_ in [*cycle, cycle[0]])
                yield Problem("warning", "cycle", f"`{name}` goes in a circle: {path}", links[cycle[0][:2]])
