"""A transcript as a readable chat, with what was learned beside each message."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from pkmwiki.model import Evidence, Message, ToolCall
from pkmwiki.site.formatting import label, shorten, source_name, speaker
from pkmwiki.site.markup import Highlight, render_message
from pkmwiki.site.view import Draft, Link, Row, View, quote_key
from pkmwiki.text import message_anchor

_LONG_MESSAGE = 1400
_ORIGINS = {
    "instructions": "Custom instructions",
    "memory": "The assistant’s memory",
    "attachment": "Attachment",
    "injected": "Added by the app",
}


class Call(NamedTuple):
    name: str
    summary: str
    arguments: Markup


class Turn(NamedTuple):
    anchor: str
    role: str
    who: str
    at: str | None
    html: Markup
    long: bool
    failed: bool
    calls: list[Call]
    claims: list[Row]
    playbooks: list[Link]
    fold: str  # empty for dialogue; otherwise what it is folded away as


class Block(NamedTuple):
    """A message of the dialogue, a fold, or a message with the tool runs that it started folded under it."""

    said: Turn | None
    fold: str
    folded: list[Turn]
    calls: list[Call]


def _highlights(text: str, quoted: Sequence[Evidence]) -> list[Highlight]:
    found = {}
    for evidence in quoted:
        quote = evidence.quote
        start = evidence.offset if text.startswith(quote, evidence.offset) else text.find(quote)
        if quote and start >= 0:
            found[quote_key(evidence)] = Highlight(start, start + len(quote), quote_key(evidence))
    return list(found.values())


def _call(call: ToolCall, quoted: Sequence[Evidence]) -> Call:
    """Arguments read best without JSON's escapes."""
    try:
        arguments = json.loads(call.arguments)
    except (ValueError, RecursionError):
        arguments = None
    summary = text = call.arguments
    if isinstance(arguments, dict) and arguments:
        values = {name: value if isinstance(value, str) else json.dumps(value) for name, value in arguments.items()}
        summary = values.get("command") or next(iter(values.values()))
        text = summary if len(values) == 1 else "\n".join(f"{name}: {value}" for name, value in values.items())
    return Call(call.name, shorten(summary, 70), render_message(text, "tool", _highlights(text, quoted)))


def _fold(message: Message) -> str:
    if message.origin:
        return _ORIGINS.get(message.origin, label(message.origin))
    if message.role == "tool" or (message.tool_calls and not message.text.strip()):
        return "tools"
    return "" if message.role in ("user", "assistant") else f"{label(message.role)} message"


def _turn(view: View, message: Message, taught: Sequence[tuple[str, Evidence]]) -> Turn:
    quoted = [evidence for _, evidence in taught]
    keys = list(dict.fromkeys(key for key, _ in sorted(taught, key=lambda pair: pair[1].offset)))
    has_text = bool(message.text.strip())
    return Turn(
        anchor=message_anchor(message.id),
        role=message.role,
        who=speaker(message.role, message.name),
        at=message.at,
        html=render_message(message.text, message.role, _highlights(message.text, quoted)) if has_text else Markup(),
        long=len(message.text) > _LONG_MESSAGE and message.role != "tool",
        failed=message.is_error,
        calls=[_call(call, quoted) for call in message.tool_calls],
        claims=view.rows(keys),
        playbooks=[view.link(key) for key in keys if key in view.playbooks],
        fold=_fold(message),
    )


def _blocks(turns: Sequence[Turn]) -> list[Block]:
    blocks: list[Block] = []
    for turn in turns:
        if not turn.fold:
            blocks.append(Block(turn, "tools" if turn.calls else "", [], []))
        elif blocks and blocks[-1].fold == turn.fold:
            blocks[-1].folded.append(turn)
        else:
            blocks.append(Block(None, turn.fold, [turn], []))
        blocks[-1].calls.extend(turn.calls)
    return blocks


def conversation_page(view: View, key: str) -> Draft:
    chat = view.selection.transcript(key)
    by_message: dict[str, list[tuple[str, Evidence]]] = defaultdict(list)
    for taught in view.taught.get(key, ()):
        by_message[taught[1].message].append(taught)
    turns = [_turn(view, message, by_message.get(message.id, ())) for message in chat.messages]
    learned = list(dict.fromkeys(row for turn in turns for row in turn.claims))
    context = view.page_context(key) | {
        "title": shorten(view.title(key), 200),
        "source": source_name(chat.source),
        "started_at": chat.started_at,
        "project": chat.project,
        "message_count": len(turns),
        "learned": learned,
        "playbooks": list(dict.fromkeys(link for turn in turns for link in turn.playbooks)),
        "blocks": _blocks(turns),
    }
    return Draft("conversations", "conversation", shorten(view.title(key), 80), context, ("conversation.js",))
