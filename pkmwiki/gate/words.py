"""The words that the gate compares, and their classes."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from pkmwiki.language import ANY_LANGUAGE, Matcher, guess_language, norms, stem, table, tokenize, words
from pkmwiki.language.dates import month_numbers

SENTENCE_ENDS = frozenset(".!?。؟।\n")
BREAKS = SENTENCE_ENDS | frozenset(",;:()[]—–…、،")
QUESTION_MARKS = frozenset("?؟")
_KEPT_MARKS = BREAKS | frozenset("$€£¥₹%<>≤≥≠~")
# "gluten-free" and "$40/month" are compared part by part, since a claim may spell them apart. "-5" keeps its sign.
_JOINT = re.compile(r"([$€£¥₹%:])(?!(?<=\d:)\d)|[/@&'=?]|(?<=.)-|^-(?!\d)|^[.~]+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


class Lexicon(NamedTuple):
    """language/en/gate.yaml says what each class is for."""

    negation: frozenset[str]
    hedge: frozenset[str]
    belief: frozenset[str]
    condition: frozenset[str]
    manners: frozenset[str]
    joke: frozenset[str]
    confirmation: frozenset[str]
    success: frozenset[str]
    change: frozenset[str]
    joint: frozenset[str]
    filler: frozenset[str]
    greeting: frozenset[str]
    reporting: frozenset[str]
    fiction: frozenset[str]
    binding: frozenset[str]
    framing: frozenset[str]
    correction: frozenset[str]
    trailing: frozenset[str]
    factive: frozenset[str]
    aside: frozenset[str]
    referring: frozenset[str]
    preposition: frozenset[str]
    relative: frozenset[str]
    auxiliary: frozenset[str]
    asking: frozenset[str]
    function: frozenset[str]  # also holds the other classes that carry no content
    calendar: frozenset[str]
    number: frozenset[str]


@cache
def lexicon(english_only: bool = False) -> Lexicon:
    language = "en" if english_only else ANY_LANGUAGE
    shared = {
        "negation": words("core.negation", language=language),
        "calendar": words("dates.weekday").union(table("core.days_away"), month_numbers()),
        "number": words("core.number", "gate.number") - {"one"},
    }
    classes = {name: shared.get(name) or words(f"gate.{name}", language=language) for name in Lexicon._fields}
    closed = ("negation", "joint", "filler", "referring", "auxiliary", "asking")
    classes["function"] = classes["function"].union(BREAKS, *(classes[name] for name in closed))
    return Lexicon(**classes)


def tokens(text: str) -> list[str]:
    """Lower-case words, clause marks and line ends, with English contractions written out."""
    lines = text.replace(" - ", " — ").replace("-- ", " — ").split("\n")
    found = [part for line in lines for norm in (*norms(line), "\n") for part in _parts(norm)][:-1]
    return found if text.isascii() else _with_unspaced_words(found)


def cased_tokens(text: str) -> list[str]:
    """The same words in the case in which they were typed."""
    typed = (token.text if token.text.lower() == token.norm else token.norm for token in tokenize(text))
    return [part for word in typed for part in _parts(word)]


@lru_cache(maxsize=1 << 14)
def _parts(token: str) -> tuple[str, ...]:
    if not any(map(str.isalnum, token)):
        return tuple(mark for mark in token if mark in _KEPT_MARKS)
    return tuple(filter(None, _JOINT.split(_THOUSANDS.sub("", token))))


def _with_unspaced_words(found: list[str]) -> list[str]:
    """Join the characters of each listed word, such as 如果, in a script that has no spaces."""
    joined: list[str] = []
    resume = 0
    for match in _unspaced_words().find(found):
        if match.start >= resume:
            joined += [*found[resume : match.start], "".join(found[match.start : match.end])]
            resume = match.end
    return joined + found[resume:]


@cache
def _unspaced_words() -> Matcher:
    return Matcher({"": [word for listed in lexicon() for word in listed if word > "\u0e00" and len(norms(word)) > 1]})


def content(words: list[str]) -> list[str]:
    function = lexicon().function
    return [word for word in words if word not in function]


def is_english(words: list[str]) -> bool:
    """A few words are English if they are dense with its function words, and have few of another language."""
    spelled = [word for word in words if word not in BREAKS]
    if language := guess_language(" ".join(spelled)):
        return language == "en"
    english, every = lexicon(english_only=True).function, lexicon()
    known = sum(word in english for word in spelled)
    foreign = sum(word not in english and word in every.function for word in spelled)
    return known * 6 >= len(spelled) and known > foreign * 2


def root(word: str) -> str:
    """A stem's first letters: enough to tell whether two texts speak of the same thing, in most languages."""
    return stem(word)[:5]


def find(part: list[str], whole: list[str], start: int = 0) -> int:
    """Where `part` first stands in `whole`, or -1."""
    for index in range(start, len(whole) - len(part) + 1) if part else ():
        if whole[index] == part[0] and whole[index : index + len(part)] == part:
            return index
    return -1
