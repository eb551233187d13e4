"""Find the pictures that lie beside the chats of an export."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from hashlib import sha256
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO

from pkmwiki.model import Picture

Listed = tuple[str, Callable[[], IO[bytes]], int]  # a file's path, how to open it, and its size

# ChatGPT names each file after the id that its chat knows it by: `file-Ab12-cat.png`, `file_00ab.dat`.
_FILE_ID = re.compile(r"file[-_][A-Za-z0-9]+")
# The content decides the type. SVG is left out, as it can hold scripts.
_TYPES = {"png": rb"\x89PNG\r\n", "jpg": rb"\xff\xd8\xff", "gif": rb"GIF8[79]a", "webp": rb"(?s)RIFF.{4}WEBP"}


class PictureFiles:
    """The files of one folder or archive, which is listed only if a chat asks for a picture."""

    def __init__(self, listing: Callable[[], Iterable[Listed]] = tuple) -> None:
        self._listing = listing

    @cached_property
    def _by_id(self) -> dict[str, Listed]:
        return {found[0]: file for file in self._listing() if (found := _FILE_ID.match(PurePosixPath(file[0]).name))}

    def size(self, file_id: str) -> int | None:
        return self._by_id[file_id][2] if file_id in self._by_id else None

    def read(self, file_id: str, name: str) -> Picture:
        with self._by_id[file_id][1]() as stream:
            data = stream.read()
        suffix = next((suffix for suffix, start in _TYPES.items() if re.match(start, data)), "")
        return Picture(name, f"{sha256(data).hexdigest()[:16]}.{suffix}", data) if suffix else Picture(name)


def files_near(folder: Path) -> Iterator[Listed]:
    """An unpacked export keeps its pictures beside the chats, or one folder down."""
    for path in sorted((*folder.glob("file[-_]*"), *folder.glob("*/file[-_]*"))):
        if path.is_file() and not (path.is_symlink() or path.parent.is_symlink()):
            yield path.name, partial(FileIO, path), path.stat().st_size
