"""Find what followed an error in a log whose digest does not have it.

Errors are worded in endless ways, and some exit with 0. But someone who asks about a line has told us that it is one.
"""

from collections.abc import Collection
from itertools import islice

from pkmwiki.digests.agent_log.fixes import fix_of
from pkmwiki.digests.agent_log.log import Log
from pkmwiki.digests.agent_log.troubles import trouble_at
from pkmwiki.digests.quotes import without
from pkmwiki.model import Conversation, Digest, Finding
from pkmwiki.projects.fixes import may_be_error, place_in
from pkmwiki.toolcalls.actions import Action, actions_of
from pkmwiki.toolcalls.errors import error_lines
from pkmwiki.toolcalls.operations import operations

_MOST_PLACES = 5


def fix_in(transcript: Conversation, query: str, removed: Collection[str]) -> Finding | None:
    """From the first place where a command printed the query, or the user pasted it, and something came of it.

    A quote that the owner `removed` from the digest stays out.
    """
    log = Log(transcript, actions_of(transcript))
    # Unless the query looks like an error, it may be a task, whose words a request or a commit holds too.
    is_error = may_be_error(query, ())
    working = {action.answered for action in log.actions if _does_work(action)}
    looking = {action.answered for action in log.actions if action.command} - working
    places = (
        (position, *place)
        for position in (*sorted({*working, *log.requests}), *sorted(looking))
        if (place := place_in(log.messages[position].text, query))
        if is_error or position in working or (position in log.requests and error_lines(place[0]))
    )
    for position, line, offset in islice(places, _MOST_PLACES):
        trouble = trouble_at(log, position, line, offset)
        if trouble and (fix := fix_of(log, trouble, is_asked_for=position not in looking)):
            return next(iter(without(Digest(findings=(fix,)), removed).findings), None)
    return None


def _does_work(action: Action) -> bool:
    return action.failed or any(part.purpose not in ("", "release") for part in operations(action.command))
