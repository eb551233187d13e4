"""Match the mentions of all claims with entities, and check each claim's reading against the ontology."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pkmwiki.model import ME, USER, Claim, Entity, Mention, Problem, Ruling
from pkmwiki.ontology import CANDIDATE, THING, Ontology
from pkmwiki.reasoning.areas import area_chooser
from pkmwiki.reasoning.descriptions import Vote, describe, describe_owner, with_aliases
from pkmwiki.reasoning.entity_rulings import EntityRulings, follow
from pkmwiki.reasoning.joins import find_joins
from pkmwiki.reasoning.referents import SCOPE_MARK, SPEAKER, Referents, Use
from pkmwiki.scopes import Scope

_NAME, _NICKNAME = "full_name", "nickname"
_FIRST_PERSON = re.compile(r"\b(?:[Ii](?:m|ve)?|[Mm](?:[ye]|ine|yself)|[Ww]e|[Oo]urs?|us)\b")
_SEVERAL = re.compile(
    r"\b(?:(?:my|our|both|two|three|four|five|\d) (?:\w+ )?(\w+)s|(?:my other|another|second) (\w+))\b", re.I
)


class Resolution(NamedTuple):
    claims: list[Claim]  # in the order given
    entities: list[Entity]  # by id
    problems: list[Problem]
    # By a claim's id, all that its reading depends on: the entity of each mention, with its type and its area.
    mentioned: dict[str, list[tuple[str, str, str]]]


def resolve(claims: Iterable[Claim], rulings: Iterable[Ruling], ontology: Ontology) -> Resolution:
    """Fill each claim's subject, predicate, object, entities and area. The order of the input does not matter."""
    claims, ruled = list(claims), EntityRulings(rulings)
    all_uses = [uses(claim) for claim in claims]
    owner_names, owner_name = _owner_names(claims, ruled)
    referents = Referents(_first_said(claims, all_uses, ruled), owner_names, ontology)
    directory = _Directory(referents, ruled, {(one.speaker, role) for one in claims for role in plural_roles(one)})
    linked = [directory.link(claim, found) for claim, found in zip(claims, all_uses, strict=True)]
    entities = directory.entities(ontology)
    entities[ME] = describe_owner(owner_names, owner_name, directory.votes[ME], ruled)
    reader = _Reader(entities, ontology)
    reader.note_ties(claims, linked)
    mentioned = {claim.id: list(map(reader.view_of, ids)) for claim, ids in zip(claims, linked, strict=True)}
    settled = [reader.settle(claim, ids) for claim, ids in zip(claims, linked, strict=True)]
    for entity_id, nicknames in reader.nicknames.items():
        entity = entities[entity_id]
        entities[entity_id] = with_aliases(entity, [*entity.aliases, *sorted(nicknames)], ruled)
    problems = sorted(ruled.problems + reader.problems)
    return Resolution(settled, [entities[key] for key in sorted(entities)], problems, mentioned)


def _speaker(claim: Claim) -> str:
    """Who "I" is: a name, a peer's scope, or nothing for the owner."""
    return claim.speaker or (claim.scope if Scope.parse(claim.scope).is_peer else "")


def _speaks_of_speaker(claim: Claim) -> bool:
    return bool(_FIRST_PERSON.search(claim.text) or (claim.speaker and claim.speaker in claim.text))


def uses(claim: Claim) -> list[Use]:
    """A claim's mentions, followed by its speaker unless that is the owner."""
    speaker, mentions, found = _speaker(claim), claim.mentions, []
    relative = None
    if speaker:
        # The speaker "Mum" is the owner's "my mum".
        alias = f"my {speaker.lower()}"
        relative = next((one for one in mentions if one.name == speaker and alias in one.aliases), None)
        mentions = (*mentions, Mention(Scope.parse(speaker).name or speaker, "person", role=SPEAKER))
    for mention in mentions:
        # Only a name that several people may share needs its chat to tell them apart.
        chat = _first_evidence(claim)[3] if mention.type in ("person", "pet", THING, CANDIDATE) else ""
        use = Use(claim.scope, speaker, chat, mention)
        if relative and mention.named and mention.name == speaker and not mention.entity:
            use = Use(claim.scope, "", chat, relative._replace(name=speaker.lower(), named=False, aliases=()))
        found.append(use)
    return found


