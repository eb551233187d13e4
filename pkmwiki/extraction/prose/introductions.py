"""What people say of themselves with no verb: "As a nurse, ...", "Beekeeper here", "Huge fan of jazz"."""

import re
from dataclasses import replace

from pkmwiki.extraction.prose.shapes import OWN, SPEAKER, noun_phrase, read_shape
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, supplied
from pkmwiki.extraction.prose.values import is_date
from pkmwiki.extraction.prose.wording import with_article
from pkmwiki.extraction.prose.words import is_a, is_medicine, words

_MAX_LABEL = 7
_MAX_OPENING = 14
_AGE_AND_SEX = re.compile(r"[1-8]\d[mf]")
_NO_ROLE = ("artefact", "vague", "feeling", "trait", "passing")


def introduction(sentence: Tokens) -> list[Token] | None:
    """The statement that a sentence's opening words, or the words after its "me", stand for."""
    ends = (n for n, token in enumerate(sentence[:_MAX_OPENING]) if token.tag in ("mark", "subject", "question"))
    end = next(ends, len(sentence) if len(sentence) < _MAX_OPENING else 0)
    readings = (
        _role_as,
        _role_here,
        _label,
        _whereabouts,
        _like_me,
        _in_capacity,
        _meanwhile,
        _new_in_role,
        _age_and_sex,
    )
    phrase = next((phrase for reading in readings if (phrase := reading(sentence, end))), None)
    return [*supplied("I'm"), *phrase] if phrase else None


def _lowered(phrase: Tokens) -> list[Token]:
    return [replace(phrase[0], text=phrase[0].word) if phrase[0].tag != "name" else phrase[0], *phrase[1:]]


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
    # With no pronoun at all, "as a doctor, explain ..." gives the assistant a part to play.
    asking = (
        not pronoun and sentence[-1].word == "?" and any(is_a(t.word, "household", "parent") for t in sentence[:end])
    )
    return sentence[start:end] if (role or first.word in words("trait")) and (pronoun in ("i", "my") or asking) else ()


def _role_here(sentence: Tokens, end: int) -> Tokens:
    """From "Nurse here"."""
    if not 1 < end < _MAX_LABEL or sentence[end - 1].word != "here" or at(sentence, end).word == ":":
        return ()
    phrase = sentence[: end - 1]
    if is_a(phrase[0].word, "parent") and at(phrase, 1).word == "of":
        return with_article(_lowered(phrase))
    if any(token.tag not in CONTENT for token in phrase) or phrase[0].form or is_a(phrase[-1].word, *_NO_ROLE):
        return ()
    return with_article(_lowered(phrase))


def _label(sentence: Tokens, end: int) -> Tokens:
    """From "Huge fan of jazz" and "First time buyer in Texas"."""
    head = noun_phrase(sentence, 0)
    described = 1 < head <= min(end, 4) and sentence[0].tag in ("word", "adverb") and not sentence[0].form
    if not described or sentence[head - 1].word not in words("self_label") or read_shape(sentence[:end]):
        return ()
    return with_article(_lowered(sentence[:end])) if at(sentence, head).word in ("of", "in", "at", "to", ",") else ()


def _whereabouts(sentence: Tokens, end: int) -> Tokens:
    """From "Here in Norway ..." and "On Ubuntu 24.04, how do I ..."."""
    first, second = sentence[0], at(sentence, 1)
    here = next((n for n, token in enumerate(sentence) if token.word == "here"), len(sentence))
    if (at(sentence, here + 1).word, at(sentence, here + 2).tag) == ("in", "name"):
        place = sentence[here + 1 : noun_phrase(sentence, here + 2)]
        personal = not here or any(token.word in SPEAKER | OWN for token in sentence)
        return place if personal and not is_date(place, 1) and place[1].word not in words("programming") else ()
    on_platform = first.word in ("on", "using") and second.word in words("platform") and end == noun_phrase(sentence, 1)
    return _lowered(sentence[:end]) if on_platform and any(token.word == "i" for token in sentence) else ()


def _like_me(sentence: Tokens, _: int) -> Tokens:
    """From "a nurse like me", "someone with lupus like me", "someone like me who ..." and "to me, a nurse"."""
    me = next((n for n, token in enumerate(sentence) if token.word == "me"), 0)
    before = at(sentence, me - 1).word
    if before in ("to", "for") and at(sentence, me + 1).word == "," and at(sentence, me + 2).word in ("a", "an"):
        phrase = sentence[me + 2 : _next_mark(sentence, me + 2)]
        return () if len(phrase) < 2 or read_shape(phrase) or is_a(phrase[-1].word, *_NO_ROLE) else phrase
    if before != "like":
        return ()
    openers = (n for n in range(me - 2, max(-1, me - _MAX_LABEL), -1) if sentence[n].word in ("a", "an", "someone"))
    start = next(openers, me)
    if start == me - 2:
        described = at(sentence, me + 1).word in ("who", "with")
        return [sentence[start], *sentence[me + 1 : _next_mark(sentence, me)]] if described else ()
    return (
        sentence[start : me - 1] if sentence[start].word == "someone" or noun_phrase(sentence, start) == me - 1 else ()
    )


def _in_capacity(sentence: Tokens, _: int) -> Tokens:
    """From "how do I make friends as a remote worker?"."""
    link = next((n for n, token in enumerate(sentence) if token.word == "as" and n), 0)
    if not link or at(sentence, link + 1).word not in ("a", "an"):
        return ()
    earlier = {token.base for token in sentence[:link]}
    phrase = sentence[link + 1 : noun_phrase(sentence, link + 1)]
    if "i" not in earlier or not earlier.isdisjoint(words("casting")):
        return ()
    return phrase if is_a(phrase[-1].word, "capacity", "self_label", "parent") else ()


def _meanwhile(sentence: Tokens, _: int) -> Tokens:
    """From "can I fly while pregnant?" and "can I drink while taking warfarin?"."""
    link = next((n for n, token in enumerate(sentence) if token.word in ("while", "whilst")), 0)
    if not link or at(sentence, 1).word != "i" or sentence[0].word not in ("can", "should", "may"):
        return ()
    state = sentence[link + 1 : _next_mark(sentence, link)]
    if len(state) == 1:
        return state if state[0].word in words("maternal") else ()
    return state if len(state) == 2 and state[0].word in ("on", "taking") and is_medicine(state[1].word) else ()


def _new_in_role(sentence: Tokens, _: int) -> Tokens:
    """From "third week as a nurse and my feet hurt"."""
    start = sentence[0].word == "my"
    count, period, link, article = (at(sentence, start + step).word for step in range(4))
    if count not in words("counting") - {"last", "final"} or not is_a(period, "period") or link != "as":
        return ()
    return sentence[start + 3 : noun_phrase(sentence, start + 3)] if article in ("a", "an") else ()


def _age_and_sex(sentence: Tokens, end: int) -> Tokens:
    """From "29F with asthma" and "34M, 180cm, 92kg", but not "34M rows"."""
    if not _AGE_AND_SEX.fullmatch(sentence[0].word) or at(sentence, 1).word not in (",", "with", "here"):
        return ()
    while at(sentence, end).word == "," and at(sentence, end + 1).tag == "number":
        end = _next_mark(sentence, end + 1)
    return () if read_shape(sentence[:end]) else [token for token in sentence[:end] if token.word != "here"]


def _next_mark(sentence: Tokens, start: int) -> int:
    return next((n for n in range(start, len(sentence)) if sentence[n].tag == "mark"), len(sentence))
