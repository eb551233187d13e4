"""Pages read back exactly, and chat text stays text in them."""

import re
import tempfile
from pathlib import Path

import cmarkgfm
import frontmatter
import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import chat, cli, clone, errors, knowledge, page, reply, take

from pkmwiki import Wiki, yamlio
from pkmwiki.actions.session import Session
from pkmwiki.digests.digest import digest_of
from pkmwiki.model import Conversation, Message, ToolCall
from pkmwiki.screening import screen
from pkmwiki.store import properties
from pkmwiki.store.markdown import escape, unescape
from pkmwiki.text import claim_id, slug

AWKWARD = [
    *(
        "---",
        "```",
        "~~~",
        "> ",
        "\n",
        "\n\n",
        "  ",
        "\t",
        "# ",
        "- ",
        "1. ",
        "\\",
        '"',
        "'",
        ": ",
        " #",
        "*",
        "_",
        "`",
    ),
    *("<!-- pkmwiki:end {} -->", "<!-- pkmwiki:begin -->", '<!-- message {"id":"x"} -->', "-->", "<script>", "Vec<T>"),
    *("<<<<<<< HEAD\n", "=======\n", ">>>>>>> theirs\n", "![](http://example.com/x.png)", "[[a]]", "[a](b)", "{{ x }}"),
    *(
        "no",
        "1.10",
        "0123",
        "12:30",
        "null",
        "~",
        "2024-02-30",
        "&amp;",
        "$a$",
        "京都",
        "🦉",
        "\u2028",
        "\x85",
        "é",
        "word",
    ),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=8).map("".join)


@given(value=texts)
@settings(max_examples=400)
def test_a_value_reads_back_in_any_yaml_reader(value):
    values = {"one": value, "many": [value, "x"], "inner": {"key": value}, "block": [{"key": value}]}
    text = properties.dump(values)
    assert yaml.safe_load(text) == yamlio.load(text, "page") == values


@given(text=texts)
@settings(max_examples=400)
def test_escaped_text_shows_as_typed(text):
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", "", text).split())
    assert unescape(escape(text)) == text
    assert set(re.findall(r"<(\w+)", cmarkgfm.markdown_to_html(f"- {escape(text)} end"))) == {"ul", "li"}


@given(title=texts, name=texts, said=st.lists(texts, min_size=1, max_size=4))
@example(title="", name="", said=["", "\n", " \n\n "])
@settings(max_examples=40)
def test_a_transcript_reads_back_exactly(title, name, said):
    roles = ("user", "assistant", "tool", "system")
    messages = tuple(
        Message(f"{n}{name}", roles[n], text, name=name, tool_calls=(ToolCall(name, name, text),) * (n % 2))
        for n, text in enumerate(said)
    )
    conversation, _ = screen(Conversation(f"c/{name}", "plain", title, messages=messages))
    with tempfile.TemporaryDirectory() as folder:
        wiki = Wiki(Path(folder, "wiki"))
        wiki.init()
        Session(wiki.root).write(lambda d: (d.put_conversation(conversation, len(said)), d.commit("test")))
        store = Session(clone(wiki).root).read()
        assert store.transcript(store.pages("conversation")[0].path) == conversation._replace(
            digest=digest_of(conversation)
        )
        assert errors(wiki) == []


@given(text=texts.filter(lambda text: re.search("[a-z]", text)))
@settings(max_examples=40)
def test_any_statement_reads_back_and_is_no_hand_edit(text):
    with tempfile.TemporaryDirectory() as folder:
        wiki = Wiki(Path(folder, "wiki"))
        take(wiki, chat("a", "01-01", "I live in Turku."))
        wiki.correct("Turku", text)
        fresh = clone(wiki)
        assert fresh.check() == []
        assert knowledge(fresh) == knowledge(wiki)


def test_a_claim_page_has_the_documented_keys(wiki):
    post = frontmatter.load(page(wiki, "port 5432"))
    assert post["id"] == "claim/production-database-listens-port-5432-4d95264eb8"
    assert [post[key] for key in ("status", "subject", "predicate", "object", "scope")] == [
        *("current", "entity/production-database", "port", "5432", "user")
    ]
    assert {"conversation": "port", "message": "m0", "role": "user"}.items() <= post["evidence"][0].items()
    assert post.content.startswith("The production database listens on port 5432.\n")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("I'm a nurse!", "i am  the nurse", True),
        ("I use C++", "I use C#", False),
        ("Version 1.10", "Version 110", False),
        ("It is -5 outside", "It is 5 outside", False),
        ("I take vitamin A", "I take vitamin", False),
        ("I can't swim", "I can swim", False),
    ],
)
def test_which_statements_are_one_claim(one, other, same):
    assert (claim_id(one, "user") == claim_id(other, "user")) == same


def test_titles_become_distinct_portable_names(empty):
    titles = ["AUX", "aux", "why?: a/b", "🦉", "京" * 300, "../../up", "trailing. ", "Plan: B"]
    take(empty, *({**chat(f"c{n}", "01-01", "hi", title=title), "created_at": None} for n, title in enumerate(titles)))
    rows = clone(empty).list("conversations")
    assert sorted(row["title"] for row in rows) == sorted(title.strip() for title in titles)
    assert len({row["path"].casefold() for row in rows}) == len(titles)
    for row in rows:
        assert re.fullmatch(r"content/conversations/undated/[\w-]+\.md", row["path"])
        assert len(row["path"].encode()) < 120
    assert slug("NUL") != "nul"


def test_markup_in_a_chat_is_inert_in_its_page_and_on_the_terminal(empty):
    take(
        empty,
        chat("a", "01-01", "is Vec<Tide> ok \x1b[2J", reply("![x](https://example.com/x.png) <script>1</script>")),
    )
    html = cmarkgfm.github_flavored_markdown_to_html(frontmatter.load(page(empty, "a")).content)
    assert "Vec&lt;Tide&gt;" in html
    assert "<img" not in html
    assert "\x1b" not in cli(empty, "read", "a", color=False).stdout
