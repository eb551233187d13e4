"""Run the offline extractor on a few typed messages."""

from pkmwiki.extraction.offline import extract_claims
from pkmwiki.gate import admit
from pkmwiki.model import Conversation, Message
from pkmwiki.ontology import load_ontology

SATURDAY = "2026-03-14T09:00:00Z"
ONTOLOGY = load_ontology()


def chat(*turns, **settings):
    """A turn is a Message, or a text; texts alternate between the user and the assistant."""
    messages = tuple(
        turn if isinstance(turn, Message) else Message(f"m{n}", ("user", "assistant")[n % 2], turn)
        for n, turn in enumerate(turns)
    )
    return Conversation("c", "plain", **{"started_at": SATURDAY, "messages": messages, **settings})


def claims(*turns, **settings):
    """Only what passes the gate, and all must."""
    conversation = chat(*turns, **settings)
    found = extract_claims(conversation, ONTOLOGY)
    assert [rejection.cause for rejection in admit(found, conversation, rule_based=True)[1]] == []
    return found


def texts(*turns, **settings):
    """Those that extraction is sure of."""
    return [claim.text for claim in claims(*turns, **settings) if not claim.evidence[0].doubt]
