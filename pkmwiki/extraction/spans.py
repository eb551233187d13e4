"""Stretches of a message, as pairs of offsets."""

import re

from pkmwiki.extraction.prose.words import cue

Span = tuple[int, int]
WORD = re.compile(r"[\w'’-]+")


def find_cue(name: str, folded: str, spans: list[Span]) -> re.Match[str] | None:
    return next((found for start, end in spans if (found := cue(name).search(folded, start, end))), None)


def clip(spans: list[Span], start: int, end: int) -> list[Span]:
    return [(max(left, start), min(right, end)) for left, right in spans if max(left, start) < min(right, end)]


def without(spans: list[Span], holes: list[Span]) -> list[Span]:
    """Both lists are in order of their starts."""
    result = []
    passed = 0
    for start, end in spans:
        while passed < len(holes) and holes[passed][0] < end:
            left, right = holes[passed]
            if left > start:
                result.append((start, left))
            start = max(start, right)
            if right > end:
                break
            passed += 1
        if start < end:
            result.append((start, end))
    return result
