"""Choose which claims describe a person best, and make a list of them shorter."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from pkmwiki.language import stems, stop_stems
from pkmwiki.model import LIVE, USER, Claim
from pkmwiki.reasoning.timeline import has_passed
from pkmwiki.recall.budget import Line
from pkmwiki.recall.weights import MOOD, PARTS, Weight, weigh
from pkmwiki.scopes import Scope
from pkmwiki.text import normalise

_SAME_GROUP = 0.88  # each claim already chosen for a part or an area makes the next one worth this much
_MOST_DISCOUNTS = 8
_REPEATED = 0.4  # what a claim is worth when weightier ones have used all of its words
_MOST_JOINED = 5
_HEDGES = frozenset({"not", "no", "never", "if", "unless", "might", "may", "when", "except", "but", "or", "only"})


def holds(claim: Claim, today: str) -> bool:
    return claim.status in LIVE and not has_passed(claim, today)


def last_said(claim: Claim) -> tuple[str, int]:
    return max(((said.at or "", said.position) for said in claim.evidence), default=("", 0))


def weightiest_first(claims: Iterable[Claim], cites: Mapping[str, int]) -> list[Claim]:
    listed = list(claims)
    return in_order_of(weigh(listed, cites), listed)


def in_order_of(weighed: Mapping[str, Weight], claims: Iterable[Claim]) -> list[Claim]:
    """The weightiest come first, and of equals the newest. No one part, area or repeated word fills the profile."""
    by_age = sorted(claims, key=lambda claim: (last_said(claim), claim.id), reverse=True)
    taken: Counter[str] = Counter()
    told: set[str] = set()
    weights = {}
    for claim in sorted(by_age, key=lambda claim: -weighed[claim.id].value):
        value, part = weighed[claim.id]
        terms = set(stems(claim.text)) - stop_stems()
        novelty = len(terms - told) / max(len(terms), 1)
        group = part or claim.area
        weights[claim.id] = value * _SAME_GROUP ** min(taken[group], _MOST_DISCOUNTS) * min(1.0, _REPEATED + novelty)
        taken[group] += 1
        told |= terms
    return sorted(by_age, key=lambda claim: (weighed[claim.id].part == MOOD, -weights[claim.id]))


def portrait(claims: Iterable[Claim], today: str, most: int = 12) -> dict[str, list[Claim]]:
    """The few claims that say who the owner is, by part of the profile, chosen as those of a briefing are."""
    own = [claim for claim in claims if holds(claim, today) and claim.scope == USER and not claim.speaker]
    weighed = weigh(own, {})
    chosen = [claim for claim in without_repeats(in_order_of(weighed, own)) if weighed[claim.id].part in PARTS][:most]
    parts = {part: [claim for claim in chosen if weighed[claim.id].part == part] for part in PARTS}
    return {part: found for part, found in parts.items() if found}


def without_repeats(claims: Iterable[Claim]) -> Iterator[Claim]:
    """ "I'm using Flask" adds nothing to a profile that already has "I use Flask and SQLite"."""
    named: dict[tuple[str, str], set[str]] = defaultdict(set)
    for claim in claims:
        told, things = named[claim.subject, claim.predicate], {*claim.entities, claim.object}
        if not (claim.predicate and claim.status == "current" and things <= told):
            yield claim
        told |= things


def compacted(claims: Sequence[Claim]) -> list[Line]:
    """Short notes in the same order. One that another spells out is dropped, and those that open alike share a line."""
    groups: dict[object, list[list[Claim]]] = defaultdict(list)
    ordered: list[list[Claim]] = []
    for claim in _without_contained(claims):
        words = claim.text.split()
        joins = len(words) > 2 and _is_plain(claim) and words[0] in ("I", "We")
        alike = groups[(words[0], words[1]) if joins else claim.id]
        if not alike or len(alike[-1]) == _MOST_JOINED:
            alike.append([])
            ordered.append(alike[-1])
        alike[-1].append(claim)
    return [Line(f"- {_joined(group)}", tuple(claim.id for claim in group)) for group in ordered]


def _doubt(claim: Claim) -> str:
    if claim.status != "current":
        return claim.status
    return "may be outdated" if claim.outdated_by else "agent's report" if claim.is_report else ""


def _is_plain(claim: Claim) -> bool:
    is_sure = not _doubt(claim) and not claim.speaker
    return is_sure and _HEDGES.isdisjoint(normalise(claim.text).split()) and not set(claim.text[:-1]) & set(".;")


def _without_contained(claims: Sequence[Claim]) -> list[Claim]:
    """ "I own a kayak" adds nothing to "I own a kayak and a canoe"."""
    normal = {claim.id: normalise(claim.text) for claim in claims}
    plain = sorted(normal[claim.id] for claim in claims if _is_plain(claim))
    begun = {short for short, long in pairwise(plain) if long.startswith(f"{short} and ")}
    return [claim for claim in claims if normal[claim.id] not in begun]


def _joined(group: Sequence[Claim]) -> str:
    texts = [claim.text.split() for claim in group]
    if len(group) == 1:
        doubt = _doubt(group[0])
        return " ".join(texts[0]) + (f" ({doubt})" if doubt and not Scope.parse(group[0].scope).is_agent else "")
    columns = zip(*(words[:-1] for words in texts), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    rests = (" ".join(words[shared:]).removesuffix(".") for words in texts)
    return f"{' '.join(texts[0][:shared])}: {'; '.join(rests)}."
