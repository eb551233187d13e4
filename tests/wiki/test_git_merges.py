import random
import shutil

import pytest
from support import (
    DEPLOY,
    GHENT,
    PORT,
    SISTER,
    TURKU,
    append,
    change,
    chat,
    clone,
    contents,
    errors,
    git,
    knowledge,
    page,
    statuses,
    take,
)

from pkmwiki import Wiki

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
POOL = [
    GHENT,
    chat("oslo", "09-01", "I moved to Oslo.", "My sister Mira is a nurse."),
    chat("again", "03-20", "I live in Turku.", "I prefer window seats."),
    chat("and again", "03-21", "i live in Turku", "I prefer window seats."),
    chat("new port", "08-01", "The production database now listens on port 5433."),
    chat("tea", "08-02", "My favorite tea is sencha."),
    chat("turku", "03-01", "I live in Turku.", "I have a dog called Biscuit.", "ok"),
    chat("turku", "03-01", "I live in Turku.", "I have a cat called Pimbo.", "ok", "thanks"),
    {**DEPLOY, "id": "deploy earlier", "created_at": "2025-01-05T09:00:00Z"},
    {**DEPLOY, "id": "deploy later", "created_at": "2025-10-05T09:00:00Z"},
]


def commit(wiki):
    git(wiki.root, "add", "-A")
    git(wiki.root, "commit", "--allow-empty", "-m", "Update")


def fork(wiki):
    git(wiki.root, "init")
    commit(wiki)
    git(wiki.root.parent, "clone", wiki.root, "theirs")
    return Wiki(wiki.root.parent / "theirs")


def pull(wiki, theirs, style="merge"):
    commit(wiki)
    commit(theirs)
    return git(wiki.root, "-c", f"merge.conflictStyle={style}", "pull", "--no-rebase", theirs.root, check=False)


@pytest.mark.parametrize("seed", range(12))
def test_two_clones_merge_into_what_one_wiki_would_be(wiki, seed):
    chats = random.Random(seed).sample(POOL, len(POOL))
    together, theirs = clone(wiki), fork(wiki)
    take(wiki, *chats[:4])
    take(theirs, *chats[4:8])
    assert "CONFLICT" in pull(wiki, theirs, ("merge", "diff3")[seed % 2]).stdout
    wiki.consolidate()
    take(together, *chats[:8])
    assert knowledge(wiki) == knowledge(together)
    assert [p["runs"] for p in wiki.list("playbooks")] == [p["runs"] for p in together.list("playbooks")]
    assert (
        wiki.read("me")["markdown"].split("## Playbooks")[0] == together.read("me")["markdown"].split("## Playbooks")[0]
    )
    assert wiki.check() == []


def test_edits_and_text_from_both_clones_survive(wiki):
    theirs = fork(wiki)
    change(page(wiki, "me"), "is genmaicha.", "is sencha.")
    wiki.consolidate()
    take(theirs, GHENT)
    append(page(theirs, "me"), "\nWritten over there.\n")
    theirs.retract("port 5432")
    pull(wiki, theirs)
    wiki.consolidate()
    current = {text for text, status in statuses(wiki).items() if status == "current"}
    assert current == {"I moved to Ghent.", "My favorite tea is sencha.", "My sister Mira lives in Lisbon."}
    assert "Written over there." in page(wiki, "me").read_text()
    assert errors(wiki) == []


def test_a_conflict_in_own_text_is_reported_and_left(wiki):
    theirs, path = fork(wiki), page(wiki, "Mira")
    append(path, "Ours.\n")
    append(page(theirs, "Mira"), "Theirs.\n")
    pull(wiki, theirs)
    conflicted = path.read_text()
    (problem,) = take(wiki, TURKU, SISTER, PORT, POOL[1])["unreadable_pages"]
    assert conflicted.splitlines()[problem["line"] - 1].startswith("<<<<<<<")
    assert path.read_text() == conflicted
    assert statuses(wiki)["I moved to Oslo."] == "current"


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda wiki: None,
        lambda wiki: wiki.retract("genmaicha"),
        lambda wiki: take(wiki, chat("sister", "04-01", *SISTER["messages"], "I prefer trains.")),
    ],
)
@pytest.mark.parametrize("target", ["genmaicha", "Chat sister"])
def test_a_forget_reaches_the_other_clone(wiki, meanwhile, target):
    theirs = fork(wiki)
    theirs.forget(target)
    meanwhile(wiki)
    pull(wiki, theirs)
    take(wiki, SISTER)
    files = {name: data for name, data in contents(wiki, ".").items() if not name.startswith(".git/")}
    assert [name for name, data in files.items() if b"genmaicha" in name.encode() + data] == []
    assert errors(wiki) == []


def test_a_page_moved_here_and_changed_there_gains_no_text_of_ones_own(wiki):
    take(wiki, chat("diet", "03-05", "My sister Mira is vegetarian."))
    theirs, moved = fork(wiki), wiki.root / "content/entities/people/mira.md"
    moved.parent.mkdir()
    page(wiki, "Mira").rename(moved)
    wiki.consolidate()
    take(theirs, chat("steak", "08-05", "My sister Mira isn't vegetarian anymore."))
    pull(wiki, theirs)
    wiki.consolidate()
    assert moved.read_text().endswith("-->\n")
    assert errors(wiki) == []
