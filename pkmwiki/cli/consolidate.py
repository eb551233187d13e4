"""`pkmwiki consolidate`."""

import sys
import time
from pathlib import Path
from typing import Any

import click

from pkmwiki.cli.changes import show_run, summary
from pkmwiki.cli.common import common_options, counted, current_wiki, plain, show, show_json, tell


class _Progress:
    """A line that counts up on a terminal. In a log, a line now and then."""

    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._last = time.monotonic()

    def __call__(self, chats: int) -> None:
        if time.monotonic() - self._last > (0.1 if self._is_live else 10):
            self._last = time.monotonic()
            line = f"Reading: {counted(chats, 'chat')}"
            click.echo(f"\r{line}" if self._is_live else line, nl=not self._is_live, err=True)

    def clear(self) -> None:
        if self._is_live:
            click.echo("\r" + " " * 40 + "\r", nl=False, err=True)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False), metavar="[PATH]...")
@click.option("--open", "open_site", is_flag=True, help="Then build the site and open it in a browser.")
@click.option("--me", multiple=True, metavar="NAME", help="The named speaker who is you. It is kept in the settings.")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 01/02/2026.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--yes", "-y", is_flag=True, help="Take a mass deletion of pages or bullets as meant.")
@common_options
def consolidate(paths: tuple[Path, ...], open_site: bool, yes: bool, as_json: bool, **options: Any) -> None:
    """Import chat exports, and take in your edits.

    A PATH is a zip, a folder or a file, as the app gave it to you.
    """
    wiki, progress = current_wiki(), _Progress()
    try:
        result = wiki.consolidate(*paths, confirm_deletions=yes, progress=progress, **options)
    finally:
        progress.clear()
    report(result, as_json=as_json)
    if open_site and not result["dry_run"]:
        import webbrowser

        start = Path(wiki.build()["site"], "index.html").as_uri()
        tell(f"Your Memory site: {start}")
        webbrowser.open(start)
    if any(item["unreadable"] for item in result["skipped"]):
        sys.exit(1)


def report(result: dict[str, Any], *, as_json: bool) -> None:
    if result["created"]:
        tell(f"Made a new wiki at {result['wiki']}")
    for item in result["skipped"]:
        if item["unreadable"]:
            tell(f"Error: {item['input']}: {item['cause']}")
    if as_json:
        show_json(result)
        return
    if result["edits"]:
        show(f"Took in your edits: {summary(result['edits']['counts'])}.")
    if result["counts"] or not result["edits"]:
        show_run(result)
    if result["secrets_masked"]:
        show(f"Masked {counted(result['secrets_masked'], 'secret')}.")
    for warning in result["ontology_warnings"][:5]:
        show(plain(f"Ontology: {warning}"))
    for item in result["skipped"]:
        if not item["unreadable"]:
            show(plain(f"Skipped {item['count']:,} in {item['input']}: {item['cause']}"))
