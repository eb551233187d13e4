"""Why something was done: the motive of a plan, and decisions that were given with a reason."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pkmwiki.digests.agent_log import summary
from pkmwiki.digests.agent_log.log import Log, is_filler
from pkmwiki.language import Span
from pkmwiki.model import Finding
from pkmwiki.projects.conventions import rule_in
from pkmwiki.projects.cues import says
from pkmwiki.projects.risks import risk_in
from pkmwiki.text import width

_MOST = 6
_LONGEST = 600
_SHORTEST = 60


def find_reasons(log: Log, fixes: Sequence[Finding]) -> list[Finding]:
    told = {quote.message for fix in fixes for quote in (fix.passage, *fix.remedy)}
    decisions = (found for n in sorted((*log.requests, *log.replies)) for found in _decision(log, n))
    reasons = [*_motives(log), *[found for found in decisions if found.passage.message not in told][-_MOST:]]
    return [found._replace(warning=risk_in(found.passage.text)) for found in reasons]


def _motives(log: Log) -> Iterator[Finding]:
    for position in log.plans:
        sentences = log.sentences(position)
        headings = (n for n, one in enumerate(sentences) if one.layout == "heading" and says("motive_heading", one))
        part = list(takewhile(lambda one: one.layout != "heading", sentences[next(headings, len(sentences)) + 1 :]))
        if part and part[0].layout != "code":
            yield Finding(
                "reason", log.passage(position, part, _LONGEST), summary.request(log, position), at=log.at(position)
            )


def _decision(log: Log, position: int) -> Iterator[Finding]:
    """A choice of the user's with its reason, or the case for a proposal that the user took up."""
    if position in log.plans:
        return
    about = None
    if log.messages[position].role == "user":
        sentences = log.typed(position)
        chosen = [one for one in sentences if says("decision", one) or rule_in(one.text)]
    else:
        sentences, end = list(log.sentences(position)), log.turn_end(position)
        chosen = [one for one in sentences if says("decision", one) and one.layout == "prose"]
        if _was_taken_up(log, position, end):
            about = next((summary.request(log, n) for n in reversed(log.requests) if n < position), None)
    for sentence in chosen:
        number = sentences.index(sentence)
        following = [one for one in sentences[number : number + 4] if one.start - sentence.start < _LONGEST // 2]
        is_argued = any(map(_gives_reason, following[:2])) or (
            about and sum(not one.is_question for one in following) > 1
        )
        if sentence.layout in ("prose", "item") and not sentence.is_question and is_argued and not is_filler(sentence):
            passage = log.passage(position, following if about else following[:2], _LONGEST)
            if width(passage.text) >= _SHORTEST:
                yield Finding("reason", passage, about, at=log.at(position))
                return


def _was_taken_up(log: Log, position: int, end: int) -> bool:
    """Whether a reply ended its turn, the user agreed, and files were then changed."""
    if (
        end == len(log.messages)
        or log.replies_within(position, end)
        or not says("agreement", log.messages[end].text[:40])
    ):
        return False
    return bool(log.edits_within(end, log.turn_end(end)))


def _gives_reason(sentence: Span) -> bool:
    return sentence.layout != "code" and says("reason", sentence)
