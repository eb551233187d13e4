"""`pkmwiki remember`, `context`, `cite`, `promote`, `chat` and `export`."""

import sys

import click

from pkmwiki import decoding
from pkmwiki.cli.changes import show_claims, show_run
from pkmwiki.cli.common import (
    common_options,
    counted,
    current_wiki,
    plain,
    scope_options,
    show,
    show_json,
    tell,
)

POLICIES = click.Choice(["when-asked", "ask", "auto"])
SAVE_SCOPES = click.Choice(["everywhere", "project", "chat"])


@click.command()
@click.argument("text", nargs=-1, required=True)
@scope_options
@common_options
def remember(text: tuple[str, ...], as_json: bool) -> None:
    """Save a short memory. It can be searched at once.

    It goes to the narrowest scope given, or else to your own. With - as TEXT, it is read from standard input.
    """
    wiki = current_wiki()
    result = wiki.remember(decoding.decode_loosely(sys.stdin.buffer.read()) if text == ("-",) else " ".join(text))
    if result.get("created"):
        tell(f"Made a new wiki at {wiki.root}")
    if as_json:
        show_json(result)
    else:
        show(plain(": ".join(filter(None, (result["status"], result["reason"])))))
        show_claims("Remembered", result["claims"])
        show_claims("In place of", result.get("superseded", []))
    if result["status"] != "PERSISTED":
        sys.exit(1)


@click.command()
@click.argument("query", nargs=-1)
@click.option("--budget", type=click.IntRange(1), metavar="TOKENS", help="Default: 2000, or 1000 in basic mode.")
@scope_options
@common_options
def context(query: tuple[str, ...], budget: int | None, as_json: bool) -> None:
    """Print what an agent should know, within a budget."""
    result = current_wiki().context(" ".join(query), budget=budget)
    if as_json:
        show_json(result)
    elif result["text"]:
        show(plain(result["text"]))
    else:
        tell("Nothing to recall within this budget." if budget else "Nothing to recall in this scope.")


@click.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@scope_options
@common_options
def cite(ids: tuple[str, ...], as_json: bool) -> None:
    """Record that a hit was of use, to break later ties."""
    rows = current_wiki().cite(*ids)
    if as_json:
        show_json(rows)
    else:
        show("\n".join(plain(f"{row['id']}: cited {counted(row['cites'], 'time')}") for row in rows))


@click.command()
@click.argument("claim", nargs=-1, required=True)
@click.option("--as-me", is_flag=True, help='The peer is you, so "I" in the claim means you.')
@common_options
def promote(claim: tuple[str, ...], as_me: bool, as_json: bool) -> None:
    """Take a peer's, project's, chat's or agent's claim as your own.

    CLAIM is a short id, some of the claim's words, or a whole scope such as peer:ID.
    """
    show_run(current_wiki().promote(" ".join(claim), as_me=as_me), as_json=as_json)


@click.command()
@click.argument("name", nargs=-1, required=True, metavar="CHAT")
@click.option("--policy", type=POLICIES, help="What is saved from it.")
@click.option("--save-scope", type=SAVE_SCOPES, help="Where it saves.")
@common_options
def chat(name: tuple[str, ...], policy: str | None, save_scope: str | None, as_json: bool) -> None:
    """Show or set one chat's save policy and scope."""
    result = current_wiki().set_chat(" ".join(name), policy=policy, save_scope=save_scope)
    if not as_json:
        show(plain(f"{result['id']}: policy {result['policy']}, scope {result['scope']}"))
    if as_json or result["counts"]:
        show_run(result, as_json=as_json)


@click.command()
@click.argument("form", type=click.Choice(["skills", "memory", "json", "graphml", "rdf", "mkdocs"]))
@click.option("--out", type=click.Path(), metavar="PATH", help="A folder for skills, memory and mkdocs; else a file.")
@click.option("--force", is_flag=True, help="Replace files that exist.")
@click.option("--public", is_flag=True, help="For mkdocs: only pages marked public, and no transcripts.")
@scope_options
@common_options
def export(form: str, out: str | None, force: bool, public: bool, as_json: bool) -> None:
    """Write the wiki in a form that other tools read.

    The forms are Agent Skills, memory files, JSON, GraphML, RDF and an MkDocs project.

    `memory` is USER.md and MEMORY.md. Without --out, JSON, GraphML and RDF (Turtle) go to standard output.
    """
    if form in ("skills", "memory", "mkdocs") and not out:
        raise click.UsageError(f"Give the folder for the {form} with --out.")
    result = current_wiki().export(form, out, force=force, public=public)
    if "text" in result and (form == "json" or not as_json):
        show(plain(result["text"].rstrip("\n")))
    elif as_json:
        show_json(result)
    elif result["files"]:
        show(plain("\n".join(result["files"])))
    else:
        tell("There are no playbooks to export in this scope. Those of a project need --project DIR.")
