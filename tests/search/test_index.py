import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from search.made_up import chat, claim, messages
from search.memory_shelf import MemoryShelf

from pkmwiki import parallel
from pkmwiki.search import index
from pkmwiki.search.index import is_readable, sync
from pkmwiki.search.manifest import DamagedIndexError
from pkmwiki.search.searcher import Searcher

WORDS = ["kayak", "oar", "quince", "harbour", "Mira", "rope", "tide", "$5", "$9"]


def answers(folder, queries=("kayak", "Mira tide", "rope harbour quince")):
    with Searcher(folder) as searcher:
        return [searcher.search(query, limit=50) for query in queries]


def test_an_empty_wiki(search):
    assert search("kayak") == []


def test_pages_with_nothing_to_index(search):
    assert search("kayak", chat("blank"), chat("marks", "?!")) == []


def test_only_changed_pages_are_read(search, shelf):
    search("kayak", *(chat(name, "A kayak.") for name in "abcd"))
    shelf.read.clear()
    del shelf.by_path["content/conversation/jsonl/b.md"]
    assert sorted(messages(search("kayak canoe", chat("e", "A canoe.")))) == ["a0", "c0", "d0", "e0"]
    assert shelf.read == ["content/conversation/jsonl/e.md"]


def test_a_sync_with_nothing_new_writes_nothing(search, folder):
    search("kayak", chat("a", "A kayak."))
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    search("kayak")
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == before


def test_many_small_changes_give_the_answers_of_a_fresh_index_and_stay_compact(shelf, folder, tmp_path):
    chance = random.Random(1)
    for _ in range(80):
        texts = [" ".join(chance.choices(WORDS, k=3)) for _ in range(3)]
        shelf.put(chat(f"c{chance.randrange(25)}", *zip(("Ada", "Bo", "Ada"), texts, strict=True)))
        shelf.put(claim(texts[0], f"2026-03-0{chance.randint(1, 9)}"))
        if chance.random() < 0.3:
            del shelf.by_path[chance.choice(sorted(shelf.by_path))]
        sync(folder, shelf)
    sync(tmp_path / "fresh", shelf)
    assert answers(folder) == answers(tmp_path / "fresh")
    assert len(list(folder.glob("*/*.seg"))) <= 16


def test_a_large_sync_is_written_in_parts_and_gives_the_same_answers(shelf, folder, tmp_path, monkeypatch):
    for name in "abcde":
        shelf.put(chat(name, f"One red kayak is at {name}.", ("assistant", "Mind the tide.")))
    with monkeypatch.context() as patch:
        patch.setattr(index, "_PAGES_WORTH_SHARING", 2)
        patch.setattr(parallel, "workers", lambda: 2)
        sync(folder, shelf)
    assert len(list(folder.glob("*/*.toc"))) == 2
    shelf.put(chat("b", "The kayak sank."))
    sync(folder, shelf)
    sync(tmp_path / "whole", shelf)
    assert answers(folder) == answers(tmp_path / "whole")


def test_the_index_is_one_that_whoosh_searches(search, folder):
    from whoosh import index, query

    search("kayak", chat("a", *(["kayak kayak", "kayak", "oar"] * 100)), chat("b", "kayak"), chat("c", "oar"))
    ours = search("kayak", chat("b", "京都 kayak"), limit=1000)
    with index.open_dir(str(folder / "0")).searcher() as searcher:
        assert len(searcher.search(query.Term("text", "kayak"), limit=None)) == len(ours) == 201
        assert len(searcher.search(query.Term("text", "京都"))) == 1


def test_an_open_searcher_outlives_the_segments_that_it_reads(search, shelf, folder):
    search("kayak", chat("a", "A kayak."))
    with Searcher(folder) as searcher:
        assert search("kayak", chat("a", "A canoe.")) == []
        assert messages(searcher.search("kayak")) == ["a0"]


@pytest.mark.parametrize("pattern", ["*/*.seg", "*/pages", "*/*.toc", "manifest.json"])
@pytest.mark.parametrize("harm", [None, lambda data: data[:-9], lambda data: bytes(len(data)), lambda data: data[::-1]])
def test_a_damaged_index_is_rebuilt(search, shelf, folder, pattern, harm):
    expected = search("kayak", chat("a", "A kayak."))
    [path] = folder.glob(pattern)
    path.write_bytes(harm(path.read_bytes())) if harm else path.unlink()
    try:
        found = search("kayak")
    except DamagedIndexError:
        assert not is_readable(folder)
        found = search("kayak")
    assert found == expected


@pytest.mark.parametrize("pattern", ["*/*.seg", "*/*.toc"])
def test_a_sync_rebuilds_a_part_that_it_finds_damaged(search, folder, pattern):
    search("kayak", chat("a", "A kayak."), chat("b", "An oar."))
    [path] = folder.glob(pattern)
    path.write_bytes(bytes(path.stat().st_size))
    assert sorted(messages(search("kayak", chat("b", "My kayak.")))) == ["a0", "b0"]


def test_an_index_of_another_version_is_rebuilt(search, folder):
    expected = search("kayak", chat("a", "A kayak."))
    manifest = folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"version": 0}))
    assert not is_readable(folder)
    assert search("kayak") == expected


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_sync_that_dies_at_any_file_operation_leaves_the_old_index_or_the_new(tmp_path):
    old, new = MemoryShelf(chat("a", "A kayak.")), MemoryShelf(chat("a", "No kayak."), chat("b", "My kayak."))
    sync(tmp_path / "new", new)
    for operations in range(0, 300, 2):
        folder = tmp_path / str(operations)
        sync(folder, old)
        before = answers(folder)
        died = _sync_and_die(folder, new, operations)
        assert answers(folder) in (before, answers(tmp_path / "new"))
        sync(folder, new)
        assert answers(folder) == answers(tmp_path / "new")
        if not died:
            break
    assert 10 < operations < 298


def _sync_and_die(folder: Path, shelf, operations):
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    left = iter(range(operations, -1, -1))

    def count(event, _):
        if event in ("open", "os.rename", "os.remove") and not next(left):
            os._exit(1)

    try:
        sys.addaudithook(count)
        sync(folder, shelf)
    finally:
        os._exit(0)


def test_a_reader_meets_a_whole_index_while_another_process_syncs(search, folder):
    search("kayak", chat("a", "Kayak 0."))
    script = (
        "import sys, pathlib; from search.made_up import chat; from search.memory_shelf import MemoryShelf;"
        "from pkmwiki.search.index import sync\n"
        "for n in range(30): sync(pathlib.Path(sys.argv[1]), MemoryShelf(chat('a', f'Kayak {n}.')))"
    )
    with subprocess.Popen([sys.executable, "-c", script, str(folder)], cwd=Path(__file__).parents[1]) as writer:
        while writer.poll() is None:
            assert messages(answers(folder, ["kayak"])[0]) == ["a0"]
    assert writer.returncode == 0
