"""What cannot be derived again: a small JSON file for each entry, never changed, so that git merges them."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.decoding import decode
from pkmwiki.errors import FileError
from pkmwiki.store.files import write_durably
from pkmwiki.text import digest, timestamp

FOLDER = "content/ledger"
# The keys that an action's data must have, and the shape that each key has wherever it appears. A list in a shape
# stands for any number of its one item, and a tuple for exactly its items.
_REQUIRED = {
    "remember": ("text",),
    "edit": ("text",),
    "ruling": ("action", "target"),
    "playbook": ("title", "steps"),
    "run": ("command", "counts"),
    "topic": ("target",),
    "file": ("target",),
    "unfile": ("target",),
    "filed": (),
}
_TEXTS = ("text", "title", "action", "target", "command", "scope", "speaker", "predicate", "value", "quote", "undoes")
_SHAPES: dict[str, Any] = {
    **dict.fromkeys((*_TEXTS, "kind", "standing", "valid_from", "valid_until", "project"), str),
    **{key: [str] for key in ("values", "replaces", "amends", "entries", "cues", "gone", "marked", "claims")},
    **{key: [(str, str)] for key in ("steps", "pitfalls", "derived")},
    **dict.fromkeys(("name", "type", "said", "joins", "encoder"), str),
    "chats": [str],
    "about": {"id": str, "name": str, "type": str},
    "anchors": {str: str},
    "counts": {str: int},
}
_SPANS = {"forget": [(str, int, int)], "edit": [(str, str, str, int, int)], "ruling": [(str, str, str, int, int)]}
# The rulings about entities.
_VALUES_NEEDED = {"merge": 1, "split": 2, "name": 1, "type": 1, "aliases": 0, "line": 3}


class Entry(NamedTuple):
    id: str
    action: str
    at: str
    data: Mapping[str, Any]
    position: int = 0  # the microsecond of `at`

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.at[:7]}/{self.action}-{self.id}.json"


def new_entry(action: str, data: Mapping[str, Any], entry_id: str = "") -> Entry:
    """An entry dated now. Empty values are left out."""
    now = datetime.now(UTC)
    kept = json.loads(json.dumps({key: value for key, value in data.items() if value or value == {}}))
    entry_id = entry_id or digest(now.isoformat(), action, json.dumps(kept))
    return Entry(entry_id, action, timestamp(now), kept, now.microsecond)


def entry_bytes(entry: Entry) -> bytes:
    return (json.dumps(entry._asdict(), ensure_ascii=False, indent=1) + "\n").encode("utf-8", "replace")


def read_entry(data: bytes, path: str) -> Entry:
    try:
        fields = json.loads(decode(data, path))
        entry = Entry(
            str(fields["id"]), str(fields["action"]), str(fields["at"]), dict(fields["data"]), int(fields["position"])
        )
        if timestamp(datetime.fromisoformat(entry.at)) != entry.at:
            raise ValueError(entry.at)
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise FileError(path, "not a ledger entry; restore it from git", getattr(error, "lineno", 1)) from None
    if key := _faulty_key(entry):
        raise FileError(path, f"this ledger entry's `{key}` is missing or damaged; restore it from git", 1)
    return entry


def _faulty_key(entry: Entry) -> str | None:
    if entry.action not in (*_REQUIRED, "forget"):
        return None
    data, shapes = entry.data, _SHAPES | {"spans": _SPANS.get(entry.action, list)}
    described = ("name", "type", "scope") if entry.action == "topic" and "joins" not in data else ()
    faulty = [key for key in (*_REQUIRED.get(entry.action, ()), *described) if key not in data]
    faulty += [key for key, value in data.items() if key in shapes and not _fits(value, shapes[key])]
    if faulty:
        return faulty[0]
    action, values = data.get("action", ""), data.get("values", ())
    if len(values) < _VALUES_NEEDED.get(action, 0):
        return "values"
    ids = {"about": data.get("about", {}).get("id"), "target": data["target"] if action in _VALUES_NEEDED else None}
    ids["values"] = values[0] if action in ("merge", "split") else None
    if entry.action in ("topic", "unfile"):
        ids |= {"target": data["target"], "joins": data.get("joins")}
    return next((key for key, entity in ids.items() if entity and not entity.startswith("entity/")), None)


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(item, shape[0]) for item in value)
    if isinstance(shape, tuple):
        return isinstance(value, list) and len(value) == len(shape) and all(map(_fits, value, shape))
    if isinstance(shape, dict):
        if not isinstance(value, dict):
            return False
        wanted = dict.fromkeys(value, shape[str]) if str in shape else shape if value else {}
        return all(_fits(value.get(key), inner) for key, inner in wanted.items())
    return isinstance(value, shape)


def save_entry(root: Path, entry: Entry) -> None:
    """Keep an entry at once, outside any run. It needs no lock, as nothing else writes the same file."""
    write_durably(root, entry.path, entry_bytes(entry))
