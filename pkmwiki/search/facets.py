"""Tell which facets of a life, such as a job or a home, a question asks about and a claim tells."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from pkmwiki.model import Claim
from pkmwiki.search.analysis import fold, plain_words
from pkmwiki.search.wordlists import cue_words, word_lists

# How a claim bears on a facet: by its property, by its wording or a thing in it, or only by a role, as in "my son".
STATES, TELLS, MENTIONS = "states", "tells", "mentions"
_CURRENCIES = "€£¥"
_READ = 400  # characters
_ANY = "*"
_MAX_REMEMBERED = 20_000  # words


@cache
def listed(facet: str, part: str) -> list[str]:
    return word_lists("facets").get(f"{facet} {part}", [])


@cache
def _token() -> re.Pattern[str]:
    return re.compile(r"\$ ?\d[\d,.]*k?|\d[\d,.]*|'s\b|[a-z]+(?:'(?!s\b)[a-z]+)?")


def _tokens(text: str) -> list[str]:
    """Lower-case words between a start and an end mark, with one sign for any number and one for any sum."""
    text = fold(text[:_READ]).lower()
    for sign in _CURRENCIES:
        text = text.replace(sign, "$")
    return [
        "^",
        *("$" if word[0] == "$" else "#" if word[0].isdigit() else word for word in _token().findall(text)),
        ".",
    ]


def _plain_tokens(text: str) -> list[str]:
    """The same without the signs. A search has no time to compile one more pattern."""
    return ["^", *" ".join(plain_words(fold(text[:_READ]))).replace("'s", " 's").split(), "."]


@lru_cache(_MAX_REMEMBERED)
def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] == "s" else word


@cache
def _slot(text: str) -> frozenset[str]:
    lists = word_lists("facets")
    return frozenset(_singular(word) for choice in text.split("|") for word in lists.get(choice, (choice,)))


def _patterns(part: str) -> Iterator[tuple[str, str]]:
    for label, patterns in word_lists("facets").items():
        if label.endswith(f" {part}"):
            yield from ((label.partition(" ")[0], pattern) for pattern in patterns)


def _fits(places: list[str], words: list[str], start: int) -> bool:
    return start + len(places) <= len(words) and all(
        place == _ANY or words[at] in _slot(place) for at, place in enumerate(places, start)
    )


def _asking(part: str, words: list[str]) -> Iterator[tuple[str, set[int]]]:
    """Each cue's facet, and where the words stand that it spells out. For one question, no table would repay itself."""
    beginnings = tuple(words)
    for facet, pattern in _patterns(part):
        if pattern.startswith(beginnings) or "|" in pattern:
            places = pattern.split("_")
            for start, word in enumerate(words):
                if word in _slot(places[0]) and _fits(places, words, start):
                    yield facet, {at for at, place in enumerate(places, start) if place != _ANY}


@cache
def _told_cues() -> dict[str, dict[str, list[tuple[str, list[str]]]]]:
    """Each cue's facet and places, by its first and its second word, since many begin with "I" or "is"."""
    cues: dict[str, dict[str, list[tuple[str, list[str]]]]] = {}
    for facet, pattern in _patterns("told"):
        places = pattern.split("_")
        for first, second in product(_slot(places[0]), _slot(places[1] if places[1:] else _ANY)):
            cues.setdefault(first, {}).setdefault(second, []).append((facet, places))
    return cues


def _telling(words: list[str]) -> Iterator[str]:
    cues = _told_cues()
    for start, word in enumerate(words[:-1]):
        if following := cues.get(word):
            for facet, places in (*following.get(words[start + 1], ()), *following.get(_ANY, ())):
                if _fits(places, words, start):
                    yield facet


def facets_asked(question: str) -> list[tuple[str, list[str], bool]]:
    """Each facet, the words that ask for it, and whether they are an idiom.

    A cue that lies within a longer one is dropped: "email address" does not ask for an address.
    """
    said = _plain_tokens(question)
    words = [_singular(word) for word in said]
    found = [(facet, at, part == "idiom") for part in ("asked", "idiom") for facet, at in _asking(part, words)]
    return [
        (facet, [said[place] for place in sorted(at)], is_idiom)
        for facet, at, is_idiom in found
        if not any(at < other for _, other, _ in found)
    ]


def facets_told(claim: Claim) -> set[tuple[str, str]]:
    """Each facet, with how the claim bears on it."""
    words = list(map(_singular, _tokens(claim.text)))
    told = {(facet, TELLS) for facet in _telling(words)}
    told.update((facet, STATES) for facet in _having("properties", claim.predicate))
    roles = list(_own_roles(words))
    for mention in claim.mentions:
        roles.append(mention.role)
        told.update((facet, TELLS) for facet in _having("types", mention.type) if mention.named)
    return told.union((facet, MENTIONS) for role in roles for facet in _having("roles", role))


def has_facet(predicate: str) -> bool:
    return bool(_having("properties", predicate))


def _having(part: str, word: str) -> list[str]:
    return _by_word(part).get(_singular(word), [])


@cache
def _by_word(part: str) -> dict[str, list[str]]:
    facets: dict[str, list[str]] = {}
    for facet, word in _patterns(part):
        facets.setdefault(_singular(word), []).append(facet)
    return facets


def _own_roles(words: list[str]) -> Iterator[str]:
    """The noun of "my son" and "our two kids", but none of "my son's teacher" or "my mother in law"."""
    for start, word in enumerate(words):
        if word in ("my", "our"):
            noun = start + 1
            while words[noun] in cue_words("before a role") or words[noun] == "#":
                noun += 1
            if words[noun + 1 : noun + 2] != ["'s"] and words[noun + 1 : noun + 3] != ["in", "law"]:
                yield words[noun]


def opens_with_another(text: str) -> bool:
    """Whether a claim that is filed under the owner, for want of a name, is of someone else: "Dad takes pills"."""
    words = (_singular(word) for word in _plain_tokens(text)[1:] if word not in ("my", "our", "the"))
    first = next(word for word in words if word not in cue_words("before a role"))
    return first in cue_words("person") or first in cue_words("another")
