"""`hide`, `rename` and `file`, and the word that a built site is out of date."""

import pytest
from support import DEPLOY, SISTER, TURKU, cli, contents, errors, page, take

from pkmwiki import Wiki


@pytest.fixture
def stocked(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, TURKU, SISTER, DEPLOY)
    (wiki.root / "content/notes/jam.md").write_bytes(b"# Jam\r\n\r\nMedlars.\r\n")
    wiki.file("turku", ["Rivers"])
    return wiki


def pages(wiki):
    return {path: data for path, data in contents(wiki).items() if path.endswith(".md")}


@pytest.mark.parametrize("name", ["I live in Turku.", "entity/mira", "conversation/plain/turku", "notes/jam", ""])
def test_hide_marks_any_kind_of_page_and_undo_takes_the_mark_back(stocked, name):
    name = name or stocked.list("playbooks")[0]["id"]
    before = pages(stocked)
    cli(stocked, "hide", name)
    assert "visibility: private" in page(stocked, name).read_text("utf-8")
    assert stocked.hide(name)["run"] is None
    assert errors(stocked) == []
    undone = stocked.undo()
    assert pages(stocked) == before
    stocked.undo(undone["run"])
    assert "visibility: private" in page(stocked, name).read_text("utf-8")


def test_a_hidden_chat_leaves_its_topics_page(stocked):
    assert "Chat turku" in page(stocked, "Rivers").read_text("utf-8")
    stocked.hide("conversation/plain/turku")
    assert "Chat turku" not in page(stocked, "Rivers").read_text("utf-8")


def test_a_topic_is_renamed_and_a_chat_is_moved(stocked):
    def topics():
        return {topic["name"]: topic["conversations"] for topic in stocked.list("topics")}

    cli(stocked, "rename", "Rivers", "Finnish", "rivers")
    cli(stocked, "file", "conversation/plain/sister", "Finnish rivers", "Family")
    assert (sorted(topics()["Finnish rivers"]), topics()["Family"]) == (["sister", "turku"], ["sister"])
    cli(stocked, "file", "conversation/plain/turku", code=2)
    cli(stocked, "file", "conversation/plain/turku", "--none")
    assert topics()["Finnish rivers"] == ["sister"]
    stocked.undo()
    assert sorted(topics()["Finnish rivers"]) == ["sister", "turku"]
    assert "is empty" in cli(stocked, "rename", "Family", " ", code=1).stderr


def test_commands_say_when_a_built_site_is_out_of_date(stocked):
    assert "out of date" not in cli(stocked, "status").stderr
    stocked.build()
    assert "out of date" not in cli(stocked, "status").stderr
    assert f"{stocked.root / 'site'} is out of date" in cli(stocked, "correct", "Turku", "I live in Oulu.").stderr
    assert "out of date" in cli(stocked, "status").stderr
    stocked.build()
    assert "out of date" not in cli(stocked, "consolidate").stderr
