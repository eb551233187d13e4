"""Write an entity's page. One with many claims is a short profile, with a part page for each topic."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from pkmwiki.model import ME, RETIRED, USER, Claim, Entity, Playbook, newest_first
from pkmwiki.ontology import Ontology
from pkmwiki.store.markdown import escape, fingerprint
from pkmwiki.store.pages.stored import Places, Rendered, day, fingerprints, link_to
from pkmwiki.text import slug

KEYS = ("id", "name", "type", "aliases", "scope", "redirect", "part_of_page")
MOST_ON_ONE_PAGE = 40
MOST_WITHOUT_HEADINGS = 5
PROFILE_CLAIMS = 12
MOST_LISTED = 10  # playbooks, inferences, or values of one property
_PROFILE_KINDS = ("identity", "preference", "fact", "decision")


class Dossier(NamedTuple):
    """An entity, with all that its pages show."""

    entity: Entity
    topics: dict[str, list[Claim]]  # in the order of display
    playbooks: Sequence[Playbook]

    @property
    def is_split(self) -> bool:
        return sum(map(len, self.topics.values())) > MOST_ON_ONE_PAGE


def dossier(entity: Entity, claims: Sequence[Claim], playbooks: Sequence[Playbook], ontology: Ontology) -> Dossier:
    by_topic = defaultdict(list)
    for claim in claims:
        by_topic[topic_of(claim)].append(claim)
    rank = {topic: n for n, topic in enumerate(ontology.topics)}
    order = sorted(by_topic, key=lambda topic: (rank.get(topic, len(rank)), topic))
    return Dossier(entity, {topic: by_topic[topic] for topic in order}, playbooks)


def topic_of(claim: Claim) -> str:
    return claim.topic or "Other"


def part_id(entity_id: str, topic: str) -> str:
    return f"part/{entity_id.partition('/')[2]}/{slug(topic) or 'other'}"


class _Block:
    """Gathers a block's text together with the state that later tells a hand edit from it."""

    def __init__(self, path: str, places: Places) -> None:
        self.path, self.places = path, places
        self.parts: list[str] = []
        self.prose: list[str] = []
        self.claims: list[str] = []
        self.history: list[str] = []

    def add(self, *parts: str) -> None:
        self.parts += parts
        self.prose += parts

    def link(self, target: str, label: str = "") -> str:
        return link_to(self.places, self.path, target, label)

    def add_list(self, heading: str, items: Sequence[str]) -> None:
        if items:
            more = [f"and {len(items) - MOST_LISTED} more"] if len(items) > MOST_LISTED else []
            self.add(f"## {heading}", "\n".join(f"- {item}" for item in [*items[:MOST_LISTED], *more]))

    def _bullet(self, claim: Claim) -> str:
        notes = [day(claim.said_at)]
        if claim.status != "current":
            notes.append(claim.status)
        if claim.scope != USER:
            notes.append(escape(claim.scope))
        if all(evidence.standing == "reported" for evidence in claim.evidence):
            notes.append("an agent's report")
        return f"- {escape(claim.text)} {self.link(claim.id, ', '.join(notes))}"

    def add_claims(self, heading: str, claims: Sequence[Claim]) -> None:
        live = newest_first([claim for claim in claims if claim.status not in RETIRED])
        if live:
            self.add(*([f"## {escape(heading)}"] if heading else []))
            self.parts.append("\n".join(map(self._bullet, live)))
            self.claims += map(_mark, live)

    def add_history(self, claims: Sequence[Claim]) -> None:
        retired = newest_first([claim for claim in claims if claim.status in RETIRED])
        if retired:
            summary = f"<details>\n<summary>History ({len(retired)})</summary>"
            self.add(summary, "\n".join(map(self._bullet, retired)), "</details>")
            self.history += map(_mark, retired)

    def rendered(self, values: dict[str, Any], **state: Any) -> Rendered:
        state |= {"claims": " ".join(self.claims), "history": " ".join(self.history), "prose": fingerprints(self.prose)}
        return Rendered(values, {key: value for key, value in state.items() if value}, "\n\n".join(self.parts))


def _mark(claim: Claim) -> str:
    return f"{claim.key}:{fingerprint(escape(claim.text))}"


