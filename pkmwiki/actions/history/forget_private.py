"""Carry `forget` into the private chats, which no other command opens."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pkmwiki.actions.draft import Draft
from pkmwiki.actions.importing import learning
from pkmwiki.actions.importing.tombstones import parts_of, with_parts
from pkmwiki.actions.session import Session
from pkmwiki.errors import NotFoundError
from pkmwiki.model import LEDGER_SOURCES
from pkmwiki.store import layout, private_chats


def forget_private_chat(root: Path, scope: str, *, dry_run: bool = False) -> dict[str, Any]:
    """Delete a private chat. The answer has the shape of any other `forget`."""
    folder = private_chats.folder_of(root, scope)
    if not folder.exists():
        raise NotFoundError(f"nothing is stored in the scope {scope}")
    if not dry_run:
        layout.remove(folder)
    untouched = ("claims", "entities", "playbooks", "gapped_transcripts", "own_text", "sites", "still_in")
    chat = {"id": scope, "title": "A private chat, with all its notes"}
    notice = "Git never held it."
    return {"id": scope, "conversations": [chat], "dry_run": dry_run, "notice": notice} | {key: [] for key in untouched}


def erase_in_private_chats(root: Path, scrub: Callable[[str], str] | None) -> None:
    """Call this before the wiki's own commit: afterwards nothing is left to say which words must go."""
    if not scrub:
        return
    for folder in private_chats.folders(root):
        Session(folder).write(partial(_erase, scrub=scrub))


def _erase(draft: Draft, scrub: Callable[[str], str]) -> None:
    memories = (entry for entry in draft.entries.values() if entry.action in LEDGER_SOURCES)
    texts = {entry.id: f"{entry.data['text']} {entry.data.get('quote', '')}" for entry in memories}
    gone = {key for key, text in texts.items() if scrub(text) != text}
    for key in gone:
        del draft.entries[key]
    draft.drop_evidence(lambda said: said.source in LEDGER_SOURCES and said.conversation in gone)
    gapped = []
    for page in draft.store.of_kind("conversation"):
        chat = draft.store.transcript(page.path)
        messages = tuple(
            with_parts(message, {part: scrub(text) for part, text in parts_of(message).items()})
            for message in chat.messages
        )
        if messages != chat.messages:
            draft.put_conversation(chat._replace(messages=messages), page.read)
            gapped.append(page.id)
    if gone or gapped:
        learning.relearn(draft, gapped)
        draft.add_entry("forget", {})
        draft.outcome.scrub = scrub
        draft.commit("forget")
