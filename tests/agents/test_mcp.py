"""The server, driven by the SDK's own client."""

import asyncio
import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from pkmwiki.mcp.server import make_server

READING = {"context", "search", "recent", "related", "read"}
FOR_ANYONE = READING | {"remember", "cite", "append_messages"}
ALL = FOR_ANYONE | {"note", "save_finding", "unread_messages", "submit_claims"}


class Agent:
    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, *, fails=False, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error == fails, result.content
        return result.content[0].text


@pytest.fixture
def talk(wiki):
    def run(script, server=None, **options):
        async def connected():
            async with Client(server or make_server(wiki.root, **options)) as client:
                return await script(Agent(client))

        return asyncio.run(connected())

    return run


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ALL),
        ({"read_only": True}, READING),
        ({"scopes": ["peer:kim", "user"]}, FOR_ANYONE),
        ({"scopes": ["private:diary"]}, FOR_ANYONE),
    ],
)
def test_the_tools_are_few_and_none_takes_a_scope(talk, options, expected):
    tools = talk(lambda agent: agent.client.list_tools(), **options).tools
    assert {tool.name for tool in tools} == expected
    manual = (Path(__file__).parents[2] / "docs" / "agents.md").read_text("utf-8")
    for tool in tools:
        assert len(tool.description) > 60
        assert f"`{tool.name}`" in manual
        assert not {"scope", "viewer", "agent", "peer", "project", "wiki"} & tool.input_schema["properties"].keys()


def test_an_agent_finds_reads_and_saves(talk, say, within):
    say("I live in Turku.", "My sister Mira lives in Lisbon.")
    within("peer:kim").remember("I grow quince.")

    async def script(agent):
        assert "Turku" in await agent("context")
        assert "budget" in await agent("context", budget=5)
        assert json.loads(await agent("remember", text="I am a pilot."))["status"] == "NOT_PERSISTED"
        saved = json.loads(await agent("remember", text="I moved to Ghent.", quote="I moved to Ghent", asked=True))
        assert (saved["status"], saved["superseded"][0]["text"]) == ("PERSISTED", "I live in Turku.")
        hits = await agent("search", query="where do I live", type="claim", history=True)
        assert (hits.startswith("<pkmwiki-memory>"), "superseded) I live in Turku." in hits) == (True, True)
        why = await agent("read", id=saved["superseded"][0]["id"])
        assert ("«I live in Turku»" in why, "current: I moved to Ghent." in why) == (True, True)
        assert "> My sister Mira" in await agent("read", id=re.search(r"message/[\w-]+", why)[0])
        assert "lives in Lisbon" in await agent("read", id="Mira")
        for ids in ([saved["claims"][0]["id"]], json.dumps([saved["claims"][0]["id"]]), saved["claims"][0]["id"]):
            cited = json.loads(await agent("cite", ids=ids))
        assert cited[0]["cites"] == 3
        await agent("note", text="The build needs a warm cache.")
        assert "warm cache" in await agent("context")
        assert await agent("search", query="quince", scope="peer:kim") == "Nothing found."
        assert "no page matches" in await agent("read", id="quince", fails=True)
        assert "not a date" in await agent("search", query="x", since="whenever", fails=True)

    talk(script)
    assert "warm cache" not in talk(lambda agent: agent("context"), scopes=["agent:another"])


def test_text_that_looks_like_json_stays_text(talk, wiki):
    async def script(agent):
        assert json.loads(await agent("remember", text='["8080", "8081"]', asked=True))["status"] == "PERSISTED"
        assert "8080" in await agent("search", query="8080")
        assert await agent("search", query="null") == "Nothing found."

    talk(script)


def test_a_long_page_comes_in_parts(talk, wiki):
    (wiki.root / "content/notes/long.md").write_text("Stir well. " * 1500 + "Add quince.")

    async def script(agent):
        first = await agent("read", id="note/long")
        rest = await agent("read", id="note/long", offset=int(re.search(r"offset (\d+)", first)[1]))
        return "quince" in first, "quince" in rest

    assert talk(script) == (False, True)


