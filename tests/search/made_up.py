"""Short ways to make records. Every person and place in these tests is made up."""

from pkmwiki.model import Claim, Conversation, Evidence, Message
from pkmwiki.text import claim_id


def chat(name, *turns, day="2026-03-14", **fields):
    """A turn is the user's text, a (role or speaker, text) pair or a Message."""
    messages = []
    for number, turn in enumerate(turns):
        if not isinstance(turn, Message):
            who, text = ("user", turn) if isinstance(turn, str) else turn
            role, speaker = (who, "") if who.islower() else ("user", who)
            turn = Message(f"{name}{number}", role, text, name=speaker)
        messages.append(turn)
    return Conversation(name, "jsonl", "Chat", day and f"{day}T09:00:00Z", messages=tuple(messages), **fields)


def claim(text, day="2026-03-14", source=("c", "c0"), scope="user", **fields):
    at = f"{day}T09:00:00Z"
    evidence = (Evidence("jsonl", *source, "user", at, text),)
    return Claim(text, evidence, scope=scope, id=claim_id(text, scope), said_at=at, **fields)


def superseded(old, new):
    return old._replace(status="superseded", superseded_by=(new.id,), retired_at=new.said_at)


def messages(hits):
    return [hit["evidence"][0]["message"] for hit in hits]


def titles(hits):
    return [hit["title"] for hit in hits]
