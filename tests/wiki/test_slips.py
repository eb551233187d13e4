"""What the command line says to a person who mistypes, or who wonders what just happened."""

import json

import pytest
from support import TURKU, cli, export, page, take

from pkmwiki import PkmwikiError


def test_a_misspelt_name_gets_the_near_one_and_an_unclear_one_a_line_for_each_choice(wiki):
    assert "try 'Lisbon', or" in cli(wiki, "read", "lisbn", code=1).stderr
    choices = cli(wiki, "why", "my", code=1).stderr.splitlines()[1:]
    assert len(choices) == 2 and all(line.startswith("  claim/") for line in choices)


@pytest.mark.parametrize("command", [["search", "live"], ["list", "conversations"], ["recent"]])
def test_every_command_takes_the_same_dates(wiki, command):
    for march in ("March 2025", "2025-03", "2025-03-01"):
        found = cli(wiki, *command, "--since", march, "--until", march).stdout.lower()
        assert "turku" in found and "sister" not in found
    assert "sister" in cli(wiki, *command, "--since", "2025").stdout
    for wrong in ("whenever", "2025-13", "2025-02-30"):
        assert "is not a date" in cli(wiki, *command, "--since", wrong, code=2).stderr


def test_an_empty_period_names_the_last_chat(wiki):
    assert "The last one is from 2025-07-01." in cli(wiki, "recent", "--since", "2026").stderr


def test_a_list_that_does_not_exist_is_an_error_of_ours(wiki):
    with pytest.raises(PkmwikiError, match="conversations"):
        wiki.list("chats")
    cli(wiki, "list", "claims", "--topic", "Turku", code=2)


def test_rename_says_what_it_did_and_names_a_namesake(wiki):
    assert cli(wiki, "rename", "Turku", "Åbo").stderr == "entity/turku is now called Åbo.\n"
    assert "now one with" in cli(wiki, "rename", "Åbo", "Lisbon").stderr
    wiki.file("Chat turku", ["Rivers", "Lakes"])
    assert "pkmwiki merge entity/lakes entity/rivers" in cli(wiki, "rename", "Lakes", "rivers").stderr


def test_the_log_shows_what_the_owner_filed_and_none_of_filings_own_records(wiki):
    wiki.file("Chat turku", ["Rivers"])
    edits = [(edit["action"], edit["text"]) for run in wiki.log() for edit in run["edits"]]
    assert edits == [("file", "Chat turku under entity/rivers")]


def test_restoring_a_page_that_only_gained_a_chat_reports_no_change(wiki):
    wiki.file("Chat turku", ["Rivers"])
    wiki.file("Chat port", ["Rivers"])
    before = page(wiki, "Rivers").read_bytes()
    assert wiki.restore("Rivers")["counts"] == {} and page(wiki, "Rivers").read_bytes() == before


def test_a_mistyped_export_opens_no_empty_site(empty, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert "exprot.zip: no such file" in cli(empty, "consolidate", "exprot.zip", "--open", code=1).stderr
    assert not opened


def test_a_mistyped_export_makes_no_wiki(empty):
    result = cli(empty, "consolidate", "exprot.zip", "--json", code=1)
    printed = json.loads(result.stdout)
    assert (printed["created"], printed["dry_run"], printed["skipped"][0]["unreadable"]) == (False, False, True)
    assert "Made a new wiki" not in result.stderr and not empty.root.exists()


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(empty, made_up_home):
    export(made_up_home, TURKU)
    assert "I live in Turku." in cli(empty, "consolidate", "~/export.jsonl").stdout


def test_the_summary_counts_a_proposed_claim_once(empty, tmp_path):
    (memories := tmp_path / "chatgpt-memories.txt").write_text("User plays the cello.\n")
    assert "2 claims added (1 to review), 2 conv" in cli(empty, "consolidate", memories, export(tmp_path, TURKU)).stdout
    assert empty.log()[0]["counts"]["claims_proposed"] == 1


def test_forget_clears_the_cache_from_when_the_wiki_was_read_only(empty, made_up_home, monkeypatch):
    take(empty, TURKU)
    with monkeypatch.context() as read_only:
        read_only.setattr("pkmwiki.store.layout.is_read_only", lambda _: True)
        assert empty.search("Turku") and empty.build()

    def copies():
        return [path for path in made_up_home.rglob("*") if path.is_file() and b"Turku" in path.read_bytes()]

    assert copies()
    empty.forget("Turku")
    assert not copies()


def test_check_says_what_deleting_a_topics_page_will_do(wiki):
    wiki.file("Chat turku", ["Rivers"])
    page(wiki, "Rivers").unlink()
    assert [problem["message"] for problem in wiki.check()] == [
        "entity/rivers was deleted by hand; `pkmwiki consolidate` unfiles its chats"
    ]
