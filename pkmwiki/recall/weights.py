"""Weigh how much each claim tells about a person, whatever is being asked."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.language import Matcher, groups, listed, norms, words
from pkmwiki.model import LEDGER_SOURCES, LIVE, ME, Claim

MOOD = "mood"
# The parts of a profile, in the order in which they are shown, and what a claim that states one is worth.
PARTS = {"self": 6.0, "work": 6.0, "people": 5.5, "projects": 5.5, "home": 5.0, "health": 5.0}
_PROPERTIES = {
    "self": ("full_name", "nickname", "pronouns", "age", "comes_from", "speaks"),
    "work": ("occupation", "job_title", "works_at", "studies_at"),
    "people": ("partner", "child", "has_pet", "parent", "sibling"),
    "projects": ("works_on",),
    "home": ("lives_in",),
    "health": ("allergy", "blood_type"),
}
_PART_OF_PROPERTY = {name: part for part, names in _PROPERTIES.items() for name in names}
_KIND_WEIGHTS = {"identity": 2.5, "preference": 3.0, "decision": 1.2, "event": 0.4, "plan": 0.7}
_OWN_PROPERTY, _OTHERS_PROPERTY = 2.5, 1.4  # at least
_IN_PASSING = 0.65  # the share of a part's worth for a claim that only mentions "my son" or "my app"
_TASTE, _MOOD = 1.2, 0.1
_OUTSIDER = 0.5  # the factor for a claim about someone with no stated tie to the speaker
_REPORTED, _MAY_BE_OUTDATED = 0.8, 0.6
_ON_PURPOSE = 1.0  # added for what was remembered or written by hand
_INTRODUCTION = 9  # tokens
_LONG = 120  # characters
_EACH_DOUBLING = 0.2  # what is gained each time that the number of chats doubles
# After how many days of silence a claim has lost half of what it can lose, and the share that it can lose.
# A child or an allergy that was told of years ago is no less so today, but a project may well be over.
_AGEING = dict.fromkeys(PARTS, (730, 0.15)) | {"projects": (90, 0.7), "work": (730, 0.3)}
_OTHER_AGEING = (365, 0.4)


class Weight(NamedTuple):
    value: float
    part: str = ""  # one of PARTS, MOOD or empty


def prior(claim: Claim) -> float:
    """What a claim is worth by itself. The catalog ranks by it, so that a profile need not load every claim."""
    return significance(claim).value if claim.status in LIVE else 0.0


def significance(claim: Claim) -> Weight:
    """What it would be worth in a profile, whatever its status."""
    value, part = _by_content(claim)
    if any(said.source in LEDGER_SOURCES and not said.standing for said in claim.evidence):
        value += _ON_PURPOSE
    if part != MOOD:  # a mood is no weightier for coming back
        value *= _for_recurring(len(_chats(claim)))
    value *= _REPORTED if claim.is_report else 1
    value *= _MAY_BE_OUTDATED if claim.outdated_by else 1
    return Weight(value * min(1.0, _LONG / max(len(claim.text), 1)), part)


def weigh(claims: Sequence[Claim], cites: Mapping[str, int]) -> dict[str, Weight]:
    """By the claim's id. A person or a project counts for more when other claims speak of it often, or lately."""
    chats: dict[str, set[str]] = defaultdict(set)
    last_days: dict[str, int] = defaultdict(int)
    for claim in claims:
        day = _last_day(claim)
        for key in (claim.id, *claim.entities):
            chats[key] |= _chats(claim)
            last_days[key] = max(last_days[key], day)
    # Age is counted from the newest claim, so that an old export is not all stale.
    newest = max(last_days.values(), default=0)
    weights = {claim.id: significance(claim) for claim in claims}
    family = {key for claim in claims if weights[claim.id].part == "people" for key in claim.entities} - {ME}
    for claim in claims:
        value, part = weights[claim.id]
        if not part and claim.area == "Health" and claim.subject in family and claim.kind != "event":
            value, part = PARTS["health"] * _IN_PASSING, "health"
        keys = [claim.id, *(key for key in claim.entities if key != ME and part in ("people", "projects"))]
        elsewhere = max(len(chats[key]) for key in keys) / max(len(chats[claim.id]), 1)
        half_life, loss = _AGEING.get(part, _OTHER_AGEING)
        last = max(last_days[key] for key in keys)
        kept = 0.5 ** ((newest - last) / half_life) if last else 0.5
        value *= _for_recurring(elsewhere + cites.get(claim.id, 0)) * (1 - loss + loss * kept)
        weights[claim.id] = Weight(value, part)
    return weights


def _chats(claim: Claim) -> set[str]:
    return {said.conversation for said in claim.evidence}


def _last_day(claim: Claim) -> int:
    day = local_day(max((said.at for said in claim.evidence if said.at), default=None))
    return date.fromisoformat(day).toordinal() if day else 0


def _for_recurring(times: float) -> float:
    return 1 + _EACH_DOUBLING * math.log2(max(times, 1))


@cache
def _phrases() -> Matcher:
    return Matcher({**groups("profile.parts"), MOOD: listed("profile.mood"), "taste": listed("profile.taste")})


def _by_content(claim: Claim) -> Weight:
    said = norms(claim.text[: 4 * _LONG])
    found = {match.label: match for match in reversed(list(_phrases().find(said)))}
    is_of_a_relative = not words("profile.relative", "profile.household").isdisjoint(said[:2])
    is_own = claim.subject == ME and not is_of_a_relative
    if MOOD in found and not claim.predicate and claim.kind != "preference":
        return Weight(_MOOD, MOOD)
    if claim.subject == ME and (part := _PART_OF_PROPERTY.get(claim.predicate)):
        return Weight(PARTS[part], part)
    if claim.kind not in ("event", "plan", "preference") and words("core.negation").isdisjoint(said[:4]):
        if claim.area == "Health" and (is_own or "people" in found or _mentions(claim, "household")):
            return Weight(PARTS["health"] * (1 if is_own else _IN_PASSING), "health")
        for part in PARTS:
            if part in found:
                # "My partner is Tanya" says who she is. A longer claim is about something that she did.
                is_direct = found[part].start < 3 and (part != "people" or len(said) <= _INTRODUCTION)
                return Weight(PARTS[part] * (1 if is_direct else _IN_PASSING), part)
        if _mentions(claim, "household", "relative"):
            return Weight(PARTS["people"] * _IN_PASSING, "people")
        if any(mention.type == "project" and mention.named for mention in claim.mentions):
            return Weight(PARTS["projects"] * _IN_PASSING, "projects")
    return Weight(_otherwise(claim, is_own, "taste" in found))


def _mentions(claim: Claim, *lists: str) -> bool:
    roles = words(*(f"profile.{name}" for name in lists))
    return any(mention.role in roles for mention in claim.mentions)


def _otherwise(claim: Claim, is_own: bool, is_taste: bool) -> float:
    value = _KIND_WEIGHTS.get(claim.kind, 1.0)
    if claim.predicate:
        value = max(value, _OWN_PROPERTY if is_own else _OTHERS_PROPERTY)
    types = {mention.type for mention in claim.mentions}
    if is_taste and types.isdisjoint(("tool", "service")):
        value = min(value, _TASTE)
    return value * (_OUTSIDER if claim.entities and ME not in claim.entities and "person" in types else 1)
