"""Find the days that a text speaks of, counted from the day on which it was said. Claims and search share this."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from pkmwiki.language import periods
from pkmwiki.language.periods import Days
from pkmwiki.language.tense import is_past
from pkmwiki.language.tokenizer import Token, tokenize
from pkmwiki.language.wordlists import listed, table, words

_UNITS = ("day", "week", "weekend", "month", "year")
_ISO = re.compile(r"((?:19|20)\d\d)-(\d\d)(?:-(\d\d)(?:t[\d:.z]+)?)?")
_NUMERIC = re.compile(r"(\d\d?)([./-])(\d\d?)\2((?:19|20)\d\d)")
_DAY = re.compile(r"(\d\d?)(?:st|nd|rd|th)?")
_YEAR = re.compile(r"(?:19|20)\d\d")
# With no tense to go by, "April 20" is taken for the coming one unless it was at most this long ago.
_RECENT = timedelta(days=120)


class Period(NamedTuple):
    first: date
    last: date
    label: str  # to show after a relative date; empty for a date that speaks for itself
    start: int  # of its words in the text
    end: int
    has_year: bool = True  # false for "April 20", whose year was worked out


class _Found(NamedTuple):
    days: Days
    start: int  # among the tokens
    end: int
    has_year: bool = True


def find_dates(tokens: Sequence[Token], said_on: date, past: bool | None = None, language: str = "en") -> list[Period]:
    """The dates in one sentence. `past` overrides the tense, which says where a bare "Friday" or "March 7" points."""
    return _Reader(tokens, said_on, past, language).read()


def query_periods(query: str, today: date, years: range, language: str = "en") -> list[Period]:
    """Each period that a query's date may mean: `3/4/2026` has two readings, and `4 March` one in each of `years`."""
    if language in ("zh", "ja"):
        from pkmwiki.language.unspaced_dates import query_days

        days, start, end = query_days(query, today, years)
        if days:
            return [Period(*one, start, end) for one in days]
    tokens = tokenize(query)
    found = _Reader(tokens, today, True, language, is_query=True).read()
    if not found:
        # A bare number is a year only if the wiki spans it.
        bare = [token for token in tokens if _YEAR.fullmatch(token.norm) and int(token.norm) in years]
        return [Period(*periods.calendar_days(int(token.norm)), token.start, token.end) for token in bare[:1]]
    period = min(found, key=lambda period: bool(period.label))
    first, readings = period.first, []
    if not period.has_year:
        readings = [(year, first.month, first.day if first == period.last else 0) for year in years]
    elif (numeric := _NUMERIC.fullmatch(query[period.start : period.end])) and numeric[2] != ".":
        readings = [(first.year, first.month, first.day), (first.year, first.day, first.month)]
    meant = []
    for reading in dict.fromkeys(readings):
        with suppress(ValueError):
            meant.append(Period(*periods.calendar_days(*reading), period.start, period.end, period.has_year))
    return meant or [period]


@cache
def month_numbers(language: str = "en") -> dict[str, int]:
    """Each name of a month, full or short. English ones are known in every language."""
    names = {name: n for n, month in enumerate(listed("core.month", language), 1) for name in month.split("|")}
    return names if language == "en" else month_numbers() | names


def may_hold_date(norms: Iterable[str], language: str = "en") -> bool:
    """A quick test that spares most sentences their tokens."""
    distinct = set(norms)
    return not _telling_words(language).isdisjoint(distinct) or any(
        len(word) > 6 and word[0].isdigit() for word in distinct
    )


@cache
def _telling_words(language: str) -> frozenset[str]:
    units = {*_UNITS, *(f"{unit}s" for unit in _UNITS), *(part.split()[-1] for part in listed("dates.part_of_day"))}
    return words("dates.weekday").union(
        units, table("dates.season"), month_numbers(language), table("core.days_away", language)
    )


@cache
def _opening_words(language: str) -> frozenset[str]:
    listed_words = words("dates.weekday", "core.number").union(table("dates.step"), table("dates.season"))
    return listed_words.union(month_numbers(language), table("core.days_away", language), table("dates.count"))


