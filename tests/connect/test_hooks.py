"""The hooks, given each agent's events. The project and its logs are made up."""

import json
import os
import subprocess
import sys
import sysconfig

import pytest
from click.testing import CliRunner
from projects.logs import fails, log, runs, says, user
from support import REPOSITORY

from pkmwiki import Wiki
from pkmwiki.actions.agents import hook_text
from pkmwiki.cli import main
from pkmwiki.connect import hooks
from pkmwiki.connect.agents import Job
from pkmwiki.store import lock

ERROR = 'psycopg.OperationalError: connection failed: connection to server at "127.0.0.1", port 5433 failed'


@pytest.fixture(autouse=True)
def workers(monkeypatch):
    """A busy machine must not make a worker late, and none outlives its test."""
    started, start = [], subprocess.Popen
    monkeypatch.setattr(hooks, "PATIENCE", dict.fromkeys(Job, 120))
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    yield started
    for worker in started:
        worker.wait(120)


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "shop").mkdir()
    return tmp_path / "shop"


@pytest.fixture
def session(tmp_path, shop):
    steps = fails("make test", ERROR), says("The database is not running."), runs("docker start shop-db")
    chat = log(1, user("Run the tests"), *steps, runs("make test", "12 passed"), says("They pass."), folder=shop)
    (tmp_path / "s1.jsonl").write_text(json.dumps(chat))
    return tmp_path / "s1.jsonl"


@pytest.fixture
def wiki(tmp_path, session):
    wiki = Wiki(tmp_path / "wiki")
    wiki.consolidate(session)
    return wiki


@pytest.fixture
def hook(tmp_path, shop):
    def run(agent, name, text=None, **event):
        text = json.dumps({"hook_event_name": name, "cwd": str(shop), **event}) if text is None else text
        result = CliRunner().invoke(main, ["hook", "--agent", agent, "--wiki", str(tmp_path / "wiki")], input=text)
        assert result.exit_code == 0
        return json.loads(result.stdout)

    return run


def told(reply):
    return reply.get("additional_context") or reply["hookSpecificOutput"]["additionalContext"]


def test_one_session_ends_and_the_next_starts_with_its_briefing(hook, session, shop, workers):
    assert hook("codex", "SessionEnd", transcript_path=str(session)) == {}
    assert workers[0].wait(120) == 0
    (shop / "AGENTS.md").write_text("Codex reads this itself.")
    reply = hook("codex", "SessionStart", source="startup")
    assert reply["hookSpecificOutput"]["hookEventName"] == "SessionStart"
    assert "`make test`" in told(reply) and "reads this itself" not in told(reply)
    assert "`make test`" in hook("cursor", "sessionStart", cwd="", workspace_roots=[str(shop)])["additional_context"]
    assert hook("claude-code", "SessionStart", source="resume") == {}
    assert hook("claude-code", "SessionStart", cursor_version="3.0") == {}


def test_an_agent_that_starts_in_the_root_folder_has_its_memory(wiki, hook):
    wiki.remember("I live in Ghent.")
    assert "Ghent" in told(hook("codex", "SessionStart", cwd="/"))
    command = [sys.executable, "-m", "pkmwiki", "mcp", "--wiki", str(wiki.root), "--project", "/"]
    assert subprocess.run(command, input=b"", capture_output=True).returncode == 0


def test_a_long_briefing_is_made_to_fit(wiki, shop, monkeypatch):
    monkeypatch.setattr(hook_text, "MOST_BYTES", 3000)
    (wiki.root / "content/notes").mkdir(exist_ok=True)
    (wiki.root / "content/notes/identity.md").write_text("Отвечай коротко.\n" * 2000, "utf-8")
    reader = Wiki(wiki.root, project=shop)
    assert len(reader.context()["text"].encode()) > 3000
    assert len(reader._briefing().encode()) <= 3000 and reader._briefing().endswith("</pkmwiki-memory>")


def test_a_failed_command_brings_back_its_fix(wiki, hook):
    output = "collecting\n" * 5000 + ERROR.replace("5433", "6001")
    replies = [
        hook("claude-code", "PostToolUseFailure", error=f"Exit code 1\n{output}"),
        hook("codex", "PostToolUse", tool_response=output),
        hook("gemini-cli", "AfterTool", tool_response={"llmContent": f"Output: {output}\nExit Code: 1"}),
        hook("cursor", "postToolUseFailure", error_message=output),
    ]
    assert all("ran `docker start shop-db`" in told(reply) for reply in replies)


def test_it_says_nothing_unless_a_known_fix_matches(wiki, hook):
    assert hook("claude-code", "PostToolUseFailure", error="Exit code 1\nKeyError: 'make test' failed") == {}
    assert hook("claude-code", "PostToolUseFailure", error=ERROR, is_interrupt=True) == {}
    assert hook("gemini-cli", "AfterTool", tool_response={"llmContent": f"Output: {ERROR}"}) == {}
    assert hook("codex", "PostToolUse", tool_response="12 passed") == {}
    assert hook("claude-code", "PostToolUseFailure", error=f"Warning: {ERROR}\nKeyError: 'tide_readings'") == {}


