"""The nodes and edges of the graph page, as a script, because a page opened from disk cannot fetch JSON."""

import json
from itertools import pairwise

from pkmwiki.days import local_day
from pkmwiki.model import LIVE, ME, Claim
from pkmwiki.site.formatting import shorten
from pkmwiki.site.view import View

ASSERTED, INFERRED, MENTIONED = 0, 1, 2
_ALWAYS, _NEVER = "", "9999"
_NEVER_HELD = ("proposed", "rejected")


def _span(claim: Claim) -> tuple[str, str]:
    """The day on which a claim became known, and the day on which it stopped holding."""
    since = local_day(claim.said_at) or _ALWAYS
    return since, _NEVER if claim.status in LIVE else local_day(claim.retired_at) or _ALWAYS


def _was_ever_known(view: View, key: str) -> bool:
    """An entity with no claims at all was written by hand."""
    return key not in view.about or any(claim.status not in _NEVER_HELD for claim in view.about[key])


def graph_script(view: View) -> str:
    known = (key for key in view.ranked_entities if key == ME or _was_ever_known(view, key))
    numbers = {key: number for number, key in enumerate(known)}
    edges: dict[tuple[int, int, int, str], list[tuple[str, str]]] = {}
    known_since: dict[str, str] = {ME: _ALWAYS}

    def connect(subject: str, other: str, kind: int, predicate: str, span: tuple[str, str]) -> None:
        if subject != other and subject in numbers and other in numbers and span[0] < span[1]:
            name = view.predicate_label(predicate).lower()
            spans = edges.setdefault((numbers[subject], numbers[other], kind, name), [])
            if spans and spans[-1][0] <= span[0] <= spans[-1][1]:
                spans[-1] = (spans[-1][0], max(spans[-1][1], span[1]))
            else:
                spans.append(span)

    for claim in reversed(view.dated):
        if claim.status in _NEVER_HELD:
            continue
        span = _span(claim)
        connect(claim.subject, claim.object, ASSERTED, claim.predicate, span)
        about = view.entities_of(claim)
        for key in about:
            known_since.setdefault(key, span[0])
            role = view.entities[key].role
            if role and key != claim.object and role.casefold() in claim.text.casefold() and not claim.speaker:
                connect(ME, key, ASSERTED, role, span)
        # The owner is in nearly every claim, so other things that it names are tied to each other instead.
        others = [key for key in about if key != ME]
        for one, other in pairwise(others if len(others) > 1 else about):
            if {one, other} != {claim.subject, claim.object}:
                connect(min(one, other), max(one, other), MENTIONED, "mentioned with", span)
    for entity in view.entities.values():
        for relation in entity.inferred:
            since = max((_span(view.claims[key])[0] for key in relation.premises), default=_ALWAYS)
            connect(relation.subject, relation.object, INFERRED, relation.predicate, (since, _NEVER))
    nodes = [
        [shorten(entity.name, 60), view.addresses[key], view.family(entity.type), entity.type, known_since.get(key, "")]
        for key in numbers
        for entity in [view.entities[key]]
    ]
    data = {"nodes": nodes, "edges": [[*edge, spans] for edge, spans in sorted(edges.items())]}
    return f"window.graphData={json.dumps(data, ensure_ascii=False, separators=(',', ':'))}"
