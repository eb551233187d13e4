"""Cursor's agent transcripts. They hold the calls to tools, but not their results."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pkmwiki.importers.export import UNKNOWN_RECORD, Export, Importer, Json
from pkmwiki.importers.fields import folder_name, mapping, objects, text_of
from pkmwiki.importers.formats.plain import tool_call
from pkmwiki.model import Conversation, Message

_TYPED = re.compile(r"<user_query>(.*)</user_query>", re.DOTALL)
_TIME = re.compile(r"<timestamp>\w+, ([^<(]+) \(UTC(?:([+-])(\d\d?)(?::(\d\d))?)?\)</timestamp>")
_TRANSCRIPTS = "agent-transcripts"


def _is_turn(record: Json) -> bool:
    return record.get("role") in ("user", "assistant") and "content" in mapping(record.get("message"))


def _read(export: Export) -> Iterator[Conversation]:
    parts = export.path.parts
    session, by_agent = export.path.name.partition(".")[0], export.path.parent.name == "subagents"
    messages: list[Message] = []
    at = None
    for record in export.records(growing=True):
        if not _is_turn(record):
            export.skip(UNKNOWN_RECORD, record.get("type") != "turn_ended")
            continue
        content = record["message"]["content"]
        calls = [part for part in objects(content) if part.get("type") == "tool_use"]
        text = text_of([part for part in content if part not in calls] if calls else content, export)
        if record["role"] == "assistant":
            said = text.rstrip().removesuffix("[REDACTED]").rstrip()  # the mark of its hidden reasoning
            messages.append(Message("", "assistant", said, at, tool_calls=tuple(map(tool_call, calls))))
            continue
        at = _time(text, export) or at
        typed = _TYPED.search(text)
        is_injected = by_agent or (not typed and text.lstrip().startswith("<"))
        origin = "injected" if is_injected else ""
        messages.append(Message("", "user", typed[1].strip() if typed else text, at, origin=origin))
        if typed and (context := _TIME.sub("", text[: typed.start()] + text[typed.end() :]).strip()):
            messages.append(Message("", "user", context, at, origin="attachment"))
    is_in_place = _TRANSCRIPTS in parts[1:]
    folder = _folder_of(parts[parts.index(_TRANSCRIPTS, 1) - 1]) if is_in_place else ""
    key = session if is_in_place or re.fullmatch(r"[0-9a-f-]{36}", session) else ""
    yield Conversation(key, "cursor", messages=tuple(messages), project=folder_name(folder), folder=folder)


def _time(text: str, export: Export) -> str | None:
    """Such as `Sunday, Nov 15, 2026, 4:42 PM (UTC+1)`."""
    if not (found := _TIME.search(text)):
        return None
    clock, sign, hours, minutes = found.groups("")
    return export.time(f"{clock} {sign or '+'}{hours:0>2}:{minutes:0>2}")


def _folder_of(slug: str) -> str:
    """Cursor names a project by its path with dashes for all else, so only the disk can say where the slashes were."""
    drive, _, rest = slug.partition("-")
    start, slug = (Path(f"{drive.upper()}:/"), rest) if sys.platform == "win32" else (Path("/"), slug)
    return next((folder.as_posix() for folder in _spelled_as(_dashed(slug), start)), "")


def _spelled_as(slug: str, parent: Path) -> Iterator[Path]:
    with suppress(OSError):
        for child in sorted(parent.iterdir()):
            name = _dashed(child.name)
            if name and slug == name and child.is_dir():
                yield child
            elif name and slug.startswith(f"{name}-"):
                yield from _spelled_as(slug[len(name) + 1 :], child)


def _dashed(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")


IMPORTER = Importer("cursor", lambda export: any(map(_is_turn, export.sample)), _read)
