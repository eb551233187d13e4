"""Read the date in a Chinese or Japanese query: "2023年5月", "去年春天", "先月"."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from pkmwiki.language import periods
from pkmwiki.language.periods import Days
from pkmwiki.language.wordlists import table

_LANGUAGES = ("zh", "ja")


@cache
def _table(name: str) -> dict[str, int]:
    return {word: int(value) for code in _LANGUAGES for word, value in table(f"dates.{name}", code).items()}


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(name: str) -> str:
        return "|".join(sorted(_table(name), key=len, reverse=True))

    year = rf"(?:(?P<year>(?:19|20)?\d\d) ?年|(?P<years_away>{any_of('years_away')}))"
    month = rf"(?P<month>\d\d?|{any_of('numeral')}) ?月份?(?: ?(?P<day>\d\d?) ?[日号號])?"
    stepped = "|".join(f"(?P<{unit}s_away>{any_of(f'{unit}s_away')})" for unit in ("month", "week", "day"))
    part = f"(?P<part>{any_of('part_of_year')})"
    return re.compile(rf"{stepped}|{year}?[ 的の]?(?:{month}[初底末]?|(?P<season>{any_of('season')})|{part})?")


def query_days(query: str, today: date, years: range) -> tuple[list[Days], int, int]:
    """Each reading of the first date, and where its words start and end."""
    for found in _pattern().finditer(query):
        with suppress(ValueError):
            if readings := _readings(found, today, years):
                return readings, *found.span()
    return [], 0, 0


def _readings(found: re.Match[str], today: date, years: range) -> list[Days]:
    for unit in ("month", "week", "day"):
        if word := found[f"{unit}s_away"]:
            return [periods.stepped(today, unit, _table(f"{unit}s_away")[word])]
    year = int(found["year"]) if found["year"] else 0
    if found["years_away"]:
        year = today.year + _table("years_away")[found["years_away"]]
    elif 0 < year < 100:
        year = 2000 + year if found["month"] else 0  # alone, "10年" is ten years
    if found["month"]:
        month = _table("numeral").get(found["month"]) or int(found["month"])
        return [periods.calendar_days(one, month, int(found["day"] or 0)) for one in ([year] if year else years)]
    if year and found["season"]:
        return [periods.season(year, _table("season")[found["season"]], found["season"])]
    if year and found["part"]:
        month = _table("part_of_year")[found["part"]]
        return [Days(date(year, month, 1), periods.calendar_days(year, month + 2).last)]
    return [periods.calendar_days(year)] if year else []
