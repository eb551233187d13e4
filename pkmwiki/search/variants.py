"""The other ways in which a wiki may have said a word of the query."""

from functools import cached_property, lru_cache

from pkmwiki.search.analysis import Analyzer
from pkmwiki.search.corpus import View
from pkmwiki.search.wordlists import word_groups

# What a match of each kind counts for, beside a match of the word itself.
EQUAL = 0.95
SPELLING = 0.8
MEMBER = 0.75
LONGER_OR_SHORTER = 0.6
SYNONYM = 0.5

_MUTUAL = {"equal": EQUAL, "same": SYNONYM}
_MIN_LENGTH = 4
_TWO_SLIPS_FROM = 9  # letters
_MISTYPED_FROM = 7  # letters; a shorter word is one slip away from too many real ones
_SURE_LETTERS = 3
_MAX_VARIANTS = 12
_MAX_REMEMBERED = 400


class Variants:
    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._groups = lru_cache(_MAX_REMEMBERED)(self._find_groups)

    @cached_property
    def _lines(self) -> list[tuple[list[str], list[str], float]]:
        return [
            (words, words, _MUTUAL[label]) if label in _MUTUAL else (label.split(), words, MEMBER)
            for label, words in word_groups("related")
        ]

    def _find_groups(self, term: str) -> list[tuple[list[str], float]]:
        """The words that the term may stand for. Comparing first letters spares stemming the whole list."""
        return [
            (words, share)
            for heads, words, share in self._lines
            if term in [self._analyzer.stem(head) for head in heads if head[0] == term[0]]
        ]

    def equals(self, term: str) -> list[str]:
        """Other words for the very same thing."""
        return [self._analyzer.stem(word) for words, share in self._groups(term) if share == EQUAL for word in words]

    def of(self, term: str, view: View, *, alone: bool, asked: bool) -> dict[str, float]:
        """Terms with their shares. A word that is `alone` in its query and is found is meant as typed, though one
        that is `asked` about in a sentence still stands for its equals."""
        found, groups = bool(view.postings(term)), self._groups(term)
        shares: dict[str, float] = {}
        for words, share in groups:
            if share == MEMBER or (share == EQUAL and asked) or not (alone and found):
                for other in map(self._analyzer.stem, words):
                    shares[other] = max(share, shares.get(other, 0))
        if term.isalpha() and len(term) >= _MIN_LENGTH and not (alone and found):
            shares = dict.fromkeys(_longer_and_shorter(term, view, alone), LONGER_OR_SHORTER) | shares
            if not found and not groups:
                shares |= dict.fromkeys(_respellings(term, view), SPELLING)
            elif len(term) >= _MISTYPED_FROM:
                shares = dict.fromkeys(_mistypings(term, view), LONGER_OR_SHORTER) | shares
        shares.pop(term, None)
        return shares


def _visible(terms: list[str], view: View) -> list[str]:
    return [term for term in terms if term.isalpha() and view.postings(term)][:_MAX_VARIANTS]


def _longer_and_shorter(term: str, view: View, alone: bool) -> list[str]:
    """`postgres` for `postgresql`, `photo` for `photograph`, and the reverse."""
    shortest = max(_MIN_LENGTH, len(term) - 2 if alone else len(term) // 2)
    return _visible([term[:size] for size in range(shortest, len(term))] + view.starting_with(term), view)


def _respellings(term: str, view: View) -> list[str]:
    """The nearest words that begin with the same letter, or with the first two swapped."""
    slips = 2 if len(term) >= _TWO_SLIPS_FROM else 1
    known = view.starting_with(term[0]) + view.starting_with(term[1] + term[0])
    letters = set(term)
    near = [
        other
        for other in known
        if abs(len(other) - len(term)) <= slips
        and len(other) >= _MIN_LENGTH
        and len(letters.symmetric_difference(other)) <= 2 * slips
    ]
    for allowed in range(1, slips + 1):
        if found := _visible([other for other in near if _within(term, other, allowed)], view):
            return found
    return []


def _mistypings(term: str, view: View) -> list[str]:
    """Where the slip is the writer's: a word that is one letter off, and that only a message and its claim have."""
    near = (other for other in view.starting_with(term[:_SURE_LETTERS]) if abs(len(other) - len(term)) <= 1)
    return _visible([other for other in near if _within(term, other, 1) and len(view.postings(other)) <= 2], view)


def _within(first: str, second: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one word into the other."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    if not (first and second and slips):
        return len(first) + len(second) <= slips
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)
