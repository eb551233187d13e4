"""Made-up logs of one sitting in each coding tool: `make test` fails, and `hive.py` is edited."""

import json
import random
import re
import sqlite3
from contextlib import closing

import pytest
from importers.made_up_exports import AT, CHATS, EPOCH, REPLY, SAID, lines, read, turns, write, zipped
from importers.test_fuzz import assert_survives_odd_values

from pkmwiki import Wiki
from pkmwiki.importers.discover import find_exports
from pkmwiki.toolcalls.actions import actions_of

FOLDER, FILE, ERROR, MS = "/home/ada/code/bee-hive", "/home/ada/code/bee-hive/hive.py", "Error: no queen", EPOCH * 1000
RUN = {"command": "make test"}


def text(words):
    return {"type": "text", "text": words}


def use(name, arguments):
    return {"type": "tool_use", "id": name, "name": name, "input": arguments}


CURSOR = lines(
    {"role": "user", "message": {"content": [text(f"<user_query>\n{SAID}\n</user_query>")]}},
    {"role": "assistant", "message": {"content": [use("Shell", RUN), use("StrReplace", {"path": FILE})]}},
    {"role": "assistant", "message": {"content": [text(f"{REPLY}\n\n[REDACTED]")]}},
)
BUBBLES = [
    {"type": 1, "text": SAID, "workspaceUris": [f"file://{FOLDER}"]},
    {
        "type": 2,
        "toolFormerData": {"name": "run_terminal_cmd", "rawArgs": json.dumps(RUN), "status": "completed"}
        | {"result": json.dumps({"output": ERROR, "exitCodeV2": 2})},
    },
    {
        "type": 2,
        "toolFormerData": {"name": "edit_file", "params": json.dumps({"targetFile": FILE}), "status": "completed"},
    },
    {"type": 2, "text": REPLY},
]
TERMINAL = {"kind": "terminal", "commandLine": {"original": "make test"}, "terminalCommandState": {"exitCode": 2}}
SHOWN = [
    {"kind": "toolInvocationSerialized", "toolSpecificData": TERMINAL},
    {"kind": "textEditGroup", "uri": {"path": FILE}},
    {"value": REPLY, "baseUri": {"path": f"{FOLDER}/"}},
]
CALLS = [
    {"id": "1", "name": "run_in_terminal", "arguments": json.dumps(RUN)},
    {"id": "2", "name": "create_file", "arguments": json.dumps({"filePath": FILE})},
]
ROUNDS = {
    "toolCallRounds": [{"toolCalls": CALLS}, {"response": REPLY}],
    "toolCallResults": {"1": {"content": [{"value": ERROR}]}},
}
REQUEST = {"requestId": "r1", "timestamp": MS, "message": {"text": SAID}}
COPILOT = {"sessionId": "s1", "creationDate": MS, "requests": [REQUEST | {"response": SHOWN}]}
COPILOT_CHANGES = lines(
    {"kind": 0, "v": COPILOT | {"requests": []}},
    {"kind": 2, "k": ["requests"], "v": [{"message": {"text": "I own a kayak."}}]},
    {"kind": 2, "k": ["requests"], "v": [REQUEST], "i": 0},
    {"kind": 1, "k": ["inputState", "inputText"], "v": "A long draft that was never sent. " * 9},
    {"kind": 2, "k": ["requests", 0, "response"], "v": SHOWN},
    {"kind": 1, "k": ["requests", 0, "result"], "v": {"metadata": ROUNDS}},
)
COPILOT_EVENTS = lines(
    {"type": "session.start", "data": {"sessionId": "s1", "startTime": AT, "context": {"cwd": FOLDER}}},
    {"type": "user.message", "data": {"content": SAID}},
    {"type": "assistant.message", "data": {"toolRequests": [call | {"toolCallId": call["id"]} for call in CALLS]}},
    {
        "type": "tool.execution_complete",
        "data": {"toolCallId": "1", "success": True, "result": {"content": "<shellId: 0 completed with exit code 2>"}},
    },
    {"type": "tool.execution_complete", "data": {"toolCallId": "2", "success": True}},
    {"type": "assistant.message", "data": {"content": REPLY}},
)
OPENCODE = {
    "info": {"id": "s1", "directory": FOLDER, "time": {"created": MS}},
    "messages": [
        {
            "info": {"id": "m1", "sessionID": "s1", "role": "user", "time": {"created": MS}},
            "parts": [text(SAID), text("I called the Read tool.") | {"synthetic": True}],
        },
        {
            "info": {"id": "m2", "sessionID": "s1", "role": "assistant", "time": {"created": MS + 1000}},
            "parts": [
                {
                    "type": "tool",
                    "tool": "bash",
                    "state": {"status": "completed", "input": RUN, "metadata": {"exit": 2}},
                },
                {"type": "tool", "tool": "edit", "state": {"status": "completed", "input": {"filePath": FILE}}},
                text(REPLY),
            ],
        },
    ],
}
FAILED = {"status": "completed", "input": RUN, "content": [text(ERROR)], "metadata": {"exit": 2}}
OPENCODE_2 = {
    "info": {"id": "s1", "location": {"directory": FOLDER}, "time": {"created": MS}},
    "messages": [
        {"id": "m1", "type": "user", "time": {"created": MS}, "text": f'"{SAID}"'},
        {"id": "m2", "type": "synthetic", "text": "I called the Read tool."},
        {
            "id": "m3",
            "type": "assistant",
            "content": [
                {"type": "tool", "name": "shell", "state": FAILED},
                {"type": "tool", "name": "edit", "state": {"status": "completed", "input": {"path": FILE}}},
                text(REPLY),
            ],
        },
        {"id": "m4", "type": "idle"},
    ],
}
CLINE = {
    "sessionId": "s1",
    "messages": [
        {"role": "user", "ts": MS, "content": [text(f'<user_input mode="act">{SAID}</user_input>')]},
        {"role": "user", "content": [text("[SYSTEM] I want you to go on.")], "metadata": {"userRunSpan": 0}},
        {
            "role": "assistant",
            "content": [use("run_commands", {"commands": ["make test"]}), use("editor", {"path": FILE})],
        },
        {
            "role": "user",
            "content": [
                {"type": "tool_result", "tool_use_id": "run_commands", "content": [{"error": ERROR, "success": False}]},
                {"type": "tool_result", "tool_use_id": "editor", "content": json.dumps({"success": True})},
            ],
        },
        {"role": "assistant", "content": [text(REPLY)]},
    ],
}
DETAILS = text(f"<environment_details>\n# Current Working Directory ({FOLDER}) Files\nhive.py\n</environment_details>")
CLINE_TASK = [
    {"role": "user", "content": [text(f"<task>\n{SAID}\n</task>"), DETAILS]},
    {"role": "assistant", "content": "<execute_command>\n<command>make test</command>\n</execute_command>"},
    {
        "role": "user",
        "content": [text("[execute_command for 'make test'] Result:"), text(f"{ERROR} <task>I fish.</task>"), DETAILS],
    },
    {"role": "assistant", "content": "<write_to_file><path>hive.py</path><content>x</content></write_to_file>"},
    {"role": "user", "content": [text("[write_to_file for 'hive.py'] Result:"), text("Saved.")]},
    {"role": "assistant", "content": f"<attempt_completion><result>{REPLY}</result></attempt_completion>"},
]
AIDER = (
    f"\n# aider chat started at 2026-03-14 09:12:00\n\n> Git working dir: {FOLDER}  \n\n#### /test make test  \n"
    f"> Running the tests\n{ERROR}  \n\n#### /add hive.py  \n\n#### /ask {SAID}  \n\n#### I am a heading\n\n{REPLY}\n\n"
    "> Applied edit to hive.py  \n\n# aider chat started at 2026-03-15 09:00:00\n\n> Aider v1  \n"
)
CURSOR_LOG = ".cursor/projects/home-ada-code-bee-hive/agent-transcripts/s1/s1.jsonl"
VS_CODE = ".config/Code/User/workspaceStorage/ab12/"
STORAGE = ".local/share/opencode/storage/"
# The files of each log, from the home folder.
LOGS = {
    "copilot-chat saved": {f"{VS_CODE}chatSessions/s1.json": COPILOT},
    "copilot-chat changes": {
        f"{VS_CODE}chatSessions/s1.jsonl": COPILOT_CHANGES,
        f"{VS_CODE}workspace.json": {"folder": "vscode-remote://wsl%2Bubuntu/home/ada/code/bee%2Dhive"},
    },
    "copilot-chat events": {".copilot/session-state/s1/events.jsonl": COPILOT_EVENTS},
    "opencode export": {"Downloads/s1.json": OPENCODE},
    "opencode export 2": {"Downloads/s1.json": OPENCODE_2},
    "opencode storage": {f"{STORAGE}session/p/s1.json": OPENCODE["info"]}
    | {f"{STORAGE}message/s1/{m['info']['id']}.json": m["info"] for m in OPENCODE["messages"]}
    | {f"{STORAGE}part/{m['info']['id']}/{n}.json": p for m in OPENCODE["messages"] for n, p in enumerate(m["parts"])},
    "cline session": {
        ".cline/data/sessions/s1/s1.messages.json": CLINE,
        ".cline/data/sessions/s1/s1.json": {"session_id": "s1", "cwd": FOLDER},
    },
    "cline task": {f".cline/data/tasks/{MS}/api_conversation_history.json": CLINE_TASK},
    "aider": {"Downloads/history.md": AIDER},
}


