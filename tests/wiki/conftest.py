import pytest
from support import DEPLOY, PORT, SISTER, TURKU, clone, take

from pkmwiki import Wiki


@pytest.fixture
def empty(tmp_path):
    return Wiki(tmp_path / "wiki")


@pytest.fixture
def wiki(empty):
    take(empty, TURKU, SISTER, PORT, DEPLOY)
    return empty


@pytest.fixture(params=["original", "fresh clone"])
def anywhere(request, wiki):
    """A function that, once a test has edited the pages, gives the wiki that must take the edit in."""
    return lambda: wiki if request.param == "original" else clone(wiki)
