"""What a release offered keeps working, and what it stored keeps opening."""

import json
import runpy
import shutil
from pathlib import Path

import pytest
from support import REPOSITORY, change, contents, page, statuses, take

from pkmwiki import Wiki

HERE = Path(__file__).parent
STORED = sorted(HERE.glob("format-*"))


def test_every_promised_name_is_still_there():
    promised = set((HERE / "promised.txt").read_text("utf-8").splitlines())
    assert sorted(promised - runpy.run_path(str(REPOSITORY / "scripts/promises.py"))["interface"]()) == []


@pytest.mark.parametrize("stored", STORED, ids=[folder.name for folder in STORED])
def test_a_wiki_stored_by_a_release_opens_whole(stored, tmp_path):
    """Each folder was written by the release of its format, and is never regenerated."""
    wiki = Wiki(shutil.copytree(stored / "wiki", tmp_path / "wiki"))
    expected = json.loads((stored / "expected.json").read_text("utf-8"))
    ledger = contents(wiki, "content/ledger")
    assert wiki.check() == []
    assert statuses(wiki) == expected["claims"]
    assert [step["command"] for step in wiki.list("playbooks")[0]["steps"]] == expected["steps"]
    assert {row["id"]: row["messages"] for row in wiki.list("conversations")} == expected["conversations"]
    assert {name: wiki.read(name)["id"] for name in expected["names"]} == expected["names"]
    assert all(wiki.search(words) for words in expected["own_text"])
    assert {row["name"]: row["conversations"] for row in wiki.list("topics")} == expected.get("topics", {})
    asked = {row["id"]: line["quote"] for row in wiki.recent(since="2000-01-01") for line in row["digest"]["asked"][:1]}
    assert expected.get("digests", {}).items() <= asked.items()
    assert contents(wiki, "content/ledger") == ledger

    assert take(wiki, *expected["export"])["counts"] == {}
    wiki.reset()
    assert expected["by_hand"].items() <= statuses(wiki).items()
    assert not any(expected["forgotten"].encode() in data for data in contents(wiki).values())
    change(page(wiki, "me"), "- I keep bees.", "- I keep goats.")
    assert statuses(wiki)["I keep bees."] == "superseded"
