"""A conversation's page. Every line of chat text starts with `>`, so none can pass for a marker or a heading."""

import json
import posixpath
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import quote as url_quote

from pkmwiki.days import local_minute, spelled
from pkmwiki.model import USER, Citation, Conversation, Message, Picture, Quote, ToolCall
from pkmwiki.store.markdown import escape
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages import digest_block, topic_links
from pkmwiki.store.pages.chat_text import is_active, marker, quoted, stands_in, unquoted
from pkmwiki.store.pages.stored import Places, Rendered, Stored, Version, read_time
from pkmwiki.store.pictures import FILE_NAME, picture_path
from pkmwiki.text import digest, message_anchor, message_block, web_host

KEYS = (
    "id",
    "title",
    "source",
    "started_at",
    "updated_at",
    "project",
    "folder",
    "repository",
    "scope",
    "policy",
    topic_links.KEY,
)
# What a formatter would respell in the user's own words, which quotes rest on. Formatters leave fences alone.
_FRAGILE = re.compile(r"[^\n]\n[^\n]|\n\n\n|[*\\\t]|  |\b_|_\b|\A\s|\n |^(?:[-+>#=|`~]|\d+[.)])| \n", re.MULTILINE)
_PIECE = re.compile(r"^(?:<!-- (message|call) (\{.*\}) -->|(>.*(?:\n>.*)*)|(.+))$", re.MULTILINE)
_GENERATED = re.compile(r"# |### .*<a id=\"m-|Call to \*\*|\\?\^m-[a-z0-9-]+$|\[↗|!\[\]\(\S*pictures/|🖼")
_FIRST_MESSAGE = re.compile(r"^(?:### .*<a id=\"m-|<!-- message )", re.MULTILINE)
_ROLES = {"user": "You", "tool": "Tool result"}


def version_of(conversation: Conversation) -> Version:
    messages = conversation.messages
    parts = [conversation.title, conversation.started_at or "", conversation.project]
    for message in messages:
        parts += (message.id, message.role, message.text, message.at or "", message.name, message.origin)
        parts += (part for call in message.tool_calls for part in call)
    last = max((message.at or "" for message in messages), default="")
    # Of two readings of the same words, the one with more citations and pictures sorts later, and so is stored.
    extras = sum(len(m.citations) + sum(1 + bool(picture.file) for picture in m.pictures) for m in messages)
    mark = digest(*parts) + (f"+{extras:05}" if extras else "")
    return Version(conversation.updated_at or last, last, len(messages), mark)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"


def _needs_fence(message: Message) -> bool:
    if message.role not in ("user", "assistant") or is_active(message.text):
        return bool(message.text)
    return message.role == "user" and bool(_FRAGILE.search(message.text.rstrip()))


def _message_parts(message: Message, edited: bool, picture_folder: str) -> Iterator[str]:
    who = message.name if message.role == "user" and message.name else _ROLES.get(message.role, message.role.title())
    notes = (message.origin, "failed" if message.is_error else "", local_minute(message.at))
    heading = escape(" · ".join(filter(None, (who, *notes))))
    # The first anchor is for links that format 1 wrote, and the second for viewers that know no block ids.
    yield f'### {heading} <a id="{message_anchor(message.id)}"></a><a id="{message_block(message.id)}"></a>'
    is_fenced = _needs_fence(message)
    fields = message._asdict() | {
        "text": None,
        "at": spelled(message.at or ""),
        "tool_calls": None,
        "pictures": [picture[:2] for picture in message.pictures],
        "fenced": is_fenced,
    }
    yield marker("message", fields | {"sum": "edited" if edited else _checksum(message.text)})
    if message.text:
        yield quoted(message.text, is_fenced)
        yield message_block(message.id)
    yield from (
        f"![]({picture_folder}/{one.file})" if one.file else "🖼\u00a0Missing\u00a0picture" for one in message.pictures
    )
    if urls := dict.fromkeys(one.url for one in message.citations if web_host(one.url)):
        yield " ".join(f"[↗{escape(web_host(url))}]({url_quote(url, ':/?#&=%+,;@')})" for url in urls)
    for call in message.tool_calls:
        yield f"Call to **{escape(call.name) or 'a tool'}**"
        yield marker("call", {"id": call.id, "name": call.name})
        yield quoted(call.arguments, True, "json")
    if not message.text:
        yield message_block(message.id)