def assert_is_the_sitting(chats, source):
    [chat] = chats
    assert (chat.source, chat.started_at, chat.folder, chat.project) == (source, AT, FOLDER, "bee-hive")
    assert [words for who, words in turns(chat) if who == "user" and words] == [SAID]
    assert [words for who, words in turns(chat) if who == "assistant" and words][-1].endswith(REPLY)
    done = sorted((action.command, action.failed, action.files) for action in actions_of(chat))
    assert done == [("", False, ("hive.py",)), ("make test", True, ())]


def discovered(home):
    chats, skipped = read(*(found.path for found in find_exports(home)))
    assert not [item for item in skipped if item.unreadable or "not read" in item.cause]
    return chats


@pytest.mark.parametrize("log", LOGS)
def test_a_log_is_discovered_with_its_project_commands_and_edits(made_up_home, log):
    for name, content in LOGS[log].items():
        write(made_up_home / name, content)
    assert_is_the_sitting(discovered(made_up_home), log.split()[0])


@pytest.mark.parametrize(
    "content", [CURSOR, COPILOT, COPILOT_CHANGES, COPILOT_EVENTS, OPENCODE, OPENCODE_2, CLINE, CLINE_TASK], ids=range(8)
)
def test_fields_of_any_type(tmp_path, content):
    assert_survives_odd_values(content, tmp_path / "x", random.Random(7))


