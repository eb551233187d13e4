"""Lay one ontology file over another, remembering the file and line that each value came from."""

from collections.abc import Collection
from typing import Any, NamedTuple

from pkmwiki.errors import FileError
from pkmwiki.yamlio import LineDict

_PROPERTY_KEYS = ("label", "domain", "single", "topic", "nouns", "cues", "sentence")
SECTIONS = {
    "types": ("parent", "nouns", "topic"),
    "datatypes": ("base", "min", "max", "pattern", "values"),
    "attributes": (*_PROPERTY_KEYS, "datatype"),
    "relations": (*_PROPERTY_KEYS, "range", "inverse", "symmetric", "transitive", "acyclic"),
    "topics": ("words", "kinds"),
}
GROUP_SECTIONS = ("disjoint", "overlapping_roles")
_LISTS = frozenset({"parent", "nouns", "values", "domain", "range", "cues", "words", "kinds"})
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Origin(NamedTuple):
    path: str
    line: int

    def error(self, cause: str) -> FileError:
        return FileError(self.path, cause, self.line)


class Entry:
    """One type, datatype, property or topic, as the files declare it."""

    def __init__(self, name: str, origin: Origin) -> None:
        self.name, self.origin = name, origin
        self.values: dict[str, tuple[str, ...]] = {}
        self.origins: dict[str, Origin] = {}

    def error(self, key: str, cause: str) -> FileError:
        return self.origins.get(key, self.origin).error(f"`{self.name}`: {cause}")

    def many(self, key: str) -> tuple[str, ...]:
        return self.values.get(key, ())

    def one(self, key: str, default: str = "") -> str:
        return (self.many(key) or (default,))[0]

    def flag(self, key: str) -> bool:
        if (value := self.one(key, "false").lower()) not in _FLAGS:
            raise self.error(key, f"`{key}` must be true or false, not `{value}`")
        return _FLAGS[value]

    def number(self, key: str) -> float | None:
        try:
            return float(self.one(key)) if self.many(key) else None
        except ValueError:
            raise self.error(key, f"`{key}` must be a number, not `{self.one(key)}`") from None

    def among(self, key: str, known: Collection[str], what: str) -> tuple[str, ...]:
        for name in self.many(key):
            if name not in known:
                raise self.error(key, unknown(what, name, known))
        return self.many(key)


class Declarations:
    """Everything that the files read so far declare."""

    def __init__(self) -> None:
        self.sections: dict[str, dict[str, Entry]] = {name: {} for name in SECTIONS}
        self.groups: dict[str, dict[tuple[str, ...], Origin]] = {name: {} for name in GROUP_SECTIONS}

    def add(self, document: LineDict, path: str) -> None:
        for section, body in document.items():
            origin = Origin(path, document.lines[section])
            if section not in SECTIONS and section not in GROUP_SECTIONS:
                raise origin.error(unknown("section", section, [*SECTIONS, *GROUP_SECTIONS]))
            if not body:
                continue
            if section in GROUP_SECTIONS:
                self._add_groups(section, body, origin)
            elif isinstance(body, LineDict):
                for name, fields in body.items():
                    self._add_entry(section, name, fields, Origin(path, body.lines[name]))
            else:
                raise origin.error(f"`{section}` must hold indented `name:` entries")

    def _add_groups(self, section: str, groups: Any, origin: Origin) -> None:
        for group in groups if isinstance(groups, list) else [groups]:
            if not isinstance(group, list) or len(group) < 2 or not all(isinstance(name, str) for name in group):
                raise origin.error(f"`{section}` must hold lists of two or more names, each as `- [one, other]`")
            self.groups[section].setdefault(tuple(group), origin)

    def _add_entry(self, section: str, name: str, fields: Any, origin: Origin) -> None:
        entry = self.sections[section].setdefault(name, Entry(name, origin))
        entry.origin = origin
        if fields is None:
            return
        if not isinstance(fields, LineDict):
            raise origin.error(f"`{name}` must hold `key: value` lines, with keys from: {', '.join(SECTIONS[section])}")
        for key, value in fields.items():
            here = Origin(origin.path, fields.lines[key])
            if key not in SECTIONS[section]:
                raise here.error(f"`{name}`: {unknown('key', key, SECTIONS[section])}")
            items = value if isinstance(value, list) and key in _LISTS else [value]
            if not all(isinstance(item, str) and item.strip() for item in items):
                wanted = "text or a list of texts" if key in _LISTS else "one value"
                raise here.error(f"`{name}`: `{key}` must be {wanted}")
            earlier = entry.many(key) if key in _LISTS else ()
            entry.values[key] = tuple(dict.fromkeys([*earlier, *(item.strip() for item in items)]))
            entry.origins[key] = here


def unknown(what: str, name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name, list(known), 1)
    hint = f"did you mean `{close[0]}`?" if close else f"choose from: {', '.join(known)}"
    return f"unknown {what} `{name}`; {hint}"
