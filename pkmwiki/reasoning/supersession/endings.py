"""Find what a claim says has ended or been replaced."""

from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.language import Match, table, words
from pkmwiki.reasoning.supersession.sentence import Sentence
from pkmwiki.reasoning.supersession.vocabulary import NOTHING, Terms, kinds_of, term, terms

_COMPLETING = ("finished", "completed")


class Ending(NamedTuple):
    how: str  # the name of its list of phrases, or "followed" for a stage of a relationship
    terms: Terms
    head: str  # the main noun among them
    limits: Terms = NOTHING  # the "after dinner" of "I stopped drinking coffee after dinner"
    is_subject: bool = False  # "the band split up", so it does not matter whose band it was
    verb: str = ""


def find_endings(sentence: Sentence) -> Iterator[Ending]:
    for label, matches in sentence.matches.items():
        group, _, how = label.partition(" ")
        for match in matches if group == "endings" else ():
            is_denied = match.start in sentence.negated and sentence.word(match.start) != "not"
            if not is_denied and (ending := _ending(sentence, how, match)):
                yield ending
    for index, word in enumerate(sentence.words):
        if word in table("changes.follows") and sentence.word(index - 1) == "my":
            stages = map(term, table("changes.follows")[word].split())
            yield from (Ending("followed", frozenset({stage}), stage, is_subject=True) for stage in stages)


def _ending(sentence: Sentence, how: str, match: Match) -> Ending | None:
    is_subject = how in ("over", "done", "gone")
    # In "I stopped taking statins", the capture opens with a light verb.
    span = sentence.phrase_at(next((at for at in match.captured if sentence.terms[at]), match.start + 1))
    if is_subject:
        span = range(sentence.phrase_at(0).start, min(sentence.phrase_at(0).stop, match.start))
        is_flat = sentence.word(match.start) == "died" and sentence.word(match.start - 1) in kinds_of("kinds")
        if is_flat or sentence.terms_in(range(span.stop, match.start)):
            return None  # an iPhone that died may only need charging
    elif _is_one_of_many(sentence, match, span) or "'s" in sentence.words[span.start : span.stop]:
        return None  # "I returned my mother's call"
    elif sentence.word(span.stop) == "of" or (how == "replaced" and sentence.word(span.start).endswith("ing")):
        return None  # "I paid off half of my loan", "I bought shoes instead of saving"
    named = [sentence.terms[index] for index in span if sentence.terms[index]]
    names = sentence.names_in(span)
    is_commitment = bool(named) and (named[-1] in terms("commitment") or named[-1] in names)
    if how == "left" and sentence.word(span.stop) in ("in", "at"):
        return None  # "I dropped my Pixel in the sink"
    if how == "left" and not is_commitment:
        return None
    if how == "gone" and not names and terms("person").isdisjoint(named):
        return None
    is_software = any(sentence.types.get(sentence.words[at]) in ("tool", "service") for at in span)
    is_stopped = (sentence.word(match.start), span.start) == ("stopped", match.start + 1)
    if is_software and (is_stopped or span.stop in sentence.in_values):
        return None  # "I stopped Redis", "I uninstalled Python 3.8"
    # Whoever cancels a gym membership is done with the gym, but whoever finishes an acting course still acts.
    while len(named) > 1 and named[-1] in terms("transparent") and sentence.word(match.start) not in _COMPLETING:
        named.pop()
    if not named:
        return None
    end = span.stop if match.captured else match.end
    # The "my dog" of "my dog Biscuit" need not be in the older claim.
    essential = names if named[-1] in names else frozenset(named)
    limits = NOTHING if how == "replaced" else _limits(sentence, end)
    return Ending(how, essential, named[-1], limits, is_subject, sentence.terms[match.start])


def _is_one_of_many(sentence: Sentence, match: Match, span: range) -> bool:
    """As in "I sold a painting" and "I completed 3 courses", but not "I sold my 2012 Corolla"."""
    lead = range(match.start + 1, span.start)
    if any(sentence.words[at] in ("a", "an", "some") for at in lead):
        return True
    return not sentence.in_values.isdisjoint(lead) and {"my", "our", "the"}.isdisjoint(
        sentence.words[at] for at in lead
    )


def _limits(sentence: Sentence, end: int) -> Terms:
    if sentence.word(end) not in words("changes.limiting"):
        return NOTHING
    rest = range(end + 1, min(len(sentence.words), end + 4))
    # "On Mondays" and "after 2pm" limit an ending. "On Monday" and "in March" only date it.
    habits = {sentence.words[at] for at in sentence.in_values.intersection(rest) if sentence.words[at][-1] in "sm"}
    is_cause = sentence.word(end) == "after" or sentence.word(end + 1) in ("the", "my", "our")
    return frozenset(habits) | (NOTHING if is_cause else sentence.terms_in(rest))