def render(
    conversation: Conversation, version: Version, read: int, reader: int, sides: Sequence[PageFile], places: Places
) -> Rendered:
    """`sides` is the page as it stands: a title that a person changed there stays."""
    edited = {message.id for message in hand_edited(sides)}
    retitled = sides and sides[0].state.get("title", sides[0].text("title")) != sides[0].text("title")
    title = sides[0].text("title") if retitled else conversation.title
    shown = conversation._replace(title=title)
    parts = [f"# {escape(shown.label)}", *digest_block.render(conversation.digest)]
    pictures = posixpath.relpath(picture_path(conversation.key), posixpath.dirname(places[conversation.key].path))
    parts += [part for one in conversation.messages for part in _message_parts(one, one.id in edited, pictures)]
    values = {key: getattr(conversation, key) or None for key in KEYS} | {"id": conversation.key, "title": title}
    if conversation.policy == "auto":
        values["policy"] = None
    # A chat that was read back from its page has the person's title, and the state must keep the export's.
    exported = sides[0].state["title"] if retitled and conversation.title == title else conversation.title
    state = {"title": exported, "version": version, "read": read, "reader": reader, "digest": True}
    if links := topic_links.state(conversation.topics, places):
        state[topic_links.KEY] = links
    values[topic_links.KEY] = topic_links.values(links)
    return Rendered(values, state, "\n\n".join(parts))


def _fields(marked: str) -> dict[str, Any]:
    try:
        return dict(json.loads(marked))
    except (ValueError, RecursionError):
        return {}


def _message_time(written: str) -> str | None:
    try:
        return read_time(written)
    except (ValueError, OverflowError):
        return written


def _with_extras(message: Message, fields: dict[str, Any]) -> Message:
    """Add the citations and pictures of its marker. A damaged list costs only those."""
    with suppress(TypeError, ValueError):
        citations = (Citation(int(at), str(url), str(title)) for at, url, title in fields.get("citations", ()))
        listed = fields.get("pictures", ())
        pictures = (Picture(str(name), file if FILE_NAME.fullmatch(file) else "") for name, file in listed)
        return message._replace(citations=tuple(citations), pictures=tuple(pictures))
    return message


def damaged_line(text: str) -> int | None:
    """The line of the first message marker that cannot be read."""
    for found in re.finditer(r"^<!-- message (.*)", text, re.MULTILINE):
        if "role" not in _fields(found[1].rstrip().removesuffix(" -->")):
            return text.count("\n", 0, found.start()) + 1
    return None


def _split(block: str) -> tuple[str, str]:
    """What stands above the first message, and the messages."""
    first = _FIRST_MESSAGE.search(block)
    return (block[: first.start()], block[first.start() :]) if first else (block, "")


def _digest(parsed: PageFile) -> digest_block.Read:
    top, messages = _split(parsed.block or "")

    def is_said(quote: Quote) -> bool:
        return any(one.id == quote.message and stands_in(quote.text, one.text) for one in _parse(messages)[0])

    return digest_block.read(top, is_said)


