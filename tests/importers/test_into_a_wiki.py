"""Faults that the users of similar tools have met, followed from the export to the claims."""

import json

import pytest
from click.testing import CliRunner
from importers.made_up_exports import (
    CHATS,
    EPOCH,
    REPLY,
    SAID,
    chatgpt,
    claude_ai,
    claude_code,
    lines,
    node,
    plain,
    write,
    zipped,
)

from pkmwiki import Wiki
from pkmwiki.cli import main


@pytest.fixture
def wiki(tmp_path):
    return tmp_path / "wiki"


@pytest.fixture
def listed_after(tmp_path, wiki):
    def run(content, what, name="export"):
        for command in (["consolidate", str(write(tmp_path / name, content))], ["list", what, "--json"]):
            result = CliRunner().invoke(main, ["--wiki", str(wiki), *command], catch_exceptions=False)
            assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


def test_shards_with_an_untitled_and_undated_chat(listed_after):
    bare = chatgpt("b", node("u", None, "user", "hello"), title=None, create_time=None)
    shards = zipped({"conversations-000.json": [chatgpt("a")], "conversations-001.json": [bare]})
    assert sorted(chat["messages"] for chat in listed_after(shards, "conversations")) == [1, 2]


def test_a_renamed_zip_is_known_by_its_content(listed_after):
    [chat] = listed_after(zipped({"conversations.json": [claude_ai()]}), "conversations", "chatgpt.zip")
    assert chat["format"] == "claude-ai"


def test_only_the_edited_message_is_learned(listed_after):
    nodes = node("1", None, "user", "I own a kayak.", create_time=EPOCH) | node("2", None, "user", "I own a canoe.")
    [claim] = listed_after([chatgpt(nodes=nodes)], "claims")
    assert "canoe" in claim["text"]


def test_tool_output_does_not_speak_for_the_user(listed_after):
    output = [{"type": "tool_result", "tool_use_id": "t1", "content": "I prefer tabs."}]
    log = lines(claude_code("1", None, "user", "My name is Ada."), claude_code("2", "1", "user", output))
    [claim] = listed_after(log, "claims")
    assert "Ada" in claim["text"]


def test_a_replayed_message_counts_once(listed_after):
    said = claude_code("0a1b2c3d-0000-4000-8000-000000000000", None, "user", "My name is Ada.")
    listed_after(lines(said), "claims")
    [claim] = listed_after(lines(said | {"sessionId": "s2"}), "claims")
    assert len(claim["evidence"]) == 1


def test_another_assistants_memory_is_only_proposed(listed_after):
    [claim] = listed_after([{"conversations_memory": "The user keeps bees."}], "claims")
    assert claim["status"] == "proposed"


def test_a_password_reaches_no_file(listed_after, wiki):
    chat = plain("My name is Ada. My password is Quill77x.", "Quill77x is short.", title="Is Quill77x good")
    assert listed_after(chat, "claims")
    assert not [path for path in wiki.rglob("*") if path.is_file() and b"quill77x" in path.read_bytes().lower()]
    assert not [path for path in wiki.rglob("*") if "quill77x" in path.name.lower()]


@pytest.mark.parametrize("name", ["hive", "comb", "wax", "honey"])
def test_a_stored_chat_gains_its_project_and_never_loses_it(tmp_path, name):
    wiki, loose = Wiki(tmp_path / "wiki"), write(tmp_path / "a.md", CHATS["markdown"])
    for path in (loose, write(tmp_path / name / ".specstory/history/a.md", CHATS["markdown"]), loose):
        wiki.consolidate(path)
    [chat] = wiki.list("conversations")
    assert f"project: {name}" in (wiki.root / chat["path"]).read_text(encoding="utf-8")


@pytest.mark.parametrize("runs", ["live export", "export live", "export,live"])
def test_a_letronna_chat_is_stored_once_whether_live_or_exported(tmp_path, runs):
    def live(number, *texts):
        head = {"type": "head", "id": number, "created": EPOCH}
        meta = {"type": "meta", "title": "Bees", "workspace": "/code/hive", "updated": EPOCH + len(texts)}
        said = (message | {"type": "message"} for message in plain(*texts)["messages"])
        return write(tmp_path / f"{number}.jsonl", lines(head, meta, *said))

    exported = CHATS["letronna"] | {"title": "Bees", "updated": EPOCH + 2}
    files = {"live": live(1, SAID, REPLY), "export": write(tmp_path / "bees.json", exported)}
    wiki = Wiki(tmp_path / "wiki")
    for run in runs.split():
        wiki.consolidate(*(files[form] for form in run.split(",")))
    assert len(wiki.list("conversations")) == 1
    wiki.consolidate(live(1, SAID, REPLY, "Two."), live(2, SAID, "Lovely."), files["export"])
    assert sorted(chat["messages"] for chat in wiki.list("conversations")) == [2, 3]


def test_discovery_lists_an_apps_many_sessions_on_one_line(tmp_path, made_up_home):
    for number in range(9):
        write(made_up_home / f".gemini/tmp/project-{number}/chats/s.json", CHATS["gemini-cli"])
    listed = CliRunner().invoke(main, ["--wiki", str(tmp_path / "wiki"), "consolidate", "--discover"]).stderr
    assert f"9 places in {made_up_home / '.gemini/tmp'}" in listed and "project-" not in listed
