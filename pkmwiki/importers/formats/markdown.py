"""Transcripts in Markdown or plain text, as browser extensions and SpecStory save them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.importers.export import Export, Importer
from pkmwiki.importers.specstory import reply_with_tools
from pkmwiki.importers.working_folder import guessed_folder
from pkmwiki.importers.wrappers import user_turn
from pkmwiki.model import Conversation, Message

_USERS = ("you", "user", "human", "prompt", "me")
_PRODUCTS = ("chatgpt", "claude", "gemini", "copilot", "grok", "deepseek", "cursor", "perplexity")
_ASSISTANTS = (*_PRODUCTS, "assistant", "agent", "response", "ai", "gpt", "bot")
_MARKER = re.compile(
    rf"""(?P<style>(?:\#{{1,6}}\ )?[*_]{{0,3}})(?:[^\w\s*>#-]{{1,3}}\ )?
    (?P<speaker>{"|".join((*_USERS, *_ASSISTANTS, "system"))})(?P<said>\ said)?
    (?:\ \((?P<note>[^()]{{1,120}})\))?
    (?P<closing>[*_]{{0,3}}:?[*_]{{0,3}})(?P<rest>\s.*)?""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"#{2,3} chat-\d+\s*")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})([^`]*)")
_STAMP = re.compile(
    r"(?:\d{1,4}[./-]\d{1,2}[./-]\d{2,4}|(?:[A-Z][a-z]{2,8}\.? \d\d?,?|\d\d? [A-Z][a-z]{2,8},?) \d{4})"
    r"(?:(?:[ T,]{1,2}| at )\d\d?:\d\d(?::\d\d)?(?:\.\d+)?(?:\s?[AP]M|Z|[+-][\d:]{4,5})?)?"
)
_TIME_TAG = re.compile(r'<time datetime="([^"]{1,60})"[^<>]*>[^<>]*</time>')
_TITLE = re.compile(r"^(?:# |title: )(.+)", re.MULTILINE)
_CREATED = re.compile(r"^[*_ ]{0,4}(?:created|date|create_time)[*_:]{1,4} +(.+)", re.MULTILINE | re.IGNORECASE)
_EXPORTED = re.compile(r"^[*_]{0,2}Exported on (.+?)(?: from .*|[*_]*)$", re.MULTILINE)
_IN_NAME = re.compile(
    r"(?<!\d)(\d{4}-\d\d-\d\d)(?:[ T_](\d\d)[:.-](\d\d)(?:[:.-](\d\d)(?!\d))?(Z|[+-]\d\d:?\d\d(?!\d))?)?"
)
_SESSION = re.compile(
    r"Session ([0-9a-f-]{36})|https://(?:chatgpt\.com|chat\.openai\.com|claude\.ai)/\w+/([0-9a-f-]{36})"
)
_TRIMMINGS = ("---", "***", "___", "")
_FOOTERS = ("Powered by [", "[Back to Top]", "###### [top]", "ChatGPT can make mistakes")


class _Turn(NamedTuple):
    role: str
    stamp: str
    lines: list[str]


def _marker(line: str) -> re.Match[str] | None:
    """A line that names a speaker. Only with a colon may it be bare, or go on with the message."""
    marker = _MARKER.fullmatch(line.rstrip())
    if not marker or ":" in marker["closing"]:
        return marker
    rest = (marker["rest"] or "").strip(" -–*_()")
    return marker if marker["style"] and (not rest or _STAMP.fullmatch(rest)) else None


def _outside_fences(lines: list[str]) -> Iterator[int]:
    """The numbers of the lines outside code. A fence that is never closed hides nothing."""
    fence = ""
    hidden: list[int] = []
    for number, line in enumerate(lines):
        found = _FENCE.fullmatch(line) if line.lstrip(" ").startswith(("```", "~~~")) else None
        if not fence:
            fence, hidden = (found[1], []) if found else ("", [])
            if not found:
                yield number
        elif (found and found[1].startswith(fence) and not found[2].strip()) or line.startswith("</details></tool-"):
            fence, hidden = "", []
        else:
            hidden.append(number)
    yield from hidden


def _role(marker: re.Match[str]) -> str:
    speaker = marker["speaker"].lower()
    return "user" if speaker in _USERS else "system" if speaker == "system" else "assistant"


def _style(marker: re.Match[str]) -> tuple[str, bool]:
    # Pages copied from a browser put "You said" and the reply's heading at different levels.
    return "said" if marker["said"] else marker["style"], ":" in marker["closing"]


def _dialect(markers: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
    """The markers in the style of the first prompt that has a reply. Headers and replies have look-alikes."""
    last_reply = {_style(marker): line for line, marker in markers.items() if _role(marker) == "assistant"}
    prompts = (line for line, marker in markers.items() if _role(marker) == "user")
    start = next((line for line in prompts if line < last_reply.get(_style(markers[line]), 0)), None)
    if start is None:
        return {}
    fitting = {line: marker for line, marker in markers.items() if _style(marker) == _style(markers[start])}
    reply = next(marker for line, marker in fitting.items() if line > start and _role(marker) == "assistant")
    speakers = {markers[start]["speaker"].lower(), reply["speaker"].lower()}
    chosen, previous = {}, ""
    for line, marker in fitting.items():
        # The model may change within a chat, and its reply must not pass for the rest of the prompt.
        is_reply = previous == "user" and _role(marker) == "assistant"
        if is_reply or marker["speaker"].lower() in speakers or (line < start and _role(marker) == "system"):
            chosen[line], previous = marker, _role(marker)
    return chosen


def _turns(text: str) -> tuple[str, list[_Turn]]:
    """The header, and the turns after it."""
    lines = text.splitlines() if "\r" in text else text.split("\n")
    visible = list(_outside_fences(lines))
    numbered = [number for number in visible if _NUMBERED.fullmatch(lines[number])]
    markers = {} if numbered else _dialect({n: marker for n in visible if (marker := _marker(lines[n]))})
    starts = numbered or list(markers)
    turns: list[_Turn] = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        body = lines[start + 1 : end]
        turns += _quoted_prompt(body) if numbered else [_marked_turn(markers[start], body)]
    return "\n".join(lines[: starts[0] if starts else 0]), turns


def _marked_turn(marker: re.Match[str], body: list[str]) -> _Turn:
    rest, inline = (marker["rest"] or "").strip(), ":" in marker["closing"]
    stamp = _STAMP.search(marker["note"] or ("" if inline else rest))
    role = "injected" if _role(marker) == "user" and "sidechain" in (marker["note"] or "") else _role(marker)
    body = _trimmed([rest, *body] if inline else body)
    if body and (opening := _TIME_TAG.fullmatch(body[0]) or (len(body) > 1 and _STAMP.fullmatch(body[0].strip("*_ ")))):
        return _Turn(role, opening[opening.lastindex or 0], _trimmed(body[1:]))
    return _Turn(role, stamp[0] if stamp else "", body)


def _quoted_prompt(body: list[str]) -> list[_Turn]:
    body = _trimmed(body)
    length = next((number for number, line in enumerate(body) if not line.startswith(">")), len(body))
    prompt = [line[1:].removeprefix(" ") for line in body[:length]]
    return [_Turn("user", "", prompt), _Turn("assistant", "", _trimmed(body[length:]))]


def _trimmed(lines: list[str]) -> list[str]:
    """Without the blank lines before a turn, and the rules and footers after it."""
    end = len(lines)
    while end and (lines[end - 1].strip() in _TRIMMINGS or lines[end - 1].startswith(_FOOTERS)):
        end -= 1
    return lines[next((number for number in range(end) if lines[number].strip()), end) : end]


def _recognises(export: Export) -> bool:
    """A document that merely quotes a chat has a long preamble before it."""
    if export.sample or "\0\0" in export.head:
        return False
    header, turns = _turns(export.head)
    prose = [line for line in header.splitlines() if "](#" not in line]  # not a list of contents
    return bool(turns) and len("".join(prose)) < 1000


def _read(export: Export) -> Iterator[Conversation]:
    header, turns = _turns(export.text())
    messages: list[Message] = []
    for turn in turns:
        message = Message("", turn.role, "\n".join(turn.lines), export.time(turn.stamp))
        if turn.role == "assistant":
            messages += reply_with_tools(message)
        elif turn.role == "system":
            messages.append(message)
        else:
            messages += user_turn(message._replace(role="user", origin="injected" if turn.role == "injected" else ""))
    title, created, session = (pattern.search(header) for pattern in (_TITLE, _CREATED, _SESSION))
    if not created and not any(message.at for message in messages):
        export.outside_date = _outside_date(title[1] if title else "", header, export)
    # SpecStory saves its logs inside the project.
    folder, in_project, _ = str(export.path).partition("/.specstory/")
    yield Conversation(
        id=session[1] or session[2] if session else "",
        source="markdown",
        title=title[1].strip("\"' ") if title else export.path.stem,
        started_at=export.time(created[1].strip("\"'*_ ")) if created else None,
        messages=tuple(messages),
        folder=folder if in_project else guessed_folder(messages),
    )


def _outside_date(title: str, header: str, export: Export) -> str | None:
    """The date in a title or a file's name, or else the day of the export, which is the latest that it can be."""
    found = [found for text in (title, export.path.name) if (found := _IN_NAME.search(text))]
    # A title may only mention a day, so the one with a time of day is the likelier.
    if named := max(found, key=lambda one: bool(one[2]), default=None):
        day, hour, minute, second, zone = named.groups("")
        return export.time(f"{day}T{hour}:{minute}:{second or '00'}{zone}" if hour else day)
    exported = _EXPORTED.search(header)
    return export.time(exported[1]) if exported else None


IMPORTER = Importer("markdown", _recognises, _read)
