"""Read a log as the commands that were run and the files that were changed, in order."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pkmwiki.model import Conversation
from pkmwiki.toolcalls import background, calls, folders, syntax
from pkmwiki.toolcalls.calls import Exchange
from pkmwiki.toolcalls.operations import Operation, operations
from pkmwiki.toolcalls.wordlists import listed, words

_PATCHED_FILE = re.compile(r"^\*\*\* (?:Add|Update|Delete) File: (.+)", re.MULTILINE)
_ADDED_LINE = re.compile(r"^\+(?!\+\+)(.*)", re.MULTILINE)


class Action(NamedTuple):
    asked: int  # the positions of the call's message, and of the message that says how it ended
    answered: int
    command: str = ""  # empty for an edit
    failed: bool = False
    folder: str = ""  # where the command started, relative to the session's folder
    files: tuple[str, ...] = ()  # that an edit changed
    added: tuple[str, ...] = ()  # the lines that it put in place of others


def actions_of(conversation: Conversation) -> list[Action]:
    """A call that was refused or stopped did nothing, and is left out, as is an edit that did not apply."""
    exchanges = list(calls.exchanges(conversation))
    endings = background.endings(conversation, exchanges)
    found = []
    for exchange, place in zip(exchanges, folders.places(conversation, exchanges), strict=True):
        reports = endings.get(exchange, [exchange.answered])
        if reports and not calls.was_refused(conversation.messages[exchange.answered].text):
            found += [action._replace(folder=place.start) for action in _action(conversation, exchange, reports)]
    return sorted(found)


def project_operations(conversation: Conversation, action: Action) -> Iterator[Operation]:
    """The parts of a command that ran in the project, each with its folder from the project's."""
    for part in operations(action.command):
        if (folder := folders.resolved(conversation, action.folder, part.folder)) is not None:
            yield part._replace(text=part.text if folder else folders.portable(conversation, part.text), folder=folder)


def _action(conversation: Conversation, exchange: Exchange, reports: list[int]) -> Iterator[Action]:
    messages, arguments = conversation.messages, calls.arguments_of(exchange.call)
    command, _ = calls.command_of(exchange.call)
    is_edit = bool(words("edit_tools").intersection(calls.name_words(exchange.call))) and not (
        words("own_tools").intersection(calls.name_words(exchange.call)) or arguments.get("command") == "view"
    )
    if is_edit or "*** Begin Patch" in command:
        if not messages[exchange.answered].is_error:
            paths, added = changes(arguments or {"input": exchange.call.arguments}, command)
            files = tuple(filter(None, (folders.inside(conversation, path) for path in paths)))
            yield Action(exchange.asked, exchange.answered, files=files, added=added)
    elif command:
        bad = [n for n in reports if calls.failed(messages[n].text, messages[n].is_error, command, conversation.source)]
        failed = bool(bad) or background.says_failed(messages[reports[-1]].text)
        # Some agents write files with `cat > FILE <<EOF`.
        written = [
            one.writes.strip("\"'") for one in syntax.parse(command).commands if one.writes and one.words[0] == "cat"
        ]
        if files := tuple(filter(None, (folders.inside(conversation, path) for path in written if not failed))):
            yield Action(exchange.asked, exchange.answered, files=files)
        yield Action(exchange.asked, bad[0] if bad else reports[-1], command, failed)


def changes(arguments: dict[str, Any], command: str) -> tuple[list[str], tuple[str, ...]]:
    """The paths that an edit tool's call or a patch changes, and the lines that it adds."""
    texts = {key: value for key, value in arguments.items() if isinstance(value, str)}
    patch = next((text for text in (command, *texts.values()) if "*** Begin Patch" in text), "")
    if patch:
        paths, added = _PATCHED_FILE.findall(patch), _ADDED_LINE.findall(patch)
    else:
        paths = [texts[key] for key in listed("path_keys") if key in texts][:1]
        old = {line.strip() for line in texts.get("old_string", texts.get("old_str", "")).splitlines()}
        added = [
            line for line in texts.get("new_string", texts.get("new_str", "")).splitlines() if line.strip() not in old
        ]
    return [path.strip() for path in paths], tuple(line.strip() for line in added if line.strip())
