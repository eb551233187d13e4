"""Read any file under `content/`. A fault in one is a value, so that it never stops the rest."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from pkmwiki import yamlio
from pkmwiki.errors import FileError
from pkmwiki.model import USER, Note, Problem
from pkmwiki.ontology import Ontology
from pkmwiki.store import properties
from pkmwiki.store.ledger import read_entry
from pkmwiki.store.markdown import unescape
from pkmwiki.store.page_file import FRONT_LINE, Sheet, conflict_line, sides
from pkmwiki.store.pages import claim_page, entity_edits, entity_page, playbook_page, transcript_page
from pkmwiki.store.pages.stored import Stored

FOLDERS = {"claim": "claims", "entity": "entities", "playbook": "playbooks", "conversation": "conversations"}
_KINDS = {folder: kind for kind, folder in FOLDERS.items()}
_KEYS = {
    "claim": claim_page.KEYS,
    "entity": entity_page.KEYS,
    "playbook": playbook_page.KEYS,
    "conversation": transcript_page.KEYS,
}
_STRAYS: dict[str, Callable[[Sequence[Sheet]], list[str]]] = {
    "claim": claim_page.strays,
    "entity": entity_edits.strays,
    "playbook": playbook_page.strays,
    "conversation": transcript_page.strays,
}
_YES = ("true", "yes")
# Frontmatter that is not on the first line is only text, but its mark was meant.
_MISPLACED_MARK = re.compile(
    r"\s*---\r?\n(?:.*\n){0,40}?(?:visibility: *private|private: *(?:true|yes))\b", re.IGNORECASE
)
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, IndexError, RecursionError)


def file_digest(data: bytes) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16]


def kind_of(sheet: Sheet, path: str) -> str:
    """A page's id says what it is, wherever it has been moved. For a new page, its folder does."""
    prefix, slash, _ = sheet.text("id").partition("/")
    if slash and (prefix in FOLDERS or prefix == "part"):
        return "entity" if prefix == "part" else prefix
    kind = _KINDS.get(path.split("/")[1], "note")
    is_guide = PurePosixPath(path).stem.casefold() in ("readme", "index")
    return "note" if kind == "conversation" or is_guide else kind


def read_file(data: bytes, path: str, ontology: Ontology) -> Stored:
    try:
        if path.endswith(".json"):
            entry = read_entry(data, path)
            return Stored(path, "entry", f"entry/{entry.id}", entry, file_digest(data))
        return _read_page(sides(data, path), data, path, ontology)
    except FileError as error:
        problem = Problem("error", "unreadable-page", error.cause, path, error.line or 1)
    except _MALFORMED as error:
        cause = f"a value is missing: {error}" if isinstance(error, KeyError) else str(error)
        problem = Problem("error", "unreadable-page", f"the frontmatter does not fit the page: {cause}", path, 2)
    # What can still be read keeps the page's place, so that a typo is not taken for a deletion.
    try:
        if not path.endswith(".json"):
            page = _read_page(sides(data, path, salvage=True)[:1], b"", path, ontology)
            return page._replace(digest=file_digest(data), edits=(), problem=problem, visibility="private")
    except (FileError, *_MALFORMED):
        pass
    named = re.search(r"^id: *[\"']?([^\s\"']+)", data[:4000].decode(errors="replace").replace("\0", ""), re.MULTILINE)
    return Stored(path, "unreadable", named[1] if named else "", digest=file_digest(data), problem=problem)


def _read_page(sheets: Sequence[Sheet], data: bytes, path: str, ontology: Ontology) -> Stored:
    kind = kind_of(sheets[0], path)
    own = own_side(sheets, kind, ontology)
    if own is None or (kind == "note" and len(sheets) > 1):
        line = conflict_line(yamlio.decode(data, path))
        raise FileError(path, "git left a conflict in your own text; resolve it by hand", line)
    if kind == "claim":
        page = claim_page.read(sheets, path)
    elif kind == "entity":
        page = entity_edits.read(sheets, path, ontology)
    elif kind == "playbook":
        page = playbook_page.read(sheets, path)
    elif kind == "conversation":
        if line := transcript_page.damaged_line(yamlio.decode(data, path)):
            raise FileError(path, "this message's marker is damaged; `pkmwiki restore` or git can put it back", line)
        page = transcript_page.read(sheets, path)
    if kind == "note" or not (page.id or page.edits):
        kind, page = "note", _note(own, path)
    # After a merge, a claim that only one side listed may rightly be gone.
    listed = tuple(sorted(set.intersection(*(set(listed_keys(side.state)) for side in sheets))))
    return page._replace(
        digest=file_digest(data), own_text=own_text(own, kind), visibility=visibility(own), listed=listed
    )


