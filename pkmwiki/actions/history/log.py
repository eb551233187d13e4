"""`log`: the runs and edits that made the wiki, from the ledger and, where this copy has it, the journal."""

from pathlib import Path
from typing import Any

from pkmwiki.actions.looking.lookup import find, is_hidden
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError
from pkmwiki.kinds import CLAIM, RECORD_KINDS, title_of
from pkmwiki.model import LEDGER_SOURCES, OWNER, USER, Claim, Viewer
from pkmwiki.store.journal import JournalRun
from pkmwiki.store.ledger import FOLDER, Entry
from pkmwiki.store.store import Store


def find_run(store: Store, name: str) -> JournalRun:
    found = [run for run in store.journal.runs() if run.id.startswith(name)]
    if len(found) != 1:
        cause = "matches more than one run" if found else "is no run made in this copy of the wiki"
        raise NotFoundError(f"{name!r} {cause}; see `pkmwiki log`")
    return found[0]


def page_path(store: Store, name: str, viewer: Viewer = OWNER) -> str:
    """The path of a page, or of one that has been deleted and that the journal remembers."""
    if name in store.by_path and viewer == OWNER:
        return name
    try:
        return find(store, name, viewer=viewer).path
    except NotFoundError:
        last = store.journal.latest(f"/{name.removeprefix('content/').removesuffix('.md')}.md")
        if not last or last[0] in store.by_path or viewer != OWNER:
            raise
        return last[0]


def log(root: Path, name: str | None = None, limit: int | None = None, viewer: Viewer = OWNER) -> list[dict[str, Any]]:
    """Newest first."""

    def rows_in(store: Store) -> list[dict[str, Any]]:
        path = page_path(store, name, viewer) if name else None
        history = _Log(store, viewer)
        rows = []
        for row in history.runs():
            row |= history.details(row)
            if path is None or history.concerns(row, path):
                rows.append(row if path is None else row | {"pages": [p for p in row["pages"] if p["path"] == path]})
            if len(rows) == limit:
                break
        return [row for row in rows if viewer == OWNER or row["edits"] or row["pages"]]

    return Session(root).inspect(rows_in, preview=True)


class _Log:
    def __init__(self, store: Store, viewer: Viewer) -> None:
        self._store, self._viewer = store, viewer
        self._local = {run.id: run for run in store.journal.runs()}
        self._entries = {entry.id: entry for entry in store.entries()}
        self._claims: dict[str, Claim] = {page.record.key: page.record for page in store.of_kind(CLAIM)}
        self._made = {
            e.conversation: c for c in self._claims.values() for e in c.evidence if e.source in LEDGER_SOURCES
        }

    def runs(self) -> list[dict[str, Any]]:
        summaries = {entry.id: entry for entry in self._entries.values() if entry.action == "run"}
        undone = {entry.data.get("undoes") for entry in summaries.values()}
        rows = []
        for run_id in summaries.keys() | {key for key, run in self._local.items() if run.at}:
            summary, local = summaries.get(run_id), self._local.get(run_id)
            command, at = (summary.data["command"], summary.at) if summary else self._local[run_id][2:4]
            counts = dict(summary.data["counts"]) if summary and self._viewer == OWNER else {}
            row = {"id": run_id, "command": command, "at": at, "counts": counts, "undone": run_id in undone}
            rows.append(((at, local.number if local else 0, summary.position if summary else 0), row))
        return [row for _, row in sorted(rows, key=lambda pair: pair[0], reverse=True)]

    def details(self, row: dict[str, Any]) -> dict[str, Any]:
        summary, local = self._entries.get(row["id"]), self._local.get(row["id"])
        entries = filter(None, map(self._entries.get, summary.data.get("entries", ()) if summary else ()))
        touched = self._store.journal.touched(local.number) if local else []
        return {
            "edits": [edit for entry in entries if (edit := self._edit(entry))],
            "pages": [{"path": path, "change": verb} for path, verb in touched if self._shows(path)],
        }

    def _shows(self, path: str) -> bool:
        if self._viewer == OWNER:
            return not path.startswith(FOLDER)
        page = self._store.by_path.get(path)
        return bool(page and hasattr(page.record, "scope") and self._viewer.sees(page.record.scope))

    def _edit(self, entry: Entry) -> dict[str, Any] | None:
        if entry.action in ("topic", "filed"):  # filing's own records, and no decision of the owner's
            return None
        data = entry.data
        claims = [self._made.get(entry.id), *map(self._claims.get, (data.get("target", ""), *data.get("replaces", ())))]
        about = [claim for claim in claims if claim]
        page = self._store.by_id.get(data.get("target", ""))
        scope = about[0].scope if about else getattr(page and page.record, "scope", data.get("scope"))
        if not (self._viewer == OWNER or (scope and self._viewer.sees(scope))):
            return None
        if entry.action in ("file", "unfile"):
            title = title_of(page.record) if page and page.kind in RECORD_KINDS else data["target"]
            topics = [key for key in data.get("values", ()) if not is_hidden(self._store, key, self._viewer)]
            text = " under ".join(filter(None, (title, ", ".join(topics))))
        elif entry.action == "ruling" and not about:
            text = " ".join([data["target"], *data.get("values", ())[:2]])
        else:
            text = about[0].text if about else data.get("text") or data.get("title") or ""
        ids = [key for claim in about for key in (claim.id, *claim.entities)] + ([page.id] if page else [])
        ids = [key for key in ids if not is_hidden(self._store, key, self._viewer)]
        return {"action": data.get("action", entry.action), "text": text, "scope": scope or USER, "about": ids}

    def concerns(self, row: dict[str, Any], path: str) -> bool:
        page = self._store.by_path.get(path)
        return any(p["path"] == path for p in row["pages"]) or any(page and page.id in e["about"] for e in row["edits"])
