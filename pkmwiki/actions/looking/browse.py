"""Look at the wiki: `list`, `read`, `why` and `status`."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from pkmwiki.actions.correcting.missing import survey
from pkmwiki.actions.encoding import encoder_name
from pkmwiki.actions.importing.unattended import failed_imports
from pkmwiki.actions.looking.lookup import find, is_hidden, visible
from pkmwiki.actions.looking.periods import period
from pkmwiki.actions.looking.recent import active_days
from pkmwiki.actions.session import Session
from pkmwiki.actions.topics.listing import chats_in_brief, topic_rows
from pkmwiki.days import local_day, today
from pkmwiki.errors import ArgumentError
from pkmwiki.kinds import BY_FOLDER, CONVERSATION, title_of
from pkmwiki.model import LEDGER_SOURCES, LIVE, OWNER, Claim, Entity, Evidence, Message, Step, Viewer
from pkmwiki.reasoning.timeline import has_passed
from pkmwiki.store import lock
from pkmwiki.store.keys import OLD_READER, source
from pkmwiki.store.pages.stored import Stored
from pkmwiki.store.store import Store

PLURALS = {folder: kind.name for folder, kind in BY_FOLDER.items()}
CONTEXT_CHARACTERS = 200


def _evidence(items: Iterable[Evidence]) -> list[dict[str, Any]]:
    keys = ("source", "conversation", "message", "role", "at", "quote", "standing")
    return [{key: getattr(item, key) for key in keys} for item in items]


def _steps(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [{"text": s.text, "command": s.command or None, "evidence": _evidence(s.evidence)} for s in steps]


def _without_hidden(record: Any, store: Store, viewer: Viewer) -> Any:
    hidden = partial(is_hidden, store, viewer=viewer)
    if isinstance(record, Claim):
        ends: dict[str, Any] = {name: "" for name in ("subject", "object") if hidden(getattr(record, name))}
        return record._replace(entities=tuple(key for key in record.entities if not hidden(key)), **ends)
    if isinstance(record, Entity):
        return record._replace(inferred=tuple(one for one in record.inferred if not hidden(one.object)))
    return record


def describe(page: Stored, store: Store, viewer: Viewer = OWNER) -> dict[str, Any]:
    """A record as the JSON that `list` prints."""
    record = page.record if viewer == OWNER else _without_hidden(page.record, store, viewer)
    shared = {"id": record.id, "scope": record.scope, "path": page.path}
    if page.kind == "claim":
        keys = ("text", "kind", "status", "subject", "said_at", "valid_from", "valid_until")
        links = ("entities", "supersedes", "superseded_by", "disputes", "outdated_by")
        return shared | {
            **{key: getattr(record, key) for key in keys},
            **{key: getattr(record, key) or None for key in ("predicate", "object")},
            **{key: list(getattr(record, key)) for key in links},
            "topic": record.area,
            "held_back": record.is_held_back,
            "passed": has_passed(record, today().isoformat()),
            "evidence": _evidence(record.evidence),
        }
    if page.kind == "entity":
        types = list(store.ontology.ancestors(record.type))
        inferred = [relation._asdict() | {"premises": list(relation.premises)} for relation in record.inferred]
        names = {"name": record.name, "aliases": list(record.aliases)}
        return shared | names | {"type": record.type, "types": types, "inferred": inferred}
    if page.kind == "playbook":
        return shared | {
            "title": record.title,
            "status": record.status,
            "runs": len(record.runs),
            "steps": _steps(record.steps),
            "parameters": [{"name": name, "values": list(values)} for name, values in record.parameters],
            "pitfalls": _steps(record.pitfalls),
        }
    if page.kind == "conversation":
        count = page.version.messages if page.version else 0
        return shared | {
            "title": record.label,
            "format": record.source,
            "started_at": record.started_at,
            "messages": count,
            "topics": [key for key in record.topics if not is_hidden(store, key, viewer)],
        }
    return shared | {"title": record.title}


def list_pages(
    root: Path,
    what: str,
    status: str | None = None,
    viewer: Viewer = OWNER,
    since: str | None = None,
    until: str | None = None,
    topic: str | None = None,
) -> list[dict[str, Any]]:
    if what not in (*PLURALS, "topics"):
        raise ArgumentError(f"there is no list of {what!r}; use one of {', '.join(PLURALS)}, topics")
    if (since or until or topic) and what != CONVERSATION.folder:
        raise ArgumentError("only conversations can be listed by date or by topic")
    store = Session(root).read()
    if what == "topics":
        return topic_rows(store, viewer)
    pages = visible(store, PLURALS[what], viewer)
    if topic:
        topic_id = find(store, topic, ("entity",), viewer).id
        pages = [page for page in pages if topic_id in page.record.topics]
    if since or until:
        first, last = period(root, since, until)
        pages = [page for page in pages if active_days(page.record, first, last)]
    rows = [describe(page, store, viewer) for page in pages]
    rows.sort(key=lambda row: row.get("said_at") or row.get("started_at") or "")
    return [row for row in rows if status in (None, row.get("status"))]


def read(root: Path, name: str, viewer: Viewer = OWNER) -> dict[str, Any]:
    store = Session(root).read()
    page = find(store, name, viewer=viewer)
    if page.kind == "entity" and viewer != OWNER:
        from pkmwiki.actions.agents.project_view import briefing_text

        # The file lists claims of every scope, so a limited reader gets the page made anew.
        claims = [p.record for p in visible(store, "claim", viewer) if page.id in p.record.entities]
        claims.sort(key=lambda claim: (claim.status not in LIVE, claim.said_at or ""))
        lines = [_claim_line(claim) for claim in claims if claim.status not in ("proposed", "rejected")]
        chats = chats_in_brief(store, page.id, viewer)
        parts = (
            f"# {page.record.name}",
            briefing_text(store, page.record, viewer),
            "\n".join(lines),
            chats,
            page.own_text,
        )
        markdown = "\n\n".join(filter(None, parts))
    elif page.kind == "claim" and any(is_hidden(store, key, viewer) for key in page.record.entities):
        markdown = "\n\n".join(filter(None, (page.record.text, page.own_text)))
    else:
        markdown = _readable(store, page)
    return describe(page, store, viewer) | {
        "page_type": page.kind,
        "title": title_of(page.record),
        "markdown": markdown,
    }


def _claim_line(claim: Claim) -> str:
    status = "passed" if claim.status == "current" and has_passed(claim, today().isoformat()) else claim.status
    report = ", an agent's report" if claim.is_report else ""
    doubt = ", may be outdated" if claim.outdated_by else ""
    return f"- {claim.text} ({status}{doubt}{report}, {local_day(claim.said_at) or 'undated'}, {claim.key})"


def _readable(store: Store, page: Stored) -> str:
    """A page without the frontmatter and the markers that are there for pkmwiki's own use."""
    parsed = store.sides(page.path)[0]
    without_block_ids = re.sub(r"\n\n\^m-.*", "", parsed.block or "")
    lines = (line for line in without_block_ids.split("\n") if not line.startswith("<!-- "))
    block = "\n".join(line.partition(' <a id="')[0] if line.startswith("### ") else line for line in lines)
    return "\n\n".join(
        filter(None, (part.strip() for part in (parsed.before, block.replace("\n\n\n", "\n"), parsed.after)))
    )


