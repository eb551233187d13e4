"""Which model is asked, and how a command is run. The commands are stand-ins that only record their arguments."""

import json
import os
import sys

import pytest

HOME = "Ich wohne in Gent."
ANSWER = {"claims": [{"quote": HOME, "text": HOME}]}


@pytest.fixture
def stand_in(tmp_path):
    if os.name == "nt":
        pytest.skip("the stand-in is a script with a #! line")

    def make(name, output, status=0):
        path, log = tmp_path / name, tmp_path / "call.json"
        path.write_text(
            f"#!{sys.executable}\nimport json, os, sys\n"
            f"json.dump([sys.argv[1:], sys.stdin.read(), os.getcwd()], open({str(log)!r}, 'w'))\n"
            f"print({output if isinstance(output, str) else json.dumps(output)!r})\nsys.exit({status})\n"
        )
        path.chmod(0o755)
        return path, log

    return make


@pytest.mark.parametrize(
    ("name", "given", "output", "expected"),
    [
        (
            "claude",
            "-p",
            {"is_error": False, "structured_output": ANSWER},
            ["--tools  --strict-mcp-config", "--no-session-p"],
        ),
        ("claude", "", {"is_error": False, "result": f"```json\n{json.dumps(ANSWER)}\n```"}, ["-p --model m"]),
        (
            "codex",
            "exec",
            ANSWER,
            ["exec --model m", "features.shell_tool=false", "--sandbox read-only", "--ephemeral"],
        ),
        ("llm", "", ANSWER, ["--model m --no-log"]),
        ("my-wrapper", "--fast", ANSWER, ["--fast"]),
    ],
)
def test_a_command_gets_the_prompt_on_stdin_and_no_tools(wiki, stand_in, name, given, output, expected):
    program, log = stand_in(name, output)
    flags = ["--extractor", "model", "--model-command", f"{program} {given}", "--model", "m", "--yes"]
    wiki.run("consolidate", wiki.export([HOME]), *flags)
    arguments, prompt, folder = json.loads(log.read_text())
    assert all(part in " ".join(arguments) for part in expected) and "Gent" not in " ".join(arguments)
    assert HOME in prompt and not os.path.exists(folder)
    assert wiki.claims() == {HOME: "current"}


@pytest.fixture
def agent(tmp_path):
    """A stand-in that records its environment, and renews its login as Codex does."""
    if os.name == "nt":
        pytest.skip("the stand-in is a script with a #! line")

    def make(name, output):
        path, log = tmp_path / name, tmp_path / "seen.json"
        path.write_text(
            f"#!{sys.executable}\nimport json, os, sys\nhome = os.environ.get('CODEX_HOME')\n"
            "if home: open(home + '/auth.json', 'a').write(' renewed')\n"
            "switches = {name: value for name, value in os.environ.items() if name.startswith('CLAUDE_CODE_DIS')}\n"
            f"json.dump([sys.argv[1:], switches, home and os.listdir(home)], open({str(log)!r}, 'w'))\n"
            f"print({json.dumps(output)!r})\n"
        )
        path.chmod(0o755)
        return ["--extractor", "model", "--model-command", path, "--yes", "--no-leads"], log

    return make


def test_codex_gets_its_login_but_no_global_instructions_or_sub_agents(wiki, agent, made_up_home, monkeypatch):
    monkeypatch.delenv("CODEX_HOME", raising=False)
    (made_up_home / ".codex").mkdir()
    (made_up_home / ".codex/AGENTS.md").write_text("Always answer in verse.")
    (made_up_home / ".codex/auth.json").write_text("made-up login")
    flags, log = agent("codex", ANSWER)
    wiki.run("consolidate", wiki.export([HOME]), *flags)
    arguments, _, home = json.loads(log.read_text())
    assert home == ["auth.json"] and "agents.enabled=false" in arguments
    assert (made_up_home / ".codex/auth.json").read_text().startswith("made-up login renewed")


