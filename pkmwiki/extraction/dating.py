"""Give a claim the days that it speaks of."""

from dataclasses import replace

from pkmwiki import language
from pkmwiki.days import local_date
from pkmwiki.extraction.prose.tokens import Token, Tokens, render
from pkmwiki.extraction.prose.vocabulary import words
from pkmwiki.language.tense import is_past
from pkmwiki.model import Claim


def periods_in(tokens: Tokens, said_at: str | None) -> list[language.Period]:
    """Their `start` and `end` count tokens. A title is one token, so "Tomorrow Never Dies" holds no date."""
    if not said_at:
        return []
    numbered = [
        language.Token(token.text, token.word, "number" if token.tag == "number" else "word", index, index + 1)
        for index, token in enumerate(tokens)
    ]
    return language.find_dates(numbered, local_date(said_at))


def with_dates(tokens: Tokens, periods: list[language.Period]) -> list[Token]:
    """A relative date keeps its words and gains its day: "next Friday (2026-03-20)"."""
    result = list(tokens)
    for found in reversed(periods):
        if found.label:
            label = Token(found.label, found.label, "aside", glued=True, source=render(tokens[found.start : found.end]))
            bracket = Token("(", "(", "mark")
            result[found.end : found.end] = [bracket, label, replace(bracket, text=")", glued=True)]
    return result


def with_validity(claim: Claim, tokens: Tokens, periods: list[language.Period]) -> Claim:
    """A statement about a day to come is a plan, which holds until that day."""
    said, said_at = [token.word for token in tokens], claim.evidence[0].at
    if not periods or not said_at or claim.kind == "preference" or not words("habit", "yearly").isdisjoint(said):
        return claim
    for found in periods:
        is_start = found.start and said[found.start - 1] in ("since", "from", "starting")
        if is_start and {"to", "until"}.isdisjoint(said[found.end :]):
            claim = claim._replace(valid_from=found.first.isoformat())
        elif found.last >= local_date(said_at) and claim.kind != "identity" and not is_past(said, found.start):
            claim = claim._replace(kind="plan", valid_until=max(found.last.isoformat(), claim.valid_until or ""))
    return claim
