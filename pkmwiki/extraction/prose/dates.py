"""Work out which day "next Friday" or "March 7" means, from the day on which it was said."""

import calendar
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from pkmwiki.extraction.prose.tokens import Tokens, at
from pkmwiki.extraction.prose.words import is_a, ordered, singular, words

_DAYS_AWAY = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}
_UNITS = ("day", "week", "weekend", "month", "year")


class Dated(NamedTuple):
    start: int  # of its words, among the tokens
    end: int
    first: date
    last: date
    label: str  # to show after a relative date; empty for a date that speaks for itself


def find_dates(tokens: Tokens, said_on: date, past: bool) -> Iterator[Dated]:
    """`past` says which way a bare "Friday" or "March 7" points."""
    index = 0
    while index < len(tokens):
        if tokens[index].tag != "number" and tokens[index].word not in _opening_words():
            index += 1
            continue
        try:
            found = _relative(tokens, index, said_on, past) or _absolute(tokens, index, said_on, past)
        except (ValueError, OverflowError):  # February 30, or a year beyond the calendar
            found = None
        if found:
            yield found
        index = found.end if found else index + 1


@cache
def _opening_words() -> frozenset[str]:
    return words("weekday", "month", "short_month").union(_DAYS_AWAY, _STEPS, {"a"})


def _relative(tokens: Tokens, index: int, today: date, past: bool) -> Dated | None:
    word, before, after = tokens[index].word, at(tokens, index - 1).word, at(tokens, index + 1).word
    weekdays = ordered("weekday")
    titled = tokens[index].tag == at(tokens, index - 1).tag == "name"  # "USA Today"
    if word in _DAYS_AWAY and after != "'s" and not titled:
        further = before in ("after", "before") and at(tokens, index - 2).word == "day"
        return _span(index - 2 * further, index + 1, today, "day", _DAYS_AWAY[word] * (1 + further))
    if word in _STEPS and before not in ("the", "my", "our", "every"):
        if after in weekdays:
            return _span(index, index + 2, today, "day", _days_to(weekdays.index(after), today, word, past))
        modifies = at(tokens, index + 2).tag == "word" and is_a(at(tokens, index + 2).word, "occasion")
        if after in _UNITS[1:] and not modifies:  # "this weekend trip" need not be this weekend
            return _span(index, index + 2, today, after, _STEPS[word])
        if (word, after) in (("last", "night"), ("this", "morning"), ("this", "afternoon"), ("this", "evening")):
            return _span(index, index + 2, today, "day", _STEPS[word])
    if word in weekdays and (past or before in ("by", "until", "due", "starts", "starting")):
        repeated = any(token.word in words("habit") or token.word == "each" for token in tokens)
        dated = at(tokens, index + 1 + (after == ",")).word in words("month", "short_month")
        if not repeated and not dated and before not in ("to", "from") and at(tokens, index + 1).tag != "word":
            return _span(index, index + 1, today, "day", _days_to(weekdays.index(word), today, "this", past))
    count, unit = _count(word), singular(after)
    if count is not None and unit in _UNITS:
        if at(tokens, index + 2).word == "ago":
            return _span(index, index + 3, today, unit, -count)
        if (
            before == "in"
            and not past
            and at(tokens, index + 2).word != "from"
            and any(token.word in words("coming") for token in tokens)
        ):
            return _span(index - 1, index + 2, today, unit, count)
    return None


def _count(word: str) -> int | None:
    if word.isdecimal() and len(word) < 4:
        return int(word)
    numbers = ordered("number")[:21]
    return 1 if word == "a" else numbers.index(word) if word in numbers else None


def _days_to(weekday: int, today: date, which: str, past: bool) -> int:
    if which == "next":  # that day of next week
        return 7 - today.weekday() + weekday
    if which == "last" or past:
        return -((today.weekday() - weekday) % 7 or 7)
    return (weekday - today.weekday()) % 7


def _span(start: int, end: int, today: date, unit: str, steps: int) -> Dated:
    if unit == "year":
        year = today.year + steps
        return Dated(start, end, date(year, 1, 1), date(year, 12, 31), str(year))
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + steps, 12)
        first, last = _month(year, month + 1)
        return Dated(start, end, first, last, first.isoformat()[:7])
    if unit == "day":
        day = today + timedelta(days=steps)
        return Dated(start, end, day, day, day.isoformat())
    monday = today + timedelta(days=7 * steps - today.weekday())
    saturday, sunday = monday + timedelta(days=5), monday + timedelta(days=6)
    if unit == "weekend":
        return Dated(start, end, saturday, sunday, saturday.isoformat())
    return Dated(start, end, monday, sunday, f"week of {monday}")


def _month(year: int, month: int) -> tuple[date, date]:
    return date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])


def _absolute(tokens: Tokens, index: int, today: date, past: bool) -> Dated | None:
    word = tokens[index].word
    if len(word) == 10 and word[4] == word[7] == "-":
        day = date.fromisoformat(word)
        return Dated(index, index + 1, day, day, "")
    if word not in words("month", "short_month") or tokens[index].tag == "auxiliary":
        return None
    month = 1 + [name[:3] for name in ordered("month")].index(word[:3])
    end = index + 1
    if number := _day(at(tokens, end).word):
        end += 1
    else:
        number = _day(at(tokens, index - 1 - (at(tokens, index - 1).word == "of")).word)
    if not number and at(tokens, index - 1).tag != "preposition":
        return None
    stated = at(tokens, end + (at(tokens, end).word == ",")).word
    if len(stated) == 4 and stated.isdecimal():
        year = int(stated)
    elif past:
        year = today.year - ((month, number) > (today.month, today.day))
    else:
        year = today.year + ((month, number or 31) < (today.month, today.day))
    first, last = (date(year, month, number),) * 2 if number else _month(year, month)
    return Dated(index, end, first, last, "")


def _day(word: str) -> int:
    digits = word[:-2] if word.endswith(("st", "nd", "rd", "th")) else word
    return int(digits) if digits.isdecimal() and len(digits) < 3 else 0
