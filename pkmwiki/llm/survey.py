"""Ask a model which pages are one thing, and what the ontology lacks. These are proposals: the owner decides."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pkmwiki.gate.words import content, root, tokens
from pkmwiki.llm.exchange import Request, field, items, one_line
from pkmwiki.llm.prompts import TEXT, array, instructions, one_of, record
from pkmwiki.llm.refusal import Refusal
from pkmwiki.model import ME, USER, Claim, Entity, newest_first
from pkmwiki.ontology import RESERVED_KEYS, THING, Ontology
from pkmwiki.reasoning.suggest import MIN_COUNT
from pkmwiki.text import digest

FEWEST_PAGES = 5
MOST_LISTED = 120  # pages, and claims
MOST_PROPOSED = 10
_NAME = re.compile(r"[a-z][a-z0-9_]{1,39}")


class Survey(NamedTuple):
    """The owner's own scope alone, as a proposal is shown to nobody else."""

    entities: tuple[Entity, ...]
    claims: tuple[Claim, ...]

    @property
    def id(self) -> str:
        return f"survey-{digest(*sorted([one.id for one in self.entities] + [one.id for one in self.claims]))}"


def survey_of(entities: Iterable[Entity], claims: Iterable[Claim]) -> Survey | None:
    own = [claim for claim in newest_first(claims) if claim.scope == USER and claim.status == "current"]
    counts = Counter(key for claim in own for key in claim.entities)
    pages = sorted((one for one in entities if one.scope == USER and one.id != ME), key=lambda e: (-counts[e.id], e.id))
    plain = [claim for claim in own if not claim.predicate]
    return Survey(tuple(pages[:MOST_LISTED]), tuple(plain[:MOST_LISTED])) if len(pages) >= FEWEST_PAGES else None


def survey_request(survey: Survey, ontology: Ontology) -> Request:
    lines = [
        f"Known types: {', '.join(ontology.types)}",
        f"Known properties: {', '.join(ontology.properties)}",
        "Pages:",
    ]
    lines += (f"{digest(one.id)}: {one.name} ({one.role or one.type})" for one in sorted(survey.entities))
    lines += ["Claims:", *(f"{claim.key}: {claim.text}" for claim in survey.claims)]
    keys = array(TEXT, 5)
    schema = record(
        merges=array(record(page=TEXT, into=TEXT), MOST_PROPOSED),
        types=array(record(name=TEXT, parent=one_of(list(ontology.types)), nouns=keys, claims=keys), MOST_PROPOSED),
        properties=array(record(name=TEXT, cues=keys, single={"type": "boolean"}, claims=keys), MOST_PROPOSED),
    )
    return Request(survey.id, instructions("survey"), "\n".join(lines), schema)


def weigh_survey(answer: dict[str, Any], survey: Survey, ontology: Ontology) -> tuple[dict[str, Any], list[Refusal]]:
    """What is kept of it: `merges` as pairs of digests of ids, and `terms` as entries for ontology.yaml."""
    pages, claims = {digest(one.id) for one in survey.entities}, {claim.key: claim for claim in survey.claims}
    merges, terms, refusals = [], [], []
    for proposal in items(answer, "merges")[:MOST_PROPOSED]:
        pair = [field(proposal, "page"), field(proposal, "into")]
        if len(pages.intersection(pair)) == 2:
            merges.append(pair)
        else:
            refusals.append(Refusal("page-not-shown", "merge", one_line(" ".join(pair))))
    for kind, section, listed in (("types", "types", "nouns"), ("properties", "attributes", "cues")):
        for proposal in items(answer, kind)[:MOST_PROPOSED]:
            name, cited = field(proposal, "name"), sorted(claims.keys() & map(str, items(proposal, "claims")))
            phrases = _borne_out(items(proposal, listed), [claims[key] for key in cited])
            is_known = name in ontology.types or name in ontology.properties or name in RESERVED_KEYS
            if is_known or not _NAME.fullmatch(name) or len(cited) < MIN_COUNT or not phrases:
                refusals.append(Refusal("not-in-cited-claims", "ontology", one_line(name)))
                continue
            parent = field(proposal, "parent") if field(proposal, "parent") in ontology.types else THING
            more = {"datatype": "text", "single": proposal.get("single") is True}
            entry = {listed: phrases} | ({"parent": parent} if kind == "types" else more)
            terms.append({"section": section, "name": name, "entry": entry, "claims": cited})
    return {"merges": merges, "terms": terms}, refusals


def _borne_out(phrases: Sequence[Any], claims: Sequence[Claim]) -> list[str]:
    """The nouns or cues whose words the claims have."""
    said = {"x", "y", *(root(word) for claim in claims for word in tokens(claim.text))}
    plain = (one for one in map(one_line, phrases[:5]) if re.fullmatch(r"[\w' -]{2,60}", one))
    return [one for one in plain if said.issuperset(map(root, content(tokens(one))))]
