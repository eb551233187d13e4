"""A wiki that is read-only, whose cache or journal is damaged, or whose system gets in the way."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support import GHENT, change, cli, contents, export, knowledge, page, statuses, take

from pkmwiki import Wiki
from pkmwiki.store import in_use, layout

NOBODY = 65534
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX users, modes and locales")
# Root may write anywhere. It keeps only the right to read, since Python itself may be installed in root's home.
READER = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
READER += [f"--{kind}-caps=+dac_read_search" for kind in ("inh", "ambient")]
COMMANDS = """
import json, sys
from click.testing import CliRunner
from pkmwiki.cli import main
results = [CliRunner().invoke(main, command, catch_exceptions=False) for command in json.loads(sys.argv[1])]
print(json.dumps([(result.exit_code, result.output) for result in results]))
"""


def as_a_reader(wiki, commands, home):
    prefix = READER if os.geteuid() == 0 else []
    if prefix and (not shutil.which("setpriv") or subprocess.run([*prefix, "true"], check=False).returncode):
        pytest.skip("root cannot become a user who may only read")
    environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": f"{home}/.cache", "PKMWIKI_DIR": str(wiki.root)}
    arguments = [*prefix, sys.executable, "-c", COMMANDS, json.dumps(commands)]
    done = subprocess.run(arguments, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def shared_folder():
    """pytest's own folders are closed to other users."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)


@posix_only
@pytest.mark.parametrize("has_home", [True, False])
def test_a_read_only_wiki_can_be_read(wiki, shared_folder, has_home):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Bruges.")
    ignored = None if has_home else shutil.ignore_patterns(".pkmwiki")
    wiki = Wiki(shutil.copytree(wiki.root, shared_folder / "wiki", ignore=ignored))
    subprocess.run(["chmod", "-R", "a-w", wiki.root], check=True)
    before = contents(wiki, ".")
    showing = [["search", "Bruges"], ["context"], ["list", "claims"], ["read", "me"], ["why", "live in Bruges"]]
    others = [["check"], ["status"], ["log"], ["build", *["--out", str(shared_folder / "site")] * (not has_home)]]
    writing = [["remember", "I own a red canoe."], ["consolidate"], ["undo"]]
    results = as_a_reader(wiki, showing + others + writing, shared_folder if has_home else wiki.root / "none")
    assert [code for code, _ in results] == [0] * len(showing + others) + [1] * len(writing), results
    assert all("I live in Bruges." in output for _, output in results[: len(showing)])
    assert all("read-only" in output for _, output in results[-len(writing) :])
    assert list(shared_folder.rglob("site/index.html"))
    assert contents(wiki, ".") == before


@posix_only
@pytest.mark.parametrize("how", ["owned", "writable"])
def test_a_cache_that_another_user_could_have_made_is_not_opened(wiki, how, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    before = knowledge(wiki)
    if how == "owned":
        user = os.geteuid()
        real = Path.stat

        def owned_by_another(path, **options):
            status = real(path, **options)
            return os.stat_result((*status[:4], user + 1, *status[5:])) if path.name == ".pkmwiki" else status

        monkeypatch.setattr(Path, "stat", owned_by_another)
    else:
        (wiki.root / ".pkmwiki").chmod(0o777)
    assert not layout.cache_folder(wiki.root).is_relative_to(wiki.root)
    shutil.rmtree(wiki.root / ".pkmwiki/cache")
    assert knowledge(wiki) == before
    take(wiki, GHENT)
    assert wiki.search("Ghent")
    assert not (wiki.root / ".pkmwiki/cache").exists()


def zero_half(path, half):
    data, middle = path.read_bytes(), path.stat().st_size // 2
    path.write_bytes(bytes(middle) + data[middle:] if half == "first" else data[:middle] + bytes(len(data) - middle))


@pytest.mark.parametrize(("half", "first"), [("first", "write"), ("second", "read")])
@pytest.mark.parametrize("name", ["catalog.sqlite", "seen.sqlite", "preview", "fresh", "index/**/*"])
def test_a_damaged_cache_is_rebuilt(wiki, name, half, first):
    change(page(wiki, "me"), "- I live in Turku.", "- I live in Bruges.")
    before = statuses(wiki)
    damaged = [path for path in layout.cache_folder(wiki.root).glob(name) if path.is_file()]
    assert damaged
    for path in damaged:
        zero_half(path, half)
    if first == "read":
        assert wiki.search("Bruges")
        assert statuses(wiki) == before
    cli(wiki, "consolidate", export(wiki.root.parent, GHENT))
    assert statuses(wiki).keys() == {*before, "I moved to Ghent."}
    assert wiki.search("Ghent")
    assert wiki.check() == []


@pytest.mark.parametrize("half", ["first", "second"])
def test_a_damaged_journal_gets_advice_that_works(wiki, half):
    journal, before = wiki.root / ".pkmwiki/journal.sqlite", knowledge(wiki)
    zero_half(journal, half)
    for command in ("check", "undo"):
        output = cli(wiki, command, code=1).output
        assert all(words in output for words in ("journal.sqlite", "damaged", "delete it"))
    journal.unlink()
    assert (knowledge(wiki), wiki.check()) == (before, [])


@posix_only
def test_an_ascii_locale_changes_nothing(empty):
    def run(*arguments):
        environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PKMWIKI_DIR": str(empty.root)}
        command = [sys.executable, "-m", "pkmwiki", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=True).stdout

    run("remember", "I live in Łódź.")
    assert "I live in Łódź." in run("search", "Łódź")
    assert statuses(empty) == {"I live in Łódź.": "current"}


def hold_open(monkeypatch, function, name, times):
    """Fail as Windows does while another program has the file open."""
    real, refusals = getattr(os, function), iter(range(times))

    def refusing(*paths, **options):
        if str(paths[-1]).endswith(name) and next(refusals, None) is not None:
            error = PermissionError(13, "The process cannot access the file")
            error.winerror = 32
            raise error
        real(*paths, **options)

    monkeypatch.setattr(os, function, refusing)
    monkeypatch.setattr(in_use, "PAUSES", (0, 0, 0))


def test_a_file_that_is_open_for_a_moment_is_waited_for(wiki, monkeypatch):
    hold_open(monkeypatch, "replace", "me.md", 2)
    hold_open(monkeypatch, "unlink", "ghent.md", 2)
    take(wiki, GHENT)
    wiki.undo()
    assert not (wiki.root / "content/entities/ghent.md").exists()
    assert wiki.check() == []


@pytest.mark.parametrize("name", ["me.md", "manifest.json"])
def test_a_file_that_stays_open_is_named_and_the_run_is_finished_later(wiki, monkeypatch, name):
    with monkeypatch.context() as patch:
        hold_open(patch, "replace", name, 100)
        message = cli(wiki, "consolidate", export(wiki.root.parent, GHENT), code=1).stderr
    assert f"{name}: it is open in another program" in message
    assert statuses(wiki)["I moved to Ghent."] == "current"
    assert wiki.check() == []