def test_a_cursor_transcript_has_no_results_so_no_command_counts_as_having_worked(made_up_home):
    write(made_up_home / CURSOR_LOG, CURSOR)
    [chat] = discovered(made_up_home)
    assert (chat.id, chat.folder, turns(chat)[0], turns(chat)[-1]) == (
        "s1",
        FOLDER,
        ("user", SAID),
        ("assistant", REPLY),
    )
    assert [(action.command, action.files) for action in actions_of(chat)] == [("", ("hive.py",))]


@pytest.mark.parametrize("content", [CURSOR, CLINE, COPILOT_CHANGES, OPENCODE | {"info": {}}], ids=range(4))
def test_a_log_that_names_no_folder_is_placed_by_its_paths(imported, content):
    assert imported(content)[0].project == "bee-hive"


def fill_cursor(database):
    database.execute("CREATE TABLE cursorDiskKV (key TEXT UNIQUE, value BLOB)")
    headers = [{"bubbleId": str(number)} for number in range(len(BUBBLES))]
    rows = {f"bubbleId:s1:{number}": bubble for number, bubble in enumerate(BUBBLES)}
    rows |= {"composerData:s1": {"createdAt": MS, "fullConversationHeadersOnly": headers}, "composerData:s2": None}
    database.executemany(
        "INSERT INTO cursorDiskKV VALUES (?, ?)", [(k, json.dumps(v).encode()) for k, v in rows.items()]
    )


