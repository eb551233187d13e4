"""Well-known places, and which lies within which."""

from functools import cache
from pathlib import Path

from pkmwiki import yamlio
from pkmwiki.text import slug


@cache
def known_places() -> dict[str, list[str]]:
    """Entries such as `Munich=München` or `Turkey?`, by the place that holds them."""
    document = yamlio.load_file(Path(__file__).with_name("places.yaml"))
    return {holder: entries.split(", ") for holder, entries in document.items()}


@cache
def _holders() -> dict[str, set[str]]:
    holders: dict[str, set[str]] = {}
    for holder, entries in known_places().items():
        for entry in entries:
            holders.setdefault(slug(entry.partition("=")[0]), set()).add(slug(holder))
    return holders


def lies_within(inner: str, outer: str) -> bool:
    """Whether one well-known place is inside another. Each is a name or an entity's id.

    Someone who lives in Ghent also lives in Belgium, so neither statement should retire the other.
    """
    inner, outer = (slug(place.removeprefix("entity/").partition("--")[0]) for place in (inner, outer))
    return any(holder == outer or lies_within(holder, outer) for holder in _holders().get(inner, ()))
