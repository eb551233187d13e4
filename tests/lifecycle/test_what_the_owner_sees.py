"""Doubt, review and an older wiki, as the commands show them. Everyone here is made up."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from support import chat, take

from pkmwiki import Wiki
from pkmwiki.cli import main

FIRST_RELEASE = Path(__file__).parents[1] / "project" / "format-1" / "wiki"


@pytest.fixture
def wiki(tmp_path):
    return Wiki(tmp_path / "wiki")


def shown(wiki, *arguments):
    result = CliRunner().invoke(main, ["--wiki", str(wiki.root), *map(str, arguments)])
    assert result.exit_code == 0, result.output
    return result.output


def test_a_claim_that_may_be_outdated_says_so_until_it_is_confirmed(wiki):
    wiki.remember("My thesis is due on May 3.")
    wiki.remember("My tax return is due on April 15.")
    (later,) = wiki.remember("The deadline moved to June 9.")["claims"]
    thesis = wiki.why("thesis")
    assert (thesis["status"], thesis["outdated_by"]) == ("current", [later["id"]])
    assert "May be outdated by" in (wiki.root / thesis["path"]).read_text("utf-8")
    for command in (["list", "claims"], ["why", "thesis"], ["context"]):
        assert any("thesis" in line and "may be outdated" in line for line in shown(wiki, *command).splitlines())
    wiki.accept("thesis")
    assert (wiki.why("thesis")["outdated_by"], wiki.why("tax return")["outdated_by"]) == ([], [later["id"]])


def test_review_starts_with_what_matters_most(wiki):
    texts = "Our api listens on port 80.", "I live in Turku.", "Our api listens on port 81.", "I live in Ghent."
    take(wiki, *(chat(f"c{number}", "03-01", text) for number, text in enumerate(texts)))
    assert ["live" in item["text"] for item in wiki.review()] == [True, True, False, False]


def test_a_wiki_of_the_first_release_is_told_of_reset_until_it_is_reset(wiki):
    shutil.copytree(FIRST_RELEASE, wiki.root)
    assert "pkmwiki reset" in shown(wiki, "status")
    stale = wiki.status()["read_by_older_version"]
    assert take(wiki, chat("later", "09-01", "I keep bees."))["read_by_older_version"] == stale > 0
    assert "pkmwiki reset" in shown(wiki, "consolidate")
    wiki.reset()
    assert "pkmwiki reset" not in shown(wiki, "status") + shown(wiki, "consolidate")
    shutil.rmtree(wiki.root / ".pkmwiki")
    assert Wiki(wiki.root).status()["read_by_older_version"] == 0


def test_a_new_wiki_is_not_told_of_reset(wiki):
    assert take(wiki, chat("first", "09-01", "I keep bees."))["read_by_older_version"] == 0
