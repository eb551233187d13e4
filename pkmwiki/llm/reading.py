"""Ask for the claims in a window: the instructions, the ontology, the known claims and the answer's schema."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pkmwiki.llm.exchange import Request
from pkmwiki.llm.prompts import TEXT, array, instructions, one_of, record
from pkmwiki.llm.windows import Window
from pkmwiki.model import KINDS, Claim
from pkmwiki.ontology import Ontology

VERDICTS = ("keep", "passing", "reject")


@cache
def _instructions(ontology: Ontology) -> str:
    lists = {"Kinds": KINDS, "Types": ontology.types, "Properties": ontology.properties}
    return instructions("read") + "".join(f"\n{title}: {', '.join(names)}" for title, names in lists.items())


@cache
def _schema(ontology: Ontology) -> dict[str, Any]:
    # The quote comes first, so that a model words the claim with the quote before its eyes.
    claim = record(
        quote=TEXT,
        text=TEXT,
        kind=one_of(KINDS),
        referent=TEXT,
        entities=array(record(name=TEXT, type=one_of(list(ontology.types))), 4),
        relations=array(record(subject=TEXT, property=TEXT, value=TEXT), 1),
        replaces=array(TEXT, 3),
        rewords=TEXT,
    )
    playbook = record(quote=TEXT, goal=TEXT, steps=array(record(quote=TEXT, command=TEXT), 20))
    review = record(claim=TEXT, verdict=one_of(VERDICTS))
    return record(claims=array(claim, 40), reviews=array(review, 40), playbooks=array(playbook, 3))


def reading_request(window: Window, known: Sequence[Claim], ontology: Ontology) -> Request:
    here = {(window.conversation.id, message) for message in window.spans}

    def mark(claim: Claim) -> str:
        return " (found here)" * any((item.conversation, item.message) in here for item in claim.evidence)

    listed = "".join(f"{claim.key}: {claim.text}{mark(claim)}\n" for claim in known)
    material = (f"Known claims:\n{listed}\n" if known else "") + f"Chat:\n{window.text}"
    return Request(window.id, _instructions(ontology), material, _schema(ontology))
