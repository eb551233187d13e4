"""Playbooks as Agent Skills: a folder for each, named as its `SKILL.md` says."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import indent

from pkmwiki.model import Playbook, Step
from pkmwiki.store.markdown import escape, fenced
from pkmwiki.store.pages.stored import Stored
from pkmwiki.text import slug

_LONGEST_NAME = 64
_LONGEST_DESCRIPTION = 1024


def skills(pages: Sequence[Stored]) -> dict[str, str]:
    """The text of each file, by its path."""
    files: dict[str, str] = {}
    for page in sorted(pages, key=lambda page: page.id):
        key = page.id.rpartition("-")[2]
        name = "-".join(re.findall("[a-z0-9]+", slug(page.record.title, _LONGEST_NAME - len(key) - 1)))
        if not name or f"{name}/SKILL.md" in files:
            name = f"{name or 'playbook'}-{key}"
        # Some agents run what follows !` while they load a skill, before anyone has read it.
        files[f"{name}/SKILL.md"] = ("\n\n".join(_parts(page.record, name, page.own_text)) + "\n").replace("!`", "! `")
    return files


def _parts(book: Playbook, name: str, own_text: str) -> Iterator[str]:
    title = " ".join(book.title.split())
    goals = dict.fromkeys(" ".join(run.goal.split()).rstrip(".") for run in book.runs)
    others = "; ".join(goal for goal in goals if goal.casefold() != title.casefold())
    description = f"{title.rstrip('.')}. Use when the user asks for this, to follow the steps that worked before."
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
