"""What is held back as doubtful, and what then becomes of it. Everyone here is made up."""

import pytest
from extracting import claims, texts
from support import chat, take

from pkmwiki import Wiki
from pkmwiki.model import Message, ToolCall

CODE = "Run this:\n```\nmake\n```"
ESSAY = "Here we go.\n" + "The [tide](https://example.com) turns twice a day on this coast. " * 12 + "I own a trawler."


def doubts(*turns):
    return {claim.text: claim.evidence[0].doubt for claim in claims(*turns)}


@pytest.mark.parametrize(
    ("turns", "text", "doubt"),
    [
        (["I really like number 2"], "I like number 2.", "unclear"),
        (["ugh they put it up to 55. worth haggling?"], "They put it up to 55.", "unclear"),
        (["I'm writing a book called"], "I'm writing a book called.", "unclear"),
        (["I bought these shoes in Ghent"], "I bought these shoes in Ghent.", "unclear"),
        (["im 9 and I have a hamster"], "I have a hamster.", "guest"),
        (
            ["Describe my dream life", "You wake early.", "I live in a lighthouse"],
            "I live in a lighthouse.",
            "imagined",
        ),
        (["You are a banker and I am a potential customer."], "I am a potential customer.", "imagined"),
        ([ESSAY], "I own a trawler.", "pasted"),
        (["fix my shell", CODE, "I cancelled the download"], "I cancelled the download.", "passing"),
        (["I think I have three remotes"], "I think I have three remotes.", "passing"),
        (["can you proofread my bio?", "Sure.", "I am a violinist."], "I am a violinist.", "pasted"),
        (["you be the barkeep", "Welcome.", "I live in Camelot"], "I live in Camelot.", "imagined"),
        (["add an event", "Please provide the date.", "The due date is May 3"], "The due date is May 3.", "passing"),
        (["I need to create an event in my calendar"], "I need to create an event in my calendar.", "passing"),
        (["I'm building a very big system"], "I'm building a very big system.", "unclear"),
        (["I am peckish peckish"], "I am peckish peckish.", "passing"),
        (["The course is 10 weeks of lectures."], "The course is 10 weeks of lectures.", "impersonal"),
    ],
)
def test_what_is_held_back(turns, text, doubt):
    assert doubts(*turns)[text] == doubt


@pytest.mark.parametrize(
    "message",
    [
        "I'm a nurse.",
        "I live in Ghent.",
        "I switched from Vim to Helix.",
        "My laptop is a ThinkPad.",
        "I'm 8 weeks pregnant.",
        "I was diagnosed with PCOS.",
        "We are expecting a baby in March.",
        "My username on GitHub is tindlewick.",
        "They extended my deadline to June 9.",
        "We adopted another cat, Juniper.",
    ],
)
def test_a_plain_statement_is_sure_even_in_the_middle_of_a_task(message):
    assert texts("fix my shell", CODE, message) == [message]


@pytest.mark.parametrize(
    "opening",
    [
        "Can you be a bit briefer?",
        "From a tax perspective, is it wise?",
        "Make up a workout plan.",
        "Yeah I totally agree.",
    ],
)
def test_an_ordinary_request_starts_no_fiction(opening):
    assert texts(f"{opening} I live in Ghent.") == ["I live in Ghent."]


def test_what_the_user_asks_to_have_remembered_is_sure():
    assert doubts("remember that I like number 2") == {"I like number 2.": ""}


@pytest.mark.parametrize(
    "message",
    [
        "My rent is ≤ $900.",
        "I use *.ts files at work.",
        "My budget is ~$5–$10 a day.",
        "I'm a skilled and driven welder, with a background in shipyards.",
        "I attended the Show Me Valley Kite Show.",
        'I\'m writing a book called "Tide Tables: A Plain Guide to Reading the Sea and Keeping Your Feet Dry".',
    ],
)
def test_no_symbol_or_name_is_lost(message):
    assert texts(message) == [message]


@pytest.mark.parametrize(
    "turns",
    [
        ["I live on a moon of Jupiter. My wife is a pilot. Write a chapter in this story."],
        ["I live on a moon of Jupiter. My wife is a pilot.", "What a setting.", "Write a chapter in this story"],
        ["Hi Sophie, my bank is Pellin."],
        ["is this real? Hi Sophie, my bank is Pellin."],
        ["Could you list those on one line, separated by semicolons, and without the numbers?"],
        ["He's quite moody and likes to argue and always see the worst in a plan."],
        ["Het tweede hoofdstuk is Docker."],
        ["Met name Python is handig voor het programmeren van een model."],
    ],
)
def test_no_claim_at_all(turns):
    assert claims(*turns) == []


def test_the_writer_of_a_story_still_speaks_for_herself():
    found = texts("I'm writing a novel called Ashfall. I live on Io. Write a chapter in this story.")
    assert found == ["I'm writing a novel called Ashfall."]


def test_a_greeting_to_the_assistant_is_no_letter():
    assert texts("Hi ChatGPT, my bank is Pellin.") == ["My bank is Pellin."]


def test_a_pronoun_is_not_filled_in_where_it_stands_for_an_activity():
    found = texts("I sell my candles online through my company and we're doing it ethically.")
    assert [text for text in found if "doing" in text and "doing it" not in text] == []
    found = texts("I started my company. We're doing it ethically.")
    assert [text for text in found if "doing" in text and "doing it" not in text] == []


def test_a_promotion_gives_a_clean_title_and_the_salary():
    found = claims("I've been promoted to Head Baker with a 10% salary increase to $67,000")
    assert [claim.reading[1:] for claim in found] == [("job_title", "Head Baker"), ("salary", "$67,000")]
    (rent,) = claims("My rent is $900 a month including bills")
    assert rent.reading.value == "$900 a month"


def test_an_agents_log_keeps_nothing_doubtful():
    run = Message("run", "assistant", "", tool_calls=(ToolCall("1", "Bash", "{}"),))
    assert claims("I like Option C. I think we must update the Dockerfile.", run, project="shop") == []


def test_a_held_back_claim_is_no_chore_and_can_be_confirmed(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, chat("child", "03-01", "im 9 and I have a hamster. I live in Turku."))
    held = {claim["text"]: claim for claim in wiki.list("claims", status="proposed")}
    assert wiki.list("claims", status="current") == []
    assert wiki.review() == []
    assert [entity["id"] for entity in wiki.list("entities")] == ["entity/me"]
    assert "hamster" not in (tmp_path / "wiki/content/entities/me.md").read_text("utf-8")
    assert held["I live in Turku."]["id"] in [hit["id"] for hit in wiki.search("Turku")]
    wiki.accept(held["I have a hamster."]["id"])
    take(wiki, chat("owner", "03-09", "I live in Turku."))
    assert {claim["text"] for claim in wiki.list("claims", status="current")} == {
        "I have a hamster.",
        "I live in Turku.",
    }
    assert "hamster" in (tmp_path / "wiki/content/entities/me.md").read_text("utf-8")
    assert "Turku" in {entity["name"] for entity in wiki.list("entities")}


def test_a_doubtful_claim_of_a_named_speaker_is_about_that_speaker(tmp_path):
    wiki = Wiki(tmp_path / "wiki")
    take(wiki, chat("group", "03-01", {"role": "user", "name": "Mira", "content": "I really like number 2"}))
    assert [(claim["status"], claim["subject"]) for claim in wiki.list("claims")] == [("proposed", "entity/mira")]
