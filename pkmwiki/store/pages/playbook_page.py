"""A playbook's page. The frontmatter holds each run with its evidence; the block shows the steps, to be edited."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from textwrap import indent
from typing import Any, NamedTuple

from pkmwiki.model import USER, Playbook, Run, Step
from pkmwiki.store.markdown import Chunk, chunks, escape, fenced, fingerprint, heading_text, unescape
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.stored import (
    VERDICTS,
    Edit,
    Places,
    Rendered,
    Stored,
    changed,
    day,
    evidence_link,
    evidence_values,
    fingerprints,
    read_evidence,
)

KEYS = ("id", "title", "status", "scope", "runs")
_SOURCE_LINK = re.compile(r"\s*(?<!\\)\[source\]\([^)]*\)")
_INLINE_COMMAND = re.compile(r"(?<!\\)`([^`]+)`")
_RUNS_LINKED = 12


def render(playbook: Playbook, path: str, places: Places) -> Rendered:
    def item(marker: str, step: Step) -> str:
        source = f" {evidence_link(step.evidence[0], 'source', places, path)}" if step.evidence else ""
        code = "\n\n" + indent(fenced(step.command, "sh"), " " * len(marker)) if step.command else ""
        return f"{marker}{escape(step.text)}{source if '](' in source else ''}{code}"

    latest, earlier = playbook.runs[-_RUNS_LINKED:], len(playbook.runs) - _RUNS_LINKED
    runs = ", ".join(evidence_link(run.evidence[0], day(run.evidence[0].at), places, path) for run in latest)
    runs += f", and {earlier} earlier runs" * (earlier > 0)
    status = "" if playbook.status == "current" else f"**This playbook is {playbook.status}.** "
    head = [f"{status}Learned from: {runs}", "## Steps"]
    parameters = [f"- {escape(p.name)}: {' · '.join(map(escape, p.values))}" for p in playbook.parameters]
    middle = (["## Parameters", "\n".join(parameters)] if parameters else []) + (
        ["## Pitfalls"] if playbook.pitfalls else []
    )
    steps = [item(f"{number}. ", step) for number, step in enumerate(playbook.steps, 1)]
    pitfalls = [item("- ", step) for step in playbook.pitfalls]
    values = {key: getattr(playbook, key) for key in KEYS} | {"runs": list(map(_run_values, playbook.runs))}
    state = {
        "title": playbook.title,
        "status": playbook.status,
        "steps": " ".join(map(_mark, playbook.steps)),
        "pitfalls": " ".join(map(_mark, playbook.pitfalls)),
        "prose": fingerprints(head + middle),
    }
    return Rendered(values, state, "\n\n".join([f"# {escape(playbook.title)}", *head, *steps, *middle, *pitfalls]))


def _mark(step: Step) -> str:
    return fingerprint(escape(step.text) + step.command.encode("utf-8", "replace").translate(None, b" \t\n").hex())


def _step_values(steps: Iterable[Step]) -> list[dict[str, Any]] | None:
    return [
        {"text": step.text, "command": step.command or None, "evidence": evidence_values(step.evidence) or None}
        for step in steps
    ] or None


def _run_values(run: Run) -> dict[str, Any]:
    values = {key: value or None for key, value in run._asdict().items()}
    steps = {"steps": _step_values(run.steps), "pitfalls": _step_values(run.pitfalls)}
    return values | steps | {"evidence": evidence_values(run.evidence)}


def _read_steps(items: Any) -> tuple[Step, ...]:
    return tuple(
        Step(str(item["text"] or ""), str(item.get("command") or ""), read_evidence(item.get("evidence")))
        for item in items or ()
    )


def _read_run(item: Any) -> Run:
    if not item["evidence"]:
        raise ValueError("a run has no evidence")
    return Run(
        str(item["key"]),
        str(item.get("goal") or ""),
        _read_steps(item.get("steps")),
        read_evidence(item["evidence"]),
        _read_steps(item.get("pitfalls")),
        item.get("named") == "true",
        str(item.get("scope") or USER),
        str(item.get("project") or ""),
        tuple(map(str, item.get("amends") or ())),
    )


class Shown(NamedTuple):
    title: str
    steps: tuple[Step, ...]
    pitfalls: tuple[Step, ...]
    strays: list[str]


def _step(chunk: Chunk) -> Step:
    text = _SOURCE_LINK.sub("", chunk.text)
    inline = _INLINE_COMMAND.search(text)
    return Step(unescape(text), chunk.code or (inline[1] if inline else ""))


def _shown(markdown: str, sides: Sequence[PageFile]) -> Shown:
    known = {mark for parsed in sides for mark in str(parsed.state.get("prose", "")).split()}
    title, section, strays = "", "", []
    items: dict[bool, list[Step]] = {False: [], True: []}
    last: tuple[list[Step], int] | None = None  # the list that the item before went to, and that item's indent
    for chunk in chunks(markdown):
        if last and chunk.indent > last[1]:
            above, below = last[0].pop(), _step(chunk)
            last[0].append(
                Step(
                    "; ".join(filter(None, (above.text, below.text))),
                    "\n".join(filter(None, (above.command, chunk.code))),
                )
            )
            continue
        last = None
        if chunk.kind == "heading":
            section = heading_text(chunk).casefold()
        if chunk.text.startswith("# ") and not title:
            title = heading_text(chunk)
        elif chunk.fingerprint[:6] in known or (chunk.kind == "heading" and section in ("steps", "pitfalls")):
            continue
        elif chunk.kind == "step" or (chunk.kind == "bullet" and section != "parameters"):
            last = (items[section == "pitfalls" and chunk.kind == "bullet"], chunk.indent)
            last[0].append(_step(chunk))
        else:
            strays.append(chunk.raw)
    return Shown(title, tuple(items[False]), tuple(items[True]), strays)


def shown(sides: Sequence[PageFile]) -> Shown:
    return _shown(sides[0].block or "", sides)


def strays(sides: Sequence[PageFile]) -> list[str]:
    return list(dict.fromkeys(text for parsed in sides for text in _shown(parsed.block or "", sides).strays))


def read(sides: Sequence[PageFile], path: str, _ontology: object = None) -> Stored:
    parsed = sides[0]
    runs = {run.key: run for side in sides for run in map(_read_run, side.meta.get("runs") or ())}
    if not runs:
        typed = _shown(parsed.block or parsed.own_text, ())
        title = parsed.text("title") or typed.title or PurePosixPath(path).stem.replace("-", " ").capitalize()
        edit = Edit("playbook", title, steps=typed.steps, pitfalls=typed.pitfalls)
        return Stored(path, "playbook", "", edits=(edit,) if typed.steps else ())
    keys = tuple(runs)
    versions = [_shown(side.block or "", sides) for side in sides]
    title = str(parsed.state.get("title") or parsed.text("title"))
    edits = []
    for side in versions if parsed.state else ():
        retitled = side.title and all(unescape(escape(s.state.get("title", ""))) != side.title for s in sides)
        new_title = changed(sides, "title") or (side.title if retitled else "")
        if new_title or _steps_differ(side, sides):
            edit = Edit("playbook", new_title or title, keys, steps=side.steps, pitfalls=side.pitfalls)
            edits = [edit if side.steps else Edit("retract", keys=keys[:1])]
    if verdict := VERDICTS.get(changed(sides, "status") or ""):
        edits.append(Edit(verdict, keys=keys[:1]))
    status, scope = str(parsed.state.get("status", "current")), parsed.text("scope", USER)
    playbook = Playbook(parsed.text("id"), title, tuple(runs.values()), versions[0].steps, status=status, scope=scope)
    return Stored(path, "playbook", playbook.id, playbook, edits=tuple(edits))


def _steps_differ(side: Shown, sides: Sequence[PageFile]) -> bool:
    marks = {"steps": list(map(_mark, side.steps)), "pitfalls": list(map(_mark, side.pitfalls))}
    if len(sides) == 1:
        return any(found != str(sides[0].state.get(key, "")).split() for key, found in marks.items())
    # Each side of a conflict mixes both versions' lines, so only a step that neither wrote is an edit.
    written = " ".join(str(parsed.state.get(key, "")) for parsed in sides for key in marks)
    return any(mark not in written for found in marks.values() for mark in found)
