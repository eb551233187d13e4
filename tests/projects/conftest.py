import pytest

from pkmwiki import Wiki


@pytest.fixture
def wiki(tmp_path):
    return Wiki(tmp_path / "wiki")
