"""Weigh how much each claim tells about a person, whatever is being asked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pkmwiki.model import LEDGER_SOURCES, ME, Claim
from pkmwiki.search.analysis import plain_words
from pkmwiki.search.facets import MENTIONS, STATES, TELLS, facets_told, listed, opens_with_another
from pkmwiki.search.wordlists import cue_words

MOOD = "mood"
# The parts of a life that any answer may depend on. Their facets are listed in data/facets.txt.
PARTS = {"self": 5.0, "health": 6.0, "household": 5.5, "work": 5.0, "home": 5.0}
_KIND_WEIGHTS = {"identity": 2.5, "preference": 3.0, "decision": 1.2, "event": 0.4, "plan": 0.7}
_OWN_PROPERTY = 2.5  # at least
_OTHERS_PROPERTY = 1.4
_EACH_FACET = 0.95  # of a part, beside the one listed before it
_HOUSEHOLD_HEALTH = 4.0
_LESSER_FACET = 1.6  # at least, for the user's car, pay or hobby
_IN_PASSING = 0.6  # what a part is worth in a plan, a denial, or a claim that only mentions "my son"
_TASTE = 1.2  # at most: "I hate sprouts" is a preference, but not of how to be answered
_OUTSIDER = 0.5  # the factor for a claim about a person that has nothing of the user or their household
_MOOD = 0.1
_ON_PURPOSE = 1.0  # added for what was remembered or written by hand
_LONG = 120  # characters


class Weight(NamedTuple):
    value: float
    part: str = ""  # one of PARTS, MOOD or empty
    facet: str = ""


def weigh(claims: Sequence[Claim], cites: Mapping[str, int]) -> dict[str, Weight]:
    """By the claim's id."""
    told = {claim.id: facets_told(claim) for claim in claims}
    household = {entity for claim in claims for entity in _household_in(claim, told[claim.id])}
    weights = {}
    for claim in claims:
        value, part, facet = _by_content(claim, told[claim.id], household)
        if any(said.source in LEDGER_SOURCES and not said.standing for said in claim.evidence):
            value += _ON_PURPOSE
        if part != MOOD:  # a mood is no weightier for coming back
            uses = len({said.conversation for said in claim.evidence}) - 1 + cites.get(claim.id, 0)
            value += uses / (uses + 2)
        weights[claim.id] = Weight(value * min(1.0, _LONG / max(len(claim.text), 1)), part, facet)
    return weights


def _household_in(claim: Claim, told: set[tuple[str, str]]) -> Sequence[str]:
    """Whom the claim shows to be the user's partner, child or pet."""
    facets = {how for facet, how in told if facet in listed("profile", "household")}
    if not facets or claim.speaker:
        return ()
    if facets != {MENTIONS} and (claim.subject == ME or MENTIONS in facets):
        return [entity for entity in claim.entities if entity != ME]
    return (claim.subject,) if MENTIONS in facets and claim.subject != ME else ()


def _by_content(claim: Claim, told: set[tuple[str, str]], household: set[str]) -> Weight:
    if not told:
        return Weight(_otherwise(claim, set(), claim.subject == ME, household))
    is_own = claim.subject == ME and (bool(claim.predicate) or not opens_with_another(claim.text))
    is_kin = claim.subject in household or any(
        how == MENTIONS and facet in listed("profile", "household") for facet, how in told
    )
    parts = []
    for facet, how in told:
        for part, value in PARTS.items():
            if facet in (ranked := listed("profile", part)):
                share = _EACH_FACET ** ranked.index(facet) * _directness(claim, part, how)
                if is_own or (part == "household" and (facet, MENTIONS) in told):
                    parts.append(Weight(value * share, part, facet))
                elif is_kin and part == "health":
                    parts.append(Weight(_HOUSEHOLD_HEALTH * share, part, f"household {facet}"))
    facets = {facet for facet, _ in told}
    best = max((weight for weight in parts if weight.value), default=None)
    # "I feel better on insulin" tells more than a mood.
    tells_more = claim.predicate or claim.kind == "preference" or (best and (best.facet, TELLS) in told)
    if MOOD in facets and not tells_more:
        return Weight(_MOOD, MOOD)
    return best or Weight(_otherwise(claim, facets, is_own, household))


def _directness(claim: Claim, part: str, how: str) -> float:
    if how == STATES:
        return 1.0
    words = plain_words(claim.text)
    if part in ("self", "household") and cue_words("self").isdisjoint(words):
        return 0.0  # "Rex is 7" tells neither the user's age nor who Rex is to them
    is_incident = claim.kind in ("event", "plan")
    if how == MENTIONS:
        return 0.0 if is_incident else _IN_PASSING
    return _IN_PASSING if claim.kind == "plan" or not cue_words("denial").isdisjoint(words) else 1.0


def _otherwise(claim: Claim, facets: set[str], is_own: bool, household: set[str]) -> float:
    value = _KIND_WEIGHTS.get(claim.kind, 1.0)
    if claim.predicate:
        value = max(value, _OWN_PROPERTY if is_own else _OTHERS_PROPERTY)
    if "taste" in facets and not any(mention.type in ("tool", "service") for mention in claim.mentions):
        value = min(value, _TASTE)
    elif is_own and claim.kind != "plan" and not facets.isdisjoint(listed("profile", "lesser")):
        value = max(value, _LESSER_FACET)
    is_outsider = claim.entities and ME not in claim.entities and household.isdisjoint(claim.entities)
    return value * (_OUTSIDER if is_outsider and any(mention.type == "person" for mention in claim.mentions) else 1)
