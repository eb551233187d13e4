"""Work out, once at indexing, a document's terms and the row that ranking reads whatever the query."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta

from pkmwiki.language import find_dates, norms, stems, stop_stems, tokenize, words
from pkmwiki.language.encoder import text_key
from pkmwiki.search.documents import Document
from pkmwiki.search.rows import UNDATED, Kind, Row, Trait, day_of, fingerprint
from pkmwiki.search.terms import extra_terms, small_talk
from pkmwiki.search.whoosh_index import Entry

_OPENING = 2000  # characters; what follows in a longer message is usually pasted
_PAUSE = timedelta(hours=6)
_CAPITALISED_MIDWAY = re.compile(r'(?<=[a-z,] )[A-Z][a-z]+|(?<=["“])[A-Z]\w+')
_DIGIT = re.compile(r"\d")
_RELATIVE = frozenset({"last", "next", "this", "past", "ago", "yesterday", "today", "tonight", "tomorrow"})


def page_key(path: str) -> str:
    return f"page {path}"


def entries_of(path: str, documents: Iterable[Document]) -> Iterator[Entry]:
    """For the documents of one page, in order."""
    place, last_at = 0, None
    heard: set[str] = set()
    exchange_starts: dict[int | None, int] = {}
    for number, document in enumerate(documents):
        if document.people and _is_long_pause(last_at, document.at):
            # A thread between people may run for years. Each sitting of it is ranked as a chat of its own.
            place, heard = 0, set()
        last_at = document.at
        terms, day, traits = stems(document.text), day_of(document.at), _traits(document)
        is_statement = document.kind in (Kind.USER, Kind.CLAIM)
        told = _days_told(document.text[:_OPENING], day) if day and traits & Trait.HAS_TIME else (UNDATED, UNDATED)
        start = number if document.exchange is None else exchange_starts.setdefault(document.exchange, number)
        meaning = document.meaning if start == number else ""
        row = Row(
            kind=document.kind,
            length=len(terms),
            place=place,
            in_exchange=number - start,
            day=day,
            told_from=told[0],
            told_until=told[1],
            speaker=fingerprint(f"{document.kind} {document.speaker}"),
            traits=traits,
            substance=_substance(terms, heard) if is_statement else 0,
            fingerprint=fingerprint(document.stored["id"]),
            vector=text_key(meaning) if meaning else 0,
        )
        keys = [page_key(path), f"scope {document.stored['scope']}", *document.keys]
        keys += (f"speaker {term}" for term in stems(document.speaker))
        keys += [f"language {document.language}"] * (document.language != "en")
        stored = document.stored | {"language": document.language, "meaning": meaning}
        yield Entry(terms + extra_terms(document.text, document.language), keys, row, stored)
        place += 1


def _substance(terms: list[str], heard: set[str]) -> int:
    said = set(terms) - stop_stems()
    fresh = said - small_talk() - heard
    heard |= said
    return 100 * len(fresh) // (len(said) + 2)


def _is_long_pause(start: str | None, end: str | None) -> bool:
    try:
        return datetime.fromisoformat(end or "") - datetime.fromisoformat(start or "") > _PAUSE
    except (ValueError, TypeError):
        return False


def _days_told(text: str, day: int) -> tuple[int, int]:
    """Those of the first date such as "last week" or "two days ago"."""
    if not _RELATIVE.isdisjoint(norms(text)):
        for period in find_dates(tokenize(text), date.fromordinal(day)):
            if period.label:
                return period.first.toordinal(), period.last.toordinal()
    return UNDATED, UNDATED


def _traits(document: Document) -> int:
    traits = Trait.GROUP * bool(document.people) | Trait.FINDING * bool(document.findings)
    traits |= Trait.CONFIRMED * any(finding.confirmed for finding in document.findings)
    if document.kind is Kind.ASSISTANT:
        has_calls: bool = document.stored["prose"] < len(document.text)
        return traits | Trait.ASKS * ("?" in document.text[-200:]) | Trait.CALLS * has_calls
    if document.kind not in (Kind.USER, Kind.CLAIM):
        return traits
    text = document.text[:_OPENING]
    said = set(norms(text))
    # Calling someone in the chat by name, or by the start of it, names nothing new.
    names = (name for name in _CAPITALISED_MIDWAY.findall(text) if not any(name in one for one in document.people))
    return (
        traits
        | Trait.HAS_TIME * (not said.isdisjoint(words("search.time")))
        | Trait.HAS_NUMBER * bool(_DIGIT.search(text) or not said.isdisjoint(words("search.number")))
        | Trait.HAS_NAME * any(names)
        | Trait.ASKS * ("?" in text or "？" in text)
    )
