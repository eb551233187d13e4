"""What people say of themselves with no verb: "As a nurse, ...", "On Ubuntu, how do I ..."."""

from dataclasses import replace
from itertools import pairwise

from pkmwiki.extraction.prose.syntax import noun_phrase
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import Token, Tokens, at
from pkmwiki.extraction.prose.vocabulary import is_a, words

_MAX_OPENING = 14


def introduction(sentence: Tokens) -> list[Token] | None:
    """The statement that a sentence's opening words stand for."""
    ends = (n for n, token in enumerate(sentence[:_MAX_OPENING]) if token.tag in ("mark", "subject", "question"))
    end = next(ends, len(sentence) if len(sentence) < _MAX_OPENING else 0)
    phrase = _role_as(sentence, end) or _on_platform(sentence, end) or _new_in_role(sentence)
    phrase = phrase or _while_asking(sentence)
    return [*supplied("I'm"), *phrase] if phrase else None


def _role_as(sentence: Tokens, end: int) -> Tokens:
    """From "As a nurse, I ...", "Being diabetic, ..." and "As someone who ..."."""
    start = 1 + (sentence[0].word == "speaking")
    if at(sentence, start - 1).word not in ("as", "being"):
        return ()
    first = at(sentence, start)
    if (first.word, at(sentence, start + 1).word) in (("someone", "who"), ("someone", "with")):
        end = next((n for n, token in enumerate(sentence) if token.tag in ("mark", "subject")), 0)
        return sentence[start:end] if end > start + 2 else ()
    role = first.word in ("a", "an") and end > start + 1 and sentence[start + 1].word not in words("connective")
    pronoun = next((token.word for token in sentence[end:] if token.word in ("i", "my", "you", "your", "me")), "")
    # With no "I" after it, "as a doctor, explain ..." gives the assistant a part to play.
    return sentence[start:end] if (role or first.word in words("trait")) and pronoun in ("i", "my") else ()


def _on_platform(sentence: Tokens, end: int) -> Tokens:
    """From "On Ubuntu 24.04, how do I ..."."""
    named = sentence[0].word in ("on", "using") and at(sentence, 1).word in words("platform")
    if not named or end != noun_phrase(sentence, 1) or all(token.word != "i" for token in sentence):
        return ()
    return [replace(sentence[0], text=sentence[0].word), *sentence[1:end]]


def _new_in_role(sentence: Tokens) -> Tokens:
    """From "third week as a nurse and my feet hurt"."""
    start = sentence[0].word == "my"
    count, period, link, article = (at(sentence, start + step).word for step in range(4))
    if count not in words("counting") - {"last", "final"} or not is_a(period, "period") or link != "as":
        return ()
    return sentence[start + 3 : noun_phrase(sentence, start + 3)] if article in ("a", "an") else ()


def _while_asking(sentence: Tokens) -> Tokens:
    """From "can I fly while pregnant?"."""
    asks = sentence[0].word in ("can", "should") and at(sentence, 1).word == "i"
    states = (after for before, after in pairwise(sentence) if before.word == "while" and after.word in words("trait"))
    return list(states)[:1] if asks else ()
