"""Write an entity's page. One with many claims is a short profile, with a part page for each area.

The owner's page is about thousands of claims, so a page is planned from light rows, and loads only what it shows.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from pkmwiki.days import local_day
from pkmwiki.model import ME, RETIRED, USER, Claim, Conversation, Entity, Playbook, Relation, newest_first
from pkmwiki.ontology import Ontology
from pkmwiki.projects.identity import is_log
from pkmwiki.store.markdown import escape, fingerprint, link
from pkmwiki.store.pages import project_sections, topic_sections
from pkmwiki.store.pages.stored import Places, Rendered, day, fingerprints, link_to
from pkmwiki.store.properties import as_link
from pkmwiki.text import message_anchor, slug
from pkmwiki.topics import overview

KEYS = ("id", "name", "type", "aliases", "scope", "redirect", "part_of_page")
MOST_ON_ONE_PAGE = 40
MOST_IN_ONE_PART = 300  # an area with more claims has a page for each month
MOST_WITHOUT_HEADINGS = 5
PROFILE_CLAIMS = 12
MOST_LISTED = 10  # playbooks, inferences, or values of one property
_PROFILE_KINDS = ("identity", "preference", "fact", "decision")

Item = TypeVar("Item")


class ClaimRow(NamedTuple):
    """Enough of a claim to count it and to choose whether a page shows it."""

    said_at: str  # empty if undated; it comes first, so that rows sort by age
    id: str
    day: str  # on the speaker's own calendar
    area: str
    status: str
    subject: str
    predicate: str
    object: str
    kind: str
    scope: str
    times_said: int
    is_held_back: bool


def row_of(claim: Claim) -> ClaimRow:
    statement = (claim.subject, claim.predicate, claim.object, claim.kind, claim.scope)
    filing = (claim.said_at or "", claim.id, local_day(claim.said_at), claim.area or "Other", claim.status)
    return ClaimRow(*filing, *statement, len(claim.evidence), claim.is_held_back)


class Part(NamedTuple):
    """A page that lists some of an entity's claims: those of an area, or of one month of a long area."""

    area: str
    month: str = ""  # as 2026-03, or "Undated"


class Dossier(NamedTuple):
    """An entity, with all that its pages show."""

    entity: Entity
    rows: list[ClaimRow]  # newest first
    areas: dict[str, list[ClaimRow]]  # in the order of display
    playbooks: Sequence[Playbook]
    claim: Callable[[str], Claim]  # loads one by its id
    chats: Sequence[Conversation] = ()  # those filed under it that its readers may see, newest first

    @property
    def is_split(self) -> bool:
        return len(self.rows) > MOST_ON_ONE_PAGE

    def claims(self, rows: Iterable[ClaimRow]) -> list[Claim]:
        return [self.claim(row.id) for row in rows]

    def parts(self) -> dict[Part, list[ClaimRow]]:
        found = {}
        for area, rows in self.areas.items() if self.is_split else ():
            found[Part(area)] = rows
            if len(rows) > MOST_IN_ONE_PART:
                found |= {Part(area, month): held for month, held in _by_month(rows).items()}
        return found


def dossier(
    entity: Entity,
    rows: Iterable[ClaimRow],
    claim: Callable[[str], Claim],
    playbooks: Sequence[Playbook],
    ontology: Ontology,
    chats: Iterable[Conversation] = (),
) -> Dossier:
    rows, by_area = sorted((row for row in rows if not row.is_held_back), reverse=True), defaultdict(list)
    for row in rows:
        by_area[row.area].append(row)
    rank = {area: n for n, area in enumerate(ontology.areas)}
    order = sorted(by_area, key=lambda area: (rank.get(area, len(rank)), area))
    shown = overview.newest_first(chat for chat in chats if overview.may_show(entity, chat))
    return Dossier(entity, rows, {area: by_area[area] for area in order}, playbooks, claim, shown)


def _by_month(rows: Iterable[ClaimRow]) -> dict[str, list[ClaimRow]]:
    found = defaultdict(list)
    for row in rows:
        found[row.day[:7] or "Undated"].append(row)
    return found


def parts_listing(claim: Claim) -> list[Part]:
    """The parts that show or count a claim, if its entity has them."""
    row = row_of(claim)
    return [Part(row.area), *(Part(row.area, month) for month in _by_month([row]))]


