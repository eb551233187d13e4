"""Gather what one reader may see for `context`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

from pkmwiki import days, decoding
from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.agents.project_view import ProjectView
from pkmwiki.actions.looking.lookup import visible
from pkmwiki.actions.session import Session
from pkmwiki.errors import PkmwikiError
from pkmwiki.kinds import CLAIM, CONVERSATION, ENTITY
from pkmwiki.model import USER, Claim, Conversation, LeadSentence, Viewer
from pkmwiki.projects import project_cue
from pkmwiki.recall.budget import Section
from pkmwiki.recall.context import Instructions, Material, write_context
from pkmwiki.recall.discretion import Discretion, is_personal
from pkmwiki.recall.project import without_conventions
from pkmwiki.scopes import Scope
from pkmwiki.screening import mask
from pkmwiki.store import cites
from pkmwiki.store.store import Store

if TYPE_CHECKING:
    from pkmwiki.recall.passages import Passage
    from pkmwiki.search.answers import Answer
    from pkmwiki.search.hits import Hit

DEFAULT_BUDGETS = {"full": 2000, "basic": 1000}
_MOST_HITS = 40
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
    store, mode = session.read(lazy=True), session.settings.mode
    here, view = Scope.parse(access.project).name, ProjectView(store, access)
    hits, answers = _found(store, access, view, query) if query.strip() else ([], [])
    topic = _topic_sections(store, access, view, query, hits)
    if mode == "basic":
        claims = view.claims(page.record for page in visible(store, "claim", viewer))
    else:
        claims = view.claims(_claims(store, viewer, hits))
    claims = list(filter(Discretion(query, in_project=bool(here)).allows, claims))
    project_sections = view.sections(query, hits, budget or DEFAULT_BUDGETS[mode])
    if mode != "basic":  # which shows no briefing
        claims = without_conventions(claims, project_sections)
    playbooks = visible(store, "playbook", viewer)
    instructions = [*_own_instructions(store, viewer), *_project_instructions(access.folder)]
    given = {file.id for file in instructions}
    material = Material(
        today=days.today().isoformat(),
        claims=claims,
        playbooks=view.playbooks(page.record for page in playbooks),
        instructions=instructions,
        hits=[hit for hit in hits if hit["id"] not in given],
        answers=[] if topic else [answer for answer in answers if answer.hit["id"] not in given],
        topic_sections=topic,
        cites=cites.load(access.root),
        summaries=_summaries(store, access.peer or USER, claims) if mode == "basic" else (),
        peer=access.peer,
        query=query,
        projects={project_cue(name): name for name in {here, *store.projects()} if name},
        playbook_notes={page.id: mask(page.own_text) for page in playbooks if page.own_text},
        project_sections=project_sections,
    )
    return write_context(material, budget or DEFAULT_BUDGETS[mode], basic=mode == "basic")


def answering_passages(access: Access, question: str, budget: int) -> list["Passage"]:
    """The passages of past chats, notes and references that best answer a question, in at most `budget` tokens."""
    from pkmwiki.recall.passages import best_passages

    store = Session(access.root).read(lazy=True)
    return best_passages(_found(store, access, ProjectView(store, access), question)[1], budget)


def _claims(store: Store, viewer: Viewer, hits: list["Hit"]) -> list[Claim]:
    """A large wiki's claims would take long to load, so only those are that have a chance of being shown."""
    found = (page.record for hit in hits if (page := store.get(CLAIM, hit["id"])))
    return list({claim.id: claim for claim in (*store.leading_claims(viewer), *found)}.values())


def _found(store: Store, access: Access, view: ProjectView, query: str) -> tuple[list["Hit"], list["Answer"]]:
    from pkmwiki.actions.looking.searching import Indexes

    @cache
    def allows(path: str) -> bool:
        page = store.by_path.get(path)
        return not (page and isinstance(page.record, Conversation)) or _belongs_in_project(page.record, view)

    with Indexes(access.root, access.viewer) as indexes:
        hits = indexes.search(query, limit=_MOST_HITS, snippets=False)
        return hits, indexes.answers(query, allows if access.project else None)


def _belongs_in_project(chat: Conversation, view: ProjectView) -> bool:
    """Another project's chats stay out, and so do those about health, money or family."""
    if chat.project:
        return not view.is_elsewhere(chat)
    return not is_personal(" ".join([chat.label, *(quote.text for quote in chat.digest.asked)]))


def _topic_sections(store: Store, access: Access, view: ProjectView, query: str, hits: list["Hit"]) -> list[Section]:
    for page in filter(None, (store.get(ENTITY, hit["id"]) for hit in hits if hit["type"] == "entity")):
        from pkmwiki.recall.topic import is_named_by, topic_sections
        from pkmwiki.topics.overview import related_topics

        filed = store.with_key(CONVERSATION, page.id) if is_named_by(query, page.record) else ()
        chats = [one.record for one in filed if access.viewer.sees(one.record.scope)]
        if chats := [chat for chat in chats if not access.project or _belongs_in_project(chat, view)]:
            others = filter(None, (store.get(ENTITY, key) for key in related_topics(page.id, chats)))
            related = [other.record.name for other in others if access.viewer.sees(other.record.scope)]
            return topic_sections(page.record, mask(page.own_text), chats, related)
    return []


def _summaries(store: Store, scope: str, claims: list[Claim]) -> tuple[LeadSentence, ...]:
    from pkmwiki.actions.models.kept_writing import KeptWriting

    return KeptWriting(store.entries()).summary(scope, claims)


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
        text = decoding.decode_loosely(data) if len(data) == _LONGEST_FILE else decoding.decode(data, str(path))
        yield Instructions("AGENTS.md", f"Instructions for the project {folder.name}", mask(text))
