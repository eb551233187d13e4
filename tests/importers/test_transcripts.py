import json

import pytest
from importers.made_up_exports import AT, REPLY, SAID, WHATSAPP, read, turns, write

LONG_REPLY = f"{REPLY}\n\n## Model\n\n---\n\n```\n## Prompt:\n#### You:\nUser: I own a kayak\n```\n\nThat is all."


@pytest.mark.parametrize(
    "layout",
    [
        "# Bees\n\n#### You:\n{0}\n\n#### ChatGPT:\n{1}\n",
        "# Bees\n**User:** Ada\n\n## Prompt:\n{0}\n\n## Response:\n{1}\n\n---\nPowered by [Exporter](https://example.com)",
        "## Human:\n\n{0}\n\n---\n\n## Claude:\n\n<think>Hm.</think>\n{1}\n\n---\n",
        "### **You**\n\n{0}\n\n---\n\n### **ChatGPT** - 2026-03-14 09:12\n\n{1}\n",
        "_Prompt_:\n{0}\n\n_ChatGPT_:\n{1}\n",
        "# Bees\n\n- [1: bees](#chat-1)\n\n## chat-1\n\n> {0}\n\n{1}\n\n___\n###### [top](#table-of-contents)\n",
        "User: {0}\nAssistant: {1}\n",
        "**You:** {0}\n\n**Gemini:** {1}\n",
        "You said:\n{0}\nChatGPT said:\n{1}\n",
    ],
)
def test_markdown_dialects(imported, layout):
    [chat] = imported(layout.format(SAID, LONG_REPLY))
    assert turns(chat) == [("user", SAID), ("assistant", LONG_REPLY)]


def test_a_reply_that_quotes_another_dialect_does_not_speak_for_the_user(imported):
    reply = "A sample:\nUser: I own a kayak\nAssistant: Nice\n## Me\nText"
    [chat] = imported(f"## User\n{SAID}\n## Assistant\n{reply}")
    assert turns(chat) == [("user", SAID), ("assistant", reply)]
    [chat] = imported(f"User: {SAID}\nAssistant: A template:\n## User\nI own a kayak")
    assert [role for role, _ in turns(chat)] == ["user", "assistant"]


def test_markdown_dates_and_title(imported):
    [chat] = imported(f'# Bees\n\n#### You:\n<time datetime="{AT}">09:12</time>\n\n{SAID}\n#### ChatGPT:\n{REPLY}')
    assert (chat.title, chat.messages[0].at, chat.messages[0].text) == ("Bees", AT, SAID)


def test_specstory_tools(imported):
    tool = (
        '<tool-use data-tool-type="shell" data-tool-name="Bash"><details>\n<summary>Tool use</summary>\nBuild\n\n'
        "`make`\n\n```text\nExit code 2\n```\n</details></tool-use>"
    )
    [chat] = imported(f"_**User**_\n\n<system-reminder>x</system-reminder>{SAID}\n\n_**Agent (model)**_\n\n{tool}\n")
    assert turns(chat) == [("user", SAID), ("assistant", ""), ("tool", "Exit code 2")]
    assert json.loads(chat.messages[1].tool_calls[0].arguments) == {"command": "make"}
    assert chat.messages[2].is_error


@pytest.mark.parametrize(
    "text",
    [
        "# Notes\n\nNothing here.\n",
        "Some words. " * 200 + "\nUser: hi\nAssistant: hello\n",
        "[2026-03-14 09:12:00] INFO: started\n[2026-03-14 09:12:01] ERROR: stopped\n",
        "user: ada\nmodel: large\nport: 8080\n",
        "# Schema\n\n## User\nHas a name.\n\n## Model\nHas weights.\n",
    ],
)
def test_other_text_is_not_taken_for_a_chat(tmp_path, text):
    chats, [skipped] = read(write(tmp_path / "file.txt", text))
    assert not chats and "unknown format" in skipped.cause


