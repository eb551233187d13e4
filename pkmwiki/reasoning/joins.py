"""Find the things that prove to be others: "my sister" is Mira, and "Priya" is Priya Raman."""

from collections import defaultdict
from collections.abc import Mapping

from pkmwiki.reasoning.referents import Referent, Referents, name_key


def find_joins(referents: Referents, several: set[tuple[str, str]]) -> dict[str, str]:
    """Which ids lead to others. `several` holds each (speaker, role) that is known to have many holders."""
    by_alias: dict[tuple[str, str], list[Referent]] = defaultdict(list)
    for one in referents.all:
        for alias in one.aliases if one.named else ():
            by_alias[one.scope, alias].append(one)
    joins = _full_names(referents)
    for one in referents.all:
        if singulars := _without_final_s(one, referents):
            ids = {joins.get(other.id, other.id) for other in singulars}
        elif one.named:
            found = [other for other in by_alias.get((one.scope, name_key(one.name)), ()) if other is not one]
            alone = len(referents.by_name[one.scope, name_key(one.name)]) == 1 and not one.roles and not one.aliases
            ids = {other.id for other in found if alone and not one.is_speaker and one.nature in ("", other.nature)}
        else:
            ids = {joins.get(other.id, other.id) for other in _holders(one, referents, by_alias, several)}
        if len(ids) == 1:
            joins.setdefault(one.id, ids.pop())
    return joins


def _without_final_s(one: Referent, referents: Referents) -> list[Referent]:
    """What "Adidas Ultraboosts" or "Carl Sagans (work)" stands for. A single word, such as "Teams", is left alone."""
    is_introduced = one.nature != "object" and (one.roles or one.is_speaker)
    if not one.named or is_introduced or " " not in one.name or not one.name.endswith("s"):
        return []
    found = referents.by_name.get((one.scope, name_key(one.name[:-1])), ())
    return [other for other in found if other.nature == one.nature]


def _holders(
    one: Referent,
    referents: Referents,
    by_alias: Mapping[tuple[str, str], list[Referent]],
    several: set[tuple[str, str]],
) -> list[Referent]:
    """The named things that an unnamed one may be."""
    speaker, role = next(iter(one.roles), ("", ""))
    found = referents.holders(one.scope, speaker, role)
    # "My older sister" and "my puppy" are only ones who were called that.
    if " " in one.name and one.name != role:
        return [other for other in found if name_key(f"my {one.name}") in other.aliases]
    if not found and one.nature == "pet":
        called = by_alias.get((one.scope, name_key(f"my {one.name}")), [])
        found = [other for other in called if any(by == speaker for by, _ in other.roles)]
    return [] if (speaker, role) in several else found


def _full_names(referents: Referents) -> dict[str, str]:
    """Join "Priya" with "my manager Priya Raman" unless their roles differ, under the id that came first."""
    joins: dict[str, str] = {}
    for one in referents.all:
        if one.nature != "person" or not one.named or one.is_speaker or one.unsure:
            continue
        key = one.scope, name_key(one.name)
        if one.roles:
            full = [other for other in referents.by_given_name.get(key, ()) if other.roles.keys() & one.roles.keys()]
        else:
            known = referents.acquaintance(*key)
            full = [known] if known else []
        if len(full) == 1:
            earlier, later = sorted((one, full[0]), key=lambda each: (each.first, each.id))
            joins.setdefault(later.id, earlier.id)
    return joins