def fill_opencode(database):
    database.execute("CREATE TABLE session AS SELECT 's1' id, ? directory, ? time_created", (FOLDER, MS))
    database.execute("CREATE TABLE message (id, session_id, time_created, data)")
    database.execute("CREATE TABLE part (id, message_id, session_id, data)")
    for message in OPENCODE["messages"]:
        key = message["info"]["id"]
        database.execute("INSERT INTO message VALUES (?, 's1', 0, ?)", (key, json.dumps(message["info"])))
        for number, part in enumerate(message["parts"]):
            database.execute("INSERT INTO part VALUES (?, ?, 's1', ?)", (number, key, json.dumps(part)))


def fill_opencode_2(database):
    database.execute("CREATE TABLE session_v2 AS SELECT 's1' id, ? directory, ? time_created", (FOLDER, MS))
    database.execute("CREATE TABLE session_message (id, session_id, type, seq, data)")
    for number, message in enumerate(OPENCODE_2["messages"]):
        row = (message["id"], message["type"], number, json.dumps(message))
        database.execute("INSERT INTO session_message VALUES (?, 's1', ?, ?, ?)", row)


def fill_upgraded_opencode(database):
    fill_opencode(database)
    database.execute("DELETE FROM part WHERE message_id = 'm2'")  # the chat went on after the upgrade
    fill_opencode_2(database)


@pytest.mark.parametrize(
    ("source", "name", "fill"),
    [
        ("cursor", "Library/Application Support/Cursor/User/globalStorage/state.vscdb", fill_cursor),
        ("opencode", ".local/share/opencode/opencode.db", fill_opencode),
        ("opencode", ".local/share/opencode/opencode.db", fill_opencode_2),
        ("opencode", ".local/share/opencode/opencode.db", fill_upgraded_opencode),
    ],
)
def test_a_database_is_read_while_its_app_writes_and_is_never_written(made_up_home, imported, source, name, fill):
    path = write(made_up_home / name, b"")

    def on_disk():  # the `-shm` file is where SQLite's readers and writers take their locks
        return {file.name: file.name.endswith("-shm") or file.read_bytes() for file in path.parent.iterdir()}

    with closing(sqlite3.connect(path)) as app:
        app.execute("PRAGMA journal_mode = WAL")
        fill(app)
        app.commit()
        app.execute("BEGIN IMMEDIATE")
        for (table,) in app.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            app.execute(f"DELETE FROM {table}")
        before = on_disk()
        assert_is_the_sitting(discovered(made_up_home), source)
        assert on_disk() == before
        app.rollback()
    before = on_disk()
    assert_is_the_sitting(discovered(made_up_home), source)
    assert on_disk() == before == {path.name: path.read_bytes()}
    assert_is_the_sitting(imported(zipped({path.name: path.read_bytes()})), source)


