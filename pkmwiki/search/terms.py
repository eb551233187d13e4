"""The terms under which a text is indexed, and those by which a word of a query may find it.

Every text gives its default stems. A text in, say, Dutch also gives its Dutch stems, as `nl:STEM`, since a query is
often too short to show its language. A word with accents is also kept as typed, so that "thé" is not only "the".
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from pkmwiki.language import fold, stem, stems, words

_LATIN_WORD = re.compile(r"[a-z\u00df-\u00f6\u00f8-\u024f\u1e00-\u1eff]{2,40}")
_ACCENT = re.compile(r"[\u00c0-\u024f\u0300-\u036f\u1e00-\u1eff]")


def extra_terms(text: str, language: str) -> list[str]:
    """What a text is indexed under besides `stems(text)`."""
    native = stems(text, language) if language != "en" else []
    return [f"{language}:{term}" for term in (native if native and native != stems(text) else ())] + accented(text)


def all_terms(text: str, language: str) -> list[str]:
    return stems(text) + extra_terms(text, language)


def accented(text: str) -> list[str]:
    if text.isascii() or not _ACCENT.search(text):
        return []
    typed = _LATIN_WORD.findall(unicodedata.normalize("NFC", text).lower())
    return [f"={word}" for word in typed if not word.isascii() and fold(word) != word]


def native_terms(word: str, languages: Iterable[str]) -> list[str]:
    return [f"{language}:{term}" for language in languages for term in stems(word, language)[:1]]


@cache
def small_talk() -> frozenset[str]:
    return frozenset(stem(word) for word in words("search.small_talk"))
