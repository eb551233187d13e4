"""Decide which mentions speak of the same thing, and give each thing an id.

A wrong merge is worse than a duplicate, so a mention joins a thing only when just one fits.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, combinations, count
from typing import Any, NamedTuple

from pkmwiki.model import ME, USER, Mention
from pkmwiki.ontology import CANDIDATE, THING, Ontology
from pkmwiki.scopes import Scope
from pkmwiki.text import digest, slug

# The role of the mention that stands for a named speaker's "I".
SPEAKER = "(speaker)"
# Divides an id from its scope. No slug holds it, so an id outside user scope never takes one inside it.
SCOPE_MARK = "--"
# How the role of "Odalie from choir" starts.
_CIRCLE = "from "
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


def id_stem(name: str, holder: str) -> str:
    """`holder` is the speaker whose unnamed thing it is, if that is not the owner."""
    return slug(f"{holder} {name}") or f"thing-{digest(name, length=6)}"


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
        self.by_name: dict[tuple[str, str], list[Referent]] = defaultdict(list)
        self._unnamed: dict[tuple[str, str, str], Referent] = {}
        self.by_given_name: dict[tuple[str, str], list[Referent]] = defaultdict(list)
        self._by_role: dict[tuple[str, str, str], list[Referent]] = defaultdict(list)
        self._shared = self._shared_names(firsts)
        self.all: list[Referent] = []
        self.of: dict[Use, Referent] = {}
        for use in sorted(firsts, key=lambda use: (use.scope != USER, self._vagueness(use), firsts[use], use)):
            self._place(use, firsts[use])
        self._give_ids()

    def holders(self, scope: str, speaker: str, role: str) -> list[Referent]:
        """The named things that have this role in the speaker's life."""
        return self._by_role.get((scope, speaker, role)) or self._by_role.get((USER, speaker, role), [])

    def _shared_names(self, uses: Iterable[Use]) -> set[tuple[str, str]]:
        """By scope and key, the names that one speaker gives to two people: "my brother Sam", "my colleague Sam"."""
        roles: dict[tuple[str, str, str], set[str]] = defaultdict(set)
        for scope, speaker, _, mention in uses:
            if mention.role and mention.role != SPEAKER and mention.named and mention.type == "person":
                roles[scope, name_key(mention.name), speaker].add(mention.role)
        return {
            (scope, key)
            for (scope, key, _), held in roles.items()
            if not all(self._overlap(one, other) for one, other in combinations(held, 2))
        }

    def _overlap(self, one: str, other: str) -> bool:
        """Someone "from choir" may be a friend."""
        is_friend = "friend" in (one, other) and (one.startswith(_CIRCLE) or other.startswith(_CIRCLE))
        return is_friend or self._ontology.roles_overlap(one, other)

    def _vagueness(self, use: Use) -> int:
        """Mentions that say most are placed first, so that the others have them to choose from."""
        mention, nature = use.mention, self._natures.get(use.mention.type)
        if mention.role == SPEAKER:
            return 0
        if mention.type == CANDIDATE or not mention.named:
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
            if mention.role and mention.role != SPEAKER and (mention.named or not referent.named):
                if referent.named and (use.speaker, mention.role) not in referent.roles:
                    self._by_role[use.scope, use.speaker, mention.role].append(referent)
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
        if is_bare and len(holders := self.holders(use.scope, use.speaker, mention.role)) > 1:
            near = [one for one in holders if use.chat in one.chats]
            if len(near) == 1:  # of two dogs, "my dog" is the one that this chat names
                return near[0]
        key = name_key(mention.role if is_bare else mention.name)
        found = self._unnamed.get((use.scope, use.speaker, key)) or self._unnamed.get((USER, use.speaker, key))
        if found is None:
            found = self._unnamed[use.scope, use.speaker, key] = self._new(use, first)
            found.holder = use.speaker
        return found

    def _named(self, use: Use, first: tuple[Any, ...]) -> Referent | None:
        mention, key = use.mention, name_key(use.mention.name)
        nature, local = self._natures.get(mention.type, ""), self.by_name[use.scope, key]
        fitting = [one for one in local if self._fits(use, nature, one)]
        # The people and things in a peer's life are not the owner's, whatever they are called.
        if not fitting and use.scope != USER and not Scope.parse(use.scope).is_peer:
            fitting = [one for one in self.by_name.get((USER, key), ()) if self._fits(use, nature, one)]
        if not fitting and key in self._owner_keys and not mention.role and nature in ("", "person"):
            return self._owner
        if not fitting and not nature and (known := self.acquaintance(use.scope, key)):
            return known
        if len(fitting) > 1:
            sure = [one for one in fitting if not one.unsure]
            # One who is known only as "Sam from choir" needs those words, except in the chat that gave them.
            usual = [one for one in sure if not one.roles or any(not role.startswith(_CIRCLE) for _, role in one.roles)]
            present = [one for one in fitting if one.is_speaker and use.chat in one.chats]
            near = [one for one in sure if use.chat in one.chats] or present or usual or sure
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
        referent.is_speaker = mention.role == SPEAKER
        # Nothing says which of two Sams is the Sam who speaks in a chat, so he is neither.
        referent.unsure = (use.scope, key) in self._shared if referent.is_speaker else bool(fitting)
        local.append(referent)
        if nature == "person" and " " in mention.name:
            self.by_given_name[use.scope, name_key(mention.name.split()[0])].append(referent)
        return referent

    def acquaintance(self, scope: str, key: str) -> Referent | None:
        """The only person with this given name and a surname, if they have a role in the speaker's life."""
        found = self.by_given_name.get((scope, key), [])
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
        return all(by == use.speaker and self._overlap(role, other) for by, other in referent.roles)

    def _give_ids(self) -> None:
        """The sure thing that was spoken of first has the plain id, so that later chats leave the ids alone."""
        taken = {ME}
        self.all.sort(
            key=lambda one: (one.unsure, one.first, one.name, one.scope, one.holder, one.nature, tuple(one.roles))
        )
        for one in self.all:
            stem = id_stem(one.name, one.holder if one.holder != one.scope else "")
            scope = "" if one.scope == USER else f"{SCOPE_MARK}{slug(one.scope, 24)}"
            roles = [slug(f"{speaker} {role}", 24) for speaker, role in one.roles if one.named]
            hints = [*roles[:1], one.nature if one.nature in ("person", "pet") and not one.unsure else "2"]
            hints.append(digest(one.name, one.scope, one.holder, one.nature, *roles[:1], length=6))
            choices = chain([stem], (f"{stem}-{hint}" for hint in chain(hints, count(3)) if hint))
            one.id = next(found for choice in choices if (found := f"entity/{choice}{scope}") not in taken)
            taken.add(one.id)