def why(root: Path, name: str, viewer: Viewer = OWNER) -> dict[str, Any]:
    store = Session(root).read()
    return explain(store, find(store, name, ("claim",), viewer), viewer)


def explain(store: Store, page: Stored, viewer: Viewer = OWNER) -> dict[str, Any]:
    claim: Claim = page.record
    result = describe(page, store, viewer)
    for shown, evidence in zip(result["evidence"], claim.evidence, strict=True):
        shown |= _context(store, evidence, viewer)
    verdicts = (e for e in store.entries() if e.action == "ruling" and e.data["target"] == claim.key)
    return result | {
        "history": [
            describe(other, store, viewer) for other in _lineage(store, page) if viewer.sees(other.record.scope)
        ],
        "verdicts": [{"action": entry.data["action"], "at": entry.at} for entry in verdicts],
    }


def _context(store: Store, evidence: Evidence, viewer: Viewer) -> dict[str, Any]:
    found = {
        "title": None,
        "path": None,
        "before": "",
        "after": "",
        "derived": [list(pair) for pair in evidence.derived],
    }
    page = store.by_id.get(source(evidence))
    if not page or page.kind != "conversation" or not viewer.sees(page.record.scope):
        return found | {"path": page.path if page and evidence.source in LEDGER_SOURCES else None}
    messages = store.transcript(page.path).messages
    text = next((m for m in messages if m.id == evidence.message), Message("", "", "")).text
    start = evidence.offset if text.startswith(evidence.quote, evidence.offset) else text.find(evidence.quote)
    if start >= 0:
        end = start + len(evidence.quote)
        found["before"] = ("…" if start > CONTEXT_CHARACTERS else "") + text[max(0, start - CONTEXT_CHARACTERS) : start]
        found["after"] = text[end : end + CONTEXT_CHARACTERS] + ("…" if len(text) > end + CONTEXT_CHARACTERS else "")
    return found | {"title": page.record.label, "path": page.path}


def _lineage(store: Store, page: Stored) -> list[Stored]:
    """Every claim that led to this one or came of it, oldest first."""
    found, waiting = {page.id: page}, [page]
    while waiting:
        claim = waiting.pop().record
        for other in map(
            store.by_id.get, (*claim.supersedes, *claim.superseded_by, *claim.disputes, *claim.outdated_by)
        ):
            if other and other.kind == "claim" and other.id not in found:
                found[other.id] = other
                waiting.append(other)
    return sorted(found.values(), key=lambda other: other.record.evidence[0].order) if len(found) > 1 else []


def status(root: Path) -> dict[str, Any]:
    """Never waits: while another command writes, it says only that."""
    session = Session(root)
    result: dict[str, Any] = {"wiki": str(root), "format": session.settings.format, "running": lock.running(root)}
    result |= {"encoder": encoder_name(), "failed_imports": failed_imports(root, result["running"])}
    if result["running"] and lock.is_taken(root):
        return result
    return result | session.inspect(_pending) | session.inspect(_counts, preview=True)


def _pending(store: Store) -> dict[str, Any]:
    absent = survey(store)
    return {
        "edited_pages": sorted(path for path in store.unsettled if store.by_path[path].edits),
        "deleted_claim_pages": len(absent.deleted.claims),
        "unreadable_pages": [p._asdict() for p in (*store.problems(), *store.tree.problems(), *absent.problems())],
    }


def _counts(store: Store) -> dict[str, Any]:
    runs = store.history()
    return {
        **{plural: len(store.of_kind(kind)) for plural, kind in PLURALS.items()},
        "claims_by_status": dict(Counter(page.record.status for page in store.of_kind("claim")).most_common()),
        "claims_held_back": sum(page.record.is_held_back for page in store.of_kind("claim")),
        "read_by_older_version": len(store.with_key(CONVERSATION, OLD_READER)),
        "last_run": runs[-1]._asdict() if runs else None,
    }
