"""A later version of extraction may not find what the owner marked private or accepted."""

import pytest
from support import DEPLOY, PORT, SISTER, errors, reply, statuses, take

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
