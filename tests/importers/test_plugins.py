import re
import sys
from pathlib import Path

import pytest
from importers.made_up_exports import AT, SAID, lines, plain, read, turns, write

MANUAL = Path(__file__).parents[2] / "docs" / "importing.md"
OPENING = "from pkmwiki.importers import Importer\n"


@pytest.fixture
def install(tmp_path, monkeypatch):
    def run(code):
        write(tmp_path / "site/made_up_plugin.py", code)
        write(tmp_path / "site/made_up-1.dist-info/METADATA", "Name: made-up\nVersion: 1\n")
        write(
            tmp_path / "site/made_up-1.dist-info/entry_points.txt", "[pkmwiki.importers]\nowl = made_up_plugin:IMPORTER"
        )
        monkeypatch.syspath_prepend(tmp_path / "site")

    yield run
    sys.modules.pop("made_up_plugin", None)


def test_the_plugin_in_the_manual_works(install, imported):
    install(re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1])
    [chat] = imported(lines({"owl_chat": "c1", "when": AT, "turns": [{"who": "user", "said": SAID}]}))
    assert (chat.source, chat.id, chat.started_at, turns(chat)) == ("owl", "c1", AT, [("user", SAID)])


@pytest.mark.parametrize(
    "code",
    [
        "import not_installed",
        "raise SystemExit",
        "IMPORTER = 7",
        OPENING + "IMPORTER = Importer('../owl', bool, list)",
        OPENING + "IMPORTER = Importer('owl', lambda export: 1 / 0, list)",
    ],
)
def test_a_broken_plugin_is_reported_and_passed_over(install, tmp_path, code):
    install(code)
    chats, [skipped] = read(write(tmp_path / "x", plain()))
    assert len(chats) == 1 and "owl" in skipped.cause and not skipped.unreadable


@pytest.mark.parametrize(
    "result", ["1 / 0", "[7]", "[Conversation('a', '', messages=(Message('m', 'user', 'x', at='today'),))]"]
)
def test_a_plugin_that_fails_on_a_file_costs_only_that_file(install, tmp_path, result):
    code = f"IMPORTER = Importer('owl', lambda export: export.head == 'hoot', lambda export: {result})"
    install(f"from pkmwiki.model import *\n{OPENING}{code}")
    chats, [skipped] = read(write(tmp_path / "a", "hoot"), write(tmp_path / "b", plain()))
    assert len(chats) == 1 and skipped.unreadable and "owl importer failed" in skipped.cause