def render(file: Dossier, path: str, places: Places, ontology: Ontology) -> Rendered:
    entity, block = file.entity, _Block(path, places)
    claims = [claim for group in file.topics.values() for claim in group]
    current = [claim for claim in claims if claim.status == "current"]
    block.add(f"# {escape(entity.name)}", _lead(entity, current, block))
    if file.is_split:
        block.add_claims("At a glance", _profile(entity, current, ontology))
        block.add("## By topic", "\n".join(_topic_line(entity, *topic, block) for topic in file.topics.items()))
    elif len(claims) > MOST_WITHOUT_HEADINGS:
        for topic, group in file.topics.items():
            block.add_claims(topic, group)
    else:
        block.add_claims("", claims)
    block.add_list("Inferred", [_inference(entity, n, block, ontology) for n in range(len(entity.inferred))])
    playbooks = [playbook for playbook in file.playbooks if playbook.status == "current"]
    block.add_list("Playbooks", [block.link(playbook.id) for playbook in playbooks])
    if not file.is_split:
        block.add_history(claims)
    properties = _properties(entity, current, places)
    identity = {"name": entity.name, "type": entity.type, "aliases": list(entity.aliases) or None}
    values: dict[str, Any] = dict.fromkeys(KEYS) | identity
    values |= {"id": entity.id, "scope": None if entity.scope == USER else entity.scope}
    values |= {name: next(iter(held)) if len(held) == 1 else list(held) for name, held in properties.items()}
    runs = [playbook.runs[0].key for playbook in playbooks] if entity.id == ME else []
    return block.rendered(
        values, **identity, id=entity.id, scope=values["scope"], role=entity.role, properties=properties, playbooks=runs
    )


def render_part(file: Dossier, topic: str, path: str, places: Places) -> Rendered:
    block = _Block(path, places)
    block.add(f"# {escape(topic)}", f"Part of {block.link(file.entity.id)}.")
    claims = file.topics[topic]
    by_month = defaultdict(list)
    for claim in claims:
        by_month[(claim.said_at or "")[:7]].append(claim)
    for month in sorted(by_month, reverse=True):
        block.add_claims(month or "Undated", by_month[month])
    block.add_history(claims)
    return block.rendered({"id": part_id(file.entity.id, topic), "part_of_page": file.entity.id})


def render_redirect(old_id: str, new_id: str, path: str, places: Places) -> Rendered:
    block = _Block(path, places)
    block.add(f"This page has become part of {block.link(new_id)}.")
    return block.rendered(dict.fromkeys(KEYS) | {"id": old_id, "redirect": new_id})


def _lead(entity: Entity, current: Sequence[Claim], block: _Block) -> str:
    if entity.lead:
        return " ".join(
            " ".join([escape(sentence.text), *(block.link(claim, "source") for claim in sentence.claims)])
            for sentence in entity.lead
        )
    what = "The owner of this wiki" if entity.id == ME else escape(entity.type.replace("_", " ").capitalize())
    role = f" ({escape(entity.role)})" if entity.role and entity.role != entity.name.casefold() else ""
    aliases = f", also called {escape(', '.join(entity.aliases[:4]))}" if entity.aliases else ""
    days = sorted(claim.said_at[:10] for claim in current if claim.said_at)
    count = f"{len(current) or 'No'} current claim{'' if len(current) == 1 else 's'}"
    span = "" if not days else f", from {days[0]}" + (f" to {days[-1]}" if days[-1] != days[0] else "")
    return f"{what}{role}{aliases}. {count}{span}."


def _profile(entity: Entity, current: Sequence[Claim], ontology: Ontology) -> list[Claim]:
    """The newest claim for each property, in the ontology's order; then what was said most often."""
    own = [c for c in current if c.subject == entity.id and c.scope == entity.scope]
    rank = {name: n for n, name in enumerate(ontology.properties)}
    own = [claim for claim in newest_first(own) if claim.predicate or claim.kind in _PROFILE_KINDS]
    own.sort(key=lambda c: (not c.predicate, rank.get(c.predicate, len(rank)), -len(c.evidence)))
    chosen: dict[str, Claim] = {}
    for claim in own:
        if len(chosen) == PROFILE_CLAIMS:
            break
        if sum(other.topic == claim.topic for other in chosen.values()) < 3:
            chosen.setdefault(claim.predicate or claim.id, claim)
    return list(chosen.values())


def _topic_line(entity: Entity, topic: str, claims: Sequence[Claim], block: _Block) -> str:
    live = sum(claim.status not in RETIRED for claim in claims)
    return f"- {block.link(part_id(entity.id, topic), escape(topic))} ({live})"


def _inference(entity: Entity, index: int, block: _Block, ontology: Ontology) -> str:
    relation = entity.inferred[index]
    known = ontology.properties.get(relation.predicate)
    premises = " and ".join(block.link(premise) for premise in relation.premises)
    other = block.link(relation.object)
    return f"{escape(known.label if known else relation.predicate)}: {other}, inferred from {premises}"


def _properties(entity: Entity, current: Sequence[Claim], places: Places) -> dict[str, dict[str, list[str]]]:
    """For each property, the values that it shows, and for each value the keys of the claims behind it."""
    found: dict[str, dict[str, list[str]]] = {}
    for claim in newest_first([c for c in current if c.predicate and c.subject == entity.id]):
        if claim.scope == entity.scope:
            value = places[claim.object].label if claim.object in places else claim.object
            held = found.setdefault(claim.predicate, {})
            if value in held or len(held) < MOST_LISTED:
                held.setdefault(value, []).append(claim.key)
    return dict(sorted(found.items()))
