"""`pkmwiki connect`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from pkmwiki.cli.common import common_options, confirm, counted, current_wiki, plain, show, show_json, tell, yes_option
from pkmwiki.connect.agents import AGENTS, Agent, logs_of
from pkmwiki.connect.wiring import Edit, settings_paths
from pkmwiki.errors import FileError, PkmwikiError
from pkmwiki.wiki import Wiki


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(AGENTS)), metavar="[AGENT]...")
@click.option("--remove", is_flag=True, help="Take out what this command added, and nothing else.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@yes_option
@common_options
def connect(names: tuple[str, ...], remove: bool, dry_run: bool, yes: bool, as_json: bool) -> None:
    """Give your coding agents this memory.

    It shows what it would add to their settings, and asks: the MCP tools, the briefing at the start of a session, a
    look-up when a command fails, and the import at the end. Then it offers to import their existing logs.

    An AGENT is claude-code, codex, gemini-cli, cursor or claude-desktop. Default: each that is installed.
    """
    agents = [AGENTS[name] for name in dict.fromkeys(names)] or [one for one in AGENTS.values() if one.is_installed()]
    if not agents and not remove:
        raise PkmwikiError(f"found no agent on this machine; to connect one anyway, name it: {', '.join(AGENTS)}")
    wiki, problems = current_wiki(), dict[str, None]()
    root = None if remove else wiki.root
    edits = _planned(agents, root, problems)
    for edit in edits:
        _show_edit(edit, err=as_json)
    rows = [_row(edit, None) for edit in edits]
    if edits and not dry_run:
        confirm(f"Change {counted(len(edits), 'file')}?", yes=yes)
        if root:
            wiki.init()
        rows = _applied(edits, root, problems)
    elif edits:
        tell("This was a dry run: nothing was changed.")
    elif not problems:
        tell("There is nothing to remove." if remove else f"Nothing to change for {_titles(agents)}.")
    if as_json:
        show_json(rows)
    is_imported = remove or _offer_import(wiki, agents, dry_run=dry_run, yes=yes)
    if problems or not is_imported:
        sys.exit(1)


@contextmanager
def _reported(problems: dict[str, None]) -> Iterator[None]:
    """One bad file does not stop the others."""
    try:
        yield
    except FileError as error:
        if str(error) not in problems:
            tell(f"Error: {error}. The file was left as it is; mend it, and run this again.")
        problems[str(error)] = None


def _planned(agents: Sequence[Agent], root: Path | None, problems: dict[str, None]) -> list[Edit]:
    edits = []
    for agent in agents:
        for path in settings_paths(agent):
            with _reported(problems):
                edits.append(Edit(agent, path, root))
    for note in dict.fromkeys(note for edit in edits for note in edit.notes):
        tell(note)
    return [edit for edit in edits if edit.changes]


def _show_edit(edit: Edit, *, err: bool) -> None:
    """Not a diff, whose context could show the keys that such files hold."""
    show(plain(f"{edit.agent.title}: {edit.file.path}"), err=err)
    for command in dict.fromkeys(change["command"] for change in edit.changes):
        for change in edit.changes:
            if change["command"] == command:
                show(f"  {change['action']} {change['purpose']} ({change['entry']})", err=err)
        show(plain(f"      {command}"), err=err)


def _applied(edits: Sequence[Edit], root: Path | None, problems: dict[str, None]) -> list[dict[str, Any]]:
    rows = []
    for planned in edits:
        with _reported(problems):
            # Read again: a running agent may have saved its settings while the question was open.
            edit = Edit(planned.agent, planned.file.path, root)
            backup = edit.file.save()
            rows.append(_row(edit, backup))
            tell(f"Changed {edit.file.path} (backup: {backup.name})" if backup else f"Made {edit.file.path}")
    if root and (agents := [AGENTS[name] for name in dict.fromkeys(row["agent"] for row in rows)]):
        tell(f"New sessions of {_titles(agents)} will use the wiki at {root}")
        for advice in filter(None, (agent.advice for agent in agents)):
            tell(advice)
    return rows


def _row(edit: Edit, backup: Path | None) -> dict[str, Any]:
    saved = str(backup) if backup else None
    return {"agent": edit.agent.name, "path": str(edit.file.path), "changes": edit.changes, "backup": saved}


def _titles(agents: Sequence[Agent]) -> str:
    *others, last = (agent.title for agent in agents)
    return f"{', '.join(others)} and {last}" if others else last


def _offer_import(wiki: Wiki, agents: Sequence[Agent], *, dry_run: bool, yes: bool) -> bool:
    """False if a log could not be read."""
    folders: list[Path] = []
    for agent in agents:
        if agent.deletes_logs:
            tell(f"{agent.title} deletes its logs after 30 days, unless you change its {agent.deletes_logs} setting.")
    for agent in agents:
        if logs := logs_of(agent):
            tell(f"{agent.title} has {counted(sum(logs.values()), 'log')} from earlier sessions.")
            folders += logs
    if dry_run or not folders:
        return True
    if not (yes or (sys.stdin.isatty() and click.confirm(f"Import them into {wiki.root}?", default=True, err=True))):
        tell("They were not imported. Run `pkmwiki connect` again when you want them.")
        return True
    from pkmwiki.cli.changes import summary
    from pkmwiki.cli.consolidate import run_with_progress, tell_unreadable

    result = run_with_progress(wiki, folders)
    has_failed = tell_unreadable(result)
    tell(f"Imported the logs: {summary(result['counts'])}.")
    return not has_failed
