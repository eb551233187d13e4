import json
import os
import subprocess
import sys
import zipfile

import pytest
from support import (
    GHENT,
    PORT,
    REPOSITORY,
    SISTER,
    TURKU,
    append,
    chat,
    cli,
    clone,
    contents,
    errors,
    export,
    page,
    reply,
    statuses,
    take,
)

from pkmwiki import FileError, Wiki


def test_it_says_what_it_learned_changed_and_skipped(empty, tmp_path):
    source = export(tmp_path, TURKU, GHENT, chat("blank", "01-01"), chat("key", "01-02", "my password is Plinth-4471x"))
    result = cli(empty, "consolidate", source)
    assert f"Made a new wiki at {empty.root}" in result.stderr
    for words in ("I moved to Ghent.", "superseded: I live in Turku.", "Masked 1 secret", "Skipped 1 in"):
        assert words in result.stdout
    assert not any(b"Plinth" in data for data in contents(empty, ".").values())


@pytest.mark.parametrize(
    ("first", "then", "old", "new"),
    [
        ("We use Slack.", "Actually, we switched from Slack to Discord", "Slack", "Discord"),
        ("My timezone is Pacific time.", "Update my timezone; I moved to Eastern time", "Pacific", "Eastern"),
        (PORT["messages"][0]["content"], "The production database now listens on port 5433", "5432", "5433"),
    ],
)
def test_a_correction_supersedes_in_either_order(empty, first, then, old, new):
    take(empty, chat("b", "02-01", then))
    take(empty, chat("a", "01-01", first))
    earlier, later = empty.list("claims")
    assert (old in earlier["text"], earlier["status"], new in later["text"], later["status"]) == (
        True,
        "superseded",
        True,
        "current",
    )
    assert later["supersedes"] == [earlier["id"]]


def test_saying_it_again_adds_evidence_and_a_replay_does_not(wiki):
    replayed = {"id": "0b5e6f1c-aaaa-bbbb", "role": "user", "content": "i live in Turku!"}
    take(wiki, chat("session", "03-05", replayed), chat("resumed", "03-05", replayed, "hello"))
    assert len(wiki.why("live in Turku")["evidence"]) == 2


def test_a_newer_export_adds_only_what_is_new(wiki):
    before = contents(wiki)
    assert take(wiki, TURKU, SISTER)["counts"] == {}
    assert contents(wiki) == before
    grown = chat("turku", "03-01", *TURKU["messages"], "I prefer trains.")
    assert take(wiki, grown, SISTER)["counts"] == {"claims_added": 1, "conversations_updated": 1}
    assert take(wiki, TURKU)["skipped"][0]["cause"] == "a later version of the chat is stored"
    assert wiki.read("turku")["page_type"] == "conversation"


def test_chats_with_one_title_stay_apart(empty):
    take(empty, chat("a", "01-01", "one", title="New chat"), chat("b", "01-01", "two", title="New chat"))
    assert len({row["path"] for row in empty.list("conversations")}) == 2


def test_a_message_changed_by_hand_stays_changed(wiki):
    transcript = page(wiki, "Chat turku")
    transcript.write_text(transcript.read_text("utf-8").replace("a fine river", "a fine [removed]"), "utf-8")
    take(wiki, chat("turku", "03-01", *TURKU["messages"], "thanks"))
    take(wiki, chat("turku", "03-01", *TURKU["messages"], "thanks", "bye"))
    assert "river" not in wiki.read("Chat turku")["markdown"]
    assert "bye" in wiki.read("Chat turku")["markdown"]


@pytest.mark.parametrize("rule", ["titles: [THERAPY]", 'titles: "my * notes"', "before: 2025-02-01"])
def test_excluded_chats_are_never_stored(empty, rule):
    empty.init()
    append(empty.root / "pkmwiki.yaml", f"exclude:\n  {rule}\n")
    result = take(empty, chat("x", "01-01", "I see Dr Quillby.", title="My therapy notes"), TURKU)
    assert [item["cause"][:11] for item in result["skipped"]] == ["excluded by"]
    assert not any(b"Quillby" in data for data in contents(empty, ".").values())
    assert list(statuses(empty)) == ["I live in Turku."]


def test_a_project_can_be_excluded(empty):
    empty.init()
    append(empty.root / "pkmwiki.yaml", "exclude:\n  projects: ['*']\n")
    result = empty.consolidate(REPOSITORY / "examples/claude-code")
    assert "excluded by project" in [item["cause"] for item in result["skipped"]]
    assert empty.list("conversations") == []


@pytest.mark.parametrize("text", ["exclud:\n  titles: [a]", "mode: turbo", "exclude:\n  before: 01/02/2024", "me: [a"])
def test_a_bad_setting_names_its_file_and_line(wiki, text):
    (wiki.root / "pkmwiki.yaml").write_text(f"format: 1\n{text}\n")
    with pytest.raises(FileError, match=r"pkmwiki\.yaml:[23]: "):
        wiki.consolidate()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_windows_saves_them(wiki, encoding):
    (wiki.root / "pkmwiki.yaml").write_bytes("format: 1\r\nexclude:\r\n  titles:\r\n  - ghent\r\n".encode(encoding))
    assert take(wiki, GHENT)["counts"] == {}


def test_settings_pasted_from_a_web_page(wiki):
    (wiki.root / "pkmwiki.yaml").write_text("format:\xa01\nexclude:\n\xa0\xa0titles:\xa0[ghent]\n", "utf-8")
    assert take(wiki, GHENT)["counts"] == {}