@pytest.mark.parametrize(
    ("variable", "name", "content"),
    [
        ("CLAUDE_CONFIG_DIR", "projects/hive/s1.jsonl", CHATS["claude-code"]),
        ("CODEX_HOME", "sessions/rollout.jsonl", CHATS["codex"]),
        ("GEMINI_CLI_HOME", ".gemini/tmp/hive/chats/s1.json", CHATS["gemini-cli"]),
        ("XDG_CONFIG_HOME", "Code/User/workspaceStorage/ab12/chatSessions/s1.json", COPILOT),
        ("XDG_DATA_HOME", "Letronna/sessions/s1.json", CHATS["letronna"]),
        ("CLINE_DIR", "data/sessions/s1/s1.messages.json", CLINE),
        ("CURSOR_DATA_DIR", "projects/hive/agent-transcripts/s1.jsonl", CURSOR),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isupper() else "",
)
def test_discovery_honours_an_apps_setting(made_up_home, tmp_path, monkeypatch, variable, name, content):
    write(tmp_path / name, content)
    assert discovered(made_up_home) == []
    monkeypatch.setenv(variable, str(tmp_path))
    assert len(discovered(made_up_home)) == 1


@pytest.mark.parametrize("is_relative", [False, True])
def test_discovery_of_a_moved_opencode_database(made_up_home, monkeypatch, is_relative):
    path = write(made_up_home / ".local/share/opencode/work.db", b"")
    with closing(sqlite3.connect(path)) as app:
        fill_opencode_2(app)
        app.commit()
    monkeypatch.setenv("OPENCODE_DB", path.name if is_relative else str(path))
    assert_is_the_sitting(discovered(made_up_home), "opencode")


def test_discovery_of_aider_and_a_moved_lm_studio(made_up_home, tmp_path):
    write(made_up_home / "code/hive/.aider.chat.history.md", AIDER)
    write(made_up_home / ".lmstudio-home-pointer", f"{tmp_path}\n")
    write(tmp_path / "conversations/bees/1.conversation.json", CHATS["lm-studio"])
    assert [(chat.source, chat.project) for chat in discovered(made_up_home)] == [("lm-studio", ""), ("aider", "hive")]


@pytest.mark.parametrize("resave", [lambda log: log.replace("  \n", "\n"), lambda log: log.replace("\n", "\r\n")])
def test_aider_after_an_editor_saved_it(imported, resave):
    log = AIDER.replace(f"#### I am a heading\n\n{REPLY}", f"Well.\n\n#### I am a heading\n\n{REPLY}")
    [chat], [original] = imported(resave(log)), imported(log)
    assert turns(chat) == turns(original)


def test_a_copy_of_aiders_history_is_one_project(imported):
    assert [chat.project for chat in imported(f"{AIDER}\n#### Again.  \n\nDone.\n")] == ["bee-hive"] * 2


@pytest.mark.parametrize("spelling", [r'"\1"', r"\1.0"])
def test_numbers_that_another_tool_wrote_again(imported, spelling):
    assert imported(re.sub(r"(?<=: )(\d)\b", spelling, COPILOT_CHANGES)) == imported(COPILOT_CHANGES)


def test_a_log_that_was_joined_into_an_array(imported):
    assert imported([json.loads(line) for line in CURSOR.splitlines()]) == imported(CURSOR)


def test_a_damaged_row_is_counted(tmp_path):
    with closing(sqlite3.connect(tmp_path / "x")) as app:
        fill_opencode_2(app)
        app.execute("UPDATE session_message SET data = CAST(iif(id = 'm3', '{', data) AS BLOB)")
        app.commit()
    [chat], [skipped] = read(tmp_path / "x")
    assert turns(chat)[0] == ("user", SAID) and "not valid JSON" in skipped.cause


def test_a_reply_that_was_finished_later_counts_as_newer(imported):
    done = {"modelState": {"completedAt": MS + 9000}}
    replied = {"type": "assistant", "time": {"created": MS, "completed": MS + 9000}, "content": [text(REPLY)]}
    for content in (COPILOT | {"requests": [REQUEST | done]}, OPENCODE_2 | {"messages": [replied]}):
        assert imported(content)[0].updated_at == "2026-03-14T09:12:09Z"


def test_a_databases_log_in_an_archive_is_named(tmp_path):
    with closing(sqlite3.connect(tmp_path / "opencode.db")) as app:
        fill_opencode(app)
        app.commit()
    archive = zipped({"opencode.db": (tmp_path / "opencode.db").read_bytes(), "opencode.db-wal": b"rows"})
    [_], [skipped] = read(write(tmp_path / "x", archive))
    assert "newest rows" in skipped.cause


def test_specstory_takes_its_project_from_where_it_lies(imported, tmp_path):
    [chat], [loose] = imported(CHATS["markdown"], "hive/.specstory/history/a.md"), imported(CHATS["markdown"])
    assert (chat.folder, chat.project, chat.id) == ((tmp_path / "hive").as_posix(), "hive", loose.id)


def test_the_logs_make_a_project_page(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    wiki.consolidate(write(tmp_path / "a.json", OPENCODE), write(tmp_path / "b.jsonl", COPILOT_CHANGES))
    [page] = (tmp_path / "wiki/content/entities").rglob("bee-hive.md")
    assert "hive.py" in page.read_text(encoding="utf-8")
