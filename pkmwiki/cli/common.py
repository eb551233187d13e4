"""What the commands share: their common options, and printing. Results go to stdout, and messages to stderr."""

import json
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import click

from pkmwiki.errors import PkmwikiError, RefusedError
from pkmwiki.wiki import Wiki

_WIKI = "pkmwiki.wiki"
# Chat text must not steer the terminal.
_CONTROLS = dict.fromkeys({*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)} - {9, 10})
_STATUS_COLOURS = {"current": "green", "disputed": "yellow", "proposed": "yellow", "held back": "yellow"}


def _note_wiki(context: click.Context, _: click.Parameter, value: str | None) -> None:
    if value:
        context.meta[_WIKI] = value


wiki_option = click.option(
    "--wiki",
    type=click.Path(file_okay=False),
    metavar="DIR",
    expose_value=False,
    callback=_note_wiki,
    help="The wiki. Default: $PKMWIKI_DIR, else the nearest one upward, else ~/pkmwiki.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask.")


def _note_option(context: click.Context, parameter: click.Parameter, value: object) -> None:
    context.meta[f"pkmwiki.{parameter.name}"] = value


def scope_options(command: Callable[..., None]) -> Callable[..., None]:
    noted = partial(click.option, expose_value=False, callback=_note_option)
    kinds = "user, project:NAME, chat:ID, agent:NAME, peer:ID or private:ID"
    scope = noted("--scope", multiple=True, metavar="SCOPE", help=f"Act within {kinds}. May be repeated.")
    folder = click.Path(exists=True, file_okay=False)
    project = noted("--project", type=folder, metavar="DIR", help="Act within the project in that folder.")
    return scope(project(command))


def common_options(command: Callable[..., None]) -> Callable[..., None]:
    return wiki_option(json_option(command))


def current_wiki() -> Wiki:
    meta = click.get_current_context().meta
    try:
        return Wiki(meta.get(_WIKI), scopes=meta.get("pkmwiki.scope", ()), project=meta.get("pkmwiki.project"))
    except PkmwikiError as error:
        raise click.UsageError(plain(str(error))) from error


def plain(text: str) -> str:
    return text.translate(_CONTROLS)


def styled(text: str, **style: Any) -> str:
    return (
        plain(text)
        if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        else click.style(plain(text), **style)
    )


def dim(text: str) -> str:
    return styled(text, dim=True)


def status_mark(status: str) -> str:
    return styled(status, fg=_STATUS_COLOURS.get(status, "red"))


def show(text: str = "", *, err: bool = False) -> None:
    """Print a line. Any text from a chat or a page in it must have been through `plain` or `styled`."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    click.echo(text.encode(encoding, "replace").decode(encoding), err=err)


def tell(message: str) -> None:
    show(plain(message), err=True)


def show_json(value: Any, *, one_line: bool = False) -> None:
    click.echo(json.dumps(value, indent=None if one_line or not sys.stdout.isatty() else 2))


def counted(number: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun.endswith("y") else noun + "s"
    return f"{number:,} {noun if number == 1 else plural}"


def short_id(record_id: str) -> str:
    return record_id.rpartition("-")[2] if record_id.startswith(("claim/", "playbook/")) else record_id


def confirm(question: str, *, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise RefusedError("there is no terminal to ask on, so nothing was changed; give --yes to go ahead")
    click.confirm(question, abort=True, err=True)
