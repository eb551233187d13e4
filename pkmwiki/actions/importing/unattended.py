"""Keep a note of each background import that failed, for `status`: nobody sees that import's messages."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pkmwiki.errors import PkmwikiError
from pkmwiki.store import layout, lock
from pkmwiki.text import digest, timestamp

_SHOWN_FOR = timedelta(days=30)


def import_unattended(root: Path, log: Path, consolidate: Callable[[Path], dict[str, Any]]) -> None:
    """The note is written first, so that an import that is killed leaves one too."""
    root.mkdir(parents=True, exist_ok=True)
    note = layout.working_file(root, f"failed-import-{digest(str(log))}.json")

    def write(cause: str) -> None:
        note.write_text(json.dumps({"log": str(log), "at": timestamp(), "cause": cause, "pid": os.getpid()}))

    write("it was stopped before it finished")
    try:
        with lock.announced(root, "hook"):
            skipped = consolidate(log)["skipped"]
    except Exception as error:
        write(str(error) if isinstance(error, PkmwikiError | OSError) else f"{type(error).__name__} in pkmwiki")
        raise
    if causes := [item["cause"] for item in skipped if item["unreadable"]]:
        write(causes[0])


def failed_imports(root: Path, running: Sequence[dict[str, Any]]) -> list[dict[str, str]]:
    """Oldest first."""
    alive, since = {run["pid"] for run in running}, (datetime.now(UTC) - _SHOWN_FOR).date().isoformat()
    notes = (note for _, note in _notes(root) if note["pid"] not in alive and note["at"] >= since)
    return [{key: note[key] for key in ("log", "at", "cause")} for note in sorted(notes, key=lambda note: note["at"])]


def clear_failures(root: Path, imported: Sequence[Path], skipped: Sequence[dict[str, Any]]) -> None:
    """Drop the notes of the logs that a run has now read."""
    unreadable = [item["input"] for item in skipped if item["unreadable"]]
    for path, note in _notes(root):
        log = Path(note["log"]).resolve()
        is_covered = any(log.is_relative_to(given.expanduser().resolve()) for given in imported)
        if is_covered and not any(log.name in name for name in unreadable):
            path.unlink(missing_ok=True)


def _notes(root: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path in sorted(layout.working_file(root, "lock").parent.glob("failed-import-*.json")):
        with suppress(OSError, ValueError, KeyError, TypeError):
            note = {} if path.is_symlink() else json.loads(path.read_text())
            yield path, {key: str(note[key]) for key in ("log", "at", "cause")} | {"pid": int(note["pid"])}
