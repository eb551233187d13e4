"""Tell which facets of a life, such as a job or a home, a question asks about and a claim tells."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pkmwiki.model import Claim
from pkmwiki.search.analysis import fold
from pkmwiki.search.wordlists import cue_words, word_lists

# How a claim bears on a facet: by its property, by its wording or a thing in it, or only by a role, as in "my son".
STATES, TELLS, MENTIONS = "states", "tells", "mentions"
_TOKEN = re.compile(r"[$€£¥] ?\d[\d,.]*k?|\d[\d,.]*|'s\b|[a-z]+(?:'(?!s\b)[a-z]+)?")
_READ = 400  # characters
_ANY = "*"


class Asked(NamedTuple):
    facet: str
    words: tuple[str, ...]  # those of the question that ask for it
    is_idiom: bool


def listed(facet: str, part: str) -> list[str]:
    return word_lists("facets").get(f"{facet} {part}", [])


def tokens(text: str) -> list[str]:
    """Lower-case words between a start and an end mark, with one sign for any number and one for any sum."""
    found = _TOKEN.findall(fold(text[:_READ]).lower())
    return ["^", *(word if "a" <= word[0] <= "z" or word == "'s" else _sign(word) for word in found), "."]


def _sign(number: str) -> str:
    return "#" if number[0].isdigit() else "$"


def _singular(word: str) -> str:
    return word[:-1] if word[-1] == "s" and len(word) > 3 else word


@cache
def _slot(text: str) -> frozenset[str]:
    lists = word_lists("facets")
    return frozenset(_singular(word) for choice in text.split("|") for word in lists.get(choice, (choice,)))


@cache
def _cues(part: str) -> dict[str, list[tuple[str, list[str]]]]:
    """By first word, each cue's facet and places. Most are never tried, so their later places stay unread."""
    cues: dict[str, list[tuple[str, list[str]]]] = {}
    for label, patterns in word_lists("facets").items():
        facet, _, labelled = label.partition(" ")
        for pattern in patterns if labelled == part else ():
            places = pattern.split("_")
            for word in _slot(places[0]):
                cues.setdefault(word, []).append((facet, places))
    return cues


def _matches(part: str, words: list[str]) -> Iterator[tuple[str, list[int]]]:
    """Each cue's facet, and where the words stand that it spells out."""
    cues = _cues(part)
    for start, word in enumerate(words):
        for facet, places in cues.get(word, ()):
            if start + len(places) <= len(words):
                for at, place in enumerate(places, start):
                    if place != _ANY and words[at] not in _slot(place):
                        break
                else:
                    yield facet, [at for at, place in enumerate(places, start) if place != _ANY]


def facets_asked(question: str) -> list[Asked]:
    """A cue that lies within a longer one is dropped: "email address" does not ask for an address."""
    said = tokens(question)
    words = [_singular(word) for word in said]
    found = [(facet, set(at), part == "idiom") for part in ("asked", "idiom") for facet, at in _matches(part, words)]
    return [
        Asked(facet, tuple(said[place] for place in sorted(at)), is_idiom)
        for facet, at, is_idiom in found
        if not any(at < other for _, other, _ in found)
    ]


def facets_told(claim: Claim) -> set[tuple[str, str]]:
    """Each facet, with how the claim bears on it."""
    words = [_singular(word) for word in tokens(claim.text)]
    told = {(facet, TELLS) for facet, _ in _matches("told", words)}
    told.update((facet, STATES) for facet in _having("properties", claim.predicate))
    roles = list(_own_roles(words))
    for mention in claim.mentions:
        roles.append(mention.role)
        told.update((facet, TELLS) for facet in _having("types", mention.type) if mention.named)
    return told.union((facet, MENTIONS) for role in roles for facet in _having("roles", role))


def has_facet(predicate: str) -> bool:
    return bool(_having("properties", predicate))


@cache
def _having(part: str, word: str) -> list[str]:
    lines = ((label.partition(" "), words) for label, words in word_lists("facets").items())
    return [facet for (facet, _, labelled), words in lines if labelled == part and {word, f"{word}s"} & set(words)]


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
    words = (_singular(word) for word in tokens(text)[1:] if word not in ("my", "our", "the"))
    first = next(word for word in words if word not in cue_words("before a role"))
    return first in cue_words("person") or first in cue_words("another")
