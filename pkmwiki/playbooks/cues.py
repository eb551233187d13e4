"""Look for the phrases of `language/en/playbooks.yaml` in what people say."""

from itertools import pairwise
from typing import Any

from pkmwiki import language
from pkmwiki.language.wordlists import entry

_LONGEST_LEAD = 80  # characters


def plain(text: str) -> str:
    """Text in the form that the lists have: lower case, without apostrophes."""
    return text.lower().replace("'", "").replace("’", "")


def listed(name: str) -> tuple[str, ...]:
    return language.listed(f"playbooks.{name}")


def words(name: str) -> frozenset[str]:
    return language.words(f"playbooks.{name}")


def patterns() -> Any:
    return entry("playbook_patterns")


def _spans(name: str, text: str) -> list[tuple[int, int]]:
    """Where each phrase of a list stands in `plain(text)`. The "do" of "dont" is not a word of its own."""
    tokens = language.parse(plain(text)).tokens
    matches = language.phrases(f"playbooks.{name}").find([token.norm for token in tokens])
    inside = {n for n, (a, b) in enumerate(pairwise(tokens), 1) if a.end == b.start and a.kind == b.kind == "word"}
    whole = (match for match in matches if inside.isdisjoint((match.start, match.end)))
    return [(tokens[match.start].start, tokens[match.end - 1].end) for match in whole]


def says(name: str, text: str) -> bool:
    return bool(_spans(name, text))


def opens_with(name: str, text: str) -> bool:
    return bool(lead_of(name, text))


def lead_of(name: str, text: str) -> str:
    """The phrase of a list that a text starts with, in plain form. Empty if there is none."""
    return next((plain(text)[:end] for start, end in _spans(name, text[:_LONGEST_LEAD])[:1] if start == 0), "")


def first_phrase(name: str, text: str) -> str:
    return next((plain(text)[start:end] for start, end in _spans(name, text)), "")


def without(name: str, text: str) -> str:
    """Plain text without the phrases of a list."""
    rest = plain(text)
    for start, end in _spans(name, text):
        rest = rest[:start] + " " * (end - start) + rest[end:]
    return " ".join(rest.split())