def part_name(part: Part) -> str:
    """Its path below the entity's own, without the ending."""
    return (slug(part.area) or "other") + (f"/{slug(part.month)}" if part.month else "")


def part_id(entity_id: str, part: Part) -> str:
    return f"part/{entity_id.partition('/')[2]}/{part_name(part)}"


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

    def add_list(self, heading: str, items: Sequence[Item], line: Callable[[Item], str]) -> None:
        if items:
            more = [f"and {len(items) - MOST_LISTED} more"] if len(items) > MOST_LISTED else []
            self.add(f"## {heading}", "\n".join(f"- {text}" for text in [*map(line, items[:MOST_LISTED]), *more]))

    def _bullet(self, claim: Claim) -> str:
        notes = [day(claim.said_at)]
        if claim.status != "current":
            notes.append(claim.status)
        if claim.scope != USER:
            notes.append(escape(claim.scope))
        if claim.is_report:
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
    current = [row for row in file.rows if row.status == "current"]
    block.add(f"# {escape(entity.name)}", _lead(entity, current, file.chats, block))
    block.add(*topic_sections.related(entity.id, file.chats, path, places))
    _add_article(file, block)
    briefing = _add_briefing(file, block)
    if file.is_split:
        block.add_claims("At a glance", file.claims(_profile(entity, current, ontology)))
        lines = (_part_line(entity, Part(area), rows, block) for area, rows in file.areas.items())
        block.add("## By area", "\n".join(lines))
    elif len(file.rows) > MOST_WITHOUT_HEADINGS:
        for area, group in file.areas.items():
            block.add_claims(area, file.claims(group))
    else:
        block.add_claims("Claims" if file.chats else "", file.claims(file.rows))
    block.add_list("Inferred", entity.inferred, lambda relation: _inference(relation, block, ontology))
    playbooks = [playbook for playbook in file.playbooks if playbook.status == "current"]
    block.add_list("Playbooks", playbooks, lambda playbook: block.link(playbook.id))
    listed = ""
    if file.chats:
        others = [chat for chat in file.chats if not is_log(chat)]  # the briefing has the findings of logs
        names = (entity.name, *entity.aliases)
        best = overview.best_findings(names, others)
        chats, listed = topic_sections.listing(names, file.chats, [one.passage for _, one in best], path, places)
        block.add(*topic_sections.findings(best, path, places), *chats)
    if not file.is_split:
        block.add_history(file.claims(file.rows))
    properties = _properties(entity, current, places)
    identity = {"name": entity.name, "type": entity.type, "aliases": list(entity.aliases) or None}
    values: dict[str, Any] = dict.fromkeys(KEYS) | identity
    values |= {"id": entity.id, "scope": None if entity.scope == USER else entity.scope}
    objects = {(row.predicate, row.object) for row in current if row.subject == entity.id and row.object in places}
    paths = {(name, places[key].label): places[key].path for name, key in sorted(objects)}
    for name, held in properties.items():
        shown = [as_link(value, paths[name, value]) if (name, value) in paths else value for value in held]
        values[name] = shown[0] if len(shown) == 1 else shown
    runs = [playbook.runs[0].key for playbook in playbooks] if entity.id == ME else []
    state = {"id": entity.id, "scope": values["scope"], "role": entity.role, "properties": properties}
    return block.rendered(values, **identity, **state, **briefing, playbooks=runs, chats=listed)


def _add_article(file: Dossier, block: _Block) -> None:
    sections = overview.article(file.entity, file.chats)
    if sections:
        block.add("## Article", "*Written by a model. Each sentence links to its sources.*")
    for name, sentences in sections.items():
        parts: list[str] = []
        for sentence, quotes in sentences:
            parts += (escape(sentence.text), *(block.link(claim, "†") for claim in sentence.claims))
            places = dict.fromkeys((block.places[chat.key].path, message_anchor(one.message)) for chat, one in quotes)
            parts += (link("†", block.path, *place) for place in places)
        block.add(f"### {name}", " ".join(parts))


def _add_briefing(file: Dossier, block: _Block) -> dict[str, Any]:
    """For a project with agents' logs. Returns the state by which a correction of one of its lines will show."""
    corrections, logs = file.entity.corrections, list(filter(is_log, file.chats))
    state: dict[str, Any] = {"corrections": [list(correction) for correction in corrections]}
    if logs:
        sections = project_sections.sections(logs, corrections, block.places, block.path)
        block.add(*sections.parts)
        state["briefing"] = sections.state or "-"
    return state


