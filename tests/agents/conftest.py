"""Every person and project in these tests is made up."""

import json
from itertools import count

import pytest
from click.testing import CliRunner

from pkmwiki import Wiki
from pkmwiki.cli import main


@pytest.fixture
def wiki(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    wiki.init()
    return wiki


@pytest.fixture
def within(wiki):
    return lambda *scopes, **options: Wiki(wiki.root, scopes=scopes, **options)


@pytest.fixture
def export_of(tmp_path):
    """Write a chat in the plain format. A text is a user's message."""
    numbers = count(1)

    def write(*messages, at="2026-03-14T09:00:00Z", **fields):
        name = f"c{next(numbers)}"
        turns = [{"role": "user", "content": one} if isinstance(one, str) else one for one in messages]
        turns = [{"id": f"m{number}", **turn} for number, turn in enumerate(turns, 1)]
        path = tmp_path / f"{name}.jsonl"
        path.write_text(json.dumps({"id": name, "created_at": at, "messages": turns, **fields}), "utf-8")
        return path

    return write


@pytest.fixture
def say(wiki, export_of):
    return lambda *messages, **fields: wiki.consolidate(export_of(*messages, **fields))


@pytest.fixture
def statuses(wiki):
    return lambda: {claim["text"]: claim["status"] for claim in wiki.list("claims")}


@pytest.fixture
def setting(wiki):
    return lambda line: (wiki.root / "pkmwiki.yaml").write_text(f"format: 1\n{line}\n")


@pytest.fixture
def cli(wiki):
    return lambda *words, **options: CliRunner().invoke(main, ["--wiki", str(wiki.root), *map(str, words)], **options)


@pytest.fixture
def files_holding(wiki):
    def find(word):
        files = (path for path in wiki.root.rglob("*") if path.is_file())
        return [path.relative_to(wiki.root).as_posix() for path in files if word.encode() in path.read_bytes().lower()]

    return find


@pytest.fixture
def deploy():
    """A chat in which a procedure works."""

    def chat(goal="Deploy the app to staging", commands=("make build", "make push", "make restart")):
        turns = [goal]
        for number, command in enumerate(commands):
            function = {"name": "bash", "arguments": json.dumps({"command": command})}
            call = {"id": f"t{number}", "type": "function", "function": function}
            turns.append({"role": "assistant", "content": "", "tool_calls": [call]})
            turns.append({"role": "tool", "tool_call_id": f"t{number}", "content": "ok"})
        return [*turns, {"role": "assistant", "content": "Done."}, "That worked, thanks!"]

    return chat
