"""The `topics` property of a chat's page: links to entities, which a person may change."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.stored import Edit, Places

KEY = "topics"
_LINK = re.compile(r"\[\[([^\]|#]*)[^\]]*\]\]|\[[^\]]*\]\(<?([^)>#]*)[^)]*\)")


def state(topics: Sequence[str], places: Places) -> dict[str, str]:
    """The id behind each link. A link holds a file's name, not the topic's, so a new name changes no chat's page."""
    return {PurePosixPath(places[key].path).stem if key in places else key: key for key in topics}


def values(links: Mapping[str, str]) -> list[str] | None:
    return [f"[[{name}]]" for name in links] or None


def written(sides: Sequence[PageFile]) -> tuple[str, ...]:
    """The topics that the page was written with. After a merge in git, those of both sides."""
    return tuple(dict.fromkeys(str(key) for side in sides for key in side.state.get(KEY, {}).values()))


def edits(sides: Sequence[PageFile]) -> tuple[Edit, ...]:
    known = {name: str(key) for side in sides for name, key in side.state.get(KEY, {}).items()}
    for side in sides:
        typed = list(dict.fromkeys(_names(side.meta.get(KEY))))
        if not any(set(typed) == set(other.state.get(KEY, ())) for other in sides):
            return (Edit("file", values=tuple(known.get(name, name) for name in typed)),)
    return ()


def _names(value: Any) -> Iterator[str]:
    """YAML reads a link that was typed without quotes as a list in a list."""
    if isinstance(value, list):
        for item in value:
            yield from _names(item)
    elif isinstance(value, str):
        for name in [wiki or unquote(path) for wiki, path in _LINK.findall(value)] or [value.partition("|")[0]]:
            if name.strip():
                yield name.strip()
