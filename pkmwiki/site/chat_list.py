"""Chats as rows of a list, and the data with which the browser filters all of them."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.days import local_day
from pkmwiki.model import Conversation
from pkmwiki.site import formulas
from pkmwiki.site.formatting import month, source_name
from pkmwiki.site.view import Link, View
from pkmwiki.topics.overview import digest_line, one_line

CHATS_SCRIPT = "assets/chat-data.js"
_SPEAKERS = {"user": "You", "assistant": "Assistant", "plan": "Plan"}
_TITLE, _LINE = 140, 200


class ChatRow(NamedTuple):
    title: str
    url: str
    at: str | None
    month: str
    source: str
    project: str  # empty if it is one of the topics
    messages: int
    who: str  # whose words `line` is
    line: str
    topics: list[Link]


def _line(chat: Conversation, names: Sequence[str] = ()) -> tuple[str, str]:
    quote = digest_line(chat, names=names)
    if quote and formulas.occur_in(quote.text[: 2 * _LINE]):  # a row is plain text, in which TeX is hard to read
        quote = next(iter(chat.digest.asked), quote)
    return (_SPEAKERS.get(quote.role, "Tool"), one_line(quote.text, _LINE)) if quote else ("", "")


def chat_row(view: View, chat: Conversation, but: str = "") -> ChatRow:
    """`but` is the topic whose page shows the row."""
    project = "" if chat.project in map(view.title, chat.topics) else chat.project
    topics = [view.link(key) for key in chat.topics if key != but]
    size = view.selection.pages[chat.key].message_count
    facts = (chat.started_at, month(chat.started_at), source_name(chat.source), project, size)
    names = (view.title(but), *view.entities[but].aliases) if but else ()
    return ChatRow(one_line(chat.label, _TITLE), view.url(chat.key), *facts, *_line(chat, names), topics)


def topic_name(view: View, key: str) -> str:
    """What an address calls a topic. It is taken from its page's address, which gives no hidden name away."""
    return view.addresses[key].removeprefix("entities/").removesuffix(".html")


def chats_script(view: View) -> str:
    numbers = {key: number for number, key in enumerate(view.filed)}
    topics = [[topic_name(view, key), view.title(key), view.addresses[key]] for key in numbers]
    chats = [
        [
            *(one_line(chat.label, _TITLE), view.addresses[chat.key], local_day(chat.started_at)),
            *(source_name(chat.source), chat.project, view.selection.pages[chat.key].message_count),
            *(*_line(chat), [numbers[key] for key in chat.topics]),
        ]
        for chat in view.chats
    ]
    data = json.dumps({"topics": topics, "chats": chats}, ensure_ascii=False, separators=(",", ":"))
    return f"window.chatData={data}"
