"""The rules that the user laid down in a log, and the short orders that may turn out to be habits."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pkmwiki.digests.agent_log.log import Log
from pkmwiki.language import Span, words
from pkmwiki.language.matcher import ends_clause
from pkmwiki.model import Quote
from pkmwiki.projects.conventions import Rule, rule_in
from pkmwiki.projects.cues import says
from pkmwiki.screening import refusal
from pkmwiki.toolcalls import errors

_MOST = 10
_MOST_OF_A_SPECIFICATION = 4
_PLAIN = 3  # the strength of a bare order
_LONGEST_REMINDER = 10  # words
_LONGEST_WITH_REMINDER = 120  # characters of the whole message


def find_conventions(log: Log) -> tuple[Quote, ...]:
    found: dict[str, tuple[Rule, Quote]] = {}
    for position in log.requests:
        sentences = _before_any_error(log.messages[position].text, log.typed(position))
        rules = [(rule, one) for one in sentences if (rule := rule_in(one.text)) and not refusal(one.text)]
        if rules and not any(says("review_comment", sentence) for sentence in log.sentences(position)[:12]):
            # A pasted specification says "must" in every line.
            strongest = sorted(rules, key=lambda pair: -pair[0].strength)[:_MOST_OF_A_SPECIFICATION]
            kept = (
                pair for pair in rules if pair in strongest or (pair[0].is_convention and pair[0].strength > _PLAIN)
            )
            found |= {one.text: (rule, log.quote(position, one.start, one.end)) for rule, one in kept}
    best = sorted(found.values(), key=lambda pair: (not pair[0].is_convention, -pair[0].strength))[:_MOST]
    return tuple(quote for rule, quote in found.values() if (rule, quote) in best)


def _before_any_error(text: str, sentences: Sequence[Span]) -> Iterator[Span]:
    """Tools give orders too: "never use", "you must"."""
    is_report = says("error_report", text[:100])
    lines = errors.error_lines(text)
    pasted = (line.offset for line in lines if is_report or line.is_sure or errors.is_located(line.text))
    end = next(pasted, len(text.partition("\n")[0]) if is_report else len(text))
    return (sentence for sentence in sentences if sentence.end <= end)


def find_reminders(log: Log) -> tuple[Quote, ...]:
    """The orders in short follow-ups, such as "update the changelog" in "commit and update the changelog"."""
    found = {
        log.messages[position].text[start:end].casefold(): log.quote(position, start, end)
        for position in log.requests[1:]
        if len(log.messages[position].text) <= _LONGEST_WITH_REMINDER
        for sentence in log.typed(position)
        for start, end in _orders(sentence)
    }
    return tuple(found.values())[:_MOST]


def _orders(sentence: Span) -> Iterator[tuple[int, int]]:
    joints = words("agent_logs.joint")
    for is_joint, group in groupby(sentence.tokens, lambda token: token.norm in joints or ends_clause(token.norm)):
        clause = list(group)
        if not is_joint and clause[0].norm in words("agent_logs.order_verb") and 1 < len(clause) <= _LONGEST_REMINDER:
            yield clause[0].start, clause[-1].end
