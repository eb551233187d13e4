"""A wiki whose files arrive late or twice, through git or a sync tool, loses nothing. Reading it writes nothing."""

import shutil

import pytest
from support import GHENT, append, change, chat, cli, clone, contents, errors, git, knowledge, page, statuses, take

from pkmwiki import RefusedError, Wiki
from pkmwiki.actions.draft import Draft
from pkmwiki.store import freshness

MARKS = [" (conflicted copy)", " (Ann's conflicted copy 2026-01-02)", ".sync-conflict-20260102-030405-ABCDEFG", " 2"]


def commit_all(wiki):
    git(wiki.root, "add", "-A")
    git(wiki.root, "commit", "-m", "all")


@pytest.fixture
def tracked(wiki):
    git(wiki.root, "init")
    commit_all(wiki)
    return wiki


def git_clone(wiki):
    git(wiki.root.parent, "clone", wiki.root, "pulled")
    return Wiki(wiki.root.parent / "pulled")


@pytest.mark.parametrize("command", [("search", "Ghent"), ("consolidate",), ("consolidate", "--yes")])
def test_new_files_that_a_commit_missed_are_awaited(tracked, command, caplog):
    take(tracked, GHENT)
    git(tracked.root, "commit", "-am", "only the changed files")
    other = git_clone(tracked)
    before = contents(other)
    cli(other, *command)
    assert "is missing" in caplog.text
    assert {problem["code"] for problem in errors(other)} == {"missing-page"}
    assert contents(other) == before
    commit_all(tracked)
    git(other.root, "pull")
    other.consolidate()
    assert knowledge(other) == knowledge(tracked)
    assert other.check() == []


@pytest.mark.parametrize("folder", ["claims", "playbooks", "entities", "conversations"])
@pytest.mark.parametrize("with_local_files", [False, True])
def test_a_folder_that_arrives_after_a_write_loses_nothing(wiki, folder, with_local_files):
    other = clone(wiki)
    shutil.rmtree(other.root / "content" / folder)
    if with_local_files:  # as Dropbox does, which knows no .gitignore
        shutil.copytree(wiki.root / ".pkmwiki", other.root / ".pkmwiki")
    other.remember("I own a red canoe.")
    shutil.copytree(wiki.root / "content" / folder, other.root / "content" / folder, dirs_exist_ok=True)
    other.consolidate()
    assert statuses(other) == statuses(wiki) | {"I own a red canoe.": "current"}
    assert [playbook["status"] for playbook in other.list("playbooks")] == ["current"]
    assert other.check() == []


def test_an_entity_that_arrives_before_its_ledger_entry_stays(wiki):
    other = clone(wiki)
    (wiki.root / "content/entities/odile.md").write_text("# Odile\n\nAn old friend.\n")
    wiki.consolidate()
    for folder in ("entities", "ledger"):
        shutil.copytree(wiki.root / "content" / folder, other.root / "content" / folder, dirs_exist_ok=True)
        other.consolidate()
    assert contents(other) == contents(wiki)


def test_reset_writes_a_page_that_never_arrives(wiki):
    page(wiki, "genmaicha").unlink()
    other = clone(wiki)
    other.reset()
    assert statuses(other)["My favorite tea is genmaicha."] == "current"
    assert other.check() == []


def test_deleting_a_page_that_git_checked_out_is_an_edit(tracked):
    other = git_clone(tracked)
    (other.root / tracked.read("genmaicha")["path"]).unlink()
    carried = clone(other, "carried by a sync tool")
    assert statuses(other)["My favorite tea is genmaicha."] == "retracted"
    assert {problem["code"] for problem in errors(carried)} == {"missing-page"}


