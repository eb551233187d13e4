"""What newer versions of the apps write, and what happens to text that no importer expects. All is made up."""

import json

import pytest
from importers.made_up_exports import (
    AT,
    CHATS,
    EPOCH,
    GEMINI_HEADER,
    REPLY,
    SAID,
    WHATSAPP,
    chatgpt,
    claude_ai,
    claude_code,
    codex,
    lines,
    node,
    plain,
    read,
    turns,
    write,
)

from pkmwiki import Wiki
from pkmwiki.importers import registry
from pkmwiki.toolcalls.actions import actions_of

DIALOGUE = [("user", SAID), ("assistant", REPLY)]
ESSAY = "Bees need a dry hive, enough honey and a young queen to get through the winter. " * 4
MOVED = {"body": [{"words": ESSAY}]}


def causes(tmp_path, content):
    return [item.cause for item in read(write(tmp_path / "x", content))[1]]


@pytest.mark.parametrize(
    "content",
    [
        chatgpt(nodes=node("u", None, "user", SAID) | node("a", "u", "assistant", **MOVED)),
        claude_ai({"sender": "human", "text": SAID}, {"sender": "assistant", "text": "See below.", **MOVED}),
        lines(claude_code("u", None, "user", SAID), claude_code("a", "u", "assistant", "", **MOVED)),
        CHATS["codex"] + lines(codex("response_item", type="message", role="assistant", **MOVED)),
        {"messages": [{"role": "user", "content": SAID}, {"role": "assistant", "content": "", **MOVED}]},
    ],
    ids=range(5),
)
def test_text_in_a_new_field_is_reported(tmp_path, content):
    [cause] = causes(tmp_path, content)
    assert "not read" in cause and "body.words" in cause


MOVES = {
    "in lists": lambda text: [[text]],
    "in short pieces": lambda text: [{"piece": f"{n} {text[n : n + 30]}"} for n in range(0, len(text), 30)],
}


def moved(value, text, move):
    """The records, with `text` taken out of its field and put under a new key beside it."""
    if isinstance(value, list):
        return [moved(item, text, move) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: moved(item, text, move) for key, item in value.items() if item not in (text, [text])}
    return kept if len(kept) == len(value) else kept | {"text": "", "body": move(ESSAY)}


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("source", sorted(CHATS.keys() - {"markdown", "gemini-takeout", "llm"}))
def test_a_prompt_that_moved_is_reported_in_every_format(tmp_path, source, move):
    content = CHATS[source]
    records = map(json.loads, content.splitlines()) if isinstance(content, str) else [content]
    assert any("not read" in cause for cause in causes(tmp_path, lines(*moved(list(records), SAID, MOVES[move]))))


def test_short_prompts_that_moved_are_reported_though_a_reply_quotes_one(tmp_path):
    prompts = [f"How do I get hive number {n} through the winter?" for n in range(6)]
    messages = [{"role": "user", "content": "", "metadata": {"body": prompt}} for prompt in prompts]
    [cause] = causes(tmp_path, {"messages": [*messages, {"role": "assistant", "content": f"You asked: {prompts[5]}"}]})
    assert "metadata.body" in cause


def test_a_new_kind_of_record_is_reported_though_its_field_is_known(tmp_path):
    events = {"session.start": "", "assistant.message": REPLY, "user.prompt": ESSAY}
    [cause] = causes(tmp_path, lines(*({"type": kind, "data": {"content": text}} for kind, text in events.items())))
    assert "data.content" in cause


def test_a_chat_with_text_is_never_called_blank(tmp_path):
    [cause] = causes(tmp_path, claude_ai({"sender": "human", "text": "", "body": SAID}))
    assert "text is not where" in cause
    assert causes(tmp_path, claude_ai({"sender": "human", "text": " "}, name="On bees")) == ["blank conversation"]


