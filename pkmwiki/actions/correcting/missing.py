"""Tell a page that a person deleted from one that git or a sync tool has not delivered yet."""

from collections.abc import Collection
from typing import NamedTuple

from pkmwiki.actions.importing.tombstones import Tombstones
from pkmwiki.kinds import CLAIM, CONVERSATION, ENTITY, PART, PLAYBOOK
from pkmwiki.model import ME, Problem
from pkmwiki.store import seen
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store


class Absent(NamedTuple):
    """The keys of claims and of playbooks' runs, and the ids of entities that chats are filed under."""

    claims: frozenset[str] = frozenset()
    runs: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()


class Survey(NamedTuple):
    """What pages refer to, but no page holds."""

    deleted: Absent  # this copy had their pages
    awaited: Absent  # it never had them
    waiting: dict[str, str]  # by the path of each page that refers to something awaited: what that is

    def problems(self) -> list[Problem]:
        advice = "let git or your sync tool finish, or have `pkmwiki reset` write it again"
        return [
            Problem("error", "missing-page", f"{what} is missing, and this copy never had it; {advice}", path)
            for path, what in sorted(self.waiting.items())
        ]


def survey(store: Store) -> Survey:
    """Unless a file has gone, only a page that changed can refer to something absent."""
    pages = [store.by_path[path] for path in store.unsettled]
    if store.gone:
        pages += (*store.of_kind(ENTITY), *store.of_kind(PART))
        for old in store.changed_pages():
            if old.kind in ("claim", "entity"):
                pages += store.with_key(CLAIM if old.kind == "claim" else CONVERSATION, old.id)
    pages = [page for page in pages if page.id and page not in store.doubles]
    absent = _absent(store, pages)
    had = seen.pages(store.root) if store.gone or any(absent) else []
    vanished = {(path, key, kind) for path, key, kind in had if path not in store.files}
    if vanished and ME not in store.by_id:  # git never takes the owner's page away, so a person deleted all of these
        present = store.claim_keys()
        absent = absent._replace(claims=absent.claims | {key for _, key, kind in vanished if kind == "claim"} - present)
    keys = {key for _, key, _ in vanished} | (seen.checked_out(store.root) if absent.claims or absent.topics else set())
    deleted = Absent(absent.claims & keys, absent.runs & keys, absent.topics & keys)
    awaited = Absent(absent.claims - keys, absent.runs - keys, absent.topics - keys)
    # A page that went together with every mention of it was not deleted by hand. It may arrive again, late.
    wanted = {path for path, key, _ in vanished if any(key in kind for kind in deleted)}
    seen.update(store.root, removed={path for path, _, _ in vanished} - wanted)
    waiting = {page.path: what for page in pages if (what := _awaits(store, page, awaited))}
    # Without its successor a claim would look current again, and so would its line on an entity's page.
    for claim in (page for page in pages if page.kind == "claim" and page.path in waiting):
        about = filter(None, (store.get(ENTITY, key) for key in claim.record.entities))
        for page in (*about, *(page for page in pages if claim.record.key in page.listed)):
            waiting.setdefault(page.path, waiting[claim.path])
    return Survey(deleted, awaited, waiting)


def held_back(store: Store, found: Survey) -> set[str]:
    """The waiting pages, but for those with hand edits that can be taken in already."""

    def can_go_on(page: Stored) -> bool:
        return bool(page.edits) and all(found.awaited.claims.isdisjoint(edit.keys) for edit in page.edits)

    return {path for path in found.waiting if not can_go_on(store.by_path[path])}


def _absent(store: Store, pages: Collection[Stored]) -> Absent:
    claims = {key for page in pages for key in page.listed}
    runs = {key for page in pages if page.id == ME for key in page.playbooks}
    filed = {key for page in pages if page.kind == CONVERSATION.name for key in page.record.topics}
    topics = {key for key in filed if key not in store.by_id}
    if claims:
        claims -= store.claim_keys()
    if runs:
        runs -= {run.key for page in store.of_kind(PLAYBOOK) for run in page.record.runs}
    if claims or runs or topics:
        # A typo that makes a page unreadable is no deletion.
        unreadable = " ".join(page.id + page.path for page in store.unreadable())
        claims = {key for key in claims if key not in unreadable} - Tombstones(store.entries()).claims
        runs = set() if "playbook" in unreadable else runs
        topics = {key for key in topics if f"/{key.partition('/')[2]}.md" not in unreadable}
    return Absent(frozenset(claims), frozenset(runs), frozenset(topics))


def _awaits(store: Store, page: Stored, awaited: Absent) -> str:
    """What must arrive before this page can be written again without losing something."""
    successors = {other.rpartition("-")[2] for other in page.record.superseded_by} if page.kind == "claim" else ()
    if keys := sorted(awaited.claims.intersection((*page.listed, *successors))):
        return f"the page of claim {keys[0]}" + (f" (and {len(keys) - 1} more)" if keys[1:] else "")
    if not awaited.runs.isdisjoint(page.playbooks):
        return "the page of a playbook that it lists"
    if page.kind == CONVERSATION.name and not awaited.topics.isdisjoint(page.record.topics):
        return "the page of a topic that it is filed under"
    is_bare = page.kind == ENTITY.name and not (page.listed or page.edits or page.id == ME)
    if is_bare and page.path in store.unsettled and _lacks_its_entry(store, page):
        return "the ledger entry that made this entity"
    return ""


def _lacks_its_entry(store: Store, entity: Stored) -> bool:
    """An entity that a person made, with no claims, rests on the ledger alone."""
    if "own" not in store.sides(entity.path)[0].state or store.with_key(CLAIM, entity.id):
        return False
    return not any(entity.id in (entry.data.get("target"), entry.data.get("joins")) for entry in store.entries())
