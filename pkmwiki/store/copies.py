"""Copies of a page, made by a sync tool or by hand. They may hold a person's words, so they are kept and reported."""

import re
from collections.abc import Collection

from pkmwiki.model import Problem
from pkmwiki.store.pages.stored import Stored

# What Dropbox, Nextcloud, Obsidian Sync and Syncthing add to a file's name.
_CONFLICT_MARK = re.compile(r" \([^/()]*conflicted copy[^/()]*\)(?: \(\d+\))?|\.sync-conflict-[\w-]+", re.IGNORECASE)


def conflicted_copies(paths: Collection[str]) -> dict[str, str]:
    """For each, the file that it is a copy of. One whose original is gone counts as an ordinary page."""
    originals = {path: _CONFLICT_MARK.sub("", path) for path in paths if "onflict" in path}
    return {path: original for path, original in originals.items() if original != path and original in paths}


def conflict_problem(path: str, original: str) -> Problem:
    cause = f"a duplicate of {original}, left by a sync conflict; move what you want to keep there, then delete it"
    return Problem("error", "duplicate-id", cause, path)


def originality(page: Stored) -> tuple[object, ...]:
    """Of two pages with one id, the later transcript counts; else the unedited one; else the shorter name."""
    return (page.kind != "unreadable", page.version or (), not page.edits, -len(page.path), page.path)


def is_kept(copy: Stored, original: Stored) -> bool:
    """False only where two clones stored one chat or playbook under different names. Those pages are joined."""
    is_named_after_it = copy.path.startswith(original.path.removesuffix(".md"))
    return copy.kind not in ("conversation", "playbook") or bool(copy.edits) or is_named_after_it


def problem(copy: Stored, original: Stored) -> Problem:
    cause = f"a duplicate of {original.path}, with the same id; delete one, or remove this one's id and block"
    return Problem("error", "duplicate-id", cause, copy.path, 2)
