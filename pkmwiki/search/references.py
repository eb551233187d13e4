"""Read-only sources beside the wiki. They have an index of their own, and never reach extraction."""

import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pkmwiki import decoding
from pkmwiki.errors import FileError, NotFoundError
from pkmwiki.model import Conversation, Note, Page, RunSummary, Viewer
from pkmwiki.search import index
from pkmwiki.search.references_config import Source, manifest_paths, sources_for
from pkmwiki.store import freshness, layout, lock
from pkmwiki.store.files import read_if_there
from pkmwiki.text import digest

log = logging.getLogger("pkmwiki")
_ENDINGS = (".md", ".markdown", ".mdx", ".txt")
_MAX_BYTES = 5_000_000
_HEADING = re.compile(r"^# +(.+)", re.MULTILINE)
_Warn = Callable[[str], None]


class _Reference(NamedTuple):
    source: Source
    location: str  # a file's path, or an address
    version: str
    load: Callable[[], str]
    description: str = ""


class References:
    """The Shelf of all sources. A page's path here is its id, as two sources may share a file."""

    def __init__(self, root: Path, viewer: Viewer) -> None:
        """All readers share one index, so every source is read. Only the viewer's are warned about."""
        self._root, self._viewer = root, viewer
        self._found = {
            f"reference/{source.name}/{name}": reference
            for source in sources_for(root)
            for name, reference in self._pages_of(source)
        }

    def _pages_of(self, source: Source) -> Iterator[tuple[str, _Reference]]:
        def warn(fault: str) -> None:
            if self._viewer.sees(source.scope):
                log.warning("reference source %s: %s", source.name, fault)

        return _in_folder(source, source.folder, warn) if source.folder else _fetched(source, self._root, warn)

    def indexed(self, *, rebuild: bool = False) -> Path | None:
        """The folder of an index that is up to date, or None when there is nothing to search."""
        folder = layout.cache_folder(self._root) / "references"
        stamp, state = folder.with_suffix(".stamp"), digest(repr(sorted(self.digests().items()))).encode()
        if self._found and (rebuild or read_if_there(stamp) != state or not index.is_readable(folder)):
            with lock.writing(self._root):
                if rebuild:
                    layout.remove(folder)
                index.sync(folder, self)
                stamp.write_bytes(state)
        return folder if self._found else None

    def read(self, name: str) -> Page:
        if name not in self._found or not self._viewer.sees(self._found[name].source.scope):
            raise NotFoundError(f"no reference matches {name!r}; try `pkmwiki search --type reference`")
        return self.page(name)

    def digests(self) -> Mapping[str, str]:
        return {key: digest(one.version, one.location, one.source.scope) for key, one in self._found.items()}

    def page(self, path: str) -> Page:
        reference = self._found[path]
        text = reference.load()
        heading = _HEADING.search(text)
        title = heading[1].strip() if heading else reference.description or PurePosixPath(path).stem
        return Page(reference.location, Note(path, title, reference.source.scope), text)

    def pages(self, kind: str) -> Sequence[Page]:
        return [self.page(path) for path in sorted(self._found)] if kind == "note" else []

    def transcript(self, path: str) -> Conversation:
        raise NotFoundError(f"{path} is a reference, not a chat")

    def redirects(self) -> Mapping[str, str]:
        return {}

    def history(self) -> Sequence[RunSummary]:
        return []


def _fetched(source: Source, root: Path, warn: _Warn) -> Iterator[tuple[str, _Reference]]:
    from pkmwiki.search.references_http import pages_of

    pages, fault = pages_of(source, root)
    if fault:
        warn(fault)
    for path, (description, text) in pages.items():
        yield (
            path[1:],
            _Reference(source, source.url + path, digest(description, text), partial(str, text), description),
        )


def _in_folder(source: Source, folder: Path, warn: _Warn) -> Iterator[tuple[str, _Reference]]:
    try:
        for name, path, description in _listed(folder) if (folder / "manifest").is_file() else _walked(folder):
            if folder in path.resolve().parents and path.is_file() and (status := path.stat()).st_size <= _MAX_BYTES:
                version = f"{freshness.signature(status)}{description}"
                yield name, _Reference(source, str(path), version, partial(_text_of, path, warn), description)
    except (OSError, ValueError, FileError) as error:
        warn(f"{error}; it is left out")


def _listed(folder: Path) -> Iterator[tuple[str, Path, str]]:
    manifest = folder / "manifest"
    for path, description in manifest_paths(decoding.decode(manifest.read_bytes(), str(manifest))).items():
        file = folder / path[1:]
        yield path[1:], file if file.is_file() else folder / f"{path[1:]}.md", description


def _walked(folder: Path) -> Iterator[tuple[str, Path, str]]:
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        for path in (Path(parent, name) for name in names if name.lower().endswith(_ENDINGS) and name[0] != "."):
            yield path.relative_to(folder).as_posix(), path, ""


def _text_of(path: Path, warn: _Warn) -> str:
    from pkmwiki.screening import mask

    try:
        return mask(decoding.decode(path.read_bytes(), str(path)).replace("\r\n", "\n"))
    except (OSError, FileError) as error:
        warn(f"{error}; it is left out")
        return ""
