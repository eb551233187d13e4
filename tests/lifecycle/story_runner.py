"""Run a made-up story through extraction and reasoning, and say where it ends wrongly."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache

from pkmwiki.extraction.offline import extract_claims
from pkmwiki.model import RETIRED, Conversation, Message
from pkmwiki.ontology import load_ontology
from pkmwiki.reasoning.identity import resolve
from pkmwiki.reasoning.lifecycle import settle
from pkmwiki.text import claim_id, timestamp

START = datetime(2026, 1, 5, 9, tzinfo=UTC)
ontology = cache(load_ontology)


def conversations(story):
    chats = []
    for number, message in enumerate(story["messages"]):
        if not (chats and message.get("same_chat")):
            chats.append((timestamp(START + timedelta(weeks=number)), []))
        chats[-1][1].append(Message(f"m{number}", message["role"], message["text"]))
    return [Conversation(f"c{n}", "plain", started_at=at, messages=tuple(said)) for n, (at, said) in enumerate(chats)]


def learn(story):
    claims = {}
    for conversation in conversations(story):
        for claim in extract_claims(conversation, ontology()):
            claim = claim._replace(id=claim_id(claim.text, claim.scope, claim.speaker))
            known = claims.get(claim.id)
            claims[claim.id] = known._replace(evidence=known.evidence + claim.evidence) if known else claim
    return settle(resolve(list(claims.values()), [], ontology()).claims, [], ontology())


def stems(text):
    words = re.findall(r"\d+|[^\W\d_]+", text.casefold())
    return {re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in words}


def faults(story, claims):
    found = []
    for number, message in enumerate(story["messages"]):
        own = [claim for claim in claims if any(said.message == f"m{number}" for said in claim.evidence)]
        for phrase in message.get("current", []):
            if not any(claim.status == "current" and stems(phrase) <= stems(claim.text) for claim in own):
                found.append(f"{phrase!r} is not current")
        for phrase in message.get("outdated", []):
            statuses = {claim.status for claim in own if stems(phrase) <= stems(claim.text)}
            if not statuses or statuses - RETIRED:
                found.append(f"{phrase!r} is {'not retired' if statuses else 'never learned'}")
        if message.get("nothing") and any(claim.status == "current" for claim in own):
            found.append(f"message {number} left a claim")
    return found
