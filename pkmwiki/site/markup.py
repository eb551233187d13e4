"""Render chat text as HTML in which nothing from the chat is markup of its own making."""

import html
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from cmarkgfm import cmark
from markupsafe import Markup, escape

from pkmwiki.language.markdown import fences
from pkmwiki.model import GAP, Citation
from pkmwiki.site import formulas
from pkmwiki.text import slug, web_host, width

# Unicode keeps these code points for a program's internal use.
_ANGLE, _EDGE, _CITED, _PADDING = "\ufdd1", "\ufdd2", "\ufde2", "\ufde3"
# Longer text is a dump rather than prose, and some Markdown takes more than linear time.
_LONGEST_MARKDOWN = 200_000
_BOLD = re.compile(r"\*\*([^\s*](?:[^*\n]{0,300}[^\s*])?)\*\*")
_TABLE_RULE = re.compile(r"-:? ?\||\| ?:?-")
_LINK = re.compile(r'<a href="([^"]*)"(?: title="[^"]*")?>(.*?)</a>', re.DOTALL)  # a footnote's has other attributes
_IMAGE = re.compile(r'<img src="([^"]*)" alt="([^"]*)"[^>]*>')
_HEADING = re.compile(r"<h([1-6])>(.*?)</h[1-6]>", re.DOTALL)
_TAG = re.compile(r"(<[^>]*>)")
_LANGUAGE = re.compile(r"[\w+#.-]*")
_INLINE_CODE = re.compile(r"(?<!`)`([^`\n]{1,300})`(?!`)")
_LINE_MARKER = re.compile(r"(?:\d+[.)] |[-*+>#]+ )?[\s*_`]*")
_GAPS = re.compile(f"{GAP}+")
_CELL = re.compile(r"<t[dh]\b.*?</t[dh]>")
_CODE_OR_BREAK = re.compile(f"(<code>.*?</code>|<[^>]*>)|{_ANGLE}br ?/?&gt;", re.IGNORECASE)
_CALLOUT = re.compile(r"<blockquote>\n<p>\[!([A-Za-z-]{1,20})\][-+]? *([^\n]*?)(</p>|\n)")
_CITATION = Markup(' <a class="citation" href="{}" rel="noopener noreferrer nofollow" title="{}">{}</a>')
_WORD_END = re.compile(r"[A-Za-z0-9]*[.,;:!?*_`)\]]*")
_TASK = re.compile(r"<li>(\s*<p>)?\[([ xX])\] ")
_WEB = ("http://", "https://", "mailto:")

# Given a link's address, its label as HTML, and whether it is an image: the HTML to show, or None for the default.
LinkResolver = Callable[[str, str, bool], str | None]


class Highlight(NamedTuple):
    start: int
    end: int
    key: str


def _clean(text: str) -> str:
    return text.replace(_ANGLE, "\ufffd").replace(_EDGE, "\ufffd").replace(_CITED, "\ufffd").replace("\0", "\ufffd")


def _default_link(address: str, label: str, image: bool) -> str:
    """A web link stays a link. An image is only named, because loading it would tell its host who is reading."""
    if image:
        label = f"[image: {label or escape(address[:80])}]"
    if address.lower().startswith(_WEB):
        return f'<a href="{escape(address)}" rel="noopener noreferrer nofollow">{label or escape(address)}</a>'
    return label if image or not address else f"{label} ({escape(address)})"


def heading_anchor(words: str) -> str:
    """The same for a heading's words and for the ways in which editors spell a link to it."""
    return f"h-{slug(words)}"


def _anchored(heading: re.Match[str]) -> str:
    level = max(int(heading[1]), 2)  # the page has its own first heading
    return f'<h{level} id="{heading_anchor(Markup(heading[2]).striptags())}">{heading[2]}</h{level}>'


def _callout(found: re.Match[str]) -> str:
    """Obsidian's `> [!warning] Title`."""
    kind = found[1].lower()
    title = f'<p class="callout-title">{found[2] or kind.capitalize()}</p>'
    return f'<blockquote class="callout callout-{kind}">{title}{"" if found[3] == "</p>" else "<p>"}'


