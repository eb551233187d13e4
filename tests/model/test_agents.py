"""An agent that reads in a model's place."""

import json

import pytest

from pkmwiki.actions.models.agents import fetch_unread, submit_claims
from pkmwiki.errors import NotFoundError, RefusedError
from pkmwiki.model import OWNER, Viewer

HOME = "Ich wohne in Gent."


def test_an_agent_fetches_and_submits_through_the_same_gate(wiki):
    wiki.run("consolidate", wiki.export([HOME], ["Hallo!"]))
    first = fetch_unread(wiki.root, OWNER)
    assert HOME in first["text"] and first["unread"] == 2 and "quote" in first["instructions"]
    secret = "ghp_" + "a1B2" * 9
    claims = [{"quote": HOME, "text": HOME}, {"quote": HOME, "text": f"Ich wohne in {secret}."}]
    result = submit_claims(wiki.root, OWNER, first["window"], json.dumps(claims))
    assert [(claim["text"], claim["status"]) for claim in result["claims"]] == [(HOME, "current")]
    assert len(result["rejected"]) == 1 and not wiki.holds(secret)
    assert submit_claims(wiki.root, OWNER, first["window"], claims[:1])["already_known"] == 1
    submit_claims(wiki.root, OWNER, fetch_unread(wiki.root, OWNER)["window"], [])
    assert fetch_unread(wiki.root, OWNER) == {"window": None, "unread": 0}
    assert wiki.claims() == {HOME: "current"} and wiki.json("check") == []


def test_an_agent_reaches_no_chat_outside_its_scopes(wiki):
    wiki.run("consolidate", wiki.export([HOME]))
    peer, window = Viewer(frozenset({"peer:sam"})), fetch_unread(wiki.root, OWNER)["window"]
    assert fetch_unread(wiki.root, peer)["window"] is None
    with pytest.raises(NotFoundError):
        submit_claims(wiki.root, peer, window, [{"quote": HOME, "text": HOME}])
    with pytest.raises(RefusedError):
        submit_claims(wiki.root, OWNER, window, "not a list")
    assert wiki.claims() == {}


@pytest.mark.parametrize(("policy", "claims"), [("when-asked", {}), ("ask", {HOME: "proposed"})])
def test_the_save_policy_binds_a_model_too(wiki, server, policy, claims):
    wiki.run("init")
    (wiki.root / "pkmwiki.yaml").write_text(f"format: 1\nimport_policy: {policy}\n")
    server.answer = server.echo
    wiki.run("consolidate", wiki.export([HOME]), *server.flags)
    assert (wiki.claims(), len(server.requests)) == (claims, len(claims))
