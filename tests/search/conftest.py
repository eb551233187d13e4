import pytest
from search.memory_shelf import MemoryShelf

from pkmwiki.days import use_zone
from pkmwiki.search.index import sync
from pkmwiki.search.searcher import Searcher


@pytest.fixture
def shelf():
    return MemoryShelf()


@pytest.fixture
def folder(tmp_path):
    use_zone("UTC")  # not that of the wiki that an earlier test opened
    return tmp_path / "index"


@pytest.fixture
def search(shelf, folder):
    """Put records on the shelf, sync, and search."""

    def run(query, *records, **options):
        for record in records:
            shelf.put(record)
        sync(folder, shelf)
        with Searcher(folder) as searcher:
            return searcher.search(query, **options)

    return run
