"""Split text into sentences. A Markdown line, list item or table row ends one, and a code fence is never cut."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from pkmwiki.language.markdown import fences
from pkmwiki.language.wordlists import ANY_LANGUAGE, words

Layout = Literal["prose", "heading", "item", "quote", "table", "code"]

_LINE = re.compile(
    r"[^\S\n]*(?P<quote>(?:>[ \t]*)+)?(?:(?P<heading>#{1,6}[ \t]+)|(?P<item>(?:[-*+•]|\d{1,3}[.)])[ \t]+))?(?P<text>.*)"
)
_END = re.compile(
    r"""(?P<code>`[^`\n]{1,200}`)
    |(?<![.!?…])[.!?…]+["'”’)\]*_]*(?=\s)
    |(?<=[a-z]{2})[.!?](?=[A-Z][a-z]+\s|I\b)
    |[。！？؟।]+[”」』）]*""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.]*\Z")
# Text that was wrapped by hand or by a mail program has lines at least this long.
_WRAPPED_LINE = 60


def sentence_bounds(text: str) -> Iterator[tuple[int, int, Layout]]:
    """The start and end of each sentence, without a list marker, `#` or `>`, and the kind of line that it is on."""
    position = 0
    for fence in fences(text):
        yield from _prose_bounds(text, position, fence.start)
        yield fence.start, fence.end, "code"
        position = fence.end
    yield from _prose_bounds(text, position, len(text))


def _prose_bounds(text: str, start: int, end: int) -> Iterator[tuple[int, int, Layout]]:
    for first, last, layout in _lines(text, start, end):
        for found in _END.finditer(text, first, last) if layout != "table" else ():
            if not found["code"] and found.end() < last and _ends_sentence(text, first, found):
                yield first, found.end(), layout
                first = found.end()
                while text[first].isspace():
                    first += 1
        yield first, last, layout


def _lines(text: str, start: int, end: int) -> list[tuple[int, int, Layout]]:
    """The lines that hold text. A line that only continues the one before it is joined to it."""
    lines: list[tuple[int, int, Layout]] = []
    previous = ""
    while start < end and (found := _LINE.match(text, start, end)):
        start, content = found.end() + 1, found["text"].strip()
        if content:
            first = text.index(content[0], found.start("text"))
            last, layout = first + len(content), _layout(found)
            if layout == "prose" and previous and lines[-1][2] in ("prose", "item") and _wraps(previous, content):
                first, _, layout = lines.pop()
            lines.append((first, last, layout))
        previous = content
    return lines


def _layout(line: re.Match[str]) -> Layout:
    if line["quote"]:
        return "quote"
    if line["heading"]:
        return "heading"
    return "item" if line["item"] else "table" if line["text"].startswith("|") else "prose"


def _wraps(line: str, following: str) -> bool:
    if not following[0].islower() or not (line[-1].isalpha() or line[-1] == ","):
        return False
    is_full = _WRAPPED_LINE <= len(line) <= 2 * _WRAPPED_LINE and line[0].isalpha() and line.count(" ") >= 8
    return line.rpartition(" ")[2] in words("core.unfinished") or (is_full and not line.islower())


def _ends_sentence(text: str, start: int, mark: re.Match[str]) -> bool:
    next_word = "".join(text[mark.end() : mark.end() + 24].split()[:1])
    following = next_word[:1]
    if mark[0][-1] in "\"'”’)]" and following.islower():
        return False
    if mark[0] != ".":
        return True
    before = text[max(start, mark.start() - 24) : mark.start()]
    word = found[0] if (found := _LAST_WORD.search(before)) else ""
    if word.lower() in words("core.abbreviation"):
        return False
    if word.lower() in words("core.closing_abbreviation"):
        return following.isupper()
    if word.lower() in words("core.before_number"):
        return not following.isdigit()
    if word.isdecimal() and len(word) <= 2:  # "7. März"
        return next_word == "May" or next_word.lower().rstrip(".,") not in _any_month()
    is_initial = len(word) == 1 and word.isupper() and (len(before) == 1 or before.split()[-2:][0].istitle())
    return not is_initial or next_word.lower() in words("core.stop", "core.contracted")


@cache
def _any_month() -> frozenset[str]:
    return frozenset(name for month in words("core.month", language=ANY_LANGUAGE) for name in month.split("|"))