def _first_evidence(claim: Claim) -> tuple[Any, ...]:
    return min([evidence.order for evidence in claim.evidence], default=("", 0, "", ""))


def _first_said(
    claims: Sequence[Claim], all_uses: Sequence[list[Use]], ruled: EntityRulings
) -> dict[Use, tuple[Any, ...]]:
    firsts: dict[Use, tuple[Any, ...]] = {}
    for claim, found in zip(claims, all_uses, strict=True):
        if len(claim.evidence) == 1 and claim.evidence[0].doubt and ruled.verdicts.get(claim.key) != "accept":
            # One doubtful statement starts no page, except its speaker's.
            found = found[len(claim.mentions) :]
        first = _first_evidence(claim) if found else ()
        for use in found:
            if not use.mention.entity and (use not in firsts or first < firsts[use]):
                firsts[use] = first
    return firsts


def name_given(claim: Claim) -> str:
    """The name or nickname that the owner gives for themselves in a claim, if any."""
    about, predicate, name = claim.reading
    if predicate not in (_NAME, _NICKNAME) or claim.speaker or claim.scope != USER:
        return ""
    return name if not about or any(one.name == about and one.entity == ME for one in claim.mentions) else ""


def _owner_names(claims: Sequence[Claim], ruled: EntityRulings) -> tuple[list[str], str]:
    """Every name that the owner has given for themselves, and the one that holds."""
    said = []
    for claim in filter(name_given, claims):
        _, predicate, name = claim.reading
        verdict = ruled.verdicts.get(claim.key, "")
        evidence = [one for one in claim.evidence if one.standing != "proposed" or verdict == "accept"]
        if evidence and verdict in ("", "accept"):
            said.append((predicate == _NAME, max((one.standing != "reported", one.order) for one in evidence), name))
    is_name, _, latest = max(said, default=(False, (), ""))
    return sorted({name for *_, name in said}), latest if is_name else ""


def plural_roles(claim: Claim) -> list[str]:
    """The roles of which a claim may say that there are more than one: "both my sisters", "my other cat"."""
    return [(plural or other).lower() for plural, other in _SEVERAL.findall(claim.text) if claim.scope == USER]


class _Directory:
    """Leads each use to its entity, by way of the owner's merges and splits, and counts how each is spoken of."""

    def __init__(self, referents: Referents, ruled: EntityRulings, several: set[tuple[str, str]]) -> None:
        self._referents, self._ruled = referents, ruled
        # The owner's word that two things differ outranks our own finding that they are one.
        joins = find_joins(referents, several)
        self._joins = {source: to for source, to in joins.items() if source not in ruled.split_from}
        self._links = self._joins | ruled.claimed_names(referents.all) | ruled.merges
        self._links.pop(ME, None)
        self._scopes = {one.id: one.scope for one in referents.all} | {ME: USER}
        self._counts: dict[tuple[Use, str], int] = defaultdict(int)
        self._ids: dict[Use, str] = {}
        self.votes: dict[str, dict[Vote, int]] = defaultdict(lambda: defaultdict(int))

    def _origin(self, use: Use) -> str:
        """Empty for a candidate whose name no page has."""
        referent = self._referents.of.get(use)
        return use.mention.entity or (referent.id if referent else self._ruled.page_named(use.mention.name))

    def link(self, claim: Claim, uses: Sequence[Use]) -> list[str]:
        ids = []
        splits = self._ruled.splits.get(claim.key, ()) if self._ruled.splits else ()
        for use in uses:
            found = self._ids.get(use) or self._ids.setdefault(use, follow(self._origin(use), self._links))
            for source, target in splits:
                if found == follow(source, self._links):
                    found = follow(target, self._links)
            if found:
                self._counts[use, found] += 1
            ids.append(found)
        return ids

    def entities(self, ontology: Ontology) -> dict[str, Entity]:
        spoken_in: dict[str, set[str]] = defaultdict(set)
        for use, found in self._counts:
            spoken_in[found].add(use.scope)
        # An entity of a narrower scope goes with its last claim, or its name would come to light in user scope.
        for found in self._ruled.ruled():
            if SCOPE_MARK not in found + self._ruled.split_from.get(found, "") and found not in self._links:
                spoken_in[found].add(USER)
        scopes = {
            found: self._scopes.get(found) or (USER if USER in among else min(among))
            for found, among in spoken_in.items()
        }
        for (use, found), count in self._counts.items():
            if use.scope == scopes[found]:
                guest = bool(use.mention.entity) or use.mention.type == CANDIDATE
                guest = guest or follow(self._origin(use), self._joins) != found
                self.votes[found][Vote(use.mention, use.speaker, guest)] += count
        return {
            found: describe(found, scope, self.votes[found], self._ruled, ontology) for found, scope in scopes.items()
        }