def _parse(block: str) -> tuple[list[Message], list[Message], list[str]]:
    """The messages, those of them that a person changed, and what a person typed between them."""
    found: list[tuple[dict[str, Any], list[str], list[ToolCall]]] = []
    strays: list[str] = []
    awaited = ""
    for kind, marked, lines, other in _PIECE.findall(_split(block)[1]):
        if kind == "message":
            found.append((_fields(marked), [], []))
            awaited = kind
        elif kind == "call" and found:
            call = _fields(marked)
            found[-1][2].append(ToolCall(str(call.get("id", "")), str(call.get("name", "")), ""))
            awaited = kind
        elif lines and awaited == "message":
            found[-1][1].append(unquoted(lines, found[-1][0].get("fenced", False)))
            awaited = ""
        elif lines and awaited == "call":
            found[-1][2][-1] = found[-1][2][-1]._replace(arguments=unquoted(lines, True))
            awaited = ""
        elif not _GENERATED.match(other):
            strays.append(lines or other)
    messages, edited = [], []
    for fields, texts, calls in found:
        plain: dict[str, Any] = {
            key: str(fields.get(key, "")) for key in ("id", "role", "name", "tool_call_id", "origin")
        }
        at, failed = _message_time(str(fields.get("at") or "")), bool(fields.get("is_error"))
        messages.append(Message(**plain, text="".join(texts), at=at, tool_calls=tuple(calls), is_error=failed))
        if "citations" in fields or "pictures" in fields:
            messages[-1] = _with_extras(messages[-1], fields)
        if fields.get("sum") != _checksum(messages[-1].text):
            unwrapped = re.sub(r"(?<=[^\n])\n(?=[^\n])", " ", messages[-1].text)
            if fields.get("sum") == _checksum(unwrapped):
                messages[-1] = messages[-1]._replace(text=unwrapped)
            else:
                edited.append(messages[-1])
    return messages, edited, strays


def _latest(sides: Sequence[PageFile]) -> PageFile:
    return max(sides, key=lambda parsed: parsed.state.get("version", []))


def hand_edited(sides: Sequence[PageFile]) -> list[Message]:
    return _parse(_latest(sides).block or "")[1] if sides else []


def strays(sides: Sequence[PageFile]) -> list[str]:
    top = _digest(_latest(sides))
    return [*top.altered, *top.typed, *_parse(_latest(sides).block or "")[2]]


def altered_quotes(sides: Sequence[PageFile]) -> list[str]:
    """The lines of the digest that a person reworded."""
    return _digest(_latest(sides)).altered


def transcript(sides: Sequence[PageFile]) -> Conversation:
    parsed = _latest(sides)
    head: Conversation = read(sides, "").record
    return head._replace(messages=tuple(_parse(parsed.block or "")[0]))


def read(sides: Sequence[PageFile], path: str, _ontology: object = None) -> Stored:
    parsed = _latest(sides)
    _, source, conversation_id = parsed.text("id").split("/", 2)
    if not parsed.state:
        raise ValueError("its messages are gone; delete the page and import the chat again")
    updated_at, last_at, count, mark = parsed.state["version"]
    top = _digest(parsed)
    head = Conversation(
        conversation_id,
        source,
        parsed.text("title"),
        read_time(parsed.text("started_at")),
        read_time(parsed.text("updated_at")),
        project=parsed.text("project"),
        folder=parsed.text("folder"),
        repository=parsed.text("repository"),
        scope=parsed.text("scope", USER),
        policy=parsed.text("policy", "auto"),
        digest=top.digest,
        topics=topic_links.written(sides),
    )
    version = Version(str(updated_at), str(last_at), int(count), str(mark))
    # After a merge, the claims may cite messages of the version that lost, so the chat is read again.
    read_count = int(parsed.state.get("read", 0)) if len(sides) == 1 else 0
    # A message that was changed by hand may no longer hold the words that the digest quotes from it.
    is_stale = not parsed.state.get("digest") or top.altered or _is_newly_edited(parsed)
    page = Stored(path, "conversation", head.key, head, edits=topic_links.edits(sides))
    reader = int(parsed.state.get("reader", 0))
    return page._replace(version=version, read=read_count, reader=reader, needs_digest=bool(is_stale))


def _is_newly_edited(parsed: PageFile) -> bool:
    return len(hand_edited([parsed])) > (parsed.block or "").count('"sum":"edited"} -->')
