"""The records of a loaded ontology."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

THING = "thing"
# The type of a mention that only a capital letter speaks for. It links to an entity of its name, but makes none.
CANDIDATE = "candidate"
_BASE_PATTERNS = {
    "text": r".*\S.*",
    "integer": r"[-+]?\d{1,30}",
    "number": r"[-+]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?",
    # Dates keep the speaker's words ("3 May", "next Friday"), so anything that names a day or a month is one.
    "date": r".*(\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b|day\b|\btomorrow\b).*",
    "boolean": r"yes|no|true|false",
}
BASES = tuple(_BASE_PATTERNS)


class EntityType(NamedTuple):
    name: str
    parents: tuple[str, ...] = ()
    nouns: tuple[str, ...] = ()
    area: str = ""


class Datatype(NamedTuple):
    name: str
    base: str = "text"
    minimum: float | None = None
    maximum: float | None = None
    pattern: str = ""
    values: tuple[str, ...] = ()

    def fault(self, value: str) -> str | None:
        """Why a value is not of this datatype, or None when it is."""
        if not re.fullmatch(_BASE_PATTERNS[self.base], value[:200], re.I | re.S):
            return f"`{value}` is not a valid {self.name}"
        if self.base in ("integer", "number"):
            number = float(value[:200].replace(",", ""))
            if self.minimum is not None and number < self.minimum:
                return f"{value} is below the lowest {self.name}, {self.minimum:g}"
            if self.maximum is not None and number > self.maximum:
                return f"{value} is above the highest {self.name}, {self.maximum:g}"
        if self.pattern and (len(value) > 200 or not re.fullmatch(self.pattern, value, re.I)):
            return f"`{value}` is not a valid {self.name}"
        if self.values and value.casefold() not in map(str.casefold, self.values):
            return f"`{value}` is not one of {', '.join(self.values)}"
        return None


class Property(NamedTuple):
    """An attribute, whose value is a literal of `datatype`, or a relation, whose value is an entity in `range`."""

    name: str
    label: str
    is_relation: bool = False
    domain: tuple[str, ...] = (THING,)
    range: tuple[str, ...] = ()
    datatype: str = ""  # a key of Ontology.datatypes; empty for a relation
    single: bool = False
    inverse: str = ""
    symmetric: bool = False
    transitive: bool = False
    acyclic: bool = False
    area: str = ""
    nouns: tuple[str, ...] = ()  # what people call it, the label first
    cues: tuple[str, ...] = ()
    wording: str = ""  # the sentence, with X for the subject and Y for the value

    def sentence(self, subject_name: str, value: str) -> str:
        """The property as a statement. An empty name, at either end, is the owner."""
        words = (self.wording or f"X's {self.label} is Y").split()
        for index, word in enumerate(list(words)):
            if word == "Y":
                words[index] = value or ("me" if index else "I")
            elif word == "X's":
                words[index] = f"{subject_name}'s" if subject_name else "my"
            elif word == "X":
                words[index] = subject_name or ("me" if index else "I")
            if index == 0 and len(words) > 1 and not {"X": subject_name, "Y": value}.get(word, word):
                words[1] = _first_person(words[1])
        text = " ".join(words)
        if words[0].islower():  # leaves "iPhone" as it is
            text = text[0].upper() + text[1:]
        return text if text.endswith((".", "!", "?")) else f"{text}."


def _first_person(verb: str) -> str:
    irregular = {"is": "am", "has": "have", "was": "was"}
    return irregular.get(verb) or re.sub(
        r"(?:(?<=ss|sh|ch)|(?<=[ox]))es$|(?<!s)s$", "", re.sub(r"(?<=..)ies$", "y", verb)
    )


class Properties(Mapping[str, Property]):
    """Properties by name. A family such as `favorite_*` answers for each of its members, but lists none."""

    def __init__(self, declared: Mapping[str, Property]) -> None:
        self._named = {name: found for name, found in declared.items() if not name.endswith("*")}
        self.families = tuple(found for name, found in declared.items() if name.endswith("*"))

    def __getitem__(self, name: str) -> Property:
        if name in self._named:
            return self._named[name]
        for family in self.families:
            member = name.removeprefix(family.name[:-1]) if isinstance(name, str) else name
            if member != name and re.fullmatch(r"\w+", member):
                words = member.replace("_", " ")
                label, wording = family.label.replace("*", words), family.wording.replace("*", words)
                return family._replace(name=name, label=label, wording=wording)
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)


class Area(NamedTuple):
    heading: str
    words: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()


class Ontology:
    """A validated ontology. Two are equal when their content is, so that one can be the key of a cache."""

    def __init__(
        self,
        types: Mapping[str, EntityType],
        properties: Mapping[str, Property],
        datatypes: Mapping[str, Datatype],
        disjoint: tuple[tuple[str, ...], ...],
        overlapping_roles: tuple[tuple[str, ...], ...],
        area_cues: tuple[Area, ...],
        fingerprint: str,
    ) -> None:
        self.types = types
        self.properties = Properties(properties)
        self.datatypes = datatypes
        self.disjoint = disjoint
        self.area_cues = area_cues
        self.areas = tuple(area.heading for area in area_cues)
        self.fingerprint = fingerprint
        self._ancestors = {name: lineage(name, types) for name in types}
        self._overlap = {(one, other) for group in overlapping_roles for one in group for other in group}
        self._apart = {(one, other) for group in disjoint for one in group for other in group if one != other}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ontology) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def ancestors(self, type_name: str) -> tuple[str, ...]:
        """The type, then its ancestors, nearest first. An unknown type is a kind of thing."""
        return self._ancestors.get(type_name) or (type_name, THING)

    def is_a(self, type_name: str, wanted: tuple[str, ...]) -> bool:
        return not set(wanted).isdisjoint(self.ancestors(type_name))

    def are_disjoint(self, one: str, other: str) -> bool:
        return any((a, b) in self._apart for a in self.ancestors(one) for b in self.ancestors(other))

    def roles_overlap(self, one: str, other: str) -> bool:
        """Whether one person may be called by both roles. A former colleague is still that colleague."""
        one, other = one.removeprefix("former "), other.removeprefix("former ")
        return one == other or (one, other) in self._overlap

    def may_be(self, type_name: str, wanted: tuple[str, ...]) -> bool:
        """Whether a thing of this type is one of the wanted types, or is known too vaguely to rule that out."""
        return self.is_a(type_name, wanted) or any(type_name in self.ancestors(other) for other in wanted)

    def fault(self, predicate: Property, subject_type: str, value: str) -> str | None:
        """Why a statement breaks the ontology, or None. For a relation, `value` is the type of its object."""
        if not self.may_be(subject_type, predicate.domain):
            return f"`{predicate.name}` applies to type {' or '.join(predicate.domain)}, not {subject_type}"
        if not predicate.is_relation:
            return self.datatypes[predicate.datatype].fault(value)
        if not self.may_be(value, predicate.range):
            return f"`{predicate.name}` leads to type {' or '.join(predicate.range)}, not {value}"
        return None


def lineage(name: str, types: Mapping[str, EntityType]) -> tuple[str, ...]:
    found = [name]
    for ancestor in found:
        found.extend(parent for parent in types[ancestor].parents if parent not in found and parent != THING)
    return (*found, THING) if name != THING else (THING,)
