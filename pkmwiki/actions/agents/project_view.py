"""The wiki as seen from one project: what belongs to it, and what is another project's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pkmwiki.actions.agents.access import Access, project_chats
from pkmwiki.kinds import CONVERSATION, ENTITY
from pkmwiki.model import Claim, Conversation, Entity, Evidence, Playbook, Viewer, conversation_key
from pkmwiki.projects import fixes, project_cue, project_in, projects_of
from pkmwiki.projects.briefing import briefing
from pkmwiki.projects.identity import Project, Projects, is_log
from pkmwiki.projects.risks import caution, risk_in
from pkmwiki.recall import project as told
from pkmwiki.recall.budget import Section
from pkmwiki.scopes import Scope
from pkmwiki.store.store import Store

if TYPE_CHECKING:
    from pkmwiki.search.hits import Hit

_ROOM_FOR_BOTH = 1500  # tokens
_HITS_READ, _LOGS_READ = 10, 2
_BESIDE_A_QUERY = {"commands": 6, "conventions": 4, "errors": 1, "recent": 1}  # lines


class ProjectView:
    """For a reader in no project, everything belongs, and what is a project's is marked with its name."""

    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access
        self._name = Scope.parse(access.project).name

    @cached_property
    def _chats(self) -> dict[str, Conversation]:
        return {chat.key: chat for chat in project_chats(self._store) if self._access.viewer.sees(chat.scope)}

    @cached_property
    def _projects(self) -> Projects:
        return Projects(self._chats.values())

    @cached_property
    def _own(self) -> Project | None:
        return self._projects.find(self._name, self._access.place) if self._name else None

    @cached_property
    def _names(self) -> set[str]:
        return {Scope.parse(scope).name for scope in self._access.viewer.scopes or () if Scope.parse(scope).is_project}

    @cached_property
    def _entity(self) -> str:
        filed = Counter(chat.topics[0] for chat in (self._own.chats if self._own else ()) if chat.topics)
        return max(sorted(filed), key=filed.__getitem__, default="")

    def _is_own(self, chat: Conversation) -> bool:
        """The owner may have filed a log under this project, or merged another project into it."""
        project = self._projects.of(chat)
        return bool(project) and (project is self._own or self._entity in chat.topics[:1])

    def other_project(self, chat_key: str) -> str:
        """The name of a log's project, unless it is the reader's."""
        chat = self._chats.get(chat_key)
        project: Project | None = self._projects.of(chat) if chat else None
        return self._projects.label(project) if chat and project and not self._is_own(chat) else ""

    def _belongs(self, said: Evidence, is_named_so: bool) -> bool:
        chat = self._chats.get(conversation_key(said.source, said.conversation))
        return self._is_own(chat) if chat and self._projects.of(chat) else is_named_so

    def claims(self, claims: Iterable[Claim]) -> list[Claim]:
        """Without those that were said only of other projects."""
        cues = set(map(project_cue, self._names))

        def belongs(claim: Claim) -> bool:
            if Scope.parse(claim.scope).is_project:
                return any(self._belongs(said, True) for said in claim.evidence)
            return not projects_of(claim) or any(self._belongs(e, project_in(e.cues) in cues) for e in claim.evidence)

        return [claim for claim in claims if not self._name or belongs(claim)]

    def playbooks(self, playbooks: Iterable[Playbook]) -> list[Playbook]:
        """As an agent may be handed them: with each destructive step marked."""
        if self._name:
            return [with_cautions(book) for book in playbooks if self.is_followed_here(book)]
        return [with_cautions(book)._replace(title=_marked(book.title, ", ".join(_places(book)))) for book in playbooks]

    def is_followed_here(self, book: Playbook) -> bool:
        placed = [run for run in book.runs if run.project]
        return not placed or any(self._belongs(run.evidence[0], run.project in self._names) for run in placed)

    def is_elsewhere(self, chat: Conversation) -> bool:
        """Whether a chat was held in a project other than the reader's."""
        return not self._is_own(chat) if self._projects.of(chat) else chat.project not in ("", *self._names)

    def marked_hits(self, hits: Iterable["Hit"]) -> list["Hit"]:
        """Each hit from another project's work says so."""
        placed = ((hit, self._elsewhere(hit)) for hit in hits)
        return [hit | {"title": _marked(hit["title"], name), "project": name} if name else hit for hit, name in placed]

    def _elsewhere(self, hit: "Hit") -> str:
        page = self._store.by_id.get(hit["id"]) if hit["type"] == "playbook" else None
        if page:
            return "" if self.is_followed_here(page.record) else ", ".join(_places(page.record))
        return self.other_project(hit["id"].rpartition("#")[0])

    def _fixes(self, query: str, hits: Sequence["Hit"] = ()) -> list[fixes.Fix]:
        """The reader's own project's, if it has met the error; else those of any. `hits` are a search's for it."""
        chats = (page.record for page in self._store.of_kind(CONVERSATION))
        found = fixes.matching(query, (chat for chat in chats if self._access.viewer.sees(chat.scope)))
        own = [fix for fix in found if self._is_own(fix.chat)]
        return own or found or list(self._fixes_in_transcripts(query, hits))

    def _fixes_in_transcripts(self, query: str, hits: Sequence["Hit"]) -> Iterator[fixes.Fix]:
        """For an error that no digest has, from the logs in which a search found it."""
        if query.rstrip().endswith(("?", "？")):
            return
        keys = (hit["id"].rpartition("#")[0] for hit in hits[:_HITS_READ] if hit.get("role") in ("tool", "user"))
        logs = [self._chats[key] for key in dict.fromkeys(keys) if key in self._chats and is_log(self._chats[key])]
        for chat in [chat for chat in logs if not (self._name and self.is_elsewhere(chat))][:_LOGS_READ]:
            transcript = self._store.transcript(self._store.by_id[chat.key].path)
            if any(fixes.place_in(message.text, query) for message in transcript.messages):
                from pkmwiki.digests.agent_log.lookup import fix_in

                if (finding := fix_in(transcript, query, chat.digest.removed)) and finding.about:
                    yield fixes.Fix(chat, finding, finding.about)

    def fix_hits(self, query: str, hits: Sequence["Hit"]) -> list["Hit"]:
        """To stand before `hits`."""
        found, best = told.distinct(self._fixes(query, hits)), max((hit["score"] for hit in hits), default=0)
        return [
            told.fix_hit(fix, self._store.by_id[fix.chat.key].path, best + len(found) - n)
            for n, fix in enumerate(found)
        ]

    def fix_section(self, query: str, hits: Sequence["Hit"] = ()) -> Section | None:
        found = self._fixes(query, hits)
        elsewhere = {fix.chat.key: self.other_project(fix.chat.key) for fix in found}
        return told.fix_section(found, elsewhere) if found else None

    def sections(self, query: str, hits: Sequence["Hit"], budget: int) -> list[Section]:
        """What ended the error in a query. Else the briefing, which leaves room for what a query asks."""
        may_have_fix = self._name or self._store.projects() or fixes.may_be_error(query, ())
        if query.strip() and may_have_fix and (section := self.fix_section(query, hits)):
            return [section]
        if not (self._name and self._own) or (query.strip() and budget < _ROOM_FOR_BOTH):
            return []
        page = self._store.get(ENTITY, self._entity)
        entity = page.record if page and self._access.viewer.sees(page.record.scope) else None
        lines = briefing(filter(self._is_own, self._chats.values()), entity.corrections if entity else ())
        if query.strip():
            lines = {name: lines[name][:most] for name, most in _BESIDE_A_QUERY.items() if name in lines}
        return told.briefing_sections(entity.name if entity else self._name, lines)


def briefing_text(store: Store, project: Entity, viewer: Viewer) -> str:
    """A project's briefing from the logs that a reader may see. Empty for any other entity."""
    filed = (page.record for page in store.with_key(CONVERSATION, project.id))
    lines = briefing((chat for chat in filed if is_log(chat) and viewer.sees(chat.scope)), project.corrections)
    sections = told.briefing_sections(project.name, lines)
    return "\n\n".join("\n".join([f"## {one.heading}", *(line.text for line in one.lines)]) for one in sections)


def with_cautions(book: Playbook) -> Playbook:
    steps = (step._replace(text=step.text + caution(risk_in(step.command))) for step in book.steps)
    return book._replace(steps=tuple(steps))


def _places(book: Playbook) -> Sequence[str]:
    return sorted({run.project for run in book.runs if run.project})


def _marked(title: str, project: str) -> str:
    return f"{title.removesuffix(f' ({project})')} (in the project {project})" if project else title
