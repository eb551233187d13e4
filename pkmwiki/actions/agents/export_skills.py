"""Playbooks as Agent Skills: a folder for each, named as its `SKILL.md` says."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from textwrap import indent

from pkmwiki.model import Playbook, Step
from pkmwiki.store.markdown import escape, fenced
from pkmwiki.store.pages.stored import Stored
from pkmwiki.text import slug

_LONGEST_NAME = 64
_LONGEST_DESCRIPTION = 1024
_ARGUMENT = re.compile(r"(?<!\\)\$(?:\d|ARGUMENTS)")  # Claude Code puts the skill's arguments in place of these
_SOURCE = re.compile(r'^metadata:\n  source: "(playbook/[^"\n]+)"$', re.MULTILINE)


def skills(pages: Sequence[Stored]) -> dict[str, str]:
    """The text of each file, by its path."""
    files: dict[str, str] = {}
    for page in sorted(pages, key=lambda page: page.id):
        key = page.id.rpartition("-")[2]
        name = "-".join(re.findall("[a-z0-9]+", slug(page.record.title, _LONGEST_NAME - len(key) - 1)))
        if not name or f"{name}/SKILL.md" in files:
            name = f"{name or 'playbook'}-{key}"
        # Some agents run what follows !` while they load a skill, before anyone has read it.
        text = ("\n\n".join(_parts(page.record, name, page.own_text)) + "\n").replace("!`", "! `")
        files[f"{name}/SKILL.md"] = _ARGUMENT.sub(r"\\\g<0>", text)
    return files


def outdated(folder: Path, playbooks: Collection[str], written: Collection[Path]) -> list[Path]:
    """The skills in a folder that were exported from one of these playbooks, and are not among those just written."""
    found = []
    for path in sorted(folder.glob("*/SKILL.md")):
        if path not in written and path.is_file() and not (path.is_symlink() or path.parent.is_symlink()):
            source = _SOURCE.search(path.read_text(encoding="utf-8", errors="replace"))
            found += [path] * bool(source and source[1] in playbooks)
    return found


def _parts(book: Playbook, name: str, own_text: str) -> Iterator[str]:
    title = " ".join(book.title.split())
    goals = dict.fromkeys(" ".join(run.goal.split()).rstrip(".") for run in book.runs)
    others = "; ".join(goal for goal in goals if goal.casefold() != title.casefold())
    description = f"{title.rstrip('.')}. Use when the user asks for this, to follow the steps that worked before."
    if projects := ", ".join(sorted({run.project for run in book.runs if run.project})):
        description += f" Only for the project {' '.join(projects.split())}."
    description += f" Also asked for as: {others}." if others else ""
    description = re.sub("[<>\x7f-\x9f]", "", description)[:_LONGEST_DESCRIPTION]
    quoted = partial(json.dumps, ensure_ascii=False)  # a JSON string is a YAML string
    front = [f"name: {quoted(name)}", f"description: {quoted(description)}", f"metadata:\n  source: {quoted(book.id)}"]
    yield "\n".join(["---", *front, "---"])
    yield f"# {escape(title)}"
    if book.parameters:
        yield "## Parameters"
        yield "Put the right value in place of each of these. Ask if you do not know it."
        yield "\n".join(f"- `<{key}>`, used before: {escape(', '.join(values))}" for key, values in book.parameters)
    yield "## Steps"
    yield from (_item(f"{number}. ", step) for number, step in enumerate(book.steps, 1))
    if book.pitfalls:
        yield "## What failed before"
        yield from (_item("- ", step) for step in book.pitfalls)
    if own_text.strip():
        yield f"## The owner's notes\n\n{own_text.strip()}"


def _item(bullet: str, step: Step) -> str:
    command = f"\n\n{indent(fenced(step.command, 'sh'), ' ' * len(bullet))}" if step.command else ""
    return f"{bullet}{escape(' '.join(step.text.split()))}{command}"
