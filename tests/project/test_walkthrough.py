"""The walk-through's commands run as they are printed, and print what it shows."""

import re
import shlex

from click.testing import CliRunner
from support import REPOSITORY

from pkmwiki.cli import main


def test_the_walkthrough(monkeypatch, made_up_home):
    monkeypatch.chdir(REPOSITORY)
    text = (REPOSITORY / "docs/walkthrough.md").read_text("utf-8")
    steps = re.findall(r"^\$ pkmwiki (.*)\n(.*)", text, re.MULTILINE)
    assert len(steps) == text.count("\n$ ") > 5
    for command, shown in steps:
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        assert shown in result.output, command
    assert (made_up_home / "pkmwiki/content/entities/sourdough.md").is_file()
