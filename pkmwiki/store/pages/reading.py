"""Read any file under `content/`. A fault in one is a value, so that it never stops the rest."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import PurePosixPath
from typing import Any, Protocol

from pkmwiki import decoding, kinds, yamlio
from pkmwiki.errors import FileError
from pkmwiki.model import USER, Note, Problem
from pkmwiki.ontology import Ontology
from pkmwiki.store import properties
from pkmwiki.store.handler import FRONT_LINE
from pkmwiki.store.ledger import read_entry
from pkmwiki.store.markdown import chunks, unescape, unstyled
from pkmwiki.store.page_file import PageFile, conflict_line, parse_sides
from pkmwiki.store.pages import claim_page, transcript_page
from pkmwiki.store.pages.stored import Stored

_YES = ("true", "yes")
_SHORTEST_CUT = 40  # characters of a quote before its ellipsis
# Frontmatter that is not on the first line is only text, but its mark was meant.
_MISPLACED_MARK = re.compile(
    r"\s*---\r?\n(?:.*\n){0,40}?(?:visibility: *private|private: *(?:true|yes))\b", re.IGNORECASE
)
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, IndexError, RecursionError)


class Reader(Protocol):
    """What the module that a kind names as its `reader` provides. A page has two sides if git left it in conflict."""

    def read(self, sides: Sequence[PageFile], path: str, ontology: Ontology, /) -> Stored:
        """The record as it was written, and the edits that a person has made to it since."""

    def strays(self, sides: Sequence[PageFile], /) -> list[str]:
        """What a person typed inside the generated block that is no edit, and so must move out of it."""


@cache
def reader_of(kind: str) -> Reader:
    return import_module(f"{__package__}.{kinds.BY_NAME[kind].reader}")


@cache
def keys_of(kind: str) -> tuple[str, ...]:
    """The frontmatter keys that pkmwiki writes on this kind of page."""
    writer = kinds.BY_NAME[kind].writer
    return tuple(import_module(f"{__package__}.{writer}").KEYS) if writer else ()


def file_digest(data: bytes) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16]


def kind_of(parsed: PageFile, path: str) -> str:
    """A page's id says what it is, wherever it has been moved. For a new page, its folder does."""
    prefix, slash, _ = parsed.text("id").partition("/")
    if slash and prefix in kinds.GENERATED_KINDS and prefix != "redirect":
        return "entity" if prefix == "part" else prefix
    kind = kinds.BY_FOLDER.get(path.split("/")[1], kinds.NOTE)
    is_guide = PurePosixPath(path).stem.casefold() in ("readme", "index")
    return kind.name if kind.can_be_typed and not is_guide else "note"


def read_file(data: bytes, path: str, ontology: Ontology) -> Stored:
    try:
        if path.endswith(".json"):
            entry = read_entry(data, path)
            return Stored(path, "entry", f"entry/{entry.id}", entry, file_digest(data))
        return _read_page(parse_sides(data, path), data, path, ontology)
    except FileError as error:
        problem = Problem("error", "unreadable-page", error.cause, path, error.line or 1)
    except _MALFORMED as error:
        cause = f"a value is missing: {error}" if isinstance(error, KeyError) else str(error)
        problem = Problem("error", "unreadable-page", f"the frontmatter does not fit the page: {cause}", path, 2)
    # What can still be read keeps the page's place, so that a typo is not taken for a deletion.
    try:
        if not path.endswith(".json"):
            page = _read_page(parse_sides(data, path, salvage=True)[:1], b"", path, ontology)
            return page._replace(digest=file_digest(data), edits=(), problem=problem, visibility="private")
    except (FileError, *_MALFORMED):
        pass
    named = re.search(r"^id: *[\"']?([^\s\"']+)", decoding.decode_loosely(data[:4000]), re.MULTILINE)
    return Stored(path, "unreadable", named[1] if named else "", digest=file_digest(data), problem=problem)


def _read_page(sides: Sequence[PageFile], data: bytes, path: str, ontology: Ontology) -> Stored:
    kind = kind_of(sides[0], path)
    own = own_side(sides, kind, ontology)
    if own is None or (kind == "note" and len(sides) > 1):
        line = conflict_line(decoding.decode(data, path))
        raise FileError(path, "git left a conflict in your own text; resolve it by hand", line)
    if kind == "conversation" and (line := transcript_page.damaged_line(decoding.decode(data, path))):
        raise FileError(path, "this message's marker is damaged; `pkmwiki restore` or git can put it back", line)
    page = None if kind == "note" else reader_of(kind).read(sides, path, ontology)
    if not page or not (page.id or page.edits):
        kind, page = "note", _note(own, path)
    # After a merge, a claim that only one side listed may rightly be gone.
    listed = tuple(sorted(set.intersection(*(set(listed_keys(side.state)) for side in sides))))
    return page._replace(
        digest=file_digest(data), own_text=own_text(own, kind), visibility=visibility(own), listed=listed
    )


