"""Cut a message into pieces (a paragraph, a list item, some lines of code), and judge which may answer a query."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.language import Doc, Span, parse, phrases
from pkmwiki.search.matching import Match
from pkmwiki.search.terms import all_terms
from pkmwiki.text import width

# A piece's score is the weighted sum of these.
WEIGHTS = {
    "match": 2.2,  # how much of the query it has, counting less the words that the whole message repeats
    "before": 1.0,  # the match of the piece before, if that leads up to this one
    "section": 0.3,  # the match of the heading that it stands under, or of the message's first
    "early": 1.5,
    "item": 0.3,  # it opens an item of a list
    "specific": 1.0,  # it has a number, a name or a piece of code that the query lacks
    "code": 0.5,
    "number": 0.8,  # it has one, and the query asks for one
    "reason": 1.4,  # the query asks why, and it gives a reason
    "background": 1.5,  # the query asks why, and it stands under a heading such as "Root cause"
    "not_a_reason": -1.3,  # the query asks why, and it is code or a table
    "courtesy": -2.0,  # an apology, a greeting, an offer of more help
    "question": -1.0,
    "heading": -1.0,
    "short": -0.7,
}
_PARAGRAPH = 450  # characters; a paragraph of up to this many is never cut
_SHORT = 80
_LONGEST = 320  # characters; a longer sentence is cut up, and a longer block of code by its lines
MOST_READ = 30_000  # characters
_SPECIFIC = re.compile(
    r"`[^`]+`|\*\*[^*]+\*\*|\w*\d[\w.]*|(?<=[a-z,:] )[\"“]?[A-Z]\w+|\w+[_./]\w+|[“「《][^”」》]+"
    r"|(?<=[^\W\x00-\u02ff]) ?[A-Za-z]\w+"  # a Latin word amid another script
)


class Piece(NamedTuple):
    start: int  # with the marker of its list item or heading
    end: int
    layout: str  # as the sentencizer names it
    leads: bool  # it is the first on its line, or of its block of code
    match: float = 0.0  # from 0 to about 1
    score: float = 0.0
    is_left_out: bool = False


def scored_pieces(text: str, language: str, match: Match, *, as_answer: bool = True) -> list[Piece]:
    """Unless `as_answer`, only their `match` is worked out."""
    doc = parse(text[:MOST_READ], language)
    pieces = _with_whole_paragraphs(text, [piece for span in doc.sentences for piece in _cut(span)])
    matches = _matches([set(all_terms(text[one.start : one.end], language)) for one in pieces], match)
    if not as_answer:
        return [one._replace(match=found) for one, found in zip(pieces, matches, strict=True)]
    signals = _all_signals(doc, pieces, matches, match)
    return [
        one._replace(match=found, score=sum(WEIGHTS[name] * value for name, value in each.items()))
        for one, found, each in zip(pieces, matches, signals, strict=True)
    ]


def _all_signals(doc: Doc, pieces: list[Piece], matches: list[float], match: Match) -> Iterator[dict[str, float]]:
    asks_why = "reason" in match.question.asks
    title = matches[0] if pieces and pieces[0].layout == "heading" else 0.0
    section, background, read = 0.0, 0.0, 0.0
    for place, one in enumerate(pieces):
        span, before = doc.span(one.start, one.end), pieces[place - 1] if place else None
        is_labelled = asks_why and one.leads and one.layout != "code" and _has_label(span, one)
        if one.layout == "heading" or is_labelled:
            section, background = matches[place] * (one.layout == "heading"), float(is_labelled)
        follows = before and (not one.leads or before.layout == "heading" or one.layout in ("code", "item"))
        yield _signals(span, one, match) | {
            "match": matches[place],
            "before": matches[place - 1] if follows else 0.0,
            "section": max(section, title),
            "early": 1 / (1 + read / 600),
            "background": background,
            "not_a_reason": asks_why and one.layout in ("code", "table"),
        }
        read += width(span.text)
        background *= 1.0 if one.layout == "heading" else 0.7


def _has(span: Span, name: str) -> bool:
    return bool(phrases(name, language=span.doc.language).search(span.words))


def _has_label(span: Span, piece: Piece) -> bool:
    """As in "## Root cause" or "**Problem:** the cache is stale"."""
    label, colon, _ = span.text.partition(":")
    is_label = piece.layout == "heading" or (colon and len(label) < 30)
    return bool(is_label and phrases("search.background").search(label))


def _with_whole_paragraphs(text: str, pieces: list[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        limit = _PARAGRAPH if piece.layout == "prose" else _SHORT * 2
        if (
            last
            and not piece.leads
            and piece.layout == last.layout != "code"
            and width(text[last.start : piece.end]) <= limit
        ):
            joined[-1] = last._replace(end=piece.end)
        else:
            joined.append(piece)
    return joined


def _cut(span: Span) -> Iterator[Piece]:
    text = span.doc.text
    if span.layout == "code":
        yield from _code_pieces(text, span.start, span.end)
        return
    line = text.rfind("\n", 0, span.start) + 1
    leads = span.start - line < 16 and not any(map(str.isalpha, text[line : span.start]))
    size = int(_LONGEST * len(span.text) / width(span.text))
    clauses = re.compile(rf"\S.{{0,{size}}}(?:[,;，；、]|(?=\s)|$)|\S.{{0,{size}}}", re.DOTALL)
    for found in clauses.finditer(text, span.start, span.end):
        is_first = leads and found.start() == span.start
        yield Piece(line if is_first else found.start(), found.end(), span.layout, is_first)


def _code_pieces(text: str, start: int, end: int) -> Iterator[Piece]:
    """The lines between the fences, cut at blank lines where that is possible."""
    start = text.find("\n", start, end) + 1 or end
    last_line = text.rfind("\n", start - 1, end)
    end = last_line if text[last_line:end].strip()[:3] in ("```", "~~~") else end
    leads = True
    while start < end:
        cuts = (text.rfind(mark, start + _LONGEST // 4, start + _LONGEST) for mark in ("\n\n", "\n", " "))
        cut = end if end - start <= _LONGEST else next((cut for cut in cuts if cut > 0), start + _LONGEST)
        if text[start:cut].strip():
            yield Piece(start, cut, "code", leads)
            leads = False
        start = cut
        while start < end and text[start] == "\n":
            start += 1


def _matches(terms: list[set[str]], match: Match) -> list[float]:
    found = [
        {
            concept.term: concept.weight * share
            for concept in match.concepts
            if (share := max(map(concept.shares.__getitem__, concept.shares.keys() & each), default=0.0))
        }
        for each in terms
    ]
    spread = Counter(term for each in found for term in each)
    return [math.fsum(weight / spread[term] ** 0.25 for term, weight in each.items()) for each in found]


def _signals(span: Span, piece: Piece, match: Match) -> dict[str, float]:
    if piece.layout == "code":
        return {"code": 1.0 if piece.leads else 0.5, "specific": 1}
    question, body = match.question, span.text.lstrip("0123456789.)-*+•# \t") if piece.leads else span.text
    specific = [found for found in _SPECIFIC.findall(body) if found.strip('`*"“').casefold() not in question.text]
    has_number = any(character.isdigit() for found in specific for character in found)
    is_reason = "reason" in question.asks and _has(span, "search.reason")
    return {
        "item": piece.leads and piece.layout == "item",
        "short": max(0.0, 1 - width(span.text) / _SHORT) * (piece.layout == "prose"),
        "specific": min(2, len(specific)) / 2,
        "number": bool(has_number and question.asks & {"number", "time"}),
        "reason": bool(is_reason),
        "courtesy": _has(span, "search.courtesy") * min(1.0, 2 * _SHORT / width(span.text)),
        "question": span.is_question,
        "heading": piece.layout == "heading",
    }
