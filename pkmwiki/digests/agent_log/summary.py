"""What an agent was asked, how the work ended, and what it left."""

import re
from itertools import pairwise, takewhile

from pkmwiki.digests.agent_log.log import Log, is_filler, says
from pkmwiki.language import Span, parse, words
from pkmwiki.model import Quote
from pkmwiki.playbooks.replies import holds_request

_LONGEST_TITLE = 80
_LONGEST_QUOTE = 320
_MOST_ASKED = 5
_LAST_TURNS = 3  # that are searched for a reply which says more than "committed"


def title(log: Log) -> str:
    first = next(iter(asked(log)), None)
    if log.conversation.title or not first:
        return ""
    line = parse(first.text).sentences[0].text.partition("\n")[0].removesuffix(".")
    return line if len(line) <= _LONGEST_TITLE else line[:_LONGEST_TITLE].rpartition(" ")[0] or line[:_LONGEST_TITLE]


def asked(log: Log) -> tuple[Quote, ...]:
    """The first request, and the last of those that led to a change."""
    found = {n: quote for n in log.requests if (quote := request(log, n))}
    first, *later = found or (0,)
    later = [n for n in later if not says("saving", found[n].text)]
    changing = [n for n in later if any(a.files and n < a.asked < log.turn_end(n) for a in log.actions)]
    return tuple(found[n] for n in (first, *(changing or later)[1 - _MOST_ASKED :])) if found else ()


def request(log: Log, position: int) -> Quote | None:
    if position in log.plans:
        heading = next((sentence for sentence in log.sentences(position) if sentence.layout == "heading"), None)
        if not heading:
            return None
        label = re.match(r"(\w+) ?: +", heading.text)
        skipped = label.end() if label and label[1].lower() in words("agent_logs.title_label") else 0
        return log.quote(position, heading.start + skipped, heading.end)
    sentences = log.typed(position)
    named = {word for sentence in sentences for word in sentence.words if word[0].isalpha()}
    if len(named - words("agent_logs.no_request")) < 2:
        return None
    if sentences[0].text.endswith(":"):  # what it introduces may be indented, and so pass for pasted
        sentences = [one for one in log.sentences(position) if one.start >= sentences[0].start]
    adjacent = [
        sentences[0],
        *(one for _, one in takewhile(lambda pair: pair[1].start - pair[0].end < 12, pairwise(sentences))),
    ]
    return log.passage(position, adjacent, _LONGEST_QUOTE)


def _closing_replies(log: Log) -> list[int]:
    """The last reply of each turn, the latest first."""
    lasts = {log.turn_end(position): position for position in log.replies}
    return list(reversed(lasts.values()))[:_LAST_TURNS]


def ended(log: Log) -> tuple[Quote, ...]:
    for position in _closing_replies(log):
        sentences = log.sentences(position)
        for number, sentence in enumerate(sentences):
            is_label = sentence.layout in ("heading", "code", "table") or len(sentence.words) < (
                5 if len(sentences) < 4 or "`" in sentence.text else 10
            )
            is_before_table = any(one.layout == "table" for one in sentences[number + 1 : number + 2])
            is_label |= is_before_table and _leads_in(sentence) and "`" not in sentence.text
            if not (is_label or is_filler(sentence) or sentence.is_question):
                # A table cannot be read once it is on one line.
                told = list(takewhile(lambda one: one.layout != "table", sentences[number:]))
                return (log.passage(position, told, _LONGEST_QUOTE),)
    return ()


def left_open(log: Log) -> tuple[Quote, ...]:
    """What the last reply says is still to do, or else a request that got no answer."""
    if log.requests and not any(m.role == "assistant" for m in log.messages[log.requests[-1] :]):
        last = request(log, log.requests[-1])
        if last and (holds_request(last.text) or "?" in last.text or last.role == "plan"):
            return (last,)
    found = [
        log.passage(
            position, log.sentences(position)[number:], _LONGEST_QUOTE if _introduces(sentence) else len(sentence.text)
        )
        for position in log.replies[-1:]
        for number, sentence in enumerate(log.sentences(position))
        if sentence.layout not in ("code", "table") and says("unfinished", sentence) and not sentence.is_question
    ]
    return tuple(quote for quote in found if len(quote.text.split()) > 3)[:2]


def _leads_in(sentence: Span) -> bool:
    return sentence.text.rstrip("*").endswith(":")


def _introduces(sentence: Span) -> bool:
    return len(sentence.words) < 8 and (sentence.layout == "heading" or _leads_in(sentence))
