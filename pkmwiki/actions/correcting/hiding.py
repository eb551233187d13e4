"""Mark a page private by command. It is the same as typing the mark, but `undo` can take it back."""

from functools import partial
from pathlib import Path
from typing import Any

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.looking.lookup import find
from pkmwiki.actions.session import Session
from pkmwiki.decoding import decode
from pkmwiki.errors import FileError
from pkmwiki.model import Conversation
from pkmwiki.store import properties
from pkmwiki.store.handler import FRONT_LINE, PageHandler
from pkmwiki.store.outcome import Transcript
from pkmwiki.store.pages.reading import base_file
from pkmwiki.store.pages.stored import Stored

COMMAND = "hide"


def hide(root: Path, name: str) -> dict[str, Any]:
    def change(draft: Draft) -> dict[str, Any]:
        page = find(draft.store, name)
        if page.visibility != "private":
            set_visibility(draft, page, "private")
        return draft.commit(COMMAND).as_json() | {"id": page.id}

    return Session(root).write(change)


def set_visibility(draft: Draft, page: Stored, visibility: str) -> None:
    """An empty `visibility` takes the mark away."""
    store, outcome = draft.store, draft.outcome
    if page.problem or page.path in store.waiting:
        raise FileError(page.path, "it cannot be changed until the fault that `pkmwiki check` names is mended")
    sides = store.sides(page.path)
    parsed = sides[0] if page.kind == "note" else base_file(sides, page.path, draft.ontology)
    front = properties.update(parsed.front, parsed.meta, {"visibility": visibility or None}, FRONT_LINE)
    if page.kind == "note":
        head = f"---\n{front}---\n".replace("\n", parsed.newline) if front else ""
        body = PageHandler(page.path).split(decode(store.read_bytes(page.path), page.path))[1]
        outcome.files[page.path] = (head + body).encode(parsed.encoding)
        return
    outcome.bases[page.path] = parsed._replace(front=front, meta=PageHandler(page.path).load(front))
    outcome.visibility[page.id] = visibility
    if isinstance(page.record, Conversation) and page.version:
        load = partial(store.transcript, page.path)
        outcome.transcripts[page.id] = Transcript(page.record, load, page.version, page.read)
