"""Which mentions can bear on each other's identity, so that a few can be resolved without the rest.

Two mentions are linked if one seeks a key that the other has. `identity.resolve` gives the mentions of a set that is
closed under these links the same entities as it would among all claims. So any rule in `referents`, `joins` or
`entity_rulings` that compares two mentions needs a key here that both would get.
"""

from functools import lru_cache
from typing import NamedTuple

from pkmwiki.model import ME, Claim, Mention, Ruling
from pkmwiki.reasoning import identity
from pkmwiki.reasoning.referents import id_stem, name_key


class NameKeys(NamedTuple):
    has: frozenset[str]
    seeks: frozenset[str]


def _shared(*keys: str) -> NameKeys:
    """Keys that link all who have them."""
    return NameKeys(frozenset(keys), frozenset(keys))


def first_word(entity_id: str) -> str:
    """Namesakes compete for ids such as entity/sam and entity/sam-brother, which all start alike."""
    return entity_id.removeprefix("entity/").partition("-")[0]


def of_entity(entity_id: str) -> NameKeys:
    return _shared(first_word(entity_id))


def of_claim(claim: Claim) -> list[NameKeys]:
    """One item for each mention, and one for anything else in the claim that bears on identity."""
    found = [_of_mention(use.mention, use.speaker if use.speaker != use.scope else "") for use in identity.uses(claim)]
    if name := identity.name_given(claim):
        found.append(_shared(first_word(ME), name_key(name)))
    if roles := identity.plural_roles(claim):
        found.append(NameKeys(frozenset(map(name_key, roles)), frozenset()))
    return found


@lru_cache(maxsize=65536)
def _of_mention(mention: Mention, speaker: str) -> NameKeys:
    name = mention.name
    if mention.entity:
        return of_entity(mention.entity)
    role = {name_key(mention.role)} if mention.role else set()
    names = {name_key(name), first_word(id_stem(name, "" if mention.named else speaker))}
    if mention.named:
        names.update(map(name_key, name.split()[:1]))
        names |= {name_key(name[:-1])} if " " in name and name.endswith("s") else set()
        # Two friends do not bear on each other, unless there is also a nameless "my friend" who may be either.
        return NameKeys(frozenset(names | role | set(map(name_key, mention.aliases))), frozenset(names))
    names |= {name_key(f"my {name}")} | (set() if " " in name else role)
    return NameKeys(frozenset(names), frozenset(names | role))


def of_ruling(ruling: Ruling) -> NameKeys:
    """For a ruling about an entity."""
    if ruling.action in ("merge", "split"):
        return _shared(*map(first_word, (ruling.target, *ruling.values[:1])))
    names = () if ruling.action in ("type", "line") else ruling.values
    return _shared(first_word(ruling.target), *(name_key(name.removeprefix("my ")) for name in names))
