"""Dates and amounts that a request takes for granted: "how do I meet my June 30 deadline?"."""

from pkmwiki.extraction.prose.shapes import OWN, SPEAKER, noun_phrase
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, supplied
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.words import is_a, singular, words

_MAX_DEED = 10
_ENDS_ADVICE = ("mark", "conjunction", "auxiliary")


def valued_statement(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """A statement about the definite noun phrase between these positions, if a value hangs on it."""
    readings = (_appointment, _figure_after, _figure_before, _dated_deed, _measure)
    return next((statement for reading in readings if (statement := reading(tokens, start, end))), None)


def _date_end(tokens: Tokens, start: int) -> int:
    """Where "May 20 at 10 AM" ends; 0 if no day of a month starts here."""
    if "calendar date" not in values_in(tokens[start : start + 2]):
        return 0
    end = start + 2
    while at(tokens, end).word in ("at", ",") and at(tokens, end + 1).tag == "number" and is_date(tokens, end + 1):
        end += 2 + (at(tokens, end + 2).word in ("am", "pm"))
    return end


def with_complement(tokens: Tokens, end: int, links: tuple[str, ...]) -> int:
    """Where a noun phrase ends, with a "for ..." or the like after it."""
    further = noun_phrase(tokens, end + 1)
    fits = at(tokens, end).word in links and at(tokens, further - 1).tag in CONTENT and further > end + 1
    return further if fits and not is_date(tokens, end + 1) else end


def be_for(head: Token, past: bool = False) -> list[Token]:
    plural = head.tag == "word" and singular(head.word) != head.word
    return supplied(("were" if plural else "was") if past else ("are" if plural else "is"))


def have_for(head: Token) -> list[Token]:
    return supplied("have" if be_for(head)[0].word == "are" else "has")


def _appointment(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the meeting with Wyatt on May 20"."""
    head = tokens[end - 1]
    if not is_a(head.word, "occasion") and at(tokens, end).word not in ("scheduled", "due"):
        return None
    end = with_complement(tokens, end, ("with",))
    day = end + (at(tokens, end).word in ("scheduled", "due"))
    day += at(tokens, day).word in ("on", "for", "of")
    if day == end or not (stop := _date_end(tokens, day)):
        return None
    rest = [*supplied("on"), *tokens[day:stop]] if tokens[end].word in ("of", "for") else tokens[end:stop]
    return [*tokens[start:end], *be_for(head), *rest]


def _figure_after(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the increased budget of $6,200 for licences"."""
    head, first = tokens[end - 1], tokens[start + 1]
    if not is_a(head.word, "figure") or at(tokens, end).word != "of" or at(tokens, end + 1).tag != "number":
        return None
    if tokens[start].word == "the" and first.form != "past" and first.word not in ("new", "current"):
        return None
    stop = with_complement(tokens, noun_phrase(tokens, end + 1), ("for", "per", "a"))
    return [*tokens[start:end], *be_for(head), *tokens[end + 1 : stop]]


def _figure_before(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the $12,000 budget for training" and "my June 30 deadline"."""
    priced = "amount" in values_in(tokens[start + 1 : start + 2])
    noun = start + 2 if priced else _date_end(tokens, start + 1)
    if not 0 < noun < end or not is_a(tokens[end - 1].word, "figure"):
        return None
    stop = with_complement(tokens, end, ("for",))
    if tokens[start].word == "the" and stop == noun + 1:  # "the $900 fee" does not say whose, unless it is a worry
        worry = at(tokens, 0).word == "i" and any(token.word in words("feeling") for token in tokens[:start])
        return [*supplied("I have a"), *tokens[start + 1 : end]] if worry and not priced else None
    return [tokens[start], *tokens[noun:stop], *be_for(tokens[end - 1]), *tokens[start + 1 : noun]]


def _dated_deed(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the audit conducted on July 8" and "the alarm we set up on April 20"."""
    verb = end + (at(tokens, end).word in ("that", ","))
    doer = tokens[verb : verb + 1] if at(tokens, verb).word in SPEAKER else ()
    verb += len(doer)
    if doer and tokens[end].word == ",":
        return None  # a new clause
    if at(tokens, verb).form not in ("past", "participle", "either") or tokens[end - 1].tag not in CONTENT:
        return None
    after = verb + 1 + (at(tokens, verb + 1).word in words("particle"))
    for index in range(after, min(after + (_MAX_DEED if doer else 1), len(tokens))):
        if (tokens[index].word == "on" or (doer and tokens[index].word == "by")) and (
            stop := _date_end(tokens, index + 1)
        ):
            if doer:
                return [*doer, *tokens[verb:after], *tokens[start:end], *tokens[after:stop]]
            return [*tokens[start:end], *be_for(tokens[end - 1], past=True), *tokens[verb:stop]]
        if tokens[index].tag in ("mark", "conjunction", "subject"):
            break
    return None


def _measure(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the screening tool's 90% accuracy"."""
    for index in range(start + 2, end - 2):
        if tokens[index].tag == "genitive" and tokens[index + 1].word.endswith("%"):
            return [*tokens[start:index], *supplied("has"), *tokens[index + 1 : min(end, index + 3)]]
    return None


def advice_given(tokens: Tokens, genitive: int) -> list[Token] | None:
    """From "Dana's advice to sell my car"."""
    name, noun, link = at(tokens, genitive - 1), at(tokens, genitive + 1), at(tokens, genitive + 2)
    if name.tag != "name" or noun.word not in words("counsel") or link.word not in ("to", "for", "of"):
        return None
    if not any(token.word in OWN or token.word in SPEAKER for token in tokens):
        return None  # someone whom the speaker only read about
    stop = next((n for n in range(genitive, len(tokens)) if tokens[n].tag in _ENDS_ADVICE), len(tokens))
    return [name, *supplied("gave me the"), *tokens[genitive + 1 : stop]] if stop > genitive + 4 else None
