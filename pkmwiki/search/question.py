"""Read a query. It has no syntax, so any text is a valid one."""

import re
from itertools import pairwise
from typing import NamedTuple

from pkmwiki.search.analysis import Analyzer, fold, plain_words
from pkmwiki.search.facets import facets_asked
from pkmwiki.search.periods import Period, query_periods
from pkmwiki.search.wordlists import cue_words

MAX_TERMS = 48
_MAX_LENGTH = 2000
_FRAMING = 0.3  # the weight of a word that frames the question, like "mention"
_DATING = 0.6  # the weight of a word of a date, which also counts as a date
_ASKED = ("time", "number", "name", "assistant", "earlier", "user")
_EDGES = "\"'“”‘’«»()[]{}<>?!,.;:*`。？！、"
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')


class Question(NamedTuple):
    text: str  # folded as by `comparable`
    terms: dict[str, float]  # with their weights, in the order typed
    literals: tuple[str, ...]  # parts that count for more when found exactly as typed
    is_keywords: bool  # as opposed to a sentence
    periods: list[Period]
    asks: frozenset[str]  # any of _ASKED
    facets: dict[str, set[str]]  # each with the terms that ask for it
    persons: frozenset[str]  # "asker" if it says "I", and "asker's" if it says "my"


def comparable(text: str) -> str:
    return " ".join(fold(text).casefold().split())


def read_question(query: str, analyzer: Analyzer, today: int, years: range) -> Question:
    query = query[:_MAX_LENGTH]
    runs = [run.strip(_EDGES) for run in query.split()]
    telling = [run for place, run in enumerate(runs) if run and not _is_stop_word(run, place, query)] or runs
    periods = query_periods(query, today, years)
    dating = analyzer.terms(periods[0].words) if periods else []
    phrase = f"_{'_'.join(plain_words(query))}_"
    asks = frozenset(what for what in _ASKED if any(f"_{cue}_" in phrase for cue in cue_words(f"asks {what}")))
    terms: dict[str, float] = {}
    for run in telling:
        for term in analyzer[run]:
            # An agent asks about "the user", who said "I".
            is_framing = run.lower() in cue_words("frame") or (term == "user" and "user" in asks)
            weight = _FRAMING if is_framing else 1.0
            if term in dating:
                weight = _FRAMING if periods[0].relative else _DATING
            if len(terms) < MAX_TERMS:
                terms.setdefault(term, weight)
    # Punctuation inside a run, or a script without spaces, gives it several terms.
    exact = [run for run in telling if len(analyzer[run]) > 1] + _QUOTED.findall(query)
    literals = tuple(dict.fromkeys(filter(None, map(comparable, exact))))
    facets = _read_facets(query, terms, analyzer)
    persons = _persons(runs, query)
    # A question may be nothing but stop words: "what do I do".
    is_keywords = telling == runs and not (facets and any(_is_stop_word(run, 0, query) for run in runs if run))
    if "user" in asks:
        persons.add("asker's" if "_user's_" in phrase else "asker")
    return Question(comparable(query), terms, literals, is_keywords, periods, asks, facets, frozenset(persons))


def _persons(runs: list[str], query: str) -> set[str]:
    """Neither "tell me" nor "the US" says whom a question is about."""
    words = [fold(run).lower() if query.isupper() or run == "I" or not run.isupper() else "" for run in runs]
    meant = {word for before, word in pairwise(["", *words]) if not (before in cue_words("request") and word == "me")}
    return {who for who in ("asker", "asker's") if not cue_words(who).isdisjoint(meant)}


def _read_facets(query: str, terms: dict[str, float], analyzer: Analyzer) -> dict[str, set[str]]:
    """An idiom gives way in `terms` to its facet's name, since "for a living" is not about where anyone lives."""
    facets: dict[str, set[str]] = {}
    for facet, words, is_idiom in facets_asked(query):
        asking = terms.keys() & analyzer.terms(" ".join(words))
        if is_idiom:
            for term in asking | (terms.keys() & analyzer.cue_terms("asker")):
                del terms[term]
            asking = {analyzer.stem(facet)}
            terms.update(dict.fromkeys(asking, 1.0))
        if asking:
            facets.setdefault(facet, set()).update(asking)
    return facets


def _is_stop_word(run: str, place: int, query: str) -> bool:
    # Capitals make a name of it: "IT", "vitamin A", "ask Will".
    marked = (run.isupper() and len(run) > 1) or (run[0].isupper() and place > 0 and not run.startswith("I"))
    return fold(run).lower() in cue_words("stop") and not (marked and not query.isupper())
