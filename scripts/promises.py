"""Add today's public interface to tests/project/promised.txt. Run it before a release; it never removes a line."""

import asyncio
import inspect
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import pkmwiki
from pkmwiki import importers, model
from pkmwiki.cli import main
from pkmwiki.mcp.server import make_server

REPOSITORY = Path(__file__).resolve().parents[1]
PROMISED = REPOSITORY / "tests/project/promised.txt"


def _commands(command: click.Command, name: str) -> Iterator[str]:
    yield f"command {name}"
    for option in command.params:
        yield from (f"command {name} {flag}" for flag in option.opts if flag.startswith("-"))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for child in command.list_commands(context):
            yield from _commands(command.get_command(context, child) or command, f"{name} {child}")


def _python() -> Iterator[str]:
    yield from (f"python {module.__name__}.{name}" for module in (pkmwiki, importers) for name in module.__all__)
    for record in (model.Conversation, model.Message, model.ToolCall, model.Skipped):
        yield from (f"python {record.__name__}.{field}" for field in record._fields)
    for name, method in inspect.getmembers(pkmwiki.Wiki, inspect.isfunction):
        if name == "__init__" or not name.startswith("_"):
            yield from (f"python Wiki.{name}({argument})" for argument in inspect.signature(method).parameters)


def _keys(value: Any, name: str) -> Iterator[str]:
    for item in value if isinstance(value, list) else [value]:
        for key, inner in item.items() if isinstance(item, dict) else ():
            yield f"json {name}.{key}"
            yield from _keys(inner, f"{name}.{key}") if isinstance(inner, list) else ()


def _on_a_wiki(root: Path) -> Iterator[str]:
    wiki = pkmwiki.Wiki(root)
    results = {
        "consolidate": wiki.consolidate(REPOSITORY / "examples"),
        **{f"list {what}": wiki.list(what) for what in ("claims", "entities", "playbooks", "conversations", "topics")},
        "recent": wiki.recent(),
        "related": wiki.related("me"),
        "ask": wiki.ask("How do I feed a sourdough starter?"),
        "remember": wiki.remember("I keep bees."),
        "search": wiki.search("bees", type="claim"),
        "context": wiki.context("bees"),
        "why": wiki.why("keep bees"),
        "read": wiki.read("me"),
        "correct": wiki.correct("keep bees", "I keep wasps."),
        "log": wiki.log(),
        "undo": wiki.undo(),
        "status": wiki.status(),
        "reset": wiki.reset(),
        "build": wiki.build(),
        "forget": wiki.forget("keep bees"),
    }
    (root / "content/notes/broken.md").write_text("[[nowhere]]")
    for name, result in (results | {"check": wiki.check()}).items():
        yield from _keys(json.loads(json.dumps(result)), name)
    for tool in asyncio.run(make_server(root).list_tools()):
        yield f"mcp {tool.name}"
        yield from (f"mcp {tool.name}({argument})" for argument in tool.input_schema.get("properties", ()))


def interface() -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        return {*_commands(main, "pkmwiki"), *_python(), *_on_a_wiki(Path(folder, "wiki"))}


if __name__ == "__main__":
    earlier = PROMISED.read_text("utf-8").splitlines() if PROMISED.exists() else []
    PROMISED.write_text("".join(f"{line}\n" for line in sorted({*earlier, *interface()})), "utf-8")
