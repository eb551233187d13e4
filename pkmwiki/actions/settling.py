"""Work out what follows from a run's evidence and rulings: entities, statuses, inferences and playbooks.

Each step is a pure function of a set of claims. A full replay gives it every claim. A small change gives it only those
that it can reach, which comes to the same as long as the last run left everything else settled.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from pkmwiki.actions import namesakes, rulings
from pkmwiki.actions.models.kept_writing import KeptWriting
from pkmwiki.actions.reach import Keys, Links, Reach, earlier_claims
from pkmwiki.actions.statuses import Statuses
from pkmwiki.actions.topics.decisions import ACTIONS as TOPIC_ACTIONS
from pkmwiki.actions.topics.settling import settle_topics
from pkmwiki.kinds import CLAIM, ENTITY, PLAYBOOK
from pkmwiki.model import ME, Claim, Entity, Playbook, Problem, Ruling, Run
from pkmwiki.reasoning import graph, identity, lifecycle, name_keys
from pkmwiki.reasoning.entity_rulings import VERDICTS
from pkmwiki.recall.weights import prior
from pkmwiki.store import keys
from pkmwiki.store.catalog import Reasoned
from pkmwiki.store.outcome import Outcome, Records
from pkmwiki.store.store import Store

# Ledger entries that act only through the claims, rulings and runs that they give. Any other calls for a full replay.
_TRACED_ACTIONS = frozenset({"run", "remember", "edit", "ruling", "playbook", "model-read", *TOPIC_ACTIONS})
# With more changes than this, loading all claims at once is quicker than following their keys.
_MOST_TRACED = 1000


class Basis(NamedTuple):
    """What the stored pages were settled with, so that the next run can tell what has changed."""

    decisions: frozenset[Ruling]
    anchors: namesakes.Anchors


def stored_runs(store: Store) -> dict[str, Run]:
    pages = (page for page in store.of_kind(PLAYBOOK, with_doubles=True) if page.record)
    return {run.key: run for page in pages for run in page.record.runs}


class Settlement:
    """Settles an outcome in place."""

    def __init__(self, outcome: Outcome, runs: Mapping[str, Run]) -> None:
        self._outcome, self._claims, self._store = outcome, outcome.claims, outcome.store
        self._ontology = outcome.store.ontology
        self._names = Links("name", name_keys.of_claim)
        self._was = self._usable_basis() or self._replay_all()
        self._anchors = self._follow_anchors()
        entries = namesakes.follow(outcome.entries.values(), self._claims, self._anchors)
        self._decisions = rulings.in_force(entries, self._claims)
        self._changed = self._was.decisions.symmetric_difference(self._decisions)
        for ruling in () if self._claims.is_whole else self._changed:
            if (ruling.action, ruling.target) == ("type", ME):  # the subject of most claims
                self._replay_all()
            elif claim := self._claims.by_key(ruling.target):
                self._claims[claim.id] = claim
        self.problems = self._settle_identities()
        self._release_unchanged()
        self._statuses = Statuses(outcome, self._decisions, self._was.decisions)
        self._statuses.settle()
        self._settle_inferences()
        outcome.playbooks = self._playbooks(runs)
        outcome.merged = {ruling.target: ruling.values[0] for ruling in self._decisions if ruling.action == "merge"}
        settle_topics(outcome, self._decisions)

    def for_catalog(self) -> Reasoned:
        def keys_of(record: object) -> Iterable[str]:
            if isinstance(record, Claim):
                return self._names.catalog_keys(record) | self._statuses.links.catalog_keys(record)
            return [self._name_key(record.id)] if isinstance(record, Entity) else []

        # A page that cannot be written stays behind the others, so the next run cannot build on this one.
        is_sound = not (self._store.waiting or self._store.problems())
        return Reasoned(keys_of, prior, Basis(frozenset(self._decisions), self._anchors) if is_sound else None)

    def _usable_basis(self) -> Basis | None:
        store, outcome = self._store, self._outcome
        changes = len(self._claims.reached) + len(store.unsettled) + len(store.gone)
        if self._claims.is_whole or outcome.scrub or changes > _MOST_TRACED:
            return None
        if store.waiting or store.unreadable() or store.doubles or not store.get(ENTITY, ME):
            return None
        stored = {entry.id: entry for entry in store.entries()}
        entries = [page.record for page in store.changed_pages() if page.kind == "entry"]
        entries += [entry for key, entry in stored.items() if outcome.entries.get(key) != entry]
        entries += [entry for key, entry in outcome.entries.items() if key not in stored]
        basis: Basis | None = store.catalog.basis()
        return basis if all(entry.action in _TRACED_ACTIONS for entry in entries) else None

    def _replay_all(self) -> Basis:
        self._store.load_all()
        self._claims.reach_all()
        return Basis(frozenset(), {})

    def _name_key(self, entity_id: str) -> str:
        return self._names.having(name_keys.first_word(entity_id))

    def _covers(self, reach: Reach, entity_id: str) -> bool:
        """Whether all the mentions of an entity and of its namesakes are among the claims."""
        return self._claims.is_whole or self._name_key(entity_id) in reach.followed

    def _follow_anchors(self) -> namesakes.Anchors:
        wanted, known = namesakes.anchors_in(self._outcome.entries.values()), self._was.anchors
        if not wanted:
            return {}
        reach = self._names.reach(self._outcome, (name_keys.of_entity(one.entity) for one in wanted - known.keys()))
        reached = {anchor for anchor in wanted if self._covers(reach, anchor.entity)}
        return {one: known[one] for one in wanted - reached} | namesakes.locate(reached, reach.claims, self._ontology)

    def _settle_identities(self) -> list[Problem]:
        claims, store = self._claims, self._store
        edited = {page.id for page in store.changed_pages() if page.kind == ENTITY.name and page.id}
        edited.update(key for key in self._outcome.adopted if key.startswith("entity/"))
        start = [*map(name_keys.of_entity, edited), *_name_keys(self._changed)]
        bridges = _name_keys(self._was.decisions.union(self._decisions))
        reach = self._names.reach(self._outcome, start, bridges)
        resolved = identity.resolve(reach.claims, self._decisions, self._ontology)
        if not claims.is_whole and (moved := self._moved(reach, resolved)):
            # They must be read again, which takes the entities of their other mentions too.
            claims.update((claim.id, claim) for claim in moved)
            reach = self._names.reach(self._outcome, start, bridges)
            resolved = identity.resolve(reach.claims, self._decisions, self._ontology)
        claims.update((claim.id, claim) for claim in resolved.claims if claim.id in claims.reached)

        entities = self._outcome.entities = Records(store, ENTITY)
        if claims.is_whole:
            entities.reach_all()
        stored = (page.id for key in reach.followed for page in store.with_key(ENTITY, key))
        for entity_id in sorted({*entities.reached, *edited, *stored}):
            entities.reach(entity_id, None)
        for entity in resolved.entities:
            if self._covers(reach, entity.id) and not self._is_deleted(entity.id):
                entities[entity.id] = entity
        return [
            found for found in resolved.problems if found.path in claims.reached or found.path.startswith("entity/")
        ]

    def _moved(self, reach: Reach, resolved: identity.Resolution) -> list[Claim]:
        """The untouched claims that now mention another entity, or one of another type."""
        others = [claim for claim in reach.claims if claim.id not in self._claims.reached]
        if not others:
            return []
        before = identity.resolve([*others, *earlier_claims(self._outcome)], self._was.decisions, self._ontology)
        return [claim for claim in others if before.mentioned[claim.id] != resolved.mentioned[claim.id]]

    def _is_deleted(self, entity_id: str) -> bool:
        """An entity that only a page of the owner's made goes with that page."""
        has_page = entity_id == ME or entity_id in self._store.by_id or entity_id in self._outcome.adopted
        return not (has_page or self._claims.with_key(entity_id))

    def _release_unchanged(self) -> None:
        """A chat that has grown gives all its claims again. Those that are as they were change no other."""
        touched = {page.record.key for page in self._store.changed_pages() if page.kind == CLAIM.name and page.id}
        touched.update(ruling.target for ruling in self._changed)
        for claim in [] if self._claims.is_whole else list(filter(None, self._claims.reached.values())):
            page = self._store.get(CLAIM, claim.id)
            if page and claim.key not in touched and lifecycle.is_same_but_for_status(claim, page.record):
                self._claims.release(claim.id)

    def _settle_inferences(self) -> None:
        entities, answers = self._outcome.entities, KeptWriting(self._outcome.entries.values())
        ids, claims = set(entities.reached), [claim for claim in self._claims.reached.values() if claim]
        if not self._claims.is_whole:
            changed = [*claims, *earlier_claims(self._outcome)]
            ids.update(end for claim in changed for end in keys.related_by(claim))
            changed_keys = {claim.key for claim in changed}
            led = entities.values() if answers.articles else ()
            ids.update(entity.id for entity in led if not changed_keys.isdisjoint(answers.cited_claims(entity)))
            claims = self._relations(ids)
        inferred = graph.infer(claims, filter(None, map(entities.get, sorted(ids))), self._ontology)
        cited = (self._claims.by_key(key) for entity in inferred for key in answers.cited_claims(entity))
        entities.update((entity.id, entity) for entity in answers.with_articles(inferred, filter(None, cited)))

    def _relations(self, ids: set[str]) -> list[Claim]:
        """The claims that relate some entities to others. Adds to `ids` those along a chain, such as `part_of`."""
        found, waiting = {}, list(ids)
        while waiting:
            for claim in self._claims.with_key(keys.relation(waiting.pop())):
                found[claim.id] = claim
                if graph.forms_chains(claim.predicate, self._ontology):
                    waiting += set(_ends(claim)) - ids
                    ids.update(_ends(claim))
        return list(found.values())

    def _playbooks(self, runs: Mapping[str, Run]) -> list[Playbook]:
        """Any run may join any playbook, so a change to one run assembles all of them again."""
        store = self._store
        is_edited = any(page.kind == PLAYBOOK.name for page in store.changed_pages())
        is_ruled = any(ruling.target in runs for ruling in self._changed)
        if not (self._claims.is_whole or is_edited or is_ruled) and runs == stored_runs(store):
            return sorted((page.record for page in store.of_kind(PLAYBOOK)), key=lambda playbook: playbook.id)
        from pkmwiki.playbooks import assembly

        return assembly.assemble(list(runs.values()), self._decisions)


def _name_keys(decisions: Collection[Ruling]) -> list[Keys]:
    return [name_keys.of_ruling(ruling) for ruling in decisions if ruling.action not in VERDICTS]


def _ends(claim: Claim) -> tuple[str, str]:
    return claim.subject, claim.object
