import pytest
from support import take
from topics.histories import ENGLISH, chats

from pkmwiki import Wiki


@pytest.fixture
def empty(tmp_path):
    return Wiki(tmp_path / "wiki")


@pytest.fixture
def filed(empty):
    """A wiki with the topics Sourdough and Django, of four chats each."""
    take(empty, *chats(ENGLISH))
    return empty
