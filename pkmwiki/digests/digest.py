"""Work out a conversation's digest."""

from pkmwiki.digests.agent_log import digest_of_log
from pkmwiki.digests.chats import chat_digest
from pkmwiki.digests.quotes import without
from pkmwiki.model import Conversation, Digest


def digest_of(conversation: Conversation) -> Digest:
    """From this chat alone, so the order of imports never matters. A quote that the owner removed stays out."""
    return without(digest_of_log(conversation) or chat_digest(conversation), conversation.digest.removed)
