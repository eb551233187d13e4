"""Derive everything again from the saved chats and the ledger. This is how a better extractor reaches an old wiki."""

from pathlib import Path
from typing import Any

from pkmwiki.actions import statements
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.upgrade import renew_digests
from pkmwiki.actions.session import Session
from pkmwiki.kinds import CONVERSATION
from pkmwiki.model import LEDGER_SOURCES
from pkmwiki.store import backups, lock


def reset(root: Path) -> dict[str, Any]:
    session = Session(root)

    def change(draft: Draft) -> dict[str, Any]:
        backup = backups.make(root, draft.store.files)
        draft.drop_evidence(lambda item: item.source in LEDGER_SOURCES and item.conversation in draft.entries)
        # What rests on a transcript that is missing or unreadable stays, as it could not be learned again.
        chats = [page.id for page in draft.store.of_kind("conversation") if not page.problem]
        learning.relearn(draft, chats)
        renew_digests(draft, draft.store.of_kind(CONVERSATION))
        statements.follow_ledger(draft)
        rebuilt = {"conversations": len(chats), "claims": len(draft.claims)}
        return draft.commit("reset").as_json() | {"backup": str(backup), "rebuilt": rebuilt}

    with lock.announced(root, "reset"):
        return session.write(change, deletions="ignore")
