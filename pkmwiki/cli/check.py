"""`pkmwiki check` and `pkmwiki ontology`."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from pkmwiki.cli.common import (
    common_options,
    counted,
    current_wiki,
    dim,
    plain,
    show,
    show_json,
    styled,
    tell,
    wiki_option,
)


@click.command()
@common_options
def check(as_json: bool) -> None:
    """Check quotes, links, frontmatter and the ontology.

    It changes no page, and exits with 1 if it finds an error.
    """
    wiki = current_wiki()
    problems = wiki.check()
    errors = sum(problem["severity"] == "error" for problem in problems)
    if as_json:
        show_json(problems)
    else:
        for problem in problems:
            severity = styled(problem["severity"], fg="red" if problem["severity"] == "error" else "yellow")
            show(f"{plain(problem['path'])}:{problem['line']}: {severity}: {plain(problem['message'])}")
            if os.environ.get("GITHUB_ACTIONS"):
                show(_annotation(problem, wiki.root))
        tell(
            f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}." if problems else "No problems."
        )
    if errors:
        sys.exit(1)


def _annotation(problem: dict[str, Any], root: Path) -> str:
    def escaped(text: str, special: str) -> str:
        return "".join(f"%{ord(letter):02X}" if letter in special else letter for letter in plain(text))

    path = os.path.relpath(root / problem["path"], os.environ.get("GITHUB_WORKSPACE", root))
    file, message = escaped(path, "%\n:,"), escaped(problem["message"], "%\n")
    return f"::{problem['severity']} file={file},line={problem['line']}::{message}"


@click.group()
@wiki_option
def ontology() -> None:
    """Grow the wiki's ontology."""


@ontology.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--apply", "applies", is_flag=True, help="Try each on the wiki, and add those that do no harm.")
@common_options
def suggest(names: tuple[str, ...], applies: bool, as_json: bool) -> None:
    """List recurring properties, and a model's proposals, that the ontology lacks."""
    if applies:
        _show_applied(current_wiki().extend_ontology(*names), as_json)
        return
    suggestions = [one for one in current_wiki().suggest_properties() if not names or one["name"] in names]
    if as_json:
        show_json(suggestions)
        return
    for item in suggestions:
        show(f"{styled(item['name'], bold=True)}, in {counted(item['count'], 'claim')}")
        for example in item["examples"]:
            show(dim(f"  {example}"))
        show(f"\n{plain(item['yaml'].rstrip())}\n")
    tell("`pkmwiki ontology suggest --apply [NAME]...` adds them." if suggestions else "Nothing to suggest.")


def _show_applied(results: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        show_json(results)
        return
    for result in results:
        added = f"added, and it reads {counted(len(result['claims']), 'claim')}"
        show(plain(f"{result['name']}: {added if result['applied'] else 'not added, as ' + result['cause']}"))
    if not results:
        tell("Nothing to suggest.")
