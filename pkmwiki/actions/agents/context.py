"""Gather what one reader may see for `context`."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path, PurePosixPath
from typing import Any

from pkmwiki import yamlio
from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.looking import searching
from pkmwiki.actions.looking.lookup import visible
from pkmwiki.actions.session import Session
from pkmwiki.errors import PkmwikiError
from pkmwiki.model import USER, Claim, LeadSentence, Viewer
from pkmwiki.projects import project_cue, projects_of
from pkmwiki.recall.budget import Section
from pkmwiki.recall.context import Instructions, Material, write_context
from pkmwiki.scopes import Scope
from pkmwiki.screening import mask
from pkmwiki.search.hits import Hit
from pkmwiki.store import cites
from pkmwiki.store.store import Store

DEFAULT_BUDGETS = {"full": 2000, "basic": 1000}
_HITS = {"claim": 15, "playbook": 3, "message": 10, "note": 3, "reference": 3}
_HEADINGS = {
    "identity": "Who you are",
    "soul": "Who you are",
    "learned-behaviour": "What the owner has taught you",
    "learned-behavior": "What the owner has taught you",
    "learned-behaviors": "What the owner has taught you",
}
_LONGEST_FILE = 200_000  # bytes


def context(access: Access, query: str = "", budget: int | None = None) -> dict[str, Any]:
    if budget is not None and budget < 1:
        raise PkmwikiError("the budget must be at least one token")
    access = access.as_recalled()
    session, viewer = Session(access.root), access.viewer
    store, mode = session.read(), session.settings.mode
    claims = [page.record for page in visible(store, "claim", viewer)]
    chats = (page.record for page in visible(store, "conversation", viewer))
    here = Scope.parse(access.project).name
    if here:
        cue = project_cue(here)
        claims = [claim for claim in claims if not (cues := projects_of(claim)) or cue in cues]
    playbooks = visible(store, "playbook", viewer)
    instructions = [*_own_instructions(store, viewer), *_project_instructions(access.folder)]
    given = {file.id for file in instructions}
    material = Material(
        today=date.today().isoformat(),
        claims=claims,
        playbooks=[page.record for page in playbooks],
        instructions=instructions,
        hits=[hit for hit in _hits(access.root, query, viewer) if hit["id"] not in given],
        cites=cites.load(access.root),
        summaries=_summaries(store, access.peer or USER, claims) if mode == "basic" else (),
        peer=access.peer,
        query=query,
        projects={project_cue(name): name for name in {here, *(chat.project for chat in chats)} if name},
        playbook_notes={page.id: mask(page.own_text) for page in playbooks if page.own_text},
        project_sections=_project_sections(store, access, query) if here else (),
    )
    return write_context(material, budget or DEFAULT_BUDGETS[mode], basic=mode == "basic")


def _project_sections(store: Store, access: Access, query: str) -> list[Section]:
    from pkmwiki.actions.agents.project_view import ProjectView

    return ProjectView(store, access).sections(query)


def _hits(root: Path, query: str, viewer: Viewer) -> list[Hit]:
    """The best of each type, from one ranking so that their scores compare."""
    if not query.strip():
        return []
    (hits,) = searching.search(root, [query], viewer=viewer, limit=3 * sum(_HITS.values()))
    return [hit for kind, most in _HITS.items() for hit in [hit for hit in hits if hit["type"] == kind][:most]]


def _summaries(store: Store, scope: str, claims: list[Claim]) -> tuple[LeadSentence, ...]:
    from pkmwiki.actions.models.answers import KeptAnswers

    return KeptAnswers(store.entries()).summary(scope, claims)


def _own_instructions(store: Store, viewer: Viewer) -> Iterator[Instructions]:
    """Only the owner's editor writes to `content/notes`: no command and no tool does."""
    notes = [page for page in visible(store, "note", viewer) if page.path.startswith("content/notes/")]
    for name, heading in _HEADINGS.items():
        for page in notes:
            if PurePosixPath(page.path).stem.casefold() == name and not page.problem:
                yield Instructions(page.id, heading, mask(page.own_text))


def _project_instructions(folder: Path | None) -> Iterator[Instructions]:
    """A cloned project's AGENTS.md may be a link, which is followed only within the project."""
    path = (folder / "AGENTS.md").resolve() if folder else None
    if folder and path and folder in path.parents and path.is_file():
        with path.open("rb") as file:
            data = file.read(_LONGEST_FILE)
        text = data.decode("utf-8-sig", "ignore") if len(data) == _LONGEST_FILE else yamlio.decode(data, str(path))
        yield Instructions("AGENTS.md", f"Instructions for the project {folder.name}", mask(text))
