"""Put the newer of two rival claims first, where the change was not plain enough for one to supersede the other."""

import math
import re
from collections import defaultdict
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from pkmwiki.language import norms, parse, words
from pkmwiki.search.corpus import View
from pkmwiki.search.question import Question
from pkmwiki.search.rows import day_of

# How much of what the older claim has of the query the newer must have too.
_SHARED = 0.8
_SHARED_WITH_UNIT = 0.6  # when it counts the same thing
_SHARED_WITH_CUE = 0.35  # when it speaks of a change, it tends to take the subject as known
_SHARED_WITH_BOTH = 0.2
_SHARED_WITHOUT_VALUES = 0.95
_ANSWERS = {"time": ("clock", "date"), "number": ("amount", "percent", "number")}
_LEAD = 1.03  # more than any number of citations gives
_TIE_LEAD = 1.0001  # less than one citation gives
_MAX_READ = 2000
_NAME = re.compile(r"(?<= )[A-Z][a-z]+")
_BEFORE_VALUE, _AFTER_VALUE = 50, 16  # characters of the message in which a word of change counts

Values = dict[str, set[str]]  # by kind


class Rival(NamedTuple):
    number: int
    said: tuple[str, int]  # when it was last said
    speaker: str
    subject: str
    covers: dict[str, float]  # by term of the query, the weight that it or its message has
    values: Values
    units: frozenset[str]  # what its numbers count
    names: frozenset[str]
    tells_of_change: bool
    states_property: bool = False  # the one that the query asks for


class _Found(NamedTuple):
    kind: str
    text: str  # in lower case
    following: str  # the text after it


def wanted_kinds(question: Question) -> frozenset[str]:
    """The kinds of value that would answer a question. Empty if it does not show."""
    if "what time" in question.text:
        return frozenset({"clock"})
    if question.asks & _ANSWERS.keys():
        return frozenset(kind for what in question.asks for kind in _ANSWERS.get(what, ()))
    asked = (what for word in norms(question.text) for what in _ANSWERS if word in words(f"search.is_a.{what}"))
    return frozenset(_ANSWERS.get(next(asked, ""), ()))


def values_in(text: str, wanted: frozenset[str]) -> list[_Found]:
    return [value for value in _values(text[:_MAX_READ]) if not wanted or value.kind in wanted]


@lru_cache(1024)
def _values(text: str) -> list[_Found]:
    """Dates are compared as they were typed, so the day that they count from does not matter."""
    doc = parse(text, "en")
    dates = [
        (period.start, period.end) for period in doc.span(0, len(text)).dates(date(2000, 1, 1)) if not period.label
    ]
    dates += [(token.start, token.end) for token in doc.tokens if token.norm in words("dates.weekday")]
    others = (value for value in doc.values if value.norm != "1" or value.kind != "number" or text[value.start] == "1")
    found = [(value.kind, value.start) for value in others if not any(a <= value.start < b for a, b in dates)]
    ends = {token.start: token.end for token in doc.tokens}
    spans = [("date", *span) for span in dates] + [(kind, start, ends[start]) for kind, start in found]
    return [_Found(kind, text[start:end].lower(), text[end : end + 40]) for kind, start, end in spans]


def as_rival(view: View, number: int, covers: dict[str, float], wanted: frozenset[str]) -> Rival:
    stored = view.stored(number)
    values: Values = defaultdict(set)
    units: set[str] = set()
    for found in values_in(stored["title"], wanted):
        values[found.kind].add(found.text)
        if found.kind == "number":
            units.update(_counted(found))
    said = max(((at, position) for at, position in stored["sayings"] if day_of(at) <= view.as_of), default=("", 0))
    names = frozenset(name.lower() for name in _NAME.findall(stored["title"])) - words("search.time")
    changed = _tells_of_change(view, number, values)
    subject = next(iter(stored["entities"]), "")
    return Rival(number, said, stored["speaker"], subject, covers, values, frozenset(units), names, changed)


def _counted(number: _Found) -> list[str]:
    """The words that follow a number, as far as its noun phrase goes."""
    following = [*number.text.split("-")[1:], *(word for word in norms(number.following) if word[0].isalnum())][:3]
    end = next((index for index, word in enumerate(following) if word in words("core.stop")), len(following))
    return [word.removesuffix("s") for word in following[:end]]


def _tells_of_change(view: View, claim: int, values: Values) -> bool:
    """Whether a word of change stands near a value. A claim drops words such as "now", so its message is read too."""
    stored = view.stored(claim)
    texts = [stored["title"]]
    if values:
        texts += [view.stored(message)["text"] for key in stored["messages"][-1:] for message in view.keyed(key)]
        texts = [text[:_MAX_READ].lower() for text in texts]
        places = [(text, text.find(value)) for text in texts for kind in values.values() for value in kind]
        texts = [text[max(0, place - _BEFORE_VALUE) : place + _AFTER_VALUE] for text, place in places if place >= 0]
    return any(not words("search.change").isdisjoint(norms(text)) for text in texts)


def _lead(newer: Rival, older: Rival) -> float:
    """The factor by which the newer should outscore the older, or 0 if they are not about the same thing."""
    if newer.said <= older.said or newer.speaker != older.speaker:
        return 0.0
    if older.states_property > newer.states_property and not (newer.tells_of_change and newer.values and older.values):
        return 0.0
    shared = math.fsum(min(weight, newer.covers.get(term, 0.0)) for term, weight in older.covers.items())
    share = shared / (math.fsum(older.covers.values()) or 1.0)
    if any(newer.values.get(kind, set()) - values for kind, values in older.values.items()):
        return _LEAD if share >= _share_needed(newer, older) else 0.0
    if share >= _SHARED_WITHOUT_VALUES and not older.values and newer.subject == older.subject:
        return _LEAD if newer.tells_of_change else _TIE_LEAD
    return 0.0


def _share_needed(newer: Rival, older: Rival) -> float:
    if newer.names - older.names and older.names - newer.names:  # as a call with someone else
        return _SHARED
    if newer.units & older.units:
        return _SHARED_WITH_BOTH if newer.tells_of_change else _SHARED_WITH_UNIT
    return _SHARED_WITH_CUE if newer.tells_of_change else _SHARED


def _with_companions(rival: Rival, rivals: list[Rival]) -> Rival:
    """A claim with no value of its own may match the query for the value that was given in the same breath."""
    companions = (other for other in rivals if other.said == rival.said and other.values)
    return rival if rival.values else rival._replace(values=next(companions, rival).values)


def put_newer_first(scores: dict[int, float], rivals: list[Rival], leading: int) -> None:
    """Raise in place the scores of claims that update one of the first `leading` rivals."""
    passable = [_with_companions(rival, rivals) for rival in rivals[:leading]]
    # Each claim is compared with the one whose place it would take, so that a chain cannot drift off the subject.
    holders = {rival.number: rival for rival in passable}
    for newer in sorted(rivals, key=lambda rival: rival.said):
        for older in passable:
            holder = holders[older.number]
            raised = scores.get(older.number, 0.0) * _lead(newer, older)
            if raised > scores.get(newer.number, 0.0) and _lead(newer, holder):
                scores[newer.number], holders[newer.number] = raised, holder
