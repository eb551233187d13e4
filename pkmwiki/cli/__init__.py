"""The `pkmwiki` command. A command's module loads only when it is used."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from pkmwiki.cli.common import current_wiki, plain, tell, wiki_option
from pkmwiki.errors import ArgumentError, PkmwikiError

# For each heading in --help, its commands and their modules.
SECTIONS = {
    "Bring chats in": {"consolidate": "consolidate", "enrich": "enrich", "init": "site", "encoder": "encoder"},
    "Look": {"search": "search", "read": "browse", "why": "browse", "list": "browse", "status": "browse"}
    | {"recent": "recent", "ask": "ask"},
    "Work with agents": {"connect": "connect"}
    | dict.fromkeys(("remember", "context", "cite", "promote", "chat", "export"), "agents")
    | dict.fromkeys(("mcp", "hook"), "serving"),
    "Correct": dict.fromkeys(("edit", "correct", "retract", "reject", "merge", "split"), "editing")
    | dict.fromkeys(("rename", "file", "hide"), "editing")
    | {"review": "review"},
    "Go back": dict.fromkeys(("log", "undo", "restore", "reset", "forget"), "history"),
    "Check and browse": {
        "check": "check",
        "ontology": "check",
        "rejected": "model_options",
        "build": "site",
        "serve": "site",
    },
}
_MODULES = {name: module for commands in SECTIONS.values() for name, module in commands.items()}

# After these, a site that was built earlier may show what no longer holds.
_CHECKS_SITES = {
    *SECTIONS["Correct"],
    *SECTIONS["Go back"],
    "consolidate",
    "enrich",
    "remember",
    "promote",
    "chat",
    "status",
}


class _Commands(click.Group):
    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        if args is None and sys.getfilesystemencoding() == "ascii":
            # Under LC_ALL=C, arguments and file names are UTF-8 all the same, but Python must be told so as it starts.
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
        if args is None:  # the process is ours
            gc.set_threshold(50_000)  # by default, the collector takes a tenth of an import and finds little
        return super().main(args, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        members = vars(import_module(f"pkmwiki.cli.{_MODULES[cmd_name]}")).values()
        return next(member for member in members if isinstance(member, click.Command) and member.name == cmd_name)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in _MODULES and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            guesses = "".join(f" Did you mean {guess!r}?" for guess in get_close_matches(args[0], _MODULES, 1))
            ctx.fail(f"No such command {args[0]!r}.{guesses}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in SECTIONS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(11), c.get_short_help_str(64)) for name, c in commands.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            for site in current_wiki()._stale_sites() if ctx.invoked_subcommand in _CHECKS_SITES else ():
                tell(f"The site in {site} is out of date. Run the `pkmwiki build` that made it again.")
            return result
        except ArgumentError as error:
            raise click.UsageError(plain(str(error))) from error
        except PkmwikiError as error:
            raise click.ClickException(plain(str(error))) from error
        except BrokenPipeError:
            raise  # click ends quietly, as `pkmwiki list claims | head` expects
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(plain(f"{where}{error.strerror or error}")) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="pkmwiki", message="pkmwiki %(version)s")
@wiki_option
def main() -> None:
    """Turn your AI chats into a personal wiki where every claim shows the words it came from.

    Start with: pkmwiki consolidate EXPORT.zip --open
    """
    atexit.register(gc.freeze)  # spares a last walk over every record, just before the process ends
