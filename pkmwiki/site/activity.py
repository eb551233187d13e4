"""Count chats over time: as bars, as a line of dots on a shared axis, and as a calendar."""

import math
from bisect import bisect_right
from calendar import monthrange
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import urlencode

from pkmwiki.days import local_day
from pkmwiki.model import Conversation
from pkmwiki.site.addresses import href
from pkmwiki.site.formatting import day, month

_MOST_PERIODS = 60
_FEWEST_DAYS = 14
_MOST_TICKS = 6
_SHADES = 4
_LOWEST_PEAK = 3  # so that a lone chat does not look like a busy time


class Bar(NamedTuple):
    label: str
    total: int
    height: int  # in percent of the tallest
    url: str


class Tick(NamedTuple):
    text: str
    left: float  # in percent


class Dot(NamedTuple):
    left: float
    radius: float


class Day(NamedTuple):
    label: str
    total: int
    shade: int


class Month(NamedTuple):
    name: str
    total: int
    url: str
    blanks: int  # the days of its first week that belong to the month before
    days: list[Day]


def days_of(chats: Iterable[Conversation]) -> list[str]:
    """The day of each chat that has one, oldest first."""
    return sorted(local_day(chat.started_at) for chat in chats if chat.started_at)


def chats_url(**filters: str) -> str:
    """The list of chats, as `assets/chats.js` filters it."""
    return f"{href('conversations.html')}?{urlencode({name: value for name, value in filters.items() if value})}"


class Axis:
    """Some days' whole span, in the shortest periods of which few enough cover it: days, weeks, months or years."""

    def __init__(self, days: Sequence[str]) -> None:
        first, last = date.fromisoformat(days[0]), date.fromisoformat(days[-1])
        span = (last - first).days
        self._step = 1 if span < _MOST_PERIODS else 7
        self._digits = 10 if span < 7 * _MOST_PERIODS else 7 if span < 30 * 2 * _MOST_PERIODS else 4
        if self._digits == 10:
            start = first - timedelta(first.weekday() if self._step == 7 else 0)
            offsets = range(0, max((last - start).days + 1, min(_FEWEST_DAYS, (date.max - start).days)), self._step)
            self.periods = [(start + timedelta(offset)).isoformat() for offset in offsets]
        else:
            months = (f"{year:04}-{n:02}" for year in range(first.year, last.year + 1) for n in range(1, 13))
            covered = (name[: self._digits] for name in months if days[0][:7] <= name <= days[-1][:7])
            self.periods = list(dict.fromkeys(covered))

    def counts(self, days: Iterable[str]) -> Counter[int]:
        """How many of the days fall in each period, by its number."""
        return Counter(bisect_right(self.periods, one) - 1 for one in days)

    def left(self, number: int) -> float:
        return round(100 * (number + 0.5) / len(self.periods), 1)

    def bars(self, days: Iterable[str], topic: str) -> list[Bar]:
        counts = self.counts(days)
        most, bars = max(_LOWEST_PEAK, *counts.values()), []
        for number, period in enumerate(self.periods):
            label, when = {4: period, 7: month(f"{period}-01"), 10: day(period)}[self._digits], period
            if self._digits == 10 and self._step == 7:
                label, when = f"Week of {label}", f"{period}..{date.fromisoformat(period) + timedelta(6)}"
            url = chats_url(topic=topic, when=when) if counts[number] else ""
            bars.append(Bar(label, counts[number], 100 * counts[number] // most, url))
        return bars

    def dots(self, counts: Counter[int], most: int) -> list[Dot]:
        """The area of a dot grows with its count. The largest are first, so that none hides another."""
        return [Dot(self.left(n), round(2 + 10 * math.sqrt(count / most), 1)) for n, count in counts.most_common()]

    def ticks(self) -> list[Tick]:
        """A label where a year, a month or, on a short axis, a day starts."""
        for digits in (4, 7, 10):
            starts = {period[:digits]: n for n, period in reversed(list(enumerate(self.periods)))}
            if len(starts) > 2 or digits == self._digits:
                break
        chosen = sorted(starts.items())
        # The first label may stand for only a few days, and would then run into the next.
        if len(chosen) > 2 and chosen[1][1] - chosen[0][1] < 0.7 * (chosen[2][1] - chosen[1][1]):
            del chosen[0]
        ticks = []
        for name, number in chosen[:: math.ceil(len(chosen) / _MOST_TICKS)]:
            text = {4: name, 7: f"{month(f'{name}-01')[:3]} ’{name[2:4]}", 10: day(name)[:-5]}[digits]
            ticks.append(Tick(text, self.left(number)))
        return ticks


def calendar(days: Sequence[str]) -> dict[int, list[Month]]:
    """The months of each year that has a chat, the latest year first."""
    counts = Counter(days)
    most = max([_SHADES, *counts.values()])

    def one_month(year: int, number: int) -> Month:
        name, (weekday, length) = f"{year:04}-{number:02}", monthrange(year, number)
        dates = [f"{name}-{n:02}" for n in range(1, length + 1)]
        cells = [Day(day(one), counts[one], math.ceil(_SHADES * math.sqrt(counts[one] / most))) for one in dates]
        total = sum(cell.total for cell in cells)
        return Month(month(dates[0]), total, chats_url(when=name) if total else "", weekday, cells)

    years = sorted({int(one[:4]) for one in counts}, reverse=True)
    return {year: [one_month(year, number) for number in range(1, 13)] for year in years}
