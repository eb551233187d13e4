"""Work out a conversation's digest."""

from pkmwiki.digests.agent_log import digest_of_log
from pkmwiki.digests.agent_log.reports import find_reports
from pkmwiki.digests.chats import chat_digest
from pkmwiki.digests.quotes import without
from pkmwiki.model import Conversation, Digest


def digest_of(conversation: Conversation) -> Digest:
    """From this chat alone, so the order of imports never matters. A quote that the owner removed stays out."""
    digest = digest_of_log(conversation) or chat_digest(conversation)
    digest = digest._replace(findings=(*digest.findings, *find_reports(conversation)))
    return without(digest, conversation.digest.removed)
