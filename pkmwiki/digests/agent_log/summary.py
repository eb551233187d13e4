"""What an agent was asked, how the work ended, and what it left."""

import re
from itertools import pairwise, takewhile

from pkmwiki.digests.agent_log.log import Log, is_filler, leads_in
from pkmwiki.language import Span, parse, words
from pkmwiki.model import Quote
from pkmwiki.playbooks.replies import holds_request
from pkmwiki.projects.cues import says
from pkmwiki.text import cut_to, width
from pkmwiki.toolcalls import calls, errors

_LONGEST_TITLE = 80
_LONGEST_QUOTE = 320
_SHORTEST_ENDING = 24  # letters
_MOST_ASKED = 5
_LAST_TURNS = 3  # that are searched for a reply which says more than "committed"


def title(log: Log) -> str:
    first = next(iter(asked(log)), None)
    if log.conversation.title or not first:
        return ""
    line = parse(first.text).sentences[0].text.partition("\n")[0].removesuffix(".")
    return cut_to(line, _LONGEST_TITLE)


def asked(log: Log) -> tuple[Quote, ...]:
    """The first request, and the last of those that led to a change."""
    found = {n: quote for n in log.requests if (quote := request(log, n))}
    first, *later = found or (0,)
    later = [n for n in later if _names_work(found[n].text)]
    changing = [n for n in later if log.edits_within(n, log.turn_end(n))]
    return tuple(found[n] for n in (first, *(changing or later)[1 - _MOST_ASKED :])) if found else ()


def _names_work(text: str) -> bool:
    """A program's output does not, nor does a review tool's comment, a yes, or an order to commit."""
    line, offset = next(errors.lines_of(text), ("", 1))
    is_output = offset > 0 or errors.is_located(line) or errors.is_general(line) or calls.is_error_line(line[:40])
    is_yes = says("agreement", text) and width(text) < 40
    return not (is_output or is_yes or says("saving", text) or says("review_comment", text.replace("\n", ". ")))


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
    if leads_in(sentences[0]):  # what it introduces may be indented, and so pass for pasted
        sentences = [one for one in log.sentences(position) if one.start >= sentences[0].start]
    adjacent = [
        sentences[0],
        *(one for _, one in takewhile(lambda pair: pair[1].start - pair[0].end < 12, pairwise(sentences))),
    ]
    return log.passage(position, adjacent, _LONGEST_QUOTE)


def _closing_replies(log: Log) -> list[int]:
    """The last reply of each of the last turns. The latest comes first, but a report of changes before an answer."""
    ends = [log.turn_end(position) for position in log.replies]
    lasts = list(dict(zip(ends, log.replies, strict=True)).values())[: -_LAST_TURNS - 1 : -1]
    starts = {last: max((n for n in log.requests if n < last), default=0) for last in lasts}
    chores = {last for last, start in starts.items() if says("saving", log.messages[start].text[:80])}
    return sorted(lasts, key=lambda last: last in chores or not log.edits_within(starts[last], last))


def ended(log: Log) -> tuple[Quote, ...]:
    for position in _closing_replies(log):
        sentences = log.sentences(position)
        for number, sentence in enumerate(sentences):
            is_label = sentence.layout in ("heading", "code", "table") or width(sentence.text) < _SHORTEST_ENDING
            # A table or a block of code cannot be read once it is on one line, so what leads up to one says nothing.
            is_before_block = any(one.layout in ("table", "code") for one in sentences[number + 1 : number + 2])
            is_label |= is_before_block and leads_in(sentence) and "`" not in sentence.text
            if not (is_label or is_filler(sentence) or sentence.is_question):
                told = list(takewhile(lambda one: one.layout != "table", sentences[number:]))
                return (log.passage(position, told, _LONGEST_QUOTE),)
    return ()


def left_open(log: Log) -> tuple[Quote, ...]:
    """What the last reply says is still to do, or else a request that got no answer."""
    if log.requests and not any(m.role == "assistant" for m in log.messages[log.requests[-1] :]):
        last = request(log, log.requests[-1])
        if last and (holds_request(last.text) or parse(last.text).is_question or last.role == "plan"):
            return (last,)
    found = [
        log.passage(position, log.sentences(position)[number:] if _introduces(sentence) else [sentence], _LONGEST_QUOTE)
        for position in log.replies[-1:]
        for number, sentence in enumerate(log.sentences(position))
        if sentence.layout not in ("code", "table") and says("unfinished", sentence) and not sentence.is_question
    ]
    return tuple(quote for quote in found if width(quote.text) > 16)[:2]


def _introduces(sentence: Span) -> bool:
    return len(sentence.words) < 8 and (sentence.layout == "heading" or leads_in(sentence))