def test_claude_loads_none_of_the_users_context_and_its_count_is_believed(wiki, agent, monkeypatch):
    monkeypatch.delenv("CODEX_HOME", raising=False)
    usage = {"input_tokens": 10, "cache_read_input_tokens": 90_000, "output_tokens": 7}
    flags, log = agent("claude", {"structured_output": ANSWER, "usage": usage})
    report = wiki.json("consolidate", wiki.export([HOME]), *flags)["model"]
    arguments, switches, _ = json.loads(log.read_text())
    assert switches["CLAUDE_CODE_DISABLE_CLAUDE_MDS"] == switches["CLAUDE_CODE_DISABLE_AUTO_MEMORY"] == "1"
    assert "--system-prompt" in arguments and report["tokens_sent"] >= 90_010


def test_the_estimate_and_the_cap_count_what_codex_adds(wiki, stand_in):
    program, log = stand_in("codex", ANSWER)
    flags = ["consolidate", wiki.export([HOME]), "--extractor", "model"]
    bare = wiki.json(*flags, "--dry-run")["model"]["tokens_estimated"]
    flags += ["--model-command", program]
    assert wiki.json(*flags, "--dry-run")["model"]["tokens_estimated"] > bare + 4000
    assert wiki.json(*flags, "--max-tokens", bare + 100)["model"]["capped"] and not log.exists()


def test_a_failing_command_is_reported_in_its_own_words(wiki, stand_in):
    program, _ = stand_in("claude", {"is_error": True, "result": "Not logged in"}, status=1)
    flags = ["--extractor", "model", "--model-command", program, "--yes"]
    assert "Not logged in" in wiki.run("consolidate", wiki.export([HOME]), *flags, status=1).stderr


def test_a_run_that_may_cost_money_needs_a_yes_or_a_cap(wiki, stand_in):
    program, log = stand_in("llm", ANSWER)
    flags = ["--extractor", "model", "--model-command", program]
    refused = wiki.run("consolidate", wiki.export([HOME]), *flags, status=1)
    assert "tokens" in refused.stderr and "--yes" in refused.stderr and not log.exists()
    wiki.run("consolidate", *flags, "--max-tokens", 5000)
    assert wiki.claims() == {HOME: "current"}


def test_the_memory_model_falls_back_to_the_primary(wiki, server, settings, monkeypatch):
    monkeypatch.setenv("MY_KEY", "made-up-key")
    primary = f"models:\n  primary: {{endpoint: '{server.url}', model: big, api_key_env: MY_KEY}}\n"
    settings(primary)
    wiki.run("consolidate", wiki.export([HOME]), "--extractor", "model")
    wiki.run(
        "consolidate", wiki.export([HOME]), "--extractor", "model", "--endpoint", f"{server.url}2", "--model", "other"
    )
    settings(f"{primary}  memory: {{endpoint: '{server.url}', model: small}}\n")
    wiki.run("consolidate", wiki.export([HOME]), "--extractor", "model", "--no-leads")
    wiki.run("consolidate", wiki.export([HOME]))
    asked = [(request["body"]["model"], request["key"]) for request in server.requests]
    assert asked == [("big", "Bearer made-up-key"), ("other", None), ("small", None)]


def test_a_wiki_cannot_name_a_model(wiki, server):
    wiki.run("consolidate", wiki.export([HOME]))
    with (wiki.root / "pkmwiki.yaml").open("a") as file:
        file.write(f"models:\n  memory: {{endpoint: '{server.url}', model: theirs}}\n")
    wiki.run("consolidate", "--extractor", "model", status=1)
    assert not server.requests


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "no model is set"),
        ("models: [a]", "`memory` or `primary`"),
        ("models: {memory: {api_key: abc}}", "in the environment"),
        ("models: {memory: {endpoint: 'ftp://127.0.0.1', model: m}}", "http or https"),
        ("models: {memory: {endpoint: 'http://127.0.0.1/v1'}}", "--model"),
        ("models: {memory: {command: no-such-program-here}}", "was not found"),
        ("models: {memory: {command: x, concurrency: many}}", "whole number"),
    ],
)
def test_a_wrong_setting_is_named_before_anything_is_written(wiki, settings, written, cause):
    settings(written)
    assert cause in wiki.run("consolidate", wiki.export([HOME]), "--extractor", "model", status=1).stderr
    assert not wiki.root.exists()


def test_the_estimate_needs_no_model(wiki):
    assert (
        "Would send 1 request"
        in wiki.run("consolidate", wiki.export([HOME]), "--extractor", "model", "--dry-run").stdout
    )
