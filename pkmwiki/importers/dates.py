"""Read a time in any common spelling. It keeps its UTC offset, and one without a zone is never shifted."""

import re
from datetime import UTC, datetime, timedelta, timezone

from pkmwiki.days import stored_time
from pkmwiki.language.dates import month_numbers
from pkmwiki.text import timestamp

DAY_FIRST, MONTH_FIRST = "dmy", "mdy"

# What WhatsApp and browsers write beside a 12-hour clock, without dots and spaces.
_MORNING = "am vorm fm morgens vormittags 上午 午前 凌晨 早上 清晨 오전 ص πμ öö"
_AFTERNOON = "pm nachm em mittags nachmittags abends 下午 午後 中午 晚上 傍晚 오후 م μμ ös"
HALVES = dict.fromkeys(_MORNING.split(), "a") | dict.fromkeys(_AFTERNOON.split(), "p")
# Hours from UTC. Abbreviations that name several zones, such as IST, are left out.
_ZONES = {"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "kst": 9}
_ZONES |= {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_ZONES |= {"aest": 10, "aedt": 11}
_CLOCK = re.compile(
    r"""(?<!\d)(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?
    \s*(?:(?P<half>[ap])\.?\s?m\b\.?)?
    \s*(?P<zone>z\b|[a-z]{2,3}t\b|utc\b)?
    \s*(?:(?P<sign>[+-])(?P<hours>\d{1,2})(?::?(?P<minutes>\d\d))?(?![\d/.-]))?""",
    re.VERBOSE,
)
_PLACE_AS_ZONE = re.compile(r"[a-z]{4,}/[a-z]{3}")
_DASHED_CLOCK = re.compile(r"(?<=\d[ t_])(\d\d)([.-])(\d\d)\2(\d\d)(?=(?:z|[+-]\d{4})?\Z)")  # as in a file's name
_BARE_HOUR = re.compile(r"(?<= )(\d\d?)(?= ?[ap]\.?m\b)")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NUMBER = re.compile(r"\d+(?:\.\d+)?(?:e\+?\d+)?")
_COMPACT = re.compile(r"((?:19|20)\d\d[01]\d[0-3]\d)(\d{6})?")
_DOTNET = re.compile(r"/date\((\d+)(?:[+-]\d{4})?\)/")


class AmbiguousDateError(ValueError):
    """Day and month could be either way round."""


def parse(value: object, order: str | None = None) -> str | None:
    """None for an absent time. Raises ValueError for one that cannot be read."""
    if not value:
        return None
    try:
        if isinstance(value, int | float) and not isinstance(value, bool):
            return timestamp(_from_epoch(value))
        if isinstance(value, str) and len(value) < 100:
            return stored_time(_from_text(value.strip(), order)) if value.strip() else None
    except OverflowError:
        pass
    raise ValueError(value)


def _from_epoch(number: float) -> datetime:
    if not 1e8 <= number < 1e20:  # a smaller number is a counter, not a time since 1973
        raise ValueError(number)
    while number >= 1e11:  # milliseconds, microseconds or nanoseconds
        number /= 1000
    return _EPOCH + timedelta(seconds=int(number))


def _from_text(text: str, order: str | None) -> datetime:
    lower = text.lower()
    if compact := _COMPACT.fullmatch(lower):
        text = f"{compact[1]}T{compact[2] or '000000'}"
    elif _NUMBER.fullmatch(lower):
        return _from_epoch(float(lower))
    elif dotnet := _DOTNET.fullmatch(lower):
        return _from_epoch(int(dotnet[1]))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _from_words(re.sub(r"\([^()]*\)", " ", lower), order)


def _from_words(text: str, order: str | None) -> datetime:
    text = _BARE_HOUR.sub(r"\1:00", _DASHED_CLOCK.sub(r"\1:\3:\4", text))
    clock = _CLOCK.search(text)
    if not clock:
        return datetime(*calendar_day(text, order))
    if (clock["zone"] and clock["zone"] not in _ZONES) or (_PLACE_AS_ZONE.search(text) and not clock["sign"]):
        raise ValueError(text)
    offset = timedelta(hours=_ZONES.get(clock["zone"], 0))
    if clock["sign"]:
        offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0)) * int(clock["sign"] + "1")
    day = calendar_day(f"{text[: clock.start()]} {text[clock.end() :]}", order)
    words = re.findall(r"[^\W\d日]+", text)
    # A short word in Latin letters may mean something else: "am" and "em" also stand for "on".
    halves = (half for word, half in HALVES.items() if (len(word) > 4 or not word.isascii()) and word in words)
    hour = hour_of_day(int(clock["hour"]), clock["half"] or next(halves, None))
    zone = timezone(offset) if clock["zone"] or clock["sign"] else None
    return datetime(*day, hour, int(clock["minute"]), int(clock["second"] or 0), tzinfo=zone)


def hour_of_day(hour: int, half: str | None) -> int:
    """`half` is "a", "p" or nothing."""
    return hour % 12 + (12 if half == "p" else 0) if half and hour <= 12 else hour


def calendar_day(text: str, order: str | None) -> tuple[int, int, int]:
    """Year, month and day."""
    numbers = re.findall(r"\d+", text)
    named = [month_numbers()[word] for word in re.findall(r"[^\W\d_]+", text) if word in month_numbers()]
    if named and len(numbers) == 2:
        day, year = numbers if len(numbers[0]) <= 2 else reversed(numbers)
        # A weekday comes first, and the Romance "mar" (Tuesday) is not the month.
        return _full_year(year), named[-1], int(day)
    if len(numbers) != 3:
        raise ValueError(text)
    first, second, third = map(int, numbers)
    if len(numbers[0]) == 4:
        return first, second, third
    if first > 12 or first == second or (second <= 12 and not order and re.search(r"\d\. ?\d+\. ?\d", text)):
        order = DAY_FIRST  # nobody writes the month first with dots
    elif second > 12:
        order = MONTH_FIRST
    if not order:
        raise AmbiguousDateError(text)
    month, day_number = (second, first) if order == DAY_FIRST else (first, second)
    return _full_year(numbers[2]), month, day_number


def _full_year(digits: str) -> int:
    if len(digits) not in (2, 4):
        raise ValueError(digits)
    return int(digits) + (2000 if len(digits) == 2 else 0)
