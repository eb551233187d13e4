"""Two files with one id, such as a page and the "conflicted copy" that a sync tool leaves beside it. Both are kept."""

from pkmwiki.model import Problem
from pkmwiki.store.pages.stored import Stored


def originality(page: Stored) -> tuple[object, ...]:
    """Of two pages with one id, the later transcript counts; else the one that was not edited, or has no "copy"."""
    return (page.kind != "unreadable", page.version or (), not page.edits, -len(page.path), page.path)


def problem(copy: Stored, original: Stored) -> Problem:
    cause = f"has the same id as {original.path}; delete one, or remove this one's id and block"
    return Problem("error", "duplicate-id", cause, copy.path, 2)
