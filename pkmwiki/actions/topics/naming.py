"""Lead a topic's name to the entity that has it, so that a thing has one page."""

from functools import cached_property

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.topics.decisions import TYPE, Decisions, topic_id
from pkmwiki.extraction.entities.lexicon import lexicon
from pkmwiki.kinds import ENTITY, REDIRECT
from pkmwiki.model import Entity, Ruling
from pkmwiki.reasoning.referents import name_key
from pkmwiki.text import digest


def decisions_of(draft: Draft) -> Decisions:
    """What the draft's ledger says of topics so far."""
    rulings = (
        Ruling(
            entry.data["action"], entry.data["target"], entry.at, entry.position, tuple(entry.data.get("values", ()))
        )
        for entry in draft.entries.values()
        if entry.action == "ruling"
    )
    return Decisions(draft.entries.values(), rulings)


class Names:
    def __init__(self, draft: Draft, decisions: Decisions) -> None:
        self._draft, self._decisions = draft, decisions

    @cached_property
    def _bearers(self) -> dict[tuple[str, str], Entity]:
        """By scope and name. A name counts before an alias, and a page before a topic that has none."""
        entities = [*map(self._decisions.entity, self._decisions.topics())]
        entities += sorted((page.record for page in self._draft.store.of_kind(ENTITY)), reverse=True)
        found = {(one.scope, name_key(alias)): one for one in entities for alias in one.aliases}
        return found | {(one.scope, name_key(one.name)): one for one in entities}

    def entity(self, name: str, scope: str, *, is_name: bool = True) -> Entity:
        """The entity of that name, or a new one. A well-known thing gets its usual name and its type."""
        words = name.lower().split()
        known, end = lexicon(self._draft.ontology).known.starting(words, 0) or (None, 0)
        usual, kind = (known.name, known.type) if known and end == len(words) and is_name else (name, TYPE)
        found = self._bearers.get((scope, name_key(name))) or self._bearers.get((scope, name_key(usual)))
        if not found:
            new_id = topic_id(usual, scope)
            # The id of a page that has since been given another name, or merged into another.
            if new_id in self._decisions.recorded or any(self._draft.store.get(k, new_id) for k in (ENTITY, REDIRECT)):
                new_id = topic_id(f"{usual} {digest(usual, length=4)}", scope)
            found = self._bearers[scope, name_key(usual)] = Entity(new_id, usual, kind, scope=scope)
        return found

    def renamed(self, new: Entity, entity_id: str) -> Entity:
        """Give the name of a new entity to an existing one instead."""
        self._bearers[new.scope, name_key(new.name)] = new._replace(id=entity_id)
        return new._replace(id=entity_id)
