"""The digest of a coding agent's log."""

from pkmwiki.digests.agent_log import commands, conventions, fixes, reasons, summary
from pkmwiki.digests.agent_log.log import Log
from pkmwiki.model import Conversation, Digest
from pkmwiki.toolcalls.actions import actions_of

_MOST_FILES = 40


def is_agent_log(conversation: Conversation) -> bool:
    """Whether an assistant worked in a project with tools."""
    return bool(conversation.project) and any(message.tool_calls for message in conversation.messages)


def digest_of_log(conversation: Conversation) -> Digest:
    log = Log(conversation, actions_of(conversation))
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
