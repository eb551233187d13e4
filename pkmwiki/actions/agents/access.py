"""Who is acting: which scopes they read, and where they save. This is the one place that makes a Viewer."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pkmwiki.errors import PkmwikiError
from pkmwiki.model import OWNER, USER, Viewer
from pkmwiki.store import private_chats

_SCOPE = re.compile(r"user|(?:project|chat|agent|peer|private):\S(?:.{0,198}\S)?")


class Access(NamedTuple):
    root: Path  # the wiki, or a private chat's own small wiki inside it
    viewer: Viewer = OWNER
    project: str = ""  # each of these four is a whole scope, such as `project:tides`, or empty
    chat: str = ""
    agent: str = ""
    peer: str = ""
    is_private: bool = False
    folder: Path | None = None  # the project's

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


def by_kind(scopes: Iterable[str], folder: Path | None = None) -> dict[str, str]:
    """The scope given for each kind. Raises PkmwikiError unless one reader can have them all."""
    named: dict[str, str] = {}
    for scope in sorted({*scopes, *([f"project:{folder.name}"] if folder else ())}):
        if not (_SCOPE.fullmatch(scope) and scope.isprintable()):
            raise PkmwikiError(
                f"{scope!r} is not a scope; write user, project:NAME, chat:ID, agent:NAME, peer:ID or private:ID"
            )
        kind = scope.partition(":")[0]
        if named.setdefault(kind, scope) != scope:
            raise PkmwikiError(f"give one {kind} scope, not both {named[kind]} and {scope}")
    if "private" in named and len(named) > 1:
        raise PkmwikiError("a private chat reads and writes only its own notes, so it takes no other scope")
    return named


def access_to(root: Path, scopes: Iterable[str], folder: Path | None = None) -> Access:
    """No scope means the owner. Any other reader has `user` besides their own scopes, but a peer must be given it."""
    named = by_kind(scopes, folder)
    if not named:
        return Access(root)
    if "private" in named:
        chat = named["private"].replace("private", "chat", 1)
        own_wiki = private_chats.prepared(root, named["private"])
        return Access(own_wiki, Viewer(frozenset({chat})), chat=chat, is_private=True)
    viewer = Viewer(frozenset([*named.values(), *([] if "peer" in named else [USER])]))
    project, chat, agent, peer = (named.get(kind, "") for kind in ("project", "chat", "agent", "peer"))
    return Access(root, viewer, project, chat, agent, peer, folder=folder)
