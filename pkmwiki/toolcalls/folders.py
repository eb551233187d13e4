"""Work out the folder that each command ran in, and make a step say so."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pkmwiki.model import Conversation, Step
from pkmwiki.toolcalls import calls, shell
from pkmwiki.toolcalls.calls import Exchange
from pkmwiki.toolcalls.wordlists import entry, listed, words

_ABSOLUTE = re.compile(r"[/~]|[A-Za-z]:")
_OWN_FOLDER = re.compile(r"cd [\"']?[/~]")
_MANY_COMMANDS = re.compile(r"[;\n#]|\|\||(?<![&>])&(?![&>])")


class Place(NamedTuple):
    """Folders are relative to the session's, which is the empty string, or else absolute."""

    start: str = ""
    end: str = ""  # where a shell that lives on is left
    is_windows: bool = False


def places(conversation: Conversation, exchanges: Sequence[Exchange]) -> Iterator[Place]:
    commands = [calls.command_of(exchange.call)[0] for exchange in exchanges]
    given = [_given(exchange) if command else "" for exchange, command in zip(exchanges, commands, strict=True)]
    lives_on = conversation.source in words("lasting_shells")
    moves = [_moves(command) if lives_on else [] for command in commands]
    root = _root([*given, *(target for targets in moves for target in targets)], conversation.project)
    here = ""
    for exchange, command, folder, targets in zip(exchanges, commands, given, moves, strict=True):
        start = end = _joined(here, folder, root) if command else ""
        output = conversation.messages[exchange.answered].text
        if targets and not re.search(entry("stayed"), output[:300] + output[-300:]):
            # A second `cd web` that works shows that the shell had gone back.
            end = "" if targets[0].rstrip("/") == start else start
            for target in targets:
                end = _joined(end, target, root)
            here = end
        yield Place(start, end, folder[1:2] == ":")


def _given(exchange: Exchange) -> str:
    arguments = calls.arguments_of(exchange.call)
    folder = next((value for key in listed("folder_keys") if isinstance(value := arguments.get(key), str)), "")
    return folder.strip().replace("\\", "/")


def _moves(command: str) -> list[str]:
    if "cd " not in command or "(cd " in command:
        return []
    return [" ".join(part[1:]).strip("\"'") or "~" for part in shell.simple_commands(command) if part[0] == "cd"]


def _root(folders: Sequence[str], project: str) -> str:
    """A conversation knows only the name of its folder, so the path is the first one seen that ends in it."""
    for folder in folders:
        if project and _ABSOLUTE.match(folder) and (at := f"{folder}/".lower().find(f"/{project.lower()}/")) >= 0:
            return folder[: at + len(project) + 1]
    return ""


def _joined(here: str, target: str, root: str) -> str:
    if target == "-" or target.startswith("$("):  # nearly always the way back
        return ""
    path = posixpath.normpath(target if _ABSOLUTE.match(target) else posixpath.join(here, target))
    if root and f"{path}/".startswith(f"{root}/"):
        return path[len(root) + 1 :]
    return "" if path == "." else path


def located(step: Step, place: Place, here: str = "") -> Step:
    """The step for a reader whose shell is at `here`. Its evidence still quotes the bare command."""
    if not step.command or place.start == here or _OWN_FOLDER.match(step.command):
        return step
    path = place.start
    if here and not _ABSOLUTE.match(path) and not _ABSOLUTE.match(here) and not here.startswith(".."):
        path = posixpath.relpath(f"/{path}", f"/{here}")
    if not path:
        return step._replace(text=f"{step.text} (in the project's folder)")
    quoted = "~/" + shlex.quote(path[2:]) if path.startswith("~/") else path if path == "~" else shlex.quote(path)
    if place.is_windows:
        command = f"Push-Location {quoted} -ErrorAction Stop; {step.command}; Pop-Location"
    elif place.end != place.start:
        command = f"cd {quoted} && {step.command}"
    elif _MANY_COMMANDS.search(step.command):
        command = f"(cd {quoted} || exit\n{step.command}\n)"
    else:  # a subshell, so that the next step starts where it should
        command = f"(cd {quoted} && {step.command})"
    return step._replace(text=f"{step.text} (in {place.start or path})", command=command)


def inside(conversation: Conversation, path: str) -> str:
    """A file's path from the project's folder. Empty for a file elsewhere, such as an agent's plan or scratch file."""
    path = path.replace("\\", "/")
    if not _ABSOLUTE.match(path):
        return posixpath.normpath(path)
    if not conversation.project:
        return path
    roots = (conversation.folder, _root([path], conversation.project))
    return next((path[len(root) + 1 :] for root in roots if root and path.startswith(f"{root}/")), "")


def resolved(conversation: Conversation, start: str, target: str) -> str | None:
    """Where a `cd` leads from `start`, as a path from the project's folder. None for a folder outside it."""
    path = posixpath.normpath(posixpath.join("" if start == target.rstrip("/") else start, target))
    if _ABSOLUTE.match(target):
        path = posixpath.normpath(inside(conversation, f"{target}/.") or "..")
    return None if _ABSOLUTE.match(path) or path.startswith(("$", "..")) else "" if path == "." else path


def portable(conversation: Conversation, command: str) -> str:
    """A command without the project's own path, which is another one in each clone."""
    root = _root(re.findall(r"(?<![\w.:/~])/[^\s\"']+", command), conversation.project)
    if not root:
        return command
    whole = rf"[\"']?{re.escape(root)}/?[\"']?"
    command = re.sub(rf"^cd {whole} *(?:&&|;) *|(?<=git) -C {whole}(?= )", "", command)
    # After a `cd` into a subfolder, a path from the root would mean something else.
    most = 1 if command.startswith("cd ") else -1
    return command.replace(f"{root}/", "", most)