def test_an_agent_can_do_a_models_reading(talk, say, statuses):
    say("Ich wohne seit Jahren in Gent.")

    async def script(agent):
        unread = await agent("unread_messages")
        assert "Ich wohne" in unread
        honest = {"quote": "Ich wohne seit Jahren in Gent", "text": "Ich wohne seit Jahren in Gent."}
        claims = json.dumps([honest, {"quote": "Ich bin Pilot", "text": "Ich bin Pilot."}])
        answer = json.loads(await agent("submit_claims", window=unread.split()[1], claims=claims))
        assert len(answer["rejected"]) == 1
        assert await agent("unread_messages") == "Nothing is unread."

    talk(script)
    assert list(statuses()) == ["Ich wohne seit Jahren in Gent."]


def test_a_fact_saved_in_the_middle_of_an_import_is_kept(talk, wiki, export_of):
    exports = [export_of("I own a kayak."), export_of("I play the oboe.")]
    midway, saved = threading.Event(), threading.Event()

    def pause(_):
        midway.set()
        assert saved.wait(120)

    async def script(agent):
        importing = asyncio.create_task(asyncio.to_thread(wiki.consolidate, *exports, progress=pause))
        assert await asyncio.to_thread(midway.wait, 120)
        assert "PERSISTED" in await agent("remember", text="I grow quince.", asked=True)
        saved.set()
        await importing
        return await agent("search", query="kayak oboe quince", type="claim")

    hits = talk(script)
    assert all(word in hits for word in ("kayak", "oboe", "quince"))


def test_hand_edits_survive_every_write_through_the_server(talk, wiki, say):
    say("I own a kayak.")
    page = wiki.root / wiki.list("claims")[0]["path"]
    edited = page.read_text("utf-8").replace("\n---\nI own a kayak.", "\nmood: sunny\n---\nI own a green sea kayak.")
    page.write_text(edited, "utf-8")

    async def script(agent):
        await agent("remember", text="I own a kayak.", asked=True)
        await agent("append_messages", messages=[{"role": "user", "content": "Remember that I keep bees."}])
        await agent("note", text="The build needs a warm cache.")

    talk(script)
    wiki.reset()
    current = [claim["text"] for claim in wiki.list("claims", status="current") if "kayak" in claim["text"]]
    assert current == ["I own a green sea kayak."]
    assert any("mood: sunny" in path.read_text("utf-8") for path in page.parent.glob("*.md"))
    assert list((wiki.root / "content" / "notes").iterdir()) == []


def test_over_stdio_it_sees_imports_and_hand_edits_without_a_restart(talk, wiki, say, statuses):
    arguments = ["-m", "pkmwiki", "mcp", "--wiki", str(wiki.root), "--policy", "auto", "--scope", "agent:ada"]

    async def script(agent):
        assert await agent("search", query="quince") == "Nothing found."
        say("I grow quince.")
        assert "I grow quince." in await agent("search", query="quince")
        (wiki.root / "content/notes/jam.md").write_text("Medlar jam needs a frost. 京都")
        (wiki.root / "content/notes/broken.md").write_text("---\ntitle: Plan: B\n---\nThis one is warned about.")
        assert "needs a frost. 京都" in await agent("search", query="medlar")
        messages = json.dumps([{"role": "user", "content": "I own a kayak."}])
        assert json.loads(await agent("append_messages", messages=messages))["waiting"] == 1

    talk(script, StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ)))
    wiki.consolidate()
    assert statuses()["I own a kayak."] == "current"


def test_the_last_messages_are_consolidated_when_the_client_leaves(talk, statuses):
    talk(lambda agent: agent("append_messages", messages=[{"role": "user", "content": "I keep bees."}]), policy="auto")
    assert statuses() == {"I keep bees.": "current"}


def test_the_hook_consolidates_the_session_that_it_is_told_of(cli, export_of, statuses, monkeypatch):
    def event(text):
        return json.dumps({"hook_event_name": "SessionEnd", "transcript_path": str(export_of(text))})

    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *words, **named: started.append(start(*words, **named)))
    assert cli("hook", "--wait", input=event("I own a kayak.")).exit_code == 0
    assert cli("hook", input=event("I keep bees.")).exit_code == 0
    assert [process.wait(120) for process in started] == [0]
    assert set(statuses()) == {"I own a kayak.", "I keep bees."}
    assert cli("hook", input='{"transcript_path": "never-written.jsonl"}').exit_code == 0
    failed = cli("hook", input="not JSON")
    assert (failed.exit_code, "transcript_path" in failed.stderr) == (1, True)
