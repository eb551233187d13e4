from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.site.markup import Highlight, render_message

SAFE_TAGS = {
    *("p", "br", "hr", "em", "strong", "del", "code", "pre", "ul", "ol", "li", "blockquote", "a", "mark", "span"),
    *("div", "table", "thead", "tbody", "tr", "th", "td"),
}
SAFE_ATTRIBUTES = {"class", "href", "rel", "tabindex", "start", "align", "data-quote"}
PIECES = [
    *(
        "<script>",
        "</b>",
        "<!--",
        "-->",
        "&lt;",
        "&#xFDD1;",
        "&#xFDD2;",
        "\ufdd2",
        '"',
        "'",
        "\\",
        "█",
        " ",
        "\n",
        "\n\n",
    ),
    *("[", "]", "(", ")", "![", "](", "javascript:x", "https://a.example/", "`", "```", "*", "**", "# ", "- ", "1. "),
    *("|a|\n|-|\n", "word", "onerror=", "[a]: ", "<https://b.example>", "\\(", "\\)", "$$", "&#xFDD3;"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
roles = st.sampled_from(["user", "assistant", "tool"])


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text, self.marked, self.open = set(), [], "", {}, []
        self.feed(str(html))
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs
        self.open = dict(attrs).get("data-quote", "").split()

    def handle_endtag(self, tag):
        self.open = []

    def handle_data(self, data):
        self.text += data
        for key in self.open:
            self.marked[key] = self.marked.get(key, "") + data


@given(texts, roles, st.integers(0, 40), st.integers(1, 40))
def test_chat_text_makes_no_active_markup(text, role, start, length):
    highlights = [Highlight(start, min(start + length, len(text)), "k")] if start < len(text) else []
    parsed = Parsed(render_message(text, role, highlights))
    assert parsed.tags <= SAFE_TAGS
    assert {name for name, _ in parsed.attributes} <= SAFE_ATTRIBUTES
    assert all(value.startswith(("https://", "mailto:")) for name, value in parsed.attributes if name == "href")


@pytest.mark.parametrize("role", ["user", "assistant", "tool"])
@pytest.mark.parametrize("text", ["a Vec<Tide> b", "<script>x()</script>", "<!-- note -->", "{{ x }} {% y %}"])
def test_angle_brackets_and_braces_show_literally(text, role):
    assert Parsed(render_message(text, role)).text.strip() == text


@pytest.mark.parametrize(
    ("text", "quote", "marked", "kept"),
    [
        ("Yes. The port is **5433** now.", "The port is **5433** now", "The port is 5433 now", "strong"),
        ("1. Run `make`\n2. Wait", "1. Run `make`", "Run make", "ol"),
        ("```sh\nmake all\n```", "make all", "make all", "pre"),
        ("See [it](https://a.example/x).", "https://a.example/x", "https://a.example/x", "p"),
    ],
)
def test_a_quote_is_marked_through_markdown(text, quote, marked, kept):
    start = text.index(quote)
    parsed = Parsed(render_message(text, "assistant", [Highlight(start, start + len(quote), "k")]))
    assert parsed.marked == {"k": marked}
    assert kept in parsed.tags


def test_overlapping_quotes_each_keep_their_words():
    parsed = Parsed(render_message("one two three", "user", [Highlight(0, 7, "a"), Highlight(4, 13, "b")]))
    assert parsed.marked == {"a": "one two", "b": "two three"}


@pytest.mark.parametrize(
    "text",
    [r"So \( a_1 * b_2 * c \) holds.", "\\[\n\\int x \\, dx\n=\n- \\{y\\} \\\\ z\n\\]", r"$$\|x\|_1 + \|y\|_1$$"],
)
def test_a_formula_keeps_every_character(text):
    assert Parsed(render_message(text, "assistant")).text.strip() == text
    assert Parsed(render_message(f"```\n{text}\n```", "assistant")).text.strip() == text