class _Reader:
    """Turns a claim's reading into a statement about entities, if the ontology allows it."""

    def __init__(self, entities: dict[str, Entity], ontology: Ontology) -> None:
        self._entities, self._ontology, self._areas = entities, ontology, area_chooser(ontology)
        self._types = {key: entity.type for key, entity in entities.items()}
        self._ties: dict[str, str] = {}
        self.problems: list[Problem] = []
        self.nicknames: dict[str, set[str]] = defaultdict(set)

    def note_ties(self, claims: Sequence[Claim], linked: Sequence[list[str]]) -> None:
        """An organisation leans to the heading of what it is to someone: an employer to work, a bank to money."""
        bodies = {key for key, kind in self._types.items() if self._ontology.is_a(kind, ("organization",))}
        ties = {(key, self._areas.of_word(self._entities[key].role)) for key in bodies}
        for claim, ids in zip(claims, linked, strict=True):
            found = self._ontology.properties.get(claim.reading.predicate) if claim.reading.predicate else None
            if found and found.is_relation and not bodies.isdisjoint(ids):
                named = zip(claim.mentions, ids, strict=False)
                ends = (key for mention, key in named if mention.name == claim.reading.value and key in bodies)
                ties.update((key, found.area) for key in ends if self._entities[key].scope == claim.scope)
        self._ties = {key: heading for key, heading in sorted(ties) if heading}

    def view_of(self, entity_id: str) -> tuple[str, str, str]:
        return entity_id, self._types.get(entity_id, ""), self._ties.get(entity_id, "")

    def settle(self, claim: Claim, ids: list[str]) -> Claim:
        about, predicate, value = claim.reading
        speaker = ids.pop() if len(ids) > len(claim.mentions) else ME
        by_name = {"": speaker}
        for mention, found in zip(claim.mentions, ids, strict=True):
            by_name.setdefault(mention.name, found)
        subject, area, ids = by_name.get(about) or speaker, "", [found for found in ids if found]
        if predicate:
            predicate, value, area = self._statement(claim, by_name)
        involved = [subject, *ids]
        if subject != speaker and (value == speaker or _speaks_of_speaker(claim)):
            involved.append(speaker)
        entities = tuple(dict.fromkeys(involved))
        types = self._types
        ties = [self._ties[found] for found in ids if found in self._ties]
        area = self._areas.choose(claim, area, types[subject], [types[found] for found in ids], ties)
        value = value if predicate else ""
        settled = (subject, predicate, value, entities, area)
        if settled == (claim.subject, claim.predicate, claim.object, claim.entities, claim.area):
            return claim
        return claim._replace(subject=subject, predicate=predicate, object=value, entities=entities, area=area)

    def _statement(self, claim: Claim, by_name: dict[str, str]) -> tuple[str, str, str]:
        """The predicate, object and area; or, with a warning, nothing."""
        about, predicate, value = claim.reading
        found = self._ontology.properties.get(predicate)
        if found is None:
            fault: str | None = f"the ontology has no property `{predicate}`"
        elif about not in by_name or (found.is_relation and value not in by_name):
            fault = f"`{value if about in by_name else about}` is not among the things that it mentions"
        elif not by_name[about] or (found.is_relation and not by_name[value]):
            return "", "", ""  # it speaks of a candidate that proved to be no entity
        else:
            subject, value = by_name[about], by_name[value] if found.is_relation else value
            fault = self._ontology.fault(
                found, self._types[subject], self._types[value] if found.is_relation else value
            )
            if not fault and found.is_relation and subject == value:
                fault = f"`{predicate}` leads from a thing to itself"
            if not fault:
                if predicate in (_NAME, _NICKNAME) and subject != ME and self._entities[subject].scope == claim.scope:
                    self.nicknames[subject].add(value)
                return predicate, value, found.area
        self.problems.append(Problem("warning", "breaks-ontology", f"kept as a plain claim: {fault}", claim.id))
        return "", "", ""
