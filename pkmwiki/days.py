"""The person's own calendar day and clock. Stored times are in UTC, so slicing one gives the wrong day in the evening.

A time is shown at the UTC offset that its export gave, or else in the time zone of the wiki's settings. The machine's
zone is never asked, so a wiki reads the same everywhere.
"""

from contextvars import ContextVar
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Self

from pkmwiki.text import timestamp

_zone: ContextVar[str] = ContextVar("zone", default="UTC")


class ZonedTime(str):
    """A stored time that also knows the speaker's UTC offset.

    Like an aware `datetime`, it compares and hashes by the moment alone. So it sorts among plain stored times, prints
    as one in JSON, and changes no id or digest.
    """

    offset: timedelta

    @classmethod
    def of(cls, moment: datetime) -> Self:
        time = cls(timestamp(moment))
        time.offset = moment.utcoffset() or timedelta()
        return time


def stored_time(moment: datetime) -> str:
    """A moment as records hold it. One without a zone is a reading of the speaker's own clock, and is never shifted."""
    if moment.tzinfo is None:
        return ZonedTime.of(moment.replace(tzinfo=UTC))
    # Servers write UTC wherever the speaker is, so an offset of zero says nothing about them.
    return ZonedTime.of(moment) if moment.utcoffset() else timestamp(moment)


def spelled(at: str) -> str:
    """A stored time as a page holds it: with its offset, so that `stored_time` gets it back."""
    if not isinstance(at, ZonedTime):
        return at
    return local_time(at).isoformat().removesuffix("+00:00")


def use_zone(name: str) -> None:
    """Set the zone for this thread. Opening a wiki does so, and a worker process must do so too."""
    _zone.set(name)


def zone_name() -> str:
    return _zone.get()


def local_time(at: str) -> datetime:
    moment = datetime.fromisoformat(at)
    if isinstance(at, ZonedTime):
        return moment.astimezone(timezone(at.offset))
    # Earlier releases stored a bare date as midnight.
    if zone_name() == "UTC" or moment.tzinfo is None or at.endswith("T00:00:00Z"):
        return moment
    from zoneinfo import ZoneInfo

    return moment.astimezone(ZoneInfo(zone_name()))


def local_day(at: str | None) -> str:
    """The day of a stored time, as `2026-03-10`; empty for an undated one. A day or a month stays as it is."""
    if not at or len(at) <= 10 or (zone_name() == "UTC" and not isinstance(at, ZonedTime)):
        return (at or "")[:10]
    try:
        return local_time(at).date().isoformat()
    except (ValueError, OverflowError):  # a time that was damaged by hand is reported by `check`, not here
        return at[:10]


def local_date(at: str) -> date:
    return date.fromisoformat(local_day(at))


def local_minute(at: str | None) -> str:
    """As `2026-03-10 19:30`; empty for an undated one."""
    try:
        return local_time(at or "").isoformat(" ")[:16]
    except (ValueError, OverflowError):
        return (at or "")[:16]


def today() -> date:
    return local_date(timestamp())
