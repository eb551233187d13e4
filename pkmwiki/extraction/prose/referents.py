"""Follow who "she" and what "it" stand for, from one clause to the next."""

from dataclasses import dataclass, replace

from pkmwiki.extraction.prose.shapes import OWN, SPEAKER, Shape, is_date, noun_phrase, read_shape, skip_adverbs
from pkmwiki.extraction.prose.tokens import CONTENT, Token, Tokens, at, borrowed, render, supplied
from pkmwiki.extraction.prose.words import is_a, singular, words

_OTHER_SEX = {"he": "female", "him": "female", "his": "female", "she": "male", "her": "male"}


@dataclass(slots=True)
class Referents:
    person: Tokens = ()
    role: str = ""  # the person's noun, which may rule out "he" or "she"
    thing: Tokens = ()

    def resolve(self, tokens: list[Token]) -> list[Token]:
        """The clause with its first pronoun spelled out, where that is safe."""
        shape = read_shape(tokens)
        for index, token in enumerate(tokens):
            if token.word in _OTHER_SEX:
                if not self.person or self.role in words(_OTHER_SEX[token.word]) or _last_person(tokens[:index]):
                    break
                owns = token.word == "his" or (token.word == "her" and at(tokens, index + 1).tag in CONTENT)
                name = borrowed([*self.person, *supplied("x's")[1:]] if owns else self.person, render(self.person))
                return _swap(tokens, index, name)
            if token.word == "it" and self.thing and shape and _means_thing(tokens, index, shape):
                return _swap(tokens, index, _definite(self.thing))
        return tokens

    def notice(self, tokens: Tokens, stated: bool) -> None:
        if found := _last_person(tokens):
            self.person, self.role = found
        if thing := _topic(tokens, stated):
            self.thing = thing


def _swap(tokens: list[Token], index: int, noun: list[Token]) -> list[Token]:
    pronoun, rest = tokens[index], tokens[index + 1 :]
    noun = [replace(token, start=pronoun.start, end=pronoun.end) for token in noun]
    if rest and rest[0].glued and rest[0].tag == "auxiliary":  # "she's" becomes "Mira is"
        rest[0] = replace(rest[0], text=rest[0].word, glued=False)
    return [*tokens[:index], *noun, *rest]


def _means_thing(tokens: Tokens, index: int, shape: Shape) -> bool:
    """Tells a pronoun from the empty "it" of "it is hard to sleep"."""
    if index != shape.subject:
        return index == shape.verb + 1 and shape.base in words("change_verb")
    after = at(tokens, skip_adverbs(tokens, shape.verb + 1))
    if shape.base == "be":
        return after.tag in ("preposition", "number", "name") or after.word in ("a", "an", "due", *words("trait"))
    return shape.base not in words("mental_verb") and shape.base not in ("take", "make", "help", "get", "keep")


def _definite(noun: Tokens) -> list[Token]:
    copy = borrowed(noun)
    return [*supplied("the"), *copy[1:]] if copy[0].word in ("a", "an") else copy


def _last_person(tokens: Tokens) -> tuple[Tokens, str] | None:
    found: tuple[Tokens, str] | None = None
    for index, token in enumerate(tokens):
        if token.word in OWN or token.word == "a":
            phrase = tokens[index : noun_phrase(tokens, index)]
            role = next((n for n, word in enumerate(phrase) if is_a(word.word, "person", "pet")), 0)
            if role and at(phrase, role + 1).tag != "genitive":
                start = index + role + 1
                start += at(tokens, start).word in (",", "is", "named", "called")
                name = _name_at(tokens, start)
                noun = phrase[: role + 1] if token.word in OWN else [*supplied("my"), *phrase[1 : role + 1]]
                if name or token.word in OWN or at(tokens, index - 1).word in ("have", "got", "adopted"):
                    found = name or noun, singular(phrase[role].word)
        elif not found and (index == 0 or tokens[index - 1].word == "with" or at(tokens, index + 1).tag == "genitive"):
            name = _name_at(tokens, index) or (tokens[:1] if opens_with_name(tokens) else ())
            found = (name, "") if name and not name[0].text.isupper() else None
    return found


def _name_at(tokens: Tokens, start: int) -> Tokens:
    end = start
    while at(tokens, end).tag == "name" and not is_date(tokens, end):
        end += 1
    return tokens[start:end]


def opens_with_name(tokens: Tokens) -> bool:
    """A sentence's first word has a capital anyway: it is a name if it is no known noun and a verb follows it."""
    first = at(tokens, 0)
    if first.tag != "word" or not first.text.istitle() or first.form or is_date(tokens, 0):
        return first.tag == "name" and not is_date(tokens, 0)
    if is_a(first.word, "person", "belonging", "occasion", "system", "artefact", "vague", "passing", "change"):
        return False
    after = at(tokens, skip_adverbs(tokens, 1))
    return (
        after.tag in ("auxiliary", "name", "genitive") or after.form in ("s", "past", "either") or after.word == "and"
    )


def _topic(tokens: Tokens, stated: bool) -> Tokens:
    """The thing that a clause is about: its subject, or else the first of the speaker's things in it."""
    shape = read_shape(tokens) if stated else None
    if shape and tokens[shape.subject].tag != "subject":
        subject = tokens[shape.subject : min(noun_phrase(tokens, shape.subject), shape.finite)]
        if subject and subject[-1].tag in CONTENT and not any(is_a(token.word, "person") for token in subject):
            return subject
    if shape and tokens[shape.subject].word not in SPEAKER:
        return ()
    for index, token in enumerate(tokens):
        if token.word in OWN or (stated and token.word in ("a", "an", "the")):
            end = noun_phrase(tokens, index)
            phrase = tokens[index:end]
            if any(is_a(word.word, "belonging", "occasion", "system") for word in phrase[1:]):
                called = _name_at(tokens, end + 1) if at(tokens, end).word in ("called", "named") else ()
                return called or phrase
            if len(phrase) > 1 and stated and not any(is_a(word.word, "person") for word in phrase):
                return phrase
    return ()
