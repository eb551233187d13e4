"""The types, properties and topics that a wiki knows, loaded from YAML and validated."""

from pkmwiki.ontology.loading import RESERVED_KEYS, load_ontology
from pkmwiki.ontology.schema import CANDIDATE, THING, Datatype, EntityType, Ontology, Property, Topic

__all__ = [
    "CANDIDATE",
    "RESERVED_KEYS",
    "THING",
    "Datatype",
    "EntityType",
    "Ontology",
    "Property",
    "Topic",
    "load_ontology",
]
