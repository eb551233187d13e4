"""Any typed text is a valid query."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from search.made_up import chat, claim, messages
from search.memory_shelf import MemoryShelf

from pkmwiki.errors import PkmwikiError
from pkmwiki.search.index import sync
from pkmwiki.search.searcher import Searcher

TEXTS = {
    "cpp": "The engine is written in C++ these days.",
    "sharp": "The editor is written in C# these days.",
    "c": "The driver is written in C these days.",
    "r": "The report is written in R these days.",
    "setting": "Set max_retries to five.",
    "loose": "The max number of retries is unknown, max retries vary.",
    "path": "The bug is in /home/ada/src/tide.py somewhere.",
    "near": "My src folder has tide tables and py files.",
    "colon": "Tag it note:later for now.",
    "note": "A note for later.",
    "cant": "I can’t swim.",
    "can": "I can dive.",
    "quote": 'The board is 12" wide.',
    "kyoto": "来週京都へ行く",
    "tokyo": "東京の都心に住む",
    "thai": "ฉันชอบกินข้าวผัด",
    "hindi": "मुझे किताब पसंद है",
    "cafe": "We met at Café Zoë in Łódź.",
    "russian": "Я живу в Москве",
    "owl": "Look 🦉 there",
    "name": "My neighbour is Bartholomew.",
    "version": "We pinned it at 1.10 last time.",
    "other": "We pinned 1 of the 10 at 1.1.",
    "camel": "Call getUserProfile before rendering.",
    "money": "It cost $6,200 in all.",
    "bought": "I bought a canoe.",
}


@pytest.fixture(scope="module")
def searcher(tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    sync(folder, MemoryShelf(claim("I hum."), *(chat(name, text) for name, text in TEXTS.items())))
    with Searcher(folder) as opened:
        yield opened


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("C++", "cpp"),
        ("c#", "sharp"),
        ("C", "c"),
        ("R", "r"),
        ("max_retries", "setting"),
        ("src/tide.py", "path"),
        ("note:later", "colon"),
        ("can't", "cant"),
        ('"', "quote"),
        ("京都", "kyoto"),
        ("ข้าวผัด", "thai"),
        ("किताब", "hindi"),
        ("cafe zoe", "cafe"),
        ("LODZ", "cafe"),
        ("Cafe\u0301", "cafe"),
        ("москве", "russian"),
        ("🦉", "owl"),
        ("Bartolomew", "name"),
        ("Bratholomwe", "name"),
        ("barthol", "name"),
        ("1.10", "version"),
        ("user profile", "camel"),
        ("getuserprofile", "camel"),
        ("6200", "money"),
        ("what did I buy", "bought"),
        ("canoe AND NOT (", "bought"),
        ('"note for later"', "note"),
    ],
)
def test_query_ranks_its_own_text_first(searcher, query, first):
    assert messages(searcher.search(query))[0] == f"{first}0"


@pytest.mark.parametrize("query", ["", "   ", "zeppelin", "§", "\ud800", "9999", "31 February 2026"])
def test_nothing_matches(searcher, query):
    assert searcher.search(query) == []


@given(
    st.text() | st.lists(st.sampled_from([*"\"'*:^()\\\0", "in", "may", "0000", "999", "years", "ago"])).map(" ".join)
)
def test_any_text_is_a_query(searcher, query):
    hits = searcher.search(query, limit=3)
    assert len(hits) <= 3
    assert [hit["score"] for hit in hits] == sorted((hit["score"] for hit in hits), reverse=True)


@pytest.mark.parametrize("options", [{"type": "page"}, {"since": "last week"}, {"as_of": "2026-02-30"}])
def test_bad_options_are_named(searcher, options):
    with pytest.raises(PkmwikiError, match=next(iter(options.values()))):
        searcher.search("canoe", **options)


@pytest.mark.parametrize(
    ("filler", "word"),
    [("Nothing here. ", "quince"), ("no full stop ", "quince"), ("天気がいい", "京都"), ("x,", "quince")],
)
@pytest.mark.parametrize("repeats", [100, 5000])
def test_snippet_shows_the_match_in_a_long_text(search, filler, word, repeats):
    [hit] = search(word, chat("c", f"{filler * repeats}{word},{filler * repeats}"))
    assert word in hit["snippet"]
    assert len(hit["snippet"]) <= 250
