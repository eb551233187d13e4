"""What an entity's page shows of the chats that are filed under it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby

from pkmwiki.days import local_day
from pkmwiki.model import Conversation, Finding, Quote
from pkmwiki.store.markdown import Chunk, chunks, escape, fingerprint, link
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.chat_text import is_active, quoted
from pkmwiki.store.pages.stored import Places, day, link_to
from pkmwiki.text import digest, message_block
from pkmwiki.topics.overview import digest_line, excerpt, one_line, related_topics

MOST_CHATS = 200
_CHAT_LINE = re.compile(r"^(?:\d{4}-\d\d-\d\d|undated) · \[|\[(?:the assistant|a tool)\]\(")
_SPEAKERS = {"user": "you", "assistant": "the assistant", "tool": "a tool"}
_KINDS = {"answer": "Answer", "fix": "Fix", "reason": "Reason"}
_WARNINGS = {"bypass": "**skips a check**", "destructive": "**destroys data**"}


def chat_mark(chat_key: str) -> str:
    """What a chat's file name ends in."""
    return digest(chat_key, length=6)


def span(chats: Sequence[Conversation]) -> str:
    """How many chats there are, and when they were."""
    days = sorted(filter(None, (local_day(chat.started_at) for chat in chats)))
    count = f"{len(chats)} chat{'' if len(chats) == 1 else 's'}"
    if not days or days[0] == days[-1]:
        return f"{count}, on {days[0]}" if days else count
    month, most = Counter(one[:7] for one in days).most_common(1)[0]
    busiest = f", most of them in {month}" if len(days) > most > len(days) / 2 and len(days) > 5 else ""
    return f"{count}, from {days[0]} to {days[-1]}{busiest}"


def related(entity_id: str, chats: Sequence[Conversation], path: str, places: Places) -> list[str]:
    links = [link_to(places, path, key) for key in related_topics(entity_id, chats) if key in places]
    return [f"Related topics: {', '.join(links)}."] if links else []


def findings(best: Sequence[tuple[Conversation, Finding]], path: str, places: Places) -> list[str]:
    parts = []
    for chat, finding in best:
        notes = (day(finding.at or chat.started_at), "confirmed" * finding.confirmed, _WARNINGS.get(finding.warning))
        source = _source("the assistant's words", finding.passage, chat, path, places)
        about = one_line(finding.about.text if finding.about else chat.label)
        parts.append(" · ".join(filter(None, (f"**{_KINDS[finding.kind]}**", escape(about), source, *notes))))
        text = excerpt(finding.passage.text)
        parts.append(quoted(text, is_active(text) or text.count("```") % 2 == 1))
    return ["## Findings", *parts] if parts else []


def listing(
    names: Sequence[str], chats: Sequence[Conversation], above: Collection[Quote], path: str, places: Places
) -> tuple[list[str], str]:
    """The list of chats, which come newest first, and the state by which a deleted line will show."""
    parts, marks = ["## Chats"], list[str]()
    shown, earlier = chats[:MOST_CHATS], len(chats) - MOST_CHATS
    for month, held in groupby(shown, lambda chat: local_day(chat.started_at)[:7] if len(shown) > 12 else ""):
        parts += [f"### {month}"] if month else []
        lines = {chat_mark(chat.key): _line(names, chat, above, path, places) for chat in held}
        parts.append("\n".join(f"- {line}" for line in lines.values()))
        marks += (f"{mark}:{fingerprint(line)[:6]}" for mark, line in lines.items())
    parts += [f"`pkmwiki list conversations --topic` also lists the {earlier} earlier ones."] * (earlier > 0)
    return parts, " ".join(marks)


def is_chat_line(chunk: Chunk) -> bool:
    """Such a line quotes a chat, so however it was edited it is no statement of the owner's."""
    return bool(_CHAT_LINE.search(chunk.text))


def deleted_lines(sides: Sequence[PageFile]) -> tuple[str, ...]:
    """The marks of the chats whose lines are gone. A line is still there if either its words or its link are."""
    listed = set.intersection(*(set(str(side.state.get("chats", "")).split()) for side in sides))
    texts = (text for side in sides for text in (side.block or "", side.own_text) if listed)
    lines = [chunk for text in texts for chunk in chunks(text) if chunk.kind == "bullet"]
    worded, linked = {line.fingerprint[:6] for line in lines}, " ".join(line.text for line in lines)
    pairs = (pair.partition(":") for pair in sorted(listed))
    return tuple(mark for mark, _, words in pairs if words not in worded and f"-{mark}" not in linked)


def _line(names: Sequence[str], chat: Conversation, above: Collection[Quote], path: str, places: Places) -> str:
    line = f"{day(chat.started_at)} · {link_to(places, path, chat.key)}"
    if quote := digest_line(chat, above, names):
        who = _source(_SPEAKERS.get(quote.role, quote.role), quote, chat, path, places)
        line += f" · {who}: “{escape(one_line(quote.text))}”"
    return line


def _source(label: str, quote: Quote, chat: Conversation, path: str, places: Places) -> str:
    return link(label, path, places[chat.key].path, message_block(quote.message))
