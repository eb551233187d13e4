"""What an entity's page shows of the chats filed under it, and the map of all topics."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pkmwiki.model import Conversation, Finding
from pkmwiki.projects.briefing import HEADINGS, Item, briefing
from pkmwiki.projects.identity import is_log
from pkmwiki.site.activity import Axis, Dot, chats_url, days_of
from pkmwiki.site.chat_list import chat_row, topic_name
from pkmwiki.site.corrections import target_of
from pkmwiki.site.digest_view import Entry, finding_entry
from pkmwiki.site.formatting import day, month, period, plural, source_name
from pkmwiki.site.view import Link, PageData, View
from pkmwiki.text import message_anchor, shortened
from pkmwiki.topics.overview import best_findings, one_line

_CHATS_ON_PAGE = 30
_COMMAND_LINE = re.compile(r"([\w ]+): (`+) ?(.+?) ?\2(?!`)(.*)", re.DOTALL)


class Card(NamedTuple):
    """A finding."""

    heading: str
    error: str  # of a fix
    entry: Entry
    chat: Link


class BriefingLine(NamedTuple):
    key: str
    wording: str  # the whole line, as an agent is told it
    source: Link
    text: str  # the start of a line that has details
    details: Sequence[str] = ()
    label: str = ""  # this and `command` are set for a command
    command: str = ""


class Lifeline(NamedTuple):
    """A topic on the map."""

    link: Link  # its `total` counts chats
    period: str
    size: int  # in percent of the largest
    dots: list[Dot]
    start_rank: int


def _card(view: View, chat: Conversation, finding: Finding) -> Card:
    about = finding.about.text if finding.about else ""
    error, entry = about if finding.kind == "fix" else "", finding_entry(finding)
    url = view.url(chat.key) + "".join(f"#{line.anchor}" for line in entry.lines[:1])
    source = Link(one_line(chat.label, 70), url, day(chat.started_at))
    return Card(one_line(chat.label if error else about or chat.label, 150), shortened(error, 300), entry, source)


def _briefing_line(view: View, section: str, item: Item) -> BriefingLine:
    seen = [plural(item.sessions, "session")] * (item.sessions > 1)
    seen += [day(item.chat.started_at)] if item.chat else []
    url = view.url(item.chat.key) + (f"#{message_anchor(item.message)}" if item.message else "") if item.chat else ""
    source = Link(" · ".join([*seen, *["in your words"] * item.is_edited]), url)
    lead, *details = item.parts or (item.text,)
    line = BriefingLine(item.keys[0], item.text, source, lead, details)
    if section == "commands" and (found := _COMMAND_LINE.fullmatch(item.text)):
        return line._replace(label=found[1], command=found[3], text=found[4].strip())
    return line


def _summary(chats: Sequence[Conversation], days: Sequence[str], noun: str) -> str:
    count = plural(len(chats), noun)
    if len(set(days)) < 2:
        return f"{count} on {day(days[0])}." if days else f"{count}."
    busiest, most = Counter(one[:7] for one in days).most_common(1)[0]
    peak = f", most of all in {month(f'{busiest}-01')}" if 1 < most < len(days) else ""
    count += f" on {len(set(days))} days" if len(set(days)) < len(days) else ""
    return f"{count}, from {day(days[0])} to {day(days[-1])}{peak}."


def topic_context(view: View, key: str) -> dict[str, object] | None:
    """None for an entity with no chats."""
    if not (chats := view.filed.get(key)):
        return None
    entity, days, name = view.entities[key], days_of(chats), topic_name(view, key)
    logs, others = [chat for chat in chats if is_log(chat)], [chat for chat in chats if not is_log(chat)]
    sections = briefing(logs, entity.corrections) if logs else {}
    # Conventions have their heading even if there are none yet, so that the owner can add one.
    headings = [section for section in HEADINGS if section in sections or (logs and section == "conventions")]
    axis = Axis(days) if len(set(days)) > 1 else None
    noun = "chat" if others else "session"
    return {
        "summary": _summary(chats, days, noun),
        "noun": noun,
        "period": period(days),
        "latest": Link(one_line(chats[0].label, 45), view.url(chats[0].key)),
        "total": len(chats),
        "first": view.link(chats[-1].key) if len(chats) > 2 and chats[-1].started_at else None,
        "sources": [source_name(source) for source, _ in Counter(chat.source for chat in chats).most_common()],
        "bars": axis.bars(days, name) if axis else [],
        "ticks": axis.ticks() if axis else [],
        "briefing": [
            (section, HEADINGS[section], [_briefing_line(view, section, item) for item in sections.get(section, ())])
            for section in headings
        ],
        "target": target_of(view, key),
        "findings": [_card(view, *found) for found in best_findings((entity.name, *entity.aliases), others)],
        "chats": [chat_row(view, chat, but=key) for chat in chats[:_CHATS_ON_PAGE]],
        "chats_url": chats_url(topic=name),
    }


def topic_map(view: View, keys: Sequence[str]) -> dict[str, object]:
    """The topics on one axis of time."""
    days = {key: days_of(view.filed[key]) for key in keys}
    every = sorted(one for some in days.values() for one in some)
    axis = Axis(every) if every else None
    counts = {key: axis.counts(days[key]) if axis else Counter() for key in keys}
    most = max((count for some in counts.values() for count in some.values()), default=0)
    largest = max((len(view.filed[key]) for key in keys), default=1)
    ranks = {key: rank for rank, key in enumerate(sorted(keys, key=lambda key: days[key][:1] or ["undated"]))}
    lines = [
        Lifeline(
            view.link(key)._replace(total=len(view.filed[key])),
            period(days[key]),
            100 * len(view.filed[key]) // largest,
            axis.dots(counts[key], max(most, 4)) if axis else [],
            ranks[key],
        )
        for key in keys
    ]
    return {"lines": lines, "ticks": axis.ticks() if axis else []}


def topics_page(view: View) -> PageData:
    unfiled = sum(not chat.topics for chat in view.chats)
    context = {"map": topic_map(view, list(view.filed)), "path": "content/entities/"}
    return PageData("topics", "topics", "Topics", context | {"unfiled": Link("", chats_url(topic="-"), total=unfiled)})
