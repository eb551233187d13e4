"""The wiki as Turtle: entities with schema.org types, and claims with PROV evidence."""

from collections.abc import Iterator
from urllib.parse import quote

from rdflib import OWL, PROV, RDF, RDFS, SDO, XSD, Graph, Literal, Namespace, URIRef
from rdflib.term import Node

from pkmwiki.actions.looking.lookup import visible
from pkmwiki.actions.looking.relations import visible_graph
from pkmwiki.model import Claim, Conversation, Viewer
from pkmwiki.ontology import Ontology
from pkmwiki.store import keys
from pkmwiki.store.store import Store

Triple = tuple[Node, Node, Node]
TERMS = Namespace("urn:pkmwiki:terms:")
# A type that is not listed, such as one of the wiki's own, takes those of its ancestors.
_SCHEMA_TYPES = {
    "thing": SDO.Thing,
    "person": SDO.Person,
    "organization": SDO.Organization,
    "company": SDO.Corporation,
    "school": SDO.EducationalOrganization,
    "place": SDO.Place,
    "home": SDO.Accommodation,
    "project": SDO.Project,
    "tool": SDO.Product,
    "file": SDO.DigitalDocument,
    "event": SDO.Event,
    "vehicle": SDO.Vehicle,
    "product": SDO.Product,
    "medicine": SDO.Drug,
    "work": SDO.CreativeWork,
}
_SCHEMA_PROPERTIES = {
    "works_at": SDO.worksFor,
    "lives_in": SDO.homeLocation,
    "located_in": SDO.location,
    "job_title": SDO.jobTitle,
    "sibling": SDO.sibling,
    "parent": SDO.parent,
    "child": SDO.children,
    "colleague": SDO.colleague,
    "email": SDO.email,
    "member_of": SDO.memberOf,
    "friend": SDO.knows,
    "part_of": SDO.isPartOf,
}


def as_turtle(store: Store, viewer: Viewer) -> str:
    """Only what holds now is stated as a triple of its own. Every claim is described, with its status."""
    rdf, graph = Graph(), visible_graph(store, viewer)
    rdf.bind("pkm", TERMS)
    for page in visible(store, "entity", viewer):
        entity, node = page.record, _page(page.id)
        rdf.add((node, SDO.name, Literal(entity.name)))
        rdf += ((node, SDO.alternateName, Literal(alias)) for alias in entity.aliases)
        for name in store.ontology.ancestors(entity.type):
            rdf += ((node, RDF.type, kind) for kind in (_term(name.title()), _SCHEMA_TYPES.get(name)) if kind)
        for name, values in graph.nodes[page.id]["attributes"].items():
            rdf += ((node, predicate, Literal(value)) for predicate in _predicates(name) for value in values)
    for start, end, name in graph.edges(data="predicate"):
        rdf += ((_page(start), predicate, _page(end)) for predicate in _predicates(name))
    chats = {page.id: page.record for page in visible(store, "conversation", viewer)}
    shown = {*graph, *chats, *(page.id for page in visible(store, "claim", viewer))}
    for chat in chats.values():
        rdf += _chat(chat, shown)
    for page in visible(store, "claim", viewer):
        rdf += _claim(page.record, shown)
    rdf += _schema(store.ontology)
    return rdf.serialize(format="turtle")


def _page(key: str, fragment: str = "") -> URIRef:
    return URIRef(f"urn:pkmwiki:{quote(key, errors='replace')}" + f"#{quote(fragment)}" * bool(fragment))


def _term(name: str) -> URIRef:
    return TERMS[quote(name)]


def _predicates(name: str) -> list[URIRef]:
    return [_term(name), *filter(None, [_SCHEMA_PROPERTIES.get(name)])]


def _moment(at: str) -> Literal:
    return Literal(str(at), datatype=XSD.dateTime)


def _chat(chat: Conversation, shown: set[str]) -> Iterator[Triple]:
    node = _page(chat.key)
    yield from ((node, RDF.type, kind) for kind in (SDO.Conversation, PROV.Entity))
    yield node, SDO.name, Literal(chat.label)
    yield from ((node, SDO.about, _page(topic)) for topic in chat.topics if topic in shown)
    if chat.started_at:
        yield node, SDO.dateCreated, _moment(chat.started_at)


def _claim(claim: Claim, shown: set[str]) -> Iterator[Triple]:
    node = _page(claim.id)
    yield from ((node, RDF.type, kind) for kind in (SDO.Claim, PROV.Entity))
    yield node, SDO.text, Literal(claim.text)
    yield node, TERMS.status, Literal(claim.status)
    yield from ((node, SDO.about, _page(key)) for key in claim.entities if key in shown)
    yield from ((node, PROV.wasRevisionOf, _page(key)) for key in claim.supersedes if key in shown)
    for predicate, at in ((PROV.generatedAtTime, claim.said_at), (PROV.invalidatedAtTime, claim.retired_at)):
        if at:
            yield node, predicate, _moment(at)
    for number, said in enumerate(claim.evidence, 1):
        words = _page(claim.id, f"quote-{number}")
        yield node, PROV.wasDerivedFrom, words
        yield from ((words, RDF.type, kind) for kind in (SDO.Quotation, PROV.Entity))
        yield words, PROV.value, Literal(said.quote)
        yield words, TERMS.role, Literal(said.role)
        if keys.source(said) in shown:
            yield words, PROV.wasQuotedFrom, _page(keys.source(said))
            yield words, TERMS.message, Literal(said.message)


def _schema(ontology: Ontology) -> Iterator[Triple]:
    for name in ontology.types:
        yield _term(name.title()), RDF.type, RDFS.Class
        others = (other for other in ontology.ancestors(name) if other != name)
        yield from ((_term(name.title()), RDFS.subClassOf, _term(other.title())) for other in others)
    for name, found in ontology.properties.items():
        if found.inverse:
            yield _term(name), OWL.inverseOf, _term(found.inverse)
