"""Cut Chinese characters into words, with jieba's dictionary. It takes 0.2 s to load, so only such text loads it.

The index needs no dictionary, since pairs of characters find any word. A topic's name must be whole words, and a query
should weigh its words and not the seams between them.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pkmwiki.language.wordlists import listed

if TYPE_CHECKING:
    from rjieba import Jieba

HAN = "\u3400-\u9fff"
# The first letters of jieba's tags. Pronouns, prepositions, conjunctions and particles are never a subject.
_FUNCTION_TAGS = tuple("rpcuyeo")
# Nor is a verb, adverb, number, measure word, or word of place or time, if it has one character: 用, 做, 很, 条, 里.
_LIGHT_TAGS = tuple("vdmqft")


class Segment(NamedTuple):
    text: str  # as typed
    norm: str  # in simplified characters
    tag: str  # its usual part of speech: "n" starts a noun's, "v" a verb's, and "a" an adjective's

    @property
    def is_function_word(self) -> bool:
        return self.tag.startswith(_FUNCTION_TAGS)

    @property
    def says_little(self) -> bool:
        return self.is_function_word or (len(self.text) == 1 and self.tag.startswith(_LIGHT_TAGS))

    @property
    def may_be_subject(self) -> bool:
        """Many subjects are tagged as verbs, such as 健身 and 翻译, so only adjectives and lone characters are out."""
        return self.tag.startswith("n") if len(self.text) == 1 else not self.tag.startswith("a")


def segments(run: str) -> list[Segment]:
    """The words of a run of Han characters."""
    # The dictionary has simplified characters only. The conversion gives one character for each.
    found, start = [], 0
    for norm, tag in _dictionary().tag(simplified(run)):
        found.append(Segment(run[start : start + len(norm)], norm, tag))
        start += len(norm)
    return found


def simplified(text: str) -> str:
    return _converter("t2s")(text)


def traditional(text: str) -> str:
    return _converter("s2tw")(text)


@cache
def _dictionary() -> "Jieba":
    from rjieba import Jieba

    jieba = Jieba()
    for word in listed("topics.newer_words", "zh"):
        jieba.add_word(word, None, "n")
    return jieba


@cache
def _converter(direction: str) -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(direction).convert
    return convert
