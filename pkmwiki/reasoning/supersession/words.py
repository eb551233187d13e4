"""Split a claim into words that know their classes."""

import re
import unicodedata
from functools import lru_cache

from pkmwiki.model import Mention
from pkmwiki.reasoning.supersession.lexicon import base_form, english
from pkmwiki.reasoning.supersession.phrases import Word

# A claim is one short fact. Past this length it is a note, and its opening says what it is about.
MAX_CHARACTERS = 600
# Elsewhere "one" is mostly a pronoun.
_ONE_PER_PERIOD = re.compile(r"\bone(?= \w+ (?:a|per) (?:day|night|week|month|year)\b)")
_TOKEN = re.compile(r"[$€£¥₹~/]?\w+(?:(?:[-./:@'+]|(?<=\d),(?=\d{3}))\w+)*[%+#€]*|[,;:()—–]|(?<= )-(?= )")
_NUMBER = re.compile(r"[$€£¥₹~]?\d")
_PUNCTUATION = frozenset({"break", "punctuation"})
_PLACES = frozenset({"place", "city", "country", "region", "town", "thing", "candidate"})
_ORGANIZATIONS = frozenset({"organization", "company"})
_BEINGS = frozenset({"person", "pet"})


def split(text: str, mentions: tuple[Mention, ...], speaker: str) -> list[Word]:
    """A word is a name if it is capitalised within the sentence, or if a mention says so."""
    text = unicodedata.normalize("NFC", text[:MAX_CHARACTERS]).replace("’", "'")
    if speaker:
        text = re.sub(rf"\b{re.escape(speaker)}\b('s)?( and others)?", lambda found: "my" if found[1] else "I", text)
    text = _ONE_PER_PERIOD.sub("1", text)
    types = {part: m.type for m in mentions if m.named for part in m.name.lower().replace("-", " ").split()}
    calendar = english().calendar
    words: list[Word] = []
    for token in _TOKEN.findall(text):
        for word in _read(token):
            if token == "New" and words:  # as in New York
                word = Word("new", "New", "new", frozenset())
            if word.text in ("am", "pm") and words and "number" in words[-1].classes:
                word = Word(word.text, "o'clock", "", frozenset())  # neither the verb nor a name
            is_capital = words and token[0].isalpha() and not token.islower() and word.form not in calendar
            is_a_role = token.isupper() and "agent" in word.classes  # "my GP"
            if word.term and not is_a_role and (is_capital or word.text in types):
                # "My niece Odalie" is a person even with no mention to say so.
                is_being = words and words[-1].classes & {"person", "agent", "being"}
                word = as_name(word, "person" if is_being else types.get(word.text, "thing"))
            if words and words[-1].text == "'s" and _follows_is(word):
                words[-1] = _word("is")
            words.append(word)
    return words


def _follows_is(word: Word) -> bool:
    """Tell "the rent's 900" and "the rent's gone up" from "Mira's rent"."""
    return bool(word.classes & {"predicative", "past", "adverb"}) or (
        word.form == "#" and not word.text.endswith(("st", "nd", "rd", "th"))
    )


@lru_cache(maxsize=1 << 16)
def as_name(word: Word, entity_type: str) -> Word:
    classes = {"name"} | (word.classes & {"number", "code", "label", "accessory", "person", "agent", "partner"})
    if entity_type in _PLACES and word.form not in english().kinds and "zone" not in word.classes:
        classes.add("place")
    if entity_type == "place":
        classes.add("town")
    if entity_type in _ORGANIZATIONS:
        classes.add("organization")
    if entity_type in _BEINGS:
        classes.add("being")
    return word._replace(classes=frozenset(classes))


@lru_cache(maxsize=1 << 16)
def _read(token: str) -> tuple[Word, ...]:
    text = token.lower()
    if spelled := english().spellings.get(text):
        return tuple(map(_word, spelled.split()))
    if text.endswith("n't"):
        return (_word(text[:-3]), _word("not"))
    if text.endswith("'s"):
        return (*_read(text[:-2]), _word("'s"))
    # "gluten-free", "9-year-old" and "$40/month" are several words; "eu-west-1" and "src/app" are one.
    parts = text.split("-")
    is_identifier = len(parts) > 2 and parts[0].isalpha() and all(len(part) > 2 for part in parts)
    if len(parts) > 1 and all(part.isalpha() for part in parts[1:]) and not is_identifier:
        return tuple(word for part in parts for word in _read(part))
    amount, _, period = text.rpartition("/")
    if period in english().rates and _NUMBER.match(amount):
        return (_word(amount), _word("per"), _word(period))
    return (_word(text),)


def _word(text: str) -> Word:
    lexicon = english()
    if not any(map(str.isalnum, text)):
        return Word(text, text, "", _PUNCTUATION)
    if text in lexicon.numbers or (_NUMBER.match(text) and text not in lexicon.kinds):
        return Word(text, "#", lexicon.numbers.get(text, text), frozenset({"number"}))
    form = base_form(text)
    classes = lexicon.classes.get(form, frozenset())
    if not text.isalpha() and re.search(r"\w[-./@:]\w|\d|_|^/", text):
        return Word(text, form, text, classes | {"code"})
    if text.endswith("ed") and "not_past" not in classes:
        classes |= {"past"}
    is_function = "function" in classes or ("determiner" in classes and "light" not in classes) or text == "'s"
    return Word(text, form, "" if is_function else lexicon.term(text), classes)
