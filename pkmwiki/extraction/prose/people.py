"""Find the people and pets that a clause brings up, and what it shows of their sex."""

from dataclasses import dataclass

from pkmwiki.extraction.prose.syntax import OWN, noun_phrase, skip_adverbs
from pkmwiki.extraction.prose.tagger import supplied
from pkmwiki.extraction.prose.tokens import Tokens, at
from pkmwiki.extraction.prose.values import is_date
from pkmwiki.extraction.prose.vocabulary import given_names, is_a, singular, words

SEXES = ("female", "male")


@dataclass(slots=True)
class Person:
    noun: Tokens  # a name where there is one; empty for someone who cannot be named
    sex: str = ""


def people_in(tokens: Tokens) -> list[Person]:
    found: list[Person] = []
    passed = 0
    for index, token in enumerate(tokens):
        if index < passed or (index and token.tag not in ("possessive", "determiner", "name", "atom", "genitive")):
            continue
        if token.word in OWN or token.word == "a" or token.tag == "genitive":
            person, passed = _by_role(tokens, index)
            found += [person] if person else []
        elif index == 0 and token.tag == "word" and token.word in words("person") and token.word not in words("group"):
            name = name_at(tokens, 1)  # "Mum has moved in", "Auntie Halina"
            found.append(Person(tokens[: 1 + len(name)], _sex_of(token.word)))
            passed = 1 + len(name)
            if not found[-1].sex and at(tokens, passed + 1).tag == "name":
                found.append(Person(()))  # after "vet put Pimbo on a diet", "he" may be either
        elif index == 0 or _acts_as_person(tokens, index):
            name = name_at(tokens, index)
            if index == 0 and opens_with_name(tokens):
                name = tokens[: 1 + len(name_at(tokens, 1))]
            if name and not name[0].text.isupper() and len(name) < 4:
                found.append(Person(name, _sex_of(name[0].word)))
                passed = index + len(name)
    return found


def _by_role(tokens: Tokens, opener: int) -> tuple[Person | None, int]:
    """From "my niece Odalie", "I have a dog" and "Ada's teacher is Mr Lund". Also gives where that ends."""
    first = tokens[opener]
    phrase = tokens[opener : noun_phrase(tokens, opener)]
    role = next((n for n, word in enumerate(phrase) if word.word in words("person", "pet", "stranger")), 0)
    if not role or phrase[role].word in words("group"):
        return None, opener
    start = opener + role + 1
    start += at(tokens, start).word in (",", "is", "named", "called")
    name = name_at(tokens, start)
    sex = _sex_of(singular(phrase[role].word)) or _sex_of(at(name, 0).word)
    if name or first.word in OWN:
        return Person(name or phrase[: role + 1], sex), start + len(name)
    if first.tag == "genitive":
        return Person((), sex), start
    owned = at(tokens, opener - 1).word in ("have", "got", "adopted")
    return (Person([*supplied("my"), *phrase[1 : role + 1]], sex), start) if owned else (None, opener)


def _sex_of(word: str) -> str:
    return next(
        (sex for sex in SEXES if word.rstrip(".") in words(sex) or word.title() in words(f"names.given.{sex}")), ""
    )


def _acts_as_person(tokens: Tokens, index: int) -> bool:
    after = at(tokens, index + 1)
    if tokens[index - 1].word in ("with", "met"):
        first = tokens[index].word
        return after.tag != "name" or first in given_names() or first.rstrip(".") in words("title")  # else a firm
    return after.tag == "genitive" or after.form in ("past", "s")


def name_at(tokens: Tokens, start: int) -> Tokens:
    end = start
    while at(tokens, end).tag in ("name", "atom") and not is_date(tokens, end):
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
