"""Each private chat is a small wiki of its own, in the folder that git ignores. No other reader ever opens it."""

from pathlib import Path

from pkmwiki.store.layout import LOCAL, SETTINGS, inside, local_folder
from pkmwiki.store.settings import create_wiki
from pkmwiki.text import digest

_FOLDER = f"{LOCAL}/private"


def folder_of(root: Path, scope: str) -> Path:
    return inside(root, f"{_FOLDER}/{digest(scope, length=16)}")


def prepared(root: Path, scope: str) -> Path:
    """The wiki around it is made first, because that is what tells git to look away."""
    create_wiki(root)
    local_folder(root)
    folder = folder_of(root, scope)
    create_wiki(folder)
    return folder


def folders(root: Path) -> list[Path]:
    found = (settings.parent.name for settings in inside(root, _FOLDER).glob(f"*/{SETTINGS}"))
    return [inside(root, f"{_FOLDER}/{name}") for name in sorted(found)]
