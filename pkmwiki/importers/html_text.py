"""Read the words out of the HTML that some exports give instead of Markdown."""

import html
import re

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)[^<>]*+>")
_PARAGRAPHS = frozenset({"p", "div", "ul", "ol", "table", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"})
_OPENINGS = {"br": "\n", "li": "\n- ", "tr": "\n", "td": " | ", "th": " | "}


def _replacement(tag: re.Match[str]) -> str:
    name = tag[2].lower()
    if name == "pre":
        return "\n```\n"
    if name in _PARAGRAPHS:
        return "\n\n"
    return "" if tag[1] else _OPENINGS.get(name, "")


def html_to_text(markup: str) -> str:
    text = re.sub(r"\n{3,}", "\n\n", _TAG.sub(_replacement, markup)).replace("\n- \n\n", "\n- ")
    # html.unescape fails on a number of thousands of digits.
    return html.unescape(re.sub(r"&#(?=\d{10})", "&amp;#", text)).strip()
