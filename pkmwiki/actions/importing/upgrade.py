"""Bring a wiki that an earlier release stored up to today's format, and keep stored digests true."""

import logging
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.topics.filing import file_chats
from pkmwiki.digests.digest import digest_of
from pkmwiki.kinds import CONVERSATION
from pkmwiki.store import layout
from pkmwiki.store.outcome import Transcript
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.settings import FORMAT, settings_with

log = logging.getLogger("pkmwiki")
COMMAND = "upgrade"


def upgrade(draft: Draft, backup: Path) -> None:
    """Format 2 adds digests and topics. Claims, verdicts and the owner's text stay as they are."""
    renew_digests(draft, draft.store.of_kind(CONVERSATION))
    file_chats(draft)
    draft.outcome.files[layout.SETTINGS] = settings_with(draft.store.root, "format", FORMAT)
    draft.commit(COMMAND)
    log.warning("Gave this wiki's chats digests and topics (format %d). The wiki as it was is in %s", FORMAT, backup)


def renew_digests(draft: Draft, pages: Iterable[Stored]) -> None:
    """Work out these chats' digests again. Their messages are not kept in memory meanwhile."""
    for page in pages:
        if (
            page.version
            and not (page.problem or page in draft.store.doubles)
            and page.id not in draft.outcome.transcripts
        ):
            load = partial(draft.store.transcript, page.path)
            head = page.record._replace(digest=digest_of(load()))
            if page.needs_digest or head != page.record:
                draft.outcome.transcripts[page.id] = Transcript(head, load, page.version, page.read)
