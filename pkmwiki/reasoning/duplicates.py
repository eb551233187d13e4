"""Find pages that may be about the same thing. Only the owner merges them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from pkmwiki.model import Claim, Entity
from pkmwiki.reasoning.referents import name_key

# When more pages than this share a word or a spelling, that says nothing about any two of them.
_MAX_GROUP = 8
_ANIMATE = ("person", "pet")


def likely_duplicates(entities: Sequence[Entity], claims: Iterable[Claim]) -> list[tuple[str, str, str]]:
    """Pairs of ids in one scope, each with the reason. Two things that one claim names side by side are distinct."""
    by_id = {entity.id: entity for entity in entities}
    groups: dict[tuple[str, str, str], dict[str, bool]] = defaultdict(dict)
    for entity in entities:
        for reason, key, is_whole in _signatures(entity):
            members = groups[reason, entity.scope, key]
            members[entity.id] = is_whole or members.get(entity.id, False)
    reasons: dict[tuple[str, str], str] = {}
    for (reason, *_), members in sorted(groups.items(), key=lambda group: _REASONS.index(group[0][0])):
        for one, other in combinations(sorted(members), 2) if len(members) <= _MAX_GROUP else ():
            if (members[one] or members[other] or reason == _SPELLING) and _may_match(by_id[one], by_id[other], reason):
                reasons.setdefault((one, other), reason)
    for claim in claims:
        for pair in combinations(sorted(claim.entities[:_MAX_GROUP]), 2):
            reasons.pop(pair, None)
    return sorted((*pair, reason) for pair, reason in reasons.items())


_SAME, _PART, _ROLE, _SPELLING = _REASONS = (
    "they have a name in common",
    "one name is part of the other",
    "one has the role that the other is called by",
    "their names differ by a letter",
)


def _signatures(entity: Entity) -> Iterator[tuple[str, str, bool]]:
    """Keys that a duplicate would share, and whether each is the entity's whole name."""
    key, words = name_key(entity.name), entity.name.split()
    for name in (entity.name, *entity.aliases):
        yield _SAME, name_key(name), True
    yield _PART, key, True
    if len(words) > 1 and entity.type not in ("tool", "service"):  # GitHub Pages is not GitHub
        parts = {words[0], words[-1]} if entity.type == "person" else {" ".join(words[:-1]), " ".join(words[1:])}
        for part in sorted(parts):
            yield _PART, name_key(part), False
    elif entity.type == "person":
        for length in range(3, min(len(key), 6)):  # Mel and Melanie
            yield _PART, key[:length], False
    if entity.role:
        yield _ROLE, name_key(entity.role), name_key(entity.role) == key
    if 5 < len(key) < 40 and not any(letter.isdigit() for letter in key):
        for variant in {key, *(key[:index] + key[index + 1 :] for index in range(1, len(key)))}:
            yield _SPELLING, variant, False


def _may_match(one: Entity, other: Entity, reason: str) -> bool:
    if one.role and other.role and one.role != other.role and reason != _SAME:
        return False
    if "thing" in (one.type, other.type) or one.type == other.type:
        return True
    # A type may be a wrong guess, unless a role backs it.
    return reason == _SAME and not any(each.role and each.type in _ANIMATE for each in (one, other))
