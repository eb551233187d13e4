"""The tables of `commands.yaml`, which name programs and options and so belong to no human language."""

from functools import cache
from pathlib import Path
from typing import Any

from pkmwiki import yamlio


@cache
def _entries() -> dict[str, Any]:
    return dict(yamlio.load_file(Path(__file__).with_name("commands.yaml")))


def entry(name: str) -> Any:
    return _entries()[name]


@cache
def listed(name: str) -> tuple[str, ...]:
    return tuple(entry(name).split(", "))


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(listed(name))


@cache
def table(name: str) -> dict[str, frozenset[str]]:
    return {key: frozenset(value.split(", ")) for key, value in entry(name).items()}
