"""What ranking reads in the text of a message, which postings cannot tell: where in it the terms stand."""

from functools import cached_property

from pkmwiki.search.analysis import Analyzer, plain_words, sentences
from pkmwiki.search.wordlists import cue_words

_EDGE = 300  # characters
_READ = 1500


class Wording:
    """Each part is worked out when first needed, and kept for later queries."""

    def __init__(self, text: str, analyzer: Analyzer) -> None:
        self._text, self._analyzer = text, analyzer

    @cached_property
    def opening(self) -> frozenset[str]:
        return frozenset(self._analyzer.terms(self._text[:_EDGE]))

    @cached_property
    def telling(self) -> frozenset[str]:
        """The terms of the opening that are not small talk."""
        return self.opening - self._analyzer.cue_terms("stop", "small talk")

    @cached_property
    def about_self(self) -> list[frozenset[str]]:
        """The terms of each sentence in the first person."""
        personal = (s for s in sentences(self._text[:_READ]) if not cue_words("self").isdisjoint(plain_words(s)))
        return [frozenset(self._analyzer.terms(sentence)) for sentence in personal]

    @cached_property
    def questions(self) -> list[frozenset[str]]:
        """The terms of each question near the end."""
        asked = (s for s in sentences(self._text[-_EDGE:]) if s.endswith(("?", "？")))
        return [frozenset(self._analyzer.terms(sentence)) for sentence in asked]
