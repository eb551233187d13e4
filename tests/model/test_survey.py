"""Merges and ontology entries that a model proposes. Every person here is made up."""

import re

import pytest

from pkmwiki import Wiki

SAID = [
    "My sister Mira lives in Ghent.",
    "My friend Odalie works at Initech.",
    "My colleague Dally lives in Turku.",
    "I collect stamps.",
    "I collect fossils.",
]


@pytest.fixture
def surveyed(wiki, server):
    def survey(body):
        material = body["messages"][1]["content"]
        if "Pages:" not in material:
            return {"claims": [], "sentences": []}
        keys = {words: key for key, words in re.findall(r"^(\w+): (?:I collect )?(\w+)", material, re.MULTILINE)}
        cited = [keys["stamps"], keys["fossils"]]
        return {
            "merges": [{"page": keys["Dally"], "into": keys["Odalie"]}, {"page": "e1", "into": keys["Mira"]}],
            "properties": [
                {"name": "collects", "cues": ["X collects Y"], "single": False, "claims": cited},
                {"name": "breeds", "cues": ["X breeds Y"], "claims": cited},
            ],
        }

    wiki.run("init")
    for text in SAID:
        wiki.run("remember", text)
    server.answer = survey
    assert wiki.json("consolidate", *server.flags)["rejected"] == {"not-in-cited-claims": 1, "page-not-shown": 1}
    return wiki


def test_a_merge_waits_for_the_owner(surveyed):
    assert {"Dally", "Odalie"} <= {entity["name"] for entity in surveyed.json("list", "entities")}
    assert "Dally and Odalie" in surveyed.run("review").stdout
    assert "merge --json" in surveyed.run("review", "--json").stderr
    (pair,) = surveyed.json("merge")
    Wiki(surveyed.root)._keep_apart(pair["ids"])
    assert surveyed.json("merge") == []


def test_a_proposed_property_is_tried_and_then_written(surveyed):
    path = surveyed.root / "ontology.yaml"
    path.write_text("attributes:  # mine\n    hat_size: {datatype: number}\n")
    assert [one["name"] for one in surveyed.json("ontology", "suggest")] == ["collects"]
    assert [one["applied"] for one in surveyed.json("ontology", "suggest", "--apply")] == [True]
    assert [claim["predicate"] for claim in surveyed.json("list", "claims")].count("collects") == 2
    assert "# mine" in path.read_text() and surveyed.json("ontology", "suggest") == []


def test_a_property_that_would_set_claims_against_each_other_is_not_written(wiki):
    wiki.run(
        "consolidate", wiki.export(["Remember that my boat sail is Dacron.", "Remember that my boat sail is Kevlar."])
    )
    before = wiki.files()
    (result,) = wiki.json("ontology", "suggest", "--apply")
    assert "at odds" in result["cause"]
    assert before[wiki.root / "ontology.yaml"] == (wiki.root / "ontology.yaml").read_bytes()
