import json

import pytest
from importers.made_up_exports import (
    AT,
    CHATS,
    EPOCH,
    GEMINI_HEADER,
    REPLY,
    SAID,
    UNDATED,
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

from pkmwiki.model import ToolCall

DIALOGUE = [("user", SAID), ("assistant", REPLY)]


@pytest.mark.parametrize("source", CHATS)
def test_each_format_is_recognised_by_content(imported, source):
    [chat] = imported(CHATS[source])
    assert (chat.source, turns(chat)) == (source, DIALOGUE)
    assert chat.started_at == (None if source in UNDATED else AT)
    assert chat.id and len({message.id for message in chat.messages} - {""}) == 2


def test_every_public_sample_is_read(shared):
    for path in sorted((shared / "samples").glob("*/*")):
        chats, skipped = read(path)
        assert {chat.source for chat in chats} == {path.parent.name.replace("openai-messages", "plain")}, path
        assert not any(item.unreadable for item in skipped), path


@pytest.mark.parametrize("current", ["canoe", None, "dangling"])
def test_chatgpt_keeps_only_the_live_branch(imported, current):
    nodes = (
        {"root": {"parent": None, "message": None}}
        | node("canoe", "root", "user", "I own a canoe", create_time=EPOCH + 9)
        | node("kayak", "root", "user", "I own a kayak", create_time=EPOCH)
    )
    [chat] = imported([chatgpt(nodes=nodes, current_node=current)])
    assert turns(chat) == [("user", "I own a canoe")]


def test_chatgpt_honours_do_not_remember(tmp_path):
    chats, [skipped] = read(write(tmp_path / "x", [chatgpt("a", is_do_not_remember=True), chatgpt("b")]))
    assert [chat.id for chat in chats] == ["b"]
    assert "not to be remembered" in skipped.cause and not skipped.unreadable


def test_chatgpt_tells_the_user_from_the_machinery(imported):
    profile = {"content_type": "user_editable_context", "user_profile": "The user says:\n```I am a beekeeper.```"}
    snapshot = {"content_type": "model_editable_context", "model_set_context": "1. [2025-05-01]. Likes tea."}
    voice = [{"content_type": "image_asset_pointer"}, {"content_type": "audio_transcription", "text": SAID}]
    cited = 'Ask \ue200entity\ue202["people","Mira",0]\ue201【3†source】. \ue200cite\ue202turn0\ue201'
    nodes = (
        node("1", None, "user", content=profile, metadata={"is_visually_hidden_from_conversation": True})
        | node("2", "1", "assistant", content=snapshot)
        | node("3", "2", "user", "hidden", metadata={"is_visually_hidden_from_conversation": True})
        | node("4", "3", "user", content={"content_type": "multimodal_text", "parts": voice})
        | node("5", "4", "assistant", "Keeps bees.", recipient="bio")
        | node("6", "5", "assistant", "1/0", recipient="python")
        | node("7", "6", "tool", "error", metadata={"aggregate_result": {"status": "failed_with_in_kernel_exception"}})
        | node("8", "7", "assistant", cited)
    )
    [chat] = imported([chatgpt(nodes=nodes)])
    assert turns(chat) == [
        ("user:instructions", "I am a beekeeper."),
        ("assistant:memory", "Likes tea."),
        ("user", SAID),
        ("assistant:memory", "Keeps bees."),
        ("assistant", ""),
        ("tool", "error"),
        ("assistant", "Ask Mira."),
    ]
    assert (chat.messages[1].at, chat.messages[1].name) == ("2025-05-01T00:00:00Z", "ChatGPT memory")
    assert chat.messages[4].tool_calls == (ToolCall("6", "python", "1/0"),)
    assert (chat.messages[5].tool_call_id, chat.messages[5].is_error) == ("6", True)
    assert chat.started_at is None, "an old memory does not date the chat"


def test_claude_ai_keeps_only_the_live_branch(imported):
    root = "00000000-0000-4000-8000-000000000000"
    kayak = {"uuid": "1", "parent_message_uuid": root, "sender": "human", "text": "kayak", "created_at": EPOCH}
    canoe = {"uuid": "2", "parent_message_uuid": root, "sender": "human", "text": "canoe", "created_at": EPOCH + 5}
    reply = {"uuid": "3", "parent_message_uuid": "1", "sender": "assistant", "text": "Nice", "created_at": EPOCH + 1}
    assert turns(imported([claude_ai(kayak, reply, canoe)])[0]) == [("user", "canoe")]
    assert turns(imported(claude_ai(kayak, canoe, current_leaf_message_uuid="1"))[0]) == [("user", "kayak")]


def test_claude_ai_attachments_and_tools(imported):
    blocks = [
        {"type": "tool_use", "name": "search", "input": {"q": "bees"}},
        {"type": "tool_result", "name": "search", "content": [{"type": "text", "text": "found"}]},
        {"type": "text", "text": REPLY},
    ]
    [chat] = imported(
        claude_ai(
            {"uuid": "u", "sender": "human", "text": SAID, "attachments": [{"extracted_content": "I am Mira."}]},
            {"uuid": "a", "sender": "assistant", "text": "unsupported block", "content": blocks},
        )
    )
    assert turns(chat) == [
        DIALOGUE[0],
        ("user:attachment", "I am Mira."),
        ("assistant", ""),
        ("tool", "found"),
        DIALOGUE[1],
    ]
    assert chat.messages[3].tool_call_id == chat.messages[2].tool_calls[0].id != ""


def test_claude_code_keeps_machine_text_out_of_the_users_mouth(imported):
    call = {"type": "tool_use", "id": "t1", "name": "Bash", "input": {"command": "cat notes"}}
    result = {"type": "tool_result", "tool_use_id": "t1", "content": "I prefer tabs", "is_error": True}
    [chat] = imported(
        lines(
            {"type": "summary", "summary": "Hive notes", "leafUuid": "2"},
            {"type": "summary", "summary": "Another session", "leafUuid": "elsewhere"},
            claude_code("1", None, "user", f"<system-reminder>I like Vim</system-reminder>{SAID}"),
            claude_code("2", "1", "assistant", "", message={"id": "r", "content": [{"type": "text", "text": "Wait."}]}),
            claude_code("3", "2", "assistant", "", message={"id": "r", "content": [call]}),
            claude_code("4", "3", "user", [result]),
            claude_code("5", None, "user", "I need a list of files", isSidechain=True),
            claude_code("6", None, "system", None, logicalParentUuid="4"),
            claude_code("7", "6", "user", "Summary so far", isCompactSummary=True),
            claude_code("8", "7", "user", "<command-name>/plan</command-name><command-args>swarms</command-args>"),
            claude_code("9", "8", "user", "[Request interrupted by user]"),
        )
    )
    assert turns(chat) == [
        ("user", SAID),
        ("assistant", "Wait."),
        ("tool", "I prefer tabs"),
        ("user:injected", "I need a list of files"),
        ("user:injected", "Summary so far"),
        ("user", "swarms"),
        ("user:injected", "/plan"),
    ]
    assert (chat.id, chat.title, chat.project) == ("s1", "Hive notes", "hive")
    assert chat.messages[1].tool_calls == (ToolCall("t1", "Bash", '{"command": "cat notes"}'),)
    assert chat.messages[2][4:8] == ("Bash", (), "t1", True)


def test_claude_code_drops_a_rewound_prompt_but_not_a_hook_fork(imported):
    [chat] = imported(
        lines(
            claude_code("1", None, "user", "hello"),
            claude_code("2", "1", "assistant", "hi"),
            claude_code("hook", "1", "progress", None),
            claude_code("3", "hook", "assistant", "go on"),
            claude_code("4", "3", "user", "I own a kayak"),
            claude_code("5", "4", "assistant", "A kayak!"),
            claude_code("6", "3", "user", "I own a canoe"),
        )
    )
    assert [message.text for message in chat.messages] == ["hello", "hi", "go on", "I own a canoe"]


def test_claude_code_sidechain_files_do_not_replace_their_session(tmp_path):
    write(tmp_path / "hive/s1.jsonl", CHATS["claude-code"])
    write(tmp_path / "hive/s1/subagents/agent-a.jsonl", lines(claude_code("x", None, "user", "go", isSidechain=True)))
    write(tmp_path / "hive/s1/subagents/agent-a.meta.json", {"agentType": "search"})
    write(tmp_path / "hive/s1/tool-results/t1.txt", "User: hi\nAssistant: hello")
    write(tmp_path / "hive/0a1b2c3d-0000-4000-8000-000000000000.jsonl", "")
    write(tmp_path / "hive/summaries.jsonl", lines({"type": "summary", "summary": "Old", "leafUuid": "z"}))
    chats, skipped = read(tmp_path)
    assert [chat.id for chat in chats] == ["s1", "s1-agent-x"]
    assert not any(item.unreadable for item in skipped)


def test_claude_code_files_replayed_records_under_their_own_session(imported):
    old, new = imported(CHATS["claude-code"] + lines(claude_code("n", "a", "user", "Three.", sessionId="s2")))
    assert (old.id, turns(old), new.id, turns(new)) == ("s1", DIALOGUE, "s2", [("user", "Three.")])


def test_codex_tools_and_injected_text(imported):
    [chat] = imported(
        CHATS["codex"]
        + lines(
            codex("response_item", type="message", role="user", content="<environment_context>I use zsh"),
            codex("response_item", type="function_call", name="shell", arguments="{}", call_id="t1"),
            codex("response_item", type="function_call_output", call_id="t1", output="Exit code: 1\nno"),
            codex("event_msg", type="user_message", message="yes"),
            codex("event_msg", type="user_message", message="yes"),
            codex("event_msg", type="thread_rolled_back", num_turns=1),
        )
    )
    assert turns(chat) == [*DIALOGUE, ("assistant", ""), ("tool", "Exit code: 1\nno"), ("user", "yes")]
    assert chat.messages[3].is_error and chat.project == "hive"


def test_codex_without_envelopes(imported):
    header = {"id": "s1", "timestamp": AT, "instructions": None}
    said = {"type": "message", "role": "user", "content": [{"type": "input_text", "text": SAID}]}
    [chat] = imported(lines(header, {"record_type": "state"}, said))
    assert (chat.id, chat.source, turns(chat)) == ("s1", "codex", DIALOGUE[:1])


def test_gemini_cli_replays_its_log(imported):
    run = {"id": "t", "name": "shell", "status": "success"}
    wrapped = "<untrusted_context>\nOutput: Exit Code: 2\n</untrusted_context>\n<hook_context>A tip.</hook_context>"
    run["result"] = [{"functionResponse": {"response": {"output": wrapped}}}]
    [chat] = imported(
        lines(
            GEMINI_HEADER,
            {"id": "1", "type": "user", "content": f"{SAID}\n--- Content from referenced files ---\nI am Mira."},
            {"id": "2", "type": "gemini", "content": "draft"},
            {"id": "2", "type": "gemini", "content": REPLY, "toolCalls": [run]},
            {"id": "3", "type": "user", "content": "I own a kayak"},
            {"id": "4", "type": "gemini", "content": "A kayak!"},
            {"$rewindTo": "3"},
            {"$set": {"summary": "Bees"}},
        )
    )
    assert turns(chat) == [DIALOGUE[0], ("user:attachment", "I am Mira."), DIALOGUE[1], ("tool", "Exit Code: 2")]
    assert chat.messages[3].is_error and chat.title == "Bees"


def test_takeout_in_another_language_is_grouped_by_pauses(imported):
    def entry(text, seconds):
        reply = [{"html": "<p>a &amp; b</p>"}]
        return {"header": "Gemini-Apps", "title": f"Prompt: {text}", "time": EPOCH + seconds, "safeHtmlItem": reply}

    first, second = imported([entry("drei", 9000), entry("zwei", 60), entry("eins", 0)])
    assert [message.text for message in first.messages] == ["eins", "a & b", "zwei", "a & b"]
    assert second.messages[0].text == "drei"


def test_takeout_as_html(imported):
    [chat] = imported(
        '<html><div class="outer-cell"><p>Gemini Apps<br></p><div class="content-cell a">'
        f"Prompted&nbsp;{SAID}<br>Mar 14, 2026, 10:12:00\u202fAM CET<br><p>{REPLY}</p></div>"
        '<div class="content-cell b">Products: Gemini Apps</div></div></html>'
    )
    assert (turns(chat), chat.started_at) == (DIALOGUE, AT)


def test_other_google_activity_is_not_a_chat(tmp_path):
    chats, [skipped] = read(write(tmp_path / "MyActivity.json", [{"header": "Maps", "title": "Gemini", "time": AT}]))
    assert not chats and skipped.unreadable


def test_llm_rows_are_grouped_and_sorted(imported):
    [row] = CHATS["llm"]
    later = row | {"id": "r2", "prompt": "Three.", "datetime_utc": "2026-03-14T10:00:00"}
    first, other = imported([later, row | {"conversation_id": "c2"}, row])
    assert ([m.text for m in first.messages], other.id) == ([SAID, REPLY, "Three.", REPLY], "c2")


def test_sharegpt_tool_calls(imported):
    call = {"from": "function_call", "value": json.dumps({"name": "count", "arguments": {"of": "hives"}})}
    [chat] = imported([{"conversations": [call, {"from": "observation", "value": "3"}]}])
    assert chat.messages[0].tool_calls == (ToolCall(chat.messages[1].tool_call_id, "count", '{"of": "hives"}'),)


MESSAGES = plain()["messages"]


@pytest.mark.parametrize(
    "content",
    [
        plain(),
        [plain()],
        MESSAGES,
        [MESSAGES],
        lines(*MESSAGES),
        {"version": 2, "conversations": [plain()], "more": {"a": []}},
        {"meta": {"a": 1}, "conversations": [plain()]},
        json.dumps(plain(), indent=2),
        {"messages": [{"role": "User", "content": [{"type": "text", "text": SAID}]}, MESSAGES[1]]},
    ],
)
def test_shapes_of_the_plain_format(imported, content):
    assert [turns(chat) for chat in imported(content)] == [DIALOGUE]


def test_plain_tools_and_names(imported):
    call = {"id": "t1", "type": "function", "function": {"name": "bash", "arguments": '{"command": "make"}'}}
    messages = [
        {"id": 1, "role": "user", "name": "Mira", "content": SAID},
        {"id": 1, "role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "t1", "content": "", "is_error": True},
        {"role": "assistant", "function_call": {"name": "count", "arguments": "{}"}},
        {"role": "function", "name": "count", "content": {"hives": 3}},
    ]
    user, caller, failure, legacy, answer = imported({"messages": messages})[0].messages
    assert (user.id, user.name, caller.id) == ("1", "Mira", "1-2")
    assert caller.tool_calls == (ToolCall("t1", "bash", '{"command": "make"}'),)
    assert (failure.tool_call_id, failure.is_error) == ("t1", True)
    assert (answer.text, answer.tool_call_id) == ('{"hives": 3}', legacy.tool_calls[0].id) and answer.tool_call_id


def test_unknown_content_is_counted(tmp_path):
    odd = {
        "messages": [*MESSAGES, {"role": "narrator", "content": "x"}, {"role": "user", "content": [{"type": "ink"}]}]
    }
    chats, skipped = read(write(tmp_path / "x", lines(odd, {"other": 1}, 7, {"messages": []})))
    assert len(chats) == 1
    assert {(item.cause, item.times, item.unreadable) for item in skipped} == {
        ("message of an unknown kind (narrator)", 1, False),
        ("content of an unknown kind (ink)", 1, False),
        ("record of an unknown kind", 2, False),
        ("blank conversation", 1, False),
    }


@pytest.mark.parametrize(
    ("opening", "fields"), [((SAID, "A long reply. " * 20), {}), ((SAID,), {"created_at": AT})], ids=["long", "dated"]
)
def test_derived_ids_hold_while_a_chat_grows(imported, opening, fields):
    [before], [after] = imported(plain(*opening, **fields)), imported(plain(*opening, "ok", "ok", "ok", **fields))
    assert (before.id, before.messages) == (after.id, after.messages[: len(opening)])
    assert len({message.id for message in after.messages}) == len(after.messages)


def test_derived_ids_hold_when_a_file_is_saved_again(imported):
    [before], [after] = imported(plain("Malmö is\nnear")), imported(plain("Malmo\u0308\xa0is \r\nnear"))
    assert (before.id, before.messages[0].id) == (after.id, after.messages[0].id)


def test_words_under_an_unknown_key_are_counted(tmp_path):
    _, [skipped] = read(write(tmp_path / "x", {"messages": [*MESSAGES, {"role": "user", "body": SAID}]}))
    assert skipped.cause == "message without content"


def test_chats_that_open_alike_stay_apart(imported):
    [one], [other] = imported(plain("hi", "Hello!", "I own a kayak")), imported(plain("hi", "Hello!", "I own a canoe"))
    assert one.id != other.id
    one, other = imported([plain("hi", "kayak", created_at=AT), plain("hi", "canoe", created_at=AT)])
    assert one.id != other.id
