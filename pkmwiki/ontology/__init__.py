"""The types, properties and areas that a wiki knows, loaded from YAML and validated."""

from pkmwiki.ontology.loading import RESERVED_KEYS, load_ontology
from pkmwiki.ontology.schema import CANDIDATE, THING, Area, Datatype, EntityType, Ontology, Property

__all__ = [
    "CANDIDATE",
    "RESERVED_KEYS",
    "THING",
    "Area",
    "Datatype",
    "EntityType",
    "Ontology",
    "Property",
    "load_ontology",
]
