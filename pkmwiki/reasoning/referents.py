"""Decide which mentions speak of the same thing, and give each thing an id.

A wrong merge is worse than a duplicate, so a mention joins a thing only when just one fits.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from pkmwiki.model import ME, USER, Mention
from pkmwiki.ontology import CANDIDATE, THING, Ontology
from pkmwiki.text import digest, slug

# The role of the mention that stands for a named speaker's "I".
SPEAKER = "(speaker)"
# Divides an id from its scope. No slug holds it, so an id outside user scope never takes one inside it.
SCOPE_MARK = "--"
_SEPARATORS = re.compile(r"^the\s+|[\s_'’\"“”\u0300-\u036f-]+|(?<!\d)\.|\.(?!\d)")


class Use(NamedTuple):
    """A mention with all that bears on what it refers to."""

    scope: str
    speaker: str
    chat: str
    mention: Mention


@dataclass(eq=False)
class Referent:
    """One thing, and what is known of it from its own scope."""

    scope: str
    name: str
    nature: str  # person, pet, object, or empty while unknown
    first: tuple[Any, ...]  # the order of its earliest evidence
    named: bool = True
    holder: str = ""  # the speaker whose unnamed thing it is
    is_speaker: bool = False
    unsure: bool = False  # it collects the mentions of a name that several others share
    roles: dict[tuple[str, str], None] = field(default_factory=dict)  # (speaker, role), in order of arrival
    aliases: set[str] = field(default_factory=set)
    chats: set[str] = field(default_factory=set)
    id: str = ""


@lru_cache(maxsize=65536)
def name_key(name: str) -> str:
    """A name without the case, accents and spacing in which its spellings differ."""
    folded = name.casefold() if name.isascii() else unicodedata.normalize("NFKD", name.casefold())
    return _SEPARATORS.sub("", folded) or folded


class Referents:
    """The referent of each use. A use without a type has none if it is a candidate or fits several."""

    def __init__(self, firsts: Mapping[Use, tuple[Any, ...]], owner_names: Iterable[str], ontology: Ontology) -> None:
        self._ontology = ontology
        self._natures = {
            name: next((kind for kind in ("person", "pet") if kind in ontology.ancestors(name)), "object")
            for name in ontology.types
            if name != THING
        }
        self._owner = Referent(USER, "Me", "person", (), id=ME)
        self._owner_keys = {name_key(name) for name in owner_names}
        self._by_name: dict[tuple[str, str], list[Referent]] = defaultdict(list)
        self._unnamed: dict[tuple[str, str, str], Referent] = {}
        self._by_given_name: dict[tuple[str, str], list[Referent]] = defaultdict(list)
        self.all: list[Referent] = []
        self.of: dict[Use, Referent] = {}
        for use in sorted(firsts, key=lambda use: (use.scope != USER, self._vagueness(use), firsts[use], use)):
            self._place(use, firsts[use])
        self._give_ids()

    def _vagueness(self, use: Use) -> int:
        """Mentions that say most are placed first, so that the others have them to choose from."""
        mention, nature = use.mention, self._natures.get(use.mention.type)
        if mention.role == SPEAKER:
            return 0
        if mention.type == CANDIDATE:
            return 5
        return 4 if not nature else 1 if mention.role else 3 if nature == "person" else 2

    def _place(self, use: Use, first: tuple[Any, ...]) -> None:
        mention = use.mention
        referent = self._named(use, first) if mention.named else self._own(use, first)
        if referent is None:
            return
        self.of[use] = referent
        if referent.scope == use.scope and mention.type != CANDIDATE:
            referent.first = min(referent.first, first)
            referent.chats.add(use.chat)
            referent.aliases.update(map(name_key, mention.aliases))
            if mention.role and mention.role != SPEAKER:
                referent.roles[use.speaker, mention.role] = None

    def _new(self, use: Use, first: tuple[Any, ...]) -> Referent:
        mention = use.mention
        referent = Referent(use.scope, mention.name, self._natures.get(mention.type, ""), first, mention.named)
        self.all.append(referent)
        return referent

    def _own(self, use: Use, first: tuple[Any, ...]) -> Referent:
        """The speaker's unnamed thing. "Mom" and "mother" are one, but "older sister" is not just "sister"."""
        mention = use.mention
        is_bare = mention.role and self._natures.get(mention.type) != "object" and " " not in mention.name
        key = name_key(mention.role if is_bare else mention.name)
        found = self._unnamed.get((use.scope, use.speaker, key)) or self._unnamed.get((USER, use.speaker, key))
        if found is None:
            found = self._unnamed[use.scope, use.speaker, key] = self._new(use, first)
            found.holder = use.speaker
        return found

    def _named(self, use: Use, first: tuple[Any, ...]) -> Referent | None:
        mention, key = use.mention, name_key(use.mention.name)
        nature, local = self._natures.get(mention.type, ""), self._by_name[use.scope, key]
        fitting = [one for one in local if self._fits(use, nature, one)]
        # The people and things in a peer's life are not the owner's, whatever they are called.
        if not fitting and use.scope != USER and not use.scope.startswith("peer:"):
            fitting = [one for one in self._by_name.get((USER, key), ()) if self._fits(use, nature, one)]
        if not fitting and key in self._owner_keys and not mention.role and nature in ("", "person"):
            return self._owner
        if not fitting and not nature and (known := self._acquaintance(use.scope, key)):
            return known
        if len(fitting) > 1:
            sure = [one for one in fitting if not one.unsure]
            near = [one for one in sure if use.chat in one.chats] or sure
            own = [one for one in near if any(speaker == use.speaker for speaker, _ in one.roles)]
            if len(near) == 1 or (len(own) == 1 and all(one.roles for one in near)):
                return near[0] if len(near) == 1 else own[0]
            if unsure := [one for one in fitting if one.unsure]:
                return unsure[0]
        elif fitting:
            return fitting[0]
        if mention.type == CANDIDATE or (fitting and not nature):
            return None
        referent = self._new(use, first)
        referent.is_speaker, referent.unsure = mention.role == SPEAKER, bool(fitting)
        local.append(referent)
        if nature == "person" and " " in mention.name:
            self._by_given_name[use.scope, name_key(mention.name.split()[0])].append(referent)
        return referent

    def _acquaintance(self, scope: str, key: str) -> Referent | None:
        """The only person with this given name and a surname, if they have a role in the speaker's life."""
        found = self._by_given_name.get((scope, key), [])
        return found[0] if len(found) == 1 and found[0].roles else None

    def _fits(self, use: Use, nature: str, referent: Referent) -> bool:
        role = use.mention.role
        if role == SPEAKER:
            return referent.is_speaker
        if not nature or not referent.nature:
            return True
        if not role or nature == "object":
            # A given name alone passes for a person's, though it may be the dog's.
            return nature == referent.nature or (nature, referent.nature) == ("person", "pet")
        if nature != referent.nature or referent.unsure:
            return False
        if referent.is_speaker:
            return name_key(use.speaker) != name_key(referent.name)
        return all(by == use.speaker and self._ontology.roles_overlap(role, other) for by, other in referent.roles)

    def _give_ids(self) -> None:
        """The sure thing that was spoken of first has the plain id, so that later chats leave the ids alone."""
        taken = {ME}
        self.all.sort(
            key=lambda one: (one.unsure, one.first, one.name, one.scope, one.holder, one.nature, tuple(one.roles))
        )
        for one in self.all:
            holder = one.holder if one.holder != one.scope else ""
            stem = slug(f"{holder} {one.name}") or f"thing-{digest(one.name, length=6)}"
            scope = "" if one.scope == USER else f"{SCOPE_MARK}{slug(one.scope, 24)}"
            roles = [slug(f"{speaker} {role}", 24) for speaker, role in one.roles if one.named]
            hints = [*roles[:1], one.nature if one.nature in ("person", "pet") and not one.unsure else "2"]
            hints.append(digest(one.name, one.scope, one.holder, one.nature, *roles[:1], length=6))
            choices = [stem, *(f"{stem}-{hint}" for hint in hints if hint), f"{stem}-{len(taken)}"]
            one.id = next(found for choice in choices if (found := f"entity/{choice}{scope}") not in taken)
            taken.add(one.id)

    def joins(self, several: set[tuple[str, str]]) -> dict[str, str]:
        """Which ids prove to be others. `several` holds each (speaker, role) that is known to have many holders."""
        holders: dict[tuple[str, str, str], list[Referent]] = defaultdict(list)
        by_alias: dict[tuple[str, str], list[Referent]] = defaultdict(list)
        for one in self.all:
            for speaker, role in one.roles if one.named else ():
                holders[one.scope, speaker, role].append(one)
            for alias in one.aliases if one.named else ():
                by_alias[one.scope, alias].append(one)
        joins = self._full_names()
        for one in self.all:
            if one.named and one.nature == "object" and " " in one.name and one.name.endswith("s"):
                # "Adidas Ultraboosts". A single word may be another thing in the plural, as "Teams" is.
                singulars = self._by_name.get((one.scope, name_key(one.name[:-1])), ())
                ids = {other.id for other in singulars if other.nature == "object"}
            elif one.named:
                found = [other for other in by_alias.get((one.scope, name_key(one.name)), ()) if other is not one]
                alone = len(self._by_name[one.scope, name_key(one.name)]) == 1 and not one.roles and not one.aliases
                ids = {other.id for other in found if alone and not one.is_speaker and one.nature in ("", other.nature)}
            else:
                ids = {joins.get(other.id, other.id) for other in self._holders(one, holders, several)}
            if len(ids) == 1:
                joins.setdefault(one.id, ids.pop())
        return joins

    @staticmethod
    def _holders(
        one: Referent, holders: Mapping[tuple[str, str, str], list[Referent]], several: set[tuple[str, str]]
    ) -> list[Referent]:
        """The named things that an unnamed one may be."""
        speaker, role = next(iter(one.roles), ("", ""))
        found = holders.get((one.scope, speaker, role)) or holders.get((USER, speaker, role), [])
        if " " in one.name and one.name != role:  # "my older sister" is only one who was called that
            return [other for other in found if name_key(f"my {one.name}") in other.aliases]
        return [] if (speaker, role) in several else found

    def _full_names(self) -> dict[str, str]:
        """Join "Priya" with "my manager Priya Raman" unless their roles differ, under the id that came first."""
        joins: dict[str, str] = {}
        for one in self.all:
            if one.nature != "person" or not one.named or one.is_speaker or one.unsure:
                continue
            key = one.scope, name_key(one.name)
            if one.roles:
                full = [other for other in self._by_given_name.get(key, ()) if other.roles.keys() & one.roles.keys()]
            else:
                known = self._acquaintance(*key)
                full = [known] if known else []
            if len(full) == 1:
                earlier, later = sorted((one, full[0]), key=lambda each: (each.first, each.id))
                joins.setdefault(later.id, earlier.id)
        return joins
