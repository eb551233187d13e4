"""`pkmwiki connect` on made-up settings, in a made-up home."""

import json
import os
import sys
import tomllib

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki import Wiki
from pkmwiki.cli import main
from pkmwiki.connect import json_text
from pkmwiki.connect.agents import AGENTS, CLAUDE_DESKTOP, files_of

OWN_SETTINGS = {
    ".claude.json": '{\n  "numStartups": 3,\n  "mcpServers": {\n    "maps": {"env": {"KEY": "made-up-key"}}\n  }\n}',
    ".claude/settings.json": '{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "say é"}]}]}}\n',
    ".codex/config.toml": '# mine\nmodel = "m"  # stays\n\n[mcp_servers.maps]\ncommand = "maps"\n\n[tui]\na = 1\n',
    ".codex/hooks.json": '{\r\n\t"hooks": {\r\n\t\t"Stop": []\r\n\t}\r\n}\r\n',
    ".gemini/settings.json": '// mine\n{\n    "url": "http://a/*b*/", /* kept */\n    "ui": {} // dark\n}\n',
    ".cursor/mcp.json": '\ufeff{"other": 1}',
    ".cursor/hooks.json": '{"version": 1, "hooks": {"sessionStart": [{"command": "./mine.sh"}]}}',
}


@pytest.fixture
def home(made_up_home, monkeypatch):
    monkeypatch.setenv("PATH", "")  # or this machine's agents would be found
    monkeypatch.chdir(made_up_home)
    return made_up_home


def connect(*words):
    return CliRunner().invoke(main, ["connect", *map(str, words)], catch_exceptions=False)


def write(home, files):
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def texts(home, names=OWN_SETTINGS):
    return {name: (home / name).read_bytes().decode() for name in names}


def settings(path):
    text = path.read_text("utf-8-sig")
    return tomllib.loads(text) if path.suffix == ".toml" else json.loads(json_text.without_comments(text))


def test_it_wires_each_agent_that_it_finds(home):
    write(home, OWN_SETTINGS)
    files_of(CLAUDE_DESKTOP).folder.mkdir(parents=True)
    result = connect("--yes", "--json")
    rows = json.loads(result.stdout)
    assert (result.exit_code, {row["agent"] for row in rows}, len(rows)) == (0, set(AGENTS), 8)
    for agent in AGENTS.values():
        files = files_of(agent)
        server = settings(files.mcp)["mcp_servers" if agent.name == "codex" else "mcpServers"]["pkmwiki"]
        assert server["command"] == sys.executable
        assert {str(home / "pkmwiki"), f"agent:{agent.name}"} <= set(server["args"])
        for event in agent.events:
            assert f"hook --agent {agent.name} --wiki" in json.dumps(settings(files.hooks)["hooks"][event][-1])
    assert settings(home / ".gemini/settings.json")["hooks"]["SessionStart"][0]["hooks"][0]["timeout"] == 15_000
    assert "/hooks" in result.stderr and "30 days" in result.stderr and "made-up-key" not in result.output
    assert (home / "pkmwiki" / "pkmwiki.yaml").is_file()


def test_twice_changes_nothing_and_removing_restores_every_byte(home):
    write(home, OWN_SETTINGS)
    rows = json.loads(connect("--yes", "--json").stdout)
    assert texts(home, [row["backup"] for row in rows]) == {
        row["backup"]: OWN_SETTINGS[os.path.relpath(row["path"], home).replace(os.sep, "/")] for row in rows
    }
    connected = texts(home)
    assert all(connected[name] != text for name, text in OWN_SETTINGS.items())
    assert (json.loads(connect("--yes", "--json").stdout), texts(home)) == ([], connected)
    assert connect("--remove", "--yes").exit_code == 0
    assert texts(home) == OWN_SETTINGS
    assert texts(home, [".claude.json.pkmwiki-1.bak"]) == {".claude.json.pkmwiki-1.bak": OWN_SETTINGS[".claude.json"]}


@pytest.mark.parametrize(
    "text",
    [
        "",
        'model = "m"',
        'mcp_servers = { maps = { command = "maps" } }\n',
        'mcp_servers.maps.command = "maps"\nmodel = "m"\n',
        '[mcp_servers.a]\ncommand = "a"\n[tui]\nb = 1\n[mcp_servers.c]\ncommand = "c"\n',
    ],
)
def test_each_way_to_write_toml_tables(home, text):
    write(home, {".codex/config.toml": text})
    assert connect("--yes").exit_code == 0
    assert "mcp" in settings(home / ".codex/config.toml")["mcp_servers"]["pkmwiki"]["args"]
    assert connect("--yes", "--wiki", home / "other").exit_code == 0
    assert str(home / "other") in settings(home / ".codex/config.toml")["mcp_servers"]["pkmwiki"]["args"]
    assert connect("--yes", "--remove").exit_code == 0
    assert settings(home / ".codex/config.toml") == tomllib.loads(text)


def test_nothing_is_written_without_a_yes(home):
    write(home, OWN_SETTINGS)
    before = sorted(home.rglob("*"))
    dry, unasked = connect("--dry-run"), connect()
    assert (dry.exit_code, unasked.exit_code) == (0, 1)
    assert "add the briefing at the start (hooks.SessionStart)" in dry.stdout and "--yes" in unasked.stderr
    assert (sorted(home.rglob("*")), texts(home)) == (before, OWN_SETTINGS)


