"""Read an entity's page, and find what a person changed on it by comparing it with its block's state."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain
from pathlib import PurePosixPath

from pkmwiki.errors import FileError
from pkmwiki.model import USER, Correction, Entity
from pkmwiki.ontology import Ontology
from pkmwiki.store.markdown import Chunk, chunks, escape, fingerprint, heading_text, unescape
from pkmwiki.store.page_file import PageFile
from pkmwiki.store.pages import project_sections, topic_sections
from pkmwiki.store.pages.stored import Edit, Stored, changed, typed_chunks
from pkmwiki.store.properties import linked_value
from pkmwiki.text import slug

_CLAIM_LINK = re.compile(r"\s*(?<!\\)\[(?:\d{4}-\d\d-\d\d|undated)[^\]]*\]\(([^)]*)\)")
_KEY = re.compile(r"-([0-9a-f]{10})\.md")
_WIKILINK = re.compile(r"(?<!\\)\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")
_LABELLED_WIKILINK = re.compile(r"(?<!\\)\[\[([^\]|]*)\|([^\]]*)\]\]")
_TASK_OR_EMBED = re.compile(r"^\[[ xX]\] |(?<!\\)!\[")
_A_LINK = r"\[(?:\\.|[^\]\\])*\]\([^)]*\)"
_INFERENCE = re.compile(rf"[\w ]+: {_A_LINK}, inferred from {_A_LINK}(?: and {_A_LINK})*")
_LINK = re.compile(r"(?<![\\!])\[([^\]]*)\]\(([^)\s]*)\)")
_STRUCK = re.compile(r"\s*~~.*~~\s*")


def read(sides: Sequence[PageFile], path: str, ontology: Ontology) -> Stored:
    parsed = sides[0]
    page_id = parsed.text("id")
    if parsed.state and all(side.text("redirect") for side in sides):
        return Stored(path, "redirect", page_id, parsed.text("redirect"))
    if page_id.startswith("part/"):
        edits = tuple(_bullet_edits(sides))
        return Stored(path, "part", page_id, parsed.text("part_of_page"), edits=edits)
    if not page_id.startswith("entity/") or not parsed.state:
        return _hand_written(parsed, path, ontology)
    state = parsed.state
    page_id, scope = str(state.get("id", page_id)), str(state.get("scope", USER))
    if parsed.text("scope", USER) != scope and "scope" in parsed.meta.lines:
        cause = "an entity's scope follows from its claims: change theirs, or hide the page with `visibility: private`"
        raise FileError(path, cause, parsed.meta.lines["scope"])
    entity = Entity(
        page_id,
        str(state.get("name") or parsed.text("name")),
        str(state.get("type") or "thing"),
        tuple(map(str, state.get("aliases", ()))),
        scope,
        str(state.get("role", "")),
        corrections=tuple(Correction(*map(str, fields)) for fields in state.get("corrections", ())),
    )
    edits = (*_identity_edits(sides), *_property_edits(sides, ontology), *_bullet_edits(sides), *_own_edits(sides))
    edits += tuple(project_sections.edits(sides))
    if marks := topic_sections.deleted_lines(sides):
        edits += (Edit("unfile", keys=marks),)
    playbooks = tuple(set.intersection(*(set(map(str, side.state.get("playbooks", ()))) for side in sides)))
    return Stored(path, "entity", page_id, entity, playbooks=playbooks, edits=edits)


def _hand_written(parsed: PageFile, path: str, ontology: Ontology) -> Stored:
    """A page with no block: a new one, or one whose block was cut out and only needs writing again."""
    if not (parsed.meta or parsed.own_text.strip()):
        return Stored(path, "entity", "")  # an editor makes the file before its name is typed
    body = chunks(parsed.own_text)
    headings = (heading_text(chunk) for chunk in body if chunk.text.startswith("# "))
    name = parsed.text("name") or parsed.text("title") or next(headings, PurePosixPath(path).stem.replace("-", " "))
    page_id = parsed.text("id") if parsed.text("id").startswith("entity/") else ""
    entity = Entity(page_id, name, parsed.text("type", "thing").casefold(), parsed.texts("aliases"))
    described = {"name": (name,), "type": (entity.type,) if parsed.text("type") else (), "aliases": entity.aliases}
    edits = [Edit("describe", name=key, values=values) for key, values in described.items() if values]
    edits += _property_edits([parsed], ontology)
    if not page_id:
        edits += [Edit("say", _statement(chunk)) for chunk in _own_bullets(parsed)]
    return Stored(path, "entity", page_id, entity, edits=tuple(edits))


def _own_bullets(parsed: PageFile) -> list[Chunk]:
    bullets = (chunk for chunk in chunks(parsed.own_text) if chunk.kind == "bullet")
    return [chunk for chunk in bullets if _statement(chunk) and not (_linked_key(chunk) or _is_no_statement(chunk))]


def own_state(parsed: PageFile) -> dict[str, str]:
    """On a page that a person made, their own bullets go on giving claims. This records those already taken in."""
    is_hand_made = "own" in parsed.state or (
        not parsed.state and not parsed.text("id") and (parsed.meta or parsed.before)
    )
    return {"own": " ".join(chunk.fingerprint for chunk in _own_bullets(parsed))} if is_hand_made else {}


def _own_edits(sides: Sequence[PageFile]) -> Iterator[Edit]:
    """Deleting such a bullet retracts nothing, as it may only be meant to remove the double of one in the block."""
    if all("own" in side.state for side in sides):
        known = {mark for side in sides for mark in str(side.state["own"]).split()}
        typed = (chunk for side in sides for chunk in _own_bullets(side) if chunk.fingerprint not in known)
        yield from (Edit("say", text, name="own") for text in dict.fromkeys(map(_statement, typed)))


def _identity_edits(sides: Sequence[PageFile]) -> Iterator[Edit]:
    name = changed(sides, "name") or _new_title(sides)
    if name:
        yield Edit("describe", name="name", values=(name,))
    if kind := changed(sides, "type"):
        yield Edit("describe", name="type", values=(kind.casefold(),))
    written = [set(side.state.get("aliases", ())) for side in sides]
    for side in sides:
        if set(side.texts("aliases")) not in written:
            yield Edit("describe", name="aliases", values=side.texts("aliases"))
            return


def _new_title(sides: Sequence[PageFile]) -> str | None:
    first = next(iter(chunks((sides[0].block or "").lstrip("\n").partition("\n")[0])), None)
    is_title = first and first.text.startswith("# ") and "name" in sides[0].state
    return heading_text(first) if first and is_title and first in typed_chunks(sides) else None


def _property_edits(sides: Sequence[PageFile], ontology: Ontology) -> Iterator[Edit]:
    states = [side.state.get("properties", {}) for side in sides]
    names = {name for side in sides for name in side.meta if name in ontology.properties}
    for name in sorted(names.union(*states)):
        held = [state.get(name, {}) for state in states]
        typed = dict.fromkeys(linked_value(value, chain(*held)) for side in sides for value in side.texts(name))
        added = [value for value in typed if not any(value in values for values in held)]
        removed = [value for value in held[0] if value not in typed and all(value in values for values in held)]
        keys = tuple(str(key) for value in removed for key in held[0][value])
        yield from (Edit("property", value, keys, name) for value in added)
        if keys and not added:
            yield Edit("retract", keys=keys)


def _shown(sides: Sequence[PageFile]) -> dict[str, str]:
    """The fingerprint of each bullet as it was written, by its claim's key."""
    pairs = (pair.partition(":") for side in sides for pair in str(side.state.get("claims", "")).split())
    return {key: mark for key, _, mark in pairs}


