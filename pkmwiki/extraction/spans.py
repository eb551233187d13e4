"""Stretches of a message, as pairs of offsets, and the sentences and cues within them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pkmwiki import language

Span = tuple[int, int]


class Cue(NamedTuple):
    """A phrase from voice.yaml, where it stands in the message."""

    name: str  # its list
    start: int
    end: int
    sentence: language.Span
    before: tuple[str, ...]  # the tokens of its sentence that precede it


def sentences_in(text: str, spans: list[Span]) -> Iterator[language.Span]:
    """Spans with only a line break between them are read as one, since a sentence may have been wrapped by hand."""
    joined: list[Span] = []
    for start, end in spans:
        is_adjacent = joined and not text[joined[-1][1] : start].strip()
        joined.append((joined.pop()[0] if is_adjacent else start, end))
    for start, end in joined:
        yield from _sentences(text, start, end)


@lru_cache(maxsize=128)
def _sentences(text: str, start: int, end: int) -> tuple[language.Span, ...]:
    found = language.parse(text[start:end]).sentences
    doc = language.parse(text)
    return tuple(doc.span(start + one.start, start + one.end) for one in found) if start else found


def find_cues(text: str, spans: list[Span], *names: str) -> list[Cue]:
    """Each phrase from these lists, in the order of the text."""
    matcher = language.phrases(*(f"voice.{name}" for name in names))
    return [
        Cue(label.removeprefix("voice."), one.tokens[start].start, one.tokens[end - 1].end, one, one.words[:start])
        for one in sentences_in(text, spans)
        for label, start, end, _ in matcher.find(one.words)
    ]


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
