"""Faults that the users of similar tools have met, followed from an export to what a command prints.

Those of importing are in importers/test_into_a_wiki.py, of file names in wiki/test_page_format.py, and of the site and
the MCP server in their own folders.
"""

import asyncio
import json
import subprocess
import sys

import pytest
from mcp import Client
from support import GHENT, SISTER, TURKU, change, chat, cli, errors, export, page, reply, statuses, take

from pkmwiki import Wiki
from pkmwiki.mcp.server import make_server

TEXTS = {
    "C++": "The engine is written in C++ these days.",
    "C#": "The editor is written in C# these days.",
    "C": "The driver is written in C these days.",
    "R": "The report is written in R these days.",
    "max_retries": "Set max_retries to five.",
    "京都": "来週京都へ行く",
    "src/tide.py": "The bug is in src/tide.py somewhere.",
    "note:later": "Tag it note:later for now.",
    "can't": "Sorry, it can't be done.",
    '"': 'The board is 12" wide.',
}
LOOK_ALIKES = [
    "The max number of retries varies.",
    "東京の都心に住む",
    "src has tide and py files.",
    "A note for later.",
]


@pytest.fixture
def wiki(tmp_path):
    return Wiki(tmp_path / "wiki")


def found(wiki, query, *options):
    return json.loads(cli(wiki, "search", "--json", *options, "--", query).stdout)


def test_what_the_assistant_repeats_is_no_fact(wiki):
    turns = [turn for number in range(5) for turn in (f"What is {number} times 7?", reply("You're a pilot."))]
    take(wiki, chat("sums", "01-01", *turns), chat("more", "01-02", "Hello", reply("As you are a pilot, fly.")), TURKU)
    assert list(statuses(wiki)) == ["I live in Turku."]


def test_a_frequent_capital_is_no_project(wiki):
    ends = ["is slow", "crashes on tabs", "needs tests", "reads the file twice", "leaks memory", "works again"]
    take(wiki, chat("a", "01-01", " ".join(f"Parser {end}." for end in ends), "I work on my project Tidewren."))
    things = {entity["name"]: entity["type"] for entity in wiki.list("entities") if entity["id"] != "entity/me"}
    assert things == {"Tidewren": "project"}


@pytest.mark.parametrize("chats", [(TURKU, GHENT), (GHENT, TURKU)], ids=["oldest first", "newest first"])
def test_a_changed_fact_keeps_the_old_one_as_history(wiki, chats):
    for one in chats:
        take(wiki, one)
    assert statuses(wiki) == {"I live in Turku.": "superseded", "I moved to Ghent.": "current"}
    assert "I live in Turku." in cli(wiki, "why", "moved to Ghent").stdout


def test_a_chat_is_dated_when_it_was_held(wiki):
    take(wiki, TURKU | {"created_at": "2022-03-01T09:00:00Z"})
    [claim] = wiki.list("claims")
    assert claim["said_at"].startswith("2022-03-01")
    assert found(wiki, "in 2022")
    assert found(wiki, "this week") == []
    assert found(wiki, "Turku", "--since", "2023-01-01") == []


def test_frontmatter_that_does_not_parse_is_named_and_never_rewritten(wiki):
    take(wiki, TURKU)
    broken, sound = wiki.root / "content/notes/plan.md", wiki.root / "content/notes/jam.md"
    broken.parent.mkdir(exist_ok=True)
    broken.write_bytes(typed := b"---\ntitle: Plan: B\n---\nSell the boat.\n")
    sound.write_text("Quince makes good jam.\n")
    # A process of its own, because pytest takes warnings off stderr.
    command = [sys.executable, "-m", "pkmwiki", "consolidate", export(wiki.root.parent, GHENT), "--wiki", wiki.root]
    assert "content/notes/plan.md:2" in subprocess.run(command, capture_output=True, text=True).stderr
    assert broken.read_bytes() == typed
    assert found(wiki, "quince")[0]["path"] == "content/notes/jam.md"
    assert statuses(wiki)["I moved to Ghent."] == "current"


def remember_through_mcp(wiki, text):
    async def call():
        async with Client(make_server(wiki.root)) as client:
            return await client.call_tool("remember", {"asked": True, "text": text})

    assert json.loads(asyncio.run(call()).content[0].text)["status"] == "PERSISTED"


@pytest.mark.parametrize("first", range(3), ids=["import", "reset", "mcp"])
def test_hand_edits_survive_every_writer_whichever_comes_first(wiki, first):
    take(wiki, TURKU, SISTER)
    me = page(wiki, "me")
    change(me, "My favorite tea is genmaicha.", "My favorite tea is hojicha.")
    change(me, "---\n", "---\nmood: calm\n")
    writers = [lambda: take(wiki, SISTER, GHENT), wiki.reset, lambda: remember_through_mcp(wiki, "I own a canoe.")]
    for write in writers[first:] + writers[:first]:
        write()
        assert "\nmood: calm\n" in me.read_text("utf-8")
        assert statuses(wiki)["My favorite tea is hojicha."] == "current"
        assert statuses(wiki)["My favorite tea is genmaicha."] == "superseded"
    assert errors(wiki) == []


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    wiki = Wiki(tmp_path_factory.mktemp("awkward") / "wiki")
    take(wiki, *(chat(f"c{number}", "01-01", text) for number, text in enumerate([*LOOK_ALIKES, *TEXTS.values()])))
    return wiki


@pytest.mark.parametrize("query", TEXTS)
def test_identifiers_unspaced_scripts_and_punctuation_find_their_own_text(awkward, query):
    assert found(awkward, query, "--type", "message")[0]["snippet"] == TEXTS[query]
