"""Correct a line of a project's briefing by command. It makes the same ruling as an edit of the project's page."""

import re
from pathlib import Path
from typing import Any

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.looking.lookup import find
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError
from pkmwiki.model import Correction
from pkmwiki.projects.briefing import HEADINGS, briefing
from pkmwiki.projects.identity import is_log
from pkmwiki.screening import mask
from pkmwiki.text import digest

# `shop#conventions` is a section of the project `shop`, and `shop#conventions-1a2b3c4d` is a line in it.
_NAME = re.compile(rf"(?P<project>.+)#(?P<section>{'|'.join(HEADINGS)})(?:-(?P<key>[0-9a-f]{{8}}))?")


def parse_name(name: str) -> re.Match[str] | None:
    return _NAME.fullmatch(name.strip())


def set_line(root: Path, command: str, name: re.Match[str], text: str) -> dict[str, Any]:
    """Reword a line, add one to a section, or with no `text` take a line out."""
    section, key, text = name["section"], name["key"], mask(" ".join(text.split()))

    def change(draft: Draft) -> dict[str, Any]:
        project = find(draft.store, name["project"], ("entity",)).record
        logs = list(filter(is_log, draft.outcome.chats_with(project.id)))
        if not logs:
            raise NotFoundError(f"{project.name} has no briefing, as no agent's log is filed under it")
        lines = briefing(logs, project.corrections).get(section, ())
        if (key or not text) and not any(key in line.keys for line in lines):
            raise NotFoundError(f"the briefing has no line {name[0]!r}; edit the project's page instead")
        correction = Correction(key or digest(section, text, length=8), section, text)
        draft.add_entry("ruling", {"action": "line", "target": project.id, "values": tuple(correction)})
        return draft.commit(command).as_json() | {"id": project.id}

    return Session(root).write(change)
