"""Facts that a request takes for granted: "gift ideas for my niece Odalie?" says that Odalie is a niece."""

from collections.abc import Iterator
from dataclasses import replace

from pkmwiki.extraction.prose.shapes import OWN, is_date, noun_phrase, values_in
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, supplied
from pkmwiki.extraction.prose.valued import advice_given, valued_statement
from pkmwiki.extraction.prose.wording import with_article
from pkmwiki.extraction.prose.words import is_a, is_medicine, words

_MAX_PHRASE = 7
_NO_ROLE = ("artefact", "vague", "feeling", "trait", "passing")


def implied_statements(sentence: Tokens) -> Iterator[list[Token]]:
    if any(token.word in ("if", "unless") for token in sentence[:3]):
        return
    if role := _role(sentence):
        yield role
    for index, token in enumerate(sentence):
        if token.tag == "genitive" and (advice := advice_given(sentence, index)):
            yield advice
        if token.word not in OWN and token.word not in ("the", "a", "an"):
            continue
        end = noun_phrase(sentence, index)
        if not 1 < end - index <= _MAX_PHRASE:
            continue
        if token.word in ("a", "an"):
            if (at(sentence, end).word, at(sentence, end + 1).word) == ("like", "me"):
                yield [*supplied("I'm"), *sentence[index:end]]
        elif (statement := valued_statement(sentence, index, end)) or (token.word in OWN and (statement := _restate(sentence, index, end))):
            yield statement


def _role(sentence: Tokens) -> list[Token] | None:
    """From "As a nurse, I ..." and "Nurse here"."""
    comma = next((n for n, token in enumerate(sentence[:14]) if token.tag in ("mark", "subject", "question")), 0)
    if [token.word for token in sentence[:3]] == ["as", "someone", "who"]:
        end = next((n for n, token in enumerate(sentence) if token.tag in ("mark", "subject")), 0)
        return [*supplied("I'm"), *sentence[1:end]] if end > 4 else None
    if sentence[0].word in ("as", "being") and at(sentence, 1).word in ("a", "an") and comma > 2:
        pronouns = [token.word for token in sentence[comma : comma + 7] if token.word in ("i", "my", "you", "me")]
        if pronouns[:1] in (["i"], ["my"]) and sentence[2].word not in words("connective"):
            return [*supplied("I'm"), *sentence[1:comma]]
    if 1 < comma < 7 and sentence[comma - 1].word == "here" and sentence[comma].word != ":":
        phrase = list(sentence[: comma - 1])
        if (
            all(token.tag in CONTENT for token in phrase)
            and not phrase[0].form
            and not is_a(phrase[-1].word, *_NO_ROLE)
        ):
            phrase[0] = replace(phrase[0], text=phrase[0].word) if phrase[0].tag == "word" else phrase[0]
            return [*supplied("I'm"), *with_article(phrase)]
    return None


def _restate(tokens: Tokens, start: int, end: int) -> list[Token] | None:
    owner = tokens[start]
    if not is_a(tokens[end - 1].word, "venture"):
        end = next((index for index in range(start + 2, end) if _ends_noun(tokens, index)), end)
    phrase = tokens[start + 1 : end]
    if len(phrase) == 1 and phrase[0].tag == "name" and at(tokens, end).word in words("remedy"):
        return [_speaker(owner), *supplied("take"), *phrase]
    if (
        at(tokens, end).word == "as"
        and is_a(phrase[-1].word, "calling", "period")
        and at(tokens, end + 1).word in ("a", "an")
    ):
        return [_speaker(owner), *supplied("work"), *tokens[end : noun_phrase(tokens, end + 1)]]
    if at(tokens, end).word == "at" and is_a(phrase[-1].word, "workplace") and (firm := _name_after(tokens, end + 1)):
        return [_speaker(owner), *supplied("work"), tokens[end], *firm]
    known = [n for n, token in enumerate(phrase) if token.tag == "word" and is_a(token.word, *_NAMEABLE)]
    head = start + 1 + known[-1] if known else 0
    if head:
        name = _name_after(tokens, head + 1)
        if name and not name[0].text.isupper() and tokens[head].word in words(*_NAMEABLE):
            return [*tokens[start : head + 1], *supplied("is"), *name]
        if is_a(tokens[head].word, "venture") and at(tokens, end).word in ("on", "about") and head == end - 1:
            subject_matter = tokens[end : noun_phrase(tokens, end + 1)]
            about = at(tokens, end).word == "about" or tokens[head].word in ("thesis", "dissertation")
            if about and len(subject_matter) > 1:
                return [*tokens[start:end], *supplied("is"), *subject_matter]
    subject = _speaker(owner)
    last = phrase[-1]
    if phrase[0].word in ("old", "own", "future", "first", "next", "dream", "last", "ex", "late", "former"):
        return None
    if is_medicine(last.word) and (last.word not in words("remedy") or (len(phrase) > 1 and last.word[:3] == "med")):
        return [subject, *supplied("take"), *phrase]
    if last.word in words("diagnosis") or [token.word for token in phrase[-2:]] == ["birth", "control"]:
        return [subject, *supplied("use" if last.word == "control" else "have"), *phrase]
    dear = head == end - 1 and is_a(last.word, "household", "pet")
    dear = dear or (is_a(last.word, "venture") and len(phrase) > 1 + (phrase[0].word == "new"))
    values = values_in(phrase)
    dear = dear or (is_a(last.word, "occasion", "routine") and any(token.word in words("habit") for token in phrase))
    described = head == end - 1 and len(phrase) > 1 and bool(values) and not is_a(last.word, "software", "system")
    model = (
        at(phrase, phrase[0].word == "new").tag == "name"
        and (last.tag in ("name", "number"))
        and (len(phrase) > 1 or is_a(last.word, "belonging"))
    )
    model = model and (at(tokens, end).tag != "word" or bool(tokens[end].form))
    if dear or described or (model and not is_a(last.word, "artefact") and "date" not in values):
        return [subject, *supplied("have"), *with_article(phrase)]
    return None


_NAMEABLE = ("person", "pet", "belonging", "system")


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
