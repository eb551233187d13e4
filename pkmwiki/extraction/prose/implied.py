"""Facts that a request takes for granted: "gift ideas for my niece Odalie?" says that Odalie is a niece."""

from collections.abc import Iterator
from dataclasses import replace

from pkmwiki.extraction.prose.shapes import OWN, is_date, noun_phrase, values_in
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, supplied
from pkmwiki.extraction.prose.valued import advice_given, valued_statement
from pkmwiki.extraction.prose.wording import with_article
from pkmwiki.extraction.prose.words import is_a, is_medicine, words

_MAX_PHRASE = 7
_OPENERS = OWN | {"the", "a", "an"}
_NO_ROLE = ("artefact", "vague", "feeling", "trait", "passing")
_NAMEABLE = ("person", "pet", "belonging", "system")


def implied_statements(sentence: Tokens) -> Iterator[list[Token]]:
    if any(token.word in ("if", "unless") for token in sentence[:3]):
        return
    if role := _role_as(sentence) or _role_here(sentence):
        yield role
    for index, token in enumerate(sentence):
        if token.tag == "genitive" and (advice := advice_given(sentence, index)):
            yield advice
        elif token.word in _OPENERS and (statement := _about_phrase(sentence, index)):
            yield statement


def _role_as(sentence: Tokens) -> list[Token] | None:
    """From "As a nurse, I ..." and "As someone who ..."."""
    if [token.word for token in sentence[:3]] == ["as", "someone", "who"]:
        end = next((n for n, token in enumerate(sentence) if token.tag in ("mark", "subject")), 0)
        return [*supplied("I'm"), *sentence[1:end]] if end > 4 else None
    end = _opening_length(sentence)
    if sentence[0].word not in ("as", "being") or at(sentence, 1).word not in ("a", "an") or end < 3:
        return None
    pronoun = next((token.word for token in sentence[end : end + 7] if token.word in ("i", "my", "you", "me")), "")
    fits = pronoun in ("i", "my") and sentence[2].word not in words("connective")
    return [*supplied("I'm"), *sentence[1:end]] if fits else None


def _role_here(sentence: Tokens) -> list[Token] | None:
    """From "Nurse here"."""
    end = _opening_length(sentence)
    if not 1 < end < _MAX_PHRASE or sentence[end - 1].word != "here" or sentence[end].word == ":":
        return None
    phrase = list(sentence[: end - 1])
    if any(token.tag not in CONTENT for token in phrase) or phrase[0].form or is_a(phrase[-1].word, *_NO_ROLE):
        return None
    if phrase[0].tag == "word":
        phrase[0] = replace(phrase[0], text=phrase[0].word)
    return [*supplied("I'm"), *with_article(phrase)]


def _opening_length(sentence: Tokens) -> int:
    return next((n for n, token in enumerate(sentence[:14]) if token.tag in ("mark", "subject", "question")), 0)


def _about_phrase(tokens: Tokens, start: int) -> list[Token] | None:
    end = noun_phrase(tokens, start)
    if not 1 < end - start <= _MAX_PHRASE:
        return None
    if tokens[start].word in ("a", "an"):
        like_me = (at(tokens, end).word, at(tokens, end + 1).word) == ("like", "me")
        return [*supplied("I'm"), *tokens[start:end]] if like_me else None
    valued = valued_statement(tokens, start, end)
    if valued or tokens[start].word not in OWN:
        return valued
    if not is_a(tokens[end - 1].word, "venture"):
        end = next((index for index in range(start + 2, end) if _ends_noun(tokens, index)), end)
    readings = (_work, _leaning, _name, _subject_matter, _health, _possession)
    return next((statement for reading in readings if (statement := reading(tokens, start, end))), None)


