"""What a service can do wrong, and what a run does about it. The chats are in German, which only a model reads."""

import json
import threading

import pytest

HOME, BEES, CAR = "Ich wohne in Gent.", "Ich züchte Bienen.", "Ich habe kein Auto."


def error(status, message, code=None, **headers):
    return status, {"error": {"message": message, "type": "error", "code": code}}, headers


def test_the_request_is_a_strict_chat_completion(wiki, server, monkeypatch):
    monkeypatch.setenv("PKMWIKI_API_KEY", "made-up-key")
    secret = "ghp_" + "a1B2" * 9
    wiki.run("consolidate", wiki.export([f"Mein Token ist {secret}"]), *server.flags)
    (request,) = server.requests
    body, form = request["body"], request["body"]["response_format"]
    assert (request["path"], request["key"]) == ("/v1/chat/completions", "Bearer made-up-key")
    assert (body["model"], form["type"], form["json_schema"]["strict"]) == ("stand-in", "json_schema", True)
    assert "[masked]" in server.prompts[0] and secret not in json.dumps(body)
    assert "lives_in" in body["messages"][0]["content"]
    assert not wiki.holds("made-up-key")

    def objects(schema):
        inner = [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]
        return [schema] * (schema["type"] == "object") + [found for part in inner for found in objects(part)]

    for schema in objects(form["json_schema"]["schema"]):
        assert (schema["required"], schema["additionalProperties"]) == (list(schema["properties"]), False)


