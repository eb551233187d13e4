"""Mocks of the ways in which particular services depart from OpenAI's API, and the guards of the HTTP client."""

import gzip
import json

import pytest

from pkmwiki import web

HOME, BEES = "Ich wohne in Gent.", "Ich züchte Bienen."


def test_a_service_that_takes_no_response_format_gets_the_schema_in_words(wiki, server):
    def anthropic(body):
        if "maxItems" in json.dumps(body.get("response_format")):
            return 400, {"error": {"message": "For 'array' type, property 'maxItems' is not supported"}}, {}
        if "response_format" in body:
            return 400, {"error": {"message": "response_format.type: Input should be 'json_schema'"}}, {}
        return server.echo(body)

    server.answer = anthropic
    wiki.run("consolidate", wiki.export([HOME], [BEES]), *server.flags, "--no-leads")
    assert set(wiki.claims()) == {HOME, BEES}
    assert '"additionalProperties":false' in server.requests[-1]["body"]["messages"][0]["content"]


def counting(server, answer, **usage):
    return 200, server.completion(answer) | {"usage": usage}, {}


@pytest.mark.parametrize("read", [150, 1024, 1026])
def test_a_prompt_that_was_cut_silently_is_halved(wiki, server, read):
    def ollama(body):
        if len(server.echo(body)["claims"]) > 1:
            return counting(server, {"claims": []}, prompt_tokens=read)
        return counting(server, server.echo(body), prompt_tokens=len(json.dumps(body["messages"])) // 4)

    server.answer = ollama
    report = wiki.json("consolidate", wiki.export([HOME, BEES]), *server.flags, "--no-leads")
    assert (set(wiki.claims()), report["model"]["unread"]) == ({HOME, BEES}, 0)


def test_a_cut_prompt_that_cannot_be_halved_stays_unread_and_says_why(wiki, server):
    server.answer = counting(server, {"claims": []}, prompt_tokens=150)
    report = wiki.json("consolidate", wiki.export([HOME]), *server.flags, "--no-leads")["model"]
    assert report["unread"] == 1 and "read only 150 tokens" in report["errors"]["too-long"]


def test_cached_tokens_that_are_counted_apart_are_no_cut(wiki, server):
    cached = {"cached_tokens": 5000}
    server.answer = lambda body: counting(server, server.echo(body), prompt_tokens=20, prompt_tokens_details=cached)
    wiki.run("consolidate", wiki.export([HOME]), *server.flags, "--no-leads")
    assert wiki.claims() == {HOME: "current"}


@pytest.mark.parametrize(
    ("error", "shown", "requests"),
    [
        ("Unexpected endpoint or method. (POST /chat/completions)", "check the endpoint's path", 1),
        ({"message": "Model is unloaded."}, "Model is unloaded.", 2),
        ({"message": "Top up first", "code": 402}, "out of credit", 1),
    ],
)
def test_an_error_inside_a_200_is_shown(wiki, server, error, shown, requests):
    server.answer = 200, {"error": error}, {}
    result = wiki.run("consolidate", wiki.export([HOME]), *server.flags, "--retries", 1, status=1)
    assert shown in result.stderr and len(server.requests) == requests


def test_an_overflow_inside_a_200_halves_the_window(wiki, server):
    server.script, server.answer = [(200, {"error": "Context size has been exceeded."}, {})], server.echo
    wiki.run("consolidate", wiki.export([HOME, BEES]), *server.flags, "--no-leads", "--retries", 0)
    assert set(wiki.claims()) == {HOME, BEES}


def post(server, **options):
    return web.fetch(server.url, {}, **{"body": b"{}", "seconds": 30, "limit": 1000, "direct": True} | options)


def test_a_response_is_cut_at_the_limit_even_if_compressed(server):
    server.answer = 200, gzip.compress(b"a" * 5_000_000), {"Content-Encoding": "gzip"}
    response = post(server)
    assert response.is_cut and response.data == b"a" * 1000


def test_a_proxy_is_used_only_where_it_may_be(server, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", server.url.removesuffix("/v1"))
    post(server)
    post(server, direct=False)
    assert [request["path"] for request in server.requests] == ["/v1", server.url]


def test_an_unusable_proxy_is_named_without_its_password(server, monkeypatch):
    monkeypatch.setenv("http_proxy", f"gopher://me:hunter2@127.0.0.1:{server.server_port}")
    with pytest.raises(web.WebError, match="proxy") as raised:
        post(server, direct=False)
    assert "hunter2" not in str(raised.value) and not server.requests
