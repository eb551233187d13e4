"""Short names for the lists of `language/shell/commands.yaml`."""

from functools import cache
from typing import Any

from pkmwiki.language import wordlists
from pkmwiki.language.wordlists import SHELL


@cache
def entry(name: str) -> Any:
    return wordlists.entry(f"commands.{name}", SHELL)


@cache
def listed(name: str) -> tuple[str, ...]:
    return wordlists.listed(f"commands.{name}", SHELL)


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(listed(name))


@cache
def table(name: str) -> dict[str, frozenset[str]]:
    return {key: frozenset(listed(f"{name}.{key}")) for key in entry(name)}
