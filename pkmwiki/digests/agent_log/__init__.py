"""The digest of a coding agent's log."""

from pkmwiki.digests.agent_log import commands, conventions, fixes, reasons, summary
from pkmwiki.digests.agent_log.log import Log
from pkmwiki.digests.chats import chat_digest
from pkmwiki.model import Conversation, Digest
from pkmwiki.projects.identity import is_log
from pkmwiki.toolcalls.actions import actions_of

_MOST_FILES = 40


def digest_of_log(conversation: Conversation) -> Digest | None:
    """None for a chat in which no agent worked on anything."""
    log = Log(conversation, actions_of(conversation))
    if not log.actions:
        # A session of questions has answers as any chat does, and may still lay down rules.
        is_session = is_log(conversation)
        return chat_digest(conversation)._replace(conventions=conventions.find_conventions(log)) if is_session else None
    fixed = fixes.find_fixes(log)
    return Digest(
        title=summary.title(log),
        asked=summary.asked(log),
        ended=summary.ended(log),
        open=summary.left_open(log),
        findings=(*fixed, *reasons.find_reasons(log, fixed)),
        files=tuple(dict.fromkeys(file for action in log.actions for file in action.files))[:_MOST_FILES],
        commits=commands.commits(log),
        commands=commands.uses(log),
        conventions=conventions.find_conventions(log),
        reminders=conventions.find_reminders(log),
    )
