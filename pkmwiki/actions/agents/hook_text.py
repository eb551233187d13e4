"""What a hook puts before an agent unasked."""

import re

from pkmwiki.actions.agents.access import Access
from pkmwiki.actions.session import Session

MOST_BYTES = 9_500  # Claude Code cuts a hook's text at 10,000 characters, and Codex at about as many bytes
_FIX_TOKENS = 500
_WARNING = re.compile(r"warn(?:ing)?[:\]]", re.IGNORECASE)


def briefing(access: Access) -> str:
    """`context` without the project's AGENTS.md: an agent loads its own instruction files."""
    from pkmwiki.actions.agents.context import context

    told = context(access._replace(folder=None))
    while (size := len(told["text"].encode(errors="replace"))) > MOST_BYTES:
        told = context(access._replace(folder=None), budget=max(1, told["tokens"] * MOST_BYTES // size))
    return str(told["text"])


def known_fix(access: Access, output: str) -> str:
    """What ended the error in a command's output before. Empty unless a fix matches."""
    from pkmwiki.actions.agents.project_view import ProjectView
    from pkmwiki.marks import as_recalled
    from pkmwiki.recall.budget import pack
    from pkmwiki.toolcalls.errors import error_lines, is_general

    reported = [line.text for line in error_lines(output) if not is_general(line.text)]
    # A noisy test suite prints the same warnings whatever fails.
    errors = "\n".join([line for line in reported if not _WARNING.search(line)] or reported)
    section = ProjectView(Session(access.root).read(lazy=True), access).fix_section(errors) if errors else None
    lines = pack([section], _FIX_TOKENS)[section.name] if section else []
    return (
        as_recalled("\n".join([f"## {section.heading}", *(line.text for line in lines)])) if section and lines else ""
    )