def listed_keys(state: Mapping[str, Any]) -> tuple[str, ...]:
    items = f"{state.get('claims', '')} {state.get('history', '')}".split()
    return tuple(sorted(item.partition(":")[0] for item in items))


def _note(sheet: Sheet, path: str) -> Stored:
    heading = re.search(r"^# +(.+)", sheet.own_text, re.MULTILINE)
    title = sheet.text("title") or (unescape(heading[1]) if heading else PurePosixPath(path).stem)
    name = path.removeprefix("content/").removeprefix("notes/").removesuffix(".md")
    return Stored(path, "note", f"note/{name}", Note(f"note/{name}", title, sheet.text("scope", USER)))


def own_text(sheet: Sheet, kind: str) -> str:
    return (claim_page.without_statement(sheet) if kind == "claim" else sheet).own_text.strip("\n")


def visibility(sheet: Sheet) -> str:
    """A mark that is misspelt hides the page: that is the safe way to be wrong."""
    keys = [key for key in sheet.meta if str(key).casefold() == "visibility"]
    said = " ".join(text for key in keys for text in sheet.texts(key)).casefold()
    is_private = any(str(key).casefold() == "private" and sheet.text(key).casefold() in _YES for key in sheet.meta)
    if is_private or said not in ("", "public") or _MISPLACED_MARK.match(sheet.before):
        return "private"
    return said


def own_front(sheet: Sheet, kind: str, ontology: Ontology) -> str:
    """The user's part of the frontmatter: their own keys, and every comment."""
    parts = properties.segments(sheet.front, sheet.meta, FRONT_LINE)
    ours = {*_KEYS.get(kind, ()), *(key for key in parts if kind == "entity" and key in ontology.properties)}
    return "".join(
        "".join(f"{comment}\n" for comment in properties.comments(text)) if key in ours else text
        for key, text in parts.items()
    )


def own_side(sheets: Sequence[Sheet], kind: str, ontology: Ontology) -> Sheet | None:
    """The side of a conflict that holds all of the user's own lines, if one does."""
    if len(sheets) == 1:
        return sheets[0]
    lines = [set(f"{own_front(side, kind, ontology)}\n{own_text(side, kind)}\n".split("\n")) for side in sheets]
    return next((side for side, own in zip(sheets, lines, strict=True) if own >= set().union(*lines)), None)


def base_sheet(sheets: Sequence[Sheet], path: str, ontology: Ontology) -> Sheet:
    """The sheet to write a page's next version on. Prose typed inside the block has moved below it."""
    kind = kind_of(sheets[0], path)
    own = own_side(sheets, kind, ontology) or sheets[0]
    return own.with_text_below(*_STRAYS[kind](sheets)) if kind in _STRAYS else own


def scrubbed(sheet: Sheet, scrub: Callable[[str], str], path: str) -> Sheet:
    """A sheet with forgotten words gone from its values, its comments and the user's text."""
    front = re.sub(r"(?m)^([\w-]+:)?(.*)", lambda line: (line[1] or "") + scrub(line[2]), sheet.front)
    meta = sheet.meta if front == sheet.front else yamlio.load(front, path, FRONT_LINE)
    return sheet._replace(meta=meta, front=front, before=scrub(sheet.before), after=scrub(sheet.after))


def scrubbed_file(data: bytes, path: str, scrub: Callable[[str], str]) -> bytes:
    text = yamlio.decode(data, path)
    return data if scrub(text) == text else scrub(text).encode(sides(data, path)[0].encoding)
