"""The merges that a model proposed. Only the owner makes one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.models.damage import readable
from pkmwiki.actions.models.kept_writing import KEPT_APART, KeptWriting
from pkmwiki.actions.session import Session
from pkmwiki.kinds import ENTITY
from pkmwiki.text import digest

REASON = "a model takes them for the same thing"


def proposed_merges(root: Path) -> list[dict[str, Any]]:
    """Those that the owner has neither made nor declined. The first of a pair would become part of the second."""
    store = Session(root).read()
    survey = KeptWriting(store.entries()).survey
    if not survey:
        return []
    declined = [sorted(entry.data.get("pair", ())) for entry in store.entries() if entry.action == KEPT_APART]
    pages = {digest(page.id): page.record for page in store.of_kind(ENTITY)}
    with readable(survey):
        waiting = (pair for pair in survey.data.get("merges", ()) if sorted(pair) not in declined)
        pairs = [(pages[one], pages[other]) for one, other in waiting if one in pages and other in pages]
    return [{"ids": [one.id, other.id], "names": [one.name, other.name], "reason": REASON} for one, other in pairs]


def keep_apart(root: Path, ids: Sequence[str]) -> None:
    def change(draft: Draft) -> None:
        draft.add_entry(KEPT_APART, {"pair": [digest(one) for one in ids]})
        draft.commit("review")

    Session(root).write(change)
