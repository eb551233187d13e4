"""Work out a conversation's digest."""

from pkmwiki.digests.chats import chat_digest
from pkmwiki.digests.quotes import without
from pkmwiki.digests.reports import find_reports
from pkmwiki.model import Conversation, Digest
from pkmwiki.text import digest as hashed


def text_version(conversation: Conversation) -> str:
    return hashed(*(part for message in conversation.messages for part in (message.id, message.text)))


def digest_of(conversation: Conversation) -> Digest:
    """From this chat alone, so the order of imports never matters. A quote that the owner removed stays out.

    One that a model chose stays for as long as the chat's text does.
    """
    if conversation.digest.chosen_for and conversation.digest.chosen_for == text_version(conversation):
        return conversation.digest
    digest = None
    if conversation.project or any(message.tool_calls for message in conversation.messages):
        from pkmwiki.digests.agent_log import digest_of_log  # slow to load, and most chats are no logs

        digest = digest_of_log(conversation)
    digest = digest or chat_digest(conversation)
    digest = digest._replace(findings=(*digest.findings, *find_reports(conversation)))
    return without(digest, conversation.digest.removed)