def test_text_that_is_left_out_on_purpose_is_no_alarm(tmp_path):
    branches = node("u", None, "user", SAID) | node("old", "u", "assistant", ESSAY) | node("a", "u", "assistant", REPLY)
    assert causes(tmp_path, chatgpt(nodes=branches)) == []
    private = chatgpt(nodes=node("u", None, "user", ESSAY), is_do_not_remember=True)
    assert causes(tmp_path, private) == ["chat marked as not to be remembered"]


def test_no_public_sample_raises_the_alarm(shared):
    _, skipped = read(*(shared / "samples").glob("*/*"))
    assert skipped and not [item for item in skipped if "not read" in item.cause or "not where" in item.cause]


def test_codex_commands_inside_an_exec_call(imported):
    def completed(**item):
        return codex("event_msg", type="item_completed", item=item)

    script_output = 'Script completed\nWall time 1 seconds\nOutput:\n[{"chunk_id":"a"}]\n2 hives'
    log = lines(
        codex("response_item", type="custom_tool_call", call_id="c1", name="exec", input="await tools.run()"),
        completed(type="CommandExecution", id="e1", command=["/bin/sh", "-c", "mk test"], exit_code=127),
        completed(type="FileChange", id="e2", changes={"hive.py": {"type": "update", "unified_diff": "+x"}}),
        codex("response_item", type="custom_tool_call_output", call_id="c1", output=script_output),
        codex("response_item", type="function_call", call_id="c2", name="exec_command", arguments='{"cmd": "mk up"}'),
        completed(type="CommandExecution", id="c2", command=["mk", "up"], exit_code=1),
        codex("response_item", type="function_call_output", call_id="c2", output=""),
    )
    done = [(a.command, a.failed, a.files) for a in actions_of(imported(CHATS["codex"] + log)[0])]
    assert done == [("mk test", True, ()), ("", False, ("hive.py",)), ("mk up", True, ())]
    assert ("tool", "2 hives") in turns(imported(CHATS["codex"] + log)[0])


SUMMARY = "<state_snapshot>I own a kayak.</state_snapshot>"
COMPACTED = [
    {"id": "3", "type": "user", "content": [{"text": SUMMARY}]},
    {"id": "4", "type": "gemini", "content": [{"text": "Got it. Thanks for the additional context!"}]},
    {"id": "5", "type": "gemini", "content": [{"text": REPLY}]},
]


@pytest.mark.parametrize(
    "change", [[{"$set": {"messages": COMPACTED}}], [*COMPACTED, {"$patch": {"removeIds": ["u", "a"]}}]]
)
def test_gemini_cli_compaction_loses_and_doubles_nothing(imported, change):
    again = {"id": "6", "type": "user", "content": f"<hook_context>I fish.</hook_context>{SAID}"}
    [chat] = imported(lines(GEMINI_HEADER, *CHATS["gemini-cli"]["messages"], *change, again, {"$patch": {}}))
    assert turns(chat) == [*DIALOGUE, ("user:injected", SUMMARY), ("user", SAID)]


@pytest.mark.parametrize("is_attached_too", [False, True])
def test_claude_code_prompt_typed_during_a_turn(imported, is_attached_too):
    def queue(operation, **fields):
        return {"type": "queue-operation", "sessionId": "s1", "operation": operation, **fields}

    attached = {
        "type": "attachment",
        "sessionId": "s1",
        "attachment": {"type": "queued_command", "prompt": "Use tabs."},
    }
    log = lines(
        queue("enqueue", content="Never mind."),
        queue("remove"),
        queue("enqueue", content="Use tabs."),
        queue("remove", reason="absorbed_mid_turn"),
        *[attached] * is_attached_too,
    )
    assert turns(imported(CHATS["claude-code"] + log)[0]) == [*DIALOGUE, ("user", "Use tabs.")]


