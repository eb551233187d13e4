"""Facts that a sentence takes for granted: "gift ideas for my niece Odalie?" says that Odalie is a niece."""

import re
from collections.abc import Iterator
from functools import cache

from pkmwiki.extraction.prose.introductions import introduction
from pkmwiki.extraction.prose.people import name_at
from pkmwiki.extraction.prose.rewriting import with_article
from pkmwiki.extraction.prose.stated_values import stated_value
from pkmwiki.extraction.prose.syntax import NOUN_OPENERS, OWN, SPEAKER, noun_phrase
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at
from pkmwiki.extraction.prose.values import is_date, values_in
from pkmwiki.extraction.prose.vocabulary import is_a, is_medicine, words
from pkmwiki.language import groups

_MAX_PHRASE = 7
_MODEL = re.compile(r"\d|[a-z][A-Z]")
_OPENERS = OWN | {"the", "a", "an"}
_NAMEABLE = ("person", "pet", "belonging", "system")


def presupposed(sentence: Tokens) -> Iterator[list[Token]]:
    """A statement for each noun phrase that implies one."""
    if any(token.word in ("if", "unless") for token in sentence[:3]):
        return
    if role := introduction(sentence):
        yield role
    for index, token in enumerate(sentence):
        if token.word in _OPENERS and (statement := _about_phrase(sentence, index)):
            yield statement


def _about_phrase(tokens: Tokens, start: int) -> list[Token] | None:
    end = noun_phrase(tokens, start)
    if not 1 < end - start <= _MAX_PHRASE:
        return None
    if statement := stated_value(tokens, start, end):
        return statement
    if (at(tokens, start - 2).word, at(tokens, start - 1).word) == ("you", "are"):
        return None  # a part for the assistant
    if tokens[start].word not in OWN:
        return _own_doing(tokens, start, end)
    if not is_a(tokens[end - 1].word, "venture", "medicine", "ailment"):
        end = next((index for index in range(start + 2, end) if _ends_noun(tokens, index)), end)
    if any(token.tag == "genitive" for token in tokens[start:end]):
        return _name(tokens, start, end)  # "my dad's bakery" is not the speaker's
    readings = (read(tokens, start, end) for read in (_name, _health, _new_place, _possession))
    return next(filter(None, readings), None)


