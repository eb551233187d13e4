"""Add a model's entities and relation to a claim, as far as the claim's own words and the ontology bear them out."""

from typing import Any

from pkmwiki.gate.words import BREAKS, content, find, lexicon, tokens
from pkmwiki.language import groups, listed
from pkmwiki.llm.exchange import field
from pkmwiki.model import Claim, Mention, Reading
from pkmwiki.ontology import THING, Ontology, Property

_LINKS = frozenset({"i", "my", "we", "our", "am", "is", "are", "s", "a", "an", "the", "now", "currently"})
_SELF = frozenset({"i", "me", "user", "the user"})


def with_entity(claim: Claim, proposal: Any, ontology: Ontology) -> tuple[Claim, str]:
    """The claim, and the cause if the entity is refused. A type that the rules found is never overruled."""
    name, kind = field(proposal, "name"), field(proposal, "type").lower()
    words = tokens(name)
    if name.lower() in _SELF:
        return claim, ""
    if not content(words) or find(words, tokens(claim.text)) < 0:
        return claim, "entity-not-in-claim"
    if kind not in ontology.types:
        return claim, "unknown-type"
    for index, mention in enumerate(claim.mentions):
        if not set(content(words)).isdisjoint(tokens(mention.name)):
            untyped = mention.type == THING or mention.type not in ontology.types
            typed = mention._replace(type=kind) if untyped and tokens(mention.name) == words else mention
            return claim._replace(mentions=(*claim.mentions[:index], typed, *claim.mentions[index + 1 :])), ""
    if (name.islower() and kind == THING) or name not in claim.text or len(words) > 8 or name[0].isdigit():
        return claim, "entity-not-a-name"
    return claim._replace(mentions=(*claim.mentions, Mention(name, kind))), ""


def with_relation(claim: Claim, proposal: Any, ontology: Ontology) -> tuple[Claim, str]:
    """The claim, and the cause if the relation is refused. A refused relation leaves a plain claim."""
    about, name, value = (field(proposal, key) for key in ("subject", "property", "value"))
    if claim.reading.predicate or not name:
        return claim, ""
    if name not in ontology.properties:
        return claim, "unknown-property"
    about = "" if about.lower() in _SELF else about
    predicate, types = ontology.properties[name], {"": "person"} | {m.name: m.type for m in claim.mentions}
    if about not in types or not value or (predicate.is_relation and value not in types):
        return claim, "relation-not-in-claim"
    if ontology.fault(predicate, types[about], types[value] if predicate.is_relation else value):
        return claim, "breaks-ontology"
    if not _is_stated(claim.text, about, predicate, value):
        return claim, "relation-not-in-claim"
    return claim._replace(reading=Reading(about, name, value)), ""


def _is_stated(text: str, about: str, predicate: Property, value: str) -> bool:
    """Whether only the property's own words lead from the subject to the value: "visited" is not "lives in"."""
    words, known = tokens(text), lexicon()
    subject = find(tokens(about), words) if about else 0
    start = subject + len(tokens(about))
    end = find(tokens(value), words, start)
    if subject < 0 or end < 0 or not (known.negation | known.hedge | known.condition).isdisjoint(words):
        return False
    cues = tokens(" ".join((predicate.label, *predicate.nouns, *predicate.cues)))
    allowed = {*cues, *(cue.removesuffix("s") for cue in cues), *groups("relation_words").get(predicate.name, ())}
    between = [word for word in words[start:end] if word not in BREAKS and word not in _LINKS | known.change]
    between = between[1:] if not about and between[:1] and between[0] in listed("relation_words.speaker") else between
    return bool(content(between)) and allowed.issuperset(between)
