"""What the importers of coding tools share: one spelling for commands and edits, and finding a log's folder."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pkmwiki.importers.fields import as_json, from_json, integer, string
from pkmwiki.model import Message, ToolCall
from pkmwiki.projects.repository import holds_projects

# The spellings on the right are those that `toolcalls` knows.
_ARGUMENTS = {
    **dict.fromkeys(("filePath", "targetFile", "relativeWorkspacePath"), "file_path"),
    **dict.fromkeys(("oldString", "old_text", "old_str"), "old_string"),
    **dict.fromkeys(("newString", "new_text", "new_str"), "new_string"),
}
_TOOLS = {"create_file": "write_file", "create": "write_file", "apply_diff": "apply_patch"}
_EDIT_TOOL = re.compile(r"(?!.*todo).*(?:edit|write|patch|replace)", re.IGNORECASE)
_NOT_IN_SLUG = re.compile(r"[^a-z0-9]+")


def call(call_id: Any, name: Any, arguments: Any) -> ToolCall:
    named = {_ARGUMENTS.get(key, key): value for key, value in from_json(arguments).items()}
    return ToolCall(string(call_id), _TOOLS.get(string(name), string(name)), as_json(named or arguments))


def is_edit(tool_call: ToolCall) -> bool:
    return bool(_EDIT_TOOL.match(tool_call.name))


def asking(tool_call: ToolCall, at: str | None) -> Message:
    return Message("", "assistant", "", at, tool_calls=(tool_call,))


def result(tool_call: ToolCall, output: str, at: str | None, *, failed: bool = False, exit_code: Any = None) -> Message:
    """An exit code goes into the text, where a reader and `toolcalls` both look for it."""
    if (code := integer(exit_code)) is not None:
        output, failed = f"Exit code: {code}\n{output}".strip(), code != 0
    return Message("", "tool", output, at, tool_call.name, (), tool_call.id, failed)


def as_subagents(messages: Iterable[Message]) -> list[Message]:
    """In a subagent's log the "user" is the agent that started it."""
    return [m._replace(origin=m.origin or "injected") if m.role == "user" else m for m in messages]


def path_of(uri: Any) -> str:
    """The path in an editor's `file://` or remote URI. A plain path stays as it is."""
    found = re.fullmatch(r"[a-z-]{2,}://[^/]*(/.*)", string(uri))
    return re.sub(r"^/(?=[A-Za-z]:)", "", unquote(found[1])) if found else string(uri)


def folder_of_slug(slug: str, paths: Iterable[str] = ()) -> str:
    """The folder that an app named `home-ada-bee-hive` after. `paths` are those seen in its logs.

    A hyphen may stand for a slash, so without a path or the folder itself to go by, the answer is a guess.
    """
    wanted = _slug(slug)
    for path in paths:
        parts = path.replace("\\", "/").split("/")
        for folder in ("/".join(parts[:length]) for length in range(2, min(len(parts), 30) + 1)):
            if _slug(folder) == wanted:
                return folder
    words = [word for word in slug.split("-") if word]
    root = f"{words.pop(0)}:" if words and len(words[0]) == 1 else ""
    if found := _on_disk(Path(f"{root}/"), _slug("-".join(words))):
        return found.as_posix()
    holder = max((n for n in range(len(words)) if holds_projects("/".join((root, *words[:n])))), default=0)
    return "/".join((root, *words[:holder], "-".join(words[holder:])))


def _slug(path: str) -> str:
    return _NOT_IN_SLUG.sub("-", path.lower()).strip("-")


def _on_disk(folder: Path, rest: str) -> Path | None:
    if not rest:
        return folder
    with suppress(OSError):
        for name in sorted(os.listdir(folder)):
            fits = _slug(name) and f"{rest}-".startswith(f"{_slug(name)}-")
            if fits and (folder / name).is_dir() and (found := _on_disk(folder / name, rest[len(_slug(name)) + 1 :])):
                return found
    return None