def _statement(chunk: Chunk) -> str:
    text = _WIKILINK.sub(r"\1", _LABELLED_WIKILINK.sub(_with_target, _CLAIM_LINK.sub("", chunk.text)))
    text = _LINK.sub(lambda link: f"{link[1]} ({link[2]})" if "://" in link[2] else link[1], text)
    return unescape(f"{text} {chunk.code}")


def _with_target(link: re.Match[str]) -> str:
    target, label = link[1].rpartition("/")[2], link[2]
    return label if slug(label) in slug(target) or slug(target) in slug(label) else f"{label} ({target})"


def _is_no_statement(chunk: Chunk) -> bool:
    """A task or a picture works only as the Markdown that it is, and a chat's line may quote the assistant."""
    return (bool(_TASK_OR_EMBED.search(chunk.text)) or topic_sections.is_chat_line(chunk)) and not _linked_key(chunk)


def _with_parents(sides: Sequence[PageFile], typed: list[Chunk]) -> list[Chunk]:
    """A bullet under another reads alone only together with it, and one that ends in a colon only with its own."""
    joined, introductions = {}, set()
    for side in sides if typed else ():
        parent = None
        for chunk in chunks(side.block or ""):
            if chunk.kind != "bullet" or not parent or chunk.indent <= parent.indent:
                parent = chunk if chunk.kind == "bullet" else None
            elif not _linked_key(chunk):
                joined[chunk] = chunk._replace(text=f"{_CLAIM_LINK.sub('', parent.text).rstrip('.: ')}: {chunk.text}")
                introductions |= {parent} if parent.text.rstrip().endswith(":") else set()
    return [joined.get(chunk, chunk) for chunk in typed if chunk not in introductions]


