"""Gemini's activity in Google Takeout, as JSON or HTML: prompts and replies, mostly without a conversation."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from pkmwiki.importers.export import Export, Importer, Json
from pkmwiki.importers.fields import MEDIA, as_json, objects, string
from pkmwiki.importers.html_text import html_to_text
from pkmwiki.model import Conversation, Message

_PAUSE = timedelta(minutes=30)  # a longer one starts a new conversation
_PRODUCT = re.compile(r"Gemini|Bard")
_LINK = re.compile(r"gemini\.google\.com/(?:app|gem/\w+)/(?:c/)?(\w{8,})")
_PROMPTED = re.compile(r"Prompted\s")
# In other languages the prefix is unknown, but ends with a colon or a no-break space.
_LOCAL_PREFIX = re.compile(r"[^:：\xa0\n]{1,30}(?:[:：]\s?|\xa0)")
_HTML_ENTRY = '<div class="outer-cell'
_HTML_BODY = re.compile(r'<div class="content-cell[^<>]*>')
_HTML_TIME = re.compile(r"(?<=<br>)([^<>]{0,40}\d{4}[^<>]{0,12}\d:\d\d:\d\d[^<>]{0,20})(?:<br>|</div>)")


class _Exchange(NamedTuple):
    at: str | None
    title: str
    reply: str
    chat: str
    canvas: str = ""
    has_media: bool = False


def _is_activity(record: Json) -> bool:
    product = as_json([record.get("header"), record.get("products")])
    return {"title", "time"} <= record.keys() and bool(_PRODUCT.search(product))


def _is_html(export: Export) -> bool:
    return export.head.lstrip().startswith("<") and bool(_PRODUCT.search(export.head.partition(_HTML_ENTRY)[2][:400]))


def _from_json(export: Export) -> Iterator[_Exchange]:
    for record in export.records():
        if not _is_activity(record):
            export.skip("activity that is not a prompt")
            continue
        reply = "\n".join(string(item.get("html")) for item in objects(record.get("safeHtmlItem")))
        link = _LINK.search(as_json([record.get(key) for key in ("titleUrl", "details", "subtitles")]))
        title = string(record["title"])
        canvas = "\n\n".join(string(item.get("name")) for item in objects(record.get("subtitles")))
        has_media = bool(record.get("imageFile") or record.get("attachedFiles")) or "<img" in reply
        at = export.time(record["time"])
        yield _Exchange(at, title, reply, link[1] if link else "", canvas if "Canvas" in title else "", has_media)


def _from_html(export: Export) -> Iterator[_Exchange]:
    for entry in export.text().split(_HTML_ENTRY)[1:]:
        header, body, *details = [*_HTML_BODY.split(entry), ""]
        time = _HTML_TIME.search(body)
        if not time or not _PRODUCT.search(header):
            export.skip("activity that is not a prompt")
            continue
        link = _LINK.search("".join(details))
        at = export.time(html_to_text(time[1]))
        title, _, canvas = (asked := html_to_text(body[: time.start()])).partition("\n")
        canvas = canvas.strip() if "Canvas" in title else ""
        yield _Exchange(at, asked, body[time.end() :], link[1] if link else "", canvas, "<img" in entry)


def _prefix(exchanges: list[_Exchange]) -> re.Pattern[str]:
    """The word for "Prompted" in this file's language: what the answered entries start with."""
    if any(_PROMPTED.match(exchange.title) for exchange in exchanges):
        return _PROMPTED
    found = [match[0] for exchange in exchanges if exchange.reply and (match := _LOCAL_PREFIX.match(exchange.title))]
    commonest = max(sorted(set(found[:200])), key=found.count, default="")
    answered = sum(bool(exchange.reply) for exchange in exchanges)
    return re.compile(re.escape(commonest)) if found.count(commonest) * 2 > answered else _PROMPTED


def _read(export: Export) -> Iterator[Conversation]:
    exchanges = list(_from_html(export) if _is_html(export) else _from_json(export))
    exchanges.reverse()  # the file has the newest first
    prefix = _prefix(exchanges)
    chats: dict[tuple[str, int], list[Message]] = {}
    sitting, previous = 0, None
    for exchange in sorted(exchanges, key=lambda exchange: exchange.at or ""):
        prompted = prefix.match(exchange.title)
        export.skip(MEDIA, exchange.has_media)
        if not prompted and not exchange.reply:
            if exchange.canvas:  # it names no chat, and the assistant wrote it
                document = Message("", "assistant", exchange.canvas, exchange.at)
                yield Conversation("", "gemini-takeout", exchange.title.partition("\n")[0], messages=(document,))
            elif not exchange.has_media:
                export.skip("activity that is not a prompt")
            continue
        if not exchange.chat:
            now = datetime.fromisoformat(exchange.at) if exchange.at else None
            sitting += not (now and previous and now - previous <= _PAUSE)
            previous = now
        chats.setdefault((exchange.chat, 0 if exchange.chat else sitting), []).extend(
            (
                Message("", "user", exchange.title[prompted.end() if prompted else 0 :].strip(), exchange.at),
                Message("", "assistant", html_to_text(exchange.reply), exchange.at),
            )
        )
    for (chat, _), messages in chats.items():
        yield Conversation(chat, "gemini-takeout", messages=tuple(messages))


IMPORTER = Importer("gemini-takeout", lambda export: any(map(_is_activity, export.sample)) or _is_html(export), _read)
