"""A scope says where something is saved, and who may read it. Only this module knows how one is spelt."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class ScopeKind(StrEnum):
    USER = "user"
    PROJECT = "project"
    CHAT = "chat"
    AGENT = "agent"
    PEER = "peer"  # another person, whose words never speak for the owner
    PRIVATE = "private"  # a chat with a small wiki of its own

    def named(self, name: str) -> str:
        """The scope of this kind with that name, as records and the command line spell it."""
        return str(Scope(self, name))


class Scope(NamedTuple):
    """Records, pages and the public API hold a scope as text, such as `project:tides`. This is that text, read."""

    kind: ScopeKind | None  # None for text that is no scope
    name: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}" if self.kind not in (None, ScopeKind.USER) else self.kind or self.name

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Scope":
        kind, colon, name = text.partition(":")
        is_scope = kind in tuple(ScopeKind) and bool(colon) == (kind != ScopeKind.USER)
        return Scope(ScopeKind(kind), name) if is_scope else Scope(None, text)

    @property
    def is_agent(self) -> bool:
        return self.kind is ScopeKind.AGENT

    @property
    def is_peer(self) -> bool:
        return self.kind is ScopeKind.PEER

    @property
    def is_project(self) -> bool:
        return self.kind is ScopeKind.PROJECT


def kinds_of(scopes: Iterable[str]) -> set[ScopeKind | None]:
    return {Scope.parse(scope).kind for scope in scopes}