def test_naming_the_owner_later_reads_the_chats_again(empty):
    group = chat(
        "g",
        "01-01",
        *({"role": "user", "name": n, "content": f"I live in {c}."} for n, c in [("Ana", "Porto"), ("Ben", "Leeds")]),
    )
    take(empty, group)
    assert {claim["subject"] for claim in empty.list("claims")} == {"entity/ana", "entity/ben"}
    take(empty, group, me="ana")
    assert {claim["subject"] for claim in clone(empty).list("claims")} == {"entity/me", "entity/ben"}
    assert "me: [ana]" in (empty.root / "pkmwiki.yaml").read_text()


@pytest.mark.parametrize("data", [b"", b"\x00\x01binary", b'{"weather": "fine"}', b'[{"title": "cut", "mapping": {"a'])
def test_a_bad_file_gets_one_line_and_its_neighbours_are_imported(empty, tmp_path, data):
    (tmp_path / "bad.json").write_bytes(data)
    result = cli(empty, "consolidate", tmp_path / "bad.json", export(tmp_path, TURKU), code=1)
    assert len([line for line in result.stderr.splitlines() if "bad.json" in line]) == 1
    assert list(statuses(empty)) == ["I live in Turku."]


def test_a_downloaded_zip_opens_as_a_site(empty, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.write(REPOSITORY / "examples/chatgpt/conversations.json", "conversations.json")
    cli(empty, "consolidate", tmp_path / "export.zip", "--open")
    assert opened == [(empty.root / "site/index.html").as_uri()]
    assert "Nora" in (empty.root / "site/index.html").read_text("utf-8")


def test_discover_lists_and_asks(empty, made_up_home):
    (made_up_home / "Downloads").mkdir()
    with zipfile.ZipFile(made_up_home / "Downloads/data-2026.zip", "w") as archive:
        archive.write(REPOSITORY / "examples/chatgpt/conversations.json", "conversations.json")
    assert "data-2026.zip" in cli(empty, "consolidate", "--discover", code=1).stderr
    assert not empty.root.exists()
    cli(empty, "consolidate", "--discover", "--yes")
    assert empty.list("conversations")


def test_every_public_sample_goes_through(empty, shared):
    samples = [
        path for folder in ("chatgpt", "claude-ai", "claude-code") for path in (shared / "samples" / folder).iterdir()
    ]
    for sample in samples:
        assert json.loads(cli(empty, "consolidate", sample, "--json").stdout)["counts"]["conversations_added"], sample
    before = contents(empty)
    cli(empty, "consolidate", *samples)
    assert contents(empty) == before
    assert (errors(empty), bool(empty.search("file")), empty.build()["pages"] > len(samples)) == ([], True, True)
    fresh = clone(empty)
    fresh.consolidate(*samples)
    assert contents(fresh) == before


def test_where_the_wiki_is(tmp_path, made_up_home, monkeypatch):
    monkeypatch.chdir(REPOSITORY / "examples")
    assert Wiki().root == made_up_home / "pkmwiki"  # never the demo
    Wiki(tmp_path / "near").init()
    monkeypatch.chdir(tmp_path / "near/content")
    assert Wiki().root == tmp_path / "near"
    monkeypatch.setenv("PKMWIKI_DIR", str(tmp_path / "named"))
    assert Wiki().root == tmp_path / "named"
    assert "no wiki at" in cli(Wiki(), "search", "x", code=1).stderr
    assert not (tmp_path / "named").exists()
    assert str(tmp_path / "near") in cli(Wiki(), "status", "--wiki", tmp_path / "near").stdout


def test_why_shows_the_quote_in_context_and_the_history(wiki):
    take(wiki, chat("x", "06-01", "Good news. I moved to Ghent. What should I see?", reply("The altarpiece.")))
    output = cli(wiki, "why", "moved to Ghent").stdout
    assert "Good news. «I moved to Ghent». What should I see?" in output
    assert "I live in Turku.  [superseded]" in output


def test_completion_colour_and_a_closed_pipe(wiki):
    words = {"_PKMWIKI_COMPLETE": "bash_complete", "COMP_WORDS": "pkmwiki cons", "COMP_CWORD": "1"}
    command = [sys.executable, "-m", "pkmwiki"]
    assert (
        subprocess.run(command, env=os.environ | words, capture_output=True, text=True).stdout == "plain,consolidate\n"
    )
    assert "\x1b[" in cli(wiki, "list", "claims", color=True, env={"NO_COLOR": None, "TERM": "xterm"}).stdout
    assert "\x1b[" not in cli(wiki, "list", "claims", color=True, env={"NO_COLOR": "1"}).stdout
    with subprocess.Popen([*command, "list", "claims", "--wiki", wiki.root], stdout=-1, stderr=-1) as child:
        child.stdout.close()
        assert child.stderr.read() == b""
    assert "Did you mean 'search'" in cli(wiki, "serch", code=2).stderr


def test_what_a_wondering_takes_for_granted_is_kept_and_what_it_doubts_is_not(empty):
    take(empty, chat("a", "01-01", "I'm wondering if my wife is pregnant"))
    assert set(statuses(empty)) == {"I have a wife."}


def test_a_habit_ends_however_often_it_was_kept(empty):
    take(
        empty, chat("a", "01-01", "I drink coffee every morning."), chat("b", "02-01", "I don't drink coffee anymore.")
    )
    assert statuses(empty)["I drink coffee every morning."] == "retracted"


def test_a_comparison_with_as_is_not_cut_in_two(empty):
    take(empty, chat("a", "01-01", "Biscuit howls as soon as we leave the flat. Is that normal?"))
    assert not any(text.startswith("Soon") for text in statuses(empty))
