"""Bring an earlier version of a page back. What it said becomes true again through new, dated decisions."""

from pathlib import Path
from typing import Any

from pkmwiki.actions import rulings, statements
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.history.log import find_run, page_path
from pkmwiki.actions.importing import learning
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError, RefusedError
from pkmwiki.kinds import PART
from pkmwiki.model import RETIRED, Claim
from pkmwiki.store.page_file import PageFile, parse_sides
from pkmwiki.store.pages import playbook_page, transcript_page
from pkmwiki.store.pages.reading import base_file, read_file
from pkmwiki.store.pages.stored import Stored


def restore(root: Path, name: str, run: str | None = None) -> dict[str, Any]:
    """The version before the page's last change, or as `run` left it."""

    def change(draft: Draft) -> dict[str, Any]:
        path = page_path(draft.store, name)
        data, old = _version(draft, path, run)
        now = draft.store.by_path.get(path)
        if old.kind == "note" or (now and now.problem):
            draft.outcome.files[path] = data
        else:
            _bring_back(draft, old, parse_sides(data, path), now)
        return draft.commit("restore").as_json() | {"path": path}

    return Session(root).write(change)


def _version(draft: Draft, path: str, run: str | None) -> tuple[bytes, Stored]:
    now = draft.store.by_path.get(path)
    last = find_run(draft.store, run).number if run else None
    changes = (change for number, change in draft.store.journal.versions(path) if last is None or number <= last)
    for data in (data for change in changes for data in (change.after, change.before) if data):
        page = read_file(data, path, draft.ontology)
        # A version with an edit not yet taken in is only a step on the way to the next one.
        if not page.problem and not page.edits and (run or not now or page.digest != now.digest):
            return data, page
    raise NotFoundError(f"this copy of the wiki has no earlier version of {path}; git may have one")


def _bring_back(draft: Draft, old: Stored, sides: list[PageFile], now: Stored | None) -> None:
    base = base_file(sides, old.path, draft.ontology)
    current = base_file(draft.store.sides(now.path), now.path, draft.ontology) if now else None
    if not current or (base.front, base.before, base.after) != (current.front, current.before, current.after):
        draft.outcome.bases[old.path] = base
    if old.kind == "conversation":
        draft.put_conversation(transcript_page.transcript(sides), read=0, is_new_version=True)
        learning.relearn(draft, [old.id])
    elif not now and old.kind == "entity" and _comes_back(draft, old):
        return
    elif not now or now.kind != old.kind:
        raise RefusedError(f"what {old.path} rested on is gone; `pkmwiki undo` reverses the run that removed it")
    elif old.kind == "playbook":
        _playbook(draft, old, sides, now)
    elif old.kind == "claim":
        _set_status(draft, now.record, old.record.status)
    else:
        _entity(draft, old, sides[0], now)


def _comes_back(draft: Draft, entity: Stored) -> bool:
    """One with no claims goes with its page, but the ledger still describes it."""
    draft.outcome.adopted[entity.id] = entity.path
    draft.settle()
    return entity.id in draft.outcome.entities


def _set_status(draft: Draft, claim: Claim, status: str) -> None:
    if (claim.status in RETIRED) == (status in RETIRED):
        return
    if status not in RETIRED:
        for successor in filter(None, map(draft.claims.get, claim.superseded_by)):
            _set_status(draft, successor, "retracted")
    draft.add_entry("ruling", rulings.verdict("retract" if status in RETIRED else "accept", claim))
    draft.claims[claim.id] = claim._replace(status=status)


def _entity(draft: Draft, old: Stored, parsed: PageFile, now: Stored) -> None:
    by_key = {claim.key: claim.id for claim in draft.claims.values()}
    shown = {item.partition(":")[0] for item in str(parsed.state.get("claims", "")).split()}
    # A profile shows only some of its claims, so one that it did not show may well have been true.
    is_profile = any(part.record == old.id for part in draft.store.of_kind(PART))
    for key in sorted(set(() if is_profile else now.listed) - shown) + sorted(shown):
        if key in by_key:
            _set_status(draft, draft.claims[by_key[key]], "current" if key in shown else "retracted")
    for field in ("name", "type", "aliases") if old.kind == "entity" else ():
        value = getattr(old.record, field)
        if value != getattr(now.record, field):
            values = value if field == "aliases" else [value]
            draft.add_entry("ruling", {"action": field, "target": old.id, "values": values})


def _playbook(draft: Draft, old: Stored, sides: list[PageFile], now: Stored) -> None:
    keys, was = tuple(run.key for run in now.record.runs), playbook_page.shown(sides)
    if was[:3] != playbook_page.shown(draft.store.sides(now.path))[:3]:
        statements.write_playbook(draft, was.title, was.steps, was.pitfalls, keys)
    if now.record.status != old.record.status:
        action = "retract" if old.record.status in RETIRED else "accept"
        draft.add_entry("ruling", {"action": action, "target": keys[0]})
