"""Read YAML that people type: safely, without guessing types, and with a line for every error."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from pkmwiki.decoding import decode
from pkmwiki.errors import FileError

MAX_DEPTH = 40
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SPACING = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)?(?:[\w*-]+:[ \xa0]+)?", re.MULTILINE)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


class LineDict(dict[str, Any]):
    """A mapping that knows the line of each key."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, int] = {}


def load_file(path: Path) -> LineDict:
    try:
        return load(decode(path.read_bytes(), str(path)), str(path))
    except OSError as error:
        raise FileError(str(path), error.strerror or str(error)) from None


def load(text: str, path: str, first_line: int = 1) -> LineDict:
    """Parse a mapping. Each scalar is a string or None, so `no` and `1.10` stay as typed.

    Aliases are refused because a few hundred bytes of them expand to gigabytes.
    """
    try:
        # Text pasted from a web page has no-break spaces where YAML needs plain ones.
        documents = _build(_SPACING.sub(_plain_spaces, text) if "\xa0" in text else text, path, first_line)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise FileError(path, f"not valid YAML: {error.problem}", first_line + (mark.line if mark else 0)) from None
    except yaml.YAMLError as error:
        raise FileError(path, f"not valid YAML: {str(error).splitlines()[0]}", first_line) from None
    documents = [document for document in documents if document is not None] or [LineDict()]
    if len(documents) > 1 or not isinstance(documents[0], LineDict):
        raise FileError(path, "expected one set of `key: value` lines", first_line)
    return documents[0]


def _plain_spaces(found: re.Match[str]) -> str:
    return found[0].replace("\xa0", " ")


def _build(text: str, path: str, first_line: int) -> list[Any]:
    documents: list[Any] = []
    stack: list[Any] = [documents]
    key: str | None = None
    events: Iterable[Any] = yaml.parse(text, _LOADER)
    for event in events:
        kind, line = type(event), first_line + event.start_mark.line
        value: Any
        if kind is yaml.ScalarEvent:
            value = None if not event.style and event.value in _NULLS else event.value
        elif kind is yaml.MappingStartEvent:
            value = LineDict()
        elif kind is yaml.SequenceStartEvent:
            value = []
        elif kind is yaml.AliasEvent:
            raise FileError(path, "YAML aliases (*name) are not supported; write the value out, or quote it", line)
        else:
            if kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
                stack.pop()
            continue
        parent = stack[-1]
        if isinstance(parent, list):
            parent.append(value)
        elif key is not None:
            parent[key], key = value, None
        elif kind is not yaml.ScalarEvent:
            raise FileError(path, "a key must be plain text; put quotes around a value that has braces", line)
        elif event.value in parent:
            raise FileError(path, f"the key `{event.value}` stands twice", line)
        else:
            key = event.value
            parent.lines[event.value] = line
        if kind is not yaml.ScalarEvent:
            stack.append(value)
            if len(stack) > MAX_DEPTH:
                raise FileError(path, f"nested more than {MAX_DEPTH} levels deep", line)
    return documents
