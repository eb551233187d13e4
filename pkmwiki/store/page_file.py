"""The parts of a page's file: frontmatter, the user's text, and between two markers the generated block."""

import base64
import codecs
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from frontmatter.default_handlers import YAMLHandler

from pkmwiki import yamlio
from pkmwiki.errors import FileError
from pkmwiki.store import properties
from pkmwiki.yamlio import LineDict

BEGIN = "<!-- pkmwiki:begin -->"
END = "<!-- pkmwiki:end"  # the state follows, last on the page so that it is out of a writer's way
FRONT_LINE = 2
_HANDLER = YAMLHandler()
_BEGIN = re.compile(rf"^{BEGIN}[ \t]*\r?\n", re.MULTILINE)
_END = re.compile(rf"\n[ \t]*{END}\s(.*?)-->[ \t]*\r?\n?", re.DOTALL)
_CONFLICT = re.compile(
    r"^<{7} [^\n]*\n(.*?)^(?:\|{7}[^\n]*\n.*?^)?={7}\r?\n(.*?)^>{7} [^\n]*\n?", re.MULTILINE | re.DOTALL
)
_BOMS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))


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
    text = yamlio.decode(data, path)
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), "utf-8")
    versions = [_CONFLICT.sub(side, text) for side in (r"\1", r"\2")] if conflict_line(text) else [text]
    return [_parse(version, path, salvage)._replace(encoding=encoding) for version in versions]


def _parse(text: str, path: str, salvage: bool) -> PageFile:
    front, body = _split(text, path)
    meta = _salvaged(front, path) if salvage else yamlio.load(front, path, FRONT_LINE)
    if len(set(meta.lines.values())) < len(meta) and not salvage:
        raise FileError(path, "write each frontmatter key on a line of its own", FRONT_LINE)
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


def _split(text: str, path: str) -> tuple[str, str]:
    # The library's own split would strip the user's text and lose prose between two rules.
    if not _HANDLER.detect(text):
        return "", text
    start = text.find("\n") + 1
    closing = _HANDLER.FM_BOUNDARY.search(text, start) if start else None
    front = text[start : closing.start() if closing else None].replace("\r\n", "\n")
    if front.strip() and not re.search(r"^\s*(?:#|\{|[^\s:][^:\n]{0,40}:)", front, re.MULTILINE):
        return "", text
    if not closing:
        raise FileError(path, "the frontmatter has no closing ---", 1)
    return front, text[closing.start() :].partition("\n")[2]


def _salvaged(front: str, path: str) -> LineDict:
    meta = LineDict()
    for part in re.split(r"^(?=[^\s#-])", front, flags=re.MULTILINE):
        with suppress(FileError):
            meta.update(yamlio.load(part, path))
    return meta


def compose(parsed: PageFile, values: Mapping[str, Any], state: Mapping[str, Any], block: str) -> bytes:
    """The file for a page, with new values for pkmwiki's keys and a new block."""
    front = (
        properties.update(parsed.front, parsed.meta, values, FRONT_LINE) if parsed.front else properties.dump(values)
    )
    # In Base64, the state is out of reach of a search-and-replace over the page.
    packed = base64.b64encode(json.dumps(state, ensure_ascii=False, separators=(",", ":")).encode()).decode()
    head, generated = f"---\n{front}---\n", f"{BEGIN}\n\n{block}\n\n{END} {packed} -->\n"
    if parsed.block is None and parsed.before and not parsed.before.endswith(("\n\n", "\n\r\n")):
        generated = ("\n" if parsed.before.endswith("\n") else "\n\n") + generated
    if parsed.newline != "\n":
        head, generated = head.replace("\n", parsed.newline), generated.replace("\n", parsed.newline)
    return f"{head}{parsed.before}{generated}{parsed.after}".encode(parsed.encoding, "replace")
