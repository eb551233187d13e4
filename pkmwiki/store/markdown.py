"""Write chat text as inert Markdown, and read generated Markdown back however an editor has re-saved it."""

import posixpath
import re
import zlib
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

_MARKUP = re.compile(
    r"[\\`*\[\]<~]|\$(?=.{0,200}\S\$(?!\d))|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\S)#|=(?==)|%(?=%)|^[>+|=-]"
)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_LINK_TARGET = re.compile(r"(?<!\\)\]\((?:<[^>]*>|[^)]*)\)")
_ITEM = re.compile(r"\s*(?:([-*+])|\d+[.)])(?:\s+|$)")
_FENCE = re.compile(r"(\s*)(`{3,}(?=[^`]*$)|~{3,})")
_ALONE = re.compile(r"\s*(?:#{1,6}\s|</?details|<summary)")
_STYLING = str.maketrans("", "", "\\*_`>#") | str.maketrans("‘’“”", "''\"\"")


def escape(text: str) -> str:
    """Text on one line, so that it shows as it was typed."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)](?: |$))", r"\1\\\2", escaped) if escaped[:1].isdigit() else escaped


def unescape(text: str) -> str:
    return _ESCAPED.sub(r"\1", " ".join(text.split()))


def unstyled(markdown: str) -> str:
    """Equal for texts that differ only in wrapping, escapes, emphasis, kind of quotes or where links lead."""
    if "](" in markdown:
        markdown = _LINK_TARGET.sub("]", markdown)
    return "".join(markdown.translate(_STYLING).split())


def fingerprint(markdown: str) -> str:
    return f"{zlib.crc32(unstyled(markdown).encode('utf-8', 'replace')):08x}"


@lru_cache(maxsize=4096)
def _route(source_folder: str, target_folder: str) -> str:
    route = posixpath.relpath(f"/{target_folder}", f"/{source_folder}")
    return "" if route == "." else f"{quote(route)}/"


def link(label: str, source: str, target: str, anchor: str = "") -> str:
    """A relative link from one page to another. The label must already be escaped."""
    folder, _, name = target.rpartition("/")
    if not re.fullmatch(r"[\w.-]+", name):
        name = quote(name)
    return f"[{label}]({_route(source.rpartition('/')[0], folder)}{name}{'#' if anchor else ''}{anchor})"


def fenced(code: str, language: str = "text") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`{3,}", code)), default=0)) if "```" in code else "```"
    return f"{fence}{language}\n{code}\n{fence}"


class Chunk(NamedTuple):
    kind: str  # bullet, step (a numbered item), heading or prose
    text: str  # without its list marker or its code
    code: str
    raw: str

    @property
    def indent(self) -> int:
        return len(self.raw) - len(self.raw.lstrip())

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.text + self.code)


def chunks(markdown: str) -> list[Chunk]:
    """Split into headings, list items and paragraphs. A fenced block belongs to the list item before it."""
    found: list[Chunk] = []
    lines = iter(markdown.split("\n"))
    is_open = False
    for line in lines:
        if not line.strip():
            is_open = False
        elif fence := _FENCE.match(line):
            raw, code = [line], []
            for inner in lines:
                raw.append(inner)
                if inner.strip().startswith(fence[2]) and not inner.strip().strip(fence[2][0]):
                    break
                code.append(inner.removeprefix(fence[1]))
            if not found or found[-1].kind not in ("bullet", "step") or found[-1].code:
                found.append(Chunk("prose", "", "", ""))
            found[-1] = found[-1]._replace(code="\n".join(code), raw="\n".join([found[-1].raw, *raw]).lstrip("\n"))
            is_open = False
        elif item := _ITEM.match(line):
            found.append(Chunk("bullet" if item[1] else "step", line[item.end() :], "", line))
            is_open = True
        elif _ALONE.match(line):
            found.append(Chunk("heading" if line.lstrip()[0] == "#" else "prose", line, "", line))
            is_open = False
        elif is_open:
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {line.strip()}", raw=f"{found[-1].raw}\n{line}")
        else:
            found.append(Chunk("prose", line, "", line))
            is_open = True
    return found


def heading_text(chunk: Chunk) -> str:
    return unescape(chunk.text.strip().lstrip("#"))
