"""Find the span of days that a query or a message speaks of."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from typing import NamedTuple

from pkmwiki.search.analysis import plain_words
from pkmwiki.search.wordlists import cue_words, word_lists

_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_NAMED_DAYS = {"today": 0, "tonight": 0, "this morning": 0, "yesterday": -1, "last night": -1, "tomorrow": 1}
_STEPS = {"last": -1, "past": -1, "this": 0, "next": 1}
_SATURDAY = 5


class Period(NamedTuple):
    first: int  # ordinals of dates
    last: int
    words: str  # as the text has it
    relative: bool = False


@cache
def _relative_pattern() -> re.Pattern[str]:
    cues = word_lists("cues")
    units = "|".join(_DAYS_IN)
    return re.compile(
        rf"\b(?:(?P<named>{'|'.join(_NAMED_DAYS)})"
        rf"|(?P<step>{'|'.join(_STEPS)}) (?P<span>weekend|{units}|{'|'.join(cues['weekday'])})"
        rf"|(?P<count>\d{{1,3}}|an?|few|{'|'.join(cues['count'])}) (?P<unit>{units})s? ago)\b"
    )


@cache
def _calendar_pattern() -> re.Pattern[str]:
    months = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in word_lists("cues")["month"])
    day = r"(?:st|nd|rd|th)?"
    return re.compile(
        rf"\b(?:(?P<before>\d\d?){day} (?:of )?)?(?P<month>{months}|sept)\b\.?"
        rf"(?: (?P<after>\d\d?){day}\b)?(?:,? ?(?P<year>\d{{4}})\b)?"
    )


def relative_period(text: str, today: int) -> Period | None:
    """The first phrase like "last week" or "two days ago", counted from the day `today`."""
    found = _relative_pattern().search(text.lower())
    try:
        return Period(*_resolve(found, today), found[0], relative=True) if found else None
    except (ValueError, OverflowError):
        return None


def _resolve(found: re.Match[str], today: int) -> tuple[int, int]:
    if found["named"]:
        return (today + _NAMED_DAYS[found["named"]],) * 2
    if found["unit"]:
        counts = {word: n for n, word in enumerate(word_lists("cues")["count"], 1)} | {"a": 1, "an": 1, "few": 3}
        size = _DAYS_IN[found["unit"]]
        middle = today - size * (counts.get(found["count"]) or int(found["count"]))
        return middle - size // 2, middle + size // 2
    step, span, now = _STEPS[found["step"]], found["span"], date.fromordinal(today)
    monday = today - now.weekday()
    if found["step"] == "past" and span in _DAYS_IN:
        return today - _DAYS_IN[span], today
    if span == "year":
        return _days_of(now.year + step)
    if span == "month":
        year, month = divmod(now.year * 12 + now.month - 1 + step, 12)
        return _days_of(year, month + 1)
    if span == "week":
        return monday + 7 * step, monday + 7 * step + 6
    if span == "weekend":
        return monday + 7 * step + _SATURDAY, monday + 7 * step + _SATURDAY + 1
    if span == "day":
        return (today + step,) * 2
    day = monday + word_lists("cues")["weekday"].index(span)
    return (day + 7 * step if (day - today) * step <= 0 else day,) * 2


def _days_of(year: int, month: int = 0, day: int = 0) -> tuple[int, int]:
    first = date(year, month or 1, day or 1).toordinal()
    if day:
        return first, first
    following = date(year, month + 1, 1) if 0 < month < 12 else date(year + 1, 1, 1)
    return first, following.toordinal() - 1


def query_periods(query: str, today: int, years: range) -> list[Period]:
    """Each period that a query's date may mean: `3/4/2026` has two readings, and `4 March` one in each of `years`."""
    text = query.lower()
    words, readings = _calendar_date(text, years)
    periods = []
    for reading in dict.fromkeys(readings):
        with suppress(ValueError):
            periods.append(Period(*_days_of(*reading), words))
    return periods or list(filter(None, [relative_period(text, today)]))


def _calendar_date(text: str, years: range) -> tuple[str, Sequence[tuple[int, ...]]]:
    """The words of the first date, and its readings as a year with perhaps a month and a day."""
    months = [name[:3] for name in word_lists("cues")["month"]]
    if not any(word[0].isdigit() or word[:3] in months for word in plain_words(text)):
        return "", []  # Most queries end here, and are spared compiling the patterns.
    if found := re.search(r"\b(\d{4})-(\d\d)(?:-(\d\d))?\b", text):
        return found[0], [tuple(map(int, found.groups("0")))]
    if found := re.search(r"\b(\d\d?)([./-])(\d\d?)\2(\d{4})\b", text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        return found[0], [(year, second, first)] + ([] if found[2] == "." else [(year, first, second)])
    for found in _calendar_pattern().finditer(text):
        day = int(found["before"] or found["after"] or 0)
        # Among other words, "may" and "Jan" are more often a verb and a person.
        is_all = plain_words(text) == [found["month"]] and found["month"] in cue_words("month")
        if day or found["year"] or is_all or text[: found.start()].endswith(("in ", "during ", "of ")):
            month = months.index(found["month"][:3]) + 1
            return found[0], [(year, month, day) for year in ([int(found["year"])] if found["year"] else years)]
    for found in re.finditer(r"(\b(?:in|during|of) |(?<!\S))((?:19|20)\d\d)(?![.,]?\w)", text):
        # A bare number is a year only if the wiki spans it.
        if found[1] or int(found[2]) in years:
            return found[2], [(int(found[2]),)]
    return "", []


def closeness(period: Period, said: int, told: tuple[int, int]) -> float:
    """From 0 to 1, how well a message fits the period, by the day it was `said` or the days it `told` of."""
    if not said:
        return 0.0
    # People tell of a thing in the days after it more often than they announce it before.
    gap, share = (said - period.last, 0.5) if said > period.last else (period.first - said, 0.25)
    fit = 1.0 if gap <= 0 else share * 0.87**gap
    overlap = min(period.last, told[1]) - max(period.first, told[0]) + 1
    if overlap > 0:
        fit = max(fit, (overlap / (told[1] - told[0] + 1)) ** 0.15)
    return fit * (0.3 if period.last - period.first > _DAYS_IN["month"] * 2 else 1.0)
