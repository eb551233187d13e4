"""Made-up chats, and short ways to drive a wiki. Everyone in the tests is made up."""

import json
import shutil
import subprocess
from pathlib import Path

from click.testing import CliRunner

from pkmwiki import Wiki
from pkmwiki.cli import main

REPOSITORY = Path(__file__).resolve().parents[1]


def chat(name, day, *texts, title=None):
    """A chat on a day of 2025, such as "03-14". A text is the user's unless it is a whole message."""
    messages = [text if isinstance(text, dict) else {"role": "user", "content": text} for text in texts]
    numbered = [{"id": f"m{number}", **message} for number, message in enumerate(messages)]
    return {"id": name, "title": title or f"Chat {name}", "created_at": f"2025-{day}T09:00:00Z", "messages": numbered}


def reply(text):
    return {"role": "assistant", "content": text}


def tool_run(command, result="done"):
    function = {"name": "bash", "arguments": json.dumps({"command": command})}
    call_id = f"t{len(command)}"
    return [
        {"role": "assistant", "content": "", "tool_calls": [{"id": call_id, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": call_id, "content": result},
    ]


TURKU = chat("turku", "03-01", "I live in Turku.", reply("Turku has a fine river."))
GHENT = chat("ghent", "06-01", "I moved to Ghent.")
SISTER = chat("sister", "04-01", "My sister Mira lives in Lisbon.", "My favorite tea is genmaicha.")
PORT = chat("port", "05-01", "The production database listens on port 5432.")
DEPLOY = chat(
    "deploy",
    "07-01",
    "deploy the api to staging",
    *tool_run("docker build -t api ."),
    *tool_run("docker push api"),
    *tool_run("helm upgrade api ./chart -n staging"),
    reply("Staging is updated."),
)


def export(folder, *chats, name="export.jsonl"):
    path = Path(folder) / name
    path.write_text("".join(json.dumps(one) + "\n" for one in chats), "utf-8")
    return path


def take(wiki, *chats, **options):
    return wiki.consolidate(export(wiki.root.parent, *chats), **options)


def cli(wiki, *arguments, code=0, **options):
    result = CliRunner().invoke(
        main, ["--wiki", str(wiki.root), *map(str, arguments)], catch_exceptions=False, **options
    )
    assert result.exit_code == code, result.output
    return result


def statuses(wiki):
    return {claim["text"]: claim["status"] for claim in wiki.list("claims")}


def knowledge(wiki):
    """What must not depend on how a wiki came to be."""
    return sorted(json.dumps({**claim, "path": None}, sort_keys=True) for claim in wiki.list("claims"))


def page(wiki, name):
    return wiki.root / wiki.read(name)["path"]


def change(path, old, new):
    text = path.read_bytes().decode()
    assert old in text
    path.write_bytes(text.replace(old, new, 1).encode())


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


def bullet(path, words):
    return next(line for line in path.read_text("utf-8").splitlines(True) if line.startswith("- ") and words in line)


def contents(wiki, folder="content"):
    files = (path for path in (wiki.root / folder).rglob("*") if path.is_file())
    return {path.relative_to(wiki.root).as_posix(): path.read_bytes() for path in files}


def errors(wiki):
    return [problem for problem in wiki.check() if problem["severity"] == "error"]


def clone(wiki, name="clone"):
    """What `git clone` gives: the pages, with no journal and no cache."""
    target = wiki.root.parent / name
    shutil.copytree(wiki.root, target, ignore=shutil.ignore_patterns(".pkmwiki"))
    return Wiki(target)


def git(folder, *arguments, check=True):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"]
    return subprocess.run(
        ["git", *identity, *map(str, arguments)], cwd=folder, capture_output=True, text=True, check=check
    )
