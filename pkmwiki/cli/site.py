"""`pkmwiki init`, `build` and `serve`."""

import secrets
from contextlib import suppress
from pathlib import Path

import click

from pkmwiki.cli.common import common_options, counted, current_wiki, plain, show, show_json, tell, wiki_option
from pkmwiki.wiki import Wiki

public_option = click.option("--public", is_flag=True, help="Only pages marked public, and no transcripts.")


@click.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False))
@click.option("--ci", is_flag=True, help="Add a GitHub Actions workflow that checks and builds the wiki.")
@click.option("--publish", is_flag=True, help="Let that workflow put the public pages on GitHub Pages.")
@common_options
def init(folder: str | None, ci: bool, publish: bool, as_json: bool) -> None:
    """Make an empty wiki, or add CI to one."""
    result = (Wiki(folder) if folder else current_wiki()).init(ci=ci, publish=publish)
    if result["workflow"]:
        tell("Warning: pushing this wiki uploads its transcripts. Keep the repository private.")
    if as_json:
        show_json(result)
        return
    show(plain(f"{'Made a new wiki' if result['created'] else 'There is a wiki'} at {result['wiki']}"))
    if result["workflow"]:
        show(f"Wrote {result['workflow']}")
        tell("On GitHub, set the repository variable PKMWIKI_SOURCE to pkmwiki's git URL, as git+https://...")
    if publish:
        tell("The site goes to a second, public repository: the workflow's comments say how to name it.")


@click.command()
@click.option("--out", type=click.Path(file_okay=False), metavar="DIR", help="Default: site/ in the wiki.")
@public_option
@common_options
def build(out: str | None, public: bool, as_json: bool) -> None:
    """Write the Memory site to a folder."""
    result = current_wiki().build(out, public=public)
    if as_json:
        show_json(result)
        return
    show(plain(f"Built {counted(result['pages'], 'page')}. Open {Path(result['site'], 'index.html')}"))
    if public and not any(result[kind] for kind in ("entities", "claims", "playbooks", "notes")):
        tell("The site is empty. To publish a page, add `visibility: public` to its frontmatter.")
    elif result["hidden"]:
        tell(f"Left out {counted(result['hidden'], 'page')}: {'not public' if public else 'private'}.")


@click.command()
@click.option("--open", "open_browser", is_flag=True, help="Open the site in a browser.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="Default: 8000.")
@public_option
@wiki_option
def serve(open_browser: bool, port: int, public: bool) -> None:
    """Browse the site on this machine, reloading as you edit."""
    key = "" if public else secrets.token_hex(16)

    def ready(url: str) -> None:
        tell(f"Serving {url} (Ctrl-C stops it)")
        if key:
            url += f"?key={key}"
            tell(f"To correct pages as you read them, open {url}")
        if open_browser:
            click.launch(url)

    with suppress(KeyboardInterrupt):
        current_wiki().serve(port=port, public=public, key=key, ready=ready)
