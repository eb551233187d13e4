import json

import pytest
from support import REPOSITORY, change, chat, cli, clone, contents, errors, export, knowledge, page, reply, take
from topics.histories import CHINESE, ENGLISH, chats, filing, ids, more

from pkmwiki.digests.digest import digest_of
from pkmwiki.model import Conversation, Message
from pkmwiki.topics.overview import digest_line, excerpt

BOTH = {"Django": ids("Django"), "Sourdough": ids("Sourdough")}


def changed(before, after):
    return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}


def test_an_import_files_its_chats_and_leads_with_the_topics(empty):
    said = cli(empty, "consolidate", export(empty.root.parent, *chats(ENGLISH))).output
    assert "Django (4)" in "".join(said.splitlines()[:4])
    assert filing(empty) == BOTH
    [django] = [one for one in json.loads(cli(empty, "list", "topics", "--json").stdout) if one["name"] == "Django"]
    assert (django["id"], django["type"], django["path"]) == ("entity/django", "tool", "content/entities/django.md")
    rows = json.loads(cli(empty, "list", "conversations", "--topic", "django", "--json").stdout)
    assert [(row["id"], row["topics"]) for row in rows] == [(one, ["entity/django"]) for one in ids("Django")]
    assert errors(empty) == []


def test_the_page_has_the_dates_the_chats_and_the_assistants_words(filed):
    text = page(filed, "entity/sourdough").read_text()
    assert "4 chats, from 2026-03-03 to 2026-03-11" in text
    assert text.index("[Sourdough on a workday]") < text.index("[Dense sourdough loaf]")
    assert "## Findings" in text
    assert "[the assistant's words](../conversations/2026/" in text
    assert "[[sourdough]]" in page(filed, "Sourdough-1").read_text()


def test_a_topic_in_a_script_without_spaces_has_a_page(empty):
    take(empty, *chats(CHINESE))
    assert filing(empty)["红烧肉"] == ids("红烧肉", 0, 1, 2)
    assert page(empty, "红烧肉").name == "红烧肉.md"
    assert errors(empty) == []


def test_topics_form_late_when_chats_come_one_at_a_time(empty):
    for one in chats(ENGLISH):
        take(empty, one)
    assert filing(empty) == BOTH


def test_one_more_chat_changes_only_its_topics_page(filed):
    before = contents(filed)
    result = take(filed, more("Django", 4))
    assert result["topics"] == [{"id": "entity/django", "name": "Django", "conversations": 1, "new": False}]
    pages = {path for path in changed(before, contents(filed)) if path.endswith(".md")}
    assert pages == {"content/entities/django.md", filed.read("Django-4")["path"]}


def test_nothing_new_changes_no_byte_here_or_in_a_clone(filed):
    before, copy = contents(filed), clone(filed)
    for wiki in (filed, copy):
        take(wiki, *chats(ENGLISH))
        assert contents(wiki) == before
    take(copy, more("Sourdough", 4))
    assert filing(copy)["Sourdough"] == ids("Sourdough", *range(5))


def test_a_chat_that_goes_on_keeps_its_topics(filed):
    longer = next(one for one in chats(ENGLISH) if one["id"] == "Django-0")
    longer["messages"].append({"id": "m3", "role": "user", "content": "Thanks"})
    take(filed, longer)
    assert filing(filed) == BOTH


def test_a_chat_that_turns_to_a_subject_is_filed_then(filed):
    grown = more("Django", 4) | {"title": "Morning"}
    greeting = {"id": "m0", "role": "user", "content": "Good morning"}
    take(filed, grown | {"messages": [greeting]})
    assert filing(filed) == BOTH
    take(filed, grown | {"messages": [greeting, *grown["messages"]]})
    assert filing(filed)["Django"] == ids("Django", *range(5))


def test_an_older_chat_keeps_its_new_title_when_it_is_filed(empty):
    first, *rest = chats({"Sourdough": ENGLISH["Sourdough"]})
    take(empty, first)
    change(page(empty, first["id"]), f"title: {first['title']}", "title: Sourdough rescue")
    take(empty, *rest)
    take(empty, first | {"updated_at": "2026-09-01T00:00:00Z"})
    assert empty.read(first["id"])["title"] == "Sourdough rescue"
    assert first["id"] in filing(empty)["Sourdough"]