def _commonmark(text: str, resolve: LinkResolver | None, *, chat: bool) -> str:
    # With every "<" out of the way the parser sees no HTML, so each tag in its output is its own.
    source = formulas.protected(text.replace("<", _ANGLE))
    if "**" in source and width(source) > len(source):
        # CommonMark wants a space after bold that ends in punctuation, and Chinese and Japanese have no spaces.
        source = _BOLD.sub(rf"**{_PADDING}\1{_PADDING}**", source)
    options = cmark.Options.CMARK_OPT_HARDBREAKS if chat else cmark.Options.CMARK_OPT_FOOTNOTES
    # The binding never frees a tree parsed with extensions, so they are used only where they matter.
    if "://" in source or "~~" in source or ("|" in source and _TABLE_RULE.search(source)):
        options |= cmark.Options.CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE
        out: str = cmark.markdown_to_html_with_extensions(source, options, ["table", "autolink", "strikethrough"])
    else:
        out = cmark.markdown_to_html(source, options)
    out = formulas.restored(out.replace(_PADDING, "").replace(quote(_PADDING), ""))

    def link(found: re.Match[str], image: bool) -> str:
        address, label = html.unescape(found[1]), found[2]
        if not image:
            # A linked image would become a link inside a link.
            label = _IMAGE.sub(r"[image: \2]", label)
        resolved = resolve(address, label, image) if resolve else None
        return _default_link(address, label, image) if resolved is None else resolved

    if "<a " in out:
        out = _LINK.sub(lambda found: link(found, False), out)
    if "<img " in out:
        out = _IMAGE.sub(lambda found: link(found, True), out)
    # A reply's headings are not the page's outline.
    out = _HEADING.sub(r'<p class="heading">\2</p>' if chat else _anchored, out)
    out = _TASK.sub(lambda found: f'<li class="task">{found[1] or ""}{"☐" if found[2] == " " else "☑"} ', out)
    if "<table>" in out and _ANGLE in out:
        # Markdown has no other way to break a line in a cell.
        out = _CELL.sub(lambda cell: _CODE_OR_BREAK.sub(lambda found: found[1] or "<br>", cell[0]), out)
    if not chat:
        out = _CALLOUT.sub(_callout, out)
    out = out.replace("<table>", '<div class="scroll" tabindex="0"><table>').replace("</table>", "</table></div>")
    return out.replace("<pre><code", '<pre><code tabindex="0"').replace(_ANGLE, "&lt;")


def _as_typed(text: str) -> str:
    """Every character as it was typed. Only code is set apart."""
    parts, position = [], 0
    for fence in fences(text):
        # One that opens after a `>` or a list marker is left as typed, so that those characters are not lost.
        if text[fence.start : fence.end].lstrip().startswith(("`", "~")) and _LANGUAGE.fullmatch(fence.info):
            code = escape(fence.content.strip("\n"))
            parts.append(_as_paragraph(text[position : fence.start]))
            parts.append(f'<pre><code tabindex="0" class="language-{fence.info}">{code}</code></pre>' if code else "")
            position = fence.end
    return "".join(parts) + _as_paragraph(text[position:])


def _as_paragraph(text: str) -> str:
    block = str(escape(text.strip("\r\n")))
    return '<p class="typed">' + _INLINE_CODE.sub(r"<code>\1</code>", block) + "</p>" if block else ""


def _as_output(text: str) -> str:
    return f'<pre><code tabindex="0">{escape(text)}</code></pre>'


def _with_edges(text: str, highlights: Sequence[Highlight]) -> tuple[str, list[str]]:
    """Put a sentinel wherever a highlight starts or ends. Also returns the keys that apply after each one."""
    changes: dict[int, list[tuple[str, bool]]] = {}
    for start, end, key in highlights:
        changes.setdefault(start, []).append((key, True))
        changes.setdefault(end, []).append((key, False))
    pieces, keys, last = [], [], 0
    active: list[str] = []
    for position in sorted(changes):
        for key, starts in changes[position]:
            (active.append if starts else active.remove)(key)
        pieces.append(text[last:position])
        keys.append(" ".join(sorted(set(active))))
        last = position
    return _EDGE.join([*pieces, text[last:]]), keys


