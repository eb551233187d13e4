"""Tell which logs are of one project: by remote, then by a recorded path, then by a name that only one project has."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from posixpath import basename

from pkmwiki.model import USER, Conversation, Entity
from pkmwiki.projects.repository import Place, holds_projects
from pkmwiki.text import digest, slug

_AGENTS = frozenset({"claude-code", "codex", "cursor", "gemini-cli"})


@dataclass(eq=False)
class Project:
    repository: str = ""
    folders: dict[str, None] = field(default_factory=dict)
    chats: list[Conversation] = field(default_factory=list)
    root_names: Counter[str] = field(default_factory=Counter)  # of its folders that are in no other of them

    @property
    def name(self) -> str:
        """That of its remote, if a folder has it too; else that of the folder most worked in."""
        return min(self.root_names, key=lambda n: (n.casefold() != basename(self.repository), -self.root_names[n], n))

    @property
    def names(self) -> set[str]:
        """Each name that its logs, claims and scopes may be stored under."""
        return {*self.root_names, *(chat.project for chat in self.chats)}

    def take(self, chat: Conversation) -> None:
        self.chats.append(chat)
        outer = [folder for folder in self.folders if _is_within(chat.folder, folder)]
        if chat.folder and not outer:
            self.folders[chat.folder] = None
        self.root_names[basename(next(iter(outer), chat.folder)) or chat.project] += 1


def is_log(chat: Conversation) -> bool:
    """Whether an agent worked in a project's folder. A chat service's "project" is only a group of chats."""
    work = chat.digest
    has_work = work.commands or work.files or any(finding.reporter for finding in work.findings)
    return bool(chat.project) and bool(chat.folder or chat.source in _AGENTS or has_work)


def _ending(repository: str, parts: int = 2) -> str:
    return "/".join(repository.split("/")[-parts:])


def _is_within(folder: str, root: str) -> bool:
    return folder == root or (folder.startswith(f"{root}/") and not holds_projects(root))


class Projects:
    """The projects of some logs. The order of the logs does not matter."""

    def __init__(self, chats: Iterable[Conversation]) -> None:
        self.all: list[Project] = []
        self._by_place: dict[tuple[str, str, str], Project] = {}
        logs = filter(is_log, chats)
        for chat in sorted(logs, key=lambda c: (not c.repository, not c.folder, len(c.folder), c.folder, c.key)):
            place = chat.folder, chat.repository, chat.project
            project = self._by_place.get(place) or self._match(Place(*place[:2]), chat.project, joining=True)
            if not project:
                self.all.append(project := Project(chat.repository))
            self._by_place[place] = project
            project.take(chat)

    def of(self, chat: Conversation) -> Project | None:
        return self._by_place.get((chat.folder, chat.repository, chat.project)) if is_log(chat) else None

    def find(self, name: str, place: Place | None = None) -> Project | None:
        """The project of a folder that is worked in now, or else the one project that has a name."""
        if place:
            return self._match(place, basename(place.folder), joining=False)
        for fitting in (
            [project for project in self.all if name == self.label(project) or name in project.root_names],
            [project for project in self.all if name in project.names],
        ):
            if fitting:
                return fitting[0] if len(fitting) == 1 else None
        return None

    def scope_names(self, name: str, place: Place | None = None) -> tuple[str, set[str]]:
        """The name under which a reader in a project saves, and all those that they read under."""
        own = self.find(name, place)
        taken = {other for project in self.all if project is not own for other in project.root_names}
        root = own.name if own else basename(place.folder) if place else name
        repository = own.repository if own else place.repository if place else ""
        saved = self._qualified(repository) if repository and root in taken else root
        older = {
            name,
            *(own.names if own else ()),
            *([_ending(repository), self._qualified(repository)] if repository else ()),
        }
        return saved, {saved, root, *(older - taken), *(() if place else (name,))}

    def _match(self, place: Place, name: str, *, joining: bool) -> Project | None:
        if same := next((p for p in self.all if place.repository and p.repository == place.repository), None):
            return same
        if joining and place.repository:
            # A repository that has since been given a remote is known by its path.
            return next((p for p in self.all if place.repository in p.folders or p.repository == place.folder), None)
        # Two known repositories are two, unless one was only known by this very path.
        open_ones = [
            p for p in self.all if not (place.repository and p.repository) or place.folder in (p.repository, *p.folders)
        ]
        around = [
            (len(folder), project)
            for project in open_ones
            for folder in project.folders
            if (folder == place.folder if place.repository else _is_within(place.folder, folder))
            or (place.repository and _is_within(folder, place.folder))
        ]
        if around:
            return max(around, key=lambda pair: pair[0])[1]
        fitting = [project for project in self.all if name in project.root_names]
        if len(fitting) > 1 and joining:  # logs that could be either's stay together, and apart from both
            fitting = [project for project in fitting if not project.repository]
        return fitting[0] if len(fitting) == 1 and fitting[0] in open_ones else None

    def label(self, project: Project) -> str:
        """Its name, with its owner or parent folder if another project has that name too."""
        is_shared = sum(other.name == project.name for other in self.all) > 1
        return self._qualified(project.repository) if is_shared and project.repository else project.name

    def _qualified(self, repository: str) -> str:
        """`owner/name`, or as much more of its address or path as tells it from every other repository."""
        others = {project.repository for project in self.all} - {repository}
        unique = (
            n
            for n in range(2, repository.count("/") + 2)
            if all(_ending(o, n) != _ending(repository, n) for o in others)
        )
        return _ending(repository, next(unique, 2))


def entities_for(chats: Sequence[Conversation]) -> dict[str, Entity]:
    """For the key of each log, its project as an entity. A project keeps the id that its logs are filed under."""
    found: dict[str, Entity] = {}
    taken: set[str] = set()
    projects = Projects(chats)
    filed = {project: Counter(chat.topics[0] for chat in project.chats if chat.topics) for project in projects.all}
    for project in sorted(projects.all, key=lambda p: (not filed[p], min(chat.started_at or "" for chat in p.chats))):
        plain = f"entity/{slug(project.name) or 'project'}"
        choices = (
            *(key for key, _ in filed[project].most_common(1)),
            plain,
            f"{plain}-{digest(project.repository, project.name, length=6)}",
        )
        key = next((key for key in choices if key not in taken and key != "entity/me"), choices[-1])
        taken.add(key)
        scopes = {chat.scope for chat in project.chats}
        entity = Entity(key, projects.label(project), "project", scope=USER if USER in scopes else min(scopes))
        found |= dict.fromkeys((chat.key for chat in project.chats), entity)
    return found
