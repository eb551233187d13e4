"""What a model may make of the claims that the rules found. Every person here is made up."""

import re

import pytest

BEES, STEP = "I keep bees.", "I like number 2."


def key_of(body, text):
    return re.search(rf"(\w+): {re.escape(text)} \(found here\)", body["messages"][1]["content"])[1]


def reviewing(text, verdict):
    return lambda body: {"claims": [], "reviews": [{"claim": key_of(body, text), "verdict": verdict}]}


def rewording(old, quote, text):
    return lambda body: {"claims": [{"quote": quote, "text": text, "rewords": key_of(body, old)}]}


def only_id(wiki):
    (claim,) = wiki.json("list", "claims")
    return claim["id"]


@pytest.mark.parametrize(
    ("text", "verdict", "before", "after"),
    [
        (BEES, "reject", "current", "proposed"),
        (BEES, "passing", "current", "proposed"),
        (STEP, "keep", "proposed", "current"),
    ],
)
def test_a_verdict_holds_through_a_reset(wiki, server, text, verdict, before, after):
    wiki.run("consolidate", wiki.export([text]))
    assert wiki.claims() == {text: before}
    server.script = [reviewing(text, verdict)]
    wiki.run("consolidate", *server.flags)
    assert wiki.claims() == {text: after}
    wiki.run("reset", "--yes")
    assert (wiki.claims(), wiki.json("check")) == ({text: after}, [])


@pytest.mark.parametrize(
    ("new", "left"), [("I keep bees on the roof.", "I keep bees on the roof."), ("I keep 9 bees.", None)]
)
def test_a_rewording_takes_the_old_claims_place_only_if_it_passes_the_gate(wiki, server, new, left):
    wiki.run("consolidate", wiki.export(["I keep bees on the roof and goats in the yard"]))
    (old,) = (text for text in wiki.claims() if "bees" in text)
    server.script = [rewording(old, "I keep bees on the roof", new)]
    wiki.run("consolidate", *server.flags)
    wiki.run("reset", "--yes")
    assert [text for text in wiki.claims() if "bees" in text] == [left or old]


def test_what_the_owner_said_or_accepted_stays_current(wiki, server):
    wiki.run("consolidate", wiki.export([BEES], [STEP]))
    wiki.run("remember", BEES)
    wiki.run("review", "--accept", next(one["id"] for one in wiki.json("list", "claims") if one["text"] == STEP))
    server.script = [reviewing(BEES, "reject"), reviewing(STEP, "reject")]
    wiki.run("consolidate", *server.flags, "--concurrency", 1)
    assert wiki.claims() == {BEES: "current", STEP: "current"}


def test_what_the_owner_retracted_does_not_come_back_in_other_words(wiki, server):
    wiki.run("consolidate", wiki.export(["I keep bees and goats."]))
    wiki.run("retract", only_id(wiki))
    server.script = [rewording("I keep bees and goats.", "I keep bees and goats", "I keep goats.")]
    wiki.run("consolidate", *server.flags)
    assert wiki.claims() == {"I keep bees and goats.": "retracted"}


def test_a_small_cap_buys_the_chat_in_which_the_user_speaks_of_themselves(wiki, server):
    export = wiki.export(["Explain tides."], ["My sister and I keep bees in my garden."], ["Sort a list in Go."])
    whole = wiki.json("consolidate", export, *server.flags, "--dry-run")["model"]["tokens_estimated"]
    wiki.run("consolidate", export, *server.flags, "--max-tokens", whole // 2)
    assert ["bees" in prompt for prompt in server.prompts] == [True]
