"""What the owner's rulings say about entities, once the later have overridden the earlier."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from pkmwiki.model import ME, USER, Correction, Problem, Ruling
from pkmwiki.reasoning.referents import SCOPE_MARK, Referent, name_key

VERDICTS = ("retract", "reject", "accept")  # these are about claims and playbooks


class EntityRulings:
    def __init__(self, rulings: Iterable[Ruling]) -> None:
        self.merges: dict[str, str] = {}
        self.splits: dict[str, list[tuple[str, str]]] = defaultdict(list)  # by claim key: (from, to)
        self.split_names: dict[str, str] = {}
        self.split_from: dict[str, str] = {}
        self.names: dict[str, str] = {}
        self.types: dict[str, str] = {}
        self.aliases: dict[str, tuple[str, ...]] = {}
        self._lines: list[tuple[str, Correction]] = []  # of briefings, each with its project, oldest first
        self.verdicts: dict[str, str] = {}  # by claim key
        self.problems: list[Problem] = []
        for ruling in sorted(rulings, key=lambda ruling: (ruling.at, ruling.position, ruling)):
            self._apply(ruling)

    def _apply(self, ruling: Ruling) -> None:
        action, target, values = ruling.action, ruling.target, ruling.values
        if action in VERDICTS:
            self.verdicts[target] = action
        elif action == "aliases":
            self.aliases[target] = values
        elif action == "name" and values:
            self.names[target] = values[0]
        elif action == "type" and values:
            self.types[target] = values[0]
        elif action == "line" and len(values) == len(Correction._fields):
            self._lines.append((target, Correction(*values)))
        elif action == "merge" and values:
            self._merge(*((values[0], target) if target == ME else (target, values[0])))
        elif action == "split" and len(values) > 1:
            self.merges.pop(values[0], None)
            self.names.pop(values[0], None)
            self.split_names[values[0]], self.split_from[values[0]] = values[1], target
            for key in values[2:]:
                self.splits[key].append((target, values[0]))

    def _merge(self, source: str, target: str) -> None:
        if SCOPE_MARK in target and source.partition(SCOPE_MARK)[2] != target.partition(SCOPE_MARK)[2]:
            message = f"{source} was not merged into {target}, whose scope is narrower; merge them the other way"
            self.problems.append(Problem("warning", "merge-across-scopes", message, source))
            return
        self.merges.pop(source, None)
        if source != target:
            if follow(target, self.merges) == source:  # this reverses an earlier merge
                del self.merges[target]
            self.merges[source] = target

    def corrections(self, entity_id: str) -> tuple[Correction, ...]:
        """The owner's last word on each line of a project's briefing, or of a project that was merged into it."""
        own = (line for target, line in self._lines if follow(target, self.merges) == entity_id)
        return tuple({line.key: line for line in own}.values())

    def ruled(self) -> list[str]:
        """The entities that exist because the owner described them, whether or not a claim names them."""
        return sorted({*self.names, *self.types, *self.aliases})

    @cached_property
    def _claimants(self) -> dict[str, set[str]]:
        """The pages in user scope to which the owner gave a name, as their own or as an alias."""
        claimants: dict[str, set[str]] = defaultdict(set)
        for target in self.ruled():
            for name in (*self.aliases.get(target, ()), self.names.get(target, "")):
                if name and SCOPE_MARK not in target and target not in self.split_from:
                    claimants[name_key(name.removeprefix("my "))].add(target)
        return dict(claimants)

    def page_named(self, name: str) -> str:
        pages = self._claimants.get(name_key(name), ())
        return min(pages) if len(pages) == 1 else ""

    def claimed_names(self, referents: Iterable[Referent]) -> dict[str, str]:
        """Lead each thing to the one page to which the owner gave its name."""
        claimants = self._claimants
        bearers: dict[str, list[Referent]] = defaultdict(list)
        for referent in referents if claimants else ():
            if referent.scope == USER and not referent.holder and name_key(referent.name) in claimants:
                bearers[name_key(referent.name)].append(referent)
        described = {*self.ruled(), *self.split_from.values()}
        return {
            found[0].id: min(claimants[key])
            for key, found in bearers.items()
            if len(found) == len(claimants[key]) == 1 and found[0].id not in described
        }


def follow(entity_id: str, links: Mapping[str, str]) -> str:
    """The end of a chain of links. A circle ends at its lowest id, wherever it is entered."""
    seen: list[str] = []
    while entity_id in links:
        if entity_id in seen:
            return min(seen[seen.index(entity_id) :])
        seen.append(entity_id)
        entity_id = links[entity_id]
    return entity_id
