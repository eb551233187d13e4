"""Reverse a whole run. Its inputs are taken back and the pages recomputed, so later work and typed text stay."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from pkmwiki.actions import statements
from pkmwiki.actions.correcting import hiding
from pkmwiki.actions.draft import Draft
from pkmwiki.actions.history.log import find_run
from pkmwiki.actions.importing import learning, upgrade
from pkmwiki.actions.session import Session
from pkmwiki.digests.digest import digest_of
from pkmwiki.errors import RefusedError, RunGoneError
from pkmwiki.model import LEDGER_SOURCES, Evidence
from pkmwiki.store import pictures
from pkmwiki.store.files import read_if_there
from pkmwiki.store.journal import Change, JournalRun
from pkmwiki.store.layout import SETTINGS
from pkmwiki.store.outcome import Transcript
from pkmwiki.store.page_file import parse_sides
from pkmwiki.store.pages import transcript_page
from pkmwiki.store.pages.reading import base_file, read_file
from pkmwiki.store.pages.stored import READER, Stored


def undo(root: Path, name: str | None = None) -> dict[str, Any]:
    session = Session(root)

    def change(draft: Draft) -> dict[str, Any]:
        # An edit that was only taken in a moment ago, by this very command, is not what the person means.
        run = find_run(draft.store, name) if name else _last_run(draft, session.edits.run if session.edits else "")
        if run.state != "applied" or run.command == upgrade.COMMAND:
            cause = "has been undone already" if run.state == "undone" else "cannot be undone; try `pkmwiki restore`"
            raise RefusedError(f"run {run.id} ({run.command}) {cause}")
        if _is_gone(draft, run):
            raise RefusedError(f"run {run.id} ({run.command}) is gone from the wiki already")
        _reverse(draft, run)
        return draft.commit("undo", undoes=run.id).as_json() | {"undone": run.id, "command": run.command}

    return session.write(change)


def _last_run(draft: Draft, but: str) -> JournalRun:
    runs = [run for run in reversed(draft.store.journal.runs("applied")) if run.id != but]
    last = next((run for run in runs if run.id in draft.entries or _is_gone(draft, run)), None)
    found = next(
        (run for run in runs if run.id in draft.entries and run.command not in ("undo", upgrade.COMMAND)), None
    )
    if last and last.id not in draft.entries:
        gone = f"the last run ({last.command} {last.id}) is gone from the wiki already, so nothing was undone"
        if not found:
            raise RefusedError(gone)
        before = f"The one before it is {found.command} of {found.at}: `pkmwiki undo {found.id}` reverses that"
        raise RunGoneError(f"{gone}. {before}", found.id)
    if not found:
        raise RefusedError("there is no run to undo in this copy of the wiki")
    return found


def _is_gone(draft: Draft, run: JournalRun) -> bool:
    """It wrote its summary in the ledger, and git or a person has removed that since."""
    return run.id not in draft.entries and any(
        path.endswith(f"/run-{run.id}.json") for path, _ in draft.store.journal.touched(run.number)
    )


def _reverse(draft: Draft, run: JournalRun) -> None:
    pages: list[tuple[Stored | None, Stored | None]] = []
    chats: dict[str, Stored | None] = {}
    for change in draft.store.journal.changes(run.number):
        if change.path == SETTINGS:
            if read_if_there(draft.store.root / SETTINGS) == change.after:
                draft.outcome.files[SETTINGS] = change.before
            continue
        if change.path.startswith(pictures.FOLDER):
            continue  # they come and go with their chat
        before, after = (read_file(data, change.path, draft.ontology) if data else None for data in change[1:])
        page = before or after
        if before and after and before.visibility != after.visibility and _only_marks(draft, run):
            if now := draft.store.by_path.get(change.path):
                hiding.set_visibility(draft, now, before.visibility)
            continue
        if run.command == "restore" and page and page.kind != "entry":
            _unrestore(draft, change, page, after)
        if page and page.kind == "conversation":
            if before or page.id not in chats:
                chats[page.id] = before
                _put_back(draft, run, change, before, after)
        elif page and page.kind == "entry" and page.record.action != "run":
            draft.entries.pop(page.record.id, None)
            draft.entries.update({before.record.id: before.record} if before else {})
        elif before and after and change.before and (before.kind, after.kind) == ("entity", "redirect"):
            _return_text(draft, before, change.before, after.record)
        elif page and page.kind in ("claim", "playbook"):
            pages.append((before, after))
    # Reading a chat again would not bring back what an earlier version of extraction found in it. The journal does.
    chats = {key: before for key, before in chats.items() if not before or before.reader == READER}
    if run.command != "edit":  # which derives nothing: it only brings deleted pages back
        _take_back_evidence(draft, run, pages, chats)
    gone = {key: learning.Lesson([], [], 0) for key, before in chats.items() if before is None}
    learning.replace_lessons(draft, gone)
    learning.relearn(draft, [key for key, before in chats.items() if before])
    draft.drop_evidence(lambda item: item.source in LEDGER_SOURCES and item.conversation not in draft.entries)
    statements.follow_ledger(draft)


def _only_marks(draft: Draft, run: JournalRun) -> bool:
    """Whether a run is `hide`, or undoes one. Any other leaves a page's mark to the user."""
    entry = draft.entries.get(run.id)
    while entry and entry.data.get("undoes"):
        entry = draft.entries.get(entry.data["undoes"])
    return bool(entry and entry.data.get("command") == hiding.COMMAND)


