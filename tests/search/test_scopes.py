import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from search.made_up import chat, claim, superseded
from search.memory_shelf import MemoryShelf

from pkmwiki.model import Entity, Viewer
from pkmwiki.search.index import sync
from pkmwiki.search.searcher import Searcher

AGENT = Viewer(frozenset({"user"}))
MIRA = Entity("entity/mira", "Mira")
words = st.lists(
    st.sampled_from(["Mira", "kayak", "kayaks", "kajak", "quince", "$5", "$9", "§"]), min_size=1, max_size=4
)
texts = words.map(" ".join)


def test_an_entity_quotes_only_claims_that_the_viewer_sees(search):
    rows, spies = (
        claim(text, scope=scope, entities=(MIRA.id,))
        for text, scope in [("Mira rows.", "user"), ("Mira spies.", "peer:x")]
    )
    assert search("Mira", MIRA, rows, spies, type="entity", viewer=AGENT)[0]["snippet"] == "Mira rows."
    assert "spies" in search("Mira", type="entity")[0]["snippet"]


def test_an_entity_known_only_from_another_scope_is_not_listed(search):
    assert search("Mira", MIRA, claim("Mira spies.", scope="peer:x", entities=(MIRA.id,)), viewer=AGENT) == []


def test_a_successor_in_another_scope_is_not_shown(search):
    new = claim("I moved to Ghent.", scope="chat:x")
    assert search("Turku", superseded(claim("I live in Turku."), new), new, viewer=AGENT) == []


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.sampled_from(["user", "project:x"]), texts), max_size=6),
    st.lists(texts, min_size=3, max_size=3),
)
def test_a_viewer_gets_what_a_wiki_without_the_other_scopes_would_give(said, queries):
    records = [MIRA]
    for number, (scope, text) in enumerate(said):
        name = f"c{number}"
        records += [
            chat(name, text, scope=scope),
            claim(text, source=(name, f"{name}0"), scope=scope, entities=(MIRA.id,)),
        ]
    answers = []
    for kept in (records, [record for record in records if record.scope == "user"]):
        with tempfile.TemporaryDirectory() as folder:
            sync(Path(folder), MemoryShelf(*kept))
            with Searcher(Path(folder)) as searcher:
                answers.append([searcher.search(query, viewer=AGENT, history=True) for query in queries])
    assert answers[0] == answers[1]
