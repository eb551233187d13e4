"""Check that every name, number and date in a claim is in its evidence, or is derived from the conversation."""

import re
from collections.abc import Iterable, Sequence

from pkmwiki.days import local_date
from pkmwiki.gate.spelling import is_respelling
from pkmwiki.gate.words import cased_tokens, lexicon, tokens
from pkmwiki.language import parse
from pkmwiki.model import Evidence, Message

LOOK_BACK = 4  # messages in which a pronoun's meaning may stand
NEARBY = 4000  # characters of each that are read
DERIVED_DATE = re.compile(r"(?:[a-z]+ (?:of )?)?\d{4}(?:-\d\d){0,2}")


def missing_detail(statement: str, sources: Iterable[str]) -> str:
    """The cause, if the statement has a name, number or date that none of the sources has."""
    source = "\n".join(sources)
    unmatched = set(statement.rstrip(".").lower().split()).difference(source.lower().split())
    if not unmatched:
        return ""
    present, known = set(tokens(source)), lexicon(english_only=True)
    for spelled in cased_tokens(" ".join(word for word in statement.rstrip(".").split() if word.lower() in unmatched)):
        word = spelled.lower()
        if word in present or word in known.function:
            continue
        if word in known.number or any(letter.isdigit() for letter in word):
            return "number-not-in-quote"
        if word in known.calendar:
            return "date-not-in-quote"
        if spelled != word and not present.issuperset(tokens(word)):
            return "name-not-in-quote"
    return ""


def derivations_hold(evidence: Evidence, messages: Sequence[Message], position: int) -> bool:
    """Whether each derived phrase is a date that the quote implies, a mended typo, or stands shortly before."""
    for words, origin in evidence.derived:
        if DERIVED_DATE.fullmatch(words) and _date_follows(words, evidence):
            continue
        if origin in evidence.quote and is_respelling(words, origin, messages):
            continue
        if missing_detail(words, nearby_text(evidence, messages, position)):
            return False
    return True


def nearby_text(evidence: Evidence, messages: Sequence[Message], position: int) -> list[str]:
    """The text around a quote, the turns before it, and the one that opened the chat and named its subject."""
    own = messages[position]
    opening = next(([message] for message in messages[:position] if message.role == "user"), [])
    earlier = (*opening, *messages[max(0, position - LOOK_BACK) : position])
    turns = [message for message in earlier if message.role in ("user", "assistant") and not message.origin]
    around = own.text[max(0, evidence.offset - NEARBY) : evidence.offset + len(evidence.quote) + NEARBY]
    return [*(f"{turn.name} {turn.text[-NEARBY:]}" for turn in turns), own.name, around]


def _date_follows(words: str, evidence: Evidence) -> bool:
    """Whether the date is what the quote's own words meant on the day they were said, looking ahead or back."""
    if not evidence.at:
        return False
    quote, said_on = parse(evidence.quote, "en"), local_date(evidence.at)
    return any(period.label == words for past in (False, True) for period in quote.dates(said_on, past))
