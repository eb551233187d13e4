"""Make the evidence for words in a conversation."""

from pkmwiki.model import Conversation, Evidence


def cite(conversation: Conversation, position: int, quote: str, offset: int = 0) -> Evidence:
    message = conversation.messages[position]
    at = message.at or conversation.started_at
    return Evidence(conversation.source, conversation.id, message.id, message.role, at, quote, offset, position)
