"""The briefing on a project's page, and what a person changed in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pkmwiki.model import Conversation, Correction
from pkmwiki.projects.briefing import HEADINGS, Item, briefing
from pkmwiki.store.markdown import Chunk, chunks, escape, fingerprint, heading_text, link, unescape
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages.stored import Edit, Places
from pkmwiki.text import digest, message_block

_CODE = re.compile(r"(?<!`)(``? ?(?!`).+?(?<!`)``?)(?!`)")
# What a viewer would run or hide even between backticks.
_ACTIVE_CODE = re.compile(r"^`+ ?\$?=|<!--|%%|\[\[|\]\(")
_SOURCE = re.compile(r"\s*(?<!\\)\[([^\]]*(?:\d{4}-\d\d-\d\d|undated)[^\]]*)\]\(<?[^)#]*(#[\w-]+)?>?\)")
_SECTIONS = {heading: name for name, heading in HEADINGS.items()}
_NO_CONVENTIONS = "None yet. A line that you add here is told to every agent that works on this project."


class Sections(NamedTuple):
    parts: list[str]  # Markdown
    state: str  # each line as `section:key:fingerprint:source`, by which a later edit is found


def sections(chats: Iterable[Conversation], corrections: Sequence[Correction], places: Places, path: str) -> Sections:
    lines = briefing(chats, corrections)
    parts: list[str] = []
    marks = []
    for name, heading in HEADINGS.items():
        bullets = [_bullet(item, places, path) for item in lines.get(name, ())]
        if bullets or name == "conventions":
            parts += (f"## {heading}", "\n".join(f"- {bullet}" for bullet in bullets) or _NO_CONVENTIONS)
        for item, bullet in zip(lines.get(name, ()), bullets, strict=True):
            marks.append(":".join((name, item.keys[0], *_marks(bullet))))
    return Sections(parts, " ".join(marks))


def _bullet(item: Item, places: Places, path: str) -> str:
    pieces = _CODE.split(item.text)
    is_plain = len(pieces) == 1 or any(_ACTIVE_CODE.search(span) or span.count("`") % 2 for span in pieces[1::2])
    text = (
        escape(item.text) if is_plain else "".join(piece if n % 2 else _spaced(piece) for n, piece in enumerate(pieces))
    )
    place = places.get(item.chat.key) if item.chat else None
    return (
        f"{text} {link(item.standing, path, place.path, item.message and message_block(item.message))}"
        if place
        else text
    )


def _spaced(text: str) -> str:
    return " " * text.startswith(" ") + escape(text) + " " * (text.endswith(" ") and not text.isspace())


def _marks(bullet: str) -> tuple[str, str]:
    """The fingerprints of a line's words, and of the link that ends it."""
    source = _SOURCE.search(bullet)
    return fingerprint(_SOURCE.sub("", bullet)), fingerprint(source[1] + (source[2] or "")) if source else ""


def bullets(sides: Sequence[PageFile]) -> dict[Chunk, str]:
    """The list items that stand under a heading of the briefing, each with its section."""
    found = {}
    for side in (side for side in sides if "briefing" in side.state):
        section = ""
        for chunk in chunks(side.block or ""):
            if chunk.kind == "heading":
                section = _SECTIONS.get(heading_text(chunk), "")
            elif section and chunk.kind in ("bullet", "step"):
                found[chunk] = section
    return found


def edits(sides: Sequence[PageFile]) -> Iterator[Edit]:
    """A new line that ends in a missing line's link is that line reworded."""
    written = [
        [tuple(mark.split(":")) for mark in str(side.state.get("briefing", "")).split() if mark.count(":") == 3]
        for side in sides
    ]
    known = {words for marks in written for _, _, words, _ in marks}
    standing = {
        _marks(chunk.text)[0] for side in sides if known for chunk in chunks(side.block or "") if not _is_struck(chunk)
    }
    # After a merge, a line that only one side listed is no deletion.
    missing = [mark for mark in written[0] if mark[2] not in standing and all(mark in marks for marks in written)]
    for chunk, section in bullets(sides).items():
        words, source = _marks(chunk.text)
        text = " ".join(
            filter(None, (unescape(_SOURCE.sub("", chunk.text)), chunk.code and f"`{' '.join(chunk.code.split())}`"))
        )
        if words not in known and text and not _is_struck(chunk):
            old = next((mark for mark in missing if source and (mark[0], mark[3]) == (section, source)), None)
            missing = [mark for mark in missing if mark is not old]
            yield _edit(Correction(old[1] if old else digest(section, text, length=8), section, text))
    yield from (_edit(Correction(key, section)) for section, key, _, _ in missing)


def _is_struck(chunk: Chunk) -> bool:
    return chunk.text.lstrip().startswith("~~")


def _edit(correction: Correction) -> Edit:
    return Edit("describe", name="line", values=tuple(correction))
