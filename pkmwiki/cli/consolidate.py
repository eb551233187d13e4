"""`pkmwiki consolidate`."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from pkmwiki.cli.changes import advise_reset, show_run, summary
from pkmwiki.cli.common import common_options, confirm, counted, current_wiki, plain, show, show_json, tell
from pkmwiki.cli.encoder import offer_encoder
from pkmwiki.cli.model_options import model_arguments, model_options, report_model
from pkmwiki.errors import PkmwikiError
from pkmwiki.language.detection import language_name
from pkmwiki.wiki import Wiki

_WIDTH = 70
_MOST_LISTED = 5


class _Progress:
    """A line that counts up on a terminal. In a log, a line now and then."""

    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._last = time.monotonic()

    def __call__(self, chats: int) -> None:
        self._show(f"Reading: {counted(chats, 'chat')}")

    def vectors(self, done: int, total: int) -> None:
        bar = "#" * (20 * done // total)
        self._show(f"Encoding: [{bar:-<20}] {done:,} of {total:,} (safe to stop)")

    def _show(self, line: str) -> None:
        if time.monotonic() - self._last > (0.1 if self._is_live else 10):
            self._last = time.monotonic()
            click.echo(f"\r{line:<{_WIDTH}}" if self._is_live else line, nl=not self._is_live, err=True)

    def clear(self) -> None:
        if self._is_live:
            click.echo("\r" + " " * _WIDTH + "\r", nl=False, err=True)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False), metavar="[PATH]...")
@click.option("--open", "open_site", is_flag=True, help="Then build the site and open it in a browser.")
@click.option("--me", multiple=True, metavar="NAME", help="The named speaker who is you. It is kept in the settings.")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 01/02/2026.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--discover", is_flag=True, help="Find your agent logs and downloaded exports, list them, and ask.")
@click.option("--watch", is_flag=True, help="Keep following the paths and the pages.")
@click.option(
    "--yes", "-y", is_flag=True, help="Do not ask about what --discover finds, a paid model, or a mass deletion."
)
@model_options
@common_options
def consolidate(
    paths: tuple[Path, ...], open_site: bool, discover: bool, watch: bool, yes: bool, as_json: bool, **options: Any
) -> None:
    """Import chat exports, and take in your edits.

    A PATH is a zip, a folder or a file, as the app gave it to you.
    """
    wiki = current_wiki()
    if watch and options["dry_run"]:
        raise click.UsageError("--watch and --dry-run do not go together.")
    options["model"] = model_arguments(options, yes=yes)
    if discover:
        paths += _discovered(wiki, yes=yes or options["dry_run"])
    if paths and not (watch or options["dry_run"] or wiki._exists or any(map(_is_there, paths))):
        # A mistyped path leaves no empty wiki behind: a dry run gives the same errors and makes none.
        report(wiki.consolidate(*paths, dry_run=True) | {"dry_run": False}, as_json=as_json)
        sys.exit(1)
    if not options["dry_run"]:
        offer_encoder(wiki, may_ask=not yes)
    batches = iter(wiki.watch(*paths) if watch else [paths])
    result = run_with_progress(
        wiki, next(batches), confirm_deletions=yes and not discover and options["model"] is None, **options
    )
    report(result, as_json=as_json)
    report_model(result, as_json=as_json)
    has_failed = any(item["unreadable"] for item in result["skipped"])
    if open_site and not result["dry_run"] and (result["conversations_read"] or not has_failed):
        _open_site(wiki)
    if watch:
        _follow(wiki, batches, as_json=as_json, **options)
    elif has_failed:
        sys.exit(1)


def _is_there(path: Path) -> bool:
    return os.path.exists(os.path.expanduser(path))


def run_with_progress(wiki: Wiki, paths: Sequence[Path], **options: Any) -> dict[str, Any]:
    progress = _Progress()
    try:
        return wiki.consolidate(*paths, progress=progress, vector_progress=progress.vectors, **options)
    finally:
        progress.clear()


def _discovered(wiki: Wiki, *, yes: bool) -> tuple[Path, ...]:
    found = wiki.discover()
    # Some apps keep each session or workspace in a folder of its own, and a line for each would hide the rest.
    for (name, above), group in groupby(found, lambda item: (item["format"], Path(item["path"]).parent.parent)):
        places = [(item["path"], item["size"]) for item in group]
        if len(places) > _MOST_LISTED and len({Path(path).parent for path, _ in places}) == len(places):
            places = [(f"{len(places):,} places in {above}", sum(size for _, size in places))]
        for place, size in places:
            tell(f"{name:<14}{size / 1e6:>9,.1f} MB  {place}")
    if not found:
        tell("Found no agent logs or exports in the usual places.")
    else:
        confirm(f"Import {'this' if len(found) == 1 else 'these'} into {wiki.root}?", yes=yes)
    return tuple(Path(item["path"]) for item in found)


def _open_site(wiki: Wiki) -> None:
    import webbrowser

    start = Path(wiki.build()["site"], "index.html").as_uri()
    tell(f"Your Memory site: {start}")
    webbrowser.open(start)


def _follow(wiki: Wiki, batches: Iterator[Sequence[Path]], *, as_json: bool, **options: Any) -> None:
    tell("Watching for changes (Ctrl-C stops it)")
    with suppress(KeyboardInterrupt):
        for batch in batches:
            try:
                result = run_with_progress(wiki, batch, **options)
            except PkmwikiError as error:
                tell(f"Error: {error}")
                continue
            if result["counts"] or result["edits"] or result["skipped"]:
                report(result, as_json=as_json)


def _language_note(chats: dict[str, int]) -> str:
    names = ", ".join(f"{language_name(code)} {count:,}" for code, count in chats.items())
    return (
        f"Not in English: {counted(sum(chats.values()), 'chat')} ({names}). Search finds them, but the built-in rules"
        " take claims only from English. A model can read them: `pkmwiki enrich`."
    )


def tell_unreadable(result: dict[str, Any]) -> bool:
    """Whether there was any such input."""
    unreadable = [item for item in result["skipped"] if item["unreadable"]]
    for item in unreadable:
        tell(f"Error: {item['input']}: {item['cause']}")
    return bool(unreadable)


def report(result: dict[str, Any], *, as_json: bool) -> None:
    if result["created"]:
        tell(f"Made a new wiki at {result['wiki']}")
    tell_unreadable(result)
    if as_json:
        show_json(result)
        return
    if result["edits"]:
        counts, pages = result["edits"]["counts"], counted(result["edits"]["pages"], "page")
        what = "Took in your edits" if "decisions" in counts else f"Brought {pages} up to date"
        show(f"{what}: {summary(counts)}." if counts else f"{what}.")
    if result["counts"] or not result["edits"]:
        show_run(result)
    advise_reset(result)
    if result["secrets_masked"]:
        show(f"Masked {counted(result['secrets_masked'], 'secret')}.")
    if result["other_languages"] and "model" not in result:
        show(_language_note(result["other_languages"]))
    for warning in result["ontology_warnings"][:5]:
        show(plain(f"Ontology: {warning}"))
    for item in result["skipped"]:
        if not item["unreadable"]:
            show(plain(f"Skipped {item['count']:,} in {item['input']}: {item['cause']}"))
