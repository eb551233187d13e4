"""`pkmwiki mcp` and `pkmwiki hook`, which other programs run."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import click

from pkmwiki.cli.agents import POLICIES, SAVE_SCOPES
from pkmwiki.cli.changes import summary
from pkmwiki.cli.common import current_wiki, scope_options, tell, wiki_option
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

    given, root = click.get_current_context().meta, current_wiki().root
    tell(f"Serving the wiki at {root}")
    make_server(root, scopes=given["pkmwiki.scope"], project=given["pkmwiki.project"], **options).run()


@click.command()
@click.option("--wait", is_flag=True, help="Work in the foreground, and show the result.")
@wiki_option
def hook(wait: bool) -> None:
    """Consolidate a coding session that has just ended.

    It reads the agent's JSON, with a transcript_path, from standard input. Agents give such a hook very little time,
    so the work goes on in the background.
    """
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
        # -P keeps the project's own folder, where the hook runs, off the import path.
        _detach([sys.executable, "-P", "-m", "pkmwiki", "--wiki", str(wiki.root), "consolidate", str(transcript)])


def _transcript_named(event: bytes) -> Path:
    try:
        return Path(json.loads(event)["transcript_path"]).expanduser().absolute()
    except (ValueError, KeyError, TypeError, RecursionError):
        raise FileError("standard input", 'expected JSON such as {"transcript_path": "session.jsonl"}') from None


def _detach(command: list[str]) -> None:
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP}
    subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **apart)
