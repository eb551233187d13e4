"""Aider's `.aider.chat.history.md`, which holds every chat that was had in a project."""

import re
from collections.abc import Iterator
from itertools import groupby

from pkmwiki.importers import coding
from pkmwiki.importers.export import Export, Importer
from pkmwiki.model import Conversation, Message

_FILE_NAME = ".aider.chat.history.md"
_START = re.compile(r"^#\saider\schat\sstarted\sat\s(.*)", re.MULTILINE)
_LINE_BREAK = "  "  # Aider ends its own lines with it, which tells them from a reply's headings and quotes
_SHELL = re.compile(r"(?:!|/(?:run|test) |/(?=git ))\s*(\S.*)", re.DOTALL)
_REQUEST = re.compile(r"/(?:ask|code|architect|help|context)\s+(?=\S)")
_COMMAND = re.compile(r"/[a-z-]+(?:\s|$)|<blank>$")
_GENERATED = ("# Fix any errors below", "I ran this command:")
_EDITED = re.compile(r"^Applied edit to (.+)", re.MULTILINE)
_RUNNING = re.compile(r"^Running (.+)", re.MULTILINE)
_FOLDER = re.compile(r"^> Git working dir: (.+)", re.MULTILINE)


def _recognises(export: Export) -> bool:
    """A chat about Aider may quote one opening line, but does not start with it."""
    head = export.head.replace("\r", "\n").lstrip()
    return export.path.name == _FILE_NAME or bool(_START.match(head)) or len(_START.findall(head)) > 2


def _read(export: Export) -> Iterator[Conversation]:
    text = export.text()
    is_trimmed = f"{_LINE_BREAK}\n" not in text  # by an editor
    pieces = ["", *_START.split(text)]
    # Aider names its folder only when it was started in a subfolder, and a history belongs to one project.
    usual = max(sorted(set(folders := _FOLDER.findall(text))), key=folders.count, default="")
    for started, body in zip(pieces[::2], pieces[1::2], strict=True):
        messages = list(_messages(body, is_trimmed))
        if any(
            message.role != "system" and not message.origin and (message.text or message.tool_calls)
            for message in messages
        ):
            named = next(iter(_FOLDER.findall(body)), usual)
            folder = str(export.path.parent) if export.path.name == _FILE_NAME else named.strip()
            yield Conversation("", "aider", started_at=export.time(started), messages=tuple(messages), folder=folder)
        elif started or body.strip():
            export.skip("session in which nothing was asked")


def _lines(body: str, is_trimmed: bool) -> Iterator[tuple[str, str]]:
    """Each line without its mark, and who wrote it: the user, the assistant or the system.

    With `is_trimmed`, an editor has removed the spaces that end Aider's own lines, so their order must tell.
    """
    last = "system"
    in_output = False  # of the app, which marks only the first of its lines
    for line in body.split("\n"):
        is_own = line.endswith(_LINE_BREAK) or is_trimmed
        mark, _, rest = line.replace("\xa0", " ", 1).partition(" ")
        if mark == "####" and is_own and not (is_trimmed and last == "assistant"):
            last, in_output, line = "user", False, rest
        elif mark == ">" and (is_own or last != "assistant"):
            last, in_output, line = "system", is_trimmed or not is_own, rest
        elif in_output:
            in_output = bool(line) if is_trimmed else not is_own
        elif line.strip():
            last = "assistant"
        elif last == "user":  # between two prompts
            last = "system"
        yield last, line if last == "assistant" else line.rstrip()


def _messages(body: str, is_trimmed: bool) -> Iterator[Message]:
    running = None
    for role, lines in groupby(_lines(body, is_trimmed), key=lambda pair: pair[0]):
        text = "\n".join(line for _, line in lines).strip()
        if role == "user":
            if shell := _SHELL.fullmatch(text):
                running = coding.call("", "bash", {"command": shell[1]})
                yield Message("", "user", "", tool_calls=(running,))
                continue
            request = _REQUEST.match(text)
            is_typed = request or not (_COMMAND.match(text) or text.startswith(_GENERATED))
            yield Message("", role, text[request.end() if request else 0 :], origin="" if is_typed else "injected")
        elif role == "assistant":
            yield Message("", role, text)
        elif running and text:
            yield coding.result(running, text, None)
        else:
            yield from _notices(text)
        running = None


def _notices(text: str) -> Iterator[Message]:
    yield Message("", "system", text)
    for path in _EDITED.findall(text):
        yield coding.asking(call := coding.call("", "edit_file", {"file_path": path}), None)
        yield coding.result(call, "", None)
    for command in _RUNNING.findall(text):  # its output is not logged
        yield coding.asking(coding.call("", "bash", {"command": command}), None)


IMPORTER = Importer("aider", _recognises, _read)