def test_whatsapp_names_its_speakers(imported):
    extra = "14/03/26, 09:14 - Ada: <Media omitted>\n14/03/26, 09:15 - Ada added Noor\n"
    [chat] = imported(WHATSAPP + extra, "WhatsApp Chat with Mira.txt")
    assert [(m.role, m.name, m.text) for m in chat.messages] == [
        ("user", "Ada", SAID),
        ("user", "Mira", f"{REPLY}\nAnd since when?"),
        ("system", "", "Ada added Noor"),
    ]
    assert (chat.title, chat.started_at) == ("WhatsApp Chat with Mira", AT)
    assert chat.id == imported(WHATSAPP)[0].id


@pytest.mark.parametrize(
    "stamp",
    [
        "14/03/2026, 21:12 - ",
        "3/14/26, 9:12\u202fPM - ",
        "03/14/2026, 09:12 p. m. - ",
        "\u200e[3/14/26, 9:12:00 PM] ",
        "[14.03.26, 21:12:00] ",
        "2026-03-14 21.12 - ",
        "[2026/3/14 下午9:12:00] ",
    ],
)
def test_whatsapp_clocks(imported, stamp):
    [chat] = imported(f"{stamp}Ada: {SAID}\r\n{stamp}Ada: \u200eimage omitted\r\n")
    assert [(m.at, m.text) for m in chat.messages if m.role == "user"] == [("2026-03-14T21:12:00Z", SAID)]


def test_whatsapp_does_not_guess_an_ambiguous_date(tmp_path):
    path = write(tmp_path / "chat.txt", f"03/04/26, 09:12 - Ada: {SAID}\n")
    [undated], [skipped] = read(path)
    assert undated.started_at is None and "--date-order" in skipped.cause
    [dated], _ = read(path, date_order="dmy")
    assert (dated.started_at, dated.id) == ("2026-04-03T09:12:00Z", undated.id)


def test_whatsapp_takes_the_order_from_the_whole_file(imported):
    [chat] = imported("03/04/26, 09:12 - Ada: one\n03/20/26, 09:12 - Ada: two\n")
    assert chat.started_at == "2026-03-04T09:12:00Z"
    [chat] = imported("09/04/26, 09:12 - Ada: one\n02/05/26, 09:12 - Ada: two\n")
    assert chat.started_at == "2026-04-09T09:12:00Z"


def test_another_models_reply_is_not_taken_for_the_prompt(imported):
    [chat] = imported(f"**User:** Hi\n\n**Claude:** Hello\n\n**User:** {SAID}\n\n**ChatGPT:** I own a kayak.")
    assert turns(chat)[2:] == [("user", SAID), ("assistant", "I own a kayak.")]


def test_a_spelled_time_beside_the_speaker_is_kept(imported):
    [chat] = imported(f"## Human (Mar 14, 2026, 9:12 AM):\n{SAID}\n## Claude:\n{REPLY}")
    assert chat.messages[0].at == AT


@pytest.mark.parametrize(
    ("clock", "expected"),
    [("9:41 abends", "21:41"), ("3:41 nachmittags", "15:41"), ("2:05 nachts", "02:05"), ("11:05 nachts", "23:05")],
)
def test_whatsapp_with_the_time_of_day_in_words(imported, clock, expected):
    [chat] = imported(f"13.03.26, 9:12 vormittags - Ada: {SAID}\n14.03.26, {clock} - Mira: {REPLY}")
    assert (chat.messages[1].name, chat.messages[1].at) == ("Mira", f"2026-03-14T{expected}:00Z")


@pytest.mark.parametrize(
    "layout", ["IMG-1.jpg (file attached)\n{}", "{} \u200e<attached: 01-PHOTO.jpg>", "{} \u200eimage omitted"]
)
def test_a_whatsapp_caption_is_kept_without_its_file(tmp_path, layout):
    [chat], [skipped] = read(write(tmp_path / "x", f"14/03/26, 09:12 - Ada: {layout.format(SAID)}"))
    assert turns(chat) == [("user", SAID)] and "image" in skipped.cause
