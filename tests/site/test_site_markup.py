from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.model import Citation
from pkmwiki.site.markup import Highlight, render_message

SAFE_TAGS = {
    *("p", "br", "hr", "em", "strong", "del", "code", "pre", "ul", "ol", "li", "blockquote", "a", "mark", "span"),
    *("div", "table", "thead", "tbody", "tr", "th", "td"),
}
SAFE_ATTRIBUTES = {"class", "href", "rel", "tabindex", "start", "align", "data-quote", "title"}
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
    *("$", "$x$", "<br>", "&#xFDE0;", "&#xFDE1;", "&#xFDE2;"),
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
    citations = [Citation(start, 'https://c.example/"><x', '"><x'), Citation(length, "javascript:x")]
    for extras in ((highlights, ()), ((), citations), (highlights, citations)):
        parsed = Parsed(render_message(text, role, *extras))
        assert parsed.tags <= SAFE_TAGS
        assert {name for name, _ in parsed.attributes} <= SAFE_ATTRIBUTES
        assert all(value.startswith(("https://", "mailto:")) for name, value in parsed.attributes if name == "href")
        assert parsed.attributes.count(("class", "citation")) == bool(extras[1])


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
    [
        r"So \( a_1 * b_2 * c \) holds.",
        "\\[\n\\int x \\, dx\n=\n- \\{y\\} \\\\ z\n\\]",
        r"$$\|x\|_1 + \|y\|_1$$",
        "$a*b*c$",
        "$a<b & c>d$",
    ],
)
def test_a_formula_keeps_every_character(text):
    assert Parsed(render_message(text, "assistant")).text.strip() == text
    assert Parsed(render_message(f"```\n{text}\n```", "assistant")).text.strip() == text


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"If $x$ is $2 \pi r$, then $ \alpha $ is $5$ and $2x + 1$.", 5),
        ("It costs $5 to $10, or $20-$30, or US$4 and **$7**/**$8**.", 0),
        ("It is $5 (or about 6$) a month, and $5k/$ after that.", 0),
        ("Use $HOME/$USER or $PATH:$HOME, `$a$`, and $(pwd)/$(date).", 0),
        ("| a | b |\n|-|-|\n| $5 | 6$ |", 0),
    ],
)
def test_prices_and_variables_are_not_maths(text, formulas):
    assert render_message(text, "assistant").count('class="math"') == formulas


def test_a_line_breaks_in_a_table_cell_and_nowhere_else():
    html = render_message("a<br>b\n\n| h |\n|-|\n| c<br/>d `e<br>f` |", "assistant")
    assert ("a&lt;br&gt;b" in html, "c<br>d" in html, "e&lt;br&gt;f" in html) == (True, True, True)


@pytest.mark.parametrize(
    ("text", "offset", "shown"),
    [
        ("Noon. Go early.", 3, "Noon. tides.example Go early."),
        ("**It is noon.** Go.", 13, "It is noon. tides.example Go."),
        ("```\nnoon\n```\nGo.", 6, "noon Go. Sources: tides.example"),
    ],
)
def test_a_citation_follows_its_words_unless_it_would_be_in_the_way(text, offset, shown):
    html = render_message(text, "assistant", (), [Citation(offset, "https://www.tides.example/x")])
    assert " ".join(Parsed(html).text.split()) == shown


def test_bold_and_formulas_need_no_spaces_in_chinese():
    html = render_message("**焯水：**冷水下锅，这是**“关键”**的一步。满足$a*b*c$即可，`**写：**法`不变。", "assistant")
    assert html.strip() == (
        "<p><strong>焯水：</strong>冷水下锅，这是<strong>“关键”</strong>的一步。"
        '满足<span class="math">$a*b*c$</span>即可，<code>**写：**法</code>不变。</p>'
    )
