"""How often each page or message was of use. The counts stay in this copy of the wiki."""

import json
from collections.abc import Iterable
from pathlib import Path

from pkmwiki.store.files import read_if_there, write_durably
from pkmwiki.store.layout import LOCAL, inside

_FILE = f"{LOCAL}/cites.json"


def load(root: Path) -> dict[str, int]:
    """The counts only break ties, so a damaged file starts them again."""
    try:
        return {key: int(count) for key, count in json.loads(read_if_there(inside(root, _FILE)) or "{}").items()}
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        return {}


def add(root: Path, ids: Iterable[str]) -> dict[str, int]:
    """The caller holds the wiki's lock."""
    counts = load(root)
    for key in ids:
        counts[key] = counts.get(key, 0) + 1
    write_durably(root, _FILE, json.dumps(counts, sort_keys=True).encode())
    return counts
