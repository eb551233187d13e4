"""Take values out of JSON whose shape cannot be relied on."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from pkmwiki.importers.export import UNKNOWN_RECORD, WEB_PAGE, Export, Importer, Json
from pkmwiki.model import Conversation

_TEXT_PARTS = frozenset({"", "text", "input_text", "output_text", "audio_transcription", "refusal"})
_REASONING_PARTS = frozenset({"thinking", "redacted_thinking", "reasoning"})
_MEDIA_WORDS = ("image", "audio", "video", "file", "document", "resource")
MEDIA = "image, recording or file in a chat"


def string(value: Any) -> str:
    """Text as it is, a number as text, and nothing for the rest."""
    if isinstance(value, str):
        return value
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else ""


def integer(value: Any) -> int | None:
    """A whole number, also where a tool that rewrote the file made it `"2"` or `2.0`."""
    whole = re.fullmatch(r"(-?\d{1,18})(?:\.0+)?", string(value).strip())
    return int(whole[1]) if whole else None


def flag(value: Any) -> bool:
    return value.strip().lower() in ("true", "yes", "1") if isinstance(value, str) else bool(value)


def mapping(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def objects(value: Any) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def log_lines(records: Iterable[Json]) -> Iterator[Json]:
    """The lines of a log, also where a tool joined them into one array, which comes as `{"messages": [...]}`."""
    for record in records:
        yield from objects(record["messages"]) if record.keys() == {"messages"} else (record,)


def first(record: Json, *keys: str) -> Any:
    """The value of the first of these keys that is set."""
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)


def as_json(value: Any) -> str:
    """Tool arguments and results, which exports give either as JSON or as a string that holds it."""
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def from_json(value: Any) -> Json:
    try:
        return mapping(json.loads(value) if isinstance(value, str) else value)
    except (ValueError, RecursionError):
        return {}


def folder_name(path: Any) -> str:
    """The last part of a path from any system."""
    return string(path).replace("\\", "/").rstrip("/").rpartition("/")[2]


def unknown(what: str, kind: Any) -> str:
    """The cause for skipping something. It names the kind only if that cannot be chat text."""
    named = isinstance(kind, str) and re.fullmatch(r"[A-Za-z_.-]{1,40}", kind)
    return f"{what} of an unknown kind ({kind})" if named else f"{what} of an unknown kind"


def text_of(content: Any, export: Export) -> str:
    """The words in a string, a typed part or a list of either. Other parts are counted."""
    if isinstance(content, str):
        return content
    parts = content if isinstance(content, list) else [content]
    return "\n\n".join(filter(None, (_part_text(part, export) for part in parts)))


def _part_text(part: Any, export: Export) -> str:
    if not isinstance(part, dict):
        if isinstance(part, list):
            export.skip(unknown("content", None))
        return string(part)
    kind = string(first(part, "type", "content_type"))
    if kind in _REASONING_PARTS or part.get("thought"):
        return ""
    if kind in _TEXT_PARTS and ("text" in part or "refusal" in part):
        text = first(part, "text", "refusal")
        return string(text.get("value") if isinstance(text, dict) else text)
    is_media = "inlineData" in part or any(word in kind for word in _MEDIA_WORDS)
    if kind != "token_budget":  # a counter of Claude's, with no words
        export.skip(MEDIA if is_media else WEB_PAGE if kind == "knowledge" else unknown("content", kind))
    return ""


def live_branch(parents: Mapping[str, str], leaf: str, time_of: Callable[[str], str | None]) -> list[str]:
    """The ids from the root of an edited chat to `leaf`, or to the newest leaf if that one is missing."""
    if leaf not in parents:
        inner = set(parents.values())
        leaves = [node for node in parents if node not in inner] or list(parents)
        leaf = max(reversed(leaves), key=lambda node: time_of(node) or "", default="")
    branch: dict[str, None] = {}
    while leaf in parents and leaf not in branch:
        branch[leaf] = None
        leaf = parents[leaf]
    return list(reversed(branch))


def on_live_branch(nodes: Mapping[str, Json], parent_key: str, leaf: Any, time_key: str, export: Export) -> list[Json]:
    """`live_branch` for messages by id. Where none names another as its parent, they are all kept, in order."""
    parents = {key: string(node.get(parent_key)) for key, node in nodes.items()}
    if nodes.keys().isdisjoint(parents.values()):
        return list(nodes.values())
    return [nodes[key] for key in live_branch(parents, string(leaf), lambda key: export.time(nodes[key].get(time_key)))]


def record_importer(
    name: str, fits: Callable[[Json], bool], convert: Callable[[Json, Export], Conversation | None]
) -> Importer:
    """An importer for a format in which each JSON record is one conversation."""

    def read(export: Export) -> Iterator[Conversation]:
        for record in export.records():
            if not fits(record):
                export.skip(UNKNOWN_RECORD)
            elif conversation := convert(record, export):
                yield conversation
            else:
                export.unread.excuse()

    return Importer(name, lambda export: any(map(fits, export.sample)), read)
