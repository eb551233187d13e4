"""`enrich` at a made-up terminal. Every service that it may look for is the scripted server."""

import os

import pytest
from click.testing import CliRunner

from pkmwiki.cli import enrich, main
from pkmwiki.llm import offers

HOME, BEES = "Ich wohne in Gent und ich bin nicht oft zu Hause.", "Ich züchte Bienen."


@pytest.fixture(autouse=True)
def services(server, monkeypatch, tmp_path):
    monkeypatch.setattr(offers, "OLLAMA", server.url)
    monkeypatch.setattr(offers, "LM_STUDIO", f"{server.url}/studio")
    monkeypatch.setattr(offers, "SERVICES", {"MADE_UP_KEY": ("Hosted", f"{server.url}/hosted")})
    monkeypatch.delenv("OLLAMA_HOST", raising=False)
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    server.answer, server.models, server.listed = server.echo, {}, {}

    def list_models(handler):
        server.listed[handler.path] = handler.headers["Authorization"]
        names = ",".join(f'{{"id": "{name}"}}' for name in server.models.get(handler.path, ()))
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write(f'{{"data": [{names}]}}'.encode())

    monkeypatch.setattr(server.RequestHandlerClass, "do_GET", list_models, raising=False)


@pytest.fixture
def typed(wiki, monkeypatch):
    monkeypatch.setattr(enrich, "is_at_terminal", lambda: True)
    wiki.run("consolidate", wiki.export([HOME], [BEES]))

    def run(*lines, flags=(), status=0):
        arguments = ["--wiki", str(wiki.root), "enrich", *flags]
        result = CliRunner().invoke(main, arguments, input="\n".join([*lines, ""]), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def test_it_offers_what_the_user_has_and_sends_no_key_to_find_out(typed, server, monkeypatch, tmp_path):
    server.models = {"/v1/models": ["small", "big:cloud", "nomic-embed-text"], "/v1/studio/models": ["other"]}
    for name in ("MADE_UP_KEY", "PKMWIKI_API_KEY"):
        monkeypatch.setenv(name, "made-up-key")
    (tmp_path / "bin" / ("codex.exe" if os.name == "nt" else "codex")).touch(0o755)
    output = typed("1", "n", "0", status=1)
    assert [line.strip() for line in output.splitlines()[1:6]] == [
        "1. small (Ollama, on this machine): free",
        "2. big:cloud (Ollama, in its cloud): uses your plan or account",
        "3. other (LM Studio, on this machine): free",
        "4. Codex: uses your plan or account",
        "5. Hosted, with $MADE_UP_KEY: billed by the token",
    ]
    assert "2 requests" in output and not server.requests
    assert server.listed == {"/v1/models": None, "/v1/studio/models": None}


def test_a_saved_choice_keeps_the_other_settings_and_holds_no_key(
    typed, wiki, server, settings, made_up_home, monkeypatch
):
    settings("# Mine\nencoder: 'off'\nmodels:\n  primary:\n    command: my-model  # slow\n    timeout: 77\n")
    monkeypatch.setenv("MADE_UP_KEY", "made-up-key")
    server.models = {"/v1/hosted/models": ["mini"]}
    assert "Its models: mini" in typed("1", "mini", "y", "", flags=["--choose"])
    assert set(wiki.claims()) == {HOME, BEES}
    saved = (made_up_home / ".config/pkmwiki/settings.yaml").read_text()
    assert all(part in saved for part in ("# Mine", "encoder: 'off'", "# slow", "my-model", "MADE_UP_KEY"))
    assert "made-up-key" not in saved
    server.requests.clear()
    wiki.run("ask", "Bienen")
    assert [(sent["key"], sent["body"]["model"]) for sent in server.requests] == [("Bearer made-up-key", "mini")]


def test_the_cap_holds_and_the_next_run_goes_on_with_the_saved_model(typed, wiki, server):
    server.models = {"/v1/models": ["small"]}
    estimate = wiki.json("consolidate", "--extractor", "model", "--dry-run")["model"]["tokens_estimated"]
    assert f"{estimate:,} tokens" in typed("1", "y", str(estimate * 3 // 4))
    assert len(wiki.claims()) == 1
    assert "Which one" not in typed("")
    assert len(wiki.claims()) == 2


def test_with_nothing_to_offer_it_says_what_would_do(typed):
    assert "start Ollama" in typed(status=1)


def test_without_a_terminal_it_looks_for_nothing_and_needs_a_named_model(wiki, server):
    assert "`pkmwiki enrich`" in wiki.run("consolidate", wiki.export([HOME])).stdout
    assert "no model is set" in wiki.run("enrich", "--yes", status=1).stderr
    wiki.run("enrich", *server.flags[2:])
    assert wiki.claims() == {HOME: "current"} and not server.listed


@pytest.mark.parametrize("spelling", ["127.0.0.1:{}", ":{}", "0.0.0.0:{}", "http://127.0.0.1:{}/"])
def test_ollamas_own_variable_is_followed(server, monkeypatch, spelling):
    monkeypatch.setattr(offers, "OLLAMA", "http://127.0.0.1:0/v1")
    monkeypatch.setenv("OLLAMA_HOST", spelling.format(server.server_port))
    assert offers._ollama_address() == server.url