class _Reader:
    def __init__(
        self, tokens: Sequence[Token], today: date, past: bool | None, language: str, is_query: bool = False
    ) -> None:
        self.tokens, self.today, self.past, self.language, self.is_query = tokens, today, past, language, is_query
        self.words = [token.norm for token in tokens]
        self.distinct = set(self.words)

    def read(self) -> list[Period]:
        found: list[Period] = []
        opening, resume = _opening_words(self.language), 0
        for index, token in enumerate(self.tokens):
            if index >= resume and (token.kind == "number" or token.norm in opening):
                with suppress(ValueError, OverflowError):  # February 30, or a year beyond the calendar
                    if hit := self._named(index) or self._stepped(index) or self._counted(index) or self._dated(index):
                        bounds = self.tokens[hit.start].start, self.tokens[hit.end - 1].end
                        found.append(Period(*hit.days, *bounds, hit.has_year))
                        resume = hit.end
        return found

    def _at(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def _is_past(self, index: int) -> bool | None:
        return is_past(self.words, index) if self.past is None else self.past

    def _named(self, index: int) -> _Found | None:
        """As in "tomorrow", "the day before yesterday", and a bare weekday."""
        word, before, after = self.words[index], self._at(index - 1), self._at(index + 1)
        if away := table("core.days_away", self.language).get(word):
            is_title = index > 1 and self.tokens[index].text.istitle() and self.tokens[index - 1].text[0].isupper()
            if is_title or (after == "'s" and not self.is_query):  # "USA Today", "today's world"
                return None
            further = before in ("after", "before") and self._at(index - 2) == "day"
            return _Found(periods.stepped(self.today, "day", int(away) * (1 + further)), index - 2 * further, index + 1)
        weekdays = listed("dates.weekday")
        if word not in weekdays or self.is_query or before in ("to", "from"):
            return None
        past = self._is_past(index)
        is_dated = any(self._at(index + n) in month_numbers() for n in (1, 2, 3))
        is_noun = after.isalpha() and after not in words("core.stop")  # "the Friday meeting"
        if is_dated or is_noun or not words("dates.habit").isdisjoint(self.distinct):
            return None
        if past or before in words("dates.before_coming_weekday"):
            return _Found(periods.weekday(self.today, weekdays.index(word), -1 if past else 0), index, index + 1)
        return None

    def _stepped(self, index: int) -> _Found | None:
        """As in "next Friday", "last spring", "this month", "the past two weeks"."""
        word, before, after = self.words[index], self._at(index - 1), self._at(index + 1)
        if word not in table("dates.step"):
            return None
        step, count = int(table("dates.step")[word]), self._count(index + 1)
        unit = self._at(index + 1 + (count is not None)).removesuffix("s")
        if unit in _UNITS and step < 0 and (count or (word == "past" and unit != "weekend")):
            return _Found(periods.up_to(self.today, unit, count or 1), index, index + 2 + (count is not None))
        if before in words("dates.before_other_time") and not (self.is_query and self._at(index + 2) != "of"):
            return None  # "the next day" and "my last year" count from some other time
        if after in listed("dates.weekday"):
            step = -1 if not step and self._is_past(index) else step
            days = periods.weekday(self.today, listed("dates.weekday").index(after), step)
        elif after in table("dates.season"):
            days = periods.stepped_season(self.today, int(table("dates.season")[after]), after, step)
        elif after in _UNITS[1:] and self._at(index + 2) not in words("dates.occasion"):  # not "this weekend trip"
            days = periods.stepped(self.today, after, step)
        elif f"{word} {after}" in words("dates.part_of_day"):
            days = periods.stepped(self.today, "day", step)
        elif step and (month := month_numbers().get(after)) and not _DAY.fullmatch(self._at(index + 2)):
            year = self.today.year + step * ((month - self.today.month) * step <= 0)
            days = periods.calendar_days(year, month)._replace(label=f"{year}-{month:02}")
        else:
            return None
        return _Found(days, index, index + 2)

    def _counted(self, index: int) -> _Found | None:
        """As in "two days ago", "in three weeks"."""
        count = self._count(index)
        at = index + 1 + (self._at(index + 1) == "of")
        unit, after = self._at(at).removesuffix("s"), self._at(at + 1)
        if count is None or unit not in _UNITS:
            return None
        if after == "ago":
            return _Found(periods.stepped(self.today, unit, -count), index, at + 2)
        is_coming = not self._is_past(index) and not words("dates.coming").isdisjoint(self.distinct)
        if self._at(index - 1) == "in" and after != "from" and is_coming:
            return _Found(periods.stepped(self.today, unit, count), index - 1, at + 1)
        return None

    def _count(self, index: int) -> int | None:
        word = self._at(index)
        word = table("dates.count").get(word) or table("core.number_value").get(word, word)
        return int(word) if word.isdecimal() and len(word) < 4 else None

    def _dated(self, index: int) -> _Found | None:
        """As in "2026-03-07", "7.3.2026", "March 7", "7 March 2026", "May 2025", "summer 2024", "in 2024"."""
        word = self.words[index]
        if found := _ISO.fullmatch(word):
            return _Found(periods.calendar_days(*map(int, found.groups("0"))), index, index + 1)
        if found := _NUMERIC.fullmatch(word):
            day, month = int(found[1]), int(found[3])
            if month > 12:
                day, month = month, day
            elif day <= 12 and day != month and found[2] != "." and not self.is_query:
                return None  # 3/4/2026 is March or April, by where the writer lives
            return _Found(periods.calendar_days(int(found[4]), month, day), index, index + 1)
        if word in table("dates.season"):
            at = index + 1 + (self._at(index + 1) == "of")
            if _YEAR.fullmatch(self._at(at)):
                days = periods.season(int(self.words[at]), int(table("dates.season")[word]), word)
                return _Found(days._replace(label=""), index, at + 1)
        elif self.is_query and _YEAR.fullmatch(word) and self._at(index - 1) in words("dates.before_year"):
            return _Found(periods.calendar_days(int(word)), index, index + 1)
        return self._month(index) if word in month_numbers(self.language) else None

    def _month(self, index: int) -> _Found | None:
        month, start, end = month_numbers(self.language)[self.words[index]], index, index + 1
        links = words("core.date_link", language=self.language)
        end += self._at(end) == "." and self._at(end + 1)[:1].isdigit()
        earlier = index - 1 - (self._at(index - 1) in links or self._at(index - 1) == ".")
        if found := _DAY.fullmatch(self._at(end)):
            end += 1
        elif found := _DAY.fullmatch(self._at(earlier)):
            start = earlier
        day = int(found[1]) if found else 0
        at = end + (self._at(end) == "," or self._at(end) in links)
        if _YEAR.fullmatch(self._at(at)):
            return _Found(periods.calendar_days(int(self.words[at]), month, day), start, at + 1)
        # Among other words, "may" and "Jan" are more often a verb and a person.
        is_led = self._at(index - 1) in words("core.before_month", language=self.language)
        is_verb = self.words[index] == "may" and self._at(index + 1) in words("dates.after_verb_may")
        is_all = self.is_query and len(self.words) == 1 and (len(self.words[0]) > 3 or month == 5)
        if is_verb or not (day or is_led or is_all):
            return None
        return _Found(self._in_nearest_year(month, day, self._is_past(start)), start, end, has_year=False)

    def _in_nearest_year(self, month: int, day: int, past: bool | None) -> Days:
        readings = []
        for year in range(self.today.year - 4, self.today.year + 5):
            with suppress(ValueError):  # February 29
                readings.append(periods.calendar_days(year, month, day))
        if past:
            return max(days for days in readings if days.first <= self.today)
        return min(days for days in readings if days.last >= (self.today - _RECENT if past is None else self.today))