def test_open_webui_reply_in_output(imported):
    output = [
        {"type": kind, "content": [{"type": "output_text", "text": text}]}
        for kind, text in (("reasoning", "Hm."), ("message", REPLY))
    ]
    messages = [{"role": "user", "content": SAID}, {"role": "assistant", "content": "", "output": output}]
    assert turns(imported({"chat": {"messages": messages}})[0]) == DIALOGUE


def test_takeout_keeps_a_canvas_and_counts_a_picture(tmp_path):
    entry = {"header": "Gemini Apps", "time": AT}
    canvas = entry | {"title": "Created Gemini Canvas titled Winter", "subtitles": [{"name": ESSAY}]}
    [chat], [skipped] = read(write(tmp_path / "x", [canvas, entry | {"title": "Prompted", "imageFile": "a.png"}]))
    assert turns(chat) == [("assistant", ESSAY)] and "image" in skipped.cause


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("# 2026-03-14 09:12:00Z", "a.md"),
        ("# Bees (2026-03-14 09:12:00)", "a.md"),
        ("# Bees", "2026-03-14_09-12Z-bees.md"),
        ("# Bees", "bees-2026-03-14T17-12-00+0800.md"),
        ("# Bees\n_Exported on 3/14/2026 at 10:12:00 GMT+1 from Cursor (2.0)_", "a.md"),
    ],
)
def test_a_transcript_is_dated_by_its_title_or_name_and_keeps_its_id(imported, header, name):
    body = f"**User**\n\n{SAID}\n\n**Cursor**\n\n{REPLY}\n"
    [chat] = imported(f"{header}\n\n{body}", name)
    assert (chat.started_at, chat.id) == (AT, imported(body)[0].id)


def test_a_time_as_a_file_name_spells_it(imported):
    assert imported(plain(created_at="2026-03-14T17-12-00+0800"))[0].started_at == AT


LETRONNA = lines(
    {"type": "head", "id": 1, "created": EPOCH},
    {"type": "meta", "title": "Bees", "workspace": "/code/hive", "memory_scope": "project"},
    {"type": "message", "role": "user", "content": SAID},
    {"type": "message", "role": "assistant", "content": "Taken back."},
    {"type": "rewind", "to": 1},
    {"type": "message", "role": "user", "content": "I finished the job.", "notice": True},
)


def test_letronnas_live_chat(imported):
    [chat] = imported(LETRONNA)
    assert (chat.source, chat.title, chat.started_at, chat.scope) == ("letronna", "Bees", AT, "project:hive")
    assert turns(chat) == [("user", SAID), ("system", "I finished the job.")]


def test_a_second_letronna_export_is_the_same_chat(imported):
    [first], [second] = imported(CHATS["letronna"]), imported(CHATS["letronna"] | plain(SAID, REPLY, "Two.", id="c2"))
    assert first.id == second.id != imported(CHATS["letronna"] | plain(SAID, "Lovely."))[0].id


@pytest.mark.parametrize("content", [LETRONNA, CHATS["mistral"]], ids=["letronna", "mistral"])
@pytest.mark.parametrize("is_forgotten", [False, True])
def test_a_chat_that_was_stored_as_plain_is_not_stored_again(tmp_path, monkeypatch, content, is_forgotten):
    wiki, path = Wiki(tmp_path / "wiki"), write(tmp_path / "x", content)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(registry, "_SPECIFIC", ())
        wiki.consolidate(path)
    [stored] = wiki.list("conversations")
    if is_forgotten:
        wiki.forget(f"conversation/plain/{stored['id']}")
    wiki.consolidate(path)
    assert [chat["id"] for chat in wiki.list("conversations")] == ([] if is_forgotten else [stored["id"]])


