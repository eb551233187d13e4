"""A wiki of format 1 catches up with digests, from the copy that its release stored."""

import shutil
import zipfile

import pytest
from support import REPOSITORY, contents, errors, statuses

from pkmwiki import RefusedError, Wiki


@pytest.fixture
def old(tmp_path):
    return Wiki(shutil.copytree(REPOSITORY / "tests/project/format-1/wiki", tmp_path / "wiki"))


def test_it_reads_as_it_is(old):
    before = contents(old)
    assert old.search("bees") and old.context()["text"] and old.recent() and old.build()["pages"]
    assert (contents(old), old.status()["format"]) == (before, 1)


def test_the_first_write_makes_a_backup_and_then_the_digests(old, tmp_path):
    before, known = contents(old), statuses(old)
    old.remember("I own a canoe")
    [backup] = old.root.glob(".pkmwiki/backups/*.zip")
    with zipfile.ZipFile(backup) as archive:
        archive.extractall(tmp_path / "backup")
    saved = Wiki(tmp_path / "backup")
    assert (saved.status()["format"], statuses(saved)) == (1, known)
    # This wiki has a `forget` that the copy has not seen. It is carried out first, which redraws the derived pages.
    sources = ("content/conversations/", "content/ledger/", "content/notes/")
    assert {path: data for path, data in before.items() if path.startswith(sources)}.items() <= contents(saved).items()
    assert old.status()["format"] == 2
    assert all(row["digest"]["asked"] for row in old.recent(since="2000-01-01"))
    assert known.items() <= statuses(old).items()
    assert {path for path in before if "/ledger/" in path or "/notes/" in path} <= {
        path for path, data in contents(old).items() if before.get(path) == data
    }
    assert errors(old) == []
    upgraded = contents(old)
    old.consolidate()
    assert contents(old) == upgraded


def test_what_was_typed_on_a_chats_page_is_kept(old):
    path = old.root / old.list("conversations")[0]["path"]
    path.write_text(path.read_text("utf-8").replace("\n### ", "\nAsk about this again.\n\n### ", 1), "utf-8")
    old.consolidate()
    assert "## Digest" in path.read_text("utf-8")
    assert "Ask about this again." in path.read_text("utf-8").partition("pkmwiki:end")[2]


def test_undo_passes_over_the_upgrade(old):
    old.remember("I own a canoe")
    assert old.undo()["command"] == "remember"
    with pytest.raises(RefusedError, match="no run to undo"):
        old.undo()
    assert old.status()["format"] == 2
