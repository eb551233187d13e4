"""Read the dates that commands take: 2026-03-14, or words such as "last week" or "May 2025"."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pkmwiki.errors import ArgumentError


def period(root: Path, since: str | None, until: str | None) -> tuple[str, str]:
    """The first and last day meant. "" sets no limit."""
    return _days(root, since)[0] if since else "", _days(root, until)[1] if until else ""


def _days(root: Path, typed: str) -> tuple[str, str]:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}", typed):
            return f"{typed}-01-01", f"{typed}-12-31"
        if re.fullmatch(r"\d{4}-\d\d", typed):
            return f"{typed}-01", f"{typed}-{monthrange(int(typed[:4]), int(typed[5:]))[1]}"
        return (datetime.fromisoformat(typed).date().isoformat(),) * 2
    if any(map(str.isalpha, typed)):  # a search with plain dates loads neither the date reader nor the settings
        from pkmwiki.days import today, use_zone
        from pkmwiki.language import query_periods
        from pkmwiki.store.settings import load_settings

        use_zone(load_settings(root).timezone)
        now = today()
        for found in query_periods(typed, now, range(now.year, now.year + 1)):
            return found.first.isoformat(), found.last.isoformat()
    raise ArgumentError(f"{typed!r} is not a date; write 2026-03-14, 'May 2026' or 'last week'")
