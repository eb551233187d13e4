"""Facts that a request takes for granted: "gift ideas for my niece Odalie?" says that Odalie is a niece."""

from collections.abc import Iterator

from pkmwiki.extraction.prose.shapes import OWN, is_date, noun_phrase, values_in
from pkmwiki.extraction.prose.tokens import Token, Tokens, at, supplied
from pkmwiki.extraction.prose.wording import with_article
from pkmwiki.extraction.prose.words import is_a, is_medicine, words

_MAX_PHRASE = 7


def implied_statements(tokens: Tokens) -> Iterator[list[Token]]:
    for index, token in enumerate(tokens):
        if token.word in OWN and token.start >= 0:
            end = noun_phrase(tokens, index)
            if 1 < end - index <= _MAX_PHRASE and (statement := _restate(tokens, index, end)):
                yield statement


def _restate(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    owner = tokens[start]
    end = next((index for index in range(start + 2, end) if _ends_noun(tokens, index)), end)
    phrase = tokens[start + 1 : end]
    known = [n for n, token in enumerate(phrase) if token.tag == "word" and is_a(token.word, *_NAMEABLE)]
    head = start + 1 + known[-1] if known else 0
    if head:
        name = _name_after(tokens, head + 1)
        if name:
            return [*tokens[start : head + 1], *supplied("is"), *name]
        if at(tokens, end).word == "of" and at(tokens, end + 1).tag == "number" and head == end - 1:
            if is_a(tokens[head].word, "belonging"):
                return [*tokens[start:end], *supplied("is"), *tokens[end + 1 : noun_phrase(tokens, end + 1)]]
            return None
    subject = Token("I" if owner.word == "my" else "we", "i", "subject", start=owner.start, end=owner.end)
    last = phrase[-1]
    if phrase[0].word in ("old", "own", "future", "first", "next", "dream", "last", "ex", "late", "former"):
        return None
    if is_medicine(last.word) and last.word not in words("remedy"):
        return [subject, *supplied("take"), *phrase]
    if last.word in words("diagnosis") or [token.word for token in phrase[-2:]] == ["birth", "control"]:
        return [subject, *supplied("use" if last.word == "control" else "have"), *phrase]
    dear = head == end - 1 and is_a(last.word, "household", "pet")
    values = values_in(phrase)
    described = head == end - 1 and len(phrase) > 1 and bool(values) and "date" not in values
    model = (
        phrase[0].tag == "name"
        and (last.tag in ("name", "number"))
        and (len(phrase) > 1 or is_a(last.word, "belonging"))
    )
    if dear or described or (model and not is_a(last.word, "artefact") and "date" not in values):
        return [subject, *supplied("have"), *with_article(phrase)]
    return None


_NAMEABLE = ("person", "pet", "belonging", "system")


def _ends_noun(tokens: Tokens, index: int) -> bool:
    """A noun phrase read from the left may run into its verb: "my cat eats"."""
    token, before = tokens[index], tokens[index - 1]
    if token.tag == "genitive":
        return True
    settled = before.tag == "name" or is_a(before.word, "person", "pet", "condition")
    return settled and token.tag == "word" and not is_a(token.word, *_NAMEABLE, "occasion", "artefact", "condition")


def _name_after(tokens: Tokens, start: int) -> Tokens:
    person = is_a(tokens[start - 1].word, "person", "pet")
    start += at(tokens, start).word in ("called", "named") or (person and at(tokens, start).word == ",")
    end = start
    while at(tokens, end).tag in ("name", "atom") and not is_date(tokens, end):
        end += 1
    return tokens[start:end]