@pytest.mark.parametrize("claim_first", [True, False])
def test_the_tool_and_the_topic_are_one_page_and_claims_are_as_without_topics(empty, tmp_path, claim_first):
    told = chat("told", "01-05", "I use Django at work.", reply("Good choice."))
    for batch in ([told], chats(ENGLISH))[:: 1 if claim_first else -1]:
        take(empty, *batch)
    assert [one["id"] for one in empty.list("entities") if one["name"] == "Django"] == ["entity/django"]
    text = page(empty, "entity/django").read_text()
    assert "I use Django at work." in text
    assert "Slow Django admin" in text
    alone = type(empty)(tmp_path / "alone")
    take(alone, told)
    assert set(knowledge(alone)) <= set(knowledge(empty))


def test_undoing_an_import_takes_its_topics_back(empty):
    take(empty, *chats(ENGLISH)[:4])
    before = {path: data for path, data in contents(empty).items() if path.endswith(".md")}
    take(empty, *chats(ENGLISH))
    empty.undo()
    assert filing(empty) == {}
    assert {path: data for path, data in contents(empty).items() if path.endswith(".md")} == before


def test_an_encoder_counts_as_new_once(filed, request):
    before = contents(filed)
    request.getfixturevalue("with_encoder")
    filed.consolidate()
    after = contents(filed)
    assert after != before
    assert filing(filed) == BOTH
    filed.consolidate()
    assert contents(filed) == after


def test_an_agents_logs_are_under_their_project(empty):
    empty.consolidate(REPOSITORY / "examples/claude-code")
    [project] = empty.list("topics")
    assert (project["type"], len(project["conversations"])) == ("project", len(empty.list("conversations")))
    before = contents(empty)
    empty.consolidate(REPOSITORY / "examples/claude-code")
    assert contents(empty) == before
    assert errors(empty) == []


def test_a_chats_line_is_about_the_topic_and_not_its_last_reply(filed):
    turns = (
        *("How tall is the tallest lighthouse?", reply("The tallest lighthouse stands about 133 metres high.")),
        *("How long does sourdough keep in a tin?", reply("Sourdough keeps for about five days in a closed tin.")),
        *("Which planet has the most moons?", reply("Saturn has the most moons of any planet that we know.")),
    )
    take(filed, chat("strays", "04-01", *turns, title="Odds and ends"))
    for text in (page(filed, "entity/sourdough").read_text(), filed.context("sourdough")["text"]):
        [line] = [line for line in text.splitlines() if line.startswith("- ") and "Odds and ends" in line]
        assert "keep" in line


def test_an_excerpt_does_not_end_with_the_number_of_an_item():
    assert excerpt("\n".join(f"{number}. Knead" for number in range(1, 40))).endswith("23. Knead\n…")


def test_an_excerpt_closes_a_block_of_code_where_it_was_opened():
    steps = "1. Write the file:\n   ```\n" + "   flour = 500\n" * 40 + "   ```"
    assert excerpt(steps).endswith("   flour = 500\n   …\n   ```")


@pytest.mark.parametrize(
    ("answer", "is_shown"),
    [
        ("Rye takes up more water than wheat, so add a tenth more of it to the dough.", True),
        ("Here is what you need to know about rye. It takes up more water than wheat does.", False),
        ("1. Weigh the rye flour\n2. Add a tenth more water than you would for wheat", False),
        ("I am unable to open that page, since I can not browse the web from here.", False),
    ],
)
def test_a_chats_line_is_its_question_unless_the_answer_reads_alone(answer, is_shown):
    asked = "How much water does rye need?"
    held = Conversation(
        "rye", "plain", "Rye", messages=(Message("q", "user", asked), Message("a", "assistant", answer))
    )
    assert digest_line(held._replace(digest=digest_of(held))).text == (answer if is_shown else asked)
