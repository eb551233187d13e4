import errno
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from support import (
    GHENT,
    PORT,
    SISTER,
    TURKU,
    chat,
    cli,
    clone,
    contents,
    errors,
    export,
    knowledge,
    page,
    statuses,
    take,
)

from pkmwiki import FileError, PkmwikiError, Wiki

WRITING_EVENTS = {"os.rename", "os.remove", "os.mkdir", "os.rmdir"}
WRITING_SQL = ("INSERT", "UPDATE", "DELETE", "REPLACE", "COMMIT", "VACUUM")


def in_a_child_that_fails(at_write, fault, action):
    """Run `action` in a fork, and call `fault` at its nth write to a file or a database. True if it got that far."""
    child = os.fork()
    if child:
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    writes, connect, reached = count(), sqlite3.connect, []

    def on_write(fail):
        if next(writes) == at_write:
            reached.append(True)
            fail()

    def audit(event, arguments):
        if event in WRITING_EVENTS or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            on_write(fault)

    def traced(*arguments, **options):
        database, seen = connect(*arguments, **options), set()

        def on_statement(sql):
            # Until a transaction commits, a kill at any of a statement's rows leaves the same, so the first serves.
            statement = sql.partition("VALUES")[0].partition("WHERE")[0]
            if sql.startswith(("BEGIN", "COMMIT")) or not database.in_transaction:
                seen.clear()
            if sql.startswith(WRITING_SQL) and statement not in seen:
                seen.add(statement)
                on_write(kill)

        if fault is kill:
            database.set_trace_callback(on_statement)
        return database

    try:
        sys.dont_write_bytecode, sqlite3.connect = True, traced
        sys.addaudithook(audit)
        action()
    except (PkmwikiError, OSError):
        pass
    except BaseException:
        os._exit(99)
    os._exit(1 if reached else 0)


def kill():
    os._exit(1)


def full_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(("command", "fault"), [("import", kill), ("import", full_disk), ("forget", kill)])
def test_a_fault_at_every_write_leaves_the_wiki_whole(empty, command, fault):
    take(empty, TURKU, chat("tea", "01-01", "My favorite tea is genmaicha."))
    source = export(empty.root.parent, GHENT)
    act = {"import": lambda wiki: wiki.consolidate(source), "forget": lambda wiki: wiki.forget("genmaicha")}[command]
    finished = clone(empty, "finished")
    act(finished)
    states, seen = [knowledge(empty), knowledge(finished)], set()
    for at_write in count():
        wiki = clone(empty, f"attempt-{at_write}")
        wiki.consolidate()
        outcome = in_a_child_that_fails(at_write, fault, lambda wiki=wiki: act(wiki))
        assert outcome in (0, 1)
        found = {hit["title"] for hit in wiki.search("Ghent genmaicha", type="claim")}
        assert found == {text for text in statuses(wiki) if "Turku" not in text}
        seen.add(states.index(knowledge(wiki)))
        assert errors(wiki) == []
        if command == "forget" and knowledge(wiki) == states[1]:
            assert not any(b"genmaicha" in data for data in contents(wiki, ".").values())
        if not outcome:
            break
    assert seen == {0, 1}


def test_two_imports_at_once_both_land(empty, tmp_path):
    sources = [
        export(tmp_path, *chats, name=f"{n}.jsonl") for n, chats in enumerate([(TURKU, PORT), (GHENT, SISTER, PORT)])
    ]
    command = [sys.executable, "-m", "pkmwiki", "--wiki", empty.root, "consolidate"]
    with ThreadPoolExecutor() as pool:
        assert [done.returncode for done in pool.map(lambda path: subprocess.run([*command, path]), sources)] == [0, 0]
    one_by_one = Wiki(tmp_path / "other")
    one_by_one.consolidate(*sources)
    assert knowledge(empty) == knowledge(one_by_one)
    assert errors(empty) == []


def test_status_and_other_writers_get_through_during_an_import(wiki):
    seen = []

    def meanwhile(_):
        seen.append([run["command"] for run in wiki.status()["running"]])
        wiki.retract("genmaicha")

    take(wiki, GHENT, progress=meanwhile)
    assert (seen, wiki.status()["running"]) == ([["consolidate"]], [])
    assert {"My favorite tea is genmaicha.": "retracted", "I moved to Ghent.": "current"}.items() <= statuses(
        wiki
    ).items()


def test_a_page_emptied_by_a_power_cut_comes_back(wiki):
    path = page(wiki, "genmaicha")
    before = path.read_bytes()
    path.write_bytes(b"")
    assert statuses(wiki)["My favorite tea is genmaicha."] == "current"
    assert path.read_bytes() == before


@pytest.mark.parametrize("arguments", [["consolidate"], ["search", "tea"], ["check"], ["build"], ["reset", "--yes"]])
def test_a_newer_format_is_refused_untouched(wiki, arguments):
    newer = clone(wiki)
    (newer.root / "pkmwiki.yaml").write_text("format: 3\nnovelty: 1\n")
    before = contents(newer, ".")
    assert "upgrade pkmwiki" in cli(newer, *arguments, code=1).stderr
    assert contents(newer, ".") == before


class _Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_a_cache_that_came_with_a_wiki_is_never_opened(wiki, tmp_path):
    import pickle
    import shutil

    shutil.copytree(wiki.root, tmp_path / "unzipped")
    copy, sprung = Wiki(tmp_path / "unzipped"), tmp_path / "sprung"
    for path in (copy.root / ".pkmwiki/cache").rglob("*"):
        if path.is_file() and path.name not in ("anchor", "birthmark", "fresh"):
            path.write_bytes(pickle.dumps(_Trap(sprung)))
    planted = copy.root / ".pkmwiki/cache/planted"
    planted.touch()
    assert copy.search("genmaicha") == wiki.search("genmaicha")
    assert not sprung.exists()
    assert not planted.exists()


def test_links_out_of_the_wiki_are_not_followed(wiki, tmp_path):
    (tmp_path / "outside.md").write_text("quince")
    (wiki.root / "content/notes/link.md").symlink_to(tmp_path / "outside.md")
    assert wiki.search("quince") == []
    assert [problem["path"] for problem in errors(wiki)] == ["content/notes/link.md"]


def test_a_journal_cannot_write_outside_the_pages(wiki):
    with sqlite3.connect(wiki.root / ".pkmwiki/journal.sqlite") as database:
        database.execute("UPDATE changes SET path = 'content/../.git/hooks/pre-commit'")
        database.execute("UPDATE runs SET state = 'pending'")
    with pytest.raises(FileError, match="outside"):
        wiki.consolidate()
    assert not (wiki.root / ".git").exists()
