"""A text that is parsed once. Each annotation is worked out when it is first read."""

from bisect import bisect_left, bisect_right
from datetime import date
from functools import cached_property, lru_cache

from pkmwiki.language.dates import Period, find_dates, may_hold_date
from pkmwiki.language.detection import guess_language
from pkmwiki.language.matcher import ends_clause
from pkmwiki.language.sentencizer import Layout, sentence_bounds
from pkmwiki.language.stemmer import stems, stop_stems
from pkmwiki.language.tokenizer import Token, norms, tokenize
from pkmwiki.language.values import Value, find_values
from pkmwiki.language.wordlists import words


class Span:
    """A part of a `Doc`, such as a sentence. All offsets count from the start of the Doc's text."""

    def __init__(self, doc: "Doc", start: int, end: int, layout: Layout = "prose") -> None:
        self.doc, self.start, self.end, self.layout = doc, start, end, layout
        self.text: str = doc.text[start:end]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(tokenize(self.text, self.start))

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The `norm` of each token."""
        return tuple(norms(self.text))

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple(stems(self.text, self.doc.language))

    @cached_property
    def content_stems(self) -> tuple[str, ...]:
        """The stems without those of stop words."""
        stop = stop_stems(self.doc.language)
        return tuple(stem for stem in self.stems if stem not in stop)

    @cached_property
    def values(self) -> tuple[Value, ...]:
        return tuple(find_values(self.tokens))

    @cached_property
    def negated(self) -> frozenset[int]:
        """The index of each token from a negation to the end of its clause. Empty if nothing is denied."""
        negations, joints = (words(name, language=self.doc.language) for name in ("core.negation", "core.contrast"))
        inside, found = False, set()
        for index, word in enumerate(self.words):
            inside = word in negations or (inside and not ends_clause(word) and word not in joints)
            if inside:
                found.add(index)
        return frozenset(found)

    @property
    def is_question(self) -> bool:
        """Whether it ends in a question mark."""
        return self.text.rstrip("!\"'”’)*_ ").endswith(("?", "？", "؟"))

    def dates(self, said_on: date, past: bool | None = None) -> list[Period]:
        """The days that it speaks of. `past` overrides the tense, which decides the year of "April 20"."""
        if not may_hold_date(self.words, self.doc.language):
            return []
        return find_dates(self.tokens, said_on, past, self.doc.language)


class Doc(Span):
    def __init__(self, text: str, language: str = "") -> None:
        self.text, self._language = text, language
        super().__init__(self, 0, len(text))

    @cached_property
    def language(self) -> str:
        """As given to `parse`; else what the text plainly shows; else English."""
        return self._language or guess_language(self.text) or "en"

    @cached_property
    def sentences(self) -> tuple[Span, ...]:
        return tuple(Span(self, *bounds) for bounds in sentence_bounds(self.text))

    def sentences_in(self, start: int, end: int) -> tuple[Span, ...]:
        """The sentences that overlap these offsets."""
        first = bisect_right(self.sentences, start, key=lambda sentence: sentence.end)
        return self.sentences[first : bisect_left(self.sentences, end, key=lambda sentence: sentence.start)]

    def span(self, start: int, end: int) -> Span:
        return Span(self, start, end)

    def dates(self, said_on: date, past: bool | None = None) -> list[Period]:
        if not may_hold_date(self.words, self.language):
            return []
        prose = (sentence for sentence in self.sentences if sentence.layout != "code")
        return [period for sentence in prose for period in sentence.dates(said_on, past)]


def parse(text: str, language: str = "") -> Doc:
    """The `Doc` of a text. Recent ones are kept, so that the stages which read a message in turn share the work."""
    return _cached_doc(text, language)


_cached_doc = lru_cache(maxsize=512)(Doc)