def test_openais_key_goes_to_no_other_host(wiki, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
    wiki.run("consolidate", wiki.export([HOME]), *server.flags)
    assert server.requests[0]["key"] is None


@pytest.mark.parametrize(
    "fault",
    [
        error(429, "Rate limit reached", "rate_limit_exceeded", **{"Retry-After": "0.01"}),
        error(429, "Slow down", **{"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}),
        error(429, "Slow down", **{"Retry-After": "soon"}),
        error(500, "The server had an error"),
        error(503, "Loading model"),
        (502, b"<html>Bad gateway</html>", {}),
        (200, b"<html>Sign in</html>", {}),
        (200, {"choices": []}, {}),
        None,
    ],
)
def test_a_passing_fault_is_retried(wiki, server, fault):
    server.script, server.answer = [fault, fault], server.echo
    report = wiki.json("consolidate", wiki.export([HOME]), *server.flags)
    assert (len(server.requests), report["model"]["failed"], wiki.claims()) == (3, {}, {HOME: "current"})


def test_a_timeout_is_retried(wiki, server):
    retried = threading.Event()
    server.script = [lambda _: retried.wait(30) and None, lambda body: retried.set() or server.echo(body)]
    wiki.run("consolidate", wiki.export([HOME]), *server.flags, "--timeout", 1)
    assert wiki.claims() == {HOME: "current"}


@pytest.mark.parametrize(
    ("fault", "hint"),
    [
        (error(401, "Incorrect API key provided: made-up-key\x1b[2J"), "PKMWIKI_API_KEY"),
        (error(429, "You exceeded your current quota", "insufficient_quota"), "out of credit"),
        ((404, {"error": "model 'stand-in' not found"}, {}), "model's name"),
        ((307, b"", {"Location": "/elsewhere"}), "redirect"),
        ((302, b"", {"Location": "/elsewhere"}), "redirect"),
        (error(429, "Come back tomorrow", **{"Retry-After": "86400"}), "Come back tomorrow"),
    ],
)
def test_a_lasting_fault_stops_the_run_and_the_next_one_resumes(wiki, server, monkeypatch, fault, hint):
    monkeypatch.setenv("PKMWIKI_API_KEY", "made-up-key")
    server.script, server.answer = [server.echo], fault
    export = wiki.export([HOME], [BEES], ["I am allergic to peanuts."])
    stopped = wiki.run("consolidate", export, *server.flags, "--concurrency", 1, status=1)
    assert hint in stopped.stderr and "made-up-key" not in stopped.output and "\x1b" not in stopped.output
    assert len(server.requests) == 2
    assert wiki.claims() == {HOME: "current", "I am allergic to peanuts.": "current"}
    server.answer = server.echo
    wiki.run("consolidate", *server.flags, "--no-leads")
    assert len(server.requests) == 4 and wiki.claims()[BEES] == "current"


def test_a_server_that_is_down_leaves_the_offline_claims(wiki, server):
    server.shutdown()
    server.server_close()
    result = wiki.run("consolidate", wiki.export(["I am allergic to peanuts."]), *server.flags, status=1)
    assert "unreachable" in result.stderr and wiki.claims() == {"I am allergic to peanuts.": "current"}


def test_a_service_that_always_fails_is_given_up_on(wiki, server):
    server.answer = error(500, "broken")
    export = wiki.export(*[[f"Ich habe {count} Bienen."] for count in range(12)])
    report = wiki.json("consolidate", export, *server.flags, "--retries", 0, "--concurrency", 1, status=1)
    assert (len(server.requests), report["model"]["unread"]) == (5, 12)


def test_chats_that_always_fail_do_not_block_the_rest(wiki, server):
    server.answer = lambda body: (
        error(500, "broken") if "Chat:\n[user]\nIch habe" in str(body["messages"][1]["content"]) else server.echo(body)
    )
    export = wiki.export(*[[f"Ich habe {count} Bienen."] for count in range(6)], [HOME], [BEES])
    wiki.run("consolidate", export, *server.flags, "--retries", 0, "--concurrency", 1, "--no-leads")
    assert set(wiki.claims()) == {HOME, BEES}


def test_refusals_and_prose_are_counted_and_asked_again_next_time(wiki, server):
    server.script = [
        (200, server.completion(None, refusal="I can't help with that."), {}),
        (200, server.completion("", "content_filter"), {}),
        "Sure! The user lives somewhere.",
        '{"claims": [{"quote": "Ich ha',
    ]
    server.answer = server.echo
    export = wiki.export([HOME], [BEES], [CAR], ["Ich habe Zeit."], ["Ich bin Imker."])
    report = wiki.json("consolidate", export, *server.flags, "--concurrency", 1, "--no-leads")
    assert report["model"]["failed"] == {"refused": 2, "not-json": 1, "cut-off": 1}
    assert wiki.json("consolidate", *server.flags, "--no-leads")["model"]["answered"] == 4
    assert len(wiki.claims()) == 5


def test_the_finished_claims_of_a_cut_off_answer_are_kept(wiki, server):
    text = json.dumps({"claims": [{"quote": HOME, "text": HOME, "entities": []}, {"quote": BEES, "text": BEES}]})
    server.script = [(200, server.completion(text[:-12], "length"), {})]
    wiki.run("consolidate", wiki.export([f"{HOME} {BEES}"]), *server.flags)
    assert wiki.claims() == {HOME: "current"}


@pytest.mark.parametrize(
    "overflow",
    [
        error(400, "This model's maximum context length is 4096 tokens", "context_length_exceeded"),
        (400, {"error": {"code": 400, "message": "too big", "type": "exceed_context_size_error"}}, {}),
        '{"claims": [{"quote": "Ich wo',
    ],
)
def test_a_window_that_overflows_is_halved(wiki, server, overflow):
    server.answer = lambda body: overflow if len(server.echo(body)["claims"]) > 1 else server.echo(body)
    report = wiki.json("consolidate", wiki.export([HOME, BEES, CAR]), *server.flags, "--no-leads")
    assert (set(wiki.claims()), report["model"]["unread"]) == ({HOME, BEES, CAR}, 0)


def test_a_refused_parameter_is_not_sent_again(wiki, server):
    server.script = [
        error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        error(400, "Unsupported value: 'temperature' does not support 0 with this model."),
        error(400, "This response_format type is unavailable now"),
    ]
    server.answer = lambda body: f"<think>{{hm}}</think>```json\n{json.dumps(server.echo(body))}\n```"
    wiki.run("consolidate", wiki.export([HOME], [BEES]), *server.flags, "--concurrency", 1)
    last = server.requests[-1]["body"]
    assert set(last) == {"model", "messages", "max_completion_tokens", "response_format"}
    assert (len(server.requests), last["response_format"], len(wiki.claims())) == (5, {"type": "json_object"}, 2)


def test_an_answer_of_any_shape_is_survived(wiki, server):
    odd = [
        None,
        7,
        "text",
        [],
        {"text": ["x"], "quote": {}},
        {"text": "\ud800\x1b", "quote": "."},
        {"text": ".", "quote": "."},
    ]
    good = {"quote": HOME, "text": HOME, "kind": 3, "entities": odd, "relations": odd, "replaces": odd}
    server.answer = {"claims": [*odd, good], "playbooks": [*odd, {"quote": HOME, "steps": odd}]}
    wiki.run("consolidate", wiki.export([HOME]), *server.flags)
    assert wiki.claims() == {HOME: "current"} and wiki.json("check") == []


def test_requests_run_side_by_side(wiki, server):
    together = threading.Barrier(3, timeout=30)
    server.answer = lambda body: (together.wait(), server.echo(body))[1]
    wiki.run("consolidate", wiki.export([HOME], [BEES], [CAR]), *server.flags, "--no-leads", "--retries", 0)
    assert len(wiki.claims()) == 3


def test_the_estimate_comes_first_and_the_cap_holds(wiki, server):
    server.answer = server.echo
    export = wiki.export([HOME], [BEES], [CAR])
    estimate = wiki.json("consolidate", export, *server.flags, "--dry-run")["model"]["tokens_estimated"]
    assert not server.requests and not wiki.files("content/ledger")
    cap = estimate * 5 // 6
    capped = wiki.run("consolidate", export, *server.flags, "--max-tokens", cap, "--json")
    report = json.loads(capped.stdout)["model"]
    assert f"{estimate:,} tokens" in capped.stderr
    assert (len(server.requests), report["unread"]) == (2, 1) and report["tokens_sent"] <= cap
    wiki.run("consolidate", *server.flags, "--no-leads")
    assert (len(server.requests), len(wiki.claims())) == (3, 3)


def test_the_wiki_is_not_locked_while_a_model_thinks(wiki, server):
    from pkmwiki import Wiki

    server.answer = lambda body: Wiki(wiki.root).remember("I keep goats.") and server.echo(body)
    wiki.run("consolidate", wiki.export([HOME]), *server.flags, "--timeout", 20, "--retries", 0)
    assert wiki.claims() == {HOME: "current", "I keep goats.": "current"}


def test_a_cap_that_no_request_fits_says_so(wiki, server):
    assert "Raise --max-tokens" in wiki.run("consolidate", wiki.export([HOME]), *server.flags, "--max-tokens", 9).stdout
    assert not server.requests


def test_batch_results_may_be_utf_16_but_must_be_results(wiki, server):
    export, out, results = wiki.export([HOME]), wiki.folder / "out.jsonl", wiki.folder / "results.jsonl"
    wiki.run("consolidate", export, "--batch-out", out, "--model", "big")
    assert "no batch results" in wiki.run("consolidate", "--batch-in", export, status=1).stderr
    row = json.loads(out.read_text())
    result = {"custom_id": row["custom_id"], "response": {"body": server.completion(server.echo(row["body"]))}}
    results.write_text(json.dumps(result), encoding="utf-16")
    wiki.run("consolidate", "--batch-in", results)
    assert wiki.claims() == {HOME: "current"}