def _work(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my job as a chef" and "my boss at Acme"."""
    head, link = tokens[end - 1].word, at(tokens, end).word
    if link == "as" and is_a(head, "calling", "period") and at(tokens, end + 1).word in ("a", "an"):
        return [_speaker(tokens[start]), *supplied("work"), *tokens[end : noun_phrase(tokens, end + 1)]]
    if link == "at" and is_a(head, "workplace") and (firm := _name_after(tokens, end + 1)):
        return [_speaker(tokens[start]), *supplied("work"), tokens[end], *firm]
    return None


def _leaning(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my interest in fantasy"."""
    stop = noun_phrase(tokens, end + 1)
    if tokens[end - 1].word not in words("leaning") or at(tokens, end).word not in ("in", "for", "with", "as"):
        return None
    phrase = tokens[start + 1 : stop]
    counted = phrase if tokens[end - 1].word == "experience" else with_article(phrase)
    return [_speaker(tokens[start]), *supplied("have"), *counted] if at(tokens, stop - 1).tag in CONTENT else None


def _name(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my niece Odalie"."""
    nouns = [n for n in range(start + 1, end) if tokens[n].tag == "word" and tokens[n].word in words(*_NAMEABLE)]
    name = _name_after(tokens, nouns[-1] + 1) if nouns else ()
    if not name or name[0].text[:2].isupper() or at(tokens, start - 1).word in words("giving_verb"):
        return None
    return [*tokens[start : nouns[-1] + 1], *supplied("is"), *name]


def _subject_matter(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my podcast about trains", "my thesis on coral" and "my flat in Porto"."""
    head, link = tokens[end - 1].word, at(tokens, end).word
    topic = tokens[end : noun_phrase(tokens, end + 1)]
    fits = is_a(head, "venture") if link == "about" else link == "on" and head in ("thesis", "dissertation")
    fits = fits or (link == "in" and head in words("home") and at(topic, 1).tag == "name")
    fits = fits and tokens[start + 1].word not in words("not_present")
    return [*tokens[start:end], *supplied("is"), *topic] if fits and len(topic) > 1 else None


def _health(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my sertraline", "my eczema" and "my birth control"."""
    phrase, head = tokens[start + 1 : end], tokens[end - 1]
    if phrase[0].word in words("not_present"):
        return None
    branded = len(phrase) == 1 and head.tag == "name" and at(tokens, end).word in words("remedy")
    specific = head.word not in words("remedy") or (len(phrase) > 1 and head.word.startswith("med"))
    if branded or (is_medicine(head.word) and specific):
        verb = "take"
    elif head.word in words("diagnosis"):
        verb = "have"
    elif [token.word for token in phrase[-2:]] == ["birth", "control"]:
        verb = "use"
    else:
        return None
    return [_speaker(tokens[start]), *supplied(verb), *phrase]


def _possession(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    """From "my dog", "my candle business", "my weekly class", "my 2014 bike" and "my Pixel 6"."""
    phrase, head = tokens[start + 1 : end], tokens[end - 1]
    described = phrase[phrase[0].word == "new" : -1]
    nameable = head.tag == "word" and is_a(head.word, *_NAMEABLE) and not is_a(head.word, "software", "system")
    telling = (
        (nameable and is_a(head.word, "household", "pet"))
        or (described and is_a(head.word, "venture", "telling"))
        or (is_a(head.word, "occasion", "routine") and any(token.word in words("habit") for token in described))
        or (nameable and values_in(described))
        or _is_model_name(phrase, at(tokens, end))
    )
    if not telling or phrase[0].word in words("not_present"):
        return None
    return [_speaker(tokens[start]), *supplied("have"), *with_article(phrase)]


def _is_model_name(phrase: Tokens, after: Token) -> bool:
    head = phrase[-1]
    named = at(phrase, phrase[0].word == "new").tag == "name" and head.tag in ("name", "number")
    whole = (len(phrase) > 1 or is_a(head.word, "belonging")) and (after.tag != "word" or bool(after.form))
    return named and whole and not is_a(head.word, "artefact") and "date" not in values_in(phrase)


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
    person = is_a(tokens[start - 1].word, "person", "pet")
    start += at(tokens, start).word in ("called", "named") or (person and at(tokens, start).word == ",")
    end = start
    while at(tokens, end).tag in ("name", "atom") and not is_date(tokens, end):
        end += 1
    return tokens[start:end]
