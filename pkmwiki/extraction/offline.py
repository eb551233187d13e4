"""Find claims in a conversation with no model."""

import re
from typing import TYPE_CHECKING

from pkmwiki.extraction.voice import own_spans
from pkmwiki.model import GAP, Claim, Conversation, Evidence

if TYPE_CHECKING:
    from pkmwiki.ontology import Ontology

_STATEMENT = re.compile(r"\b(?:I|my|our|we)\b(?:[^.,?!\n]|[.,]\d){8,120}", re.I)


def extract_claims(conversation: Conversation, ontology: "Ontology") -> list[Claim]:
    spans, claims = own_spans(conversation), []
    for position, message in enumerate(conversation.messages):
        for start, end in spans.get(message.id, ()):
            for found in _STATEMENT.finditer(message.text, start, end):
                if GAP not in found[0] and "[masked]" not in found[0]:
                    at = message.at or conversation.started_at
                    where = (conversation.source, conversation.id, message.id, "user", at)
                    evidence = Evidence(*where, found[0], found.start(), position)
                    claims.append(read_statement(found[0], evidence, ontology, conversation.scope))
    return claims


def read_statement(text: str, evidence: Evidence, ontology: "Ontology", scope: str) -> Claim:
    text = re.sub(r"(?i)^remember that ", "", text.strip())
    return Claim(text[:1].upper() + text[1:], (evidence,), scope=scope)
