"""Where the pictures of chats are kept: a folder for each chat, which holds what its transcript lists and no more."""

import re
from collections.abc import Iterator
from pathlib import Path

from pkmwiki.model import Conversation
from pkmwiki.store.journal import Change
from pkmwiki.store.layout import CONTENT, inside
from pkmwiki.text import digest

FOLDER = f"{CONTENT}/pictures/"
FILE_NAME = re.compile(r"[0-9a-f]{16}\.(?:png|jpg|gif|webp)")


def picture_path(chat_key: str, file: str = "") -> str:
    return f"{FOLDER}{digest(chat_key)}/{file}"


def picture_changes(root: Path, chat_key: str, chat: Conversation | None) -> Iterator[Change]:
    """Add the pictures that came with a chat, and remove those that it no longer has. None is a chat that goes."""
    wanted = {one.file: one.data for message in (chat.messages if chat else ()) for one in message.pictures}
    folder = root / picture_path(chat_key)
    stored = {path.name for path in folder.iterdir() if FILE_NAME.fullmatch(path.name)} if folder.is_dir() else set()
    for name in sorted(stored - wanted.keys()):
        path = picture_path(chat_key, name)
        yield Change(path, inside(root, path).read_bytes(), None)
    for name in sorted(wanted.keys() - stored):
        if wanted[name] and FILE_NAME.fullmatch(name):
            yield Change(picture_path(chat_key, name), None, wanted[name])
