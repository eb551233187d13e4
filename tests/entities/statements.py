"""Turn sentences into claims, mentions and pages."""

from pkmwiki.extraction.mentions import annotate
from pkmwiki.model import Claim, Evidence
from pkmwiki.ontology import CANDIDATE, load_ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.text import claim_id

ONTOLOGY = load_ontology()


def annotated(text, ontology=ONTOLOGY, **fields):
    return annotate(Claim(text, (), **fields), ontology)


def things(text, **fields):
    mentions = annotated(text, **fields).mentions
    return "; ".join(f"{m.name}: {m.type}" + (f", {m.role}" if m.role else "") for m in mentions if m.type != CANDIDATE)


def said(*statements):
    """A claim a day, each in a chat of its own. A statement is a text, or a text with a dict of fields."""
    claims = []
    for day, statement in enumerate(statements, 1):
        text, fields = (statement, {}) if isinstance(statement, str) else (statement[0], dict(statement[1]))
        evidence = Evidence("plain", fields.pop("chat", f"c{day}"), "m1", "user", f"2026-01-{day:02}T09:00:00Z", text)
        claim = annotate(Claim(text, (evidence,), **fields), ONTOLOGY)
        claims.append(claim._replace(id=claim_id(text, claim.scope, claim.speaker)))
    return claims


def settled(claims, rulings=()):
    claims, entities, *_ = resolve(claims, rulings, ONTOLOGY)
    return claims, {entity.id.removeprefix("entity/"): entity for entity in entities}
