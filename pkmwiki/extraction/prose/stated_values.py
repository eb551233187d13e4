"""Dates and amounts that a noun phrase carries: "how do I cope with my rent going up to $900?"."""

from pkmwiki.extraction.prose.syntax import OWN, noun_phrase
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import Token, Tokens, at
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.vocabulary import is_a, singular, words


def stated_value(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """A statement about the noun phrase between these positions, if it is a figure or an occasion with a value."""
    heads = (n for n in range(end - 1, start, -1) if is_a(tokens[n].word, "figure", "occasion"))
    if not (head := next(heads, 0)) or any(token.word in words("supposing_word") for token in tokens[:start]):
        return None
    if tokens[start].word in ("a", "an"):
        return None
    if head < end - 1:
        return _changed(tokens, start, head)
    return _changed(tokens, start, head) or _renewed(tokens, start, end) or _appointment(tokens, start, end)


def _renewed(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the increased budget of $6,200"."""
    is_renewed = tokens[start + 1].word in words("renewed") and is_a(tokens[end - 1].word, "figure")
    if not is_renewed or at(tokens, end).word != "of" or "amount" not in values_in(tokens[end + 1 : end + 2]):
        return None
    return [*tokens[start:end], *_be(tokens[end - 1]), *tokens[end + 1 : _value_end(tokens, end + 1)]]


def _changed(tokens: Tokens, start: int, head: int) -> list[Token] | None:
    """From "my rent going up to $900" and "the class being moved to 6 PM"."""
    passive = at(tokens, head + 1).word in ("being", "getting")
    verb = head + 1 + passive
    link = verb + 1 + (at(tokens, verb + 1).word in words("direction"))
    moves = at(tokens, verb).base in words("shift_verb") or link > verb + 1
    if not moves or not (passive or tokens[verb].form == "ing") or at(tokens, link).word != "to":
        return None
    stop = _value_end(tokens, link + 1)
    if stop == link + 1 or not (passive or tokens[start].word in OWN):
        return None
    return [*tokens[start : head + 1], *_be(tokens[head], past=passive), *tokens[verb:stop]]


def _appointment(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the meeting with Wyatt on May 20"."""
    stop = noun_phrase(tokens, end + 1) if at(tokens, end).word == "with" else end
    day = stop + (at(tokens, stop).word in ("scheduled", "due"))
    day += at(tokens, day).word in ("on", "for", "of")
    if day == stop or "calendar date" not in values_in(tokens[day : day + 2]):
        return None
    link = supplied("on") if tokens[stop].word in ("of", "for") else tokens[stop:day]
    return [*tokens[start:stop], *_be(tokens[end - 1]), *link, *tokens[day : _value_end(tokens, day)]]


def _value_end(tokens: Tokens, start: int) -> int:
    """Where "$900 a month" or "May 20 at 10 AM" ends."""
    end = start
    while True:
        token, after = at(tokens, end), at(tokens, end + 1)
        is_unit = end > start and tokens[end - 1].tag == "number" and token.tag in ("word", "name") and not token.form
        if token.tag == "number" or is_date(tokens, end) or is_unit:
            end += 1
        elif end > start and token.word in ("a", "per") and is_a(after.word, "period"):
            end += 2
        elif end > start and token.word in ("at", ",") and after.tag == "number" and is_date(tokens, end + 1):
            end += 1
        else:
            return end


def _be(head: Token, past: bool = False) -> list[Token]:
    plural = head.tag == "word" and singular(head.word) != head.word
    return supplied(("were" if plural else "was") if past else ("are" if plural else "is"))
