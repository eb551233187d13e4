"""Settle an entity's name, type, role and aliases from the mentions in its own scope and the owner's rulings."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.model import ME, Entity, Mention
from pkmwiki.ontology import CANDIDATE, THING, Ontology
from pkmwiki.reasoning.entity_rulings import EntityRulings
from pkmwiki.reasoning.referents import SCOPE_MARK, SPEAKER

# A girlfriend who is also called a wife has become one, however often she was called either.
_STAGES = {"fiance": 1, "fiancee": 1, "spouse": 2, "husband": 3, "wife": 3}


class Vote(NamedTuple):
    """One way in which claims speak of an entity."""

    mention: Mention
    speaker: str
    guest: bool  # it came by the owner's merge or pin, so it may add an alias but not rename the page


def describe(entity_id: str, scope: str, votes: dict[Vote, int], rulings: EntityRulings, ontology: Ontology) -> Entity:
    own = {vote: count for vote, count in votes.items() if not vote.guest} or votes
    name = rulings.names.get(entity_id) or rulings.split_names.get(entity_id) or _name(own, scope)
    name = name or entity_id.removeprefix("entity/").partition(SCOPE_MARK)[0].replace("-", " ").capitalize()
    kind = rulings.types.get(entity_id) or _type(own, ontology) or _type(votes, ontology) or THING
    aliases = [alias for vote in votes for alias in _aliases(vote, scope)]
    return with_aliases(Entity(entity_id, name, kind, scope=scope, role=_role(votes, scope)), sorted(aliases), rulings)


def describe_owner(names: Sequence[str], current: str, votes: dict[Vote, int], rulings: EntityRulings) -> Entity:
    merged = sorted(vote.mention.name for vote in votes if vote.mention.named and not vote.mention.entity)
    owner = Entity(ME, rulings.names.get(ME) or current or "Me", rulings.types.get(ME, "person"))
    return with_aliases(owner, [*names, *merged], rulings)


def with_aliases(entity: Entity, found: Sequence[str], rulings: EntityRulings) -> Entity:
    """The owner's list of aliases replaces the one that was found, so that deleting an alias lasts."""
    unique: dict[str, str] = {entity.name.casefold(): entity.name}
    for alias in rulings.aliases.get(entity.id, found):
        unique.setdefault(alias.casefold(), alias)
    return entity._replace(aliases=tuple(unique.values())[1:], corrections=rulings.corrections(entity.id))


def _owned(speaker: str, scope: str, noun: str) -> str:
    return f"{speaker}'s {noun}" if speaker and speaker != scope else f"my {noun}"


def _name(votes: dict[Vote, int], scope: str) -> str:
    """A proper name beats a description, a person's fuller name a shorter, and capitals a name typed in haste."""
    counts: Counter[tuple[bool, str]] = Counter()
    for (mention, speaker, _), count in votes.items():
        is_plain = mention.named or not speaker or speaker == scope
        counts[mention.named, mention.name if is_plain else _owned(speaker, scope, mention.name)] += count
    if not counts:
        return ""
    is_person = any(vote.mention.type == "person" for vote in votes)

    def rank(choice: tuple[bool, str]) -> tuple[bool, int, bool, int, str]:
        named, name = choice
        return not named, -name.count(" ") if is_person else 0, name.islower(), -counts[choice], name

    named, name = min(counts, key=rank)
    return name if named or not name.split(" ")[0].islower() else name[:1].upper() + name[1:]


def _type(votes: dict[Vote, int], ontology: Ontology) -> str:
    counts: Counter[str] = Counter()
    for vote, count in votes.items():
        if vote.mention.type not in (THING, CANDIDATE):
            # "My dog Max" says more than any number of guesses from the name alone.
            mention = vote.mention
            is_told = mention.named and (mention.role or ontology.is_a(mention.type, ("pet",)))
            counts[mention.type] += count * (1000 if is_told else 1)
    if len(counts) < 2:
        return next(iter(counts), "")

    def support(kind: str) -> tuple[int, str]:
        return -sum(counts[ancestor] for ancestor in ontology.ancestors(kind)), kind

    return min(counts, key=support)


def _role(votes: dict[Vote, int], scope: str) -> str:
    counts: Counter[tuple[bool, str]] = Counter()
    for (mention, speaker, _), count in votes.items():
        if mention.role and mention.role != SPEAKER and (mention.named or mention.type in ("person", "pet")):
            is_others = bool(speaker) and speaker != scope
            if is_others and not mention.named:  # the page's name says it already
                continue
            counts[is_others, _owned(speaker, scope, mention.role) if is_others else mention.role] += count
    return min(counts, key=lambda one: (one[0], -_STAGES.get(one[1], 0), -counts[one], one[1]), default=(False, ""))[1]


def _aliases(vote: Vote, scope: str) -> list[str]:
    mention = vote.mention
    if mention.entity:
        return []
    others = [_owned(vote.speaker, scope, alias[3:]) if alias.startswith("my ") else alias for alias in mention.aliases]
    return [mention.name if mention.named else _owned(vote.speaker, scope, mention.name), *others]
