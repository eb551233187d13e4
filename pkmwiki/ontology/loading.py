"""Turn the declarations of the bundled ontology and of a wiki's own into a validated Ontology."""

import re
from collections.abc import Mapping
from pathlib import Path

from pkmwiki import yamlio
from pkmwiki.bundled import bundled
from pkmwiki.model import KINDS
from pkmwiki.ontology.entries import Declarations, Entry, unknown
from pkmwiki.ontology.schema import BASES, THING, Area, Datatype, EntityType, Ontology, Property, lineage
from pkmwiki.text import digest

# Properties are flat keys in an entity page's frontmatter, beside these.
RESERVED_KEYS = frozenset(
    {"id", "name", "title", "type", "aliases", "scope", "visibility", "tags", "role", "redirect", "cssclasses"}
    | {"part_of_page"}
)


def load_ontology(extension: Path | None = None) -> Ontology:
    """The bundled ontology, extended by a wiki's own file if that exists. A fault raises FileError."""
    declared = Declarations()
    for path in (bundled("ontology.yaml"), extension):
        if path is not None and (path is not extension or path.exists()):
            declared.add(yamlio.load_file(path), str(path))
    areas = _areas(declared.sections["topics"])
    headings = [area.heading for area in areas]
    types = _types(declared, headings)
    datatypes = {base: Datatype(base, base) for base in BASES}
    datatypes |= {name: _datatype(entry) for name, entry in declared.sections["datatypes"].items()}
    properties = _properties(declared, types, datatypes, headings)
    disjoint, roles = tuple(declared.groups["disjoint"]), tuple(declared.groups["overlapping_roles"])
    content = (types, properties, datatypes, disjoint, roles, areas)
    return Ontology(*content, fingerprint=digest(repr(content), length=16))


def _areas(entries: Mapping[str, Entry]) -> tuple[Area, ...]:
    areas = [
        Area(name, tuple(map(str.casefold, entry.many("words"))), entry.among("kinds", KINDS, "kind"))
        for name, entry in entries.items()
    ]
    # The heading that takes the rest stays last, after any that an extension adds.
    return tuple(sorted(areas, key=lambda area: area.heading == "Other"))


def _types(declared: Declarations, headings: list[str]) -> dict[str, EntityType]:
    entries, types = declared.sections["types"], {}
    for name, entry in entries.items():
        _check_name(entry, name)
        parents = entry.among("parent", entries, "type") or (() if name == THING else (THING,))
        entry.among("topic", headings, "topic")
        types[name] = EntityType(name, parents, tuple(map(str.casefold, entry.many("nouns"))), entry.one("topic"))
    for group, origin in declared.groups["disjoint"].items():
        for name in group:
            if name not in types:
                raise origin.error(f"`disjoint`: {unknown('type', name, types)}")
    # The file read last is the likeliest to be at fault, so its entries are blamed first.
    for entry in sorted(entries.values(), key=lambda entry: entry.origin.path == str(bundled("ontology.yaml"))):
        if any(entry.name in lineage(parent, types) for parent in types[entry.name].parents):
            raise entry.error("parent", "it is its own ancestor")
        ancestors = lineage(entry.name, types)
        for group, origin in declared.groups["disjoint"].items():
            if len(both := [name for name in group if name in ancestors]) > 1:
                cause = f"nothing can be a `{entry.name}`, because `{both[0]}` and `{both[1]}` are disjoint"
                blame_group = origin.path != entry.origin.path and entry.origin.path == str(bundled("ontology.yaml"))
                raise origin.error(cause) if blame_group else entry.error("parent", cause)
    return types


def _datatype(entry: Entry) -> Datatype:
    entry.among("base", BASES, "base")
    low, high, pattern = entry.number("min"), entry.number("max"), entry.one("pattern")
    bounded = low is not None or high is not None
    base = entry.one("base", entry.name if entry.name in BASES else "number" if bounded else "text")
    if bounded and base not in ("integer", "number"):
        raise entry.error("base", "`min` and `max` need the base integer or number")
    if low is not None and high is not None and low > high:
        raise entry.error("min", "`min` is above `max`")
    try:
        if pattern:
            re.compile(pattern, re.I)
    except (re.error, OverflowError, RecursionError) as error:
        raise entry.error("pattern", f"`pattern` is not a regular expression: {error}") from None
    return Datatype(entry.name, base, low, high, pattern, entry.many("values"))


