"""Why something was done: the motive of a plan, and decisions that were given with a reason."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pkmwiki.digests.agent_log import summary
from pkmwiki.digests.agent_log.log import Log, is_filler, says
from pkmwiki.language import Span
from pkmwiki.model import Finding

_MOST = 6
_LONGEST = 600
_SHORTEST = 60


def find_reasons(log: Log, fixes: Sequence[Finding]) -> list[Finding]:
    told = {quote.message for fix in fixes for quote in (fix.passage, *fix.remedy)}
    decisions = (found for n in sorted((*log.requests, *log.replies)) for found in _decision(log, n))
    return [*_motives(log), *[found for found in decisions if found.passage.message not in told][-_MOST:]]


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
    """A message's first sentence that makes a choice, if it or the next gives the reason."""
    if position in log.plans or len(log.messages[position].text) < _SHORTEST:
        return
    is_users = log.messages[position].role == "user"
    sentences = log.typed(position) if is_users else log.sentences(position)
    for number, sentence in enumerate(sentences):
        if sentence.layout in ("prose", "item") and not sentence.is_question and says("decision", sentence):
            pair = [one for one in sentences[number : number + 2] if one.start <= sentence.end + 2]
            if not is_filler(sentence) and any(map(_gives_reason, pair)):
                passage = log.passage(position, pair, _LONGEST)
                if len(passage.text) >= _SHORTEST:
                    yield Finding("reason", passage, at=log.at(position))
                    return


def _gives_reason(sentence: Span) -> bool:
    return sentence.layout != "code" and says("reason", sentence)
