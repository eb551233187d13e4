"""The graph, for agents and other tools."""

import pytest
from rdflib import Graph
from support import GHENT, SISTER, TURKU, chat, cli, take

from pkmwiki import PkmwikiError, Wiki

PREFIXES = "PREFIX schema: <https://schema.org/> PREFIX prov: <http://www.w3.org/ns/prov#> "


@pytest.fixture
def known(wiki):
    take(wiki, TURKU, GHENT, SISTER, chat("work", "07-01", "My friend Tomas lives in Lisbon."))
    Wiki(wiki.root, scopes=["peer:kim"]).remember("My brother Zeno lives in Lisbon.")
    return wiki


def answers(turtle, query):
    return {tuple(map(str, row)) for row in Graph().parse(data=turtle, format="turtle").query(PREFIXES + query)}


def facts(rows):
    return {(row["subject"]["name"], row["predicate"], row["object"]["name"]) for row in rows}


def test_sparql_finds_what_holds_now_and_the_words_behind_it(known):
    turtle = cli(known, "export", "rdf", "--scope", "user").stdout
    homes = "SELECT ?who ?town { ?p a schema:Person; schema:name ?who; schema:homeLocation/schema:name ?town }"
    assert answers(turtle, homes) == {("Me", "Ghent"), ("Mira", "Lisbon"), ("Tomas", "Lisbon")}
    history = """SELECT ?words ?chat { ?new schema:text "I moved to Ghent."; prov:wasRevisionOf/prov:wasDerivedFrom ?q .
        ?q prov:value ?words; prov:wasQuotedFrom/schema:name ?chat }"""
    assert answers(turtle, history) == {("I live in Turku", "Chat turku")}
    assert "Zeno" not in turtle


def test_any_text_stays_a_literal(wiki):
    text = 'I named my boat """ . <a> <b> "c\\'
    wiki.remember(text)
    [(found,)] = answers(wiki.export("rdf")["text"], "SELECT ?text { ?c a schema:Claim; schema:text ?text }")
    assert found == wiki.list("claims")[0]["text"]


def test_a_walk_goes_as_far_as_it_is_told_and_keeps_to_its_scope(known):
    reader = Wiki(known.root, scopes=["user"])
    near, far = facts(reader.related("Mira")), facts(reader.related("Mira", depth=2))
    assert ("Mira", "lives_in", "Lisbon") in near
    assert far - near >= {("Tomas", "lives_in", "Lisbon")}
    assert not any({"Zeno", "Ghent"} & set(fact) for fact in far)
    assert all(row["claims"] for row in reader.related("Mira", depth=2))
    assert facts(reader.related("me", relation="lives_in")) == {("Me", "lives_in", "Ghent")}
    with pytest.raises(PkmwikiError, match="lives_in"):
        reader.related("Mira", relation="dwells")
