"""The one graph that entity pages and the graph page both show."""

from __future__ import annotations

import json
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import LIVE, ME, Claim, Relation
from pkmwiki.reasoning.graph import build_graph
from pkmwiki.site.formatting import plural
from pkmwiki.text import shortened
from pkmwiki.topics.overview import related_topics

if TYPE_CHECKING:
    from pkmwiki.site.view import View

KINDS = ("asserted", "inferred", "filed", "mentioned")  # the strongest first
_ALWAYS, _NEVER = "", "9999"
_NEVER_HELD = ("proposed", "rejected")
Span = tuple[str, str]  # the day on which something became known, and the day on which it stopped holding


class Tie(NamedTuple):
    other: str
    kind: str
    label: str
    weight: int  # the claims or chats behind it
    is_incoming: bool  # `other` is its subject


def _span(claim: Claim) -> Span:
    since = local_day(claim.said_at) or _ALWAYS
    return since, _NEVER if claim.status in LIVE else local_day(claim.retired_at) or _ALWAYS


class Graph:
    """The relations of `reasoning.graph`, with those that once held, roles, joint mentions and shared chats."""

    def __init__(self, view: View) -> None:
        import networkx

        self._view = view
        held = [claim for claim in reversed(view.claims_by_date) if claim.status not in _NEVER_HELD]
        self._relations = build_graph(held, list(view.entities.values()), view.ontology)
        # An edge's key is its kind and label.
        self._graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        self._graph.add_node(ME, since=_ALWAYS)
        for claim in held:
            self._add_claim(claim)
        for start, end, data in self._relations.edges(data=True):
            if data["rule"]:
                since = max(_span(view.claims[key])[0] for key in data["premises"])
                self._connect(start, end, "inferred", data["predicate"], (since, _NEVER))
        for key in view.filed:
            self._add_topic(key)

    def _know(self, key: str, since: str) -> None:
        self._graph.add_node(key, since=min(since, self._graph.nodes.get(key, {}).get("since", since)))

    def _connect(self, start: str, end: str, kind: str, name: str, span: Span, weight: int = 1) -> None:
        if start == end or span[0] >= span[1] or start not in self._view.entities or end not in self._view.entities:
            return
        key = (kind, self._view.predicate_label(name).lower())
        if not self._graph.has_edge(start, end, key):
            self._graph.add_edge(start, end, key, spans=[], weight=0)
        data = self._graph.get_edge_data(start, end, key)
        spans = data["spans"]
        data["weight"] += weight
        if spans and spans[-1][0] <= span[0] <= spans[-1][1]:
            spans[-1] = (spans[-1][0], max(spans[-1][1], span[1]))
        else:
            spans.append(span)

    def _add_claim(self, claim: Claim) -> None:
        span, about = _span(claim), self._view.entities_of(claim)
        self._connect(claim.subject, claim.object, "asserted", claim.predicate, span)
        roles = {mention.role for mention in claim.mentions} if not claim.speaker else set()
        for key in about:
            self._know(key, span[0])
            if (role := self._view.entities[key].role) and role in roles and (claim.subject, claim.object) != (ME, key):
                self._connect(ME, key, "asserted", role, span)
        # The owner is in nearly every claim, so other things that it names are tied to each other instead.
        others = [key for key in about if key != ME]
        for one, other in pairwise(others if len(others) > 1 else about):
            if {one, other} != {claim.subject, claim.object}:
                self._connect(min(one, other), max(one, other), "mentioned", "mentioned together", span)

    def _add_topic(self, key: str) -> None:
        chats = self._view.filed[key]
        since = local_day(chats[-1].started_at)
        self._know(key, since)
        self._connect(ME, key, "filed", plural(len(chats), "chat"), (since, _NEVER), len(chats))
        for other in related_topics(key, chats):
            shared = [chat for chat in chats if other in chat.topics]
            start, end = sorted((key, other))
            edge = ("filed", f"{len(shared)} chats in common")
            if not self._graph.has_edge(start, end, edge):
                self._connect(start, end, *edge, (local_day(shared[-1].started_at), _NEVER), len(shared))

    def ties(self, key: str) -> list[Tie]:
        """What an entity is tied to today, the strongest first. Another entity may come more than once."""
        if key not in self._graph:
            return []
        edges = [*self._graph.out_edges(key, keys=True, data=True), *self._graph.in_edges(key, keys=True, data=True)]
        ties = (
            Tie(end if start == key else start, kind, name, data["weight"], start != key)
            for start, end, (kind, name), data in edges
            if any(until == _NEVER for _, until in data["spans"])
        )
        return sorted(ties, key=lambda tie: (KINDS.index(tie.kind), -tie.weight, tie.other))

    def inferred(self, key: str) -> list[Relation]:
        edges = self._relations.out_edges(key, data=True)
        return sorted(Relation(key, d["predicate"], end, d["rule"], d["premises"]) for _, end, d in edges if d["rule"])

    def script(self) -> str:
        """For the graph page, as a script, because a page opened from disk cannot fetch JSON."""
        view, graph = self._view, self._graph
        # An entity with no claims at all was written by hand.
        known = (key for key in view.ranked_entities if key in graph or key not in view.claims_about)
        numbers = {key: number for number, key in enumerate(known)}
        nodes = [
            [shortened(entity.name, 60), view.addresses[key], view.family(entity.type), entity.type, since]
            for key in numbers
            for entity, since in [(view.entities[key], graph.nodes.get(key, {}).get("since", _ALWAYS))]
        ]
        edges = sorted(
            [numbers[start], numbers[end], KINDS.index(kind), name, data["spans"]]
            for start, end, (kind, name), data in graph.edges(keys=True, data=True)
        )
        data = json.dumps({"nodes": nodes, "edges": edges}, ensure_ascii=False, separators=(",", ":"))
        return f"window.graphData={data}"
