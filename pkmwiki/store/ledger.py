"""What cannot be derived again: a small JSON file for each entry, never changed, so that git merges them."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from pkmwiki.errors import FileError
from pkmwiki.store.files import write_durably
from pkmwiki.text import digest, timestamp
from pkmwiki.yamlio import decode

FOLDER = "content/ledger"
# What each action's data must hold, for the actions that the rest of the wiki rests on.
_REQUIRED: dict[str, dict[str, type]] = {
    "remember": {"text": str},
    "edit": {"text": str},
    "ruling": {"action": str, "target": str},
    "playbook": {"title": str, "steps": list},
    "run": {"command": str, "counts": dict},
}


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
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise FileError(path, "not a ledger entry; restore it from git", getattr(error, "lineno", 1)) from None
    for key, kind in _REQUIRED.get(entry.action, {}).items():
        if not isinstance(entry.data.get(key), kind):
            raise FileError(path, f"this ledger entry has no `{key}`; restore it from git", 1)
    return entry


def save_entry(root: Path, entry: Entry) -> None:
    """Keep an entry at once, outside any run. It needs no lock, as nothing else writes the same file."""
    write_durably(root, entry.path, entry_bytes(entry))
