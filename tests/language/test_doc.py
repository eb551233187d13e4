"""Tokens, stems, sentences, values and phrases. Every example is made up."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pkmwiki.language import Matcher, markdown, norms, parse, stems

PIECES = [
    "don't",
    "cant",
    "C++",
    "İ",
    "ﬁ",
    "é",
    "e\u0301",
    "北京",
    "。",
    "’s",
    "$4,000",
    "~/a.py",
    "-5",
    "http://a.b/c",
]
PIECES += [
    ".",
    "!",
    "Dr.",
    "- ",
    "> ",
    "# ",
    "```",
    "`",
    "[a](b)",
    " ",
    " ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    "\xa0",
    "Go",
    "to",
]
texts = st.lists(st.sampled_from(PIECES) | st.characters()).map("".join)


@given(texts)
def test_tokens_cover_the_text_in_order(text):
    doc = parse(text)
    assert "".join(token.text for token in doc.tokens) == "".join(text.split())
    assert all(token.norm and text[token.start : token.end] == token.text for token in doc.tokens)
    assert doc.words == tuple(token.norm for token in doc.tokens)
    assert doc.stems == tuple(stems(text, doc.language))
    assert all(text[value.start : value.end] for value in doc.values)


@given(texts)
def test_sentences_are_in_order_and_lose_no_letter(text):
    sentences = parse(text).sentences
    bounds = [bound for sentence in sentences for bound in (sentence.start, sentence.end)]
    assert bounds == sorted(bounds)
    assert all(sentence.text.strip() for sentence in sentences)
    assert [c for sentence in sentences for c in sentence.text if c.isalpha()] == [c for c in text if c.isalpha()]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I dont use C++ or C#.", "i do not use c++ or c# ."),
        ("Mira’s won't", "mira 's will not"),
        ("run ~/bin/go.sh --dry-run (see .env)", "run ~/bin/go.sh --dry-run ( see .env )"),
        (r"edit ~/.zshrc or C:\Users\ann\.rc.", r"edit ~/.zshrc or c:\users\ann\.rc ."),
        ("$67,000, -5 and 10% at 9:30", "$67,000 , -5 and 10% at 9:30"),
        ("see https://example.com/a?b=1.", "see https://example.com/a?b=1 ."),
        ("हिन्दी भाषा", "हिन्दी भाषा"),
    ],
)
def test_tokens(text, words):
    assert norms(text) == words.split()


@pytest.mark.parametrize(
    ("query", "text", "language"),
    [
        ("buying cafés", "I bought a cafe", "en"),
        ("retries", "set max_retries", "en"),
        ("user", "call getUser()", "en"),
        ("плагины", "список плагинов", "en"),
        ("北京", "我住在北京。", "en"),
        ("trabajamos", "yo trabajo", "es"),
        ("plugins", "этот plugin", "ru"),
    ],
)
def test_word_forms_share_a_stem(query, text, language):
    assert set(stems(query, language)) <= set(stems(text, language))


def test_languages_named_with_a_symbol_stay_apart():
    assert stems("C C++ C#") == ["c", "c++", "c#"]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee saw Ann J. Smith, e.g. on Jan. 5.", "It cost 3.50!", "Why?"],
        ["I said no.", "I take Vitamin D.", "She left."],
        ['He asked "why?" and left.', "Run `a. B` now."],
        ["We moved to the\nnew office.", "Good."],
        ["我住在北京。", "你呢？", "很好"],
    ],
)
def test_sentences(sentences):
    assert [sentence.text for sentence in parse(" ".join(sentences)).sentences] == sentences


def test_sentences_follow_the_markdown():
    doc = parse("# Plan\n1. Pack. Go\n> Said so\n\n```sh\nls. Then\n\n```\n| a. B | c |\nDone")
    assert [(sentence.layout, sentence.text) for sentence in doc.sentences] == [
        ("heading", "Plan"),
        ("item", "Pack."),
        ("item", "Go"),
        ("quote", "Said so"),
        ("code", "```sh\nls. Then\n\n```"),
        ("table", "| a. B | c |"),
        ("prose", "Done"),
    ]


def test_values_are_the_same_however_they_are_written():
    def values(text):
        return [value[:3] for value in parse(text).values]

    assert values("$67,000 at 7pm, 10%") == values("67k dollars at 19:00, ten percent")
    assert values("two cats on v1.2, the 3rd") == [
        ("number", "2", "cats"),
        ("version", "1.2", ""),
        ("ordinal", "3", ""),
    ]


def test_a_negation_reaches_to_the_end_of_its_clause():
    doc = parse("I don't eat meat but I eat fish")
    assert [doc.words[index] for index in sorted(doc.negated)] == ["not", "eat", "meat"]


@pytest.mark.parametrize(
    ("phrase", "text", "matched"),
    [
        ("didn't work", "It DIDNT work", "did not work"),
        ("work", "the network", None),
        ("put * back", "put the old one back", "put the old one back"),
        ("put * back", "put it down, go back", None),
        ("tea|coffee please?", "coffee now", "coffee"),
        ("on @dates.weekday at #", "on Friday at nine", "on friday at nine"),
        ("^ no $", "Well, no.", "no"),
        ("^ no $", "no idea", None),
        ("如果", "但是如果下雨", "如 果"),
    ],
)
def test_phrases(phrase, text, matched):
    found = Matcher({"list": [phrase]}).search(text)
    assert (found and " ".join(norms(text)[found.start : found.end])) == matched


def test_a_phrase_matches_by_stem_and_captures():
    words = norms("We moved to the Old Town in May")
    found = Matcher({"move": ["move to _"]}, by_stem=True).search(words)
    assert (found.label, [words[index] for index in found.captured]) == ("move", ["old", "town"])


def test_links_and_code_are_found_with_their_offsets():
    text = "See [the `plan`](plan(1).md), not `[a](b)`.\r\n\r\n> ![map](<a b.png>)\n\n~~~\n[c](d)\n~~~"
    assert [(text[link.start : link.end], link.content, link.target) for link in markdown.links(text)] == [
        ("[the `plan`](plan(1).md)", "the `plan`", "plan(1).md"),
        ("![map](<a b.png>)", "map", "a b.png"),
    ]
    assert [text[start:end] for start, end in markdown.code_ranges(text)] == ["`plan`", "`[a](b)`", "~~~\n[c](d)\n~~~"]


def test_a_fence_inside_a_comment_hides_no_later_comment():
    text = "`%%a%%` %%\n```\n%% kept\n\n%%secret%%"
    assert markdown.replace_outside_code(text, re.compile("%%.*?%%", re.DOTALL), lambda _: "") == "`%%a%%`  kept\n\n"
