"""Calendar arithmetic: the first and last day of "next week", "last spring" or "March 2026"."""

import calendar
from datetime import date, timedelta
from typing import NamedTuple

_DAYS_IN = {"day": 1, "week": 7, "weekend": 7, "month": 30, "year": 365}


class Days(NamedTuple):
    first: date
    last: date
    label: str = ""  # to show after a relative date, as in "next week (week of 2026-03-16)"


def calendar_days(year: int, month: int = 0, day: int = 0) -> Days:
    """A year, a month or one day."""
    if day:
        return Days(date(year, month, day), date(year, month, day))
    return Days(date(year, month or 1, 1), date(year, month or 12, calendar.monthrange(year, month or 12)[1]))


def stepped(today: date, unit: str, steps: int) -> Days:
    """The day, week, weekend, month or year that lies so many from today's."""
    if unit == "year":
        return calendar_days(today.year + steps)._replace(label=str(today.year + steps))
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + steps, 12)
        return calendar_days(year, month + 1)._replace(label=f"{year}-{month + 1:02}")
    if unit == "day":
        day = today + timedelta(days=steps)
        return Days(day, day, day.isoformat())
    monday = today + timedelta(days=7 * steps - today.weekday())
    saturday, sunday = monday + timedelta(days=5), monday + timedelta(days=6)
    return (
        Days(saturday, sunday, saturday.isoformat()) if unit == "weekend" else Days(monday, sunday, f"week of {monday}")
    )


def up_to(today: date, unit: str, count: int) -> Days:
    """As in "the past two weeks"."""
    first = today - timedelta(days=_DAYS_IN[unit] * count)
    return Days(first, today, f"since {first}")


def weekday(today: date, number: int, step: int) -> Days:
    """Last (-1), this (0) or next (1) Friday. "Next Friday" is the Friday of next week."""
    if step > 0:
        return stepped(today, "day", 7 - today.weekday() + number)
    away = -((today.weekday() - number) % 7 or 7) if step else (number - today.weekday()) % 7
    return stepped(today, "day", away)


def season(year: int, number: int, name: str) -> Days:
    """Spring (0) to winter (3) of the northern hemisphere. A winter belongs to the year in which it starts."""
    first = date(year, 3 + 3 * number, 1)
    return Days(first, stepped(first, "month", 2).last, f"{name} {year}")


def stepped_season(today: date, number: int, name: str, step: int) -> Days:
    """The last one that is over (-1), the nearest (0), or the next one to start (1)."""
    seasons = [season(year, number, name) for year in range(today.year - 2, today.year + 2)]
    if step < 0:
        return [days for days in seasons if days.last < today][-1]
    if step > 0:
        return next(days for days in seasons if days.first > today)
    return min(seasons, key=lambda days: max(days.first - today, today - days.last))
