"""Write docs/commands.md from the commands' own help."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from pkmwiki.cli import main as pkmwiki

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
HEAD = """\
# Commands

This is what `--help` prints for each command. `python scripts/commands.py` writes the page, so change the help instead.

Results go to stdout, and progress and messages to stderr. The exit status is 0 when done, 1 when problems were found,
an input was unreadable or a write was refused, and 2 for wrong usage.
"""


def walk(command: click.Command = pkmwiki, parent: click.Context | None = None) -> Iterator[click.Context]:
    """A command and all those under it that help shows, at a width that does not depend on the terminal."""
    name = command.name if parent else "pkmwiki"
    context = click.Context(command, parent, name, terminal_width=100, **command.context_settings)
    yield context
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            if (child := command.get_command(context, name)) and not child.hidden:
                yield from walk(child, context)


def render() -> str:
    sections = (f"## {context.command_path}\n\n```text\n{context.get_help()}\n```\n" for context in walk())
    return "\n".join([HEAD, *sections])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and exit 1 if the page is out of date")
    if not parser.parse_args().check:
        PAGE.write_text(render(), "utf-8", newline="\n")
    elif PAGE.read_text("utf-8") != render():
        sys.exit("docs/commands.md is out of date. Run: python scripts/commands.py")


if __name__ == "__main__":
    main()
