"""Report a model's kept answer that cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from pkmwiki.errors import FileError
from pkmwiki.store.ledger import Entry


@contextmanager
def readable(entry: Entry) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError):
        raise FileError(entry.path, "this kept model answer is damaged; restore it from git, or delete it", 1) from None
