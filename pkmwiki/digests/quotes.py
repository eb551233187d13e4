"""Walk the quotes of a digest, wherever in its fields they stand."""

from collections.abc import Collection, Iterator
from typing import Any

from pkmwiki.model import Digest, Quote
from pkmwiki.text import digest as hashed


def key_of(quote: Quote) -> str:
    """Names a quote by its place. It holds none of the words, so it may outlive `forget`."""
    return hashed(quote.message, str(quote.offset), length=8)


def citation_key(chat: str, quote: Quote) -> str:
    """Names a quote for an article. It changes with the words, so a sentence cannot outlast them."""
    return hashed(chat, key_of(quote), quote.text, length=8)


def quotes_in(value: object) -> Iterator[Quote]:
    if isinstance(value, Quote):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from quotes_in(item)


def without(digest: Digest, keys: Collection[str]) -> Digest:
    """The digest without these quotes, and noting that they stay out. A finding goes with its passage."""
    pruned: Digest = _pruned(digest, keys)
    return pruned._replace(removed=tuple(sorted({*digest.removed, *keys})))


def _pruned(value: Any, keys: Collection[str]) -> Any:
    if isinstance(value, Quote):
        return None if key_of(value) in keys else value
    if not isinstance(value, tuple):
        return value
    items = [_pruned(item, keys) for item in value]
    if not hasattr(value, "_fields"):
        return tuple(item for item in items if item is not None)
    record: Any = type(value)
    required = items[: len(items) - len(record._field_defaults)]
    return None if None in required else record(*items)
