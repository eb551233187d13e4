"""`pkmwiki search`."""

import sys
from datetime import date
from typing import Any

import click

from pkmwiki.cli.common import (
    common_options,
    current_wiki,
    dim,
    plain,
    scope_options,
    short_id,
    show,
    show_json,
    status_mark,
    styled,
    tell,
)
from pkmwiki.days import local_day
from pkmwiki.decoding import decode_loosely
from pkmwiki.kinds import HIT_TYPES
from pkmwiki.marks import short_message_id

_INDENT = " " * 9
_MOST_ASKED = 100  # characters


@click.command()
@click.argument("query", nargs=-1)
@click.option("--limit", "-n", type=click.IntRange(1), default=10, metavar="N", help="How many hits. Default: 10.")
@click.option("--type", metavar="TYPE", help=f"Only {', '.join(HIT_TYPES)}; or entities of a type, such as person.")
@click.option("--history", is_flag=True, help="Include what was superseded or retracted.")
@click.option("--as-of", metavar="DATE", help="Answer as of that day.")
@click.option("--since", metavar="DATE", help="Only what was said since 2026-03-14, 'May 2026' or 'last week'.")
@click.option("--until", metavar="DATE", help="Only what was said on or before that day.")
@click.option("--batch", is_flag=True, help="Read a query a line from standard input.")
@scope_options
@common_options
def search(query: tuple[str, ...], batch: bool, as_json: bool, **options: Any) -> None:
    """Find what was said and what is known.

    It covers claims, entities, playbooks, messages, notes and references. Any text is a valid QUERY. Put -- before
    one that starts with a dash.
    """
    if batch == bool(query):
        raise click.UsageError("Give either a QUERY or --batch.")
    if _is_reversed(options["since"], options["until"]):
        raise click.UsageError("--since is later than --until.")
    lines = (decode_loosely(line).strip() for line in sys.stdin.buffer) if batch else None
    for hits in current_wiki().search_many(lines or [" ".join(query)], **options):
        if as_json:
            show_json(hits, one_line=batch)
            continue
        for hit in hits:
            _show_hit(hit)
        if not hits:
            tell("Nothing found.")
        sys.stdout.flush()


def _is_reversed(since: str | None, until: str | None) -> bool:
    try:
        return date.fromisoformat(since or "") > date.fromisoformat(until or "")
    except ValueError:  # one is missing, or in words
        return False


def _show_hit(hit: dict[str, Any]) -> None:
    status = "passed" if hit.get("passed") else hit.get("status") or "current"
    mark = "" if status == "current" else f" [{status_mark(status)}]"
    show(f"{styled(hit['type'].ljust(8), fg='cyan')} {styled(hit['title'], bold=True)}{mark}")
    if asked := hit.get("asked"):
        show(_INDENT + dim(f"you: {asked[:_MOST_ASKED]}{'…' * (len(asked) > _MOST_ASKED)}"))
    if hit["snippet"] and hit["snippet"] != hit["title"]:
        who = f"{hit.get('speaker') or hit['role']}: " if hit["type"] == "message" else ""
        show(_INDENT + plain(who + " ".join(hit["snippet"].split())))
    scope = "" if hit["scope"] == "user" else f"({hit['scope']})"
    report = "an agent's report" if hit.get("reported") else ""
    show(_INDENT + dim("  ".join(filter(None, (local_day(hit.get("date")), _handle(hit), scope, report)))))


def _handle(hit: dict[str, Any]) -> str:
    """What `read` and `cite` take for this hit."""
    if hit["type"] == "message":
        return short_message_id(hit["id"])
    return short_id(hit["id"]) if hit["type"] in ("claim", "reference") else str(hit["path"])
