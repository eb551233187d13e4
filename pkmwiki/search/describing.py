"""Work out, once at indexing, what ranking wants to know about a document whatever the query."""

import re
from datetime import datetime, timedelta

from pkmwiki.search.analysis import Analyzer, plain_words
from pkmwiki.search.documents import Document
from pkmwiki.search.layout import UNDATED, Kind, Row, Trait, day_of, fingerprint
from pkmwiki.search.periods import relative_period
from pkmwiki.search.wordlists import cue_words

_OPENING = 2000  # characters; what follows in a longer message is usually pasted
_PAUSE = timedelta(hours=6)
_CAPITALISED_MIDWAY = re.compile(r'(?<=[a-z,] )[A-Z][a-z]+|(?<=["“])[A-Z]\w+')
_DIGIT = re.compile(r"\d")


class PageDescriber:
    """Describes the documents of one page, in order."""

    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._place = 0
        self._last_at: str | None = None
        self._heard: set[str] = set()

    def row(self, document: Document, terms: list[str], scope: int) -> Row:
        day = day_of(document.at)
        if document.people and _is_long_pause(self._last_at, document.at):
            # A thread between people may run for years. Each sitting of it is ranked as a chat of its own.
            self._place, self._heard = 0, set()
        self._last_at = document.at
        traits = Trait.GROUP if document.people else 0
        told, substance = None, 0
        if document.kind in (Kind.USER, Kind.CLAIM):
            opening = document.text[:_OPENING]
            traits |= _traits(opening, document.people)
            substance = self._substance(terms)
            if day and traits & Trait.HAS_TIME:
                told = relative_period(opening, day)
        elif document.kind is Kind.ASSISTANT and "?" in document.text[-200:]:
            traits |= Trait.ASKS
        self._place += 1
        return Row(
            kind=document.kind,
            length=len(terms),
            place=self._place - 1,
            day=day,
            told_from=told.first if told else UNDATED,
            told_until=told.last if told else UNDATED,
            scope=scope,
            speaker=fingerprint(f"{document.kind} {document.speaker}"),
            traits=traits,
            substance=substance,
            fingerprint=fingerprint(document.stored["id"]),
        )

    def _substance(self, terms: list[str]) -> int:
        words = set(terms) - self._analyzer.cue_terms("stop")
        fresh = words - self._analyzer.cue_terms("small talk") - self._heard
        self._heard |= words
        return 100 * len(fresh) // (len(words) + 2)


def _is_long_pause(start: str | None, end: str | None) -> bool:
    try:
        return datetime.fromisoformat(end or "") - datetime.fromisoformat(start or "") > _PAUSE
    except (ValueError, TypeError):
        return False


def _traits(text: str, people: tuple[str, ...]) -> int:
    words = plain_words(text)
    # Calling someone in the chat by name, or by the start of it, names nothing new.
    names = (name for name in _CAPITALISED_MIDWAY.findall(text) if not any(name in person for person in people))
    return (
        Trait.HAS_TIME * (not cue_words("time").isdisjoint(words))
        | Trait.HAS_NUMBER * bool(_DIGIT.search(text) or not cue_words("number").isdisjoint(words))
        | Trait.HAS_NAME * any(names)
        | Trait.ASKS * ("?" in text or "？" in text)
    )
