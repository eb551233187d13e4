"""Search on the way that people and agents really write."""

import re
from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path
from statistics import mean

import pytest
from click.testing import CliRunner
from search.made_up import chat, claim, messages, titles

from pkmwiki import Wiki
from pkmwiki.cli import main


def group_chat():
    """The lines of a WhatsApp export, and for each question the texts that answer it."""
    lines, answers, questions = [], defaultdict(list), {}
    for line in Path(__file__).with_name("group_chat.txt").read_text("utf-8").splitlines():
        if question := re.fullmatch(r"(\d+)\. (.*)", line):
            questions[question[2]] = answers[question[1]]
        elif line[:1].isdigit():
            at = datetime.fromisoformat(line)
        elif line[:1].isalpha():
            said, _, numbers = line.partition(" | ")
            at += timedelta(minutes=1)
            lines.append(f"{at:%d/%m/%Y, %H:%M} - {said}")
            for number in numbers.split():
                answers[number].append(said.partition(": ")[2])
    return lines, questions


def test_recall_on_a_group_chat(tmp_path):
    lines, questions = group_chat()
    (export := tmp_path / "WhatsApp Chat with Crumbs.txt").write_text("\n".join(lines), "utf-8")
    wiki = Wiki(tmp_path / "wiki")
    wiki.consolidate(export)
    found = ({hit["snippet"] for hit in hits} for hits in wiki.search_many(questions, type="message"))
    recall = mean(mean(text in hits for text in texts) for texts, hits in zip(questions.values(), found, strict=True))
    print(f"recall={recall:.2f}")
    assert recall >= 0.8


@pytest.mark.parametrize(
    ("query", "said"),
    [("sister", "my sis is here"), ("university", "since uni")],
)
def test_short_forms_in_a_message_are_found(search, query, said):
    chats = chat("a", said), chat("b", "an interview about a sister at university"), chat("c", "good morning")
    assert set(messages(search(query, *chats))) == {"a0", "b0"}


@pytest.mark.parametrize("query", ["2022", "in 2022", "2022?", "June", "kayak 2022"])
def test_a_bare_year_or_month_is_a_date(search, query):
    chats = chat("old", "I bought a kayak.", day="2022-06-10"), chat("new", "I sold a kayak.", day="2024-01-10")
    assert messages(search(query, *chats))[0] == "old0"


@pytest.mark.parametrize("query", ["2080", "v2022", "2022.1", "may fail"])
def test_other_numbers_and_words_are_not(search, query):
    assert search(query, chat("old", "I bought a kayak.", day="2022-05-10")) == []


def test_the_user_in_a_question_is_not_a_subject(search):
    claims = claim("I live in Ghent."), claim("Mira lives in Lisbon.", "2026-01-01"), claim("The user table is large.")
    assert titles(search("where does the user live", *claims))[0] == "I live in Ghent."
    assert titles(search("user table"))[0] == "The user table is large."


def test_days_in_the_wrong_order_are_wrong_usage():
    assert CliRunner().invoke(main, ["search", "x", "--since", "2026-05-01", "--until", "2026-01-01"]).exit_code == 2


def test_no_commands_summary_is_cut_off():
    assert not [line for line in CliRunner().invoke(main, ["-h"]).stdout.splitlines()[1:] if line.endswith("...")]
