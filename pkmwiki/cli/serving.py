"""`pkmwiki mcp` and `pkmwiki hook`, which other programs run."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from pkmwiki.cli.agents import POLICIES, SAVE_SCOPES
from pkmwiki.cli.changes import summary
from pkmwiki.cli.common import current_wiki, scope_options, tell, wiki_option
from pkmwiki.connect import hooks
from pkmwiki.connect.agents import AGENTS
from pkmwiki.errors import FileError


@click.command()
@click.option("--policy", type=POLICIES, help="What this chat saves. Default: agent_policy in the settings.")
@click.option("--save-scope", type=SAVE_SCOPES, help="Where it saves. Default: save_scope in the settings.")
@click.option("--read-only", is_flag=True, help="Offer no tool that writes.")
@scope_options
@wiki_option
def mcp(**options: Any) -> None:
    """Serve this memory to an agent, over MCP on stdio."""
    from pkmwiki.mcp.server import make_server

    given = click.get_current_context().meta
    if given["pkmwiki.project"] and not Path(given["pkmwiki.project"]).resolve().name:
        given["pkmwiki.project"] = None  # a desktop app may start its servers in /, which is no project
    root = current_wiki().root
    tell(f"Serving the wiki at {root}")
    make_server(root, scopes=given["pkmwiki.scope"], project=given["pkmwiki.project"], **options).run()


class _Hook(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Wrong usage exits with 2, which an agent takes as an order to block what it was doing."""
        is_for_agent = "--agent" in args and not sys.stdin.isatty()
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if not is_for_agent:
                raise
            tell(f"Error: {error.format_message()}")
            click.echo("{}")
            ctx.exit(0)


@click.command(cls=_Hook)
@click.option("--wait", is_flag=True, help="Work in the foreground, and show the result.")
@click.option("--agent", type=click.Choice(list(AGENTS)), help="Answer any hook of this agent, and never fail.")
@wiki_option
def hook(wait: bool, agent: str | None) -> None:
    """Consolidate a coding session that has just ended.

    It reads the agent's JSON, with a transcript_path, from standard input. Agents give such a hook very little time,
    so the work goes on in the background. With --agent, as `pkmwiki connect` sets it up, it also gives the briefing
    when a session starts, and a known fix when a command fails.
    """
    if agent:
        reply: dict[str, Any] = {}
        with suppress(Exception):  # whatever went wrong, the agent goes on without its memory
            reply = hooks.answer(AGENTS[agent], current_wiki().root, json.loads(sys.stdin.buffer.read()))
        click.echo(json.dumps(reply))
        return
    wiki, transcript = current_wiki(), _transcript_named(sys.stdin.buffer.read())
    if not transcript.is_file():
        tell(f"There is no transcript at {transcript}, so there is nothing to consolidate.")
    elif wait:
        result = wiki.consolidate(transcript)
        for skipped in result["skipped"]:
            if skipped["unreadable"]:
                raise FileError(skipped["input"], skipped["cause"])
        tell(f"{wiki.root}: {summary(result['counts'])}")
    else:
        hooks.import_in_background(wiki.root, transcript)


def _transcript_named(event: bytes) -> Path:
    try:
        return Path(json.loads(event)["transcript_path"]).expanduser().absolute()
    except (ValueError, KeyError, TypeError, RecursionError):
        raise FileError("standard input", 'expected JSON such as {"transcript_path": "session.jsonl"}') from None
