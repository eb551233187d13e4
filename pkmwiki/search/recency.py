"""Put the newer of two rival claims first, where the change was not plain enough for one to supersede the other."""

import math
import re
from functools import cache
from typing import NamedTuple

from pkmwiki.search.analysis import plain_words
from pkmwiki.search.corpus import View
from pkmwiki.search.layout import day_of
from pkmwiki.search.wordlists import cue_words, word_lists

# How much of what the older claim has of the query the newer must have too.
_SHARED = 0.85
_SHARED_WITH_CUE = 0.4  # when it speaks of a change, it tends to take the subject as known
_SHARED_WITHOUT_VALUES = 0.95
_ANSWERS = {"time": ("clock", "date", "weekday"), "number": ("money", "share", "number")}
_LEAD = 1.03  # more than any number of citations gives
_TIE_LEAD = 1.0001  # less than one citation gives


class Rival(NamedTuple):
    number: int
    said: tuple[str, int]  # when it was last said
    speaker: str
    covers: dict[str, float]  # by term of the query, the weight that it or its message has
    values: dict[str, set[str]]  # by kind
    tells_of_change: bool


@cache
def _value_pattern() -> re.Pattern[str]:
    month = f"(?:{'|'.join(name[:3] for name in word_lists('cues')['month'])})[a-z]*"
    kinds = {
        "money": r"[$€£¥]\s?\d[\d,.]*\d|[$€£¥]\s?\d",
        "share": r"\d[\d.]*\s?(?:%|percent)",
        "clock": r"\d\d?(?::\d\d)?\s?[ap]m\b|\d\d?:\d\d",
        "date": rf"\b{month} \d\d?(?:st|nd|rd|th)?\b(?:, \d{{4}})?|\d{{4}}-\d\d-\d\d|\d\d? {month}(?: \d{{4}})?",
        "weekday": "|".join(word_lists("cues")["weekday"]),
        "number": r"\d+(?:[.,]\d+)*",
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()))


def tells_of_change(view: View, claim: int) -> bool:
    return not cue_words("change").isdisjoint(plain_words(view.stored(claim)["title"]))


def as_rival(view: View, number: int, covers: dict[str, float], asks: frozenset[str]) -> Rival:
    stored = view.stored(number)
    wanted = {kind for what in asks for kind in _ANSWERS.get(what, ())}
    values: dict[str, set[str]] = {}
    for found in _value_pattern().finditer(stored["title"][:1000].lower()):
        if not wanted or found.lastgroup in wanted:
            values.setdefault(str(found.lastgroup), set()).add(found[0])
    said = max(((at, position) for at, position in stored["sayings"] if day_of(at) <= view.as_of), default=("", 0))
    return Rival(number, said, stored["speaker"], covers, values, tells_of_change(view, number))


def _lead(newer: Rival, older: Rival) -> float:
    """The factor by which the newer should outscore the older, or 0 if they are not about the same thing."""
    if newer.said <= older.said or newer.speaker != older.speaker:
        return 0.0
    shared = math.fsum(min(weight, newer.covers.get(term, 0.0)) for term, weight in older.covers.items())
    share = shared / (math.fsum(older.covers.values()) or 1.0)
    if any(newer.values.get(kind, set()) - values for kind, values in older.values.items()):
        return _LEAD if share >= (_SHARED_WITH_CUE if newer.tells_of_change else _SHARED) else 0.0
    if share >= _SHARED_WITHOUT_VALUES and not older.values:
        return _LEAD if newer.tells_of_change else _TIE_LEAD
    return 0.0


def put_newer_first(scores: dict[int, float], rivals: list[Rival]) -> None:
    """Raise scores in place. A rival that has none yet gets one only by passing another."""
    # Each claim is compared with the one whose place it would take, so that a chain cannot drift off the subject.
    holders = {rival.number: rival for rival in rivals}
    for newer in sorted(rivals, key=lambda rival: rival.said):
        for older in rivals:
            holder = holders[older.number]
            raised = scores.get(older.number, 0.0) * _lead(newer, older)
            if raised > scores.get(newer.number, 0.0) and _lead(newer, holder):
                scores[newer.number], holders[newer.number] = raised, holder
