"""Read each tool call as an attempt at a step."""

import json
from typing import Any, NamedTuple

from pkmwiki.extraction.evidence import cite
from pkmwiki.model import Conversation, Step
from pkmwiki.toolcalls import background, calls, shell
from pkmwiki.toolcalls.actions import changes
from pkmwiki.toolcalls.calls import Exchange
from pkmwiki.toolcalls.folders import Place, inside, places
from pkmwiki.toolcalls.shell import Weight
from pkmwiki.toolcalls.wordlists import words

_LONGEST_LINE = 100
_SOON = 6  # calls within which a correction follows


class Attempt(NamedTuple):
    """A step that was tried or advised."""

    step: Step
    weight: Weight
    position: int
    failure: Step | None = None  # the pitfall, when it failed
    edited: str = ""  # the file, when it is an edit
    place: Place = Place()
    output: str = ""

    @property
    def acts(self) -> bool:
        return self.weight > Weight.SUPPORT

    @property
    def deed(self) -> tuple[str, str]:
        """Equal for two attempts at the very same thing."""
        return self.step.command or self.step.text, self.place.start


def read_attempts(conversation: Conversation) -> list[Attempt]:
    exchanges = list(calls.exchanges(conversation))
    endings = background.endings(conversation, exchanges)
    found: list[tuple[Attempt, Exchange]] = []
    for exchange, place in zip(exchanges, places(conversation, exchanges), strict=True):
        ending = endings.get(exchange, [exchange.answered])
        if ending and (attempt := _attempt(conversation, exchange, ending)):
            found.append((attempt._replace(place=place), exchange))
    attempts = [attempt for attempt, _ in found]
    for number, (attempt, exchange) in enumerate(found):
        if _was_corrected(attempt, attempts[number + 1 : number + 1 + _SOON]):
            attempts[number] = _as_failed(conversation, attempt, exchange, exchange.answered)
    return sorted(attempts, key=lambda attempt: attempt.position)


def _was_corrected(attempt: Attempt, following: list[Attempt]) -> bool:
    """Programs word their failures in endless ways, but an agent that reads one soon runs the program again."""
    if attempt.failure or not attempt.acts:
        return False
    again = next((a for a in following if a.acts and shell.same_operation(a.step.command, attempt.step.command)), None)
    return again is not None and calls.complains(attempt.output) and not calls.complains(again.output)


def _attempt(conversation: Conversation, exchange: Exchange, reports: list[int]) -> Attempt | None:
    call = exchange.call
    result = conversation.messages[exchange.answered]
    names, arguments = calls.name_words(call), calls.arguments_of(call)
    if set(names) & words("own_tools") or calls.was_refused(result.text):
        return None
    command, quote = calls.command_of(call)
    if command:
        if len(command) > shell.LONGEST or not quote or shell.main_part(command)[0] == "pkmwiki":
            return None
        description = arguments.get("description")
        text = " ".join(description.split()).rstrip(".")[:160] if isinstance(description, str) else ""
        text, weight = text or shell.describe(command), shell.weigh(command)
        if "*** Begin Patch" in command:
            return None if result.is_error else _edit(conversation, exchange, arguments, command)
    elif set(names) & words("edit_tools"):
        return None if result.is_error else _edit(conversation, exchange, arguments or {"input": call.arguments})
    elif verb := next((name for name in names if name in words("acting_tools")), ""):
        values = {key: value for key, value in arguments.items() if len(str(value)) <= 200}
        quote = max((value for value in values.values() if isinstance(value, str)), key=len, default="")
        if not quote.strip():
            return None
        settings = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
        command = " ".join([call.name, *settings])
        text, weight = " ".join(names[names.index(verb) :]).capitalize(), Weight.ACTION
    else:
        return None
    step = Step(text, command, (cite(conversation, exchange.asked, quote),))
    return _judged(conversation, Attempt(step, weight, exchange.asked, output=result.text), exchange, reports)


def _judged(conversation: Conversation, attempt: Attempt, exchange: Exchange, reports: list[int]) -> Attempt:
    step, messages = attempt.step, conversation.messages
    bad = [
        n for n in reports if calls.failed(messages[n].text, messages[n].is_error, step.command, conversation.source)
    ]
    if not bad and not background.says_failed(messages[reports[-1]].text):
        return attempt
    return _as_failed(conversation, attempt, exchange, bad[0] if bad else reports[-1])


def _as_failed(conversation: Conversation, attempt: Attempt, exchange: Exchange, at: int) -> Attempt:
    step, messages = attempt.step, conversation.messages
    line, offset = calls.telling_line(messages[at].text)
    cause = (cite(conversation, at, line, offset),) if line else ()
    return attempt._replace(
        # A failure counts from when it came to light, so that what ran meanwhile does not pass for its cure.
        position=attempt.position if at == exchange.answered else at,
        failure=Step(line or "It failed", step.command, step.evidence + cause),
        output=messages[at].text,
    )


def _edit(conversation: Conversation, exchange: Exchange, arguments: dict[str, Any], patch: str = "") -> Attempt | None:
    """The step says what was written. A patch to several files is a change to code, and no step."""
    if arguments.get("command") == "view":
        return None
    paths, added = changes(arguments, patch)
    if len(paths) != 1:
        return Attempt(Step(""), Weight.LOOK, exchange.asked, edited=f"patch {exchange.asked}")
    lines = added or str(arguments.get("content", "")).strip().splitlines()
    shown = f"`{lines[0][:_LONGEST_LINE]}`{' and more' * (len(lines) > 1)}" if lines else "as the transcript shows"
    text = f"Edit {inside(conversation, paths[0]) or paths[0]}: {'write ' * bool(lines)}{shown}"
    step = Step(text, "", (cite(conversation, exchange.asked, paths[0]),))
    return Attempt(step, Weight.SUPPORT, exchange.asked, edited=paths[0])
