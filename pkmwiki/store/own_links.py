"""The links in a person's own text, as a Markdown viewer reads them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

Form = Literal["link", "wikilink", "undefined"]

_WIKILINK = re.compile(r"\[\[([^\]|#\n]*)[^\]\n]*\]\]")
# Not an index, as in grid[x][y]; nor citations or footnotes side by side, as in [1][2].
_REFERENCE = re.compile(r"(?<![\w\])])\[(?![\d, ]+\]|\^)([^\[\]\n]+)\]\[(?!\^)([^\[\]\n]*)\]")


def links_in(text: str) -> Iterator[tuple[Form, str]]:
    """A link's or an image's target, a wikilink's name, or the label of a `[text][label]` that nothing defines."""
    for block in _parser().parse(text):
        for token, following in pairwise([*(block.children or ()), block]):
            if token.type == "wikilink" and token.content:
                yield "wikilink", token.content
            elif token.type == "undefined":
                yield "undefined", token.content
            elif token.type in ("link_open", "image") and not following.content.startswith("^"):  # [^1] is a footnote
                yield "link", str(token.attrs.get("href", token.attrs.get("src")))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table").disable("autolink")
    parser.normalizeLink = str  # type: ignore[assignment]  # A target stays as it was typed.
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.inline.ruler.after("link", "undefined", _undefined)
    return parser


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = _WIKILINK.match(state.src, state.pos, state.posMax)
    if found:
        state.pos = found.end()
        if not silent:
            state.push("wikilink", "", 0).content = found[1].rstrip("\\").strip()
    return bool(found)


def _undefined(state: StateInline, silent: bool) -> bool:
    """Tried only where markdown-it's own rule found no link."""
    found = None if silent else _REFERENCE.match(state.src, state.pos, state.posMax)
    if found:
        state.pos = found.end()
        state.push("undefined", "", 0).content = found[2] or found[1]
    return bool(found)
