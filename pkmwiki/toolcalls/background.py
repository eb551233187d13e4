"""Follow a command that outlived its call to the later messages that say how it ended."""

import re
from collections.abc import Sequence

from pkmwiki.model import Conversation
from pkmwiki.toolcalls import calls
from pkmwiki.toolcalls.calls import Exchange
from pkmwiki.toolcalls.wordlists import entry, listed, words

_OPENING = 600  # a harness puts its own lines first
_NOTIFIED = re.compile(r"<(?:task|shell)-id>([\w-]+)<")
_STATUS = re.compile(r"<status>(\w+)</status>")
_EXITED = re.compile(r"^Process exited with code ", re.MULTILINE)
_INTERRUPT = "\x03"


def says_failed(report: str) -> bool:
    return _status(report) == "failed"


def _status(report: str) -> str:
    found = _STATUS.search(report, 0, _OPENING)
    return found[1] if found else "completed" if _EXITED.search(report, 0, _OPENING) else "running"


def endings(conversation: Conversation, exchanges: Sequence[Exchange]) -> dict[Exchange, list[int]]:
    """For each such command, the positions of the messages to judge it by. There are none if it was stopped."""
    messages = conversation.messages
    events: dict[int, Exchange | None] = {exchange.answered: exchange for exchange in exchanges}
    events |= {n: None for n, message in enumerate(messages) if message.role == "system"}
    reports: dict[Exchange, list[int]] = {}
    running: dict[str, Exchange] = {}
    for position, exchange in sorted(events.items()):
        text = messages[position].text
        if exchange and calls.command_of(exchange.call)[0]:
            if started := re.search(entry("still_running"), text[:_OPENING], re.MULTILINE):
                running[started[1]], reports[exchange] = exchange, [position]
        elif (handle := _handle(exchange, text)) in running:
            status = _status(text)
            if status == "killed" or (exchange and _stops(exchange)):
                reports[running.pop(handle)] = []
            elif status == "completed" and not calls.failed(text, False, ""):
                reports[running.pop(handle)] = [position]  # errors on the way did not matter
            elif status != "running":
                reports[running.pop(handle)].append(position)
            elif not messages[position].is_error:  # else it is the asking that failed
                reports[running[handle]].append(position)
    return reports


def _handle(exchange: Exchange | None, text: str) -> str:
    if exchange is None:
        found = _NOTIFIED.search(text, 0, _OPENING)
        return found[1] if found else ""
    arguments = calls.arguments_of(exchange.call)
    return next((str(arguments[key]) for key in listed("handle_keys") if key in arguments), "")


def _stops(exchange: Exchange) -> bool:
    typed = calls.arguments_of(exchange.call).get("chars")
    return _INTERRUPT in str(typed) or not words("stopping_tools").isdisjoint(calls.name_words(exchange.call))
