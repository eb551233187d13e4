"""Cut a message into sentences and pieces of code, and judge how likely each is to hold the answer to a query."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pkmwiki.language import Span, parse, phrases
from pkmwiki.search.matching import Match
from pkmwiki.search.terms import all_terms

# A sentence's score is the weighted sum of these.
WEIGHTS = {
    "match": 2.0,  # how much of the query it has, counting less the words that the whole message repeats
    "before": 1.0,  # the match of the sentence before, if that leads up to this one
    "early": 1.0,
    "lead": 0.4,  # it opens a list item or a paragraph
    "specific": 0.5,  # it has a number, a name or a piece of code that the query lacks
    "code": 0.3,
    "wanted": 0.8,  # it has a number or a reason, and the query asks for one
    "courtesy": -2.0,  # an apology, a greeting, an offer of more help
    "question": -1.0,
    "heading": -0.6,
}
_LONGEST = 320  # characters; a longer sentence is cut up, and a longer block of code by its lines
MOST_READ = 30_000  # characters
_WORDS = re.compile(rf"\S.{{0,{_LONGEST - 80}}}(?:[,;，；]|(?=\s)|$)|.{{1,{_LONGEST}}}", re.DOTALL)
_SPECIFIC = re.compile(r"`[^`]+`|\*\*[^*]+\*\*|\w*\d[\w.]*|(?<=[a-z,:] )[\"“]?[A-Z]\w+|\w+[_./]\w+|[“「《][^”」》]+")


class Sentence(NamedTuple):
    start: int  # with the marker of its list item or heading
    end: int
    layout: str  # as the sentencizer names it
    leads: bool  # it is the first on its line, or of its block of code
    match: float = 0.0  # from 0 to about 1
    score: float = 0.0
    is_left_out: bool = False


def scored_sentences(text: str, language: str, match: Match, *, as_answer: bool = True) -> list[Sentence]:
    """Unless `as_answer`, only their `match` is worked out."""
    doc = parse(text[:MOST_READ], language)
    sentences = [piece for span in doc.sentences for piece in _pieces(span)]
    matches = _matches([set(all_terms(text[one.start : one.end], language)) for one in sentences], match)
    if not as_answer:
        return [one._replace(match=found) for one, found in zip(sentences, matches, strict=True)]
    scored = []
    for place, one in enumerate(sentences):
        span, before = doc.span(one.start, one.end), sentences[place - 1] if place else None
        follows = before and (not one.leads or before.layout == "heading" or one.layout in ("code", "item"))
        signals = _signals(span, one, match) | {
            "match": matches[place],
            "before": matches[place - 1] if follows else 0.0,
            "early": 1 / (1 + one.start / 600),
        }
        scored.append(one._replace(match=matches[place], score=sum(WEIGHTS[k] * v for k, v in signals.items())))
    return scored


def _pieces(span: Span) -> Iterator[Sentence]:
    text = span.doc.text
    if span.layout == "code":
        yield from _code_pieces(text, span.start, span.end)
        return
    line = text.rfind("\n", 0, span.start) + 1
    leads = span.start - line < 16 and not any(map(str.isalpha, text[line : span.start]))
    if len(span.text) <= _LONGEST:
        yield Sentence(line if leads else span.start, span.end, span.layout, leads)
        return
    for found in _WORDS.finditer(text, span.start, span.end):
        is_first = leads and found.start() == span.start
        yield Sentence(line if is_first else found.start(), found.end(), span.layout, is_first)


def _code_pieces(text: str, start: int, end: int) -> Iterator[Sentence]:
    """The lines between the fences, cut at blank lines where that is possible."""
    start = text.find("\n", start, end) + 1 or end
    last_line = text.rfind("\n", start - 1, end)
    end = last_line if text[last_line:end].strip()[:3] in ("```", "~~~") else end
    leads = True
    while start < end:
        cuts = (text.rfind(mark, start + _LONGEST // 4, start + _LONGEST) for mark in ("\n\n", "\n", " "))
        cut = end if end - start <= _LONGEST else next((cut for cut in cuts if cut > 0), start + _LONGEST)
        if text[start:cut].strip():
            yield Sentence(start, cut, "code", leads)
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


def _signals(span: Span, sentence: Sentence, match: Match) -> dict[str, float]:
    if sentence.layout == "code":
        return {"code": 1, "lead": sentence.leads, "specific": 1}
    question, body = match.question, span.text.lstrip("0123456789.)-*+•# \t") if sentence.leads else span.text
    specific = [found for found in _SPECIFIC.findall(body) if found.strip('`*"“').casefold() not in question.text]
    has_number = any(character.isdigit() for found in specific for character in found)
    is_reason = "reason" in question.asks and phrases("search.reason").search(span.words)
    return {
        "lead": sentence.leads * (1.0 if sentence.layout == "item" else 0.3),
        "specific": min(2, len(specific)) / 2,
        "wanted": bool(is_reason or (has_number and question.asks & {"number", "time"})),
        "courtesy": bool(phrases("search.courtesy").search(span.words)),
        "question": span.is_question,
        "heading": sentence.layout == "heading",
    }
