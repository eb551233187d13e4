"""Topics' pages and digests repeat the words of chats. An edit must reach both, and double neither."""

import pytest
from support import append, change, chat, contents, errors, page, reply, take

ADVICE = (
    "For sourdough, keep the dough at {} degrees, and fold it four times in two hours. That gives the yeast time "
    "to work, and the crumb of the sourdough stays open, however long the loaf then has to wait for the oven."
)
CHATS = [
    chat(word, f"03-0{n}", f"What about sourdough {word}?", reply(ADVICE.format(20 + n)), title=f"Sourdough {word}")
    for n, word in enumerate(("starter", "density", "flour", "proofing", "freezing"), 1)
]


@pytest.fixture
def baker(empty):
    take(empty, *CHATS)
    empty.file("starter", ["Sourdough"])
    return empty


@pytest.mark.parametrize("new", ["Rye", "Naturally leavened"])
def test_replacing_a_topics_name_everywhere_leaves_no_stray_quote_or_link(baker, new):
    topic = page(baker, "Sourdough")
    append(topic, "\nMy own sourdough note.\n")
    for path in (baker.root / "content").rglob("*.md"):
        path.write_text(path.read_text("utf-8").replace("Sourdough", new).replace("sourdough", new.lower()), "utf-8")
    baker.consolidate()
    assert topic.read_text("utf-8").rpartition("-->")[2].strip() == f"My own {new.lower()} note."
    assert errors(baker) == []


@pytest.mark.parametrize("old, new", [("…”", "…” Try this again."), ("24 degrees", "26 degrees, I found")])
def test_words_typed_into_a_quoted_line_are_kept(baker, old, new):
    topic = page(baker, "Sourdough")
    change(topic, old, new)
    baker.consolidate()
    assert new in topic.read_text("utf-8").rpartition("-->")[2]


def test_words_taken_out_of_a_message_leave_its_digest_and_topic_for_good(baker):
    transcript = page(baker, "freezing")
    digest, mark, messages = transcript.read_text("utf-8").partition("## Transcript")
    assert "25 degrees" in digest and "25 degrees" in page(baker, "Sourdough").read_text("utf-8")
    transcript.write_text(digest + mark + messages.replace("25 degrees", "[removed]"), "utf-8")
    baker.consolidate()
    assert not any(b"25 degrees" in data for data in contents(baker).values())
    take(baker, {**CHATS[-1], "messages": [*CHATS[-1]["messages"], {"id": "m9", "role": "user", "content": "Bye"}]})
    assert not any(b"25 degrees" in data for data in contents(baker).values())
