"""A transcript as a readable chat, with its digest on top and what was learned beside each message."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from pkmwiki.model import Conversation, Evidence, Message
from pkmwiki.site import tool_runs
from pkmwiki.site.addresses import address_of, href
from pkmwiki.site.digest_view import digest_view
from pkmwiki.site.formatting import label, source_name, speaker
from pkmwiki.site.markup import Highlight, render_message
from pkmwiki.site.own_text import inside
from pkmwiki.site.view import Link, PageData, Row, View, quote_key
from pkmwiki.store.pictures import picture_path
from pkmwiki.text import message_anchor, shortened

_LONG_MESSAGE = {"user": 1400, "assistant": 6000}  # characters, past which it starts out shortened
_FEWEST_IN_OUTLINE = 4
_TOOLS = "tools"
_ORIGINS = {
    "instructions": "Custom instructions",
    "memory": "The assistant’s memory",
    "attachment": "Attachment",
    "injected": "Added by the app",
}


class Turn(NamedTuple):
    anchor: str
    role: str
    who: str
    at: str | None
    html: Markup
    long: bool
    failed: bool
    pictures: list[Link]  # one that the wiki lacks has no address
    claims: list[Row]
    playbooks: list[Link]


class ToolRun(NamedTuple):
    """A tool call with its results. `call` is None for results whose call is not in the chat."""

    anchor: str  # of a message that is only this call
    call: tool_runs.Described | None
    results: list[Turn]


class Block(NamedTuple):
    """A message of the dialogue, or a fold of other messages, or tool runs that follow one another."""

    said: Turn | None = None
    fold: str = ""
    folded: Sequence[Turn] = ()
    runs: Sequence[ToolRun] = ()

    @property
    def summary(self) -> str:
        return tool_runs.summary([run.call.kind for run in self.runs if run.call]) or "Tool output"


def _marked(text: str, role: str, quoted: Sequence[Evidence], message: Message | None = None) -> Markup:
    found = {}
    for evidence in quoted:
        quote = evidence.quote
        start = evidence.offset if text.startswith(quote, evidence.offset) else text.find(quote)
        if quote and start >= 0:
            found[quote_key(evidence)] = Highlight(start, start + len(quote), quote_key(evidence))
    return render_message(text, role, list(found.values()), message.citations if message else ())


def _learned(view: View, keys: Sequence[str]) -> list[Row]:
    """A statement that was held back as doubtful was not learned."""
    return view.rows(key for key in keys if key in view.claims and not view.claims[key].is_held_back)


def _pictures(view: View, chat: Conversation, message: Message) -> list[Link]:
    """Each picture that is shown is noted in `view.pictures`, for the site to copy."""
    links = []
    for picture in message.pictures:
        path = picture_path(chat.key, picture.file)
        file = inside(view.root, path) if picture.file else None
        if file:
            view.pictures[address_of(path)] = file
        links.append(Link(picture.name, href(address_of(path)) if file else ""))
    return links


def _turn(view: View, chat: Conversation, message: Message, quoting: Sequence[tuple[str, Evidence]]) -> Turn:
    quoted = [evidence for _, evidence in quoting]
    keys = list(dict.fromkeys(key for key, _ in sorted(quoting, key=lambda pair: pair[1].offset)))
    return Turn(
        anchor=message_anchor(message.id),
        role=message.role,
        who=speaker(message.role, message.name),
        at=message.at,
        html=_marked(message.text, message.role, quoted, message) if message.text.strip() else Markup(),
        long=len(message.text) > _LONG_MESSAGE.get(message.role, len(message.text)),
        failed=message.is_error,
        pictures=_pictures(view, chat, message),
        claims=_learned(view, keys),
        playbooks=[view.link(key) for key in keys if key in view.playbooks],
    )


def _fold(message: Message) -> str:
    """What a message that is not dialogue is folded away as."""
    if message.origin:
        return _ORIGINS.get(message.origin, label(message.origin))
    return "" if message.role in ("user", "assistant") else f"{label(message.role)} message"


def _blocks(view: View, chat: Conversation) -> list[Block]:
    quoting: dict[str, list[tuple[str, Evidence]]] = defaultdict(list)
    for pair in view.quoted_by.get(chat.key, ()):
        quoting[pair[1].message].append(pair)
    blocks: list[Block] = []
    by_call: dict[str, ToolRun] = {}

    def add(fold: str, turns: list[Turn], runs: list[ToolRun]) -> None:
        last = blocks.pop() if blocks and blocks[-1].fold == fold else Block(fold=fold)
        blocks.append(last._replace(folded=[*last.folded, *turns], runs=[*last.runs, *runs]))

    for message in chat.messages:
        turn = _turn(view, chat, message, quoting[message.id])
        is_only_calls = bool(message.tool_calls) and not (turn.html or turn.pictures)
        if message.role == "tool" and message.tool_call_id in by_call:
            by_call[message.tool_call_id].results.append(turn)
        elif message.role == "tool":
            add(_TOOLS, [], [ToolRun("", None, [turn])])
        elif fold := "" if is_only_calls else _fold(message):
            add(fold, [turn], [])
        elif not is_only_calls:
            blocks.append(Block(turn))
        render = partial(_marked, role="tool", quoted=[evidence for _, evidence in quoting[message.id]])
        for number, call in enumerate(message.tool_calls):
            anchor = turn.anchor if is_only_calls and not number else ""
            by_call[call.id] = ToolRun(anchor, tool_runs.describe(call, render), [])
            add(_TOOLS, [], [by_call[call.id]])
    return blocks


def conversation_page(view: View, key: str) -> PageData:
    chat = view.selection.transcript(key)
    asked = [message for message in chat.messages if message.role == "user" and not message.origin]
    outline = [Link(shortened(one.text, 80) or "A picture", f"#{message_anchor(one.id)}") for one in asked]
    order = {message.id: number for number, message in enumerate(chat.messages)}
    quoting = sorted(view.quoted_by.get(key, ()), key=lambda pair: (order.get(pair[1].message, 0), pair[1].offset))
    keys = list(dict.fromkeys(quoting_key for quoting_key, _ in quoting))
    context = view.page_context(key) | {
        "title": shortened(view.title(key), 200),
        "source": source_name(chat.source),
        "started_at": chat.started_at,
        "project": chat.project,
        "message_count": len(chat.messages),
        "topics": [view.link(topic) for topic in chat.topics],
        "digest": digest_view(chat.digest),
        "is_short": len(chat.messages) <= 2,
        "outline": outline if len(outline) >= _FEWEST_IN_OUTLINE else [],
        "learned": _learned(view, keys),
        "playbooks": [view.link(one) for one in keys if one in view.playbooks],
        "blocks": _blocks(view, chat),
    }
    scripts = ("passages.js", "conversation.js")
    return PageData("conversations", "conversation", shortened(view.title(key), 80), context, scripts)