def render_part(file: Dossier, part: Part, rows: Sequence[ClaimRow], path: str, places: Places) -> Rendered:
    block, entity = _Block(path, places), file.entity
    block.add(f"# {escape(', '.join(filter(None, part)))}", f"Part of {block.link(entity.id)}.")
    months = _by_month(rows)
    if len(rows) > MOST_IN_ONE_PART and not part.month:
        block.add("\n".join(_part_line(entity, Part(part.area, month), held, block) for month, held in months.items()))
    else:
        for month, held in months.items():
            block.add_claims("" if part.month else month, file.claims(held))
        block.add_history(file.claims(rows))
    return block.rendered({"id": part_id(entity.id, part), "part_of_page": entity.id})


def render_redirect(old_id: str, new_id: str, path: str, places: Places) -> Rendered:
    block = _Block(path, places)
    block.add(f"This page has become part of {block.link(new_id)}.")
    return block.rendered(dict.fromkeys(KEYS) | {"id": old_id, "redirect": new_id})


def _lead(entity: Entity, current: Sequence[ClaimRow], chats: Sequence[Conversation], block: _Block) -> str:
    if entity.lead:
        return (
            " ".join(
                " ".join([escape(sentence.text), *(block.link(claim, "source") for claim in sentence.claims)])
                for sentence in entity.lead
            )
            + " *(Worded by a model.)*"
            + (f" {topic_sections.span(chats)}." if chats else "")
        )
    what = "The owner of this wiki" if entity.id == ME else escape(entity.type.replace("_", " ").capitalize())
    role = f" ({escape(entity.role)})" if entity.role and entity.role != entity.name.casefold() else ""
    aliases = f", also called {escape(', '.join(entity.aliases[:4]))}" if entity.aliases else ""
    days = sorted({row.day for row in current if row.day})
    count = f"{len(current) or 'No'} current claim{'' if len(current) == 1 else 's'}"
    span = "" if not days else f", from {days[0]}" + (f" to {days[-1]}" if days[-1] != days[0] else "")
    counts = [topic_sections.span(chats)] if chats else []
    counts += [f"{count}{span}"] if current or not chats else []
    return f"{what}{role}{aliases}. {'. '.join(counts)}."


def _profile(entity: Entity, current: Sequence[ClaimRow], ontology: Ontology) -> list[ClaimRow]:
    """The newest claim for each property, in the ontology's order; then what was said most often."""
    own = [c for c in current if c.subject == entity.id and c.scope == entity.scope]
    rank = {name: n for n, name in enumerate(ontology.properties)}
    own = [claim for claim in own if claim.predicate or claim.kind in _PROFILE_KINDS]
    own.sort(key=lambda c: (not c.predicate, rank.get(c.predicate, len(rank)), -c.times_said))
    chosen: dict[str, ClaimRow] = {}
    in_area: Counter[str] = Counter()
    for claim in own:
        if len(chosen) == PROFILE_CLAIMS:
            break
        if in_area[claim.area] < 3 and (claim.predicate or claim.id) not in chosen:
            chosen[claim.predicate or claim.id] = claim
            in_area[claim.area] += 1
    return list(chosen.values())


def _part_line(entity: Entity, part: Part, rows: Sequence[ClaimRow], block: _Block) -> str:
    live = sum(row.status not in RETIRED for row in rows)
    return f"- {block.link(part_id(entity.id, part), escape(part.month or part.area))} ({live})"


def _inference(relation: Relation, block: _Block, ontology: Ontology) -> str:
    known = ontology.properties.get(relation.predicate)
    premises = " and ".join(block.link(premise) for premise in relation.premises)
    other = block.link(relation.object)
    return f"{escape(known.label if known else relation.predicate)}: {other}, inferred from {premises}"


def _properties(entity: Entity, current: Sequence[ClaimRow], places: Places) -> dict[str, dict[str, list[str]]]:
    """For each property, the values that it shows, and for each value the keys of the claims behind it."""
    found: dict[str, dict[str, list[str]]] = {}
    for claim in (row for row in current if row.predicate and row.subject == entity.id):
        if claim.scope == entity.scope:
            value = places[claim.object].label if claim.object in places else claim.object
            held = found.setdefault(claim.predicate, {})
            if value in held or len(held) < MOST_LISTED:
                held.setdefault(value, []).append(claim.id.rpartition("-")[2])
    return dict(sorted(found.items()))