def _properties(
    declared: Declarations, types: Mapping[str, EntityType], datatypes: Mapping[str, Datatype], headings: list[str]
) -> dict[str, Property]:
    attributes, relations = declared.sections["attributes"], declared.sections["relations"]
    properties = {}
    for entry in (*attributes.values(), *relations.values()):
        if entry.name in attributes and entry.name in relations:
            both = (attributes[entry.name], relations[entry.name])
            latest = min(both, key=lambda entry: entry.origin.path == str(bundled("ontology.yaml")))
            raise latest.error("", "it is both an attribute and a relation")
        entry.among("datatype", datatypes, "datatype")
        entry.among("topic", headings, "topic")
        properties[entry.name] = _property(entry, entry.name in relations, types)
    for entry in relations.values():
        if entry.many("inverse"):
            _link_inverse(entry, properties, relations)
    return properties


def _property(entry: Entry, is_relation: bool, types: Mapping[str, EntityType]) -> Property:
    _check_key(entry, entry.name if is_relation else entry.name.removesuffix("_*"), "")
    is_family = entry.name.endswith("*")
    label = entry.one("label", entry.name.replace("_", " "))
    for key in ("cues", "sentence"):
        for cue in entry.many(key):
            words = cue.split()
            if words.count("Y") != 1 or not {"X", "X's"} & set(words) or len(words) < 3:
                raise entry.error(key, f"`{cue}` needs an X (the subject), one Y (the value) and a word of its own")
    for key in ("label", "nouns", "cues"):
        for phrase in entry.many(key):
            if ("*" in phrase.split()) != is_family:
                raise entry.error(key, f"`{phrase}` must hold a * if, and only if, the property's name ends in _*")
    found = Property(
        entry.name,
        label,
        is_relation,
        domain=entry.among("domain", types, "type") or (THING,),
        range=entry.among("range", types, "type") or ((THING,) if is_relation else ()),
        datatype="" if is_relation else entry.one("datatype", "text"),
        single=entry.flag("single"),
        inverse=entry.one("inverse"),
        symmetric=entry.flag("symmetric"),
        transitive=entry.flag("transitive"),
        acyclic=entry.flag("acyclic"),
        area=entry.one("topic"),
        nouns=tuple(dict.fromkeys(map(str.casefold, (label, *entry.many("nouns"))))),
        cues=entry.many("cues"),
        wording=entry.one("sentence"),
    )
    if found.symmetric and found.acyclic:
        raise entry.error("symmetric", "a symmetric relation cannot be acyclic")
    if found.symmetric and found.inverse:
        raise entry.error("symmetric", "a symmetric relation is its own inverse; remove `inverse`")
    return found


def _link_inverse(entry: Entry, properties: dict[str, Property], relations: Mapping[str, Entry]) -> None:
    """Complete the other end of an inverse pair, which need not be declared."""
    forward, name = properties[entry.name], entry.one("inverse")
    _check_key(entry, name, "inverse")
    label = name.replace("_", " ")
    back = properties.get(name) or Property(name, label, True, range=(THING,), wording=f"X is {label} Y")
    if name == forward.name or back.symmetric:
        raise entry.error("inverse", "a relation that is its own inverse needs `symmetric: true` and no `inverse`")
    if not back.is_relation:
        raise entry.error("inverse", f"`{name}` is an attribute, not a relation")
    if back.inverse not in ("", forward.name):
        raise entry.error("inverse", f"`{name}` is already the inverse of `{back.inverse}`")
    stated = relations[name].values if name in relations else {}
    properties[name] = back._replace(
        inverse=forward.name,
        domain=stated.get("domain", forward.range),
        range=stated.get("range", forward.domain),
        transitive=back.transitive or forward.transitive,
        acyclic=back.acyclic or forward.acyclic,
        area=back.area or forward.area,
    )


def _check_key(entry: Entry, name: str, key: str) -> None:
    _check_name(entry, name, key)
    if name in RESERVED_KEYS:
        raise entry.error(key, f"`{name}` is a reserved key of entity pages; choose another name")


def _check_name(entry: Entry, name: str, key: str = "") -> None:
    if not re.fullmatch(r"[^\W\d_][\w-]*", name) or name != name.lower():
        raise entry.error(key, "a name is in lower case, with _ between its words")
