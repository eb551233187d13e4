"""`pkmwiki review`."""

import sys
from typing import Any

import click

from pkmwiki.cli.browse import claim_line, show_evidence
from pkmwiki.cli.changes import show_duplicates, show_run
from pkmwiki.cli.common import common_options, current_wiki, dim, plain, short_id, show, show_json, styled, tell
from pkmwiki.wiki import Wiki

_PROMPT = "[a]ccept  [r]eject  re[t]ract  [c]orrect  [s]kip  [q]uit"


@click.command()
@click.option("--accept", "accepted", multiple=True, metavar="CLAIM", help="Accept this one without asking.")
@common_options
def review(accepted: tuple[str, ...], as_json: bool) -> None:
    """Decide on proposed and disputed claims, one key each. Those that matter most come first.

    Then come the merges that a model proposed. With no terminal it only lists both. --json lists the claims, and
    `pkmwiki merge --json` the merges.
    """
    wiki = current_wiki()
    if accepted:
        for name in accepted:
            show_run(wiki.accept(name), as_json=as_json)
        return
    waiting, merges = wiki.review(), wiki._proposed_merges()
    if as_json:
        show_json(waiting)
        if merges:
            tell("A model also proposed merges: see `pkmwiki merge --json`.")
        return
    if not waiting and not merges:
        tell("Nothing to review.")
    elif not sys.stdin.isatty():
        for item in waiting:
            show(claim_line(item) if "text" in item else plain(f"{short_id(item['id'])}  {item['title']}"))
        for pair in merges:
            show_duplicates(pair)
    elif _ask_about_each(wiki, waiting):
        _ask_about_merges(wiki)


def _ask_about_merges(wiki: Wiki) -> None:
    skipped: list[dict[str, Any]] = []
    # One merge can remove a page of another pair.
    while pair := next((pair for pair in wiki._proposed_merges() if pair not in skipped), None):
        show(plain(f"\n{' and '.join(pair['names'])}: {pair['reason']}\n[m]erge  [k]eep apart  [s]kip  [q]uit"))
        key = click.getchar().lower() or "q"
        if key == "q":
            return
        if key == "m":
            show_run(wiki.merge(*pair["ids"]))
        elif key == "k":
            wiki._keep_apart(pair["ids"])
        elif key == "s":
            skipped.append(pair)


def _ask_about_each(wiki: Wiki, waiting: list[dict[str, Any]]) -> bool:
    """False if the owner quit."""
    decisions = {"a": wiki.accept, "r": wiki.reject, "t": wiki.retract}
    for number, listed in enumerate(waiting, 1):
        # One decision can settle the other side of a dispute.
        item = wiki.why(listed["id"]) if listed["status"] == "disputed" else listed
        if item["status"] not in ("proposed", "disputed"):
            continue
        show(dim(f"\n{number} of {len(waiting)}"))
        _present(item)
        show(f"\n{_PROMPT}")
        while (key := click.getchar().lower() or "q") not in (*decisions, "s", "q", *("c" if "text" in item else "")):
            pass
        if key == "q":
            return False
        if key == "c":
            show_run(wiki.correct(item["id"], click.prompt("What is true")))
        elif key in decisions:
            show_run(decisions[key](item["id"]))
    return True


def _present(item: dict[str, Any]) -> None:
    if "text" not in item:
        show(styled(item["title"], bold=True))
        for step in item["steps"]:
            show(plain(f"  - {step['command'] or step['text']}"))
        return
    show_evidence(item)
    for other in item["history"]:
        if other["id"] in item["disputes"]:
            show(f"\nAgainst: {claim_line(other)}")
