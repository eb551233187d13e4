"""Find code, links and paragraphs in Markdown, with their offsets. Text without the markup never loads the parser."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_LINE_END = re.compile(r"\r\n?|\n")
_KINDS = {"fence": "fence", "paragraph_open": "paragraph", "heading_open": "heading", "table_open": "table"}


class Block(NamedTuple):
    kind: str  # fence, paragraph, heading or table
    start: int  # of its first line, with any `>` or list marker
    end: int  # of its last line, before the line break
    info: str = ""  # a fence's language
    content: str = ""  # a fence's code


class Inline(NamedTuple):
    kind: str  # code, link or image
    start: int
    end: int
    content: str  # the code, or the label as typed
    target: str = ""


@lru_cache(maxsize=256)
def blocks(text: str) -> tuple[Block, ...]:
    """The blocks that hold text, in order. Indented lines and HTML count as paragraphs, as people type them."""
    breaks = [found.span() for found in _LINE_END.finditer(text)]
    starts, ends = [0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(text)]
    return tuple(
        Block(_KINDS[token.type], starts[token.map[0]], ends[token.map[1] - 1], token.info.strip(), token.content)
        for token in _block_parser().parse(text)
        if token.type in _KINDS and token.map
    )


def fences(text: str) -> list[Block]:
    """The fenced code blocks. One that is never closed runs to the end."""
    return [block for block in blocks(text) if block.kind == "fence"] if "```" in text or "~~~" in text else []


def code_spans(text: str) -> list[Inline]:
    return [found for found in _inlines(text, "`") if found.kind == "code"]


def links(text: str) -> list[Inline]:
    """Each `[label](target)` and `![label](target)` outside code."""
    return [found for found in _inlines(text, "](") if found.kind != "code"]


def code_ranges(text: str) -> list[tuple[int, int]]:
    """Where the fences and code spans are, in order."""
    return sorted([(block.start, block.end) for block in fences(text)] + [span[1:3] for span in code_spans(text)])


def without_fences(text: str, filler: str = "") -> str:
    for block in reversed(fences(text)):
        text = text[: block.start] + filler + text[block.end :]
    return text


def replace_links(text: str, replacement: Callable[[Inline], str | None]) -> str:
    """A link for which `replacement` gives None stays as it is."""
    pieces: list[str] = []
    position = 0
    for link in links(text):
        if link.start >= position and (new := replacement(link)) is not None:
            pieces += (text[position : link.start], new)
            position = link.end
    return "".join(pieces) + text[position:]


def replace_outside_code(text: str, pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str]) -> str:
    """`pattern.sub`, for markup that Markdown does not know, such as Obsidian's `[[links]]` and `%%comments%%`."""
    pieces: list[str] = []
    copied = position = 0
    ranges = code_ranges(text) if pattern.search(text) else []
    while found := pattern.search(text, position):
        code = bisect_right(ranges, found.start(), key=lambda bounds: bounds[0]) - 1
        if code >= 0 and found.start() < ranges[code][1]:
            position = ranges[code][1]
            continue
        pieces += (text[copied : found.start()], replacement(found))
        copied = position = found.end()
        if "`" in found[0] or "~~~" in found[0]:  # a fence inside a comment opens nothing
            ranges = [(position + start, position + end) for start, end in code_ranges(text[position:])]
    return "".join(pieces) + text[copied:]


def _inlines(text: str, sign: str) -> Iterator[Inline]:
    for block in blocks(text) if sign in text else ():
        source = text[block.start : block.end]
        if block.kind != "fence" and sign in source:
            found: list[Inline] = []
            parser = _inline_parser()
            parser.inline.parse(source, parser, {"found": found, "source": source, "offset": block.start}, [])
            yield from sorted(found, key=lambda inline: inline.start)


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable(["inline", "code", "html_block", "lheading"])


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt, rules_inline

    parser = MarkdownIt("zero").enable(["escape", "backticks", "link", "image"])
    parser.normalizeLink = str  # type: ignore[assignment]  # A target stays as it was typed.
    parser.inline.ruler.at("backticks", _recording(rules_inline.backtick, "code_inline", "code"))
    parser.inline.ruler.at("link", _recording(rules_inline.link, "link_open", "link"))
    parser.inline.ruler.at("image", _recording(rules_inline.image, "image", "image"))
    return parser


def _recording(
    rule: Callable[["StateInline", bool], bool], token_type: str, kind: str
) -> Callable[["StateInline", bool], bool]:
    """Wrap a rule so that it notes where it matched, which markdown-it's tokens do not say."""

    def recorded(state: "StateInline", silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        token = next((token for token in state.tokens[count:] if token.type == token_type), None)
        # An image's label is parsed apart, with positions of its own.
        if token and state.src is state.env["source"]:
            content = token.content
            if kind == "link":
                content = state.src[start + 1 : state.md.helpers.parseLinkLabel(state, start)]
            target = str(token.attrs.get("href") or token.attrs.get("src") or "")
            offset = state.env["offset"]
            state.env["found"].append(Inline(kind, offset + start, offset + state.pos, content, target))
        return True

    return recorded