@pytest.mark.parametrize("mark", MARKS)
def test_a_conflicted_copy_of_any_page_is_kept_and_reported(wiki, mark):
    (wiki.root / "content/notes/jam.md").write_text("Quince\n")
    before, copies = (knowledge(wiki), wiki.list("playbooks")), {}
    has_id = ["claims/*.md", "entities/mira.md", "playbooks/*.md", "conversations/*/*.md"]
    for pattern in has_id + ["notes/*.md", "ledger/*/*.json"] * ("conflict" in mark):
        original = min((wiki.root / "content").glob(pattern))
        copy = shutil.copy(original, original.with_stem(original.stem + mark))
        if pattern.startswith("playbooks"):
            change(copy, "\n<!-- pkmwiki:end", "4. Tell the team\n\n<!-- pkmwiki:end")
        elif copy.suffix == ".md":
            append(copy, "Words typed on the other machine.\n")
        copies[copy.relative_to(wiki.root).as_posix()] = copy.read_bytes()
    for command in (lambda: wiki.search("staging"), wiki.consolidate, wiki.reset):
        command()
        assert copies.items() <= contents(wiki).items()
    assert {(p["code"], p["path"]) for p in errors(wiki)} == {("duplicate-id", path) for path in copies}
    assert (knowledge(wiki), wiki.list("playbooks")) == before


def test_a_conflicted_copy_whose_original_is_deleted_takes_its_place(wiki):
    original, before = page(wiki, "genmaicha"), statuses(wiki)
    shutil.copy(original, original.with_stem(original.stem + MARKS[0]))
    wiki.consolidate()
    original.unlink()
    wiki.consolidate()
    assert (statuses(wiki), wiki.check()) == (before, [])


def test_git_stash_survives_a_search(tracked):
    take(tracked, GHENT)
    before = contents(tracked)
    git(tracked.root, "stash")
    assert tracked.search("Ghent")
    git(tracked.root, "stash", "pop")
    assert contents(tracked) == before


def test_every_reading_command_shows_an_edit_and_writes_nothing(wiki, anywhere, tmp_path):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Bruges.")
    wiki = anywhere()
    before = contents(wiki)
    for command in (("search", "Bruges"), ("context",), ("read", "me"), ("why", "live in Bruges"), ("list", "claims")):
        assert "I live in Bruges." in cli(wiki, *command).stdout
    status = wiki.status()
    assert (status["claims_by_status"]["superseded"], status["edited_pages"]) == (1, ["content/entities/me.md"])
    assert [problem["code"] for problem in wiki.check()] == ["edit-pending"]
    cli(wiki, "build", "--out", tmp_path / "site")
    assert list((tmp_path / "site").rglob("*bruges*"))
    cli(wiki, "log")
    assert contents(wiki) == before
    shown = statuses(wiki)
    assert wiki.consolidate()["edits"]["counts"]["claims_added"] == 1
    assert (statuses(clone(wiki, "after")), wiki.check()) == (shown, [])


def test_only_the_first_read_works_an_edit_out(wiki, anywhere, monkeypatch):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Bruges.")
    wiki = anywhere()
    wiki.search("Bruges")
    monkeypatch.delattr(Draft, "settle")
    assert freshness.is_fresh(wiki.root)
    assert "I live in Bruges." in statuses(wiki)
    assert wiki.search("Bruges")


def test_an_edit_that_was_only_read_can_be_taken_back(wiki):
    me, tea, before, known = page(wiki, "me"), page(wiki, "genmaicha"), contents(wiki), knowledge(wiki)
    change(me, "- I live in Turku.", "- I live in Bruges.")
    tea.unlink()
    assert statuses(wiki)["My favorite tea is genmaicha."] == "retracted"
    for path in (me, tea):
        path.write_bytes(before[path.relative_to(wiki.root).as_posix()])
    assert (knowledge(wiki), wiki.search("Bruges")) == (known, [])
    wiki.consolidate()
    assert contents(wiki) == before


def test_undo_does_not_reach_past_a_run_that_git_threw_away(tracked):
    before, first = knowledge(tracked), tracked.log()[0]["id"]
    gone = take(tracked, GHENT, chat("boat", "06-02", "I own a red canoe."))["run"]
    git(tracked.root, "checkout", ".")
    git(tracked.root, "clean", "-fd")
    for options in ((), ("--yes",)):
        message = cli(tracked, "undo", *options, code=1).stderr
        assert "is gone" in message
        assert f"pkmwiki undo {first}" in message
    with pytest.raises(RefusedError, match="is gone"):
        tracked.undo(gone)
    assert knowledge(tracked) == before
    tracked.undo(first)
    assert knowledge(tracked) == []
