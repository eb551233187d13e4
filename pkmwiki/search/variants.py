"""The other ways in which a wiki may have said a word of the query."""

from pkmwiki.language import groups, stem
from pkmwiki.search.corpus import View
from pkmwiki.search.rows import TEXT

# What a match of each kind counts for, beside a match of the word itself.
FORM = 0.9
SPELLING = 0.8
MEMBER = 0.75
LONGER_OR_SHORTER = 0.6

_MIN_LENGTH = 4
_TWO_SLIPS_FROM = 9  # letters
_MAX_VARIANTS = 12


def variants_of(term: str, forms: list[str], view: View, *, alone: bool) -> dict[str, float]:
    """Terms with their shares. A word that is `alone` in its query and is found is meant as typed."""
    shares = {form: FORM for form in forms if view.postings(form)}
    is_found = bool(shares or view.postings(term))
    word = forms[0] if term[0] == "=" else term
    related = dict.fromkeys(_members(word), MEMBER)
    if word.isalpha() and len(word) >= _MIN_LENGTH and not (alone and is_found):
        if not (is_found or related):
            related = dict.fromkeys(_respellings(word, view), SPELLING)
        related = dict.fromkeys(_longer_and_shorter(word, view, alone), LONGER_OR_SHORTER) | related
    return {other: share for other, share in (related | shares).items() if other != term}


def _members(term: str) -> list[str]:
    """Those of the categories that the term names. Comparing first letters spares stemming every name."""
    return [
        stem(member)
        for names, members in groups("categories").items()
        if term in [stem(name) for name in names.split() if name[0] == term[0]]
        for member in members
    ]


def _visible(terms: list[str], view: View) -> list[str]:
    return [term for term in terms if term.isalpha() and view.postings(term)][:_MAX_VARIANTS]


def _longer_and_shorter(term: str, view: View, alone: bool) -> list[str]:
    """`postgres` for `postgresql`, `photo` for `photograph`, and the reverse."""
    shortest = max(_MIN_LENGTH, len(term) - 2 if alone else len(term) // 2)
    return _visible([term[:size] for size in range(shortest, len(term))] + view.corpus.starting_with(TEXT, term), view)


def _respellings(term: str, view: View) -> list[str]:
    """The nearest words that begin with the same letter, or with the first two swapped."""
    from rapidfuzz.distance import OSA

    known = view.corpus.starting_with(TEXT, term[0]) + view.corpus.starting_with(TEXT, term[1] + term[0])
    for slips in (1, 2) if len(term) >= _TWO_SLIPS_FROM else (1,):
        near = [other for other in known if len(other) >= _MIN_LENGTH and OSA.distance(term, other) <= slips]
        if found := _visible(near, view):
            return found
    return []
