"""Load the word lists in each language's folder. A file is parsed when one of its lists is first asked for.

A list is named by its file and keys: `core.month` is the key `month` in `en/core.yaml`. Its entries are separated by
commas, which a list of single words may leave out. An entry of a table is `key=value`.
"""

from functools import cache
from pathlib import Path
from typing import Any

from pkmwiki import yamlio

FOLDER = Path(__file__).parent
ANY_LANGUAGE = "*"
SHELL = "shell"  # the folder for the names of programs and options, which belong to no human language


@cache
def languages() -> tuple[str, ...]:
    """The ISO 639-1 codes of the languages that have a folder."""
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/core.yaml")))


@cache
def listed(name: str, language: str = "en") -> tuple[str, ...]:
    """A list's entries in their order. Only English must have every list; for another language it may be empty."""
    if language == ANY_LANGUAGE:
        return tuple(dict.fromkeys(entry for code in languages() for entry in listed(name, code)))
    return _entries(entry(name, language) or "")


@cache
def words(*names: str, language: str = "en") -> frozenset[str]:
    """The entries of one or more lists."""
    return frozenset(entry for name in names for entry in listed(name, language))


@cache
def table(name: str, language: str = "en") -> dict[str, str]:
    pairs = (entry.partition("=") for entry in listed(name, language))
    return {key.strip(): value.strip() for key, _, value in pairs}


@cache
def groups(name: str, language: str = "en") -> dict[str, tuple[str, ...]]:
    """The lists directly under a key, or in a whole file."""
    return {key: _entries(text) for key, text in (entry(name, language) or {}).items() if isinstance(text, str)}


def _entries(text: str) -> tuple[str, ...]:
    if "," not in text:
        return tuple(text.split())
    return tuple(" ".join(entry.split()) for entry in text.split(",") if entry.strip())


def entry(name: str, language: str = "en") -> Any:
    """What stands under a key, or in a whole file, as it is: for regular expressions and nested tables."""
    file, *path = name.split(".")
    found = _file(file, language)
    for key in path:
        found = found[key] if language == "en" else found.get(key, {})
    return found


@cache
def _file(name: str, language: str) -> Any:
    path = FOLDER / language / f"{name}.yaml"
    return yamlio.load_file(path) if language == "en" or path.is_file() else {}
