"""Write the site's own HTML as Markdown for MkDocs, in which no text is markup of its own making.

That includes the markup of popular plugins, which people may switch on later: `{{ macros }}`, `{: attributes }` and
`--8<--` snippets. Snippets and macros are obeyed even inside a code fence.
"""

import re
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from textwrap import indent
from typing import NamedTuple
from urllib.parse import quote

_VOID = frozenset({"br", "hr", "img"})
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset({"p", "pre", "ul", "ol", "blockquote", "table", "hr", "div", "section", "details", *_HEADINGS})
_EMPHASIS = {"strong": "**", "b": "**", "em": "*"}
_SPECIAL = re.compile(r"[&<>{}\[\]\\`*|$~^]|(?<![^\W_])_|_(?![^\W_])|[=+]{2}|[!#]$")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\x85\u2028\u2029]")
_BLOCK_START = re.compile(r"^(\d+)([.)])|^()([-+#=:!?/%])")
_PLUGIN_MARKUP = re.compile(r"8<|\{[{%#]")
# Code in a list or a quote is fenced only if it would do no harm as Markdown, as nested fences can be misread.
_ACTIVE = re.compile(r"[<{`]|\][(:\[]")
_PLAIN_CODE = re.compile(r"[^\s<{`|\\\]#:][^<{`|\\\]\n]*(?<!\s)")
_LANGUAGE = re.compile(r"language-(?!mermaid|math)([A-Za-z][\w+-]*)", re.ASCII)


class _Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: list["_Node | str"]

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def find(self, *tags: str) -> Iterator["_Node"]:
        for child in self.children:
            if isinstance(child, _Node):
                yield from [child] if child.tag in tags else child.find(*tags)


class _Parser(HTMLParser):
    _DEEPEST = 40  # what lies deeper is flattened, or a run of `>` could exhaust the stack

    def __init__(self) -> None:
        super().__init__()
        self.open = [_Node("div", {}, [])]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = _Node(tag, {name: value or "" for name, value in attrs}, [])
        if len(self.open) < self._DEEPEST:
            self.open[-1].children.append(node)
        else:
            node = node._replace(children=self.open[-1].children)
        self.open += [] if tag in _VOID else [node]

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1].tag == tag and len(self.open) > 1:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(_CONTROL.sub("", data))


def _entities(found: re.Match[str]) -> str:
    return "".join({"&": "&amp;", "<": "&lt;", ">": "&gt;"}.get(one) or f"&#{ord(one)};" for one in found[0])


def _escaped(text: str) -> str:
    return _SPECIAL.sub(_entities, text)


def _anchor(node: _Node) -> str:
    return f'<a id="{quote(node.attributes["id"])}"></a>' if "id" in node.attributes else ""


