"""Ask for the opening sentences of an entity's page. The owner's, one for each scope, is the basic mode's summary."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pkmwiki.gate.sentences import sentence_fault
from pkmwiki.llm.exchange import Request, field, items, one_line
from pkmwiki.llm.prompts import TEXT, array, instructions, one_of, record
from pkmwiki.llm.proposals import Refusal
from pkmwiki.model import KINDS, ME, Claim, Entity, LeadSentence, newest_first
from pkmwiki.text import digest

FEWEST_CLAIMS = 3  # a shorter page is its own lead


class Subject(NamedTuple):
    entity: Entity
    scope: str
    claims: tuple[Claim, ...]

    @property
    def key(self) -> str:
        return digest(self.entity.id, self.scope)

    @property
    def id(self) -> str:
        """It changes with the claims, and so says whether a kept lead is still the one to have."""
        return f"lead-{self.key}-{digest(*sorted(claim.key for claim in self.claims))}"

    @property
    def most_sentences(self) -> int:
        return 8 if self.entity.id == ME else 3


def lead_subjects(entities: Iterable[Entity], claims: Iterable[Claim], *, summaries_only: bool) -> list[Subject]:
    """Each entity with enough current claims. A lead never mixes scopes, so that it cannot leak one into another."""
    about: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
    by_id = {entity.id: entity for entity in entities}
    for claim in sorted(newest_first(claims), key=lambda claim: (*KINDS, claim.kind).index(claim.kind)):
        # A plan passes without any change to the wiki, and someone else's "I" would read as the owner's.
        someone_elses = claim.speaker and claim.speaker not in claim.text
        if claim.status == "current" and claim.kind != "plan" and not someone_elses:
            for entity_id in ({ME} if summaries_only else {claim.subject, *claim.entities}) & by_id.keys():
                if entity_id == ME or by_id[entity_id].scope == claim.scope:
                    about[entity_id, claim.scope].append(claim)
    return [
        Subject(by_id[entity_id], scope, tuple(held[: 60 if entity_id == ME else 20]))
        for (entity_id, scope), held in sorted(about.items())
        if len(held) >= FEWEST_CLAIMS
    ]


def lead_request(subject: Subject) -> Request:
    name = "the user, who is 'I'" if subject.entity.id == ME else subject.entity.name
    listed = "".join(f"\n{claim.key}: {claim.text}" for claim in subject.claims)
    keys = one_of([claim.key for claim in subject.claims])
    schema = record(sentences=array(record(text=TEXT, claims=array(keys, 3)), subject.most_sentences))
    material = f"Page: {name}\nAt most {subject.most_sentences} sentences.\nClaims:{listed}"
    return Request(subject.id, instructions("lead"), material, schema)


def weigh_lead(answer: dict[str, Any], subject: Subject) -> tuple[list[LeadSentence], list[Refusal]]:
    claims = {claim.key: claim for claim in subject.claims}
    names: Sequence[str] = ("I",) if subject.entity.id == ME else (subject.entity.name, *subject.entity.aliases)
    sentences: list[LeadSentence] = []
    refusals = []
    for proposal in items(answer, "sentences")[: subject.most_sentences]:
        text = one_line(field(proposal, "text"), 600)
        keys = list(dict.fromkeys(map(str, items(proposal, "claims"))))
        cited = [claims[key] for key in keys if key in claims]
        cause = "claim-not-shown" if len(cited) < len(keys) else sentence_fault(text, [c.text for c in cited], names)
        ids = tuple(claim.id for claim in cited)
        if cause:
            refusals.append(Refusal(cause, "lead", text, "", subject.entity.id))
        elif all(set(ids).isdisjoint(sentence.claims) for sentence in sentences):
            sentences.append(LeadSentence(text, ids))
    return sentences, refusals
