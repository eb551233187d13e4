import sqlite3
from contextlib import closing

from importers.made_up_exports import AT, EPOCH, REPLY, SAID, lines, plain, read, turns, write, zipped


def test_claude_memories_and_projects(imported):
    memories = {
        "conversations_memory": "**Work**\n\nAda keeps bees.\n\n- Likes tea",
        "project_memories": {"p1": "Uses Go."},
    }
    project = {"uuid": "p1", "name": "Hive", "prompt_template": "I prefer metric.", "docs": [{"content": "A manual"}]}
    own, instructions, about_project = imported(zipped({"memories.json": [memories], "projects/p1.json": project}))
    assert turns(own) == [("assistant:memory", "Ada keeps bees."), ("assistant:memory", "Likes tea")]
    assert (own.messages[0].name, own.scope) == ("Claude memory", "user")
    assert turns(instructions) == [("user:instructions", "I prefer metric."), ("user:attachment", "A manual")]
    assert instructions.scope == about_project.scope == "project:Hive"


def test_a_copied_list_of_memories(imported):
    [chat] = imported("Keeps bees.\nLikes tea.\n", "chatgpt-memories.txt")
    assert turns(chat) == [("assistant:memory", "Keeps bees."), ("assistant:memory", "Likes tea.")]


def test_the_users_own_instructions(imported):
    [chat] = imported("# Style\n- I prefer tabs\n  in Go.\n\n```sh\nmake\n```\n", "CLAUDE.md")
    assert turns(chat) == [("user:instructions", "I prefer tabs in Go."), ("user:instructions", "```sh\nmake\n```")]


def test_letronna_files(tmp_path):
    write(tmp_path / "SOUL.md", "I am a helpful owl.")
    write(tmp_path / "USER.md", "Keeps bees,\nsee § 4.\r\n§\r\nLikes tea.\n")
    write(tmp_path / "projects/hive.md", "Uses Go.\n§\nPort 8080.")
    (soul, user, project), _ = read(tmp_path)
    assert turns(soul) == [("system:instructions", "I am a helpful owl.")]
    assert turns(user) == [("assistant:memory", "Keeps bees,\nsee § 4."), ("assistant:memory", "Likes tea.")]
    assert (user.messages[0].name, user.scope, project.scope) == ("Letronna USER.md", "user", "project:hive")


def test_an_edited_memory_file_is_a_new_version(imported):
    assert imported("Likes tea.", "USER.md")[0].id != imported("Likes rum.", "USER.md")[0].id


def test_letronna_notices_and_versions(tmp_path, imported):
    session = plain(SAID, format="letronna-session", version=1)
    session["messages"].append({"role": "user", "content": "I compacted the chat", "notice": True})
    assert turns(imported(session)[0]) == [("user", SAID), ("system", "I compacted the chat")]
    _, [skipped] = read(write(tmp_path / "new", session | {"version": 2}))
    assert skipped.unreadable and "version" in skipped.cause


def test_frona_pages_contacts_and_tools(imported):
    def page(has_more, **message):
        return {"has_more": has_more, "messages": [{"chat_id": "c1", **message}]}

    run = {"name": "shell", "arguments": {"command": "ls"}, "result": "denied", "success": False}
    [chat] = imported(
        lines(
            [{"id": "c1", "title": "Bees", "created_at": AT}],
            page(True, id="2", role="agent", content=REPLY, created_at=EPOCH + 1, tool_calls=[run]),
            page(False, id="1", role="contact", content=SAID, created_at=EPOCH),
        )
    )
    assert (chat.id, chat.title) == ("c1", "Bees")
    assert turns(chat) == [("user:injected", SAID), ("assistant", ""), ("tool", "denied"), ("assistant", REPLY)]
    assert chat.messages[2].is_error


def test_auggy_peer_memory(tmp_path, imported):
    path = tmp_path / "agent" / "memory.db"
    path.parent.mkdir()
    now = EPOCH * 1000
    rows = [
        ("1", "Likes tea.", "p1", now, None, None),
        ("2", "Likes rum.", "p1", now - 9000, "1", None),
        ("3", "Is away.", "p1", now - 9000, None, now - 5000),
        ("4", "Keeps bees.", "p2", now, None, now + 9000),
    ]
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("CREATE TABLE entries (id, content, peer_id, created_at, superseded_by, expires_at)")
        database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", rows)
        database.commit()
        in_use, _ = read(path)
    chats, [skipped] = read(path)
    assert [(chat.scope, turns(chat)) for chat in chats] == [
        ("peer:p1", [("assistant:memory", "Likes tea.")]),
        ("peer:p2", [("assistant:memory", "Keeps bees.")]),
    ]
    assert (chats[0].messages[0].at, skipped.times) == (AT, 2)
    assert list(path.parent.iterdir()) == [path]
    assert chats == in_use == imported(zipped({"memory.db": path.read_bytes()}))


def test_auggy_operator_files(imported):
    assert turns(imported("You are an owl.", "identity.md")[0]) == [("system:instructions", "You are an owl.")]
    assert turns(imported("- I prefer tea", "learned-behaviors.md")[0]) == [("user:instructions", "I prefer tea")]


def test_familiaros(tmp_path, imported):
    [facts] = imported({"facts": [{"kind": "preference", "text": "Likes tea", "createdAt": AT}]}, "renamed.json")
    assert (facts.source, turns(facts), facts.started_at) == ("familiaros", [("assistant:memory", "Likes tea")], AT)
    history = [{"role": "user", "text": SAID, "timestamp": EPOCH * 1000}, {"role": "error", "text": "Offline"}]
    [chat] = imported(history, "openpets-chat-history.json")
    assert (turns(chat), chat.started_at) == ([("user", SAID), ("error", "Offline")], AT)
    assert imported([{"title": "Bees", "messageCount": 2}], "familiaros-chat-conversations.json") == []
    _, [skipped] = read(write(tmp_path / "familiaros-memory.json", {"blob": "x"}))
    assert skipped.unreadable and "not laid out as expected" in skipped.cause