def test_codex_is_not_answered_for_a_command_that_only_prints_an_error(wiki, hook, tmp_path):
    items = [{"type": "CommandExecution", "id": f"exec-{code}", "exit_code": code} for code in (0, 2)]
    rollout = tmp_path / "rollout.jsonl"
    rollout.write_text("\n".join(json.dumps({"payload": {"item": item}}) for item in [{}, *items]))
    event = {"transcript_path": str(rollout), "tool_response": ERROR}
    assert hook("codex", "PostToolUse", tool_use_id="exec-0", **event) == {}
    assert "docker start" in told(hook("codex", "PostToolUse", tool_use_id="exec-2", **event))


def test_a_briefing_that_the_agent_escaped_is_not_stored_as_the_users_words(wiki, shop, session):
    briefing = Wiki(wiki.root, project=shop)._briefing().replace("<", "&lt;").replace(">", "&gt;")
    session.write_text(json.dumps(log(2, user(f"<hook_context>{briefing}</hook_context>\n\nTidy up"), says("Done."))))
    wiki.consolidate(session)
    (page,) = ((wiki.root / chat["path"]).read_text() for chat in wiki.list("conversations") if chat["id"] == "s2")
    assert "make test" in briefing and "make test" not in page and "Tidy up" in page


@pytest.mark.parametrize("text", ["", "not JSON", "[]", "{}", '{"hook_event_name": "AfterTool", "tool_response": 1}'])
def test_a_bad_event_gets_empty_json(hook, text):
    assert hook("gemini-cli", "", text) == {}


def test_a_missing_or_broken_wiki_fails_no_agent(hook, tmp_path):
    assert hook("gemini-cli", "SessionStart") == {} and not (tmp_path / "wiki").exists()
    (tmp_path / "wiki").write_text("a file")
    assert hook("gemini-cli", "SessionStart") == {}


def test_a_locked_wiki_is_not_waited_for(wiki, hook, monkeypatch):
    monkeypatch.setattr(hooks, "PATIENCE", dict.fromkeys(Job, 0.5))
    with lock.writing(wiki.root):
        assert hook("claude-code", "SessionStart") == {}


def test_a_failed_import_shows_in_status_until_the_log_is_read(wiki, hook, session, workers):
    whole = session.read_text()
    session.write_bytes(b"\x00\x01 not a log")
    hook("claude-code", "SessionEnd", transcript_path=str(session))
    workers[0].wait(120)
    assert [failed["log"] for failed in wiki.status()["failed_imports"]] == [str(session)]
    assert "A background import failed" in CliRunner().invoke(main, ["status", "--wiki", str(wiki.root)]).stdout
    wiki.consolidate(session)
    assert len(wiki.status()["failed_imports"]) == 1
    session.write_text(whole)
    wiki.consolidate(session)
    assert wiki.status()["failed_imports"] == []


def test_an_import_that_is_stopped_shows_too(wiki, session, monkeypatch):
    def stopped(*_):
        assert wiki.status()["failed_imports"] == []  # it is still at work
        raise KeyboardInterrupt

    monkeypatch.setattr(Wiki, "consolidate", stopped)
    with pytest.raises(KeyboardInterrupt):
        wiki._import_unattended(session)
    assert [failed["cause"] for failed in wiki.status()["failed_imports"]] == ["it was stopped before it finished"]


@pytest.mark.skipif(os.name == "nt", reason="needs sh")
def test_the_plugin_has_the_hooks_that_connect_adds_and_they_run(wiki, shop, made_up_home):
    CliRunner().invoke(main, ["connect", "claude-code", "--yes", "--wiki", str(wiki.root)])
    paths = REPOSITORY / "hooks/hooks.json", made_up_home / ".claude/settings.json"
    plugin, connected = (json.loads(path.read_text())["hooks"] for path in paths)
    environment = os.environ | {"PATH": sysconfig.get_path("scripts"), "PKMWIKI_DIR": str(wiki.root)}
    event = json.dumps({"hook_event_name": "SessionStart", "cwd": str(shop)}).encode()
    for events in (plugin, connected):
        (command,) = {entries[0]["hooks"][0].pop("command") for entries in events.values()}
        process = subprocess.Popen(command, shell=True, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert "`make test`" in told(json.loads(process.communicate(event)[0]))
    assert plugin == connected
    listed = json.loads((REPOSITORY / ".claude-plugin/marketplace.json").read_text())["plugins"][0]
    assert json.loads((REPOSITORY / listed["source"] / ".claude-plugin/plugin.json").read_text())["name"] == "pkmwiki"