class _Writer:
    def __init__(self, address: Callable[[str], str]) -> None:
        self._address = address

    def _url(self, url: str) -> str:
        return quote(self._address(url), ":/?#&=%+,;@")

    def _inline(self, children: list[_Node | str], line_break: str = " ") -> str:
        pieces = (
            _escaped(one).replace("\n", line_break) if isinstance(one, str) else self._element(one, line_break)
            for one in children
        )
        return "".join(pieces)

    def _element(self, node: _Node, line_break: str) -> str:
        if node.tag == "code":
            is_plain = _PLAIN_CODE.fullmatch(node.text)
            return f"`{node.text}`" if is_plain else f"<code>{self._inline([node.text])}</code>"
        if node.tag == "img":
            width = f"{{ width={node.attributes['width']} }}" if "width" in node.attributes else ""
            return f"![{self._inline([node.attributes['alt']])}]({self._url(node.attributes['src'])}){width}"
        inner = self._inline(node.children, line_break)
        if node.tag == "a" and node.attributes["href"]:
            return f"{_anchor(node)}[{inner}]({self._url(node.attributes['href'])})"
        if node.attributes.get("class") == "math":
            return f'<span class="math">{inner}</span>'
        if node.tag in ("del", "sup"):
            return f"<{node.tag}>{inner}</{node.tag}>"
        mark = _EMPHASIS.get(node.tag, "") if inner.strip() else ""
        return "<br>" if node.tag == "br" else f"{mark}{inner}{mark}"

    def _paragraph(self, children: list[_Node | str], line_break: str = " ") -> str:
        """On one line, so that only its first character could start a block."""
        line = self._inline(children, line_break).strip()
        return _BLOCK_START.sub(lambda found: f"{found[1] or ''}&#{ord(found[0][-1])};", line)

    def blocks(self, node: _Node, *, nested: bool) -> str:
        parts: list[str] = []
        run: list[_Node | str] = []
        for child in node.children:
            if isinstance(child, _Node) and child.tag in _BLOCKS:
                parts += (self._paragraph(run), _anchor(child), self._block(child, nested))
                run = []
            else:
                run.append(child)
        return "\n\n".join(filter(None, (*parts, self._paragraph(run))))

    def _block(self, node: _Node, nested: bool) -> str:
        kind = node.attributes.get("class", "")
        if node.tag == "p":
            text = self._paragraph(node.children, "<br>" if kind == "typed" else " ")
            return f"**{text}**" if kind in ("heading", "callout-title") and text and "*" not in text else text
        if node.tag in _HEADINGS:
            # A title reaches the navigation of other pages, where not every theme escapes it.
            title = node.text.replace("<", "‹").replace(">", "›")
            return f"{'#' * _HEADINGS[node.tag]} {self._inline([title]).strip()}"
        if node.tag == "pre":
            return _code(node, nested)
        if node.tag in ("ul", "ol"):
            return self._list(node)
        if node.tag == "blockquote":
            return indent(self.blocks(node, nested=True), "> ", lambda _: True)
        if node.tag == "table":
            rows = [[self._inline(cell.children) for cell in row.find("th", "td")] for row in node.find("tr")]
            lines = [*rows[:1], *(["---"] * len(row) for row in rows[:1]), *rows[1:]]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        if node.tag == "details":
            summary, *rest = node.children
            label = self._inline([summary if isinstance(summary, str) else summary.text])
            body = self.blocks(node._replace(children=rest), nested=nested)
            return f'<details markdown="1">\n<summary>{label}</summary>\n\n{body}\n\n</details>'
        return "---" if node.tag == "hr" else self.blocks(node, nested=nested)

    def _list(self, node: _Node) -> str:
        start, items = int(node.attributes.get("start", 1)), []
        for number, item in enumerate(node.find("li"), start):
            body = _anchor(item) + self.blocks(item, nested=True)
            # A block cannot start on the line of its marker.
            body = f"\n\n{body}" if body.startswith(("```", "|", ">", "- ", "1. ")) else body
            first, *rest = body.split("\n")
            lines = (
                f"{'-' if node.tag == 'ul' else f'{number}.'} {first or '&#8203;'}",
                *(f"    {one}" for one in rest),
            )
            items.append("\n".join(line if line.strip() else "" for line in lines))
        return ("\n\n" if any("\n" in item for item in items) else "\n").join(items)


def _code(node: _Node, nested: bool) -> str:
    code = node.text.strip("\n")
    if _PLUGIN_MARKUP.search(code) or (nested and _ACTIVE.search(code)):
        return f"<pre><code>{_escaped(code).replace(chr(10), '&#10;')}</code></pre>"
    named = _LANGUAGE.fullmatch(next((one.attributes.get("class", "") for one in node.find("code")), ""))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return (
        f"{fence}{'diff' if node.attributes.get('class') == 'diff' else named[1] if named else 'text'}\n{code}\n{fence}"
    )


def to_markdown(html: str, address: Callable[[str], str]) -> str:
    """`address` gives what each link and picture is to lead to."""
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return _Writer(address).blocks(parser.open[0], nested=False) + "\n"
