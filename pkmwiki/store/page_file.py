"""The parts of a page's file: frontmatter, the user's text, and between two markers the generated block."""

import base64
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import frontmatter

from pkmwiki import decoding
from pkmwiki.errors import FileError
from pkmwiki.store.handler import PageHandler
from pkmwiki.yamlio import LineDict

BEGIN = "<!-- pkmwiki:begin -->"
END = "<!-- pkmwiki:end"  # the state follows, last on the page so that it is out of a writer's way
_BEGIN = re.compile(rf"^{BEGIN}[ \t]*\r?\n", re.MULTILINE)
_END = re.compile(rf"\n[ \t]*{END}\s(.*?)-->[ \t]*\r?\n?", re.DOTALL)
_CONFLICT = re.compile(
    r"^<{7} [^\n]*\n(.*?)^(?:\|{7}[^\n]*\n.*?^)?={7}\r?\n(.*?)^>{7} [^\n]*\n?", re.MULTILINE | re.DOTALL
)


class PageFile(NamedTuple):
    """`before` and `after` are the file's own characters. The other parts have plain line feeds."""

    meta: LineDict
    front: str = ""
    before: str = ""
    state: Mapping[str, Any] = {}  # what the block held when it was written, which is how a hand edit shows
    block: str | None = None
    after: str = ""
    newline: str = "\n"
    encoding: str = "utf-8"

    @property
    def own_text(self) -> str:
        return "\n\n".join(filter(None, (self.before.strip("\r\n"), self.after.strip("\r\n")))).replace("\r\n", "\n")

    def text(self, key: str, default: str = "") -> str:
        value = self.meta.get(key)
        return value if isinstance(value, str) else default

    def texts(self, key: str) -> tuple[str, ...]:
        value = self.meta.get(key)
        return tuple(item for item in (value if isinstance(value, list) else [value]) if item and isinstance(item, str))

    def with_text_below(self, *texts: str) -> "PageFile":
        """Keep words that cannot stay where they were typed."""
        added = "".join(f"\n{text}\n" for text in texts if text.strip()).replace("\n", self.newline)
        gap = self.newline if added and self.after and not self.after.endswith("\n") else ""
        return self._replace(after=self.after + gap + added)


def blank() -> PageFile:
    return PageFile(LineDict())


def conflict_line(text: str) -> int | None:
    """The line of git's first conflict marker, unless a code fence is only showing one."""
    found = _CONFLICT.search(text) if "<<<<<<< " in text else None
    if not found or len(re.findall(r"^```", text[: found.start()], re.MULTILINE)) % 2:
        return None
    return text.count("\n", 0, found.start()) + 1


def parse_sides(data: bytes, path: str, *, salvage: bool = False) -> list[PageFile]:
    """A page, or both versions of one that git left in conflict. `salvage` skips the keys that do not parse."""
    text = decoding.decode(data, path)
    encoding = decoding.encoding_of(data)
    versions = [_CONFLICT.sub(side, text) for side in (r"\1", r"\2")] if conflict_line(text) else [text]
    return [_parse(version, path, salvage)._replace(encoding=encoding) for version in versions]


def _parse(text: str, path: str, salvage: bool) -> PageFile:
    handler = PageHandler(path)
    front, body = handler.split(text)
    meta = handler.salvage(front) if salvage else handler.load(front)
    newline = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
    begin = _BEGIN.search(body)
    end = _END.search(body, begin.end() - 1 if begin else 0)
    marker = begin or end
    if not marker:
        return PageFile(meta, front, body, newline=newline)
    with suppress(ValueError, TypeError):
        if begin and end:
            block = body[begin.end() : end.start() + 1].replace("\r\n", "\n")
            state = dict(json.loads(base64.b64decode(end[1])))
            return PageFile(meta, front, body[: begin.start()], state, block, body[end.end() :], newline)
    if salvage:
        return PageFile(meta, front, body[: marker.start()], newline=newline)
    line = text.count("\n", 0, len(text) - len(body) + marker.start()) + 1
    raise FileError(path, "one of the two pkmwiki markers around the generated block is damaged or missing", line)


def compose(parsed: PageFile, values: Mapping[str, Any], state: Mapping[str, Any], block: str) -> bytes:
    """The file for a page, with new values for pkmwiki's keys and a new block."""
    # In Base64, the state is out of reach of a search-and-replace over the page.
    packed = base64.b64encode(json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode()).decode()
    generated = f"{BEGIN}\n\n{block}\n\n{END} {packed} -->\n"
    if parsed.block is None and parsed.before and not parsed.before.endswith(("\n\n", "\n\r\n")):
        generated = ("\n" if parsed.before.endswith("\n") else "\n\n") + generated
    post = frontmatter.Post(parsed.before + generated.replace("\n", parsed.newline) + parsed.after)
    post.metadata.update(values)
    handler = PageHandler(front=parsed.front, loaded=parsed.meta, newline=parsed.newline)
    return frontmatter.dumps(post, handler).encode(parsed.encoding, "replace")
