"""Let a connected agent do a model's job: it fetches an unread stretch of a chat, and submits claims with quotes."""

import json
from pathlib import Path
from typing import Any

from pkmwiki.actions.models.reading import ModelRun
from pkmwiki.actions.models.snapshot import Snapshot, apply_kept_answers, snapshot_of
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError, RefusedError
from pkmwiki.llm.config import ModelConfig
from pkmwiki.llm.ordering import best_first
from pkmwiki.llm.windows import chat_of, find_window
from pkmwiki.marks import as_recalled
from pkmwiki.model import Viewer
from pkmwiki.text import digest

AGENT = ModelConfig(model="agent")


def fetch_unread(root: Path, viewer: Viewer) -> dict[str, Any]:
    """The most promising window that no model or agent has read, with the instructions that a model would get."""
    snapshot = _visible(Session(root), viewer)
    windows = snapshot.unread(AGENT.window_tokens)
    if not windows:
        return {"window": None, "unread": 0}
    run = ModelRun(root, AGENT, snapshot)
    request = run.request_for(best_first(windows, run.known)[0])
    # Marked as recalled, so that importing the agent's own session does not learn it all again.
    text = as_recalled(request.material)
    return {"window": request.id, "unread": len(windows), "instructions": request.instructions, "text": text}


def submit_claims(
    root: Path, viewer: Viewer, window: str, claims: Any, playbooks: Any = None, reviews: Any = None
) -> dict[str, Any]:
    """Judge an agent's proposals for a window, and mark it as read. An empty list says that it holds nothing."""
    answer = {"claims": _as_list(claims, "claims"), "playbooks": _as_list(playbooks or [], "playbooks")}
    answer["reviews"] = _as_list(reviews or [], "reviews")
    session = Session(root)
    snapshot = _visible(session, viewer)
    chat = next((chat for chat in snapshot.chats if digest(chat.key) == chat_of(window)), None)
    found = find_window(chat, window) if chat else None
    if not found:
        raise NotFoundError("no such window; fetch the unread messages again")
    run = ModelRun(root, AGENT, snapshot)
    judge = run.take_reading(found, answer)
    after, _ = apply_kept_answers(session, snapshot, run.entries)
    stored = (claim for claim in after.claims if claim.id in judge.claims)
    return {
        "claims": [{"id": claim.id, "text": claim.text, "status": claim.status} for claim in stored],
        "playbooks": [accepted.goal for accepted in judge.runs.values()],
        "already_known": judge.repeats,
        "rejected": [{"cause": item.cause, "what": item.what, "text": item.text} for item in judge.refusals],
    }


def _visible(session: Session, viewer: Viewer) -> Snapshot:
    return session.inspect(lambda _: snapshot_of(session.draft(), viewer), preview=True)


def _as_list(value: Any, name: str) -> list[Any]:
    """Some clients send a list as a JSON string."""
    try:
        value = json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, list):
        raise RefusedError(f"`{name}` must be a list of objects")
    return value