def test_with_no_agent_it_says_what_to_name(home):
    assert (connect("--yes").exit_code, "claude-code" in connect("--yes").stderr) == (1, True)
    assert connect("emacs").exit_code == 2
    assert connect("--remove", "--yes", "codex").exit_code == 0
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (".claude/settings.json", b'{\n"a": 1,,\n}', "settings.json:2: not valid JSON"),
        (".claude/settings.json", b"[]", "expected a JSON object"),
        (".claude/settings.json", b'{"hooks": {"SessionEnd": {}}}', "expected a list under 'SessionEnd'"),
        (".claude.json", b'{"mcpServers": []}', "under 'mcpServers'"),
        (".codex/config.toml", b"model = ", "not valid TOML"),
        (".codex/hooks.json", b"\xff\xfe{\x00", "not UTF-8"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(home, name, text, cause):
    write(home, OWN_SETTINGS | {name: text})
    result = connect("--yes")
    assert (result.exit_code, result.stderr.count(cause), (home / name).read_bytes()) == (1, 1, text)
    assert str(home / name) in result.stderr
    assert "pkmwiki" in settings(home / ".gemini/settings.json")["mcpServers"]


def test_entries_written_by_hand_stay_and_are_not_doubled(home):
    own = {
        ".claude.json": '{"mcpServers": {"pkmwiki": {"command": "pkmwiki", "args": ["mcp", "--read-only"]}}}',
        ".claude/settings.json": '{"hooks": {"SessionEnd": [{"hooks": [{"command": "pkmwiki hook"}]}]}}',
    }
    write(home, own)
    (row,) = json.loads(connect("--yes", "--json").stdout)
    assert [change["entry"] for change in row["changes"]] == ["hooks.SessionStart", "hooks.PostToolUseFailure"]
    connect("--remove", "--yes")
    assert texts(home, own) == own


def test_what_the_user_adds_to_our_entries_survives(home):
    connect("gemini-cli", "--yes")
    path = home / ".gemini/settings.json"
    edited = settings(path)
    edited["mcpServers"]["pkmwiki"]["args"].append("--read-only")
    edited["hooks"]["SessionEnd"][0]["hooks"].append({"command": "mine"})
    path.write_text(json.dumps(edited))
    connect("--yes", "--wiki", home / "my wiki")
    assert settings(path)["mcpServers"]["pkmwiki"]["args"][-1] == "--read-only"
    assert path.read_text().count("my wiki") == 4
    connect("--yes", "--remove")
    assert settings(path) == {"hooks": {"SessionEnd": [{"hooks": [{"command": "mine"}]}]}}


def test_the_plugin_is_not_doubled(home):
    write(home, {".claude/settings.json": '{"enabledPlugins": {"pkmwiki@pkmwiki": true}}'})
    result = connect("--yes", "--json")
    assert (json.loads(result.stdout), "plugin" in result.stderr) == ([], True)


def test_moved_settings_folders_are_honoured(home, tmp_path, monkeypatch):
    for variable in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    rows = json.loads(connect("claude-code", "codex", "gemini-cli", "--yes", "--json").stdout)
    names = (".claude.json", "settings.json", "config.toml", "hooks.json", ".gemini/settings.json")
    assert [row["path"] for row in rows] == [str(tmp_path / name) for name in names]


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes")
def test_a_link_stays_a_link_and_modes_stay(home):
    write(home, {"dotfiles/gemini.json": "{}"})
    (home / "dotfiles/gemini.json").chmod(0o640)
    link = home / ".gemini/settings.json"
    link.parent.mkdir()
    link.symlink_to(home / "dotfiles/gemini.json")
    (row,) = json.loads(connect("--yes", "--json").stdout)
    assert link.is_symlink() and "hooks" in settings(link)
    assert (link.stat().st_mode & 0o777, os.stat(row["backup"]).st_mode & 0o777) == (0o640, 0o600)


def test_a_yes_imports_the_existing_logs(home):
    turn = {"type": "user", "uuid": "u1", "sessionId": "s1", "message": {"role": "user", "content": "I live in Ghent."}}
    write(home, {".claude/projects/shop/s1.jsonl": json.dumps(turn | {"parentUuid": None}) + "\n"})
    assert "1 log " in connect("--dry-run").stderr and not (home / "pkmwiki").exists()
    assert len(json.loads(connect("--yes", "--json").stdout)) == 2
    assert [claim["text"] for claim in Wiki(home / "pkmwiki").list("claims")] == ["I live in Ghent."]


VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["//", "/*", '"', "é"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc,"), inner),
)


@given(VALUES, VALUES, st.sampled_from([None, 2]), st.sampled_from(["", " // note\n", "/* , */"]))
def test_any_rewritten_text_holds_the_new_value(old, new, indent, comment):
    text = json.dumps({"k": old}, indent=indent, separators=(f"{comment},{comment}", ":"))[:-1] + comment + "}"
    assert json_text.rewritten(text, {"k": old}) == text
    for value in ({"k": new}, {"z": new}, {"k": old, "z": new}, {}):
        assert json.loads(json_text.without_comments(json_text.rewritten(text, value))) == value
