"""Cut text of any script into the tokens that the gate compares, and know their classes."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pkmwiki import yamlio

SENTENCE_ENDS = frozenset(".!?。！？؟।\n")
BREAKS = SENTENCE_ENDS | frozenset(",;:()[]—–…、،")
QUESTION_MARKS = frozenset("?？؟")
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# Letters are defined by what they are not, because \w leaves out the vowel signs of Indic scripts.
_LETTER = rf"[^\s!-/:-@\[-^`{{-¿\u2000-\u2bff\u3000-\u303f؟،।{UNSPACED}]"
_MARKS = re.escape("".join(sorted(BREAKS)))
_CONTRACTIONS = {
    "can't": "can not", "won't": "will not", "n't": " not", "'m": " am", "'re": " are",
    "'ve": " have", "'ll": " will", "'d": " would",
}  # fmt: skip
_RUN_TOGETHER = {
    "cannot": "can not", "cant": "can not", "wont": "will not", "im": "i am", "ive": "i have", "dont": "do not",
    "doesnt": "does not", "didnt": "did not", "isnt": "is not", "arent": "are not", "wasnt": "was not",
    "havent": "have not", "hasnt": "has not", "wouldnt": "would not", "couldnt": "could not",
}  # fmt: skip
_CONTRACTION = re.compile(r"(?:can't|won't|n't|'(?:m|re|ve|ll|d))\b")
_ENDING = re.compile(r"(?:ed|ing|es?|(?<!s)s)$")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


class Lexicon(NamedTuple):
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
    languages = yamlio.load_file(Path(__file__).with_name("words.yaml"))
    chosen = [languages["en"]] if english_only else list(languages.values())
    classes = {
        name: frozenset(word for language in chosen for word in language.get(name, "").split())
        for name in Lexicon._fields
    }
    closed = ("negation", "joint", "filler", "referring", "auxiliary", "asking")
    classes["function"] = classes["function"].union(BREAKS, *(classes[name] for name in closed))
    return Lexicon(**classes)


@cache
def _token_pattern() -> re.Pattern[str]:
    known = {word for words in lexicon() for word in words if len(word) > 1 and re.match(f"[{UNSPACED}]", word)}
    runs = "|".join(sorted(known, key=lambda word: (-len(word), word)))
    return re.compile(
        rf"(?:(?<![\w-])-(?=\d))?{_LETTER}+(?:(?:\.|(?<=\d)[:,](?=\d)){_LETTER}+)*[+#]*"
        rf"|[{_MARKS}$€£¥%<>≤≥≠~]|{runs}|[{UNSPACED}]"
    )


def cased_tokens(text: str) -> list[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return _token_pattern().findall(_THOUSANDS.sub("", text) if "," in text else text)


def tokens(text: str) -> list[str]:
    """Lower-case words and clause marks, with English contractions written out."""
    plain = text.lower().replace("’", "'").replace(" - ", " — ").replace("-- ", " — ")
    if "'" in plain:
        plain = _CONTRACTION.sub(lambda found: _CONTRACTIONS[found[0]], plain)
    words = cased_tokens(plain)
    if _RUN_TOGETHER.keys().isdisjoint(words):
        return words
    return [part for word in words for part in _RUN_TOGETHER.get(word, word).split(" ")]


def content(words: list[str]) -> list[str]:
    function = lexicon().function
    return [word for word in words if word not in function]


def is_english(words: list[str]) -> bool:
    """English prose is dense with its function words, though one of them may be another language's "in" or "no"."""
    spelled = [word for word in words if word not in BREAKS]
    english, every = lexicon(english_only=True).function, lexicon()
    known = sum(word in english for word in spelled)
    foreign = sum(word not in english and word in every.function for word in spelled)
    return known * 6 >= len(spelled) and known > foreign * 2


def root(word: str) -> str:
    """A word's first letters: enough to tell whether two texts speak of the same thing, in most languages."""
    return _ENDING.sub("", word)[:5] or word


def find(part: list[str], whole: list[str], start: int = 0) -> int:
    """Where `part` first stands in `whole`, or -1."""
    for index in range(start, len(whole) - len(part) + 1) if part else ():
        if whole[index] == part[0] and whole[index : index + len(part)] == part:
            return index
    return -1
