"""The word lists of `language/en/changes.yaml`, in the forms that the rules compare."""

import re
from functools import cache, lru_cache

from pkmwiki.language import Matcher, groups, listed, stem, words

Terms = frozenset[str]
NOTHING: Terms = frozenset()

_INFLECTION = re.compile(r".?(?:e|s|es|ed|ing|ings)?")
_ENDING = re.compile(r"(?:ing|ed|es|e|s)$")


@lru_cache(maxsize=1 << 15)
def term(word: str) -> str:
    """A word without its inflection, or the synonym that stands for it."""
    base = _uninflected(word)
    return _synonyms().get(base, base)


def _uninflected(word: str) -> str:
    """A search stem is too coarse here: it makes one word of "accountable" and "accounts"."""
    root = stem(word)
    is_derived = word.startswith(root) and not _INFLECTION.fullmatch(word[len(root) :])
    return _ENDING.sub("", word) if is_derived else root


@cache
def _synonyms() -> dict[str, str]:
    sets = (entry.split() for entry in listed("changes.synonyms"))
    return {_uninflected(word): _uninflected(first) for first, *others in sets for word in others}


@cache
def terms(name: str) -> Terms:
    """The terms of one of the lists."""
    return frozenset(map(term, words(f"changes.{name}")))


@cache
def kinds_of(name: str) -> dict[str, str]:
    """For each word in a group of lists, the name of its list."""
    return {word: kind for kind, members in groups(f"changes.{name}").items() for word in members}


@cache
def contrasts() -> tuple[Terms, ...]:
    return tuple(frozenset(map(term, entry.split())) for entry in listed("changes.contrasts"))


@cache
def matcher() -> Matcher:
    """All the phrases. A match's label is the group and the name of its list, as in "marks change"."""
    names = ("marks", "endings", "states", "vacates", "hints", "roles", "attributes", "stages", "outgrown")
    return Matcher({f"{name} {key}": found for name in names for key, found in groups(f"changes.{name}").items()})