def _linked_key(chunk: Chunk) -> str:
    link = _CLAIM_LINK.search(chunk.text)
    key = _KEY.search(link[1]) if link else None
    return key[1] if key else ""


def _is_claim(chunk: Chunk, sides: Sequence[PageFile]) -> bool:
    """A bullet that a person added, pasted or reworded is a claim. A changed line of the history or the like is not."""
    if chunk.kind not in ("bullet", "step") or ", inferred from [" in chunk.text or _is_no_statement(chunk):
        return False
    key = _linked_key(chunk)
    return not key or not any(key in side.state.get("history", "") for side in sides)


def _typed(sides: Sequence[PageFile]) -> list[Chunk]:
    """What a person typed in the block, apart from the lines of a project's briefing."""
    briefed = project_sections.bullets(sides)
    return [chunk for chunk in typed_chunks(sides) if chunk not in briefed]


def _bullet_edits(sides: Sequence[PageFile]) -> Iterator[Edit]:
    shown = _shown(sides)
    # After a merge, a bullet that only one side listed is no deletion.
    missing = {key for key in shown if all(key in side.state.get("claims", "") for side in sides)}
    by_mark: dict[str, list[str]] = {}
    for key, mark in shown.items():
        by_mark.setdefault(mark, []).append(key)
    typed = []
    for chunk in _typed(sides):
        bare = _CLAIM_LINK.sub("", chunk.text)
        if not _is_claim(chunk, sides) or _STRUCK.fullmatch(bare):
            continue
        keys = by_mark.get(fingerprint(bare + chunk.code))
        # A second copy was moved here from another page, where it will have been deleted.
        if keys and (len(sides) > 1 or not missing.isdisjoint(keys)):
            missing -= {_linked_key(chunk)} if _linked_key(chunk) in keys else set(keys)
        elif _statement(chunk):
            typed.append(chunk)
    # A bullet that was moved out of the block, link and all, is still wanted.
    missing -= {key for side in sides for key in _KEY.findall(side.own_text)} if missing else set()
    for chunk in _with_parents(sides, typed):
        key = _linked_key(chunk)
        yield Edit("say", _statement(chunk), (key,) if key in missing else ())
        missing.discard(key)
    if missing:
        yield Edit("retract", keys=tuple(sorted(missing)))


def resembles(old: str, new: str) -> bool:
    """Whether a new bullet with no link is a deleted one typed again in other words."""
    return SequenceMatcher(None, old.casefold().split(), new.casefold().split()).ratio() >= 0.6


def _is_generated(chunk: Chunk, sides: Sequence[PageFile]) -> bool:
    """A line that git or a search-and-replace has changed, with no words of a person's own in it."""
    mark = f"{_linked_key(chunk)}:{fingerprint(_CLAIM_LINK.sub('', chunk.text))}"
    is_history = any(mark in str(side.state.get("history", "")).split() for side in sides)
    return is_history or bool(_INFERENCE.fullmatch(chunk.text.strip()))


def without_history_lines(side: PageFile, statements: Collection[tuple[str, str]]) -> PageFile:
    """Without the history's bullets that now read as one of `statements`, each a claim's key and a text."""
    marks = {(key, fingerprint(escape(text))) for key, text in statements if key in side.state.get("history", "")}
    kept = (
        chunk.raw
        for chunk in chunks(side.block or "")
        if (_linked_key(chunk), fingerprint(_CLAIM_LINK.sub("", chunk.text))) not in marks
    )
    return side._replace(block="\n\n".join(kept)) if marks else side


def strays(sides: Sequence[PageFile]) -> list[str]:
    title = _new_title(sides)
    return [
        chunk.raw
        for chunk in _typed(sides)
        if not (_is_claim(chunk, sides) or _is_generated(chunk, sides))
        and not (chunk.kind == "heading" and heading_text(chunk) == title)
    ]
