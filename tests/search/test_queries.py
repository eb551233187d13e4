"""Any typed text is a valid query."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from search.made_up import chat, claim, messages
from search.memory_shelf import MemoryShelf

from pkmwiki.errors import PkmwikiError
from pkmwiki.search.index import sync
from pkmwiki.search.periods import query_periods
from pkmwiki.search.query import Searcher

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
    ("query", "first", "last"),
    [
        ("yesterday", "2026-03-10", "2026-03-10"),
        ("last week", "2026-03-02", "2026-03-08"),
        ("last Friday", "2026-03-06", "2026-03-06"),
        ("last Monday", "2026-03-09", "2026-03-09"),
        ("last month", "2026-02-01", "2026-02-28"),
        ("three days ago", "2026-03-08", "2026-03-08"),
        ("on 5th of May, 2023", "2023-05-05", "2023-05-05"),
        ("Dec 24", "2026-12-24", "2026-12-24"),
        ("in May", "2026-05-01", "2026-05-31"),
        ("on 03.04.2025", "2025-04-03", "2025-04-03"),
        ("12/31/2025", "2025-12-31", "2025-12-31"),
        ("2025-12", "2025-12-01", "2025-12-31"),
        ("in 2024", "2024-01-01", "2024-12-31"),
    ],
)
def test_dates_in_a_query(query, first, last):
    [period] = query_periods(query, date(2026, 3, 11).toordinal(), range(2026, 2027))
    assert (str(date.fromordinal(period.first)), str(date.fromordinal(period.last))) == (first, last)


@pytest.mark.parametrize("query", ["may I ask", "what did Jan say", "port 2024"])
def test_words_that_only_look_like_dates(query):
    assert query_periods(query, date(2026, 3, 11).toordinal(), range(2026, 2027)) == []


@pytest.mark.parametrize(
    ("filler", "word"),
    [("Nothing here. ", "quince"), ("no full stop ", "quince"), ("天気がいい", "京都"), ("x,", "quince")],
)
@pytest.mark.parametrize("repeats", [100, 5000])
def test_snippet_shows_the_match_in_a_long_text(search, filler, word, repeats):
    [hit] = search(word, chat("c", f"{filler * repeats}{word},{filler * repeats}"))
    assert word in hit["snippet"]
    assert len(hit["snippet"]) <= 250