def listed_keys(state: Mapping[str, Any]) -> tuple[str, ...]:
    items = f"{state.get('claims', '')} {state.get('history', '')}".split()
    return tuple(sorted(item.partition(":")[0] for item in items))


def _note(parsed: PageFile, path: str) -> Stored:
    heading = re.search(r"^# +(.+)", parsed.own_text, re.MULTILINE)
    title = parsed.text("title") or (unescape(heading[1]) if heading else PurePosixPath(path).stem)
    name = path.removeprefix("content/").removeprefix("notes/").removesuffix(".md")
    return Stored(path, "note", f"note/{name}", Note(f"note/{name}", title, parsed.text("scope", USER)))


def own_text(parsed: PageFile, kind: str) -> str:
    return (claim_page.without_statement(parsed) if kind == "claim" else parsed).own_text.strip("\n")


def visibility(parsed: PageFile) -> str:
    """A mark that is misspelt hides the page: that is the safe way to be wrong."""
    keys = [key for key in parsed.meta if str(key).casefold() == "visibility"]
    said = " ".join(text for key in keys for text in parsed.texts(key)).casefold()
    is_private = any(str(key).casefold() == "private" and parsed.text(key).casefold() in _YES for key in parsed.meta)
    if is_private or said not in ("", "public") or _MISPLACED_MARK.match(parsed.before):
        return "private"
    return said


def own_front(parsed: PageFile, kind: str, ontology: Ontology) -> str:
    """The user's part of the frontmatter: their own keys, and every comment."""
    parts = properties.segments(parsed.front, parsed.meta, FRONT_LINE)
    ours = {*keys_of(kind), *(key for key in parts if kind == "entity" and key in ontology.properties)}
    return "".join(
        "".join(f"{comment}\n" for comment in properties.comments(text)) if key in ours else text
        for key, text in parts.items()
    )


def own_side(sides: Sequence[PageFile], kind: str, ontology: Ontology) -> PageFile | None:
    """The side of a conflict that holds all of the user's own lines, if one does."""
    if len(sides) == 1:
        return sides[0]
    lines = [set(f"{own_front(side, kind, ontology)}\n{own_text(side, kind)}\n".split("\n")) for side in sides]
    return next((side for side, own in zip(sides, lines, strict=True) if own >= set().union(*lines)), None)


def base_file(sides: Sequence[PageFile], path: str, ontology: Ontology) -> PageFile:
    """The file to write a page's next version on. Prose typed inside the block has moved below it."""
    kind = kind_of(sides[0], path)
    own = own_side(sides, kind, ontology) or sides[0]
    return own if kind == "note" else own.with_text_below(*reader_of(kind).strays(sides))


def without_repeats(base: PageFile, as_saved: PageFile, block: str) -> PageFile:
    """Take back the text that `base_file` moved below the block, where the new `block` says the same.

    A search-and-replace changes a quote on a topic's page and its chat alike, so nobody typed that line.
    """
    if base.after == as_saved.after or not base.after.startswith(as_saved.after):
        return base
    moved = chunks(base.after.removeprefix(as_saved.after).replace("\r\n", "\n"))
    shown = {unstyled(chunk.raw) for chunk in chunks(block)}

    def is_shown(text: str) -> bool:
        return text in shown or any(_is_cut_from(text, line) or _is_cut_from(line, text) for line in shown)

    kept = [chunk.raw for chunk in moved if not is_shown(unstyled(chunk.raw))]
    return base if len(kept) == len(moved) else base._replace(after=as_saved.after).with_text_below(*kept)


def _is_cut_from(short: str, long: str) -> bool:
    """Whether two lines differ only in where a quote breaks off, which moves when a word gets longer or shorter."""
    head, _, tail = short.rpartition("…")
    left_out = long.removeprefix(head).removesuffix(tail)
    return len(head) >= _SHORTEST_CUT and long == head + left_out + tail and "…" not in left_out[:-1]


def scrubbed(parsed: PageFile, scrub: Callable[[str], str], path: str) -> PageFile:
    """A page with forgotten words gone from its values, its comments and the user's text."""
    front = re.sub(r"(?m)^([\w-]+:)?(.*)", lambda line: (line[1] or "") + scrub(line[2]), parsed.front)
    meta = parsed.meta if front == parsed.front else yamlio.load(front, path, FRONT_LINE)
    return parsed._replace(meta=meta, front=front, before=scrub(parsed.before), after=scrub(parsed.after))


def scrubbed_file(data: bytes, path: str, scrub: Callable[[str], str]) -> bytes:
    text = decoding.decode(data, path)
    return data if scrub(text) == text else scrub(text).encode(parse_sides(data, path)[0].encoding)
