"""Who is acting: which scopes they read, and where they save. This is the one place that makes a Viewer."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pkmwiki.errors import PkmwikiError
from pkmwiki.kinds import CONVERSATION
from pkmwiki.model import OWNER, USER, Conversation, Viewer
from pkmwiki.scopes import Scope, ScopeKind
from pkmwiki.store import layout

if TYPE_CHECKING:
    from pkmwiki.projects.repository import Place
    from pkmwiki.store.store import Store

_NAME = re.compile(r"\S(?:.{0,198}\S)?")


class Access(NamedTuple):
    root: Path  # the wiki, or a private chat's own small wiki inside it
    viewer: Viewer = OWNER
    project: str = ""  # each of these four is a whole scope, such as `project:tides`, or empty
    chat: str = ""
    agent: str = ""
    peer: str = ""
    is_private: bool = False
    folder: Path | None = None  # the project's
    place: "Place | None" = None  # the repository that the folder is in

    @property
    def narrowest(self) -> str:
        return self.peer or self.chat or self.project or self.agent or USER

    def saving_scope(self, save_scope: str) -> str:
        """Where a live chat saves. No setting takes a peer's or a private chat's words any further."""
        if self.peer or self.is_private:
            return self.narrowest
        return {"everywhere": USER, "project": self.project or self.chat}.get(save_scope, self.chat)

    def as_recalled(self) -> "Access":
        """What is put before an agent never mixes in other people's or projects' facts, even for the owner."""
        return self._replace(viewer=Viewer(frozenset({USER}))) if self.viewer == OWNER else self


def by_kind(scopes: Iterable[str], folder: Path | None = None) -> dict[ScopeKind, str]:
    """The scope given for each kind. Raises PkmwikiError unless one reader can have them all."""
    named: dict[ScopeKind, str] = {}
    for scope in sorted({*scopes, *([ScopeKind.PROJECT.named(folder.name)] if folder else ())}):
        kind, name = Scope.parse(scope)
        if not kind or not (scope == USER or (_NAME.fullmatch(name) and name.isprintable())):
            raise PkmwikiError(
                f"{scope!r} is not a scope; write user, project:NAME, chat:ID, agent:NAME, peer:ID or private:ID"
            )
        if named.setdefault(kind, scope) != scope:
            raise PkmwikiError(f"give one {kind} scope, not both {named[kind]} and {scope}")
    if ScopeKind.PRIVATE in named and len(named) > 1:
        raise PkmwikiError("a private chat reads and writes only its own notes, so it takes no other scope")
    return named


def access_to(root: Path, scopes: Iterable[str], folder: Path | None = None) -> Access:
    """No scope means the owner. Any other reader has `user` besides their own scopes, but a peer must be given it."""
    named = by_kind(scopes, folder)
    if not named:
        return Access(root)
    if ScopeKind.PRIVATE in named:
        from pkmwiki.store import private_chats

        chat = ScopeKind.CHAT.named(Scope.parse(named[ScopeKind.PRIVATE]).name)
        own_wiki = private_chats.prepared(root, named[ScopeKind.PRIVATE])
        return Access(own_wiki, Viewer(frozenset({chat})), chat=chat, is_private=True)
    viewer = Viewer(frozenset([*named.values(), *([] if ScopeKind.PEER in named else [USER])]))
    kinds = (ScopeKind.PROJECT, ScopeKind.CHAT, ScopeKind.AGENT, ScopeKind.PEER)
    project, chat, agent, peer = (named.get(kind, "") for kind in kinds)
    access = Access(root, viewer, project, chat, agent, peer, folder=folder)
    return _in_project(access) if project else access


def _in_project(access: Access) -> Access:
    """A project has one scope to save in, whichever clone or subfolder is named, and reads those of all its names."""
    from pkmwiki.actions.session import Session
    from pkmwiki.projects.identity import Projects
    from pkmwiki.projects.repository import place_of

    place = place_of(access.folder.as_posix()) if access.folder else None
    chats = project_chats(Session(access.root).read(lazy=True)) if (access.root / layout.SETTINGS).is_file() else ()
    logs = (chat for chat in chats if chat.scope == USER or Scope.parse(chat.scope).is_project)
    saved, read = Projects(logs).scope_names(Scope.parse(access.project).name, place)
    scopes = (access.viewer.scopes or frozenset()) - {access.project} | set(map(ScopeKind.PROJECT.named, read))
    return access._replace(viewer=Viewer(scopes), project=ScopeKind.PROJECT.named(saved), place=place)


def project_chats(store: "Store") -> list[Conversation]:
    """The chats that were held in any project, in any scope."""
    from pkmwiki.store import keys  # a search loads this module, and must not load the page readers

    return [page.record for name in store.projects() for page in store.with_key(CONVERSATION, keys.project(name))]
