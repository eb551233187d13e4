"""A later version of extraction may not find what an earlier one did. The owner's marks and `undo` still hold."""

import pytest
from support import DEPLOY, PORT, SISTER, errors, knowledge, reply, statuses, take

from pkmwiki import gate


@pytest.fixture(params=["reset", "a longer export"])
def read_again(request, wiki, monkeypatch):
    def run():
        monkeypatch.setattr(gate, "sift", lambda *_: ([], []))
        if request.param == "reset":
            return wiki.reset()
        more = {"id": "last", **reply("Anything else?")}
        return take(wiki, *({**one, "messages": [*one["messages"], more]} for one in (SISTER, PORT, DEPLOY)))

    return run


def site_text(wiki):
    wiki.build()
    files = [*(wiki.root / "site").rglob("*.html"), *(wiki.root / "site").rglob("*.js")]
    return "".join(path.read_text("utf-8") for path in files if "assets" not in path.parts)


def test_private_words_stay_off_the_site(wiki, read_again):
    for name in (wiki.why("genmaicha")["id"], "entity/mira", wiki.list("playbooks")[0]["id"]):
        wiki.hide(name)
    read_again()
    assert "The production database listens on port 5432." not in statuses(wiki)
    text = site_text(wiki)
    assert "port 5432" in text
    assert [words for words in ("genmaicha", "Mira", "helm upgrade") if words in text] == []
    assert not errors(wiki)


def test_an_accepted_claim_stays(wiki, read_again):
    wiki.retract("port 5432")
    wiki.accept("port 5432")
    read_again()
    assert statuses(wiki)["The production database listens on port 5432."] == "current"
    assert "My favorite tea is genmaicha." not in statuses(wiki)


@pytest.mark.parametrize("run", ["reset", "file", "a longer export"])
def test_undo_brings_back_what_an_older_version_had_learned(empty, monkeypatch, run):
    with monkeypatch.context() as older:
        for module in ("store.writer", "actions.importing.learning"):
            older.setattr(f"pkmwiki.{module}.READER", 0)
        take(empty, SISTER, PORT, DEPLOY)
    before = knowledge(empty), empty.list("playbooks")
    assert empty.status()["read_by_older_version"] == 3
    monkeypatch.setattr(gate, "sift", lambda *_: ([], []))
    if run == "reset":
        empty.reset()
    elif run == "file":
        empty.file("sister", ["Family"])
    else:
        take(empty, {**SISTER, "messages": [*SISTER["messages"], {"id": "last", **reply("Anything else?")}]})
    empty.undo()
    assert (knowledge(empty), empty.list("playbooks")) == before
    assert empty.status()["read_by_older_version"] == 3 and not errors(empty)