def _marked(rendered: str, keys: Sequence[str]) -> str | None:
    """Turn the sentinels into marks that never cross a tag. None if one was lost, or landed inside a tag."""
    pieces = _TAG.split(rendered)
    if sum(piece.count(_EDGE) for piece in pieces[::2]) != len(keys):
        return None
    upcoming, active = iter(keys), ""
    for index in range(0, len(pieces), 2):
        runs = pieces[index].split(_EDGE)
        for number, run in enumerate(runs):
            active = next(upcoming) if number else active
            if active and run.strip():
                runs[number] = f'<mark data-quote="{escape(active)}">{run}</mark>'
        pieces[index] = "".join(runs)
    return "".join(pieces)


def _inside_markers(text: str, highlight: Highlight) -> Highlight:
    """Leave a list marker or emphasis outside the highlight, where it still means what it did."""
    words = text[highlight.start : highlight.end]
    marker = _LINE_MARKER.match(words)
    start, end = highlight.start + (marker.end() if marker else 0), highlight.start + len(words.rstrip("*_` \n"))
    return highlight._replace(start=start, end=end) if start < end else highlight


def _with_citations(text: str, citations: Sequence[Citation], render: Callable[[str], str]) -> str:
    """Each source as a small link after the words that it supports, or else all of them below the text."""
    links: dict[int, dict[str, str]] = {}
    for offset, url, title in sorted(one for one in citations if web_host(one.url)):
        word = _WORD_END.match(text, min(max(offset, 0), len(text.rstrip())))
        links.setdefault(word.end() if word else 0, {})[url] = str(_CITATION.format(url, title or url, web_host(url)))
    ends, plain = sorted(links), render(text)
    cited = render(f" {_CITED}".join(text[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True)))
    pieces = cited.split(f" {_CITED}")
    is_in_the_way = any(_is_unclosed(piece) for piece in pieces)
    if len(pieces) == len(ends) + 1 and "".join(pieces).split() == plain.split() and not is_in_the_way:
        return "".join(
            piece + "".join(links.get(end, {}).values()) for piece, end in zip(pieces, [*ends, -1], strict=True)
        )
    below = {url: link for at_end in links.values() for url, link in at_end.items()}
    return f'{plain}<p class="sources">Sources:{"".join(below.values())}</p>'


def _is_unclosed(html: str) -> bool:
    """Whether it ends inside a tag, a link, code or a formula."""
    pairs = (("<", ">"), ("<a ", "</a>"), ("<code", "</code>"), ("<span", "</span>"))
    return any(html.rfind(opening) > html.rfind(closing) for opening, closing in pairs)


def render_message(
    text: str, role: str, highlights: Sequence[Highlight] = (), citations: Sequence[Citation] = ()
) -> Markup:
    """An assistant writes Markdown, a person just types, and a tool prints."""
    text = _clean(text)
    render: Callable[[str], str] = _as_output if role in ("tool", "error") else _as_typed
    if role == "assistant" and len(text) <= _LONGEST_MARKDOWN:
        highlights = [_inside_markers(text, highlight) for highlight in highlights]
        render = lambda source: _commonmark(source, None, chat=True)  # noqa: E731
    out = _with_citations(text, citations, render) if citations and not highlights else render(text)
    if highlights:
        edged, keys = _with_edges(text, highlights)
        rendered = render(edged)
        # If the sentinels changed how the Markdown reads, the highlight matters more than the formatting.
        faithful = _marked(rendered, keys) if rendered.replace(_EDGE, "") == out else None
        out = faithful or _marked(_as_typed(edged), keys) or out
        out += _with_citations("", citations, lambda _: "") if citations else ""
    return Markup(_show_gaps(out))


def _show_gaps(out: str) -> str:
    if GAP not in out:
        return out
    pieces = _TAG.split(out)
    pieces[::2] = [_GAPS.sub(r'<span class="gap">\g<0></span>', piece) for piece in pieces[::2]]
    return "".join(pieces)


def render_markdown(text: str, resolve: LinkResolver) -> Markup:
    """The user's own Markdown. HTML in it is shown, not obeyed."""
    text = _clean(text)
    return Markup(_commonmark(text, resolve, chat=False) if len(text) <= _LONGEST_MARKDOWN else _as_typed(text))


def render_inline(text: str) -> Markup:
    """One line of text, with `code` set apart."""
    escaped = escape(text)
    return Markup(_INLINE_CODE.sub(r"<code>\1</code>", str(escaped))) if "`" in text else escaped
