"""Turn AI chats into a personal wiki where every claim shows the words it came from."""

from pkmwiki.errors import FileError, NotFoundError, PkmwikiError, RefusedError
from pkmwiki.wiki import Wiki

__all__ = ["FileError", "NotFoundError", "PkmwikiError", "RefusedError", "Wiki"]
