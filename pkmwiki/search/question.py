"""Read a query. It has no syntax, so any text is a valid one."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from pkmwiki.language import Period, fold, listed, norms, phrases, query_periods, stems, table, words
from pkmwiki.language.detection import script_language
from pkmwiki.search import chinese
from pkmwiki.search.terms import accented, native_terms

MAX_TERMS = 96
_MAX_LENGTH = 2000
_MOST_KEYWORDS = 12  # terms; more make a sentence, as they do in a script without spaces
_FRAMING = 0.3  # the weight of a word that frames the question, like "mention"
_DATING = 0.6  # the weight of a word of a date, which also counts as a date
_CHARACTER = 0.5  # the weight of one character of a script without spaces, beside a pair of them
_ASKED = ("time", "number", "name", "assistant", "earlier", "user", "reason")
_EDGES = "\"'“”‘’«»()[]{}<>?!,.;:*`。？！、，¿"
_QUOTED = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)'([^']+ [^']+)'(?!\w)""")


class Question(NamedTuple):
    typed: str
    text: str  # folded as by `comparable`
    terms: dict[str, float]  # with their weights, in the order typed
    forms: dict[str, list[str]]  # for a term, the other terms under which its word may be indexed
    literals: tuple[str, ...]  # parts that count for more when found exactly as typed
    is_keywords: bool  # as opposed to a sentence
    periods: list[Period]
    dating: frozenset[str]  # the terms of its date
    asks: frozenset[str]  # any of _ASKED
    is_about_asker: bool  # it says "I" or "my", or an agent says "the user"


def comparable(text: str) -> str:
    return " ".join(fold(text).casefold().split())


def read_question(query: str, today: int, years: range, languages: Sequence[str] = ()) -> Question:
    """`languages` are those that the wiki holds besides English."""
    typed = query = query[:_MAX_LENGTH]
    for idiom, meant in table("search.idiom").items():
        query = query.replace(idiom, meant)
    said = norms(query)
    language = _language(query, said, languages)
    periods = query_periods(query, date.fromordinal(today), years, language)
    dating = frozenset(stems(query[periods[0].start : periods[0].end]) if periods else ())
    cues = phrases(*(f"search.asks.{what}" for what in _ASKED), language=language)
    asks = frozenset(match.label.rpartition(".")[2] for match in cues.find(said))
    runs = [run.strip(_EDGES) for run in _without_filler(query, language).split()]
    telling = [run for place, run in enumerate(runs) if run and not _is_stop_word(run, place, query, language)] or runs
    terms: dict[str, float] = {}
    forms: dict[str, list[str]] = {}
    of_chinese = chinese.term_weights(query) if language == "zh" else {}
    for run in telling:
        # An agent asks about "the user", who said "I".
        is_framing = run.lower() in words("search.frame", language=language) or ("user" in asks and run[:4] == "user")
        found = stems(run)
        for term in found[: max(0, MAX_TERMS - len(terms))]:
            weight = _FRAMING if is_framing else _CHARACTER if len(term) == 1 < len(found) and term > "\u0e00" else 1.0
            weight = of_chinese.get(term, weight)
            if term in dating:
                weight = _FRAMING if periods[0].label else _DATING
            if term in of_chinese:
                forms[term] = chinese.other_forms(term)
            elif len(found) == 1:
                # A word with accents is looked for as typed, and its stem is only another form of it.
                spellings = [*accented(run)[:1], term, *native_terms(run, languages)]
                term = spellings[0]
                forms[term] = spellings[1:]
            terms.setdefault(term, weight)
    # Punctuation inside a run, or a script without spaces, gives it several terms.
    exact = [run for run in telling if len(stems(run)) > 1] + ["".join(found) for found in _QUOTED.findall(query)]
    literals = tuple(dict.fromkeys(filter(None, map(comparable, exact))))
    is_sentence = (
        " ".join(telling) != " ".join(run.strip(_EDGES) for run in query.split()) or len(terms) > _MOST_KEYWORDS
    )
    is_keywords = not (is_sentence or (len(terms) > 1 and query.rstrip().endswith(("?", "？"))))
    is_about_asker = "user" in asks or not words("search.self").difference(("me", "us")).isdisjoint(said)
    return Question(
        typed, comparable(typed), terms, forms, literals, is_keywords, periods, dating, asks, is_about_asker
    )


def _language(query: str, said: list[str], languages: Sequence[str]) -> str:
    """Only the wiki's own languages are weighed, so a query in an English wiki loads no other's words."""
    scripts = set() if query.isascii() else {script_language(character) for character in query}
    if "ja" in scripts or "zh" in scripts:
        return "ja" if "ja" in scripts else "zh"
    return max(["en", *languages], key=lambda code: sum(word in words("core.stop", language=code) for word in said))


def _without_filler(query: str, language: str) -> str:
    """In a script without spaces, the words that only frame a question are cut out of it."""
    rest = chinese.without_filler(query) if language == "zh" else query
    for filler in listed("search.filler", language) if language == "ja" else ():
        rest = rest.replace(filler, " ")
    return rest if stems(rest) else query


def _is_stop_word(run: str, place: int, query: str, language: str) -> bool:
    # Capitals make a name of it: "IT", "vitamin A", "ask Will".
    marked = (run.isupper() and len(run) > 1) or (run[0].isupper() and place > 0 and not run.startswith("I"))
    return words("core.stop", language=language).issuperset(norms(run)) and not (marked and not query.isupper())
