"""Find the phrases of word lists in text.

Phrases match whole tokens by their `norm`, so "didn't work" also finds "didnt work" and "Did not work". In a phrase,
`a|b` is either word, `a?` may be absent, `*` skips up to three words of the clause, `@file.list` is any word of that
list, `#` is a number, `_` captures a noun phrase, and `^` and `$` are the start and end of a clause.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from pkmwiki.language.stemmer import stem
from pkmwiki.language.tokenizer import CURRENCIES, norms
from pkmwiki.language.wordlists import listed, words

MAX_SKIPPED = 3
MAX_CAPTURED = 5
CLAUSE_MARKS = frozenset(".!?,;:()[]—–-…。、؟،।")


class Match(NamedTuple):
    label: str  # the list that the phrase is in
    start: int  # among the tokens
    end: int
    captured: range  # the tokens of `_`, or none


class _Step(NamedTuple):
    action: Literal["word", "optional", "*", "#", "_", "^", "$"]
    choices: frozenset[str] = frozenset()


class Matcher:
    """Each method takes a text, or the norms of its tokens (`Span.words`)."""

    def __init__(self, lists: Mapping[str, Iterable[str]], by_stem: bool = False, language: str = "en") -> None:
        """With `by_stem`, "move to" also finds "moved to" and "moving to"."""
        self._by_stem, self._language = by_stem, language
        # Each phrase stands under the words that it can start with, or under "" if it starts with a sign.
        self._by_first: dict[str, list[tuple[str, tuple[_Step, ...]]]] = {}
        for label, entries in lists.items():
            for phrase in entries:
                steps = tuple(step for written in phrase.split() for step in self._steps(written))
                opening = steps[steps[0].action == "^"]
                for first in opening.choices if opening.action == "word" else ("",):
                    self._by_first.setdefault(first, []).append((label, steps))
        seconds = (steps[1].choices for found in self._by_first.values() for _, steps in found if len(steps) > 1)
        self._seconds = frozenset[str]().union(*set(seconds))
        self._by_pair: dict[tuple[str, str], list[tuple[str, tuple[_Step, ...]]]] = {}

    def candidates(self, first: str, second: str) -> list[tuple[str, tuple[_Step, ...]]]:
        """The phrases that may start with these two words. Many start with "I", so the second rules out most."""
        pair = (first if first in self._by_first else "", second if second in self._seconds else "")
        if (found := self._by_pair.get(pair)) is None:
            found = self._by_pair[pair] = [
                (label, steps)
                for opening in dict.fromkeys((pair[0], ""))
                for label, steps in self._by_first.get(opening, ())
                if len(steps) < 2 or not steps[0].action == steps[1].action == "word" or pair[1] in steps[1].choices
            ]
        return found

    def find(self, text: str | Sequence[str]) -> Iterator[Match]:
        """For each list and each token, the longest phrase that starts there. Matches may overlap."""
        typed, keys = self._read(text)
        anywhere = "" in self._by_first
        for start, key in enumerate(keys):
            if anywhere or key in self._by_first:
                yield from self._starting_at(typed, keys, start)

    def search(self, text: str | Sequence[str]) -> Match | None:
        """The first match, and of those the longest."""
        return next(self.find(text), None)

    def match(self, text: str | Sequence[str], start: int = 0) -> Match | None:
        """The longest match that starts at this token."""
        typed, keys = self._read(text)
        return next(iter(self._starting_at(typed, keys, start)), None) if 0 <= start < len(keys) else None

    def _read(self, text: str | Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
        typed = norms(text) if isinstance(text, str) else text
        return typed, [self._key(word) for word in typed] if self._by_stem else typed

    def _key(self, word: str) -> str:
        return stem(word, self._language) if self._by_stem else word

    def _steps(self, written: str) -> list[_Step]:
        if written in ("*", "#", "_", "^", "$"):
            return [_Step(written)]  # type: ignore[arg-type]
        is_optional = len(written) > 1 and written.endswith("?")
        if not is_optional and "|" not in written and written[0] != "@":
            return [_Step("word", frozenset({self._key(word)})) for word in norms(written)]
        choices: set[str] = set()
        for choice in written.removesuffix("?").split("|"):
            choices |= words(choice[1:], language=self._language) if choice.startswith("@") else {choice.lower()}
        return [_Step("optional" if is_optional else "word", frozenset(map(self._key, choices)))]

    def _starting_at(self, typed: Sequence[str], keys: Sequence[str], start: int) -> list[Match]:
        candidates = self.candidates(keys[start], keys[start + 1] if start + 1 < len(keys) else "")
        if not candidates:
            return []
        longest: dict[str, Match] = {}
        for label, steps in candidates:
            found = _follow(steps, typed, keys, start, range(0))
            if found and found[0] > (longest[label].end if label in longest else start):
                longest[label] = Match(label, start, *found)
        return sorted(longest.values(), key=lambda match: -match.end)


@cache
def phrases(*names: str, by_stem: bool = False, language: str = "en") -> Matcher:
    """The matcher for one or more word lists. A match's label is its list's name."""
    return Matcher({name: listed(name, language) for name in names}, by_stem, language)


def ends_clause(word: str) -> bool:
    return word[0] in CLAUSE_MARKS and word[-1] in CLAUSE_MARKS


def _follow(
    steps: Sequence[_Step], typed: Sequence[str], keys: Sequence[str], at: int, captured: range
) -> tuple[int, range] | None:
    """Where the steps end if they match from the token `at`, and what they captured."""
    for number, (action, choices) in enumerate(steps):
        is_left = at < len(keys)
        if action == "word":
            if not is_left or keys[at] not in choices:
                return None
            at += 1
        elif action == "optional":
            if (
                is_left
                and keys[at] in choices
                and (found := _follow(steps[number + 1 :], typed, keys, at + 1, captured))
            ):
                return found
        elif action == "*":
            for resume in range(at, min(len(keys), at + MAX_SKIPPED) + 1):
                if found := _follow(steps[number + 1 :], typed, keys, resume, captured):
                    return found
                if resume < len(keys) and (ends_clause(typed[resume]) or typed[resume] in words("core.negation")):
                    break
            return None
        elif action == "#":
            if not is_left or not (typed[at].lstrip(CURRENCIES)[:1].isdigit() or typed[at] in words("core.number")):
                return None
            at += 1
        elif action == "_":
            if not (captured := _noun_phrase(typed, at)):
                return None
            at = captured.stop
        elif action == "^":
            if at and not ends_clause(typed[at - 1]):
                return None
        elif is_left and not ends_clause(typed[at]):
            return None
    return at, captured


def _noun_phrase(typed: Sequence[str], start: int) -> range:
    """The content words at `start`, after any determiners."""
    while start < len(typed) and typed[start] in words("core.determiner"):
        start += 1
    end = start
    while end < min(len(typed), start + MAX_CAPTURED) and typed[end] not in words("core.stop"):
        if not any(map(str.isalnum, typed[end])):
            break
        end += 1
    return range(start, end)
