"""Made-up logs of a coding agent."""

import json
from itertools import count

from pkmwiki import Wiki

_calls = count()


def user(text):
    return [{"role": "user", "content": text}]


def says(text):
    return [{"role": "assistant", "content": text}]


def _call(name, arguments, output, failed):
    key = f"t{next(_calls)}"
    call = {"id": key, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": "", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": key, "content": output, "is_error": failed},
    ]


def runs(command, output="ok"):
    return _call("bash", {"command": command}, output, False)


def fails(command, output):
    return _call("bash", {"command": command}, output, True)


def edits(path, new="x = 2"):
    return _call("edit", {"file_path": path, "old_string": "x = 1", "new_string": new}, "Edited.", False)


def log(day, *parts, folder="/home/kim/code/shop", **fields):
    """A session on a day of March 2026."""
    messages = [{"id": f"m{n}", **message} for n, message in enumerate(m for part in parts for m in part)]
    return {
        "id": f"s{day}",
        "created_at": f"2026-03-{day:02}T09:00:00Z",
        "folder": str(folder),
        "messages": messages,
    } | fields


def briefing(wiki, folder, query=""):
    return Wiki(wiki.root, project=folder).context(query)["text"]


def repository(folder, remote=""):
    """As much of a repository as git writes on `init`."""
    (folder / ".git").mkdir(parents=True)
    (folder / ".git" / "HEAD").write_text("ref: refs/heads/main\n")
    (folder / ".git" / "config").write_text(f'[remote "origin"]\n\turl = {remote}\n' if remote else "[core]\n")
    return folder


def worktree(main, folder):
    private = main / ".git" / "worktrees" / folder.name
    private.mkdir(parents=True)
    (private / "commondir").write_text("../..\n")
    folder.mkdir()
    (folder / ".git").write_text(f"gitdir: {private}\n")
    return folder
