import pytest
from importers.made_up_exports import read, write


@pytest.fixture
def imported(tmp_path):
    """The conversations in a file with this content, which must be readable."""

    def run(content, name="export", **options):
        conversations, skipped = read(write(tmp_path / name, content), **options)
        assert [item for item in skipped if item.unreadable] == []
        return conversations

    return run
