"""`pkmwiki log`, `undo`, `restore`, `reset` and `forget`."""

import sys
from typing import Any

import click

from pkmwiki import kinds
from pkmwiki.cli.changes import show_run, summary
from pkmwiki.cli.common import (
    common_options,
    confirm,
    counted,
    current_wiki,
    dim,
    plain,
    scope_options,
    show,
    show_json,
    styled,
    tell,
    yes_option,
)
from pkmwiki.errors import RunGoneError

MOST_PAGES = 5
_FORGOTTEN = {folder: kind.name for folder, kind in reversed(kinds.BY_FOLDER.items()) if kind.writer}


@click.command()
@click.argument("page", nargs=-1)
@click.option("--limit", "-n", type=click.IntRange(1), default=20, metavar="N", help="How many runs. Default: 20.")
@scope_options
@common_options
def log(page: tuple[str, ...], limit: int, as_json: bool) -> None:
    """Show runs and edits, and what each changed."""
    runs = current_wiki().log(" ".join(page) or None, limit=limit)
    if as_json:
        show_json(runs)
        return
    for run in runs:
        head = f"{styled(run['id'], fg='yellow')}  {plain(run['at'])}  {styled(run['command'], bold=True)}"
        show(head + (" (undone)" if run["undone"] else "") + (f": {summary(run['counts'])}" if run["counts"] else ""))
        for line in dict.fromkeys(f"  {edit['action']}: {edit['text']}".rstrip(": ") for edit in run["edits"]):
            show(plain(line))
        for changed in run["pages"][:MOST_PAGES]:
            show(dim(f"  {changed['change']} {changed['path']}"))
        if len(run["pages"]) > MOST_PAGES:
            show(dim(f"  and {counted(len(run['pages']) - MOST_PAGES, 'more page')}"))


@click.command()
@click.argument("run", required=False)
@click.option("--yes", "-y", hidden=True, is_flag=True)
@common_options
def undo(run: str | None, yes: bool, as_json: bool) -> None:
    """Reverse the last run, or the one named.

    What you typed on pages stays. To redo, undo the undo by its id.
    """
    wiki = current_wiki()
    try:
        result = wiki.undo(run)
    except RunGoneError as gone:
        # A script gives --yes without knowing of this, and would lose an import that it meant to keep.
        if yes or not sys.stdin.isatty():
            raise
        tell(f"Warning: {gone}.")
        confirm("Undo that one?", yes=False)
        result = wiki.undo(gone.earlier)
    tell(f"Undid {result['command']} {result['undone']}. To redo it: pkmwiki undo {result['run']}")
    show_run(result, as_json=as_json)


@click.command()
@click.argument("page", nargs=-1, required=True)
@click.option("--run", metavar="ID", help="As that run left it. Default: before its last change.")
@common_options
def restore(page: tuple[str, ...], run: str | None, as_json: bool) -> None:
    """Bring back an earlier version of a page."""
    show_run(current_wiki().restore(" ".join(page), run=run), as_json=as_json)


@click.command()
@yes_option
@common_options
def reset(yes: bool, as_json: bool) -> None:
    """Back up, then learn everything again from the saved chats.

    Your edits, verdicts and short memories stay.
    """
    wiki = current_wiki()
    confirm(f"Rebuild all derived knowledge in {wiki.root}?", yes=yes)
    result = wiki.reset()
    tell(f"Backed up to {result['backup']}")
    show_run(result, as_json=as_json)


@click.command()
@click.argument("what", nargs=-1, metavar="[ID]")
@click.option("--text", metavar="WORDS", help="Erase these words wherever they stand, such as a password.")
@click.option("--dry-run", is_flag=True, help="Only show what would go.")
@click.option("--chats/--words", default=None, help="For a topic: erase its chats, or its name wherever it stands.")
@yes_option
@common_options
def forget(
    what: tuple[str, ...], text: str | None, dry_run: bool, chats: bool | None, yes: bool, as_json: bool
) -> None:
    """Erase a claim, entity, playbook, conversation or peer for good.

    ID is an id, a name, or a scope such as peer:ID. This also clears the history that undo and restore use.
    """
    if bool(what) == (text is not None):
        raise click.UsageError("Give an ID, or --text with the words in quotes.")
    wiki, name, is_text = current_wiki(), text or " ".join(what), text is not None
    if not (yes or dry_run):
        plan = wiki.forget(name, dry_run=True, chats=bool(chats), text=is_text)
        if chats is None and plan["filed"] and sys.stdin.isatty():
            question = f"Erase its {counted(plan['filed'], 'chat')}, or the words of its name wherever they stand?"
            chats = click.prompt(question, type=click.Choice(["chats", "words"]), err=True) == "chats"
            plan = wiki.forget(name, dry_run=True, chats=True) if chats else plan
        _show_forgotten(plan, err=True)
        confirm("Erase all of this? It cannot be undone.", yes=False)
        name = plan["id"]
    result = wiki.forget(name, dry_run=dry_run, chats=chats, text=is_text)
    if as_json:
        show_json(result)
    elif yes or dry_run:
        _show_forgotten(result, err=False)
    if not dry_run:
        tell(f"Forgotten. {result['notice']}")
    for path in result["still_in"]:
        tell(f"Warning: {path} is left as it is, and holds the words or a part of the name.")
    if any(path.endswith(".md") for path in result["still_in"]):
        tell("`pkmwiki forget --text WORDS` erases any words from the pages.")


def _show_forgotten(result: dict[str, Any], *, err: bool) -> None:
    verb = "Will remove" if result["dry_run"] else "Removed"
    groups = [
        (counted(len(result[key]), noun), [item["title"] for item in result[key]]) for key, noun in _FORGOTTEN.items()
    ]
    transcripts = result["gapped_transcripts"]
    more = [f"and {len(transcripts) - MOST_PAGES:,} more"] if len(transcripts) > MOST_PAGES else []
    groups += [
        (f"its words from {counted(len(transcripts), 'transcript')}", transcripts[:MOST_PAGES] + more),
        (f"text of your own from {counted(len(result['own_text']), 'page')}", result["own_text"]),
        ("the built site, until you run `pkmwiki build`", result["sites"]),
    ]
    for heading, items in groups:
        if items:
            show(plain("\n  ".join([f"{verb} {heading}:", *items])), err=err)
