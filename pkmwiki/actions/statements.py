"""Claims and playbooks whose evidence is a ledger entry: a short memory or a hand edit."""

import re
from typing import Any

from pkmwiki.actions import rulings
from pkmwiki.actions.draft import Draft
from pkmwiki.model import (
    KINDS,
    LEDGER_SOURCES,
    ME,
    USER,
    Claim,
    Entity,
    Evidence,
    Mention,
    Reading,
    Run,
    Step,
    conversation_key,
)
from pkmwiki.ontology import Ontology
from pkmwiki.projects import projects_of, tied
from pkmwiki.screening import mask
from pkmwiki.store.ledger import Entry


def say(draft: Draft, text: str, *, replaces: list[Claim] | None = None, **details: Any) -> str:
    """Record that the owner wrote `text` by hand. Returns the claim's id.

    `details` may hold `about` (see `pin`), `predicate` and `value`, and any of the claim's own fields.
    """
    old = replaces or []
    if old:
        details = {"scope": old[0].scope, "speaker": old[0].speaker, "kind": old[0].kind, "verbatim": True} | details
        details.setdefault("project", min(projects_of(old[0]), default=""))
    spans = [span for claim in old for span in rulings.spans_of(claim)]
    data = {"text": mask(" ".join(text.split())), **details, "replaces": [claim.key for claim in old], "spans": spans}
    (new_id,) = draft.add_claims([claim_from(draft.add_entry("edit", data), draft.ontology)])
    for claim in old:
        page = draft.store.by_id.get(claim.id)
        if page and page.visibility:
            draft.outcome.visibility[new_id] = page.visibility
        if all(_is_from_private_chat(draft, evidence) for evidence in claim.evidence):
            draft.outcome.visibility[new_id] = "private"
        if claim.scope != draft.claims[new_id].scope:  # claims never supersede across scopes
            draft.add_entry("ruling", rulings.verdict("retract", claim))
    return new_id


def _is_from_private_chat(draft: Draft, evidence: Evidence) -> bool:
    chat = draft.store.by_id.get(conversation_key(evidence.source, evidence.conversation))
    return bool(chat and chat.visibility == "private")


def pin(entity: Entity) -> dict[str, str]:
    """Says which entity a statement is about, whatever its words suggest."""
    return {} if entity.id == ME else {"id": entity.id, "name": entity.name, "type": entity.type}


def names(text: str, entity: Entity) -> bool:
    """Whether a statement calls an entity by its name, its first name or an alias."""
    known = filter(None, (entity.name, entity.name.partition(" ")[0], *entity.aliases))
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) for name in known)


def with_subject(text: str, entity: Entity) -> str:
    """A bullet on an entity's page leaves its subject out. A claim must read alone."""
    from pkmwiki.extraction.prose.vocabulary import verb_form

    name = entity.name[:1].upper() + entity.name[1:]
    first, _, rest = text.partition(" ")
    word = first.lower().rstrip(":")
    if word in ("he", "she", "it"):
        return f"{name} {rest}"
    if word in ("his", "her", "its", "their"):
        return f"{name}'s {rest}"
    is_verb = word in ("is", "was", "has", "had") or verb_form(word)[1] == "s"
    return f"{name} {first.lower()} {rest}" if is_verb and rest else f"{name}: {text}"


def claim_from(entry: Entry, ontology: Ontology) -> Claim:
    from pkmwiki.extraction.offline import read_statement

    data, text = entry.data, entry.data["text"]
    standing, replaces = str(data.get("standing", "")), tuple(data.get("replaces", ()))
    role = "assistant" if standing and "quote" not in data else "user"
    quote, derived = str(data.get("quote", text)), tuple((str(a), str(b)) for a, b in data.get("derived", ()))
    evidence = Evidence(entry.action, entry.id, "", role, entry.at, quote, position=entry.position, derived=derived)
    evidence = evidence._replace(standing=standing, cues=tuple(map(str, data.get("cues", ()))), replaces=replaces)
    claim = read_statement(text, evidence, ontology, str(data.get("scope", USER)))
    if data.get("verbatim"):
        claim = claim._replace(text=text, evidence=(evidence,))
    claim = claim._replace(**{key: data[key] for key in ("speaker", "valid_from", "valid_until") if key in data})
    if data.get("kind") in KINDS:
        claim = claim._replace(kind=data["kind"])
    claim = tied(claim, str(data.get("project", "")))
    return _pinned(claim, data.get("about"), data.get("predicate"), data.get("value", ""), ontology)


def _pinned(claim: Claim, about: dict[str, str] | None, predicate: str | None, value: str, ontology: Ontology) -> Claim:
    mentions, reading = list(claim.mentions), claim.reading
    if about:
        known_as = {about["name"].casefold(), about["name"].casefold().partition(" ")[0]}
        found = next((m for m in mentions if known_as & set(map(str.casefold, (m.name, *m.aliases)))), None)
        pinned = (found or Mention(about["name"], about["type"]))._replace(entity=about["id"])
        mentions = [pinned, *(mention for mention in mentions if mention is not found)]
        if predicate or not reading.predicate:
            reading = Reading(pinned.name)
    if predicate:
        known = ontology.properties.get(predicate)
        if known and known.is_relation and all(mention.name != value for mention in mentions):
            mentions.append(Mention(value, known.range[0] if len(known.range) == 1 else "thing"))
        reading = Reading(reading.about if about else "", predicate, value)
    return claim._replace(mentions=tuple(mentions), reading=reading)


def write_playbook(
    draft: Draft, title: str, steps: tuple[Step, ...], pitfalls: tuple[Step, ...], amends: tuple[str, ...]
) -> str:
    """Record a playbook as the owner wrote it. Returns the key of its run."""
    earlier = [draft.runs[key] for key in amends if key in draft.runs]
    data = {"title": mask(title), "amends": amends, "scope": earlier[0].scope if earlier else USER}
    lists = {"steps": steps, "pitfalls": pitfalls}
    typed = {name: [[mask(step.text), mask(step.command)] for step in items] for name, items in lists.items()}
    run = run_from(draft.add_entry("playbook", data | typed))
    draft.add_runs([run])
    return run.key


def run_from(entry: Entry) -> Run:
    def cited(quote: str) -> tuple[Evidence, ...]:
        return (Evidence("edit", entry.id, "", "user", entry.at, quote, position=entry.position),)

    def steps(name: str) -> tuple[Step, ...]:
        return tuple(Step(text, command, cited(command or text)) for text, command in entry.data.get(name, ()))

    title, scope, amends = entry.data["title"], entry.data.get("scope", USER), tuple(entry.data.get("amends", ()))
    return Run(entry.id, title, steps("steps"), cited(title), steps("pitfalls"), True, scope, amends=amends)


def follow_ledger(draft: Draft) -> None:
    """Derive whatever the ledger holds that no page shows, as after a merge or a reset."""
    for entry in list(draft.entries.values()):
        if entry.action in LEDGER_SOURCES and not draft.claims.citing(entry.action, entry.id):
            draft.add_claims([claim_from(entry, draft.ontology)])
        elif entry.action == "playbook" and entry.id not in draft.runs:
            draft.add_runs([run_from(entry)])
