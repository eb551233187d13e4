"""The word lists of `languages/en`, read when first needed."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pkmwiki import yamlio

_FOLDER = Path(__file__).parent


@cache
def _entries() -> dict[str, Any]:
    return {**yamlio.load_file(_FOLDER / "procedures.yaml"), **yamlio.load_file(_FOLDER / "commands.yaml")}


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


def plain(text: str) -> str:
    """Text in the form that the lists have: lower case, without apostrophes."""
    return text.lower().replace("'", "").replace("’", "")


@cache
def phrases(name: str) -> re.Pattern[str]:
    """Finds the longest phrase of a list in `plain` text."""
    choices = (re.escape(phrase) for phrase in sorted(listed(name), key=len, reverse=True))
    body = "|".join(choices).replace(r"\*", r"\w+(?: \w+){0,2}")
    return re.compile(rf"(?<![\w-])(?:{body})(?![\w-])")


def says(name: str, text: str) -> bool:
    return phrases(name).search(plain(text)) is not None


def opens_with(name: str, text: str) -> bool:
    return phrases(name).match(plain(text)) is not None