def _unrestore(draft: Draft, change: Change, page: Stored, after: Stored | None) -> None:
    """A restore is the one run that changes the user's own text. That goes back, unless it has changed since."""
    now = draft.store.by_path.get(change.path)
    if now and after and now.own_text == after.own_text:
        if page.kind == "note":
            draft.outcome.files[change.path] = change.before
        elif change.before and not page.problem:
            draft.outcome.bases[change.path] = base_file(
                parse_sides(change.before, change.path), change.path, draft.ontology
            )


def _return_text(draft: Draft, merged: Stored, data: bytes, into: str) -> None:
    """What a person wrote about a merged entity goes back to its page, unless they have changed it since."""
    target, redirect = draft.store.by_id.get(into), draft.store.by_id.get(merged.id)
    if merged.own_text and target and redirect and not (target.problem or redirect.own_text):
        parsed = draft.outcome.bases.get(target.path) or draft.store.sides(target.path)[0]
        above, moved, below = parsed.after.rpartition(f"\n{merged.own_text}\n".replace("\n", parsed.newline))
        if moved:
            draft.outcome.bases[target.path] = parsed._replace(after=above + below)
            draft.outcome.bases[redirect.path] = parse_sides(data, merged.path)[0]


def _put_back(draft: Draft, run: JournalRun, change: Change, before: Stored | None, after: Stored | None) -> None:
    key = before.id if before else after.id if after else ""
    now = draft.store.by_id.get(key)
    if after and now and now.version != after.version:
        raise RefusedError(f"a later run changed {now.path} again; undo that one before {run.id}")
    if before and before.version and change.before:
        conversation = transcript_page.transcript(parse_sides(change.before, change.path))
        head = before.record._replace(digest=digest_of(conversation)) if before.needs_digest else before.record
        draft.outcome.transcripts[key] = Transcript(
            head, lambda: conversation, before.version, before.read, before.reader
        )
    elif now:
        draft.outcome.transcripts[key] = None


def _take_back_evidence(
    draft: Draft, run: JournalRun, pages: list[tuple[Stored | None, Stored | None]], chats: Collection[str]
) -> None:
    """What the run derived from chats that it did not change, as a reset or a model does."""

    def derived(page: Stored | None) -> set[Evidence]:
        holders = [] if not page or not page.record else page.record.runs if page.kind == "playbook" else [page.record]
        items = {item for holder in holders for item in holder.evidence}
        return {item for item in items if item.source not in LEDGER_SOURCES and learning.chat_of(item) not in chats}

    later = [other for other in draft.store.journal.runs("applied") if other.number > run.number]
    for before, after in pages:
        added, removed = derived(after) - derived(before), derived(before) - derived(after)
        if removed and any(other.command in ("consolidate", "reset") for other in later):
            raise RefusedError(f"later runs built on {run.id}; undo those first")
        claim = draft.claims.get(after.id) if after and added else None
        if claim:
            draft.claims[claim.id] = claim._replace(evidence=tuple(e for e in claim.evidence if e not in added))
            if not draft.claims[claim.id].evidence:
                del draft.claims[claim.id]
        if before and before.kind == "claim" and (kept := derived(before)) and (removed or before.id in draft.claims):
            draft.add_claims([before.record._replace(evidence=tuple(sorted(kept, key=lambda item: item.order)))])
    # A run may move between playbooks, so the playbooks are compared all together.
    were, are = (
        {one.key: one for page in side if page and page.kind == "playbook" and page.record for one in page.record.runs}
        for side in (zip(*pages, strict=True) if pages else ((), ()))
    )
    for key in are.keys() - were.keys():
        draft.runs.pop(key, None)
    draft.add_runs(one for key, one in were.items() if one != are.get(key))
