"""`pkmwiki list`, `read`, `why` and `status`."""

import shlex
from collections import Counter
from typing import Any

import click

from pkmwiki import kinds
from pkmwiki.cli.changes import advise_reset, summary
from pkmwiki.cli.common import (
    common_options,
    counted,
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
from pkmwiki.model import STATUSES

_SOURCES = {"edit": "You wrote this by hand", "remember": "Remembered"}


def _day(at: str | None) -> str:
    return (local_day(at) or "undated").ljust(10)


def _standing(claim: dict[str, Any]) -> str:
    if claim["held_back"]:
        return "held back"
    return "may be outdated" if claim["outdated_by"] and claim["status"] == "current" else str(claim["status"])


def claim_line(claim: dict[str, Any]) -> str:
    status = "passed" if claim["passed"] and claim["status"] == "current" else _standing(claim)
    mark = "" if status == "current" else f"  [{status_mark(status)}]"
    scope = "" if claim["scope"] == "user" else dim(f"  ({claim['scope']})")
    return f"{dim(short_id(claim['id']))}  {dim(_day(claim['said_at']))}  {plain(claim['text'])}{mark}{scope}"


def _line(what: str, row: dict[str, Any]) -> str:
    if what == "claims":
        return claim_line(row)
    if what == "entities":
        aliases = f" ({', '.join(row['aliases'])})" if row["aliases"] else ""
        return f"{plain(row['type'].ljust(13))} {plain(row['name'] + aliases)}  {dim(row['id'])}"
    if what == "topics":
        when = " to ".join(dict.fromkeys(filter(None, (local_day(row[end])[:7] for end in ("first_at", "last_at")))))
        facts = ", ".join(filter(None, (counted(len(row["conversations"]), "chat"), when, row["id"])))
        return f"{plain(row['name'])}  {dim(facts)}"
    if what == "playbooks":
        facts = f"{counted(len(row['steps']), 'step')}, {counted(row['runs'], 'run')}, {row['status']}"
        return f"{dim(short_id(row['id']))}  {plain(row['title'])}  {dim(facts)}"
    if what == "conversations":
        facts = f"{row['format']}, {counted(row['messages'], 'message')}, {row['id']}"
        return f"{dim(_day(row['started_at']))}  {plain(row['title'])}  {dim(facts)}"
    return f"{plain(row['title'])}  {dim(row['path'])}"


@click.command("list")
@click.argument("what", type=click.Choice([*kinds.BY_FOLDER, "topics"]), metavar="KIND")
@click.option("--status", type=click.Choice(STATUSES), help="Only claims or playbooks with this status.")
@click.option("--since", metavar="DATE", help="Only conversations from this day on, or from 'May 2026' or 'last week'.")
@click.option("--until", metavar="DATE", help="Only conversations up to this day.")
@click.option("--topic", metavar="NAME", help="Only conversations that are filed under this topic.")
@scope_options
@common_options
def list_pages(
    what: str, status: str | None, since: str | None, until: str | None, topic: str | None, as_json: bool
) -> None:
    """List the claims, topics or other pages of one kind.

    KIND is claims, entities, topics, conversations, playbooks or notes.
    """
    with_status = [kind.folder for kind in kinds.ALL if kind.has_status]
    if status and what not in with_status:
        raise click.UsageError(f"Only {' and '.join(with_status)} have a --status.")
    rows = current_wiki().list(what, status=status, since=since, until=until, topic=topic)
    if as_json:
        show_json(rows)
    elif rows:
        show("\n".join(_line(what, row) for row in rows))
    else:
        tell(f"No {status + ' ' if status else ''}{what}.")


@click.command()
@click.argument("page", nargs=-1, required=True)
@scope_options
@common_options
def read(page: tuple[str, ...], as_json: bool) -> None:
    """Print a page, given its name, id or path."""
    result = current_wiki().read(" ".join(page))
    if as_json:
        show_json(result)
    else:
        show(f"{dim(result['path'])}\n\n{plain(result['markdown'])}")


@click.command()
@click.argument("claim", nargs=-1, required=True)
@scope_options
@common_options
def why(claim: tuple[str, ...], as_json: bool) -> None:
    """Show the words that a claim came from, and its history.

    CLAIM is a short id, or some of the claim's words.
    """
    result = current_wiki().why(" ".join(claim))
    if as_json:
        show_json(result)
        return
    show_evidence(result)
    if result["history"]:
        show("\nHistory")
    for other in result["history"]:
        show(f"  {claim_line(other)}")
    for verdict in result["verdicts"]:
        show(f"\nYou {plain(verdict['action'])}ed it on {_day(verdict['at'])}.")


def show_evidence(claim: dict[str, Any]) -> None:
    show(f"{styled(claim['text'], bold=True)}  [{status_mark(_standing(claim))}]\n{dim(claim['path'])}")
    for item in claim["evidence"]:
        where = _SOURCES.get(item["source"]) or f"{item['title'] or 'Untitled chat'} ({item['source']}, {item['role']})"
        note = " as an agent's report" if item["standing"] == "reported" else ""
        show(f"\n{_day(item['at'])}  {plain(where + note)}")
        words = f"{dim(item['before'])}{styled('«' + item['quote'] + '»', bold=True)}{dim(item['after'])}"
        show("  " + words.replace("\n", "\n  "))
        for derived, origin in item["derived"]:
            show(dim(f'  "{derived}" comes from "{origin}"'))


@click.command()
@common_options
def status(as_json: bool) -> None:
    """Show what the wiki holds, and any run in progress."""
    result = current_wiki().status()
    if as_json:
        show_json(result)
        return
    show(plain(f"Wiki: {result['wiki']} (format {result['format']})"))
    for run in result["running"]:
        show(plain(f"In progress: {run['command']}, since {run['started_at']} (process {run['pid']})"))
    for failed in result["failed_imports"]:
        show(plain(f"A background import failed at {failed['at']}: {failed['cause']}"))
        show(plain(f"  Try again: {shlex.join(['pkmwiki', 'consolidate', failed['log']])}"))
    if "claims" not in result:
        return
    others = (kind for kind in kinds.BY_FOLDER.values() if kind not in (kinds.CLAIM, kinds.CONVERSATION))
    show(", ".join(counted(result[kind.folder], kind.name) for kind in (kinds.CONVERSATION, *others)))
    # Claims that were held back wait for no review, so they do not count as proposed.
    shown = Counter[str](result["claims_by_status"]) - Counter(proposed=result["claims_held_back"])
    statuses = ", ".join(f"{number:,} {status_mark(name)}" for name, number in shown.items())
    show(counted(shown.total(), "claim") + (f": {statuses}" if statuses else ""))
    show(plain(f"Encoder: {result['encoder'] or 'none, so search and topics go by words alone'}"))
    advise_reset(result)
    if last := result["last_run"]:
        show(f"Last run: {plain(last['command'])} at {plain(last['at'])}: {summary(last['counts'])}")
    for path in result["edited_pages"]:
        show(plain(f"Edited, and not yet taken in: {path}"))
    if result["deleted_claim_pages"]:
        show(f"Deleted, and not yet taken in: {counted(result['deleted_claim_pages'], 'claim page')}")
    for problem in result["unreadable_pages"]:
        show(plain(f"Unreadable: {problem['path']}:{problem['line']}: {problem['message']}"))
