"""With the default settings, what was said about one project does not pass for a fact about another."""

import pytest


@pytest.fixture
def two_projects(say):
    say("The database listens on port 5433.", "I live in Turku.", project="shop", at="2026-03-01T09:00:00Z")
    say("The database listens on port 6543.", "Always push to main.", "I moved to Ghent.", project="blog")


def test_one_projects_value_does_not_supersede_anothers(two_projects, statuses, say):
    assert statuses()["The database listens on port 5433."] == "current"
    assert statuses()["I live in Turku."] == "superseded"
    say("The database now listens on port 5500.", project="shop", at="2026-04-01T09:00:00Z")
    assert statuses()["The database listens on port 5433."] == "superseded"
    assert statuses()["The database listens on port 6543."] == "current"


def test_a_briefing_leaves_out_other_projects_and_names_its_own(two_projects, wiki, within):
    briefing = within("project:shop").context()["text"]
    assert [word for word in ("5433", "6543", "push to main", "Ghent") if word in briefing] == ["5433", "Ghent"]
    assert "Always push to main. [2026-03, in blog]" in wiki.context()["text"]


def test_a_correction_stays_with_its_project(two_projects, wiki, within, statuses):
    wiki.correct("6543", "6544")
    wiki.reset()
    assert statuses()["The database listens on port 5433."] == "current"
    assert "6544" not in within("project:shop").context()["text"]


def test_an_agents_memory_is_tied_to_its_project_until_the_owner_says_it(wiki, within):
    within("project:blog", "agent:ada", "chat:1").live().remember("We always use pnpm.", asked=True)
    assert "pnpm" not in within("project:shop").context()["text"]
    wiki.remember("We always use pnpm.")
    assert "pnpm" in within("project:shop").context()["text"]
