"""`ask` on a made-up wiki, with a scripted model."""

import json
import re

import pytest

from pkmwiki import Wiki

ADVICE = "Feed the hive with **thick syrup** in September. Do not open the hive below 10 degrees."
QUESTION = "When should I feed the hive, and open it?"


@pytest.fixture
def bees(wiki):
    chat = ["When do I feed and open my hive?", {"role": "assistant", "content": ADVICE}]
    wiki.run("consolidate", wiki.export(chat, ["I am allergic to peanuts."]))
    return wiki


def citing(*sentences):
    """A model that gives (text, quote) pairs, each citing the source that holds the advice."""

    def answer(body):
        number = re.search(r"\[(\d+)\] .*assistant", body["messages"][1]["content"])[1]
        return {
            "sentences": [
                {"text": text, "citations": [{"source": number, "quote": quote}]} for text, quote in sentences
            ]
        }

    return answer


def test_with_no_model_the_passages_are_dated_and_linked(bees):
    output = bees.run("ask", QUESTION).stdout
    assert "thick syrup" in output and "2026-03-01" in output and "peanuts" not in output
    path, handle = re.findall(r"(content/\S+)  \(pkmwiki read (\S+)\)", output)[0]
    assert (bees.root / path).is_file() and "hive" in bees.run("read", handle).stdout
    assert "I am allergic to peanuts." in bees.run("ask", "What am I allergic to?").stdout
    assert bees.run("ask", "Who won the regatta?").stdout == "The wiki does not know.\n"


def test_an_answer_shows_its_quotes(bees, server):
    server.answer = citing(
        ("You were advised in March 2026 to feed the hive thick syrup in September.", "with thick syrup in September"),
        ("According to it, you should not open the hive below 10 degrees.", "open the hive below 10 degrees"),
    )
    output = bees.run("ask", QUESTION, *server.flags[2:]).stdout
    assert "in September. [1]" in output and "10 degrees. [1]" in output and "“with thick syrup" in output


@pytest.mark.parametrize(
    ("text", "quote", "cause"),
    [
        ("You feed the hive syrup.", "Feed the hive with fondant", "quote-not-found"),
        ("You feed the hive syrup.", "", "quote-not-found"),
        ("You feed the hive in October.", "Feed the hive", "date-not-in-quote"),
        ("You should not open the hive below 15 degrees.", "Do not open the hive", "number-not-in-quote"),
        ("You feed the hive 10 times.", "Feed the hive", "number-not-in-quote"),
        ("You feed the hive with `rm syrup`.", "Feed the hive", "code-not-in-quote"),
        ("You feed the hive Apiinvert syrup.", "Feed the hive", "name-not-in-quote"),
        ("You should open the hive below 10 degrees.", "open the hive below 10 degrees", "negation-changed"),
        ("You should not feed the hive syrup.", "Feed the hive", "negation-changed"),
        ("You own a small sailing boat.", "Feed the hive", "words-not-in-quote"),
    ],
)
def test_a_sentence_that_its_citation_does_not_bear_out_is_left_out(bees, server, text, quote, cause):
    server.answer = citing((text, quote))
    result = bees.run("ask", QUESTION, *server.flags[2:])
    assert cause in result.stderr and text not in result.output and "thick syrup" in result.stdout


def test_a_citation_must_be_of_what_the_model_was_given(bees, server):
    allergy = {"text": "You are allergic to peanuts."}
    cited = allergy | {"citations": [{"source": "99", "quote": "I am allergic to peanuts."}]}
    server.answer = {"sentences": [cited, allergy, None]}
    result = bees.json("ask", QUESTION, *server.flags[2:])
    assert (result["answer"], result["rejected"]) == ([], ["source-not-shown", "no-evidence", "no-evidence"])


def test_the_wiki_may_not_know_but_a_failure_is_an_error(bees, server):
    assert bees.run("ask", QUESTION, *server.flags[2:]).stdout == "The wiki does not know.\n"
    server.answer = "Some prose."
    assert "not-json" in bees.run("ask", QUESTION, *server.flags[2:], status=1).stderr
    server.answer = 401, {"error": "bad key"}, {}
    assert "bad key" in bees.run("ask", QUESTION, *server.flags[2:], status=1).stderr


def test_only_a_model_that_the_user_named_is_sent_anything(bees, server, settings):
    settings(f"models:\n  primary: {{endpoint: '{server.url}', model: m}}\n")
    assert Wiki(bees.root).ask(QUESTION)["model"] is None
    bees.run("ask", QUESTION, "--no-model")
    bees.run("ask", "Who won the regatta?")
    assert not server.requests
    bees.run("ask", QUESTION)
    assert len(server.requests) == 1


def test_scopes_limit_what_is_shown_and_sent(bees, server):
    bees.run("remember", "I keep my hive in Ghent.", "--scope", "peer:ann")
    question = ["ask", "Where is the hive kept?", *server.flags[2:]]
    assert "Ghent" not in json.dumps(bees.json(*question, "--scope", "agent:helper")) + server.prompts[-1]
    assert "syrup" not in json.dumps(bees.json(*question, "--scope", "peer:ann")) + server.prompts[-1]
    assert "Ghent" in server.prompts[-1]
    assert {source["who"] for source in bees.json(*question)["sources"] if "Ghent" in source["text"]} == {"peer:ann"}


def test_a_chat_kept_only_when_asked_is_not_sent(bees, server):
    (chat,) = (row for row in bees.json("list", "conversations") if "hive" in json.dumps(row))
    bees.run("chat", chat["id"], "--policy", "when-asked")
    bees.run("ask", QUESTION, *server.flags[2:])
    assert "syrup" not in "".join(server.prompts) and "syrup" in bees.run("ask", QUESTION).stdout