def _own_doing(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "the choir I run", "a budgeting app I'm building" and "a project I did on coral"."""
    doer = end + (at(tokens, end).word == "that")
    verb = doer + 1 + (at(tokens, doer + 1).word in ("am", "are", "have"))
    action, after = at(tokens, verb), at(tokens, verb + 1)
    if at(tokens, doer).word not in SPEAKER or after.tag in (*CONTENT, *NOUN_OPENERS, "object") or after.word == "to":
        return None
    is_kept = action.base in words("keeping_verb") or (action.word == "did" and after.word == "on")
    if not is_kept or is_a(tokens[end - 1].word, "artefact", "document", "vague", "period", "passing"):
        return None
    stop = verb + 1
    while at(tokens, stop).word in words("complement_link") and noun_phrase(tokens, stop + 1) > stop + 1:
        stop = noun_phrase(tokens, stop + 1)
    return [*tokens[doer : verb + 1], *with_article(tokens[start + 1 : end]), *tokens[verb + 1 : stop]]


def _name(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my niece Odalie"."""
    nouns = [
        n for n in range(start + 1, end) if tokens[n].tag == "word" and tokens[n].word in words(*_NAMEABLE, "handle")
    ]
    if at(tokens, end).word in ("called", "named") and not is_a(tokens[end - 1].word, "artefact"):
        return [*tokens[start:end], *supplied("is"), tokens[end], *name] if (name := _name_after(tokens, end)) else None
    name = _name_after(tokens, nouns[-1] + 1) if nouns else ()
    if not name or name[0].text[:2].isupper() or at(tokens, start - 1).word in words("giving_verb"):
        return None
    return [*tokens[start : nouns[-1] + 1], *supplied("is"), *name]


def _health(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my sertraline", "my eczema" and "my birth control"."""
    phrase, head = tokens[start + 1 : end], tokens[end - 1]
    if phrase[0].word in words("not_present"):
        return None
    branded = len(phrase) == 1 and head.tag == "name" and at(tokens, end).word in words("remedy")
    specific = head.word not in words("remedy") or (len(phrase) > 1 and head.word.startswith("med"))
    if branded or (is_medicine(head.word) and specific):
        verb = "take"
    elif head.word in words("diagnosis") or (len(phrase) > 1 and is_a(head.word, "ailment")):
        verb = "have"
    elif [token.word for token in phrase[-2:]] == ["birth", "control"]:
        verb = "use"
    else:
        return None
    return [_speaker(tokens[start]), *supplied(verb), *phrase]


def _new_place(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my new job at Corvane" and "our new flat in Ghent"."""
    is_new = tokens[start + 1].word == "new" and is_a(tokens[end - 1].word, "person", "belonging")
    if not is_new or at(tokens, end).word not in ("at", "in") or not (name := name_at(tokens, end + 1)):
        return None
    return [_speaker(tokens[start]), *supplied("have"), *with_article(tokens[start + 1 : end]), tokens[end], *name]


def _possession(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my dog", "my candle business", "my weekly class", "my 2014 bike", "my 3 year old" and "my Pixel 6"."""
    phrase, head = tokens[start + 1 : end], tokens[end - 1]
    described = phrase[phrase[0].word == "new" : -1]
    nameable = head.tag == "word" and is_a(head.word, *_NAMEABLE) and not is_a(head.word, "software", "system")
    telling = (
        (nameable and is_a(head.word, "household", "pet"))
        or (described and is_a(head.word, "venture", "telling"))
        or (is_a(head.word, "occasion", "routine") and any(token.word in words("habit") for token in described))
        or (nameable and values_in(described))
        or (head.word.endswith("old") and phrase[0].tag == "number")
        or _is_model_name(phrase, at(tokens, end))
    )
    if not telling or phrase[0].word in words("not_present"):
        return None
    return [_speaker(tokens[start]), *supplied("have"), *with_article(phrase)]


def _is_model_name(phrase: Tokens, after: Token) -> bool:
    head = phrase[-1]
    named = at(phrase, phrase[0].word == "new").tag == "name" and head.tag in ("name", "number")
    whole = (len(phrase) > 1 or is_a(head.word, "belonging")) and (after.tag != "word" or bool(after.form))
    is_branded = any(token.word in _brands() or _MODEL.search(token.text) for token in phrase)
    return named and whole and is_branded and not is_a(head.word, "artefact") and "date" not in values_in(phrase)


@cache
def _brands() -> frozenset[str]:
    lists = (*groups("names.known").values(), *groups("entities.name_starts").values())
    return frozenset(name.split()[0].rstrip("?").lower() for names in lists for name in names)


def _speaker(owner: Token) -> Token:
    word = "i" if owner.word == "my" else "we"
    return Token(word.capitalize(), word, "subject", start=owner.start, end=owner.end)


def _ends_noun(tokens: Tokens, index: int) -> bool:
    """A noun phrase read from the left may run into its verb: "my cat eats"."""
    token, before = tokens[index], tokens[index - 1]
    if token.tag == "genitive":
        return True
    settled = before.tag == "name" or is_a(before.word, "person", "pet", "condition")
    return settled and token.tag == "word" and not is_a(token.word, *_NAMEABLE, "occasion", "artefact", "condition")


def _name_after(tokens: Tokens, start: int) -> Tokens:
    named = is_a(tokens[start - 1].word, "person", "pet", "venture", "handle")
    start += at(tokens, start).word in ("called", "named") or (named and at(tokens, start).word in (",", ":"))
    first = start + (at(tokens, start).text == "The")
    end = first
    while _is_name(at(tokens, end)) and not is_date(tokens, end):
        end += 1
    return tokens[start:end] if end > first else ()


def _is_name(token: Token) -> bool:
    return token.tag in ("name", "atom") or ("." in token.word and token.word.rpartition(".")[2] in words("domain"))
