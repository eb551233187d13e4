"""Cut an attribute's value out of a sentence, and judge whether it is a value at all."""

import re
from collections.abc import Iterator
from functools import cache

from pkmwiki import language
from pkmwiki.extraction.entities.lexicon import Lexicon
from pkmwiki.extraction.entities.sentence import Sentence
from pkmwiki.ontology import Datatype

PERSONAL_NAME = "personal_name"
OCCUPATION = "occupation"
TITLES = (OCCUPATION, "job_title")
MONEY = "money"
STOPS = frozenset({"", ".", ",", ";", "!", "?", "(", ")", "—", "–"})
_MAX_VALUE_WORDS = 10
_MAX_NAME_WORDS = 5
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_QUOTES = ('"', "'", "`")


@cache
def _amount_words() -> frozenset[str]:
    return language.words("entities.words.amount_units", "core.number").union(language.table("core.unit_sign"))


class Literals:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        self._sentence, self._low, self._lexicon, self._words = sentence, sentence.low, lexicon, lexicon.words

    def ends(self, start: int, ends_cue: bool) -> Iterator[int]:
        """Where a value may end: at the end of its clause first, then before each small word."""
        end = start + 1
        while end < min(self._sentence.length, start + _MAX_VALUE_WORDS + 1) and not self._ends_clause(end):
            end += 1
        if end - start <= _MAX_VALUE_WORDS:
            yield end
        for earlier in range(min(end - 1, start + _MAX_VALUE_WORDS), start, -1):
            if not ends_cue or (self._low[earlier] in self._lexicon.grammar and self._low[earlier] != "of"):
                yield earlier

    def _ends_clause(self, at: int) -> bool:
        before, word, after = self._low[at - 1], self._low[at], self._low[at + 1]
        if word in (",", ".") and ((before[-1:].isdigit() and after[:1].isdigit()) or before in self._words["titles"]):
            return False  # "March 3, 2026", "Dr. Patel"
        if word == "and":
            return after in self._lexicon.grammar or after in self._lexicon.verbs
        return word in STOPS or word in self._words["value_ends"]

    def title_end(self, start: int, end: int) -> int:
        """Where a job title ends in "Head Baker with a 10% raise" or "nurse at the clinic"."""
        return next((at for at in range(start + 1, end) if self._low[at] in self._words["after_title"]), end)

    def _amount_end(self, start: int, end: int) -> int:
        """Where the sum ends in "$900 a month including bills" or "between 5 and 6 thousand euros at my new job"."""
        low = self._low
        at = next((at for at in range(start, end) if any(map(str.isdigit, low[at]))), end)
        while at < end:
            is_figure = any(map(str.isdigit, low[at])) or not low[at].isalpha() or low[at] in _amount_words()
            is_link = low[at] in ("a", "an", "per", "to", "and") and at + 1 < end
            if not is_figure and not (is_link and (low[at + 1] in _amount_words() or not low[at + 1].isalpha())):
                break
            at += 1
        return at

    def value(self, start: int, end: int, datatype: Datatype) -> str | None:
        low = self._low
        end = self._amount_end(start, end) if datatype.name == MONEY else end
        if datatype.base == "date" and low[end] == "(" and _ISO_DATE.fullmatch(low[end + 1]):
            return low[end + 1]  # "next Friday (2026-03-20)"
        padding = {
            "a",
            "an",
            *_QUOTES,
            *self._words["adverbs"],
            *(("on", "in", "the") if datatype.name != "text" else ()),
        }
        is_indefinite = low[start] in ("a", "an")
        while start < end - 1 and low[start] in padding:
            start += 1
        end -= end - start > 1 and low[end - 1] in _QUOTES
        value, words = self._sentence.typed(start, end), low[start:end]
        if not self._words["doubts"].isdisjoint(words) or words[0] in ("no", "going"):
            return None
        if datatype.name == PERSONAL_NAME:
            if is_indefinite or not self._is_name(start, end):
                return None
            return value.title() if value.islower() else value
        if datatype == Datatype(datatype.name) and self._describes(start, end):
            return None
        # A number out of bounds or a word off the list is read, so that it is reported. Any other misfit is no value.
        is_off_list = len(words) == 1 and not self._lexicon.is_common(words[0])
        shape = datatype._replace(minimum=None, maximum=None, values=() if is_off_list else datatype.values)
        return None if shape.fault(value) else value

    def occupation(self, start: int, end: int) -> str | None:
        """The words up to the noun of a trade, if it heads the phrase."""
        low, words = self._low, self._words
        for head in range(start, end):
            if low[head] in self._lexicon.grammar or low[head] in words["former"] | words["not_yet_trades"]:
                break
            is_trade = low[head] in words["trades"] or low[head].endswith(tuple(words["trade_endings"]))
            if is_trade and (self._lexicon.ends_phrase(low[head + 1]) or low[head + 1].endswith("ing")):
                return self._sentence.typed(start, head + 1)
        return None

    def _is_name(self, start: int, end: int) -> bool:
        lexicon = self._lexicon
        for word, low in zip(self._sentence.words[start:end], self._low[start:end], strict=True):
            is_ordinary = (
                lexicon.is_common(low) or low.endswith(("ed", "ing", "ly")) or low in self._words["judgements"]
            )
            is_given = low in lexicon.given and (low not in lexicon.never_names or word.istitle())
            is_given = is_given or low in self._words["titles"]
            if not is_given and (low == "'s" or low in lexicon.never_names or (word.islower() and is_ordinary)):
                return False
        first, following = self._low[start], self._low[end]
        if first in lexicon.grammar and first not in lexicon.given:
            return False
        # In "call me asap about it" the word is no name, unless it looks like one.
        is_evident = first in lexicon.given or not self._sentence.words[start].islower()
        return (
            end - start <= _MAX_NAME_WORDS
            and first[0].isalpha()
            and (is_evident or following not in self._words["prepositions"])
        )

    def _describes(self, start: int, end: int) -> bool:
        """Whether the words tell about the value without giving it: "my address is on the form", "is wrong"."""
        first, grammar = self._low[start], self._lexicon.grammar
        if start and self._sentence.words[start][0].isupper():
            return False
        if (first in grammar and first != "the") or first in self._words["judgements"]:
            return True
        if not self._words["vague_members"].isdisjoint(self._low[start:end]):  # "is a nice way to relax"
            return True
        return first.endswith("ed") and len(first) > 4 and (end == start + 1 or self._low[start + 1] in grammar)
