"""Digests, articles and topic names by a model. Every person here is made up."""

import re
import shutil

import pytest

from pkmwiki.gate.sentences import Source, article_fault

CURE = "Feed the sourdough starter rye flour twice a day."
PADDING = "Many bakers have wondered about this over the years, and there is much to say about it. " * 4
QUESTIONS = ["Why is my sourdough starter so slow?", "Why is sourdough crust hard?", "Can sourdough be frozen?"]
OTHERS = ["Explain tides.", "Sort a list in Go.", "Who painted Guernica?", "Convert 5 miles to km.", "Define entropy."]
SENTENCE = "The assistant suggested rye flour for the sourdough starter."


def scripted(body):
    told, material = (message["content"] for message in body["messages"])
    if told.startswith("Choose the passages"):
        cure = {"kind": "fix", "about": "starter so slow", "first": "Feed the sourdough", "last": "twice a day"}
        invented = {"kind": "fix", "first": "Add some quicklime", "last": "and stir"}
        return {"title": "A slow sourdough starter", "findings": [cure, invented] if CURE in material else []}
    if key := re.search(rf"(\w+) \(March 2026, the assistant\): {CURE}", material):
        sentences = [SENTENCE, "The assistant suggested spelt flour."]
        article = [{"section": "Findings", "text": text, "sources": [key[1]]} for text in sentences]
        return {"sentences": [], "article": article, "name": "Sourdough baking"}
    return {"claims": [], "sentences": [], "merges": []}


@pytest.fixture
def baked(wiki, server):
    replies = [f"{PADDING}\n\n{CURE}\n\nGood luck!", "Steam softens a sourdough crust.", "Sourdough freezes well."]
    chats = [[asked, {"role": "assistant", "content": reply}] for asked, reply in zip(QUESTIONS, replies, strict=True)]
    wiki.run("consolidate", wiki.export(*chats, *([text] for text in OTHERS)))
    server.answer = scripted
    return wiki


def page_of(wiki, words, folder):
    return next(path for path, data in wiki.files(f"content/{folder}").items() if words.encode() in data)


def topic_names(wiki):
    return [topic["name"] for topic in wiki.json("list", "topics")]


def test_a_model_chooses_a_digest_and_writes_an_article_that_outlast_a_clone(baked, server):
    report = baked.json("consolidate", *server.flags)
    assert report["rejected"] == {"not-in-cited-claims": 1, "quote-not-found": 1}
    before, asked = baked.files("content"), len(server.requests)
    baked.run("consolidate", *server.flags)
    assert (baked.files("content"), len(server.requests)) == (before, asked)
    shutil.rmtree(baked.root / ".pkmwiki")
    baked.run("build")
    assert baked.holds(SENTENCE, "site") and baked.holds("Written by a model", "site")
    baked.run("export", "mkdocs", "--out", baked.root / "exported")
    assert baked.holds(SENTENCE, "exported")
    baked.run("reset", "--yes")
    digest = page_of(baked, PADDING.strip(), "conversations").read_text().partition("## Transcript")[0]
    assert f"> {CURE}\n" in digest and "Many bakers" not in digest and "a model" in digest
    assert "Written by a model" in page_of(baked, SENTENCE, "entities").read_text()
    assert "A slow sourdough starter" in baked.run("list", "conversations").stdout
    assert (topic_names(baked), baked.json("check")) == (["Sourdough baking"], [])


def test_the_owners_name_for_a_topic_stays(baked, server):
    baked.run("rename", "Sourdough", "Bread")
    baked.run("consolidate", *server.flags)
    assert topic_names(baked) == ["Bread"]


def test_a_sentence_goes_with_words_that_are_forgotten(baked, server):
    baked.run("consolidate", *server.flags)
    baked.run("forget", "--text", "twice a day", "--yes")
    assert not baked.holds(SENTENCE) and baked.json("check") == []


def test_a_sentence_goes_when_its_chat_is_marked_private(baked, server):
    baked.run("consolidate", *server.flags)
    chat = page_of(baked, PADDING.strip(), "conversations")
    chat.write_text(chat.read_text().replace("---\n", "---\nvisibility: private\n", 1))
    baked.run("build")
    assert not baked.holds("rye flour", "site")
    baked.run("consolidate")
    assert not baked.holds(SENTENCE, "content/entities")


@pytest.mark.parametrize(
    ("sentence", "source", "cause"),
    [
        ("In May 2026 the assistant suggested rye.", Source("Use rye.", "assistant", "May 2026"), ""),
        ("In June 2026 the assistant suggested rye.", Source("Use rye.", "assistant", "May 2026"), "date-not-in-quote"),
        ("I use rye.", Source("Use rye.", "assistant"), "assistants-words"),
        ("The assistant said not to use rye.", Source("Use rye.", "assistant"), "negation-changed"),
        ("I eat fish.", Source("I do not eat fish.", "claim"), "negation-changed"),
        ("助手建议使用黑麦面粉。", Source("使用黑麦面粉。", "assistant"), ""),
        ("我使用黑麦面粉。", Source("使用黑麦面粉。", "assistant"), "assistants-words"),
        ("助手建议使用玉米面粉。", Source("使用黑麦面粉。", "assistant"), "not-in-cited-claims"),
        (
            "El asistente sugirió harina de centeno para la masa.",
            Source("Usa harina de centeno para la masa.", "assistant"),
            "",
        ),
        ("Mira owes Sam.", Source("Sam owes Mira.", "claim"), "roles-changed"),
    ],
)
def test_an_article_says_only_what_its_sources_say(sentence, source, cause):
    assert article_fault(sentence, [source], ()) == cause
