"""An agent's log as the parts of its digest read it, and how they quote from it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from pkmwiki.extraction.voice import own_spans
from pkmwiki.language import Span, parse
from pkmwiki.model import Conversation, Quote
from pkmwiki.projects.cues import says
from pkmwiki.text import cut_to, width
from pkmwiki.toolcalls.actions import Action

_HASH = re.compile(r"`[0-9a-f]{7,40}`")
_LONGEST_READ = 12_000  # characters of a message


class Log:
    """Messages are named by their position."""

    def __init__(self, conversation: Conversation, actions: Sequence[Action]) -> None:
        self.conversation, self.messages, self.actions = conversation, conversation.messages, actions
        users = [n for n, message in enumerate(self.messages) if message.role == "user" and message.text.strip()]
        # A plan that the user approved comes back as a user's message, though the assistant wrote it.
        self.plans = [
            n
            for n in users
            if self.messages[n].origin == "injected" and says("plan_opening", self.messages[n].text[:40])
        ]
        self.requests = [n for n in users if not self.messages[n].origin or n in self.plans]
        self.replies = [
            n for n, m in enumerate(self.messages) if m.role == "assistant" and m.text.strip() and not m.origin
        ]

    def turn_end(self, position: int) -> int:
        """Where the user next speaks."""
        following = bisect_right(self.requests, position)
        return self.requests[following] if following < len(self.requests) else len(self.messages)

    def replies_within(self, start: int, end: int) -> list[int]:
        return self.replies[bisect_right(self.replies, start) : bisect_right(self.replies, end)]

    def edits_within(self, start: int, end: int) -> list[Action]:
        return [action for action in self.actions if action.files and start < action.asked < end]

    def sentences(self, position: int) -> Sequence[Span]:
        """Of a slash command's template, only those that the user filled in."""
        doc = parse(self.messages[position].text[:_LONGEST_READ])
        if not self.is_template(position):
            return doc.sentences
        fence = doc.sentences[1]
        start = fence.start + fence.text.find("\n") + 1
        inner = parse(doc.text[start : fence.end].rstrip("`")).sentences
        return [Span(doc, start + one.start, start + one.end, one.layout) for one in inner]

    def is_template(self, position: int) -> bool:
        text = self.messages[position].text
        if self.messages[position].role != "user" or not text.lstrip().startswith("#"):
            return False
        opening = parse(text[:_LONGEST_READ]).sentences[:2]
        return [one.layout for one in opening] == ["heading", "code"] and says("input_heading", opening[0])

    def typed(self, position: int) -> list[Span]:
        """The sentences of a request that the user wrote, as opposed to pasted."""
        if self.is_template(position):
            return list(self.sentences(position))
        spans = self._own.get(self.messages[position].id, ()) if position not in self.plans else ()
        prose = (sentence for sentence in self.sentences(position) if sentence.layout in ("prose", "item"))
        return [sentence for sentence in prose if any(start <= sentence.start < end for start, end in spans)]

    @cached_property
    def _own(self) -> dict[str, list[tuple[int, int]]]:
        return own_spans(self.conversation)

    def at(self, position: int) -> str | None:
        return self.messages[position].at or self.conversation.started_at

    def quote(self, position: int, start: int, end: int) -> Quote:
        message = self.messages[position]
        return Quote(message.id, "plan" if position in self.plans else message.role, message.text[start:end], start)

    def passage(self, position: int, sentences: Sequence[Span], most: int) -> Quote:
        """The first of some sentences, with as many of the following as fit in `most` characters."""
        start, text = sentences[0].start, self.messages[position].text
        limit = start + len(cut_to(text[start : start + most + 1], most))
        kept = [sentences[0], *takewhile(lambda one: one.end <= limit and not _ends_passage(one, start), sentences[1:])]
        while kept[1:] and (kept[-1].layout == "heading" or leads_in(kept[-1])) and width(kept[-1].text) < 60:
            kept.pop()
        return self.quote(position, start, min(kept[-1].end, limit))


def _ends_passage(sentence: Span, start: int) -> bool:
    """After a short opening, "Here is a summary:" leads to what matters."""
    is_bridge = leads_in(sentence) and sentence.start - start < 100 and not says("looking", sentence)
    return sentence.layout == "code" or (is_filler(sentence) and not is_bridge)


def leads_in(sentence: Span) -> bool:
    return sentence.text.rstrip("*").endswith((":", "："))


def is_filler(sentence: Span) -> bool:
    """Whether an assistant's sentence only reacts, or says that it is about to look at something."""
    if says("diagnosis", sentence) and width(sentence.text) > 60:
        return False
    is_brief = width(sentence.text) <= 80 and "`" not in _HASH.sub("", sentence.text)
    return says("looking", sentence) or (is_brief and says("pleasantry", sentence))