@pytest.mark.parametrize("slug", ["-home-ada-code-bee-hive", "-srv-apps-old-bee-hive"])
def test_claude_codes_memory_belongs_to_its_project(tmp_path, slug):
    write(tmp_path / slug / "s1.jsonl", lines(claude_code("u", None, "user", SAID, cwd="/srv/apps/old/bee-hive")))
    write(tmp_path / slug / "memory/MEMORY.md", "# Index\n- [Tests](tests.md) — how I run them\n")
    write(tmp_path / slug / "memory/tests.md", "---\nname: Tests\n---\nTests need a queen.\n")
    [notes], _ = read(tmp_path / slug / "memory")
    assert (notes.scope, turns(notes)) == ("project:bee-hive", [("assistant:memory", "Tests need a queen.")])


def test_an_auggy_project_folder(tmp_path):
    for name, content in {"package.json": {"name": "owl"}, "biome.json": {"a": 1}, "identity.md": "An owl."}.items():
        write(tmp_path / name, content)
    [chat], skipped = read(tmp_path)
    assert chat.source == "auggy" and not any(item.unreadable for item in skipped)


@pytest.mark.parametrize("kind", ["user_profile", "habit"])
def test_openpets_memory_of_any_kind(imported, kind):
    [chat] = imported({"entries": [{"kind": kind, "text": "Keeps bees."}]}, "openpets-memory.json")
    assert turns(chat) == [("assistant:memory", "Keeps bees.")]


def test_whatsapp_with_no_break_spaces_and_omitted_images(tmp_path, imported):
    log = WHATSAPP.replace(", 09", ",\xa009").replace(" - ", "\xa0-\xa0").replace(": ", ":\xa0")
    [chat], [skipped] = read(write(tmp_path / "x", f"{log}[14/03/26, 09:14:00] Ada: \u200eimage omitted\n"))
    assert chat == imported(WHATSAPP)[0] and "image" in skipped.cause


def test_an_emoji_saved_as_two_surrogates(tmp_path):
    data = json.dumps(plain("I keep bees \ud83d\udc1d"), ensure_ascii=False).encode("utf-8", "surrogatepass")
    Wiki(tmp_path / "wiki").consolidate(write(tmp_path / "x", data))
    [page] = (tmp_path / "wiki/content/conversations").rglob("*.md")
    assert "I keep bees 🐝" in page.read_text(encoding="utf-8")


def test_bad_bytes_in_utf_8_are_named_and_spoil_nothing_else(tmp_path):
    data = lines(plain(id="a"), plain("x?y", id="b"), plain(id="c")).encode().replace(b"x?y", b"x\xffy")
    chats, [skipped] = read(write(tmp_path / "x", data))
    assert [chat.messages[0].text for chat in chats] == [SAID, "x\ufffdy", SAID]
    assert skipped.unreadable and skipped.cause.startswith("line 2: bytes")


def test_windows_text_whose_first_accent_comes_late(imported):
    assert imported(lines(plain("a" * 600_000), plain()).encode("cp1252"))[1].messages[0].text == SAID
    assert imported("14/03/26, 09:12 - Ada: café".encode("cp1252"))[0].messages[0].text == "café"


def test_mistrals_canvas_is_kept(imported):
    reply, prompt = CHATS["mistral"]
    [chat] = imported([reply | {"canvas": [{"title": "Winter", "content": ESSAY}]}, prompt])
    assert turns(chat) == [*DIALOGUE, ("assistant", ESSAY)]


def test_lm_studios_system_prompt_and_thinking(tmp_path):
    settings = {"fields": [{"key": "llm.prediction.systemPrompt", "value": "Be brief."}]}
    steps = [
        {"style": {"type": "thinking"}, "content": [{"text": ESSAY}]},
        {"content": f"<think>{ESSAY}</think>{REPLY}"},
    ]
    messages = [CHATS["lm-studio"]["messages"][0], {"versions": [{"role": "assistant", "steps": steps}]}]
    [chat], skipped = read(write(tmp_path / "x", {"perChatPredictionConfig": settings, "messages": messages}))
    assert (turns(chat), skipped) == ([("system", "Be brief."), *DIALOGUE], [])
