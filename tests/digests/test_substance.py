"""Findings and topic pages show the substance of a chat. All chats are made up."""

import pytest

from pkmwiki.digests.digest import digest_of
from pkmwiki.model import Conversation, Message
from pkmwiki.topics.overview import best_findings, digest_line

FILLER = "Clay shrinks as it dries, and thick walls dry more slowly than thin ones do. " * 6
ERROR = "kilnctl: command not found"


def talk(*texts, title="A chat", topics=()):
    messages = tuple(Message(f"m{n}", ("user", "assistant")[n % 2], text) for n, text in enumerate(texts))
    made = Conversation(title, "plain", title, "2026-03-01T10:00:00Z", messages=messages, topics=topics)
    return made._replace(digest=digest_of(made))


def passages(*texts):
    return [finding.passage.text for finding in talk(*texts).digest.findings]


def test_the_steps_are_quoted_and_not_the_background_to_them():
    steps = "Follow these steps:\n\n1. Cover the pot with plastic.\n2. Turn it every day."
    background = f"{FILLER}It has two states:\n\n1. Wet clay.\n2. Dry clay."
    steps += "".join(f"\n{n}. {FILLER.strip()}" for n in (3, 4))
    assert passages("How do I dry a pot evenly?", f"{background}\n\n{steps}") == [steps]


def test_code_keeps_what_it_prints():
    told = f"{FILLER}Run this:\n\n```\nshrinkage(120)\n```\n\nIt prints:\n\n```\n105.6\n```"
    assert passages("How much will my pot shrink?", f"{told}\n\nOther clays shrink by other amounts.") == [told]


def test_a_reply_that_was_cut_off_is_quoted_to_its_last_whole_sentence():
    steps = "These are the steps:\n\n" + "\n".join(f"{n}. {FILLER[:231]}".strip() for n in range(1, 5))
    assert passages("How do I dry a pot evenly?", f"{steps}\n5. Then put the po") == [steps]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "Be my pottery tutor, and teach me.",
            "I am your tutor. What do you want to make?\nBowls\nMugs\nPlease select one.",
        ),
        (
            ERROR,
            "That is odd, as the shell has a profile. Run this:\n\n```\necho $PATH\n```\n\nThen paste the output here.",
        ),
        (
            "Read my older notes about glazes.",
            "I have no access to:\n- Notes from earlier chats\n- The files on your own computer",
        ),
        (
            "Keep this part of my essay on glazes.",
            "That was part two. If you have more to add to the essay, just let me know!",
        ),
    ],
)
def test_a_menu_a_probe_or_a_receipt_is_no_finding(question, answer):
    assert passages(question, answer) == []


def test_a_status_note_is_no_fix():
    note = "**Current status**\n\n- The kiln's sensor works\n- The controller is not installed yet"
    assert [finding.kind for finding in talk(ERROR, note).digest.findings] == ["answer"]


def test_a_chinese_finding_starts_after_the_warning_that_it_may_be_dated():
    answer = "以下是几种常用的釉料：\n\n1. 青瓷釉：颜色温润，适合还原焰烧制。\n2. 天目釉：颜色深沉，适合做茶碗。"
    warning = "作为一个AI语言模型，我无法访问实时数据。不过，截至我的知识截止日期，有几种釉料很流行。"
    assert passages("现在最流行的釉料有哪些？", warning + answer) == [answer]


def test_a_definition_or_a_non_answer_does_not_lead_a_topic():
    chats = [
        talk("What is raku?", "Raku is a way of firing in which pots leave the kiln while they glow.", title="Raku"),
        talk("Who made my raku bowl?", "It is hard to say who made a raku bowl without its mark.", title="Raku bowl"),
        talk("How hot do I fire raku?", "Fire it to about 1,000 degrees, and lift it out with tongs.", title="Heat"),
    ]
    assert [chat.title for chat, _ in best_findings(["Raku"], chats)] == ["Heat", "Raku"]


def test_a_topic_leads_with_a_chat_of_its_own():
    own = talk("How hot do I fire raku?", "Fire it to about 1,000 degrees, and lift it out with tongs.", title="A")
    shared = talk("Which clay suits raku?", "Take a coarse clay with much grog, which bears the shock.", title="B")
    for first, second in ((own, shared), (shared, own)):
        chats = [first._replace(topics=("raku",)), second._replace(topics=("raku", "clay"))]
        assert best_findings(["Raku"], chats)[0][0].title == first.title


def test_a_chats_line_shows_why_it_is_under_the_topic():
    why = "For raku, add grog to the clay."
    chat = talk("Why do my pots crack?", f"{FILLER[:231]}{why}", title="Cracks")
    line = digest_line(chat, names=["Raku"])
    assert line.text == why == chat.messages[1].text[line.offset :]
